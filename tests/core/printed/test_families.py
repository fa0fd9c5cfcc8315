"""Cards that are only numbers and keywords, and those that differ only in House or amount."""

import pytest

from got_tui.core.abilities.filters import trait
from got_tui.core.abilities.kinds import Constant
from got_tui.core.abilities.measures import count
from got_tui.core.abilities.modifiers import gets_strength
from got_tui.core.abilities.selectors import attachments
from got_tui.core.terms import (
    BARATHEON,
    CHALLENGES,
    DEADLY,
    DEATHBOUND,
    DISCARD,
    GREYJOY,
    ICONS,
    INFAMY,
    INTIMIDATE,
    INTRIGUE,
    LANNISTER,
    LIMITED,
    MARSHALLING,
    MARTELL,
    MILITARY,
    NO_ATTACHMENTS,
    PLAY,
    POWER,
    RENOWN,
    SHADOWS,
    STALWART,
    STARK,
    STEALTH,
    TARGARYEN,
    VENGEFUL,
    VIGILANT,
    House,
    Keyword,
)
from tests.core.play import character, location
from tests.core.printed.table import (
    CLOAK,
    CURSE,
    GIANT,
    HOUSE_CARDS,
    LORD,
    SNEAK,
    SWORD,
    WITCH,
    A,
    B,
    about,
    for_each,
    on,
    side,
)


def _each(cards, *keywords):
    return dict.fromkeys(cards.split(), keywords)


KEYWORDS = {
    "core_5": (STALWART, RENOWN, DEADLY),
    **dict.fromkeys(
        ("core_11", "core_12", "core_14", "core_44", "core_82"), (DEADLY, NO_ATTACHMENTS)
    ),
    **dict.fromkeys(
        ("core_87", "core_109", "core_111", "core_112", "kotse_43"), (STEALTH, NO_ATTACHMENTS)
    ),
    **dict.fromkeys(("core_51", "pots_16"), (STEALTH, DEADLY, NO_ATTACHMENTS)),
    **dict.fromkeys(("core_85", "core_146", "pots_9"), (RENOWN, NO_ATTACHMENTS)),
    **_each(
        """core_15 core_16 core_17 core_19 core_25 core_54 core_81 core_83 core_89 core_119 core_136
        core_147 kotse_15 pots_14 pots_17 pots_35 pots_48""",
        NO_ATTACHMENTS,
    ),
    **_each(
        """core_38 core_43 core_49 core_79 core_107 core_117 core_135 core_137 core_141 core_142
        kotse_6 kotse_13 pots_2 pots_6 pots_13 pots_38 pots_39""",
        STEALTH,
    ),
    **_each(
        """core_71 core_72 core_74 core_76 core_106 kotse_1 kotse_2 kotse_33 kotse_35 pots_1 pots_8
        pots_36 pots_52""",
        RENOWN,
    ),
    **_each(
        """core_26 core_29 core_32 core_58 core_61 core_64 core_92 core_95 core_98 core_127 core_131
        core_133 kotse_23 kotse_26 kotse_31 pots_26 pots_29 pots_30""",
        LIMITED,
    ),
    **dict.fromkeys(("core_114", "core_122", "kotse_14", "pots_49"), (DEADLY,)),
    "core_37": (INFAMY, DEADLY),
    "core_68": (VIGILANT,),
    "core_103": (Keyword.AMBUSH,),
    "core_174": (DEATHBOUND,),
    "kotse_5": (INTIMIDATE,),
    "kotse_9": (LIMITED, NO_ATTACHMENTS),
    "pots_4": (VENGEFUL, RENOWN),
    "pots_7": (VENGEFUL,),
}


def test_each_card_has_its_keywords_and_no_others(ours):
    found = {face.id: set(face.keywords) for face in ours if face.keywords}
    assert found == {it: set(keywords) for it, keywords in KEYWORDS.items()}


@for_each(
    "cost strength icons",
    [
        ("core_16", 7, 11, [MILITARY]),
        ("core_18", 2, 2, [MILITARY, POWER]),
        ("core_19", 1, 2, [MILITARY]),
        ("core_51", 6, 6, [INTRIGUE, POWER]),
        ("core_52", 2, 2, [INTRIGUE]),
        ("core_53", 1, 1, [MILITARY]),
        ("core_76", 3, 3, [MILITARY]),
        ("core_87", 1, 1, [POWER]),
        ("core_89", 5, 6, [MILITARY, POWER]),
        ("core_118", 0, 2, [MILITARY]),
        ("core_122", 4, 3, [MILITARY, POWER]),
        ("kotse_9", 2, 3, [MILITARY, POWER]),
        ("pots_11", 1, 1, [MILITARY, INTRIGUE]),
        ("pots_12", 1, 1, [INTRIGUE]),
        ("pots_13", 2, 2, [MILITARY]),
    ],
)
def test_plain_characters(at, faces, it, cost, strength, icons):
    houses = (faces[it].houses[0].lower(), "neutral")
    us, _ = at(MARSHALLING, side(hand=[it, CLOAK], gold=cost), houses=houses)
    us.marshal(it)
    assert (us.gold, us[it].strength, us[it].icons) == (0, strength, icons)
    assert us.can_marshal("cloak") == (NO_ATTACHMENTS not in KEYWORDS.get(it, ()))


@about("kotse_43", "kotse_44", "pots_53")
def test_shadow_cards(at, it):
    us, _ = at(MARSHALLING, side(A, hand=[it], gold=2))
    us.marshal(it)
    assert (us.where(it), us.gold) == (SHADOWS, 0)
    us.pass_()
    us.bring_out(it)
    assert us.where(it) == PLAY


CHAMBERS = ("core_28", "core_60", "core_94", "core_130", "kotse_24", "pots_27")
FIEFDOMS = ("core_26", "core_58", "core_92", "core_127", "kotse_23", "pots_26")
KEEPS = ("core_29", "core_61", "core_95", "core_131", "kotse_31", "pots_30")
BONUSES = {
    **dict.fromkeys((*CHAMBERS, "core_138"), (1, 1, 0)),
    **dict.fromkeys((*FIEFDOMS, "core_33", "core_65", "core_134", "pots_12"), (0, 1, 0)),
    **dict.fromkeys((*KEEPS, "core_53", "kotse_32"), (1, 0, 0)),
    **dict.fromkeys(("core_52", "core_141"), (2, 0, 0)),
    "kotse_30": (0, 0, 1),
}


def test_each_card_has_its_bonuses_and_no_others(ours):
    numbers = {it.id: (it.gold, it.influence, it.initiative) for it in ours if it.type != "plot"}
    assert {it: bonuses for it, bonuses in numbers.items() if any(bonuses)} == BONUSES


@about(*KEEPS)
def test_limited_income(at, faces, it):
    houses = (faces[it].houses[0].lower(), "neutral")
    us, _ = at(MARSHALLING, side(hand=[it, it]), houses=houses)
    us.marshal(it)
    assert us.income == 1
    assert not us.can_marshal(it)


@about("core_138")
def test_crossroads(at, it):
    us, _ = at(MARSHALLING, [it, "core_7", SNEAK])
    assert us.gold == 1
    us.use("core_7")
    assert us[it].kneeling


@about(*CHAMBERS)
@pytest.mark.parametrize("attached", [True, False])
def test_chambers(at, it, attached):
    us, _ = at(MARSHALLING, side(A, hand=[it], gold=3))
    us.marshal(it)
    us.choose(*[us] * attached)
    assert (us.table.state.bearer.get(us[it].card) is us.house) == attached
    assert us.income == 1


@for_each(
    "house amount locations_too",
    [
        *[(it, house, 1, True) for it, house in zip(FIEFDOMS, House, strict=False)],
        ("pots_29", MARTELL, 1, True),
        ("core_21", STARK, 1, False),
        ("core_125", TARGARYEN, 1, False),
        ("core_32", STARK, 2, False),
        ("core_64", LANNISTER, 2, False),
        ("core_98", BARATHEON, 2, False),
        ("core_133", TARGARYEN, 2, False),
        ("kotse_26", GREYJOY, 2, False),
    ],
)
def test_reducers(at, it, house, amount, locations_too):
    first, second = (character(title, houses=(house,), cost=3) for title in ("first", "second"))
    hand = [first, second, location("hall", houses=(house,), cost=3), character("guest", cost=3)]
    us, _ = at(MARSHALLING, side(it, hand=hand, gold=3), houses=(house.lower(), "neutral"))
    us.use(it)
    assert us[it].kneeling
    assert (us.price("hall"), us.price("guest")) == (3 - locations_too, 3)
    us.marshal("first")
    assert (us.gold, us.price("second")) == (amount, 3)


@for_each(
    "houses",
    [
        ("core_33", {STARK, BARATHEON}),
        ("core_65", {LANNISTER, GREYJOY}),
        ("core_134", {TARGARYEN, MARTELL}),
    ],
)
def test_seas(at, it, houses):
    hand = [*HOUSE_CARDS.values(), location("hall", houses=tuple(houses), cost=3)]
    us, _ = at(MARSHALLING, side(it, hand=hand))
    before = {face.title: us.price(face.title) for face in hand}
    us.use(it)
    saved = {
        title: was - us.price(title) for title, was in before.items() if was != us.price(title)
    }
    assert saved == {house.lower(): 2 for house in houses}
    assert us.where(it) == DISCARD


@about("kotse_42")
def test_shivering_sea(at, it):
    hand = [character("guest", cost=3), HOUSE_CARDS[STARK], location("hall", cost=3)]
    us, _ = at(MARSHALLING, side(it, hand=hand))
    us.use(it)
    assert [us.price(face.title) for face in hand] == [2, 3, 3]
    assert us.where(it) == DISCARD


@about("core_139", "core_144", "core_149", kind=ICONS)
def test_streets(at, faces, it, kind):
    us, _ = at(MARSHALLING, side(it, hand=[character(i, icons=(i,), cost=3) for i in ICONS]))
    us.use(it)
    assert [us.price(i) for i in ICONS] == [3 - (i == kind) for i in ICONS]
    assert us[it].kneeling
    assert faces[it].limit == 1


@about("core_17", "core_54", "core_83", "core_119", "kotse_15")
def test_honor_guards(at, it):
    us, them, third = at(CHALLENGES, side(GIANT, hand=[it]), [A], [B])
    us.use(it, them)
    them.until(CHALLENGES)
    us.pass_()
    them.fight(POWER, "a", against=third)
    assert them[it].strength == 4
    them.fight(MILITARY, it, against=third)
    assert us[it].kneeling


@about("core_17")
def test_a_beaten_honor_guard_stays(at, it):
    us, them = at(CHALLENGES, side(GIANT, hand=[it]))
    us.use(it)
    us.fight(MILITARY, "giant", it)
    assert them[it].kneeling


@for_each(
    "events own_characters other_characters",
    [
        ("core_47", False, True, True),
        ("core_122", False, True, True),
        ("core_73", False, False, True),
        ("core_76", False, False, True),
        ("kotse_4", True, False, False),
        ("pots_1", True, True, True),
    ],
)
def test_immunities(at, faces, it, events, own_characters, other_characters):
    def spared(seat, source):
        seats = at(CHALLENGES, side(it, WITCH, hand=[CURSE]), [WITCH])
        seats[seat].use(source)
        return faces[it].title not in seats[seat].choices

    assert [spared(0, "curse"), spared(0, "witch"), spared(1, "witch")] == [
        events,
        own_characters,
        other_characters,
    ]


@about("core_81", "core_136", "core_146", "pots_9", "pots_35")
def test_weapons_only(at, it):
    us, _ = at(MARSHALLING, side(it, hand=[CLOAK, SWORD]))
    assert us.can_marshal("sword")
    assert not us.can_marshal("cloak")


@about(
    "core_1", "core_2", "core_3", "core_68", "kotse_21", house=[STARK] * 3 + [BARATHEON, GREYJOY]
)
def test_attachments_for_one_house(at, it, house):
    us, _ = at(MARSHALLING, side(A, *HOUSE_CARDS.values(), hand=[it], gold=4))
    us.marshal(it)
    assert us.choices == [house.lower()]


@about("core_140", "core_150", "pots_44")
def test_one_to_a_bearer(at, it):
    us, _ = at(MARSHALLING, side(LORD, hand=[it, it], gold=9))
    us.marshal(it, on=us if it == "pots_44" else "lord")
    # Formal Petition is unique, so a second copy can only be its duplicate.
    if it == "pots_44":
        us.marshal(it)
        assert (us[it].duplicates, us.power_needed) == (1, 13)
    else:
        assert not us.can_marshal(it)


@about("core_50", "core_121", lady=["core_39", "core_106"])
def test_servants_answer_two_deaths_only(at, it, lady):
    for victim, answers in ((it, True), (lady, True), ("a", False)):
        us, them = at(MARSHALLING, [it, lady, A], [on(B, CLOAK, SWORD)])
        us.lose(victim)
        assert us.can_use(it) == answers
        if answers and it == "core_50":
            us.use(it, "b")
            assert them["b"].kneeling
        elif answers:
            us.use(it, "cloak", among="cloak, sword")
            assert them.discard_pile == ["cloak"]


@about("core_165", "pots_21")
def test_attached_events_are_boons(at, it):
    us, _ = at(
        MARSHALLING,
        [
            on(A, it),
            character("envy", 0, Constant(gets_strength(count(attachments(trait("Boon")))))),
        ],
    )
    assert (us["a"].strength, us["envy"].strength) == (4, 1)

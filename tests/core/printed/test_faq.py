"""The rulings and errata of the publisher's FAQ 5.2 on these cards. Each docstring says where.

"Errata" is its first chapter, "Timing" its third and "Questions" its fourth.
"""

import pytest
from msgspec.structs import replace

from got_tui.core.abilities.board import put_into_play, stand
from got_tui.core.abilities.filters import strength_at_least
from got_tui.core.abilities.grammar import BEARER
from got_tui.core.abilities.interrupts import Cancel
from got_tui.core.abilities.kinds import Action, Constant, Response
from got_tui.core.abilities.modifiers import gains, gains_trait
from got_tui.core.abilities.piles import draw
from got_tui.core.abilities.selectors import characters, in_pile
from got_tui.core.abilities.triggers import played
from got_tui.core.decisions import Prompt
from got_tui.core.decks.building import agendas_combine
from got_tui.core.decks.deck import Deck
from got_tui.core.decks.findings import Kind
from got_tui.core.decks.legality import problems, remarks
from got_tui.core.decks.reading import read_deck
from got_tui.core.events import Revealed, Shuffled
from got_tui.core.terms import (
    ANY_PHASE,
    CHALLENGES,
    DEAD,
    DECK,
    DISCARD,
    DOMINANCE,
    DRAW_PHASE,
    GREYJOY,
    HAND,
    HOLD,
    ICONS,
    INTRIGUE,
    MARSHALLING,
    MARTELL,
    MILITARY,
    PLAY,
    PLOT_PHASE,
    POWER,
    SHADOWS,
    STALWART,
    STARK,
    TARGARYEN,
    House,
    Immunity,
)
from tests.core.play import attachment, character, event, location, plot
from tests.core.printed.table import (
    CLOAK,
    CURSE,
    FARM,
    GIANT,
    HERO,
    HOUSE_CARDS,
    HUT,
    KNIGHT,
    LORD,
    NOBLEMAN,
    SEASONS,
    SWORD,
    WITCH,
    A,
    B,
    C,
    knelt,
    on,
    side,
)

WATCH, WILDLINGS = ("dotn_19", "dotn_59", "dotn_99"), ("dotn_39", "dotn_79", "dotn_119")


def test_bran_stark_has_a_limit(at):
    """Errata, Core Set."""
    rouse = location("rouse", Action(ANY_PHASE, stand(characters())))
    us, _ = at(PLOT_PHASE, side("core_13", rouse, plots=[plot(name) for name in "vwxyz"]))
    for name in "xyz":
        us.use("core_13", name)
        us.use("rouse")
    assert not us.can_use("core_13")


def test_dragonstone_port_has_a_limit_for_each_copy(at):
    """Errata, Core Set; 4.22."""
    us, them = at(PLOT_PHASE, ["core_91", "core_91"])
    us.choose("last")
    them.choose("next")
    for _ in range(2):
        us.use("core_91")
        us.name("next")
    assert not us.can_use("core_91")
    us.until(DRAW_PHASE)
    assert us.power == 2


def test_corrected_titles_traits_and_uniqueness(faces):
    """Errata, Core Set and Kings of the Sea."""
    titles = [faces[it].title for it in ("core_77", "core_78", "kotse_45")]
    assert titles == ["Maester Cressen", "Ser Axell Florent", "Randyll Tarly"]
    assert set(faces["core_117"].traits) == {"Dothraki", "Queensguard"}
    assert faces["core_56"].unique and faces["core_130"].unique


def test_the_second_robert_is_the_same_card(pool):
    """Errata, Core Set."""
    assert read_deck("House: Baratheon\ncore_90 | 1 | Robert Baratheon", pool).deck.cards == (
        "core_71",
    )


def test_pycelle_does_not_answer_pycelle(at):
    """Errata, Core Set."""
    us, them = at(MARSHALLING, side("core_45", hand=["pots_10"], gold=4), ["core_45"])
    us.marshal("pots_10")
    us.choose("filler")
    them.use("core_45")
    assert (them.hand, us.can_use("core_45")) == (["filler"], False)


def test_illyrios_toll_ends_with_the_phase(at):
    """Errata, Core Set."""
    us, them = at(CHALLENGES, ["core_152"], [A])
    us.use("core_152", POWER)
    us.until(CHALLENGES, round=2)
    assert them.can_attack(POWER, "a")


def test_doran_martell_in_a_power_challenge(at):
    """Errata, Princes of the Sun."""
    us, them = at(CHALLENGES, side(A, power=3), side("pots_3", GIANT, claim=2))
    us.fight(POWER, "a", "giant")
    assert (us.power, them.power) == (1, 2)


def test_alliance_waives_the_penalty_in_setup(opening):
    """Errata, Queen of Dragons."""
    us, them = opening("qod_47", [HOUSE_CARDS[MARTELL], HOUSE_CARDS[GREYJOY]])
    us.choose(MARTELL)
    us.no()
    them.no()
    assert [option.amount for option in us.table.game.decision(0).options] == [3, 5]


def test_conquest_waives_it_too(opening):
    """Questions, on the order of setup: agendas come before any card is drawn."""
    us, them = opening("cad_1", [HOUSE_CARDS[MARTELL], HOUSE_CARDS[GREYJOY]])
    assert us.hand == []
    us.choose(GREYJOY)
    us.no()
    them.no()
    assert [option.amount for option in us.table.game.decision(0).options] == [5, 3]


@pytest.mark.parametrize(("agenda", "only"), [("qod_48", TARGARYEN), ("asots_60", House.NEUTRAL)])
def test_agendas_for_one_house(pool, agenda, only):
    """Errata, Queen of Dragons and Song of the Sea."""

    def refused(house):
        found = problems(Deck("", house, (), (), (agenda,)), pool)
        return Kind.WRONG_HOUSE in [it.kind for it in found]

    assert [house for house in House if not refused(house)] == [only]


def test_the_old_way_is_not_for_melee(pool):
    """Errata, Kingsroad."""
    notes = remarks(Deck("", GREYJOY, (), (), ("kr_99",)), pool)
    assert [(it.kind, it.detail) for it in notes] == [(Kind.BANNED, "melee")]


def test_agendas_of_the_north_combine_within_their_kind(at, pool):
    """Errata, Defenders of the North."""
    assert agendas_combine(WATCH) and agendas_combine(WILDLINGS)
    assert not agendas_combine((WATCH[0], WILDLINGS[0]))
    once, twice = (problems(Deck("", STARK, (), (), WATCH[:1] * n), pool) for n in (1, 2))
    assert len(twice) > len(once)
    us, _ = at(MARSHALLING, side("core_151", agendas=WATCH))
    assert (us["core_151"].icons, us.power_needed) == ([*ICONS], 21)


def test_blood_of_the_first_men_spares_only_what_is_played(at):
    """Errata, Defenders of the North; 4.4."""
    chiefs = [character(name, traits=("Wildling",), cost=3, unique=True) for name in ("one", "two")]
    summon = event("summon", Action(ANY_PHASE, put_into_play(in_pile(DISCARD))))
    us, _ = at(
        MARSHALLING, side(hand=[chiefs[0], summon], discard=chiefs[1:], agendas=["dotn_119"])
    )
    us.use("summon")
    assert (us.in_play, us.price("one")) == (["two"], 2)


def test_the_maesters_path_wants_a_printed_maester(opening):
    """Errata, Secrets of Oldtown."""
    pretender = character("pretender", 1, Constant(gains_trait("Maester")))
    us, _ = opening("soo_19", [pretender, attachment("link", traits=("Chain",))])
    us.choose("link")
    us.until(PLOT_PHASE, round=1)
    us.reveal_plots("rich", "rich")
    us.marshal("pretender")
    us.until(CHALLENGES)
    us.fight(POWER, "pretender")
    assert not us.can_use("soo_19")


def test_the_hollow_hill_keeps_its_own_gold(at):
    """Errata, Brotherhood without Banners."""
    assert at(MARSHALLING, side(FARM, agendas=["bwb_59"]), side(plot="core_184"))[0].gold == 2


def test_the_hold_is_private_and_outlasts_a_mulligan(opening):
    """Errata, Song of the Sea; Questions, on Black Sails."""
    us, them = opening("asots_18", [HUT, FARM])
    us.choose(2)
    them.choose("top")
    us.yes()
    assert (us.where("hut"), us.where("farm")) == (HOLD, HOLD)
    ours, theirs = (repr(replace(seat.view, machine={})) for seat in (us, them))
    assert HUT.id in ours and HUT.id not in theirs


@pytest.mark.parametrize("agenda", ["ator_1", "asots_60", "kotst_39"])
def test_draw_cap_counts_the_draw_phase_bonus(at, agenda):
    """The Draw Cap."""
    us, _ = at(DRAW_PHASE, side(SEASONS["Summer"], KNIGHT, agendas=[agenda]))
    us.until(MARSHALLING)
    us.draw_three()
    assert len(us.hand) == 5


def test_drawing_fewer_does_not_raise_the_cap(at):
    """The Draw Cap."""
    us, _ = at(DRAW_PHASE, side(SEASONS["Winter"], hand=["pots_43"], agendas=["ator_1"]))
    us.until(MARSHALLING)
    us.draw_three()
    us.use("pots_43")
    assert len(us.hand) == 4


def test_putting_into_hand_is_not_drawing(at):
    """The Draw Cap."""
    us, _ = at(MARSHALLING, ["pots_16"])
    us.draw_three()
    us.drop("pots_16")
    us.use("pots_16")
    assert len(us.hand) == 5


def test_insidious_ways_draws_one_at_a_time(at):
    """1.1."""
    us, _ = at(MARSHALLING, side("core_53", hand=["core_163", "pots_43"]))
    us.use("pots_43")
    us.until(CHALLENGES)
    us.attack(MILITARY, "core_53")
    us.use("core_163")
    us.resolve()
    assert len(us.hand) == 3


def test_eddard_stark_gains_nothing_in_setup(opening):
    """2.1."""
    us, them = opening("low_48", ["core_5"])
    us.no()
    them.no()
    us.choose("core_5")
    us.until(PLOT_PHASE, round=1)
    assert us["core_5"].power == 0


def test_plots_resolve_before_other_passives(revealing):
    """2.2: the Mines would draw the fifth card too late for the Decree."""
    us, _ = revealing("core_206", side("core_57", hand=[A] * 4))
    assert (len(us.hand), us.asked) == (5, Prompt.ACTION)


def test_sansa_answers_each_attachment_once(at):
    """2.4."""
    us, _ = at(MARSHALLING, side("core_9", hand=[CLOAK, SWORD]))
    for name in ("cloak", "sword"):
        us.marshal(name, on="core_9")
        us.use("core_9")
        assert not us.can_use("core_9")


def test_the_first_player_settles_two_destinations(at):
    """2.5 and 3.23."""
    us, them = at(
        CHALLENGES, [], [on("core_42", attachment("oath", Constant(gains(STALWART), BEARER)))]
    )
    them.lose("core_42")
    us.choose("deck", among="deck, discard")
    assert them.where("core_42") == DECK


def test_an_immune_card_pays_influence(at):
    """3.2 and 3.18."""
    rock = location("rock", influence=1, immune=(Immunity.EVENTS,))
    us, _ = at(CHALLENGES, side(rock, A, hand=["pots_22"]))
    us.use("pots_22")
    assert us["rock"].kneeling


def test_one_cost_moves_one_poisoned_wine(at):
    """3.3."""
    us, _ = at(CHALLENGES, side(on(GIANT, "core_101", "core_101"), A, influence=1))
    us.use("core_101")
    assert (us["a"].attachments, us.can_use("core_101")) == (["Poisoned Wine"], False)


def test_a_cancelled_effect_keeps_its_cost_and_its_limit(at):
    """3.4 and 3.15."""
    us, them = at(CHALLENGES, side("core_111", gold=4), side(hand=["kotse_19"]))
    us.use("core_111")
    them.use("kotse_19")
    assert (us["core_111"].strength, us.gold, us.can_use("core_111")) == (4, 2, False)


def test_seasick_cannot_touch_a_passive_a_keyword_or_an_agenda(at):
    """3.11, 4.11 and 4.14."""
    ours = side(GIANT, "core_147", hand=["core_103"], influence=2, agendas=["low_48"])
    us, them = at(CHALLENGES, ours, side(hand=["kotse_19"]))
    us.use("core_103")
    assert us["giant"].strength == 7
    us.fight(MILITARY, "giant")
    us.use("low_48")
    assert us.power == 3
    us.until(DOMINANCE)
    assert (us["core_147"].power, them.hand) == (1, ["Seasick"])


def test_catelyn_means_herself(at):
    """3.13."""
    us, them = at(CHALLENGES, ["core_6", A], ["core_6"])
    us.engage(POWER, "a", "core_6")
    assert them.can_use("core_6") and not us.can_use("core_6")


def test_khal_drogo_works_from_the_hand_alone(at):
    """3.14."""
    us, _ = at(CHALLENGES, side(A, discard=["core_107"]))
    us.fight(POWER, "a")
    assert not us.can_use("core_107")


def test_the_red_viper_does_not_shield_his_attachments(at):
    """3.20; Questions, on blanking him."""
    us, them = at(MARSHALLING, ["core_77", WITCH], [on("pots_1", "core_69")])
    us.use("witch", "witch", among="witch, core_77")
    us.use("core_77")
    assert them.where("core_69") == DISCARD


def test_immunity_does_not_undo_a_lasting_effect(at):
    """3.19."""
    us, _ = at(MARSHALLING, side("core_11", hand=[CURSE, "core_13"], gold=2))
    us.use("curse")
    us.marshal("core_13")
    assert us["core_11"].strength == 3


def test_flame_kissed_is_terminal(at):
    """3.21."""
    burner = side(hand=["core_103"], influence=2)
    us, them = at(CHALLENGES, burner, [on("core_70", duplicates=1), "kotse_27"])
    us.use("core_103")
    assert them.dead_pile == ["Selyse Baratheon"]
    us, them = at(CHALLENGES, burner, ["core_108"])
    us.use("core_103")
    them.use("core_108")
    assert them.where("core_108") == HAND


def test_risen_from_the_sea_must_outweigh_a_burn(at):
    """3.21."""
    for victim, zone in (("kotse_12", PLAY), (character("frail", 0, houses=(GREYJOY,)), DEAD)):
        us, them = at(CHALLENGES, side("core_111", gold=2), side(victim, hand=["kotse_20"]))
        name = them.in_play[0]
        us.use("core_111", name)
        if zone == PLAY:
            them.use("kotse_20")
        assert them.where(name) == zone


def test_motley_falls_off_when_its_player_takes_the_bearer(at):
    """3.22 and 3.27."""
    ours = side(GIANT, hand=["core_67", "core_175"], gold=2)
    us, _ = at(MARSHALLING, ours, [on("core_21", CLOAK)])
    us.marshal("core_67", on="core_21")
    us.until(CHALLENGES)
    us.fight(POWER, "giant")
    us.use("core_175")
    assert (us.where("core_67"), us["core_21"].attachments) == (DISCARD, ["cloak"])
    assert "cloak" not in us.in_play


def test_bodyguard_leaves_with_the_lordship(at):
    """3.22."""
    us, _ = at(CHALLENGES, [on(A, "core_140", "core_150")])
    us.drop("core_140")
    assert us.in_play == ["a"]


def test_a_duplicate_can_be_cancelled(at):
    """4.2."""
    us, them = at(CHALLENGES, [on(HERO, duplicates=1)], side(hand=["pots_21"]))
    us.lose("hero")
    us.use("hero")
    them.use("pots_21")
    assert us.dead_pile == ["hero"]


def test_wildfire_ignores_a_bodyguard_but_may_be_cancelled(revealing):
    """4.3."""
    us, them = revealing("core_191", [on(LORD, "core_150")])
    us.choose()
    assert us.dead_pile == ["lord"]
    veto = event("veto", Cancel(kinds=("passive",)))
    us, them = revealing("core_191", [A], side(hand=[veto]))
    them.use("veto")
    assert (us.in_play, us.asked) == (["a"], Prompt.ACTION)
    for sure in ("core_187", "core_206"):
        us, them = revealing(sure, side(HUT, hand=[A] * 6), side(hand=[veto]))
        assert us.asked == Prompt.CHOOSE


def test_bran_the_builders_legacy_ignores_limited(at):
    """4.4."""
    us, _ = at(MARSHALLING, side(hand=["core_29", "core_159"], gold=3, deck=["core_64"]))
    us.marshal("core_29")
    us.until(DOMINANCE)
    us.use("core_159", "core_64")
    assert us.in_play == ["Great Keep", "Hall of Heroes"]


def test_forever_burning_dies_only_when_played(at):
    """4.7."""
    us, them = at(CHALLENGES, side(A, claim=1), side(hand=["core_174"]))
    us.fight(INTRIGUE, "a")
    assert them.where("core_174") == DISCARD


def test_then_depends_on_what_came_before(at):
    """4.9."""
    us, _ = at(CHALLENGES, side(knelt(A), NOBLEMAN, hand=["core_167"]))
    assert not us.can_use("core_167")


def test_a_revealed_hand_wakes_neither_pycelle_nor_groleo(at):
    """4.12."""
    us, them = at(
        DOMINANCE, side("core_105", hand=["core_164"], gold=2), side("core_45", hand=[CLOAK])
    )
    us.use("core_164")
    us.name("nothing")
    assert not us.can_use("core_105") and not them.can_use("core_45")


def test_insidious_ways_needs_its_target(at):
    """Event Cards, on targets; 3.6."""
    us, _ = at(CHALLENGES, side(A, B, hand=["core_163"]))
    us.attack(POWER, "a")
    assert not us.can_use("core_163")


def test_an_event_limit_binds_each_player_apart(at):
    """4.22."""
    us, them = at(CHALLENGES, side(A, hand=["core_156"]), side(hand=["core_156"]))
    us.attack(POWER, "a")
    us.use("core_156")
    them.use("core_156")
    assert us.claim == 2


def test_modifiers_add_up(at):
    """Timing, Multiple Lasting Effects."""
    us, _ = at(
        CHALLENGES, side(on(A, "core_34", "core_140"), hand=["core_174", "pots_22"], influence=1)
    )
    us.use("core_174")
    us.use("pots_22")
    assert (us["a"].strength, us["a"].icons) == (3, [POWER])


def test_benjen_stays_dead(at):
    """Timing, on moribund cards."""
    us, _ = at(CHALLENGES, side("core_135", dead=[A]))
    us.lose("core_135")
    assert us.dead_pile == ["Benjen Stark"]


def test_joffrey_wins_by_his_own_death(at):
    """Timing, on moribund cards."""
    us, _ = at(MARSHALLING, side("core_36", power=14))
    us.lose("core_36")
    us.use("core_36")
    assert us.table.game.outcome.winner == 0


def test_a_dying_jaime_pays_the_debt(at):
    """Timing, step 5."""
    us, them = at(CHALLENGES, side(GIANT, claim=1), side("core_37", hand=["core_166"]))
    us.fight(MILITARY, "giant")
    assert them["core_37"].moribund
    them.use("core_166")
    assert (us.dead_pile, them.dead_pile) == (["giant"], ["Ser Jaime Lannister"])


def test_cersei_cannot_be_paid_for_by_another_cersei(at):
    """Questions, on costs."""
    ours = side(knelt("core_39"), gold=2)
    assert not at(DOMINANCE, ours, ["core_39"])[0].can_use("core_39")


def test_the_bow_cannot_kneel_an_opponents_character(at):
    """Questions, on costs."""
    us, _ = at(MARSHALLING, side(A, hand=["kotse_40"], gold=2), [B, C])
    us.marshal("kotse_40", on="b")
    us.until(CHALLENGES)
    us.attack(POWER, "a")
    assert us.can_use("kotse_40", number=1) and not us.can_use("kotse_40", number=0)


def test_the_siege_still_moves_power(at):
    """Questions, on moving and claiming power."""
    us, them = at(CHALLENGES, side(A, claim=1, agendas=["low_48"]), side(power=2))
    us.fight(POWER, "a")
    assert (us.power, them.power) == (1, 1)


def test_prized_power_is_claimed(at):
    """Additional Rules, Prized."""
    prize, outlaw = character("prize", prized=2), character("outlaw", traits=("Brotherhood",))
    us, them, third = at(
        CHALLENGES, [prize], side(agendas=["low_48"]), side(outlaw, agendas=["bwb_39"])
    )
    us.lose("prize")
    assert (them.power, third["outlaw"].power) == (0, 2)


def test_red_vengeance_in_a_power_challenge(at):
    """Questions, on Red Vengeance."""
    for victim, power in ((0, [3, 2, 2]), (2, [4, 2, 1])):
        sides = (
            side(A, power=2, claim=1),
            side(hand=["pots_25"], influence=2, power=2),
            side(power=2),
        )
        seats = us, them, _ = at(CHALLENGES, *sides)
        us.fight(POWER, "a", against=them)
        them.use("pots_25", seats[victim])
        assert [seat.power for seat in seats] == power


def test_an_attached_event_cannot_be_played_again(at):
    """Questions, on events in play."""
    us, _ = at(CHALLENGES, side("core_53", hand=["core_165"]))
    us.use("core_165")
    assert (us.where("core_165"), us.can_use("core_165")) == (PLAY, False)


def test_summoning_season_starts_with_its_player(revealing):
    """Questions, on Summoning Season."""
    us, them = revealing(plot(), side(deck=[A, B]), side(deck=[A, B]), theirs="core_181")
    them.choose("a")
    assert (them.hand, us.asked) == (["a"], Prompt.CHOOSE)


def test_a_search_shows_what_it_finds(at):
    """Questions, on searches; 1.2."""
    us, _ = at(CHALLENGES, side("core_109", gold=1, deck=["core_109", A]))
    us.use("core_109", "core_109")
    assert [shown.cards[0].id for shown in us.table.of_kind(Revealed)] == ["core_109"]
    assert us.table.of_kind(Shuffled)


def test_winterfell_castle_applies_before_a_response(at):
    """Questions, on Winterfell Castle and responses to a card that is played."""
    watch = location("watch", Response(played(characters(strength_at_least(3))), draw()))
    us, _ = at(MARSHALLING, side("core_25", watch, hand=["core_19"], gold=1))
    us.marshal("core_19")
    assert us.can_use("watch")


def test_the_white_book_wants_a_win(at):
    """Questions, on The White Book."""
    us, them = at(CHALLENGES, [GIANT], side("core_146", agendas=["kl_79"]))
    us.fight(POWER, "giant", "core_146")
    assert them.power == 0


def test_khal_drogo_as_a_duplicate_stays(at):
    """4.2; Questions, on a card that enters play as a duplicate."""
    us, _ = at(CHALLENGES, side("core_107", hand=["core_107"]))
    us.fight(POWER, "core_107")
    us.use("core_107")
    us.until(DOMINANCE)
    assert us["core_107"].duplicates == 1


def test_ice_as_a_cost_cannot_be_saved(at):
    """Questions, on saves from costs."""
    us, them = at(CHALLENGES, [on("core_18", on("core_1", duplicates=1))], [B])
    us.engage(POWER, "core_18", "b")
    us.use("core_1")
    assert (us.discard_pile, them.dead_pile) == (["Ice", "Ice"], ["b"])


def test_a_pinch_of_powder_with_no_bearer(at):
    """Questions, on Shadow attachments."""
    us, _ = at(CHALLENGES, side("core_16", shadows=["pots_53"]))
    assert (us.asked, us.where("pots_53")) == (Prompt.ACTION, SHADOWS)


def test_a_supporter_is_the_defender_for_taste_for_blood(at):
    """Questions, on supporting another player."""
    sides = (
        side(GIANT, title="title/coin"),
        side(title="title/hand"),
        side(on(A, "pots_18"), title="title/laws"),
    )
    us, them, third = at(CHALLENGES, *sides)
    us.attack(POWER, "giant", against=them)
    third.defend("a")
    third.use("pots_18")
    assert third["a"].power == 1

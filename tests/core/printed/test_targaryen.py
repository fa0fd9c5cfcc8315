import pytest

from got_tui.core.abilities.board import take_control
from got_tui.core.abilities.kinds import Action
from got_tui.core.abilities.selectors import characters
from got_tui.core.terms import (
    ANY_PHASE,
    CHALLENGES,
    DEAD,
    DISCARD,
    DOMINANCE,
    HAND,
    ICONS,
    INTRIGUE,
    MARSHALLING,
    MILITARY,
    PLAY,
    POWER,
    RENOWN,
    STEALTH,
    TARGARYEN,
)
from tests.core.play import attachment, character, location
from tests.core.printed.table import (
    CLOAK,
    CURSE,
    GIANT,
    HOUSE_CARDS,
    HUT,
    KING,
    NOBLEMAN,
    SWORD,
    WITCH,
    A,
    B,
    C,
    Seat,
    about,
    knelt,
    on,
    side,
)

DRAGONLORD = HOUSE_CARDS[TARGARYEN]
DRAGON = character("dragon", 2, traits=("Dragon",))
EAST = ("targaryen", "stark")


@about("core_100")
def test_blood_of_the_dragon(at, it):
    us, _ = at(CHALLENGES, [on(A, it), "core_123"])
    assert (us["a"].strength, us["core_123"].strength) == (2, 2)
    us.attack(POWER, "a")
    assert (us["a"].strength, us["core_123"].strength) == (8, 3)


@about("core_101")
def test_poisoned_wine(at, it):
    us, them = at(CHALLENGES, side(on(GIANT, it), influence=1), [A, B, "core_16"])
    assert us["giant"].strength == 7
    us.use(it, "a", among="a, b")
    assert (us["giant"].strength, them["a"].strength, us.spent) == (9, 0, True)


@about("core_102")
def test_aegons_blade(at, it):
    for kind in ICONS:
        bearer = at(MARSHALLING, [on(character("a", 1, icons=(kind,)), it)])[0]["a"]
        gained = [bearer.strength == 3, bearer.has(STEALTH), bearer.has(RENOWN)]
        assert gained == [kind == other for other in ICONS]


@about("core_103")
def test_flame_kissed(at, it):
    for victim, strength in (("giant", 7), ("b", 2), ("a", None)):
        us, them = at(CHALLENGES, side(hand=[it], influence=2), [A, on(B, CLOAK), GIANT])
        us.use(it, victim)
        assert us.spent
        assert them.dead_pile == ["a"] if strength is None else them[victim].strength == strength


@about("core_104")
def test_bones_of_a_child(at, it):
    us, them = at(CHALLENGES, side(A, claim=2), side(on(B, it), power=5))
    assert not them.can_use(it)
    us.attack(POWER, "a")
    them.use(it)
    us.resolve()
    assert (them.power, them.where(it), us.claim) == (4, DISCARD, 2)


@about("core_105")
def test_captain_groleo(at, it):
    us, them = at(MARSHALLING, side(it, hand=[CLOAK]), side(A, hand=[CLOAK, SWORD]))
    us.marshal("cloak", on="a")
    assert not us.can_use(it)
    them.marshal("cloak", on="a")
    us.use(it)
    them.marshal("sword", on="a")
    assert (us.power, us.can_use(it)) == (1, False)
    us, them = at(CHALLENGES, [it], side("core_24", gold=1, deck=["core_2"]))
    them.use("core_24", "core_2")
    us.use(it)
    assert us.power == 1


@about("core_106")
def test_daenerys_targaryen(at, it):
    for attackers, gold in (([it], (4, 0)), ([it, "a"], (1, 3)), (["a"], (1, 3))):
        us, them = at(CHALLENGES, side(it, A, gold=1), side(gold=3))
        us.fight(POWER, attackers)
        assert (us.gold, them.gold) == gold


@about("core_107")
def test_khal_drogo(at, it):
    us, them = at(CHALLENGES, side(A, hand=[it]), side(hand=[it]))
    us.fight(POWER, "a")
    assert not them.can_use(it)
    us.use(it)
    assert us.where(it) == PLAY
    us.until(DOMINANCE)
    assert us.where(it) == HAND
    us, _ = at(MARSHALLING, side(hand=[it], gold=6))
    us.marshal(it)
    us.until(DOMINANCE)
    assert us.where(it) == PLAY


@about("core_108")
@pytest.mark.parametrize("harm", [Seat.lose, Seat.drop])
def test_viserys_targaryen(at, it, harm):
    us, _ = at(CHALLENGES, [it])
    harm(us, it)
    us.use(it)
    assert us.where(it) == HAND


@about("core_109")
def test_rhaegal(at, it):
    us, _ = at(CHALLENGES, side(it, gold=1, deck=["core_111", it, A]))
    us.use(it, it, among=[it])
    assert (us[it].duplicates, len(us.deck), us.spent) == (1, 2, True)


@about("core_111")
def test_drogon(at, it):
    us, them = at(CHALLENGES, side(it, gold=4), [A])
    us.use(it, "a")
    assert (them["a"].strength, us.gold, us.can_use(it)) == (1, 2, False)
    them.weaken("a")
    assert them.dead_pile == ["a"]


@about("core_112")
def test_viserion(at, it):
    us, them = at(DOMINANCE, side(it, gold=8), [A, knelt(B), knelt(C)])
    us.use(it, "b", among="b, c")
    assert (them.dead_pile, us.gold, us.can_use(it)) == (["b"], 4, False)


@about("core_113")
def test_strong_belwas(at, it):
    us, them = at(CHALLENGES, side(it, A, gold=2), [NOBLEMAN])
    us.lose("a")
    assert us.dead_pile == ["a"]
    them.lose("noble")
    us.use(it)
    assert (them.in_play, us.spent) == (["noble"], True)


@about("core_114")
def test_daario_naharis(at, it):
    us, them = at(DOMINANCE, side(it, gold=1), side(gold=2))
    us.choose("lose_gold")
    us.choose(them)
    assert (us.gold, them.gold, us.where(it)) == (1, 1, PLAY)
    assert at(DOMINANCE, [it])[0].where(it) == DISCARD


@about("core_115")
def test_quaithe_of_the_shadow(at, it):
    def reached(quaithe, seat, source):
        seats = at(CHALLENGES, side(WITCH, A, hand=[CURSE]), side(quaithe, hand=[CURSE]))
        seats[seat].use(source)
        return "Quaithe of the Shadow" in seats[seat].choices

    assert reached(it, 0, "curse") and reached(on(it, CLOAK), 1, "curse")
    assert reached(on(it, CLOAK), 0, "tools")
    assert not reached(on(it, CLOAK), 0, "curse") and not reached(on(it, CLOAK), 0, "witch")


@about("core_116")
def test_xaro_xoan_daxos(at, it):
    us, _ = at(MARSHALLING, side(A, hand=[it], gold=5), [B])
    us.marshal(it)
    us.choose("a", among=["a", it])
    assert us.hand == ["a"]


@about("core_117")
def test_jhogo(at, it):
    us, them = at(MARSHALLING, [on(it, SWORD, SWORD)], [on(it, CLOAK)])
    assert (us[it].strength, them[it].strength) == (5, 3)


@about("core_120")
def test_the_titans_bastard(at, it):
    us, them = at(CHALLENGES, side(A, C, GIANT, hand=[it]), [B])
    us.drop("c")
    assert not us.can_use(it)
    us.lose("a")
    us.use(it)
    assert us.where(it) == PLAY
    them.lose("b")
    us.use(it)
    assert us.where(it) == HAND


@about("core_123")
def test_qartheen_fanatic(at, it):
    us, them = at(MARSHALLING, [it], [DRAGON, location("pit", traits=("Dragon",))])
    assert (us[it].strength, us[it].icons) == (3, [MILITARY, INTRIGUE])
    them.lose("dragon")
    assert (us[it].strength, us[it].icons) == (2, [INTRIGUE])


@about("core_124")
@pytest.mark.parametrize(("pays", "zone", "gold"), [(True, PLAY, 0), (False, HAND, 3)])
def test_pentoshi_guildmaster(at, it, pays, zone, gold):
    us, _ = at(CHALLENGES, side(character("three", 3), character("four", 4), discard=[it], gold=3))
    us.fight(MILITARY, "three")
    assert not us.can_use(it)
    us.fight(POWER, "four")
    us.use(it)
    us.yes() if pays else us.no()
    assert (us.where(it), us.gold) == (zone, gold)


@about("core_126")
def test_xaros_home(at, it):
    us, them = at(MARSHALLING, side(it, A, hand=[CLOAK], influence=1), side(it, influence=1))
    us.marshal("cloak", on="a")
    assert not them.can_use(it)
    us.use(it)
    assert (us.hand, us.spent) == (["filler"], True)


@about("core_174")
def test_forever_burning(at, it):
    us, them = at(DOMINANCE, side(hand=[it], gold=2, influence=1), [A])
    for price in (["pay"], []):
        us.use(it)
        assert us.where(it) == DEAD
        us.use(it, *price)
        assert us.where(it) == HAND
    assert (them["a"].strength, us.spent) == (0, True)
    assert not at(CHALLENGES, side(A, dead=[it], gold=2))[0].can_use(it)


@about("core_180")
def test_lady_daeneryss_chambers(at, it):
    spent = [CLOAK, attachment("fair", cost=3), attachment("dear", cost=4), HUT]
    us, _ = at(MARSHALLING, side(it, hand=[A, DRAGONLORD], discard=spent, gold=3), houses=EAST)
    us.marshal("a")
    assert not us.can_use(it)
    us.marshal("targaryen")
    us.use(it, "fair", among="cloak, fair")
    assert us.hand == ["fair"]


@about("kotse_36")
def test_king_viserys(at, it):
    assert at(MARSHALLING, [on(it, CLOAK, SWORD)])[0].power_needed == 13
    assert at(MARSHALLING, [on(it, CLOAK, SWORD)], [KING])[0].power_needed == 15
    assert at(MARSHALLING, [on(it, *[CLOAK] * 12)])[0].power_needed == 5


@about("core_109")
def test_a_stolen_rhaegal_takes_no_duplicates(at, it):
    thief = location("thief", Action(ANY_PHASE, take_control(characters())))
    us, _ = at(CHALLENGES, side(thief, gold=1, deck=[it]), [it])
    us.use("thief")
    assert not us.can_use(it)

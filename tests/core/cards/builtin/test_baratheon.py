from got_tui.core.state.values import has_trait
from got_tui.core.terms import DOMINANCE, ICONS, INTRIGUE, MILITARY, POWER, RENOWN
from tests.core.cards.builtin.scenes import (
    TRICK,
    ally,
    bearing,
    enemy,
    idler,
    knelt,
    offered,
    printed,
    scene,
    totals,
    use,
    we_attack,
    we_defend,
    we_lose_one,
    we_marshal,
)
from tests.core.play import On, Side, character


def test_robert_baratheon(it):
    """Response: After you win a power challenge with this character, stand it. Once a round."""
    us, _ = we_attack(it, 1)
    use(us, it)
    assert not us[it].kneeling
    assert not offered(we_attack(it, 1, MILITARY), it)


def test_stannis_baratheon(it):
    """Response: After you win dominance, this character gains 1 power."""
    us, _ = scene(DOMINANCE, play=[it])
    use(us, it)
    assert (us[it].power, us.power) == (1, 2)
    assert not offered(scene(DOMINANCE, play=[knelt(it)]), it)


def test_renly_baratheon(it):
    """This character gets +1 STR for each Knight that you control."""
    knight = idler(traits=("Knight",))
    us, _ = scene(play=[it, knight, knight, ally()], their=Side([knight]))
    assert us[it].strength == printed(it) + 2


def test_melisandre(it):
    """Response: After another character of yours is killed, gain 1 power. Once a round."""
    us, _ = we_lose_one("idler", play=[it, idler()])
    use(us, it)
    assert us.power == 1
    assert not offered(we_lose_one(it, play=[it, idler()]), it)


def test_brienne_of_tarth(it):
    """Save: Kneel this character to save a character of yours with power on it from
    being killed.
    """
    us, _ = we_lose_one("idler", play=[it, On(idler(), power=1)])
    use(us, it)
    assert not us.dead_pile and us[it].kneeling
    assert not offered(we_lose_one("idler", play=[it, idler()]), it)


def test_margaery_tyrell(it):
    """Response: After you play a King or a Knight, draw 1 card. Once a round."""
    us, _ = we_marshal(idler(traits=("Knight",)), play=[it])
    use(us, it)
    assert len(us.hand) == 1
    assert offered(we_marshal(idler(traits=("King",)), play=[it]), it)
    assert not offered(we_marshal(idler(), play=[it]), it)


def test_maester_cressen(it):
    """Cancel: Kill this character to cancel an opponent's event."""
    us, them = scene(play=[it, ally(2)], their=Side(hand=[TRICK]))
    them.use("trick", "ally")
    use(us, it)
    assert (us["ally"].strength, us.dead_pile) == (2, ["Maester Cressen"])


def test_queens_men(it):
    """This character gets +2 STR during power challenges."""
    assert totals(we_attack(it, 1, POWER)) == (printed(it) + 2, 1)
    assert totals(we_attack(it, 1, INTRIGUE)) == (printed(it), 1)


def test_storms_end(it):
    """You count 3 more STR for dominance."""
    for against, powers in ((3, (1, 0)), (4, (0, 0))):
        us, them = scene(DOMINANCE, play=[it, ally()], their=Side([enemy(against)]))
        assert (us.power, them.power) == powers


def test_dragonstone(it):
    """You may declare 1 more power challenge each round."""
    for icon in ICONS:
        us, _ = we_attack(1, [], icon, play=[it, character("second")])
        assert us.can_attack(icon, "second") == (icon == POWER)


def test_nightfire(it):
    """Response: After you win a power challenge, kneel this location to draw 1 card."""
    us, _ = we_defend(2, 1, play=[it])
    use(us, it)
    assert len(us.hand) == 1 and us[it].kneeling
    assert not offered(we_attack(2, 1, MILITARY, play=[it]), it)


def test_warhammer(it):
    """The bearer gets +2 STR and gains Intimidate."""
    assert totals(we_attack(bearing(ally(), it), [2, 2])) == (3, 0)


def test_rainbow_cloak(it):
    """The bearer is a Knight and gains Renown."""
    us, _ = scene(play=[bearing(ally(), it)])
    assert us["ally"].has(RENOWN) and has_trait(us.table.state, us["ally"].card, "Knight")


def test_trumpets_at_dawn(it):
    """Challenges: During a power challenge, each participant of yours gets +2 STR
    this challenge.
    """
    us, _ = we_attack([1, 1], 5, hand=[it])
    assert use(us, it) == (6, 5)
    assert not offered(we_attack(1, 5, MILITARY, hand=[it]), it)


def test_heros_hour(it):
    """Challenges: Choose a participant of yours. It gets +2 STR and gains Renown this challenge."""
    us, _ = we_attack(1, 3, hand=[it])
    assert use(us, it) == (3, 3)
    assert us["ally"].power == 1 and not us["ally"].has(RENOWN)


def test_by_right_of_blood(it):
    """Response: After you win a power challenge by 3 or more STR, gain 2 power."""
    us, _ = we_attack(4, 1, hand=[it])
    use(us, it)
    assert us.power == 2
    assert not offered(we_attack(3, 1, hand=[it]), it)
    assert not offered(we_attack(4, 1, MILITARY, hand=[it]), it)


def test_second_wind(it):
    """Response: After you win a challenge as the attacker, choose up to 2 attacking characters.
    Stand them.
    """
    us, _ = we_attack([character(title) for title in "abc"], 1, hand=[it])
    use(us, it, ["a", "c"])
    assert [us[title].kneeling for title in "abc"] == [False, True, False]
    assert not offered(we_defend(2, 1, hand=[it]), it)

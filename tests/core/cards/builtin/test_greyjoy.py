from got_tui.core.terms import MILITARY, POWER, STEALTH
from tests.core.cards.builtin.scenes import (
    WELL,
    ally,
    bearing,
    enemy,
    finish,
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
)
from tests.core.play import FILLER, On, Side, character, location


def test_balon_greyjoy(it):
    """Response: After you win an unopposed challenge, this character gains 1 power.
    Once a round.
    """
    us, _ = we_attack(1, [], play=[it])
    use(us, it)
    assert us[it].power == 1
    us.attack(MILITARY, it)
    assert not us.can_use(it)
    assert not offered(we_attack(it, 1), it)


def test_euron_greyjoy(it):
    """Response: After you win an unopposed challenge with this character, choose an opposing
    location with cost 1 or less. Take control of it.
    """
    their = Side([location("hut", cost=1), location("hall", cost=2)])
    us, them = we_attack(it, [], their=their)
    use(us, it)
    assert "hut" in us.in_play and them.in_play == ["hall"]
    assert not offered(we_attack(it, 1, their=their), it)


def test_asha_greyjoy(it):
    """Response: After you win an unopposed challenge with this character, draw 1 card."""
    us, _ = we_attack(it, [], MILITARY)
    use(us, it)
    assert len(us.hand) == 1
    assert not offered(we_attack(1, [], play=[it]), it)


def test_theon_greyjoy(it):
    """This character gets +2 STR while it attacks alone."""
    assert totals(we_attack(it, 1, MILITARY)) == (printed(it) + 2, 1)
    assert totals(we_attack([it, 1], 1, MILITARY)) == (printed(it) + 1, 1)
    assert totals(we_defend(it, 1, MILITARY)) == (1, printed(it))


def test_aeron_damphair(it):
    """Response: After a character of yours is saved, gain 1 power. Once a round."""
    us, _ = we_lose_one("idler", play=[it, On(idler(unique=True), duplicates=1)])
    us.use("duplicate")
    use(us, it)
    assert us.power == 1


def test_qarl_the_maid(it):
    """Save: Discard a card from your hand to save this character from being killed.
    Once a round.
    """
    us, _ = we_lose_one(it, play=[it], hand=[FILLER])
    use(us, it)
    assert (us.dead_pile, us.discard_pile) == ([], ["filler"])
    assert not offered(we_lose_one(it, play=[it]), it)


def test_drowned_man(it):
    """Save: Kneel this character to save a Raider or a Captain of yours from being killed."""
    for name in ("Raider", "Captain"):
        us, _ = we_lose_one("idler", play=[it, idler(traits=(name,))])
        use(us, it)
        assert not us.dead_pile and us[it].kneeling
    assert not offered(we_lose_one("idler", play=[it, idler()]), it)


def test_shore_burners(it):
    """Response: After you win an unopposed challenge with this character, the loser discards 1 card
    at random.
    """
    us, them = we_attack(it, [], their=Side(hand=[FILLER] * 3))
    use(us, it)
    assert len(them.hand) == 2
    assert not offered(we_attack(it, 1, their=Side(hand=[FILLER])), it)


def test_pyke(it):
    """A challenge that you win as the attacker by 3 or more STR counts as unopposed."""
    for strength, power in ((4, 1), (3, 0)):
        us, _ = we_attack(strength, 1, play=[it])
        finish(us)
        assert us.power == power


def test_longship(it):
    """Response: After you declare a challenge, kneel this location to choose a standing character
    of the defender with STR 2 or less. It cannot defend this challenge.
    """
    us, them = scene(play=[it, ally()], their=Side([enemy(2), character("strong", 3)]))
    us.attack(POWER, "ally")
    us.use(it)
    assert them.choices == ["strong"] and us[it].kneeling


def test_naggas_hill(it):
    """Save: Kneel this location and 1 influence to save a unique character of yours from being
    killed.
    """
    us, _ = we_lose_one("idler", play=[it, WELL, idler(unique=True)])
    use(us, it)
    assert not us.dead_pile and us[it].kneeling and us["well"].kneeling
    assert not offered(we_lose_one("idler", play=[it, WELL, idler()]), it)


def test_boarding_axe(it):
    """The bearer gets +1 STR and gains Stealth."""
    bearer = scene(play=[bearing(ally(), it)])[0]["ally"]
    assert bearer.strength == 2 and bearer.has(STEALTH)


def test_kraken_helm(it):
    """The bearer gets +1 STR.
    Save: Discard this attachment to save the bearer from being killed.
    """
    us, _ = we_lose_one("idler", play=[bearing(idler(), it)])
    assert us["idler"].strength == 2
    use(us, it)
    assert (us.in_play, us.discard_pile) == (["idler"], ["Kraken Helm"])


def test_sea_fog(it):
    """Challenges: Choose an opposing defending character with STR 3 or less. Remove it from the
    challenge.
    """
    us, _ = we_attack(4, [3, 4], hand=[it])
    assert use(us, it) == (4, 4)
    assert not offered(we_defend(1, 3, hand=[it]), it)


def test_axe_dance(it):
    """Challenges: Choose a participant of yours. It gets +2 STR and gains Deadly this challenge."""
    us, them = we_attack(1, 5, hand=[it])
    assert use(us, it) == (3, 5)
    assert them.dead_pile == ["enemy"]


def test_kiss_of_life(it):
    """Save: Save a character of yours from being killed. Then stand it."""
    us, _ = we_lose_one("idler", play=[knelt(idler())], hand=[it])
    use(us, it)
    assert not us["idler"].kneeling


def test_paid_in_iron(it):
    """Response: After you win an unopposed challenge, take 1 power from the loser's House and draw
    1 card.
    """
    us, them = we_attack(1, [], hand=[it], their=Side(power=3))
    use(us, it)
    assert (us.power, them.power, us.hand) == (2, 2, ["filler"])
    assert not offered(we_attack(2, 1, hand=[it]), it)

from got_tui.core.abilities.kinds import Action
from got_tui.core.abilities.piles import draw
from got_tui.core.terms import CHALLENGES, DEADLY, MILITARY, POWER, RENOWN
from tests.core.cards.builtin.scenes import (
    TRICK,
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
    we_marshal,
)
from tests.core.play import Side, character, event, plot


def test_eddard_stark(it):
    """Response: After you win a challenge in which this character defends, choose an attacking
    character with cost 3 or less. Kill it.
    """
    us, them = we_defend(it, [enemy(1, cost=3), character("dear", 1, cost=4)])
    use(us, it)
    assert them.dead_pile == ["enemy"]
    assert not offered(we_attack(it, 1), it)
    assert not offered(we_defend(2, 1, play=[knelt(it)]), it)


def test_robb_stark(it):
    """Response: After you win a military challenge with this character, choose another character of
    yours. Stand it.
    """
    us, _ = we_attack([it, 1], 1, MILITARY)
    use(us, it)
    assert us[it].kneeling and not us["ally"].kneeling
    assert not offered(we_attack([it, 1], 1, POWER), it)


def test_catelyn_stark(it):
    """This character gets +2 STR while it defends."""
    assert totals(we_defend(it, 1)) == (1, printed(it) + 2)
    assert totals(we_attack(it, 1)) == (printed(it), 1)


def test_arya_stark(it):
    """Response: After an opposing character is killed, this character gains 1
    power. Once a round.
    """
    us, them = we_attack(3, [1, 1], MILITARY, play=[knelt(it)], plot=plot(claim=2))
    use(us, it)
    assert (us[it].power, len(them.dead_pile)) == (1, 2)
    assert not offered(we_lose_one("idler", play=[it, idler()]), it)


def test_sansa_stark(it):
    """Cancel: Kneel this character to cancel an opponent's event that chooses a
    character of yours.
    """
    us, them = scene(play=[it], their=Side(hand=[TRICK]))
    them.use("trick")
    use(us, it)
    assert us[it].kneeling and us[it].strength == printed(it)
    us, them = scene(play=[it], their=Side(hand=[event("study", Action(CHALLENGES, draw()))]))
    them.use("study")
    assert not us.can_use(it)


def test_bran_stark(it):
    """Response: After you win a challenge as the defender, draw 1 card. Once a round."""
    us, _ = we_defend(2, 1, play=[it])
    use(us, it)
    assert len(us.hand) == 1
    assert not offered(we_attack(2, 1, play=[it]), it)


def test_the_blackfish(it):
    """This character does not kneel to defend."""
    assert not we_defend(it, 1)[0][it].kneeling
    assert we_attack(it, 1)[0][it].kneeling


def test_roose_bolton(it):
    """Response: After another character of yours is killed, stand this character."""
    us, _ = we_lose_one("idler", play=[knelt(it), idler()])
    use(us, it)
    assert not us[it].kneeling


def test_maester_luwin(it):
    """Response: After this character enters play, search the top 6 cards of your deck for an event.
    Put it into your hand.
    """
    us, _ = we_marshal(it, deck=[*[idler()] * 5, event("sixth"), event("seventh")])
    us.use(it)
    assert us.choices == ["sixth"]
    us.choose("sixth")
    assert us.hand == ["sixth"]


def test_grey_wind(it):
    """This character gets +2 STR while you control a King."""
    king = idler(traits=("King",))
    assert scene(play=[it, king])[0][it].strength == printed(it) + 2
    assert scene(play=[it], their=Side([king]))[0][it].strength == printed(it)


def test_gate_sentry(it):
    """This character gets +1 STR while it defends."""
    assert totals(we_defend(it, 1, MILITARY)) == (1, printed(it) + 1)
    assert totals(we_attack(it, 1, MILITARY)) == (printed(it), 1)


def test_winterfell(it):
    """Your side gets +2 STR while you defend with a character."""
    assert totals(we_defend([1, 1], 1, play=[it])) == (1, 4)
    assert totals(we_defend([], 1, play=[it])) == (1, 0)
    assert totals(we_attack(1, 1, play=[it])) == (1, 1)


def test_moat_cailin(it):
    """Response: After you win a challenge as the defender, kneel this location to have the loser
    choose an attacking character. Kill it.
    """
    us, them = we_defend(3, [1, character("other")], play=[it])
    us.use(it)
    them.choose("other")
    finish(us)
    assert them.dead_pile == ["other"] and us[it].kneeling
    assert not offered(we_attack(3, 1, play=[it]), it)


def test_heart_tree(it):
    """Response: After a character of yours is killed, kneel this location to draw 1 card."""
    us, _ = we_lose_one("idler", play=[it, idler()])
    use(us, it)
    assert len(us.hand) == 1 and us[it].kneeling


def test_ice(it):
    """The bearer gets +3 STR and gains Deadly and Renown."""
    bearer = scene(play=[bearing(ally(), it)])[0]["ally"]
    assert bearer.strength == 4 and bearer.has(DEADLY) and bearer.has(RENOWN)


def test_oaken_shield(it):
    """The bearer gets +3 STR while it defends."""
    assert totals(we_defend(bearing(ally(), it), 1)) == (1, 4)
    assert totals(we_attack(bearing(ally(), it), 1)) == (1, 1)


def test_hold_the_gate(it):
    """Challenges: Choose a defending character of yours. It gets +4 STR this challenge."""
    us, _ = we_defend(1, 4, hand=[it])
    assert use(us, it) == (4, 5)
    assert us["ally"].strength == 1
    assert not offered(we_attack(1, 4, hand=[it]), it)


def test_night_howls(it):
    """Challenges: While you defend, choose a kneeling character of yours. It joins
    the challenge.
    """
    weary = knelt(idler(strength=3))
    us, _ = we_defend(1, 3, hand=[it], play=[weary])
    assert use(us, it) == (3, 4)
    assert not offered(we_attack(1, 3, hand=[it], play=[weary]), it)


def test_swing_the_sword(it):
    """Response: After you win a challenge by 3 or more STR, choose an opposing participant. Kill
    it.
    """
    us, them = we_attack(4, 1, hand=[it], their=Side([idler()]))
    use(us, it)
    assert them.dead_pile == ["enemy"]
    assert not offered(we_attack(3, 1, hand=[it]), it)


def test_the_pack_lives(it):
    """Response: After you win a challenge as the defender, stand each defending character. Gain 1
    power.
    """
    us, _ = we_defend(2, 1, hand=[it], play=[knelt(idler())])
    use(us, it)
    assert (us["ally"].kneeling, us["idler"].kneeling, us.power) == (False, True, 1)
    assert not offered(we_attack(2, 1, hand=[it]), it)

from got_tui.core.abilities.kinds import Action
from got_tui.core.abilities.piles import draw
from got_tui.core.terms import (
    CHALLENGES,
    DOMINANCE,
    INTRIGUE,
    MARSHALLING,
    MILITARY,
    POWER,
    VIGILANT,
)
from tests.core.cards.builtin.scenes import (
    TRICK,
    WELL,
    ally,
    bearing,
    bypassable,
    enemy,
    finish,
    idler,
    knelt,
    offered,
    printed,
    scene,
    use,
    we_afflict,
    we_attack,
    we_defend,
    we_lose_one,
    we_marshal,
)
from tests.core.play import FILLER, Side, attachment, character


def test_varys(it):
    """Response: After this character enters play, each opponent discards 1 card at random."""
    us, them = we_marshal(it, hand=[FILLER], their=Side(hand=[FILLER] * 3))
    use(us, it)
    assert (len(us.hand), len(them.hand)) == (1, 2)


def test_jaqen_hghar(it):
    """Response: After this character enters play, choose an opposing character with cost 2 or less.
    Kill it.
    """
    us, them = we_marshal(it, their=Side([enemy(cost=2), idler(cost=3)]))
    use(us, it)
    assert them.dead_pile == ["enemy"]


def test_samwell_tarly(it):
    """Response: After this character enters play, draw 1 card."""
    us, _ = we_marshal(it)
    use(us, it)
    assert us.hand == ["filler"]


def test_maester_aemon(it):
    """Cancel: Kneel this character to cancel an opposing character's action or response."""
    us, them = scene(play=[it], their=Side([character("sage", 1, Action(CHALLENGES, draw()))]))
    them.use("sage")
    use(us, it)
    assert not them.hand and us[it].kneeling
    us, them = scene(play=[it], their=Side(hand=[TRICK]))
    them.use("trick")
    assert not us.can_use(it)


def test_walder_frey(it):
    """This character gets +2 STR while you have more characters than each opponent."""
    assert scene(play=[it, ally()], their=Side([enemy()]))[0][it].strength == printed(it) + 2
    assert scene(play=[it], their=Side([enemy()]))[0][it].strength == printed(it)


def test_the_iron_throne(it):
    """Response: After you win dominance, choose an opponent. Take 1 power from their House."""
    us, them = scene(DOMINANCE, play=[it, ally()], their=Side(power=3))
    use(us, it)
    assert (us.power, them.power) == (2, 2)


def test_the_wall(it):
    """Your characters cannot be bypassed by Stealth."""
    assert bypassable(play=[it, ally(), ally()]) == []


def test_harrenhal(it):
    """After you lose a military challenge by 4 or more STR, discard this location."""
    for strength, icon, falls in ((5, MILITARY, True), (4, MILITARY, False), (5, POWER, False)):
        us, _ = we_defend(1, strength, icon, play=[it])
        finish(us)
        assert us.discard_pile == ["Harrenhal"] * falls


def test_castle_steel(it):
    """The bearer gets +2 STR."""
    assert scene(play=[bearing(ally(), it)])[0]["ally"].strength == 3


def test_destrier(it):
    """The bearer gains a military icon and Vigilant."""
    bearer = scene(play=[bearing(idler(), it)])[0]["idler"]
    assert bearer.icons == [MILITARY] and bearer.has(VIGILANT)


def test_signet_ring(it):
    """The bearer gains an intrigue icon and a power icon."""
    assert scene(play=[bearing(idler(), it)])[0]["idler"].icons == [INTRIGUE, POWER]


def test_fetters(it):
    """Attach to an opposing character.
    The bearer cannot defend.
    """
    us, _ = we_afflict(it, ours=ally())
    us.table.play_until(CHALLENGES)
    us.attack(POWER, "ally")
    assert finish(us) == (1, 0)


def test_turn_the_flank(it):
    """Challenges: Choose a participant of yours. It gets +2 STR this challenge. Draw 1 card."""
    us, _ = we_defend(1, 2, hand=[it])
    assert use(us, it) == (2, 3)
    assert us.hand == ["filler"]


def test_late_arrival(it):
    """Challenges: Choose a standing character of yours. It joins the challenge. Kneel it."""
    us, _ = we_attack(1, 3, hand=[it], play=[idler(strength=2), knelt(idler("weary"))])
    assert use(us, it) == (3, 3)
    assert us["idler"].kneeling


def test_bread_and_salt(it):
    """Cancel: Kneel 1 influence to cancel an opponent's event."""
    us, them = scene(play=[ally(2), WELL], hand=[it], their=Side(hand=[TRICK]))
    them.use("trick")
    use(us, it)
    assert us["ally"].strength == 2 and us["well"].kneeling


def test_ransomed(it):
    """Save: Save a unique character of yours from being killed. Then return it to
    its owner's hand.
    """
    us, _ = we_lose_one("idler", play=[idler(unique=True)], hand=[it])
    use(us, it)
    assert (us.hand, us.dead_pile) == (["idler"], [])
    assert not offered(we_lose_one("idler", play=[idler()], hand=[it]), it)


def test_spoils_of_victory(it):
    """Response: After you win a challenge, choose an opposing attachment. Discard it."""
    ring = attachment("ring")
    us, them = we_attack(bearing(ally(2), ring), bearing(enemy(), ring), hand=[it])
    use(us, it)
    assert them.discard_pile == ["ring"]


def test_dark_wings(it):
    """Your marshalling: Kneel 1 influence to draw 2 cards."""
    us, _ = scene(MARSHALLING, hand=[it], play=[WELL])
    use(us, it)
    assert us.hand == ["filler"] * 2 and us["well"].kneeling
    us, _ = scene(MARSHALLING, hand=[it], play=[WELL], we_lead=False)
    assert [option.card.id for option in us.table.asked.options if option.card].count(it) == 0

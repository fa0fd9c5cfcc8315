from got_tui.core.terms import DOMINANCE, MILITARY, POWER, RENOWN, STEALTH
from tests.core.cards.builtin.scenes import (
    WELL,
    ally,
    bearing,
    bypassable,
    enemy,
    idler,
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
from tests.core.play import FILLER, On, Side, attachment, character


def test_daenerys(it):
    """Response: After you play an attachment, draw 1 card. Once a round."""
    us, _ = we_marshal(attachment("ring"), play=[it])
    us.choose(it)
    use(us, it)
    assert len(us.hand) == 1
    assert not offered(we_marshal(idler(), play=[it]), it)


def test_khal_drogo(it):
    """This character gets +1 STR for each power on it."""
    assert scene(play=[On(it, power=3)], power=2)[0][it].strength == printed(it) + 3


def test_drogon(it):
    """Response: After this character attacks, choose an opposing character. It gets -1 STR and is
    killed at 0 STR this challenge.
    """
    us, them = scene(play=[it], their=Side([idler(), idler("strong", 2)]))
    us.attack(POWER, it)
    use(us, it, "idler")
    assert them.dead_pile == ["idler"]
    assert not offered(we_defend(it, 1), it)


def test_viserion(it):
    """Response: After this character defends, choose an attacking character. It gets -2 STR this
    challenge.
    """
    us, _ = we_defend(it, 3)
    assert use(us, it) == (1, printed(it))


def test_barristan_selmy(it):
    """This character cannot be bypassed by Stealth."""
    assert bypassable(play=[it, ally()]) == ["ally"]


def test_daario_naharis(it):
    """This character gains Stealth and Renown while it bears an attachment."""
    bare, armed = (scene(play=[one])[0][it] for one in (it, bearing(it, attachment("ring"))))
    assert armed.has(STEALTH) and armed.has(RENOWN)
    assert not bare.has(STEALTH) and not bare.has(RENOWN)


def test_mirri_maz_duur(it):
    """Response: After this character enters play, choose an opposing character. It gets -1 STR and
    is killed at 0 STR this round.
    """
    us, them = we_marshal(it, their=Side([enemy(1)]))
    use(us, it)
    assert them.dead_pile == ["enemy"]
    us, them = we_marshal(it, their=Side([enemy(3)]))
    use(us, it)
    us.table.play_until(DOMINANCE)
    assert them["enemy"].strength == 2


def test_viserys(it):
    """Response: After this character is killed, search your deck for an attachment. Put it into
    your hand.
    """
    us, _ = we_lose_one(it, play=[it], deck=[FILLER, attachment("ring")])
    use(us, it, "ring")
    assert us.hand == ["ring"]


def test_screamer(it):
    """This character gets +1 STR while it bears an attachment."""
    assert scene(play=[bearing(it, attachment("ring"))])[0][it].strength == printed(it) + 1
    assert scene(play=[it])[0][it].strength == printed(it)


def test_vaes_dothrak(it):
    """Response: After you win a challenge, kneel this location to choose an attachment in your
    discard pile. Put it into your hand.
    """
    us, _ = we_attack(2, 1, play=[it], discard=[attachment("ring"), FILLER])
    use(us, it)
    assert us.hand == ["ring"] and us[it].kneeling


def test_daznaks_pit(it):
    """Challenges: Kneel this location to choose an opposing participant. It gets -2 STR this
    challenge.
    """
    us, them = we_attack(1, 3, play=[it])
    assert use(us, it) == (1, 1)
    assert us[it].kneeling and them["enemy"].strength == 3


def test_gilded_arakh(it):
    """The bearer gets +2 STR and gains a military icon."""
    bearer = scene(play=[bearing(idler(), it)])[0]["idler"]
    assert (bearer.strength, bearer.icons) == (3, [MILITARY])


def test_stone_egg(it):
    """The bearer gets +1 STR.
    Response: After this attachment is discarded from play, search your deck for a Dragon. Put it
    into your hand.
    """
    assert scene(play=[bearing(ally(), it)])[0]["ally"].strength == 2
    deck = [idler("man"), idler("dragon", traits=("Dragon",))]
    us, _ = we_lose_one("idler", play=[bearing(idler(), it)], deck=deck)
    us.use(it)
    assert us.choices == ["dragon"]
    us.choose("dragon")
    assert us.hand == ["dragon"]


def test_evening_shade(it):
    """Attach to an opposing character.
    The bearer gets -1 STR, and its text is blank.
    """
    _, them = we_afflict(it, enemy(3, keywords=(STEALTH,)))
    assert them["enemy"].strength == 2 and not them["enemy"].has(STEALTH)


def test_dragonflame(it):
    """Challenges: Kneel 2 influence to choose an opposing participant. It gets -3 STR and is killed
    at 0 STR this challenge.
    """
    us, them = we_attack(1, 3, hand=[it], play=[WELL, WELL])
    use(us, it)
    assert them.dead_pile == ["enemy"]
    assert use(we_attack(1, 4, hand=[it], play=[WELL, WELL])[0], it) == (1, 1)
    assert not offered(we_attack(1, 3, hand=[it], play=[WELL]), it)


def test_field_of_ash(it):
    """Challenges: Each opposing participant gets -1 STR and is killed at 0 STR this challenge."""
    us, them = we_defend(1, [1, character("strong", 3)], hand=[it], their=Side([idler()]))
    assert use(us, it) == (2, 1)
    assert them.dead_pile == ["enemy"]


def test_bride_gifts(it):
    """Challenges: Choose a participant of yours that bears an attachment. It gets +3 STR this
    challenge. Draw 1 card.
    """
    us, _ = we_attack([bearing(ally(), attachment("ring")), 1], 4, hand=[it])
    assert use(us, it) == (5, 4)
    assert us.hand == ["filler"]

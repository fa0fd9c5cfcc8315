from got_tui.core.terms import CHALLENGES, DEADLY, MILITARY, POWER, VENGEFUL
from tests.core.cards.builtin.scenes import (
    WELL,
    ally,
    bearing,
    enemy,
    finish,
    idler,
    offered,
    printed,
    scene,
    totals,
    use,
    we_afflict,
    we_attack,
    we_defend,
    we_lose_one,
)
from tests.core.play import Side, character, plot


def test_doran_martell(it):
    """Response: After you lose a challenge as the defender, this character gains 1 power. Once a
    round.
    """
    us, _ = we_defend(it, 9)
    use(us, it)
    assert us[it].power == 1
    assert not offered(we_attack(it, 9), it)


def test_arianne_martell(it):
    """Response: After you lose a challenge, put a character with cost 2 or less into play from your
    hand. Once a round.
    """
    us, _ = we_attack(it, 9, hand=[idler(cost=2), idler("dear", cost=3), WELL])
    use(us, it)
    assert us.in_play == ["Arianne Martell", "idler"]


def test_quentyn_martell(it):
    """Response: After this character is killed, gain 1 power."""
    us, _ = we_lose_one(it, play=[it])
    use(us, it)
    assert (us.power, us.dead_pile) == (1, ["Quentyn Martell"])


def test_ellaria_sand(it):
    """Response: After another character of yours is killed, choose an opposing character. Kneel it.
    Once a round.
    """
    us, them = we_lose_one("idler", play=[it, idler()], their=Side([idler("watcher")]))
    use(us, it)
    assert them["watcher"].kneeling


def test_obara_sand(it):
    """This character gets +3 STR while an opponent has more power than you."""
    assert scene(play=[it], power=1, their=Side(power=2))[0][it].strength == printed(it) + 3
    assert scene(play=[it], power=2, their=Side(power=2))[0][it].strength == printed(it)


def test_tyene_sand(it):
    """Response: After you lose a challenge with this character, choose an opposing participant with
    STR 2 or less. Kill it.
    """
    us, them = we_defend(it, [2, character("strong", 3)], their=Side([idler()]))
    use(us, it)
    assert them.dead_pile == ["enemy"]
    assert not offered(we_defend(1, 2, play=[it]), it)


def test_spear_levy(it):
    """Response: After this character is killed, draw 1 card."""
    us, _ = we_lose_one(it, play=[it])
    use(us, it)
    assert len(us.hand) == 1


def test_sunspear(it):
    """Your side gets +2 STR while you attack and an opponent has more power than you."""
    assert totals(we_attack(1, 1, play=[it], their=Side(power=1))) == (3, 1)
    assert totals(we_attack(1, 1, play=[it])) == (1, 1)
    assert totals(we_defend(1, 1, play=[it], their=Side(power=1))) == (1, 1)


def test_water_gardens(it):
    """Response: After you lose a challenge as the defender, kneel this location to draw 1 card."""
    us, _ = we_defend(1, 2, play=[it])
    use(us, it)
    assert len(us.hand) == 1 and us[it].kneeling
    assert not offered(we_attack(1, 2, play=[it]), it)


def test_dry_well(it):
    """Response: After you lose a challenge as the defender, kneel this location to choose an
    attacking character with cost 3 or less. It does not stand in this round's standing phase.
    """
    us, them = we_defend(1, [enemy(cost=3), character("dear", cost=4)], play=[it])
    use(us, it)
    us.table.play_until(round=2)
    assert them["enemy"].kneeling and not them["dear"].kneeling


def test_ashwood_spear(it):
    """The bearer gets +1 STR and gains Deadly and Vengeful."""
    bearer = scene(play=[bearing(ally(), it)])[0]["ally"]
    assert bearer.strength == 2 and bearer.has(DEADLY) and bearer.has(VENGEFUL)


def test_slow_venom(it):
    """Attach to an opposing character with cost 4 or less.
    After you lose a challenge in which the bearer attacks, kill the bearer.
    """
    us, them = we_afflict(it, enemy(2, cost=4), idler("dear", cost=5))
    us.table.play_until(CHALLENGES)
    them.attack(POWER, "enemy")
    finish(us)
    assert them.dead_pile == ["enemy"]


def test_scorpions_sting(it):
    """Challenges: Choose a participant of yours. It gets +2 STR this challenge, or +4 STR if an
    opponent has more power than you.
    """
    assert use(we_attack(1, 5, hand=[it])[0], it) == (3, 5)
    assert use(we_attack(1, 5, hand=[it], their=Side(power=1))[0], it) == (5, 5)


def test_false_retreat(it):
    """Cancel: Cancel the claim of a challenge in which you are the defender."""
    us, _ = we_defend(1, 2, MILITARY, hand=[it], claim=1)
    assert use(us, it) == (2, 1)
    assert us.in_play == ["ally"]
    assert not offered(we_attack(2, 1, hand=[it], plot=plot(claim=1)), it)


def test_for_elia(it):
    """Response: After you lose a challenge as the defender, kneel 1 influence to choose an
    attacking character with cost 3 or less. Kill it.
    """
    us, them = we_defend(1, [enemy(cost=3), character("dear", cost=4)], hand=[it], play=[WELL])
    use(us, it)
    assert them.dead_pile == ["enemy"] and us["well"].kneeling


def test_ripe_oranges(it):
    """Response: After you lose a challenge by 3 or more STR, gain 1 power and draw 1 card."""
    us, _ = we_attack(1, 4, hand=[it])
    use(us, it)
    assert (us.power, us.hand) == (1, ["filler"])
    assert not offered(we_attack(1, 3, hand=[it]), it)

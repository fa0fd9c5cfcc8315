"""The parts of the search: the race between moves, and the tree of challenges."""

from random import Random

import pytest

from got_tui.core.bots import decide, playouts, tree
from got_tui.core.bots.candidates import candidates
from got_tui.core.bots.evaluation import chance_to_win
from got_tui.core.bots.race import Race
from got_tui.core.cards.catalog import built_in, starter_decks
from got_tui.core.engine.game import Game, Setup
from got_tui.core.model.decisions import Prompt
from got_tui.core.terms import CHALLENGES, MARSHALLING, PLOT_PHASE
from tests.core.bots.test_judgement import lord
from tests.core.play import Side, character, plot, position, soldier

FAVOURITE, OUTSIDER = ((0,),), ((1,),)


def race(lead, gain, budget=200):
    """The favourite's prior is `lead` ahead, and the outsider's chance is `gain` better."""
    rng, it = Random(0), Race({FAVOURITE: lead, OUTSIDER: 0.0}, error=0.35, noise=0.3)

    def play(lines):
        luck = rng.uniform(0.3, 0.7)
        return [luck + gain * (line == OUTSIDER) + rng.gauss(0, 0.02) for line in lines]

    return it.run(play, budget, budget), next(iter(it.scores))


def test_a_race_finds_a_small_gain_under_large_luck():
    assert race(0.2, 0.04)[1] == OUTSIDER
    assert race(0.2, -0.04)[1] == FAVOURITE


def test_a_race_ends_early_once_it_is_clear_and_never_passes_its_budget():
    assert race(3.0, 0.0) == (0, FAVOURITE)
    assert 0 < race(0.1, -0.2)[0] < 10
    assert race(0.0, 0.0, budget=5)[0] == 4


def test_the_tree_overrules_a_prior_that_would_lose_the_game():
    g = position(stark=Side([lord(4)], power=3), lannister=Side([lord(3)], power=14)).state
    stop, attack = candidates(g, 0, 2)
    assert len(stop) == 1
    assert tree.best_line({attack: 1.5, stop: 0.0}, 0, g.copy, 40) == stop


@pytest.mark.parametrize("budget", [1, 7, 30])
def test_the_tree_keeps_to_its_budget(budget, monkeypatch):
    hosts = [character("host", it) for it in (1, 2, 3, 4)]
    g, lines = position(stark=hosts, lannister=hosts).state, []
    monkeypatch.setattr(tree, "begun", lambda *it: lines.append(it[2]) or playouts.begun(*it))
    tree.best_line(dict.fromkeys(candidates(g, 0, 16), 0.0), 0, g.copy, budget)
    assert len(lines) == budget


def test_a_glimpse_is_judged_before_any_challenge():
    hand = [character("heir", 3, cost=3)]
    g = position(MARSHALLING, stark=Side(hand=hand, plot=plot(gold=3)), lannister=[lord(1)]).state
    seen = position(CHALLENGES, stark=Side(hand, plot=plot(gold=3)), lannister=[lord(1)]).state
    assert playouts.glimpse(g, 0, ()) == chance_to_win(seen, 0)


@pytest.mark.parametrize(
    "more", [{"power": 5}, {"play": [soldier(2), lord(2)]}, {"hand": [lord(3, cost=2)]}]
)
def test_more_of_a_good_thing_is_a_better_chance_and_a_rivals_worse(more):
    usual = {"play": [soldier(2)], "power": 4}
    before, after = (
        position(PLOT_PHASE, stark=Side(**it), lannister=Side(**usual)).state
        for it in (usual, usual | more)
    )
    assert chance_to_win(after, 0) > chance_to_win(before, 0)
    assert chance_to_win(after, 1) < chance_to_win(before, 1)


def test_it_compares_setups_that_the_rules_allow():
    g = Game(Setup.of("classic", [starter_decks()["stark"]] * 2, b"setup", built_in())).state
    decision, lines = g.asks[0].decision, candidates(g, 0, 8)
    assert decision.prompt == Prompt.SETUP
    assert len(lines) > 2
    assert not any(decision.refusal(picks) for (picks,) in lines)


@pytest.mark.parametrize("power, budget", [(4, 10), (11, 50)])
def test_a_melees_challenges_get_their_whole_budget_only_near_the_end(power, budget, monkeypatch):
    game = position(stark=[lord(3)], lannister=Side(power=power), greyjoy=[lord(1)])
    given = []
    monkeypatch.setattr(tree, "best_line", lambda *it: given.append(it[-1]) or FAVOURITE)
    decide("master", game.stark.view, game.pool, 0, 50)
    assert given == [budget]

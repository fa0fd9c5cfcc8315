"""The `hard` and `master` bots: how each decision's playouts are spent.

Within the challenges they grow a tree. Before them, moves first race by glimpses, which stop as
the challenges begin. With playouts to spare, the close ones then go on to the round's end.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from got_tui.core.bots import tree
from got_tui.core.bots.candidates import Priors, candidates
from got_tui.core.bots.forces import BEFORE_CHALLENGES
from got_tui.core.bots.guessing import Guesser
from got_tui.core.bots.picking import Picks
from got_tui.core.bots.playouts import Line, glimpse, playout
from got_tui.core.bots.race import Race
from got_tui.core.bots.worth import power_to_go
from got_tui.core.model.decisions import Prompt
from got_tui.core.model.views import View
from got_tui.core.state.state import State
from got_tui.core.terms import CHALLENGES, MARSHALLING, PLAY

BUDGETS = {"hard": 14, "master": 600}  # playouts for a decision, at a small table for two


class _Kind(NamedTuple):
    """The last four are in log-odds of winning."""

    share: float  # of the budget
    scale: float  # what a prior is multiplied by to agree with playouts
    error: float = 0.35  # how far it then usually is from the truth
    blur: float = 0.2  # how far one glimpse is from the mean of many
    missed: float = 0.3  # how far that mean is from the truth
    noise: float = 0.6  # how far one playout is


# Measured on rival moves, in sixteen guesses each.
_KINDS = {
    Prompt.CHALLENGE: _Kind(1.0, 0.9),
    Prompt.ATTACKERS: _Kind(0.7, 0.9),
    Prompt.DEFENDERS: _Kind(0.7, 1.0),
    Prompt.MULLIGAN: _Kind(1.0, 1.0, 0.3, 0.4),
    Prompt.SETUP: _Kind(1.0, 1.3, 0.2, 0.12),
    Prompt.PLOT: _Kind(0.45, 1.7, 0.3, 0.3, 0.15, 0.7),
    Prompt.FIRST_PLAYER: _Kind(0.2, 2.0, 0.15, 0.12, 0.3, 0.75),
    Prompt.MARSHAL: _Kind(0.25, 1.8, 0.37, 0.12, 0.26, 0.55),
}
_OTHER = _Kind(0.25, 1.0)
_GLIMPSES = 2.5  # for the cost of a playout
_MOST_MOVES = 16
_WORTH_A_RACE = 40  # fewer playouts are too noisy to improve on glimpses
_FEWEST = 5  # playouts that are worth making in a melee
_WITHIN_REACH = 4  # in power


def usual_budget(view: View, level: str) -> int:
    """A playout takes longer with more seats and more cards in play, so there are fewer."""
    seats = sum(not seat.conceded for seat in view.seats)
    cards = sum(seat.count(PLAY) for seat in view.seats)
    return max(int(BUDGETS[level] * (2 / seats) ** 2 / max(cards / (10 * seats), 1)), 12)


def choose(guesser: Guesser, simulations: int) -> Picks:
    seat, world = guesser.view.viewer, guesser.world()
    kind = _KINDS.get(world.asks[seat].decision.prompt, _OTHER)
    budget = int(simulations * kind.share)
    unused = [world]

    def guess() -> State:
        return unused.pop() if unused else guesser.world()

    def moves(most: int) -> Priors:
        found = candidates(world, seat, max(min(most, _MOST_MOVES), 1))
        return {line: kind.scale * prior for line, prior in found.items()}

    if world.phase == CHALLENGES:
        if _is_early_melee(world):
            budget = budget // 5 if budget >= 5 * _FEWEST else 0
        return tree.best_line(moves(max(budget, 2 * simulations // 5)), seat, guess, budget)[0]
    glimpses = int(_GLIMPSES * simulations * kind.share)
    goes_on = world.phase in BEFORE_CHALLENGES and budget >= _WORTH_A_RACE
    race = Race(moves(glimpses), kind.error, kind.blur, kind.missed * goes_on)
    rounds = 1 + int(200 * kind.blur**2)
    budget -= int(race.run(partial(_each, glimpse, seat, guess), glimpses, rounds) / _GLIMPSES)
    if goes_on and world.phase == MARSHALLING and world.rings[world.first][-1] == seat:
        # No hidden card can now change the board, so more guesses would only repeat a playout.
        return tree.best_line(race.scores, seat, guess, budget, kind.missed)[0]
    if goes_on:
        race = Race(race.scores, kind.missed, kind.noise)
        race.run(partial(_each, playout, seat, guess), budget, budget // 3)
    return next(iter(race.scores))[0]


def _is_early_melee(g: State) -> bool:
    """So many rivals' challenges blur a playout, unless it may reach the game's end."""
    seats = g.rings[0]
    return len(seats) > 2 and min([power_to_go(g, seat) for seat in seats]) > _WITHIN_REACH


def _each(
    play: Callable[[State, int, Line], float],
    seat: int,
    guess: Callable[[], State],
    lines: list[Line],
) -> list[float]:
    world = guess()
    return [play(world, seat, line) for line in lines]

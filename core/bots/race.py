"""Comparing moves by playouts in the same guesses, so that luck cancels out.

A move's score starts as its prior, and the playouts count for more as they grow in number and
agree. A move is dropped once it is unlikely to be the best, so a clear decision ends early.
"""

from collections.abc import Callable
from math import sqrt
from operator import sub

from got_tui.core.bots.candidates import Priors
from got_tui.core.bots.evaluation import TRIFLE
from got_tui.core.bots.playouts import Line

_DOUBT = 1.7  # in standard errors: a move that is further behind is dropped
_TRUST = 0.85  # in any number of playouts, since their own play is only instinct


class Race:
    """All is in log-odds of winning."""

    def __init__(self, priors: Priors, error: float, noise: float, margin: float = 0.0) -> None:
        """A prior is usually `error` from the truth, and one playout `noise`.

        Moves within `margin` of the leader are kept, for a later search to tell apart.
        """
        self.priors, self.error, self.noise, self.margin = priors, error, noise, margin
        self.chances: dict[Line, list[float]] = {line: [] for line in priors}
        self.scores = priors  # of the moves that may yet be the best, with the leader first
        self._drop()

    def run(self, play: Callable[[list[Line]], list[float]], budget: int, rounds: int) -> int:
        """`play` tries moves in one new guess. The result is the number of playouts made."""
        spent = 0
        for _ in range(rounds):
            lines = list(self.scores)
            if spent + len(lines) > budget or len(lines) == 1:
                break
            for line, chance in zip(lines, play(lines), strict=True):
                self.chances[line].append(chance)
            spent += len(lines)
            self._drop()
        return spent

    def _drop(self) -> None:
        lines = list(self.scores)
        results = [self.chances[line] for line in lines]
        count, each = len(results[0]), max(len(results[0]), 1)
        usual = [sum(it) / len(it) for it in zip(*results, strict=True)]
        # What one in log-odds is as a chance, here.
        slope = sum([it * (1 - it) for it in usual]) / count + 0.01 if count else 0.25
        gains = [[it / slope for it in map(sub, found, usual)] for found in results]
        # Within each move's results: a move that is always better by as much shows no noise.
        spread = sum(map(_spread, gains)) / max(len(gains) - 1, 1)
        noise = (2 * self.noise**2 + spread) / (count + 1)
        trust = _TRUST * count / (count + noise / self.error**2)
        scores = [
            trust * sum(found) / each + (1 - trust) * self.priors[line]
            for line, found in zip(lines, gains, strict=True)
        ]
        best, *others = sorted(range(len(scores)), key=scores.__getitem__, reverse=True)
        self.scores = {lines[best]: scores[best]}
        for at in others:
            spread = _spread(list(map(sub, gains[at], gains[best])))
            variance = (spread + 2 * self.noise**2 / each) / each
            error = 1 / sqrt(count / variance + 1 / (2 * self.error**2))
            if scores[at] + _DOUBT * error + self.margin > scores[best] + TRIFLE / slope:
                self.scores[lines[at]] = scores[at]


def _spread(values: list[float]) -> float:
    """The sum of squares about the mean."""
    mean = sum(values) / max(len(values), 1)
    return sum([(it - mean) ** 2 for it in values])

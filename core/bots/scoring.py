"""The learned part of a move's score: a net with one hidden layer, in whole numbers.

Whole numbers give the same answer on any machine. An input's weights lie side by side in one
integer, so a single multiplication serves every hidden unit.
"""

from collections.abc import Iterable
from functools import cache
from operator import mul
from struct import Struct

from got_tui.core.bots import weights

UNIT_SCALE, OUTPUT_SCALE = 16384, 1024
_ZERO = 1 << 31  # added to each unit's 32 bits, so that none is negative


class Scorer:
    def __init__(self, table: str) -> None:
        """A line for the output's weights, one for the units' biases, and one for each input."""
        lines = [[int(it) for it in line.split()] for line in table.strip().splitlines()]
        self._output, biases, *inputs = lines
        self._layout = Struct(f"<{len(biases)}I")
        self._bias = _side_by_side([_ZERO + it for it in biases])
        self._weights = [_side_by_side(line) for line in inputs]

    def total(self, inputs: Iterable[int], start: int = 0) -> int:
        """What some inputs add to the units. Moves that share inputs share this work."""
        return sum(map(mul, inputs, self._weights[start:]))

    def score(self, total: int) -> float:
        """In log-odds of winning."""
        units = self._layout.unpack((total + self._bias).to_bytes(self._layout.size, "little"))
        active = [
            by * (it - _ZERO) for it, by in zip(units, self._output, strict=True) if it > _ZERO
        ]
        return sum(active) / (UNIT_SCALE * OUTPUT_SCALE)


@cache
def scorer(kind: str, melee: bool) -> Scorer:
    """The net for "attacks", "defences" or "chances". A melee, of over two seats, has its own."""
    return Scorer(weights.TABLES[f"melee-{kind}" if melee else kind])


def _side_by_side(numbers: list[int]) -> int:
    return sum([number << 32 * at for at, number in enumerate(numbers)])


def quarters(value: float) -> int:
    """A value in power, as an input."""
    return 32 if value > 8 else -32 if value < -8 else round(4 * value)


def within(value: int, most: int) -> int:
    return most if value > most else -most if value < -most else value


ROUGH = 0.2
"""The log-odds of one power by the rules of thumb. The scorer learns what those miss."""

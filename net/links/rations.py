"""A token bucket for each address."""

import time

from got_tui.net.links.addresses import origin
from got_tui.net.protocol.allowance import Allowance

MOST_REMEMBERED = 10_000


class Rations:
    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._allowances: dict[str, Allowance] = {}

    @classmethod
    def per_minute(cls, count: int) -> "Rations":
        return cls(count / 60, count)

    def has(self, address: str) -> bool:
        allowance = self._allowances.get(origin(address))
        return allowance is None or allowance.left(time.monotonic()) >= 1

    def take(self, address: str) -> bool:
        source = origin(address)
        # Put back last, so that the longest unused is the one forgotten.
        allowance = self._allowances.pop(source, None) or Allowance(self._per_second, self._burst)
        self._allowances[source] = allowance
        if len(self._allowances) > MOST_REMEMBERED:
            del self._allowances[next(iter(self._allowances))]
        return allowance.spend(time.monotonic())

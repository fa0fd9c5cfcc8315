"""A token bucket for each address."""

from got_tui.net.server.access import neighbourhood
from got_tui.net.ssh.allowance import Allowance

MOST_REMEMBERED = 10_000


class Rations:
    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._allowances: dict[str, Allowance] = {}

    @classmethod
    def per_minute(cls, count: int) -> "Rations":
        return cls(count / 60, count)

    def has(self, address: str) -> bool:
        allowance = self._allowances.get(neighbourhood(address))
        return allowance is None or allowance.left >= 1

    def take(self, address: str) -> bool:
        place = neighbourhood(address)
        # Put back last, so that the longest unused is the one forgotten.
        allowance = self._allowances.pop(place, None) or Allowance(self._rate, self._burst)
        self._allowances[place] = allowance
        if len(self._allowances) > MOST_REMEMBERED:
            del self._allowances[next(iter(self._allowances))]
        return allowance.take()

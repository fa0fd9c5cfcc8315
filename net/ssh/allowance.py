"""A token bucket."""

import time
from collections.abc import Callable


class Allowance:
    """Allows `burst` at once and `rate` a second after that."""

    def __init__(
        self, rate: float, burst: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._rate = rate
        self._burst = self._left = burst
        self._clock = clock
        self._then = clock()

    @property
    def left(self) -> float:
        now = self._clock()
        self._left = min(self._burst, self._left + (now - self._then) * self._rate)
        self._then = now
        return self._left

    @property
    def is_full(self) -> bool:
        return self.left >= self._burst

    def take(self, amount: float = 1) -> bool:
        """Takes all of `amount` or none of it."""
        if self.left < amount:
            return False
        self._left -= amount
        return True

    def borrow(self, amount: float = 1) -> float:
        """Takes `amount` whatever is left, and returns the seconds until the debt is paid."""
        self._left = self.left - amount
        return max(0.0, -self._left / self._rate)

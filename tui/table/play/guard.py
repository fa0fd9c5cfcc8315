"""A key that was pressed for one prompt never answers the next."""

from dataclasses import dataclass
from math import inf

_AUTO_REPEAT = 0.12


@dataclass(slots=True)
class Guard:
    """Times are in seconds, on the clock that stamps input as it arrives."""

    settle: float = 0.15  # nobody reads a prompt and answers it faster than this
    double: float = 0.35  # two presses of one key within this are one slip of the finger
    _asked: float = -inf
    _key: str = ""
    _pressed: float = -inf
    _stale: bool = False
    _spent: tuple[str, float] = ("", -inf)

    def ask(self, now: float) -> None:
        """A new prompt is on the screen."""
        self._asked = now

    def press(self, key: str, when: float) -> None:
        """Any key or click, whether or not it answers."""
        held = key == self._key and when - self._pressed < min(_AUTO_REPEAT, self.double)
        doubled = key == self._spent[0] and when - self._spent[1] < self.double
        self._stale = held or doubled
        self._key, self._pressed = key, when

    def admits(self) -> bool:
        """Whether the last press may answer. If it may, it is spent."""
        if self.settle and (self._stale or self._pressed < self._asked + self.settle):
            return False
        self._spent = self._key, self._pressed
        return True

    def spend(self) -> None:
        """The last press has done its job, such as skipping a pause."""
        self._spent = self._key, self._pressed

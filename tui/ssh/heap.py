"""Keeps the garbage collector's pauses short with a hundred apps alive, and memory flat."""

import gc
from importlib import import_module

THRESHOLDS = (20_000, 5, 5)
FEWEST_DEPARTURES = 20

# Screens that are imported when first opened, which would stall everyone for that moment.
_LATE = (
    "builder.shelf",
    "screens.history",
    "screens.replay",
    "screens.settings",
    "screens.waiting_room",
    "tutorial",
)


def settle() -> None:
    """Call once all that is shared is loaded. The collector never looks at it again."""
    for name in _LATE:
        import_module(f"got_tui.tui.{name}")
    gc.collect()
    gc.freeze()
    gc.set_threshold(*THRESHOLDS)


class Sweeper:
    """A departed app is a heap of cycles that only a full collection frees.

    That pauses everyone in proportion to those still here, so it waits for as many to have left.
    """

    def __init__(self) -> None:
        self._departures = 0

    def departed(self, still_here: int) -> None:
        self._departures += 1
        if self._departures >= max(FEWEST_DEPARTURES, still_here // 2):
            self._departures = 0
            gc.collect()

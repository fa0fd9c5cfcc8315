"""Counts the processor time of each SSH player, so that dear keys can be slowed.

A rate of keys is no bound by itself: one that changes the theme costs a hundred that move a cursor.
"""

import asyncio
import time
from contextvars import ContextVar

SAVED_SECONDS = 2.0

_current: ContextVar["Meter"] = ContextVar("meter")
_run = asyncio.Handle._run


def _run_metered(handle: asyncio.Handle) -> None:
    meter = handle._context.get(_current)  # type: ignore[attr-defined]
    if meter is None:
        _run(handle)
        return
    began = time.thread_time()
    _run(handle)
    meter.spent += time.thread_time() - began


class Meter:
    """Counts all that is done by the task that makes it, and by the tasks that this starts."""

    def __init__(self, share: float) -> None:
        # asyncio has no hook for this. Every step of every task is one handle.
        asyncio.Handle._run = _run_metered  # type: ignore[method-assign, assignment]
        _current.set(self)
        self.spent = 0.0
        self._share = share
        self._earned = SAVED_SECONDS
        self._then = time.monotonic()

    def wait(self) -> float:
        """Seconds until this player is within their share again."""
        now = time.monotonic()
        earned = self._earned + (now - self._then) * self._share
        self._earned, self._then = min(earned, self.spent + SAVED_SECONDS), now
        return max(0.0, self.spent - self._earned) / self._share

"""The bell and the window title, for a player who has looked away."""

from textual.screen import Screen
from textual.timer import Timer

from got_tui.tui.player_app import player

_LONG_WAIT = 6.0  # seconds without a move of one's own
_REMINDER = 20.0  # seconds of keeping other people waiting
_SAVE_TITLE, _RESTORE_TITLE = "\x1b[22;2t", "\x1b[23;2t"


class Attention:
    def __init__(self, screen: Screen[str], now: float) -> None:
        self._screen = screen
        self._app = player(screen)
        self._seen = now
        self._calling = False
        self._reminder: Timer | None = None

    def wanted(self, now: float, *, by_people: bool) -> None:
        """It has become the player's move."""
        self._stop_reminder()
        if now - self._seen >= _LONG_WAIT:
            self._call()
        elif by_people:
            self._reminder = self._screen.set_timer(_REMINDER, self._call)

    def given(self, now: float) -> None:
        self._seen = now
        self._stop_reminder()
        if self._calling:
            self._calling = False
            self._write(f"\x1b]2;{self._app.TITLE}\x07{_RESTORE_TITLE}")

    def _stop_reminder(self) -> None:
        if self._reminder:
            self._reminder.stop()
            self._reminder = None

    def _call(self) -> None:
        if self._calling:
            return
        self._calling = True
        self._write(f"{_SAVE_TITLE}\x1b]2;{self._app.tr('YOUR MOVE')} - {self._app.TITLE}\x07")
        if self._app.settings.bell:
            self._app.bell()

    def _write(self, codes: str) -> None:
        # Textual has no call that sets the terminal's title.
        if (driver := self._app._driver) and not self._app.is_headless:
            driver.write(codes)
            driver.flush()

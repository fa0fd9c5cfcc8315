"""One line of typed text."""

from textual.widgets import Input


class Field(Input):
    """Takes no control characters, and does not blink: an idle screen should cost nothing."""

    DEFAULT_CSS = """
    Field {
        height: 1;
        border: none;
        border-left: solid $got-border;
        padding: 0 1 0 0;
        background: $got-panel;
        &:focus { border: none; border-left: heavy $got-accent; background-tint: $got-panel 0%; }
    }
    """

    def __init__(
        self, value: str = "", *, limit: int = 200, password: bool = False, id: str | None = None
    ) -> None:
        super().__init__(value[:limit], password=password, id=id, select_on_focus=bool(value))
        self._limit = limit
        self.cursor_blink = False

    def replace(self, text: str, start: int, end: int) -> None:
        # A long paste is cut to fit, where Input would drop all of it.
        room = max(0, self._limit - len(self.value) + abs(end - start))
        plain = "".join(c for c in text[: room * 2].replace("\t", " ") if c.isprintable())
        super().replace(plain[:room], start, end)

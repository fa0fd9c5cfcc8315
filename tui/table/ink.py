"""From a canvas's inks to Textual's strips."""

from collections.abc import Iterable
from itertools import groupby

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from got_tui.tui.look.look import Look
from got_tui.tui.table.canvas import Row, cells_of
from got_tui.tui.table.spans import Span

_MOST_STYLES = 2000  # an ink can come from a peer, in a word that a later engine sends


class Inkwell:
    """The styles of one player's look."""

    def __init__(self, look: Look) -> None:
        self.look = look
        self._styles: dict[tuple[str, str | None], Style] = {}

    def style(self, ink: str, paper: str | None) -> Style:
        style = self._styles.get((ink, paper))
        if style is None:
            role, *marks = ink.split() or ["text"]
            ground = next((mark[3:] for mark in marks if mark.startswith("on:")), paper)
            colors = self.look.colors
            style = self.look.style(
                role if role in colors else "text",
                ground if ground in colors else paper,
                bold="bold" in marks,
            )
            if len(self._styles) < _MOST_STYLES:
                self._styles[ink, paper] = style
        return style

    def row(self, row: Row) -> Strip:
        text, segments, start = row.text, [], 0
        for (ink, paper), run in groupby(zip(row.inks, row.papers, strict=True)):
            end = start + len(list(run))
            segments.append(Segment("".join(text[start:end]), self.style(ink, paper)))
            start = end
        return Strip(segments, len(text))

    def line(self, line: Iterable[Span]) -> Strip:
        return Strip(
            [Segment("".join(cells_of(text)), self.style(ink, None)) for text, ink in line]
        )

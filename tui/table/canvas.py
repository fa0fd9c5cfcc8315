"""A grid of cells to draw on, which remembers what can be pointed at."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.cells import cell_len

from got_tui.tui.table.spans import Span


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int = 1

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def inset(self, across: int, down: int = 0) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom


class Target(NamedTuple):
    """Something to point at. It keeps its meaning when the layout changes."""

    kind: str  # on the table "card", "option", "seat", "pile" or "more"; or a row or a button
    number: int = 0
    word: str = ""


class Row(NamedTuple):
    """Each cell's character, ink and background. A wide character's second cell is empty."""

    text: list[str]
    inks: list[str]
    papers: list[str]


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        blank = Row([" "] * width, ["text"] * width, ["background"] * width)
        self.rows = [blank] * height
        self.spots: dict[Target, Rect] = {}
        self._own = [False] * height

    def layer(self) -> "Canvas":
        """A copy to draw over, which shares every row until it is drawn on."""
        copy = Canvas(self.width, self.height)
        copy.rows = self.rows.copy()
        copy.spots = self.spots.copy()
        return copy

    def dimmed(self) -> "Canvas":
        """A faded copy with nothing to point at, to lie behind a sheet."""
        copy = Canvas(self.width, self.height)
        inks, papers = ["border"] * self.width, ["background"] * self.width
        copy.rows = [Row(row.text, inks, papers) for row in self.rows]
        return copy

    def _row(self, y: int) -> Row:
        if not self._own[y]:
            text, inks, papers = self.rows[y]
            self.rows[y] = Row(text.copy(), inks.copy(), papers.copy())
            self._own[y] = True
        return self.rows[y]

    def put(self, x: int, y: int, line: Iterable[Span]) -> int:
        """Write a line, as far as the edge, and return the column after it."""
        if not 0 <= y < self.height or x < 0:
            return x
        cells, inks, _ = self._row(y)
        for text, ink in line:
            letters = (text if text.isascii() and text.isprintable() else cells_of(text))[
                : max(0, self.width - x)
            ]
            end = x + len(letters)
            if end == x:
                continue
            if not cells[x]:
                cells[x - 1] = " "
            cells[x:end] = letters
            inks[x:end] = [ink] * (end - x)
            if end < self.width and not cells[end]:
                cells[end] = " "
            elif end == self.width and cell_len(cells[-1]) > 1:
                cells[-1] = " "
            x = end
        return x

    def tint(self, rect: Rect, paper: str) -> None:
        left, right = max(0, rect.x), min(self.width, rect.right)
        if left < right:
            run = [paper] * (right - left)
            for y in range(max(0, rect.y), min(self.height, rect.bottom)):
                self._row(y).papers[left:right] = run

    def clear(self, rect: Rect, paper: str) -> None:
        self.tint(rect, paper)
        for y in range(rect.y, rect.bottom):
            self.put(rect.x, y, [(" " * rect.width, "text")])

    def frame(self, rect: Rect, box: str, ink: str) -> None:
        """`box` is the top corners, the bottom corners, then the two edges."""
        across = box[4] * (rect.width - 2)
        self.put(rect.x, rect.y, [(box[0] + across + box[1], ink)])
        self.put(rect.x, rect.bottom - 1, [(box[2] + across + box[3], ink)])
        side = [(box[5], ink)]
        for y in range(rect.y + 1, rect.bottom - 1):
            self.put(rect.x, y, side)
            self.put(rect.right - 1, y, side)

    def at(self, x: int, y: int) -> Target | None:
        """What is under the pointer: the last thing drawn there."""
        return next((t for t, rect in reversed(self.spots.items()) if rect.holds(x, y)), None)

    def text(self) -> str:
        return "".join("".join(row.text).rstrip() + "\n" for row in self.rows)


def cells_of(text: str) -> str | list[str]:
    """One item for each cell. Controls and other characters of no width never reach a terminal."""
    if text.isprintable() and cell_len(text) == len(text) and _even(text):
        return text
    cells: list[str] = []
    for letter in text:
        size = cell_len(letter) if letter.isprintable() else int(letter.isspace())
        if size:
            cells += [letter if letter.isprintable() else " ", ""][:size]
    return cells


def _even(text: str) -> bool:
    """A wide character and one of no width would add up like two ordinary ones."""
    return all(map(cell_len, set(text)))

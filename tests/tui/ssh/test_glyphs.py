"""A server cannot know a player's font, so nothing drawn may have an emoji form."""

from pathlib import Path

from rich.cells import cell_len
from wcwidth import wcwidth

ROOT = Path(__file__).parents[3]
AS_EMOJI = set("⚔👁🗡🛡♦♠♣♥▶◀✔✖⚠\ufe0f")


def test_every_glyph_is_one_cell_wide_to_rich_and_to_a_terminal():
    sources = [path for kind in ("py", "po", "md") for path in (ROOT / "tui").rglob(f"*.{kind}")]
    sources.remove(ROOT / "tui/look/filters.py")  # it lists what it turns into ASCII
    used = {char for path in sources for char in path.read_text(encoding="utf-8")}
    glyphs = {char for char in used if not char.isascii()}
    assert set("†◉♛●◆✦▸") <= glyphs
    assert not glyphs & AS_EMOJI
    assert {char for char in glyphs if (cell_len(char), wcwidth(char)) != (1, 1)} == set()

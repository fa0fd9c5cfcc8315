"""Finding and reading theme files, ours and a player's own alike."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from got_tui.themes.document import Document, Fault, read_text

VERSION = 1
DEFAULT = "default"
FOLDER = Path(__file__).parent

GROUNDS = ("background", "surface", "panel", "cursor")
"""The roles that text is drawn on."""
LINES = ("border", "faint")
"""The roles that are meant to recede."""
INKS = (
    *("text", "muted", "accent", "good", "bad", "warning"),
    *("gold", "power", "initiative", "claim", "military", "intrigue", "crown"),
    *("attack", "defend", "selectable", "selected", "changed"),
    *("stark", "lannister", "baratheon", "targaryen", "greyjoy", "martell", "neutral"),
)
ROLES = (*GROUNDS, *LINES, *INKS)

_COLOR = re.compile(r"#?([0-9a-f]{3}|[0-9a-f]{6})")


@dataclass(frozen=True)
class Theme:
    name: str
    colors: Mapping[str, str]  # "#rrggbb" for each of ROLES


def theme_files(own_folder: Path | None = None) -> dict[str, Path]:
    """Every theme by name, the default first. A player's own replaces ours of the same name."""
    files = {DEFAULT: FOLDER / f"{DEFAULT}.toml"}
    for folder in (FOLDER, own_folder):
        if folder is not None and folder.is_dir():
            for path in sorted(folder.glob("*")):
                if (
                    path.suffix.lower() == ".toml"
                    and path.name[0] != "."
                    and path.name.isprintable()
                ):
                    files[path.stem.lower()] = path
    return files


@cache
def built_in_theme(name: str = DEFAULT) -> Theme:
    return read_theme(theme_files()[name])


def read_theme(path: Path) -> Theme:
    """Raises Broken. Roles that the file leaves out come from the built-in theme it extends."""
    document = Document(read_text(path), str(path), VERSION)
    for key in document.data:
        if key not in ("extends", "colors"):
            raise document.unknown(key, known=["version", "extends", "colors"])
    colors: dict[str, str] = {}
    if path != FOLDER / f"{DEFAULT}.toml":
        base = str(document.data.get("extends", DEFAULT)).strip().lower()
        if base not in theme_files():
            raise document.broken(Fault.BAD_VALUE, "extends", detail=", ".join(theme_files()))
        colors.update(built_in_theme(base).colors)
    stated = document.data.get("colors", {})
    if not isinstance(stated, dict):
        raise document.broken(Fault.BAD_VALUE, "colors", detail="[colors]")
    for role, value in stated.items():
        if role not in ROLES:
            raise document.unknown("colors", role, known=list(ROLES))
        found = isinstance(value, str) and _COLOR.fullmatch(value.strip().lower())
        if not found:
            raise document.broken(Fault.BAD_VALUE, "colors", role, detail='"#d7af5f"')
        digits = found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1])
        colors[role] = f"#{digits}"
    return Theme(path.stem.lower(), colors)

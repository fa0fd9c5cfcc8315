"""Where a player's files live. GOT_TUI_HOME moves data and settings together."""

import os
from pathlib import Path

import platformdirs

APP = "got-tui"


def _home() -> Path | None:
    named = os.environ.get("GOT_TUI_HOME")
    return Path(named).expanduser() if named else None


def data_dir() -> Path:
    """Games, decks, imported cards and keys. It may not exist yet."""
    return _home() or platformdirs.user_data_path(APP, appauthor=False)


def settings_dir() -> Path:
    """The settings file and a player's own themes. It may not exist yet."""
    return _home() or platformdirs.user_config_path(APP, appauthor=False)


def store_path() -> Path:
    return data_dir() / "games.sqlite3"


def private_dir(folder: Path) -> Path:
    """Make the folder if it is missing, readable by its owner alone."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder

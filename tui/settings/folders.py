"""Where a player's own files are."""

import os
from pathlib import Path

import platformdirs


def settings_folder() -> Path:
    home = os.environ.get("GOT_TUI_HOME")
    return Path(home).expanduser() if home else platformdirs.user_config_path("got-tui", False)


def cache_folder() -> Path:
    if os.environ.get("GOT_TUI_HOME"):
        return settings_folder() / "cache"
    return platformdirs.user_cache_path("got-tui", False)

"""The operator's environment is no player's. This must act before Textual is imported."""

import os

_THE_OPERATORS = ("NO_COLOR", "FORCE_COLOR", "COLORTERM", "COLUMNS", "LINES", "ESCDELAY")


def scrub_environment() -> None:
    """Textual reads these once for all apps, and some make it press keys or write files."""
    for name in list(os.environ):
        if name.startswith("TEXTUAL") or name in _THE_OPERATORS:
            del os.environ[name]

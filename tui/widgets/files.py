"""Asking for a file, which only a player on their own machine may do."""

import os
from pathlib import Path

from got_tui.tui.app import GotApp
from got_tui.tui.widgets.dialogs import AskText


async def ask_path(app: GotApp, title: str, hint: str = "", *, suggestion: str = "") -> Path | None:
    if not app.profile.files:
        return None
    how = app.tr("Type a path, or drop a file here. You are in {folder}", folder=os.getcwd())
    typed = await app.ask(AskText(title, suggestion, f"{hint}\n{how}".strip(), limit=4096))
    return typed_path(typed) if typed and typed.strip() else None


def typed_path(typed: str) -> Path:
    """A terminal quotes a dropped file's path, or escapes its spaces, as for a shell."""
    text = typed.strip()
    if not os.path.exists(text):
        if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
            text = text[1:-1]
        elif os.sep == "/":
            text = text.replace("\\ ", " ")
    return Path(os.path.expanduser(text))

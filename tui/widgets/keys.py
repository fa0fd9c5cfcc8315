"""The keys of every page and dialog."""

from got_tui.tui.i18n import NC_
from got_tui.tui.settings.keymap import hotkey

QUIT = hotkey("app.quit", "ctrl+c,ctrl+q", NC_("key", "quit"), show=False, priority=True)
BACK = hotkey("page.back", "escape", NC_("key", "back"))

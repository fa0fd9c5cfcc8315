"""The keys that work on every screen."""

from got_tui.tui.i18n import NC_
from got_tui.tui.settings.keymap import hotkey

HELP = hotkey("app.help", "?,f1", NC_("key", "help"), priority=True)
PALETTE = hotkey("app.palette", "ctrl+p", NC_("key", "commands"), priority=True)
RULES = hotkey("app.rules", "f2", NC_("key", "rules"), show=False, priority=True)

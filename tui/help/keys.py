"""The keys of the help screens."""

from got_tui.tui.i18n import NC_
from got_tui.tui.settings.keymap import hotkey

READ_RULES = hotkey("help.rules", "r", NC_("key", "rules"), action="app.rules")

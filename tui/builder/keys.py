"""The deck builder's hotkeys."""

from textual.binding import Binding

from got_tui.tui.i18n import NC_
from got_tui.tui.settings.keymap import hotkey


def _filter(name: str, key: str, label: str) -> Binding:
    return hotkey(f"builder.filter_{name}", key, label, action=f"filter('{name}')", show=False)


ADD = hotkey("builder.add", "plus,equals_sign,enter,right", NC_("builder key", "add"))
REMOVE = hotkey("builder.remove", "minus,backspace,delete,left", NC_("builder key", "remove"))
SEARCH = hotkey("builder.search", "slash", NC_("builder key", "search"))
MENU = hotkey("builder.menu", "m", NC_("builder key", "menu"))
SETUPS = hotkey("builder.setups", "s", NC_("builder key", "setups"))
UNDO = hotkey("builder.undo", "u,ctrl+z", NC_("builder key", "undo"))
INSPECT = hotkey("builder.inspect", "i", NC_("builder key", "card in full"), show=False)
REPORT = hotkey("builder.report", "l", NC_("builder key", "legality"), show=False)
RENAME = hotkey("builder.rename", "n", NC_("builder key", "rename"), show=False)
PASTE = hotkey("builder.paste", "p", NC_("builder key", "paste a list"), show=False)
COPY = hotkey("builder.copy", "y", NC_("builder key", "copy the list"), show=False)
CLEAR = hotkey("builder.clear", "x", NC_("builder key", "clear the filters"), show=False)
FILTERS = {
    "house": _filter("house", "h", NC_("builder key", "filter by House")),
    "type": _filter("type", "t", NC_("builder key", "filter by type")),
    "cost": _filter("cost", "c", NC_("builder key", "filter by cost")),
    "icon": _filter("icon", "o", NC_("builder key", "filter by icon")),
    "trait": _filter("trait", "r", NC_("builder key", "filter by trait")),
    "is": _filter("is", "e", NC_("builder key", "filter by what is enforced")),
}
DEAL = hotkey("builder.deal", "space,enter,s", NC_("builder key", "deal again"))
ACCEPT = hotkey("builder.accept", "ctrl+s", NC_("builder key", "use this list"), priority=True)
DELETE = hotkey("builder.delete", "d,delete", NC_("builder key", "delete"))

"""A server's notices, for translation. `screens.refusals.explain` words them."""

from got_tui.net.server.notices import ENGLISH
from got_tui.tui.i18n import N_

NOTICES = {
    **ENGLISH,
    "host_key_changed": N_(
        "That server's host key has changed, so someone may be listening in. If its operator "
        "confirms the change, delete its line from {detail}."
    ),
    "key_not_listed": N_("That server lets in only the keys that it lists. Yours is: {detail}"),
}

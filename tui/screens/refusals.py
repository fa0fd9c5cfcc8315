"""Why something could not be done, in the player's language."""

from got_tui.core.decks.findings import Refusal
from got_tui.net.errors import ENGLISH, NetError
from got_tui.net.protocol.messages import Notice
from got_tui.tui.i18n import N_, Translator
from got_tui.tui.profile import ProfileError

REFUSALS = (NetError, Refusal, ProfileError)

# On a screen, the remedy is not a flag.
_ON_SCREEN = {
    "port_in_use": N_("Port {detail} is in use. Choose another."),
    "table_full": N_("Every seat is taken. You can still watch."),
    "password_needed": N_("This table needs a password."),
    "needs_lcg": N_("Printed cards were made for the LCG rules, and this table has the classic."),
    "no_such_game": N_("That game is no longer stored."),
}


def explain(tr: Translator, refusal: NetError | Notice | Refusal | ProfileError) -> str:
    if isinstance(refusal, ProfileError):
        return str(refusal)
    if isinstance(refusal, Refusal):
        from got_tui.tui.builder.wording import refused

        return refused(tr, refusal)
    from got_tui.tui.lobby.notices import NOTICES

    code = refusal.code
    template = _ON_SCREEN.get(code) or ENGLISH.get(code) or NOTICES.get(code)
    return tr(template, detail=refusal.detail) if template else refusal.text

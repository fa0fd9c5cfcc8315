"""Why an audit failed or was skipped."""

from got_tui.net.records.verdicts import REASONS, Audit
from got_tui.tui.i18n import Translator


def audit_reason(tr: Translator, audit: Audit) -> str:
    return tr(REASONS[audit.code], detail=audit.detail) if audit.code in REASONS else audit.text

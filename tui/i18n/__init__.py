"""Words in each player's own language."""

from got_tui.tui.i18n.language import LANGUAGES, system_language
from got_tui.tui.i18n.translator import N_, NC_, Translator

__all__ = ["LANGUAGES", "NC_", "N_", "Translator", "system_language"]

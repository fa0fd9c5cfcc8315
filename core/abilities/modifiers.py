"""Modifiers, for constants and lasting effects. Any stat of `core.stats` can be given."""

from got_tui.core import stats
from got_tui.core.abilities.grammar import Amount, Modifiers
from got_tui.core.terms import Crest, Icon, Immunity, Keyword


def gets(stat: str, amount: Amount = 1) -> Modifiers:
    return ((stat, amount),)


def gets_strength(amount: Amount) -> Modifiers:
    return gets(stats.STRENGTH, amount)


def _stat(quality: Icon | Keyword | Crest) -> str:
    return stats.crest(quality) if isinstance(quality, Crest) else quality


def gains(*qualities: Icon | Keyword | Crest) -> Modifiers:
    return tuple((_stat(quality), 1) for quality in qualities)


def lacks(*qualities: Icon | Keyword | Crest) -> Modifiers:
    """Loses one instance of each."""
    return tuple((_stat(quality), -1) for quality in qualities)


def gains_trait(name: str) -> Modifiers:
    return gets(stats.trait(name))


def immune_to(source: Immunity, *, opponents: bool = False) -> Modifiers:
    return gets(stats.immune(source, opponents=opponents)) + gets(stats.IMMUNE)


def burns(amount: Amount) -> Modifiers:
    """Loses this much STR, and is killed if it has none."""
    return gets_strength(-amount) + gets(stats.KILLED_AT_ZERO)

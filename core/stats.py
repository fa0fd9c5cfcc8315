"""The numbers that modifiers change. For a yes-or-no stat, a positive sum means yes.

A player's stats are those of their House card. Besides those here, every icon and keyword is a
stat under its own value.
"""

from typing import Final

# A card's stats.
STRENGTH: Final = "strength"
COST: Final = "cost"
FREE: Final = "free"
NO_PENALTY: Final = "no_penalty"
PRIZED: Final = "prized"
INFLUENCE: Final = "influence"
BLANK: Final = "blank"
NO_INCOME: Final = "no_income"
DOES_NOT_COUNT: Final = "does_not_count"
POWER_DOES_NOT_COUNT: Final = "power_does_not_count"
ATTACKS_STANDING: Final = "attacks_standing"
DEFENDS_STANDING: Final = "defends_standing"
KILLED_AT_ZERO: Final = "killed_at_zero"
DISCARDED_AT_ZERO: Final = "discarded_at_zero"
CANNOT_BE_PLAYED: Final = "cannot_be_played"
CANNOT_ATTACK: Final = "cannot_attack"
CANNOT_DEFEND: Final = "cannot_defend"
CANNOT_BYPASS: Final = "cannot_bypass"
CANNOT_BE_BYPASSED: Final = "cannot_be_bypassed"
CANNOT_BE_KILLED: Final = "cannot_be_killed"
CANNOT_BE_DISCARDED: Final = "cannot_be_discarded"
CANNOT_BE_SAVED: Final = "cannot_be_saved"
CANNOT_STAND: Final = "cannot_stand"
STAYS_KNELT: Final = "stays_knelt"  # in the standing phase
NO_RENOWN: Final = "no_renown"

# A player's stats.
INCOME: Final = "income"
INITIATIVE: Final = "initiative"
CLAIM: Final = "claim"
DRAW: Final = "draw"
DRAW_CAP: Final = "draw_cap"
DOMINANCE: Final = "dominance"
CHALLENGE_STRENGTH: Final = "challenge_strength"
POWER_NEEDED: Final = "power_needed"
UNOPPOSED_POWER: Final = "unopposed_power"
CANNOT_WIN: Final = "cannot_win"
CANNOT_TRIGGER: Final = "cannot_trigger"


def trait(name: str) -> str:
    return f"trait:{name}"


def crest(name: str) -> str:
    return f"crest:{name}"


def immune(source: str, *, opponents: bool = False) -> str:
    return f"immune_to_opponents:{source}" if opponents else f"immune:{source}"


def challenges(icon: str) -> str:
    """How many more challenges of this type a player may declare."""
    return f"challenges:{icon}"

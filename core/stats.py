"""The numbers that modifiers change. For a yes-or-no stat, a positive sum means yes.

A player's stats are those of their House card. Besides those here, every icon and keyword is a
stat under its own value.
"""

from typing import Final

NAMED: Final = ""  # in a lasting effect: the stat that was named as it began

# A card's stats.
STRENGTH: Final = "strength"
COST: Final = "cost"
FREE: Final = "free"
NO_PENALTY: Final = "no_penalty"
PRIZED: Final = "prized"
INFLUENCE: Final = "influence"
BLANK: Final = "blank"
NO_TRAITS: Final = "no_traits"  # printed ones, for a blank that does not spare them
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
RENOWN_POWER: Final = "renown_power"
NAVAL: Final = "naval"  # it joined this challenge by its naval icon
PENALTY: Final = "penalty"
SHADOWS_COST: Final = "shadows_cost"  # to bring it out
SPENDABLE_GOLD: Final = "spendable_gold"  # its controller may spend the gold on it
TOLL: Final = "toll"  # gold owed to the source's controller to declare or trigger it
TAKES_POWER: Final = "takes_power"  # power for its House must go on such a card
YIELDS_POWER: Final = "yields_power"  # a power claim may take from it
CANNOT_BE_CHOSEN: Final = "cannot_be_chosen"  # by opponents' events and character abilities
CANNOT_BE_RECALLED: Final = "cannot_be_recalled"  # to hand, by its own player
IMMUNE: Final = "immune"  # goes with every gained immunity, so that one look-up rules all out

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
CANNOT_TRIGGER_SPENT_EVENTS: Final = "cannot_trigger_spent_events"
CANNOT_CLAIM_POWER: Final = "cannot_claim_power"
NO_UNOPPOSED_POWER: Final = "no_unopposed_power"
NO_PLOT_GOLD: Final = "no_plot_gold"
NO_TAXATION: Final = "no_taxation"
DRAWS_AT_LEAST_ONE: Final = "draws_at_least_one"
POWER_NEEDED_FLOOR: Final = "power_needed_floor"  # holds up its own source's reduction
EVENT_TOLL: Final = "event_toll"  # gold given to an opponent to play an event
SETUP_HAND: Final = "setup_hand"
SETUP_GOLD: Final = "setup_gold"
NO_SETUP: Final = "no_setup"
ACTS_BEFORE_REVEAL: Final = "acts_before_reveal"  # opens a window once plots are picked
ATTACKER_PAYS_CLAIM: Final = "attacker_pays_claim"  # on losing as the attacker
UNOPPOSED_BY: Final = "unopposed_by"  # a win by this much counts as unopposed
WINS_CHALLENGE: Final = "wins_challenge"  # whatever the totals
MUST_BE_UNOPPOSED: Final = "must_be_unopposed"  # else nobody wins this player's attack


def trait(name: str) -> str:
    return f"trait:{name}"


def crest(name: str) -> str:
    return f"crest:{name}"


def immune(source: str, *, opponents: bool = False) -> str:
    return f"immune_to_opponents:{source}" if opponents else f"immune:{source}"


def challenges(icon: str) -> str:
    """How many more challenges of this type a player may declare."""
    return f"challenges:{icon}"


def cannot_challenge(icon: str) -> str:
    return f"cannot_challenge:{icon}"


def cannot_defend(icon: str) -> str:
    return f"cannot_defend:{icon}"


def truce(icon: str) -> str:
    """Players who have this from one source cannot declare the type against each other."""
    return f"truce:{icon}"


def toll(icon: str) -> str:
    """Gold owed to the source's controller to declare this type."""
    return f"toll:{icon}"


def tribute(icon: str) -> str:
    """Gold owed to the defender to declare this type."""
    return f"tribute:{icon}"


def season(name: str) -> str:
    """It is this season while any card has the stat."""
    return f"season:{name}"


def no_season(name: str) -> str:
    return f"no_season:{name}"


UNLISTED: Final = frozenset(
    (IMMUNE, COST, FREE, PENALTY, NO_PENALTY, SHADOWS_COST, CANNOT_BE_PLAYED, POWER_NEEDED_FLOOR)
)
"""These say nothing about a card that is already in play, so views leave them out."""

"""The things that abilities wait for. Events tell the players; occurrences tell the cards."""

from typing import Final

from msgspec import Struct

from got_tui.core.state.card import Card


class Occurrence(Struct, frozen=True, gc=False):
    kind: str
    card: Card | None = None
    seat: int | None = None  # who did it, or who controlled the card at the time
    word: str = ""
    amount: int = 0


GAME_BEGINS: Final = "game_begins"  # before the decks are shuffled
PHASE_BEGINS: Final = "phase_begins"  # word is the phase; seat is set for a player's own phase
PHASE_ENDS: Final = "phase_ends"
ROUND_ENDS: Final = "round_ends"
CARDS_DRAWN: Final = "cards_drawn"
WHEN_REVEALED: Final = "when_revealed"  # resolves before the other passives of a reveal
PLOT_REVEALED: Final = "plot_revealed"
WON_INITIATIVE: Final = "won_initiative"
PLAYED: Final = "played"  # amount is the gold paid
ENTERED_PLAY: Final = "entered_play"
OUT_OF_SHADOWS: Final = "out_of_shadows"
KILLED: Final = "killed"
DISCARDED: Final = "discarded"
RETURNED: Final = "returned"
LEFT_PLAY: Final = "left_play"
DISCARDED_UNPLAYED: Final = "discarded_unplayed"  # word is the zone that it came from
ENTERED_PILE: Final = "entered_pile"  # word is the zone, seat its owner
SAVED: Final = "saved"
KNELT: Final = "knelt"
STOOD: Final = "stood"
REVEALED: Final = "revealed"  # card is the effect's source, seat its controller
CARD_REVEALED: Final = "card_revealed"
STRENGTH_CHANGED: Final = "strength_changed"
CHALLENGE_DECLARED: Final = "challenge_declared"
ATTACKED: Final = "attacked"
DEFENDED: Final = "defended"
CHALLENGE_RESOLVED: Final = "challenge_resolved"
WON_CHALLENGE: Final = "won_challenge"
LOST_CHALLENGE: Final = "lost_challenge"
WON_DOMINANCE: Final = "won_dominance"
LOST_DOMINANCE: Final = "lost_dominance"

# These are about to happen. For the first two, amount is the place of the effect in `frames`.
WOULD_RESOLVE: Final = "would_resolve"
IN_DANGER: Final = "in_danger"  # word is how the card would leave play
WOULD_LEAVE: Final = "would_leave"
WOULD_BE_DISCARDED_UNPLAYED: Final = "would_be_discarded_unplayed"  # word is "claim" or "effect"

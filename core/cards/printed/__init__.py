"""What the printed cards do, by the ids of the community's card list. Their text is not here."""

from got_tui.core.cards.printed import (
    agendas,
    baratheon,
    greyjoy,
    lannister,
    martell,
    neutral,
    neutral_events,
    plots,
    stark,
    targaryen,
)

__all__ = [
    "agendas",
    "baratheon",
    "greyjoy",
    "lannister",
    "martell",
    "neutral",
    "neutral_events",
    "plots",
    "stark",
    "targaryen",
]

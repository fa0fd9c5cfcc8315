"""Joining cards to their abilities."""

from got_tui.core.abilities.kinds import Ability
from got_tui.core.abilities.script import register

DECLARED: dict[str, tuple[Ability, ...]] = {}


def declare(card_id: str, *abilities: Ability) -> None:
    """Say what all of a card's text does, in the order of the text."""
    if card_id in DECLARED:
        raise ValueError(f"{card_id} is declared twice")
    DECLARED[card_id] = register(card_id, abilities)

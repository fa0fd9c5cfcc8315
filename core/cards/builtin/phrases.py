"""Phrases that many built-in cards share."""

from typing import Unpack

from got_tui.core.abilities.choosing import Choice, choose
from got_tui.core.abilities.grammar import YOU, Amount, Cards, Effect, Effects
from got_tui.core.abilities.kinds import Action, Attaches, Options, once_per
from got_tui.core.abilities.lasting import give
from got_tui.core.abilities.measures import highest, total_power, your_turn
from got_tui.core.abilities.modifiers import gets_strength
from got_tui.core.abilities.selectors import (
    ATTACKING_PLAYER,
    DEFENDING_PLAYER,
    OPPONENTS,
    characters,
    opposing,
    yours,
)
from got_tui.core.terms import CHALLENGE, MARSHALLING, ROUND

ONCE_A_ROUND = once_per(ROUND)
you_attack = ATTACKING_PLAYER(YOU)
you_defend = DEFENDING_PLAYER(YOU)
you_trail = highest(OPPONENTS, total_power()) > total_power()


def choose_yours(*filters: Cards) -> Choice:
    return choose(characters(yours, *filters))


def choose_opposing(*filters: Cards) -> Choice:
    return choose(characters(opposing, *filters))


def boost(cards: Cards | Choice, amount: Amount) -> Effect:
    """More STR, or less, for this challenge."""
    return give(cards, gets_strength(amount), CHALLENGE)


def in_your_marshalling(effect: Effects, **options: Unpack[Options]) -> Action:
    """Such an action does not stop its player in anyone else's turn."""
    options["condition"] = your_turn
    return Action(MARSHALLING, effect, **options)


def on_opposing_character(*filters: Cards) -> Attaches:
    return Attaches(characters(opposing, *filters), stays_on=characters())

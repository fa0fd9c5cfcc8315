"""Abilities and costs that several printed cards share."""

from collections.abc import Callable

from got_tui.core.abilities.board import kneel, put_into_play, take_control
from got_tui.core.abilities.choosing import CHOSEN, FOUND, choose, some
from got_tui.core.abilities.filters import crest, other, titled, trait
from got_tui.core.abilities.flow import one_of, then
from got_tui.core.abilities.grammar import BEARER, IT, THIS, YOU, Cards, Condition, Effect, Effects
from got_tui.core.abilities.kinds import Ability, Action, Attaches, Constant
from got_tui.core.abilities.lasting import discount_next, give, later
from got_tui.core.abilities.measures import count, exists
from got_tui.core.abilities.modifiers import gains_trait, gets_strength
from got_tui.core.abilities.piles import draw, reveal
from got_tui.core.abilities.removal import discard, put_into
from got_tui.core.abilities.selectors import OPPONENTS, characters, in_hand, of_type, top_of, yours
from got_tui.core.abilities.tokens import kneel_influence
from got_tui.core.abilities.triggers import DISCARDED, KILLED, wins
from got_tui.core.state.records import Use
from got_tui.core.state.state import State
from got_tui.core.terms import (
    CHALLENGE,
    CHALLENGES,
    CHARACTER,
    DECK,
    GAME,
    HAND,
    ICONS,
    MARSHALLING,
    Crest,
    Icon,
    Until,
)

KILL_OR_DISCARD = (KILLED, DISCARDED)
A_CHARACTER = of_type(CHARACTER)
HAND_SIZE = count(in_hand())


class _Regardless(Effect):
    harmless = True

    def possible(self, g: State, use: Use) -> bool:
        return True


regardless = _Regardless()
"""Does nothing, but its ability resolves even where the rest seems unable to change anything."""


def only_one_with(name: str) -> Condition:
    return trait(name)(THIS) & ~exists(characters(other, trait(name)))


def in_play_by_title(title: str) -> Condition:
    return exists(characters(titled(title)))


def kneel_yours(*filters: Cards, count: int = 1) -> Effect:
    return kneel(some(characters(yours, *filters), count))


def influence_or(amount: int, kind: Crest, count: int = 1) -> Effect:
    return one_of(influence=kneel_influence(amount), kneel=kneel_yours(crest(kind), count=count))


def for_a_type(effect: Callable[[Icon], Effects]) -> Effect:
    """Its player picks an icon or a type of challenge."""
    return one_of(**{kind: effect(kind) for kind in ICONS})


def reducer(cards: Cards, amount: int = 1) -> Ability:
    return Action(MARSHALLING, discount_next(cards, amount), cost=kneel())


def sea(cards: Cards, amount: int = 2) -> Ability:
    return Action(MARSHALLING, discount_next(cards & A_CHARACTER, amount), cost=discard())


def chambers() -> Ability:
    return Attaches(YOU)


def boon(strength: int, kind: str = "Boon") -> tuple[Ability, ...]:
    """What an event is once it is attached."""
    return Constant(gets_strength(strength), BEARER), Constant(gains_trait(kind))


def honor_guard() -> Ability:
    returns = later(wins(player=CHOSEN, with_=IT), take_control(IT), GAME, on=THIS)
    return Action(
        CHALLENGES,
        (choose(OPPONENTS, word="help"), put_into_play(under=CHOSEN), returns),
        zone=HAND,
    )


def boost_and_draw(cards: Cards, until: Until, count: int) -> Effects:
    return give(choose(cards), gets_strength(2), until), later(wins(), draw(count), CHALLENGE)


def reveal_into_hand(count: int) -> Effect:
    return then(reveal(top_of(DECK, count)), put_into(HAND, FOUND))

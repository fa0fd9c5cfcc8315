"""A deck's shape: its cost curve, its icons, and the setups that it deals."""

from collections import Counter
from itertools import combinations
from random import Random
from typing import NamedTuple

from got_tui.core.cards.face import CardFace, Pool
from got_tui.core.cards.search import has_cost
from got_tui.core.decks.deck import Deck
from got_tui.core.rules.round.marshalling import SHADOWS_PRICE
from got_tui.core.rules.round.setup import HAND_SIZE, SETUP_GOLD
from got_tui.core.terms import GOLD_PENALTY, CardType, Crest, House, Icon, Keyword

CURVE_TOP = 6


class Shape(NamedTuple):
    curve: tuple[int, ...]  # cards by cost with the gold penalty; the last is CURVE_TOP or more
    icons: dict[Icon, int]
    income: int
    influence: int


class SampleSetup(NamedTuple):
    hand: tuple[CardFace, ...]
    prices: dict[int, int]  # of the cards laid, by their place in the hand


def price(face: CardFace, house: House) -> int:
    foreign = face.houses and house not in face.houses and face.type is not CardType.EVENT
    return face.cost + (GOLD_PENALTY if foreign else 0)


def shape(deck: Deck, pool: Pool) -> Shape:
    faces = [pool[card] for card in deck.cards]
    costs = Counter(min(price(face, deck.house), CURVE_TOP) for face in faces if has_cost(face))
    return Shape(
        curve=tuple(costs[cost] for cost in range(CURVE_TOP + 1)),
        icons={icon: sum(icon in face.icons for face in faces) for icon in Icon},
        income=sum(face.gold for face in faces),
        influence=sum(face.influence for face in faces),
    )


def sample_setup(deck: Deck, pool: Pool, rules: str, rng: Random) -> SampleSetup:
    """A first hand, with the most cards that it can lay. Card text is not counted."""
    hand = tuple(pool[card] for card in rng.sample(deck.cards, min(HAND_SIZE, len(deck.cards))))
    prices = {}
    for place, face in enumerate(hand):
        cost = _setup_price(face, deck.house, rules)
        if cost is not None and cost <= SETUP_GOLD:
            prices[place] = cost

    def gold(places: tuple[int, ...]) -> int:
        return sum([prices[place] for place in places])

    for size in range(len(prices), 0, -1):
        affordable = (laid for laid in combinations(prices, size) if gold(laid) <= SETUP_GOLD)
        if legal := [laid for laid in affordable if _may_lay([hand[place] for place in laid])]:
            return SampleSetup(hand, {place: prices[place] for place in max(legal, key=gold)})
    return SampleSetup(hand, {})


def _setup_price(face: CardFace, house: House, rules: str) -> int | None:
    if rules == "classic":
        return price(face, house) if face.type is CardType.CHARACTER else None
    if Crest.SHADOW in face.crests:
        return SHADOWS_PRICE
    may_lay = face.type in (CardType.CHARACTER, CardType.LOCATION) or Keyword.SETUP in face.keywords
    return price(face, house) if may_lay else None


def _may_lay(faces: list[CardFace]) -> bool:
    in_play = [face for face in faces if Crest.SHADOW not in face.crests]
    unique = [face.title for face in in_play if face.unique]
    limited = sum(Keyword.LIMITED in face.keywords for face in in_play)
    return len(unique) == len(set(unique)) and limited <= 1

from random import Random

import pytest

from got_tui.core.cards.face import CardFace
from got_tui.core.decks.deck import Deck
from got_tui.core.decks.statistics import sample_setup, shape
from got_tui.core.terms import CardType, Crest, House, Icon, Keyword

FACES = [
    CardFace("one", "One", CardType.CHARACTER, cost=1, icons=(Icon.MILITARY,)),
    CardFace("lord", "Lord", CardType.CHARACTER, cost=1, unique=True, icons=tuple(Icon)),
    CardFace("lion", "Lion", CardType.CHARACTER, (House.LANNISTER,), cost=2),
    CardFace("army", "Army", CardType.CHARACTER, cost=9),
    CardFace("spy", "Spy", CardType.CHARACTER, cost=6, crests=(Crest.SHADOW,)),
    CardFace("farm", "Farm", CardType.LOCATION, keywords=(Keyword.LIMITED,), gold=1),
    CardFace("hat", "Hat", CardType.ATTACHMENT),
    CardFace("crown", "Crown", CardType.ATTACHMENT, keywords=(Keyword.SETUP,), influence=2),
    CardFace("trick", "Trick", CardType.EVENT),
]
POOL = {face.id: face for face in FACES}


def deck(cards):
    return Deck("", House.STARK, cards=tuple(cards.split()))


def test_the_curve_counts_the_gold_penalty_and_no_events():
    found = shape(deck("one one lord lion army farm crown trick"), POOL)
    assert found.curve == (2, 3, 0, 0, 1, 0, 1)
    assert found.icons == {Icon.MILITARY: 3, Icon.INTRIGUE: 1, Icon.POWER: 1}
    assert (found.income, found.influence) == (1, 2)


@pytest.mark.parametrize(
    ("cards", "rules", "laid"),
    [
        ("one one one one one one one one", "classic", "one one one one one"),
        ("lord lord farm farm hat crown trick", "lcg", "crown farm lord"),
        ("lord lord farm farm hat crown trick", "classic", "lord"),
        ("lion one one", "classic", "lion one"),
        ("spy army", "lcg", "spy"),
        ("", "lcg", ""),
    ],
)
def test_a_sample_setup_lays_the_most_cards_that_the_rules_allow(cards, rules, laid):
    setup = sample_setup(deck(cards), POOL, rules, Random(1))
    assert sorted(setup.hand[place].id for place in setup.prices) == laid.split()
    assert len(setup.hand) == min(7, len(cards.split()))

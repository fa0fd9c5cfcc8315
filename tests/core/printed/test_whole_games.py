"""Whole games with the printed cards."""

from random import Random

import pytest

from got_tui.core.bots.matches import Match, play
from got_tui.core.decks.reading import read_deck
from tests.core.invariants import play_checked, random_setup


@pytest.mark.parametrize(("seed", "seats"), list(enumerate([2, 2, 3, 4, 6])))
def test_random_decks_of_enforced_cards(ours, seed, seats):
    rng = Random(seed)
    enforced = {face.id: face for face in ours}
    setup = random_setup(rng, enforced, "lcg", seats)
    assert play_checked(setup, enforced, seed, deep=0.03).outcome is not None


@pytest.mark.parametrize("number", range(4))
def test_the_intro_decks_finish_bot_games(pool, deck_files, number):
    files = [deck_files / f"{house}-intro.o8d" for house in ("stark", "greyjoy")]
    decks = tuple(read_deck(path.read_bytes(), pool).deck for path in files)
    result = play(Match("lcg", decks, ("easy", "normal"), pool), number)
    assert result.winner is not None

"""Bots answer legally and finish games, with any enforced deck, rules and number of seats.

GOT_TUI_BOT_GAMES sets how many games of random decks are played.
"""

import os
import subprocess
import sys
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from got_tui.core.bots import LEVELS, decide, features, hint, weights
from got_tui.core.bots.matches import BotMatch, interval, play
from got_tui.core.bots.reasons import REASONS
from got_tui.core.cards.catalog import built_in, starter_decks
from got_tui.core.engine.game import Game, Setup
from got_tui.core.model.decisions import Act
from got_tui.core.model.refs import SPECTATOR
from got_tui.net.storage.cards import printed_cards
from tests.core.invariants import random_deck, random_setup

GAMES = int(os.environ.get("GOT_TUI_BOT_GAMES", "4"))
POOL = built_in()
DECKS = tuple(starter_decks().values())


def play_random_decks(pool, rules, seed):
    rng, seats = Random(seed), (2, 3, 2, 6, 2, 4, 2, 5)[seed % 8]
    decks = tuple(random_deck(rng, pool, rules) for _ in range(seats))
    levels = tuple(("master", "normal", "easy", "hard", "random", "easy")[:seats])
    endings = []
    match = BotMatch(rules, decks, levels, pool, seed, simulations=2)
    play(match, 0, lambda game, answer, events: endings.append(game.outcome))
    assert endings[-1].reason in ("power", "round_limit")


@pytest.mark.parametrize("seed", range(GAMES))
def test_decks_of_built_in_cards(seed):
    play_random_decks(POOL, "lcg" if seed % 3 == 1 else "classic", seed)


@pytest.mark.parametrize("seed", range(GAMES // 2))
def test_decks_of_printed_cards(card_list, seed):
    play_random_decks(printed_cards(card_list), "lcg", seed)


def test_no_bot_moves_by_hand(card_list):
    pool, offered = dict(printed_cards(card_list)), 0
    pool |= {it: replace(face, by_hand=True) for it, face in pool.items() if face.type == "event"}
    game = Game(random_setup(Random(1), pool, "lcg", 2, by_hand=True))
    for seed in range(120):
        seat = game.pending[0]
        answer = decide(LEVELS[seed % len(LEVELS)], game.view(seat), pool, seed, 2)
        options = game.decision(seat).options
        offered += any(option.act == Act.BY_HAND for option in options)
        assert all(options[pick].act != Act.BY_HAND for pick in answer.picks)
        game.apply(answer)
    assert offered


@pytest.mark.parametrize("better, worse", [("easy", "random"), ("normal", "easy")])
def test_a_level_beats_the_one_below(better, worse):
    matches = [BotMatch("classic", (deck, deck), (better, worse), POOL) for deck in DECKS]
    winners = [play(match, 2 * at + n).winner for at, match in enumerate(matches) for n in (0, 1)]
    assert winners.count(0) >= 8


def test_a_hint_is_a_legal_move_with_a_worded_reason():
    game, reasons = Game(Setup.of("lcg", DECKS[:2], b"hints", POOL)), set()
    while game.outcome is None:
        seat = game.pending[0]
        found, options = hint(game.view(seat), POOL, 0, 2), game.decision(seat).options
        refs = [options[pick].card for pick in found.answer.picks]
        assert found.cards == tuple(ref.handle for ref in refs if ref and ref.handle)
        reasons.add(found.reason)
        game.apply(found.answer)
    assert len(reasons) >= 12
    assert reasons <= set(REASONS)


def test_a_bot_needs_a_level_and_a_decision():
    game = Game(Setup.of("classic", DECKS[:2], b"", POOL))
    with pytest.raises(ValueError, match="unknown bot level 'cunning'"):
        decide("cunning", game.view(0), POOL, 0)
    with pytest.raises(ValueError, match="no decision"):
        decide("normal", game.view(SPECTATOR), POOL, 0)


def test_the_weights_are_those_of_the_features():
    g = Game(Setup.of("classic", DECKS[:2], b"", POOL)).state
    ours, theirs = features.table(g).values()
    inputs = [*features.setting(g), *features.hand(g, 0), *ours, *theirs]
    for name in ("chances", "melee-chances"):
        assert len(weights.TABLES[name].strip().splitlines()) == 2 + len(inputs)


@pytest.mark.parametrize("count", range(2, 7))
def test_every_entrant_sits_in_every_seat_equally(count):
    match = BotMatch("classic", DECKS[:count], ("random",) * count, POOL)
    seats = Counter(it for number in range(2 * count) for it in enumerate(match.seating(number)))
    assert len(seats) == count * count
    assert set(seats.values()) == {2}


@pytest.mark.parametrize(
    "wins, games, expected",
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_intervals(wins, games, expected):
    assert interval(wins, games) == pytest.approx(expected, abs=1e-4)


def test_the_levels_can_be_listed_without_loading_the_engine():
    code = (
        "import sys, got_tui.core.bots.reasons; sys.exit('got_tui.core.engine.game' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], timeout=60).returncode == 0

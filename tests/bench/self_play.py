"""The games that the bots' weights are fitted to. Each follows from its seed and the weights."""

from functools import cache
from hashlib import sha256
from random import Random

import numpy as np

from got_tui.core.bots import defending, features, fighting, normal, playouts
from got_tui.core.bots.one_ply import reply
from got_tui.core.bots.picking import passing
from got_tui.core.bots.rollout_policy import picks_of
from got_tui.core.cards.catalog import built_in, starter_decks
from got_tui.core.decks.gauntlet import gauntlet_decks
from got_tui.core.engine.game import Game, Setup
from got_tui.core.model.decisions import Prompt
from got_tui.core.terms import CHALLENGES
from got_tui.net.storage.cards import printed_cards

SLIPS = 0.03  # of moves are random, so that bad positions are seen too
LAST_ROUND = 14


@cache
def gauntlet(card_list):
    """The pool, the decks to train on, and those held out."""
    pool = printed_cards(card_list)
    decks = list(gauntlet_decks(pool).values())
    return pool, decks[::2], decks[1::2]


def deal(card_list, melee, seed, rng):
    """Three games in eight have printed decks. A melee has three or four seats."""
    pool, decks, rules = built_in(), list(starter_decks().values()), "classic"
    if seed % 8 in (1, 4, 6):
        (pool, decks, _), rules = gauntlet(card_list), "lcg"
    elif seed % 8 == 3:
        rules = "lcg"
    seats = rng.choice((3, 4, 4, 4)) if melee else 2
    return Game(Setup.of(rules, rng.choices(decks, k=seats), b"fit %d" % seed, pool)).state


def advance(g, rng):
    seat, ask = next(iter(g.asks.items()))
    # Plots slip more, or what it costs to use up a good one would never be seen.
    if ask.values and rng.random() < SLIPS * (4 if ask.decision.prompt == Prompt.PLOT else 1):
        reply(g, seat, ask.decision.random_picks(rng))
    elif ask.decision.prompt == Prompt.PLOT:  # a glance cannot read a plot's text
        reply(g, seat, normal.choose(g, seat))
    else:
        playouts.move(g)


def described(g):
    """A row for each seat: the setting, its hand, and last what all can see of it."""
    setting, table = features.setting(g), features.table(g)
    return [setting | features.hand(g, seat) | table[seat] for seat in table]


def feature_names():
    """Those of a row, and how many of the first of them are not told of a rival."""
    g = deal(None, False, 0, Random(0))
    names = list(described(g)[0])
    return names, len(names) - len(features.table(g)[0])


def chances(card_list, melee, seed):
    """The winner, the decks, and the rows as each round and its challenges begin."""
    rng, rows = Random(seed), {}
    g = deal(card_list, melee, seed, rng)
    while g.outcome is None and g.round <= LAST_ROUND:
        if g.round and (g.round, "start") not in rows:
            rows[g.round, "start"] = described(g.round_start)
        if g.phase == CHALLENGES and (g.round, CHALLENGES) not in rows:
            rows[g.round, CHALLENGES] = described(g)
        advance(g, rng)
    numbers = [[list(row.values()) for row in it] for it in rows.values()]
    decks = [sha256(repr(sorted(it)).encode()).hexdigest() for it in g.deck_lists]
    return g.outcome and g.outcome.winner, decks, np.array(numbers, np.float16)


def _rivals(g, seat, ask, rng):
    """Passing, the three likeliest attacks and two others: each a line, a rough value, inputs."""
    found = fighting.attacks(g, seat, ask.values[:-1], widely=rng.random() < 0.5)
    moves = [((passing(ask.decision),), 0.0, None)]
    if found[0].wins_game:
        return moves
    for it in found[:3] + rng.sample(found[3:], min(2, len(found[3:]))):
        trial, picks = g.copy(), (ask.values.index((it.icon, it.defender)),)
        reply(trial, seat, picks)
        if (form := trial.asks.get(seat)) and form.decision.prompt == Prompt.ATTACKERS:
            moves.append(
                ((picks, picks_of(form, it.cards)), it.rough, np.array(it.inputs, np.int8))
            )
    return moves


def attacks(card_list, melee, seed):
    """For choices of a challenge: the rival moves' chances of winning, rough values and inputs."""
    rng = Random(seed)
    g, found = deal(card_list, melee, seed, rng), []
    while g.outcome is None and g.round <= LAST_ROUND:
        seat, ask = next(iter(g.asks.items()))
        if ask.decision.prompt == Prompt.CHALLENGE and rng.random() < 2 / len(g.houses):
            lines, roughs, inputs = zip(*_rivals(g, seat, ask, rng), strict=True)
            if len(lines) > 1:
                found.append(([playouts.playout(g, seat, line) for line in lines], roughs, inputs))
        advance(g, rng)
    return found


def defences(card_list, melee, seed):
    """The same for choices of defenders: the three likeliest, and two others."""
    rng = Random(seed)
    g, found = deal(card_list, melee, seed, rng), []
    while g.outcome is None and g.round <= LAST_ROUND:
        seat, ask = next(iter(g.asks.items()))
        if ask.decision.prompt == Prompt.DEFENDERS and rng.random() < 2 / len(g.houses):
            rivals = defending.defences(g, seat, ask.values, widely=rng.random() < 0.5)
            rivals[3:] = rng.sample(rivals[3:], min(2, len(rivals[3:])))
            chances = [playouts.playout(g, seat, (picks_of(ask, it.cards),)) for it in rivals]
            inputs = [np.array(it.inputs, np.int8) for it in rivals]
            found.append((chances, [it.rough for it in rivals], inputs))
        advance(g, rng)
    return found

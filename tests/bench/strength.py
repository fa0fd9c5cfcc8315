"""How often one bot beats another: `python -m tests.bench.strength [ROW...]`.

A row is one of `ROWS`, or two bots such as `master:64,yardstick:32`, each with its most playouts
for a decision. `yardstick` is `hard` at an earlier commit, and `plain` shares no code with the
bots. All seats play the same deck, the decks take turns, and each deal is played from every seat.
"""

import json
import time
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from got_tui.core.bots import SEARCHING, decide
from got_tui.core.bots.matches import interval
from got_tui.core.bots.memory import recall
from got_tui.core.cards.catalog import built_in, starter_decks
from got_tui.core.engine.game import Game, Setup
from got_tui.tui.cli.simulate import cores
from tests.bench import plain_bot, yardstick
from tests.bench.self_play import gauntlet


class Row(NamedTuple):
    bots: str
    games: int = 200
    aim: float = 0.5
    printed: bool = False  # the gauntlet decks that training holds out, in place of the starters
    seats: int = 2  # the second bot has all but one


# The budgets against the yardstick are those that cost about the same CPU. The report shows it.
ROWS = {
    "easy": Row("easy,random", 300),
    "normal": Row("normal,easy", 300),
    "hard": Row("hard,normal"),
    "master": Row("master,hard", 100),
    "starters": Row("master:7,yardstick:16", 400, 0.62),
    "gauntlet": Row("master:12,yardstick:16", 200, 0.62, printed=True),
    "full": Row("master,yardstick", 100, 0.75),
    "four": Row("master:20,yardstick:12", 100, 0.33, seats=4),
    "plain": Row("master:7,plain", 100),
    "yardstick-plain": Row("yardstick:16,plain", 100),
}


def answer(bot, view, pool, seed, log):
    level, _, budget = bot.partition(":")
    simulations = int(budget) if budget else None
    if level == "yardstick":
        return yardstick.load().decide("hard", view, pool, seed, simulations)
    if level == "plain":
        return plain_bot.decide(view, pool, Random(seed))
    memory = recall(log, view.viewer) if level in SEARCHING else None
    return decide(level, view, pool, seed, simulations, memory)


@cache
def table(printed, card_list):
    if printed:
        pool, _, held_out = gauntlet(card_list)
        return pool, held_out, "lcg"
    return built_in(), list(starter_decks().values()), "classic"


def one_game(row, card_list, seed, number):
    """Whether the first bot won, each bot's CPU seconds for a seat, and the first's slowest."""
    pool, decks, rules = table(row.printed, card_list)
    deal, ours = divmod(number, row.seats)
    name, bots = f"strength {seed}/{deal}", row.bots.split(",")
    game = Game(Setup.of(rules, [decks[deal % len(decks)]] * row.seats, name.encode(), pool))
    rng, log, seconds = Random(name), list(game.opening), ([], [])
    while game.outcome is None:
        seat = game.pending[0]
        view, start = game.view(seat), time.process_time()
        given = answer(bots[seat != ours], view, pool, rng.getrandbits(64), log)
        seconds[seat != ours].append(time.process_time() - start)
        log += game.apply(given)
    cpu = [round(sum(seconds[0]), 3), round(sum(seconds[1]) / (row.seats - 1), 3)]
    slowest = round(max(seconds[0]), 3)
    return {"number": number, "won": game.outcome.winner == ours, "cpu": cpu, "slowest": slowest}


def report(name, row, games):
    wins, count = sum(it["won"] for it in games), len(games)
    low, high = interval(wins, count)
    ours, theirs = (sum(it["cpu"][side] for it in games) / count for side in (0, 1))
    slowest = sorted(it["slowest"] for it in games)
    print(
        f"{name}: {row.bots.replace(',', ' beats ')} in {wins} of {count} games: "
        f"{wins / count:.1%} ({low:.1%} to {high:.1%}), aim {row.aim:.0%}; "
        f"CPU a game {ours:.2f} s against {theirs:.2f} s; "
        f"a game's slowest decision: median {slowest[count // 2]:.2f} s, most {slowest[-1]:.2f} s",
        flush=True,
    )


def measure(name, args, run):
    row = ROWS.get(name) or Row(name, printed=args.printed, seats=args.seats)
    if row.printed and not args.card_list:
        print(f"{name}: not played, as it needs --card-list")
        return
    key = [row.bots, row.printed, row.seats, args.seed]
    lines = args.log.read_text().splitlines() if args.log and args.log.exists() else []
    games = [it for it in map(json.loads, lines) if it["row"] == key]
    numbers = sorted(set(range(args.games or row.games)) - {it["number"] for it in games})
    for game in run(partial(one_game, row, args.card_list, args.seed), numbers):
        games.append(game)
        if args.log:
            with args.log.open("a") as log:
                print(json.dumps({"row": key, **game}), file=log)
    report(name, row, games)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", default=["easy", "normal", "hard"], help=", ".join(ROWS))
    parser.add_argument("--games", type=int, help="default: as many as the row names")
    parser.add_argument("--card-list", type=Path)
    parser.add_argument("--printed", action="store_true", help="for two bots: the gauntlet decks")
    parser.add_argument("--seats", type=int, default=2, help="for two bots")
    parser.add_argument("--log", type=Path, help="add each game to it, and play none that it has")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=cores())
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs) as workers:
        for name in args.rows:
            measure(name, args, workers.map if args.jobs > 1 else map)


if __name__ == "__main__":
    main()

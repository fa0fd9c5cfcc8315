"""Go on training the bots' weights: `python -m tests.bench.fit CARD_LIST --write`.

Starting from the weights that they have, the bots play by instinct. Each pass fits a scorer to
the playouts of rival moves, or the chance of winning to the results of games, and the next pass
plays with what was fitted. Every other gauntlet deck is held out, for `strength` to test.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before numpy loads, or sums depend on the cores

import pickle
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from got_tui.core.bots import scoring, weights
from tests.bench import fitting, self_play

HEADER = '''"""Written by `python -m tests.bench.fit --write`.

`scoring.Scorer` says what the lines are.
"""

# ruff: noqa: E501

'''
# What is fitted, and in how many more games.
PASSES = (
    *("chances:14000", "attacks:2700", "defences:2100"),
    *("melee-chances:7000", "melee-attacks:700", "melee-defences:700"),
)


def adopt(tables):
    weights.TABLES.update(tables)
    scoring.scorer.cache_clear()


def write(tables):
    entries = "".join(f'    "{name}": """\n{it.strip()}\n""",\n' for name, it in tables.items())
    Path(weights.__file__).write_text(f"{HEADER}TABLES = {{\n{entries}}}\n", encoding="utf-8")


def gather(job, seeds, jobs, tables):
    if jobs == 1:
        return list(map(job, seeds))
    with ProcessPoolExecutor(jobs, initializer=adopt, initargs=(tables,)) as workers:
        return list(workers.map(job, seeds, chunksize=10))


def fit(kind, games, table):
    if kind == "chances":
        return fitting.fit_chances(games, table, *self_play.feature_names())
    return fitting.fit_scorer(games, table)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("card_list", type=Path)
    parser.add_argument("passes", nargs="*", default=PASSES, help="such as attacks:500")
    parser.add_argument("--write", action="store_true", help="replace the weights in core/bots")
    parser.add_argument("--games", type=Path, help="a file that keeps the games, to train on later")
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    tables, games = dict(weights.TABLES), {name: [] for name in weights.TABLES}
    if args.games and args.games.exists():
        games = pickle.loads(args.games.read_bytes())
    for it in args.passes:
        name, count = it.split(":")
        kind, first = name.removeprefix("melee-"), sum(map(len, games.values()))
        job = partial(getattr(self_play, kind), args.card_list, name != kind)
        games[name] += gather(job, range(first, first + int(count)), args.jobs, tables)
        if args.games:
            args.games.write_bytes(pickle.dumps(games))
        tables[name] = fit(kind, games[name], tables[name])
        adopt(tables)
        if args.write:
            write(tables)


if __name__ == "__main__":
    main()

"""Written by `python -m tests.bench.fit --write`.

Each feature's weight in log-odds, at the start of a game and at its end.
"""

WEIGHTS = {
    "power": (0.063, 0.070),
    "power past 5": (0.197, 0.000),
    "power past 10": (0.253, 0.369),
    "characters": (0.341, 0.000),
    "characters up to 3": (0.168, 0.241),
    "strength": (0.000, 0.056),
    "none kneeling": (0.293, 0.289),
    "root of military": (0.422, 0.126),
    "root of intrigue": (0.081, 0.123),
    "root of power": (0.112, 0.427),
    "stealth": (0.252, 0.074),
    "renown": (0.112, 0.266),
    "deadly": (0.377, 0.091),
    "characters' abilities": (0.300, 0.000),
    "other cards": (0.177, 0.079),
    "income": (0.411, 0.000),
    "duplicates": (0.000, 0.000),
    "characters held": (0.052, 0.000),
    "best 2 held": (0.139, 0.178),
    "events held": (0.136, 0.121),
    "others held": (0.050, 0.090),
    "plots' gold": (0.000, 0.295),
    "plots' claim": (0.119, 0.135),
}

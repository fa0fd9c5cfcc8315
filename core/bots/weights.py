"""Written by `python -m tests.bench.fit --write`.

Each feature's weight in log-odds, at the start of a game and at its end.
"""

WEIGHTS = {
    "power": (0.036, 0.180),
    "power past 5": (0.0, 0.0),
    "power past 10": (0.000, 0.281),
    "characters": (0.406, 0.025),
    "characters up to 3": (0.132, 0.398),
    "strength": (0.000, 0.044),
    "none kneeling": (0.485, 0.442),
    "root of military": (0.472, 0.020),
    "root of intrigue": (0.083, 0.072),
    "root of power": (0.000, 0.435),
    "stealth": (0.256, 0.053),
    "renown": (0.000, 0.161),
    "deadly": (0.504, 0.090),
    "characters' abilities": (0.423, 0.000),
    "other cards": (0.245, 0.100),
    "income": (0.447, 0.000),
    "duplicates": (0.000, 0.000),
    "characters held": (0.077, 0.000),
    "best 2 held": (0.084, 0.175),
    "events held": (0.131, 0.120),
    "others held": (0.069, 0.031),
    "plots' gold": (0.055, 0.435),
    "plots' claim": (0.101, 0.161),
}

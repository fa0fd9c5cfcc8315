"""A small card list in the schema of agot1.json, and a few built-in cards, all invented."""

import json

from got_tui.core.cards.collection import Collection
from got_tui.core.cards.face import CardFace
from got_tui.core.cards.importing.faces import read_card_list
from got_tui.core.decks.deck import Deck
from got_tui.core.terms import CardType, House

SETS = {"core": "Core", "low": "Lords of Winter", "kotse": "Kings of the Sea"}


def row(id, name, card_type="Character", house="Neutral", text=None, **fields):
    numbers = {
        "Character": {"cost": 2, "strength": 2},
        "Location": {"cost": 1},
        "Attachment": {"cost": 1},
        "Plot": {"income": 3, "initiative": 4, "claim": 1, "limit": 1},
    }
    return {
        "id": id,
        "name": name,
        "card_type": card_type,
        "set": SETS.get(id.partition("_")[0], "A Later Pack"),
        "house": [house],
        "rules_text": text,
        **numbers.get(card_type, {}),
        **fields,
    }


PLOTS = ["Thaw", "Harvest", "Long Night Watch", "Market Day", "Muster", "Parley", "Tithe"]
FILLERS = [
    "Archer",
    "Baker",
    "Carter",
    "Drover",
    "Farrier",
    "Glazier",
    "Hunter",
    "Joiner",
    "Kennelman",
    "Mason",
    "Netter",
]
ROWS = [
    row("core_1", "Wolf Rider", house="Stark", text="Stealth.", icons=["Military"]),
    row("core_2", "Maester's Raven", "Attachment", text="Any Phase: Caw twice."),
    row("core_3", "Old Keep", "Location", "Stark", "[+1 Income]", duplicate_id="core_3"),
    row("core_4", "Old Keep", "Location", "Stark", "[+1 Income]", duplicate_id="core_3"),
    row("low_4", "Old Keep", "Location", "Stark", "[+1 Income]", duplicate_id="core_3"),
    row("core_5", "Ser Twin", house="Stark", unique=True),
    row("low_5", "Ser Twin", house="Stark", unique=True),
    row("core_6", "Turncloak", house="Lannister"),
    row("low_6", "Turncloak", house="Stark"),
    row("core_7", "Lion's Purse", "Event", "Lannister", "House Lannister only."),
    row("core_8", "Toll Gate", "Location", text="Limit 1 per deck.", legality_joust="Restricted"),
    row("core_9", "Eddard Stark", house="Stark", unique=True),
    row("core_10", "Cafe Owner", legality_melee="Banned"),
    row("core_11", "Red Guard"),
    row("core_12", "Rod Guard"),
    row("core_13", "House Umber Scout", house="Stark"),
    row(
        "core_14", "Twice Told", "Plot", text="You may have up to 2 copies of it in your plot deck."
    ),
    row("kotse_1", "Salt Reaver", house="Greyjoy", traits=["Raider"], icons=["Power (Naval)"]),
    row("kotse_2", "Night Knife", house="Martell", text="House Martell only.", crest=["Shadow"]),
    row("core_99", "House Stark", "House", "Stark"),
    *(row(f"core_{20 + n}", name, "Plot") for n, name in enumerate(PLOTS)),
    *(row(f"low_{20 + n}", f"Extra Plot {name}", "Plot") for n, name in enumerate(FILLERS[:4])),
    *(row(f"core_{40 + n}", name) for n, name in enumerate(FILLERS)),
    *(row(f"kotse_{40 + n}", f"{name} of Pyke") for n, name in enumerate(FILLERS)),
    *(row(f"low_{40 + n}", f"Winter {name}") for n, name in enumerate(FILLERS)),
    row("low_90", "Plain Agenda", "Agenda"),
    row("low_91", "Wordy Agenda", "Agenda", text="You win on Tuesdays."),
    *(
        row(card, f"Agenda {card}", "Agenda")
        for card in [
            "asots_60",
            "cad_2",
            "cad_80",
            "kl_20",
            "dotn_19",
            "dotn_59",
            "dotn_39",
            "dotn_79",
        ]
    ),
    row("kr_79", "One More Plot", "Plot"),
]
CARD_LIST = json.dumps(ROWS).encode()

BUILT_IN = Collection(
    {
        face.id: face
        for face in (
            CardFace("stark/eddard-stark", "Eddard Stark", CardType.CHARACTER, (House.STARK,)),
            CardFace("stark/pikeman", "Pikeman", CardType.CHARACTER, (House.STARK,), cost=1),
            CardFace("plot/quiet-year", "Quiet Year", CardType.PLOT, gold=4, claim=1),
        )
    }
)
PRINTED = read_card_list(CARD_LIST, lambda card: False)
POOL = BUILT_IN | PRINTED

SEVEN_PLOTS = tuple(f"core_{20 + n}" for n in range(7))


def fillers(count):
    ids = [f"{code}_{40 + n}" for code in SETS for n in range(len(FILLERS)) for _ in range(3)]
    return tuple(ids[:count])


def deck(*extra, house=House.STARK, plots=SEVEN_PLOTS, agendas=(), size=40):
    return Deck("Test", house, plots, (*fillers(size), *extra), agendas)

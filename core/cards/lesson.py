"""The tutorial quotes these cards' numbers, so they stand apart from the built-in set."""

from typing import Any

from got_tui.core.abilities.choosing import choose
from got_tui.core.abilities.filters import participating
from got_tui.core.abilities.grammar import BEARER
from got_tui.core.abilities.kinds import Action, Constant
from got_tui.core.abilities.lasting import give
from got_tui.core.abilities.modifiers import gets_strength
from got_tui.core.abilities.selectors import characters, yours
from got_tui.core.cards.declaring import declare
from got_tui.core.cards.face import CardFace
from got_tui.core.terms import CHALLENGES, CardType, House, Icon, Keyword, Until

FACES: list[CardFace] = []

_MILITARY, _INTRIGUE, _POWER = Icon
_STARK, _LANNISTER = (House.STARK,), (House.LANNISTER,)


def _card(title: str, type: CardType, **printed: Any) -> CardFace:
    FACES.append(CardFace(f"tutorial/{title.lower().replace(' ', '-')}", title, type, **printed))
    return FACES[-1]


def _plot(title: str, gold: int, initiative: int, claim: int) -> CardFace:
    return _card(title, CardType.PLOT, gold=gold, initiative=initiative, claim=claim, limit=1)


def _character(
    title: str, houses: tuple[House, ...], cost: int, strength: int, *marks: Icon | Keyword
) -> CardFace:
    return _card(
        title,
        CardType.CHARACTER,
        houses=houses,
        unique=title.endswith(("Stark", "Lannister", "Luwin")),
        cost=cost,
        strength=strength,
        icons=tuple(mark for mark in marks if isinstance(mark, Icon)),
        keywords=tuple(mark for mark in marks if isinstance(mark, Keyword)),
    )


RIDE_AT_DAWN = _plot("Ride at Dawn", 3, 7, 1)
HARVEST_FEAST = _plot("Harvest Feast", 5, 1, 1)
COUNT_THE_COIN = _plot("Count the Coin", 3, 2, 1)
FORCED_MARCH = _plot("Forced March", 4, 6, 1)
PLOTS = (
    RIDE_AT_DAWN,
    HARVEST_FEAST,
    COUNT_THE_COIN,
    FORCED_MARCH,
    _plot("No Quarter", 2, 5, 2),
    _plot("Long Siege", 3, 0, 2),
    _plot("Hold Court", 4, 4, 1),
)

GUARD = _character("Gate Guard", _STARK, 2, 2, _MILITARY)
BANNERMAN = _character("Loyal Bannerman", _STARK, 3, 3, _MILITARY)
DIREWOLF = _character("Young Direwolf", _STARK, 3, 2, _MILITARY, Keyword.DEADLY)
SANSA = _character("Sansa Stark", _STARK, 2, 2, _INTRIGUE, _POWER)
ARYA = _character("Arya Stark", _STARK, 3, 2, _MILITARY, _INTRIGUE, Keyword.STEALTH)
LUWIN = _character("Maester Luwin", _STARK, 2, 2, _INTRIGUE, _POWER)
ROBB = _character("Robb Stark", _STARK, 4, 3, _MILITARY, _POWER, Keyword.RENOWN)
EDDARD = _character("Eddard Stark", _STARK, 6, 5, _MILITARY, _POWER, Keyword.RENOWN)
KNIGHT = _character("Stormlands Knight", (House.BARATHEON,), 5, 4, _MILITARY, _POWER)
MILL = _card("Old Mill", CardType.LOCATION, cost=1, gold=1)

GREATSWORD = _card("Greatsword", CardType.ATTACHMENT, cost=2, text="Its bearer gets +2 STR.")
declare(GREATSWORD.id, Constant(gets_strength(2), BEARER))

HIDDEN_RESERVES = _card(
    "Hidden Reserves",
    CardType.EVENT,
    text="Challenges: Choose a character of yours in this challenge. It gets +3 STR until the "
    "challenge ends.",
)
declare(
    HIDDEN_RESERVES.id,
    Action(
        CHALLENGES,
        give(choose(characters(yours, participating)), gets_strength(3), Until.CHALLENGE),
    ),
)

RED_CLOAK = _character("Red Cloak", _LANNISTER, 2, 2, _MILITARY)
SELLSWORD = _character("Sellsword", _LANNISTER, 1, 1, _MILITARY)
INFORMER = _character("Informer", _LANNISTER, 1, 1, _INTRIGUE)
STEWARD = _character("Steward", _LANNISTER, 2, 2, _POWER)
JAIME = _character("Jaime Lannister", _LANNISTER, 4, 4, _MILITARY)
CERSEI = _character("Cersei Lannister", _LANNISTER, 4, 3, _INTRIGUE, _POWER)
MINE = _card("Deep Mine", CardType.LOCATION, houses=_LANNISTER, cost=2, gold=1)

"""The built-in set."""

from got_tui.core.abilities.board import kneel
from got_tui.core.abilities.choosing import choose
from got_tui.core.abilities.filters import participating, strength_at_most
from got_tui.core.abilities.grammar import BEARER
from got_tui.core.abilities.interrupts import Save
from got_tui.core.abilities.kinds import Action, Constant, Passive, Response
from got_tui.core.abilities.lasting import give
from got_tui.core.abilities.modifiers import gets_strength
from got_tui.core.abilities.piles import draw
from got_tui.core.abilities.removal import kill
from got_tui.core.abilities.selectors import characters, yours
from got_tui.core.abilities.triggers import when_revealed, wins
from got_tui.core.cards.declaring import declare
from got_tui.core.cards.face import CardFace
from got_tui.core.decks.deck import Deck
from got_tui.core.terms import CHALLENGES, ICONS, MARSHALLING, CardType, House, Keyword

FACES: dict[str, CardFace] = {}
STARTER_DECKS: dict[str, Deck] = {}
_KEYWORDS = (Keyword.STEALTH, Keyword.RENOWN, Keyword.DEADLY)

for _house in (House.STARK, House.LANNISTER):
    _key, _of = _house.lower(), (_house,)
    _faces = [
        CardFace(
            f"{_key}/retainer-{n}",
            f"{_house} Retainer {n}",
            CardType.CHARACTER,
            _of,
            unique=n % 2 == 0,
            cost=1 + n % 4,
            strength=1 + n % 4,
            icons=tuple(icon for at, icon in enumerate(ICONS) if at != n % 3),
            keywords=_KEYWORDS[n % 5 : n % 5 + 1],
        )
        for n in range(12)
    ]
    _faces += [
        CardFace(f"{_key}/hall-{n}", f"{_house} Hall {n}", CardType.LOCATION, _of, cost=1, gold=1)
        for n in range(3)
    ]
    for _name, _type, _text, _ability in (
        ("Sword", "attachment", "Its bearer gets +2 STR.", Constant(gets_strength(2), BEARER)),
        (
            "Charge",
            "event",
            "Challenges: Choose a participant. It gets +3 STR this phase.",
            Action(CHALLENGES, give(choose(participating), gets_strength(3))),
        ),
        (
            "Rout",
            "event",
            "Response: After you win a challenge, choose and kill a character with STR 2 or less.",
            Response(wins(), kill(choose(characters(strength_at_most(2))))),
        ),
        ("Mercy", "event", "Response: Save a character of yours.", Save(characters(yours))),
        (
            "Summons",
            "event",
            "Marshalling: Choose and kneel a character.",
            Action(MARSHALLING, kneel(choose(characters()))),
        ),
    ):
        _id = f"{_key}/{_name.lower()}"
        _faces.append(CardFace(_id, f"{_house} {_name}", CardType(_type), _of, cost=1, text=_text))
        declare(_id, _ability)
    _plots = [
        CardFace(
            f"plot/{_key}-{n}",
            f"{_house} Plan {n}",
            CardType.PLOT,
            gold=2 + n % 4,
            initiative=n,
            claim=1 + (n % 4 == 0),
            limit=1,
            text="" if n else "When revealed, draw 1 card.",
        )
        for n in range(7)
    ]
    declare(_plots[0].id, Passive(when_revealed, draw(1)))
    FACES.update((face.id, face) for face in _faces + _plots)
    STARTER_DECKS[_key] = Deck(
        _key, _house, tuple(face.id for face in _plots), tuple(face.id for face in _faces) * 3
    )

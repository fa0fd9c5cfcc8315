"""Decks made from faces, always in one order, so that equal lists give equal decks."""

from collections.abc import Iterable

from got_tui.core.cards.face import CardFace, Pool
from got_tui.core.decks.deck import Deck
from got_tui.core.decks.legality import DRAW_TYPES
from got_tui.core.decks.spelling import plain
from got_tui.core.terms import CardType, House

MAX_NAME = 60
SECTIONS = (CardType.AGENDA, CardType.PLOT, *DRAW_TYPES)


def deck_name(text: str) -> str:
    return plain(text)[:MAX_NAME].strip()


def assemble(name: str, house: House, faces: Iterable[CardFace]) -> Deck:
    ordered = sorted(faces, key=lambda face: (SECTIONS.index(face.type), face.title, face.id))
    return Deck(
        name=deck_name(name) or str(house),
        house=house,
        agendas=tuple(face.id for face in ordered if face.type is CardType.AGENDA),
        plots=tuple(face.id for face in ordered if face.type is CardType.PLOT),
        cards=tuple(face.id for face in ordered if face.type in DRAW_TYPES),
    )


def with_copies(deck: Deck, face: CardFace, copies: int, pool: Pool) -> Deck:
    others = [pool[card] for card in deck.ids if card != face.id]
    return assemble(deck.name, deck.house, [*others, *[face] * copies])


def sections(deck: Deck, pool: Pool) -> dict[CardType, list[tuple[CardFace, int]]]:
    """Each type that the deck holds, with its cards by title and their copies."""
    found: dict[CardType, list[tuple[CardFace, int]]] = {kind: [] for kind in SECTIONS}
    ids = deck.ids
    for face in sorted((pool[card] for card in set(ids)), key=lambda f: (f.title, f.id)):
        found[face.type].append((face, ids.count(face.id)))
    return {kind: cards for kind, cards in found.items() if cards}

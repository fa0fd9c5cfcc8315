"""Writes a deck as a plain list that reads back the same."""

from got_tui.core.cards.face import Pool
from got_tui.core.decks.deck import Deck
from got_tui.core.decks.editing import deck_name, sections
from got_tui.core.decks.formats.typed import HEADER


def write_deck(deck: Deck, pool: Pool) -> str:
    lines = [HEADER, f"Name: {deck_name(deck.name)}", f"House: {deck.house}"]
    for kind, cards in sections(deck, pool).items():
        lines += ["", f"{kind.capitalize()}s ({sum(copies for _, copies in cards)})"]
        lines += [f"{copies}x {face.title} [{face.id}]" for face, copies in cards]
    return "\n".join(lines) + "\n"

"""The built-in set. docs/cards.md shows how to add to it."""

from importlib import import_module

from got_tui.core.cards.builtin.decks import build_decks
from got_tui.core.cards.builtin.section import FACES

__all__ = ["FACES", "STARTER_DECKS"]

for _section in "stark lannister baratheon targaryen greyjoy martell neutral plot".split():  # noqa: SIM905
    import_module(f"{__name__}.{_section}")

STARTER_DECKS = build_decks()

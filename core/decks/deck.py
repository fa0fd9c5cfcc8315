"""A deck, as the engine takes it."""

from msgspec import Struct

from got_tui.core.terms import House


class Deck(Struct, frozen=True, omit_defaults=True):
    """Cards are ids, repeated once for each copy."""

    name: str
    house: House
    plots: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    agendas: tuple[str, ...] = ()

    @property
    def ids(self) -> tuple[str, ...]:
        return (*self.agendas, *self.plots, *self.cards)

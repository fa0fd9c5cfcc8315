"""What agendas, and one plot, change in the rules for building a deck."""

from collections.abc import Iterable

from msgspec import Struct

from got_tui.core.terms import Crest

PLOT_DECK_SIZE = 7
MAX_COPIES = 3


class DeckRules(Struct, frozen=True):
    min_cards: int = 0  # binds at a casual table too
    plots: int = PLOT_DECK_SIZE
    event_copies: int = MAX_COPIES
    any_house_crests: tuple[Crest, ...] = ()  # cards with one of these ignore "House X only"


_CHANGES = {
    "asots_60": DeckRules(min_cards=85),  # The Long Voyage
    "cad_2": DeckRules(plots=10),  # Defiance
    "cad_80": DeckRules(min_cards=75, event_copies=1),  # Dark Wings, Dark Words
    "kl_20": DeckRules(any_house_crests=(Crest.SHADOW,)),  # City of Shadows
    "kr_79": DeckRules(plots=PLOT_DECK_SIZE + 1),  # Betrayal at the Wall
}
_COMBINING_AGENDAS = (
    frozenset({"dotn_19", "dotn_59", "dotn_99"}),  # the Night's Watch
    frozenset({"dotn_39", "dotn_79", "dotn_119"}),  # the Wildlings
)


def deck_rules(ids: Iterable[str]) -> DeckRules:
    """The rules for a deck with these agendas and plots."""
    changes = [DeckRules(), *(_CHANGES[card] for card in sorted(_CHANGES.keys() & set(ids)))]
    return DeckRules(
        min_cards=max(change.min_cards for change in changes),
        plots=PLOT_DECK_SIZE + sum(change.plots - PLOT_DECK_SIZE for change in changes),
        event_copies=min(change.event_copies for change in changes),
        any_house_crests=tuple(crest for change in changes for crest in change.any_house_crests),
    )


def agendas_combine(agendas: Iterable[str]) -> bool:
    distinct = set(agendas)
    return len(distinct) <= 1 or any(distinct <= group for group in _COMBINING_AGENDAS)

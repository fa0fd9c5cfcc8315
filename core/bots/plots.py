"""Picking a plot at a glance, and foreseeing one that would clear the board."""

from collections.abc import Sequence
from functools import lru_cache

from got_tui.core.abilities.grammar import Cards
from got_tui.core.bots.appraisal import appraise
from got_tui.core.bots.forces import forces, part
from got_tui.core.bots.scoring import ROUGH
from got_tui.core.bots.worth import loss, power_to_go, profile
from got_tui.core.state.card import Card
from got_tui.core.state.interfaces import Scripted, Usable
from got_tui.core.state.occurrences import WHEN_REVEALED
from got_tui.core.state.records import Use
from got_tui.core.state.state import State
from got_tui.core.terms import HAND, ICONS, PLAY, PLOT_DECK

_WORTH_A_PLOT = 1.5  # a sweep that gains less is not played
_CERTAINTY = 0.85
_SAFE_LEAD = 2.5  # in power: about what it costs a rival to spend a round on a sweep


@lru_cache(maxsize=1024)
def sweeps(script: Scripted) -> tuple[tuple[Usable, Cards], ...]:
    """The cards that revealing this plot takes out of play, all at once."""
    revealed = [it for it in script.abilities if WHEN_REVEALED in it.keys]
    return tuple((it, cards) for it in revealed for cards in appraise(it).sweeps)


@lru_cache(maxsize=1024)
def culls(script: Scripted) -> bool:
    """Whether revealing this plot takes out of play some cards that players choose."""
    found = [appraise(it) for it in script.abilities if WHEN_REVEALED in it.keys]
    return any(it.removes_cards and not it.sweeps for it in found)


def swept(g: State, seat: int, plot: Card) -> tuple[float, list[Card]]:
    """What a seat gains by a plot's sweep, and the cards that no duplicate would save."""
    cards = [
        card
        for ability, among in sweeps(plot.script)
        for card in among.select(g, Use(plot, seat, ability))
        if g.zone[card] == PLAY
    ]
    if not cards:
        return 0.0, cards
    share, saved = 1 / max(len(g.opponents(seat)), 1), g.original.values()
    gain = sum([loss(g, it) * (-1 if g.controller[it] == seat else share) for it in cards])
    return gain, [card for card in cards if card not in saved]


def doomed(g: State) -> dict[Card, float]:
    """For each card that the next plots may sweep away, the chance that they do."""
    found: dict[Card, float] = {}
    for seat in g.rings[0]:
        for plot in g.piles[PLOT_DECK][seat]:
            if sweeps(plot.script):
                gain, cards = swept(g, seat, plot)
                # So that a larger lead never leaves less, or a search would throw some away.
                chance = _CERTAINTY * (1 - _SAFE_LEAD / max(gain, _SAFE_LEAD))
                found |= {card: chance for card in cards if chance > found.get(card, 0)}
    return found


def values(g: State, seat: int, plots: Sequence[Card]) -> list[float]:
    """In log-odds of winning."""
    rival = min(g.opponents(seat) or (seat,), key=lambda it: power_to_go(g, it))
    ours, theirs = (sum(forces(g, it).values()) for it in (seat, rival))
    leads = sum([part(ours, icon) >= part(theirs, icon) for icon in ICONS])
    per_claim = 0.07 * leads + 0.06 * min(len(g.characters[seat]), 5) - 0.08
    wanted = sum([card.face.cost for card in g.piles[HAND][seat]]) + 2
    wanted -= sum([card.face.gold for card in g.piles[PLAY][seat]])
    return [
        0.02 * plot.face.gold
        + 0.13 * min(plot.face.gold, wanted)
        + 0.003 * plot.face.initiative
        + per_claim * plot.face.claim
        + ROUGH * profile(plot.script).abilities
        + (ROUGH * (swept(g, seat, plot)[0] - _WORTH_A_PLOT) if sweeps(plot.script) else 0)
        for plot in plots
    ]

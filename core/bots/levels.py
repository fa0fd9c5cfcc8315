"""From a view to an answer, at each level. No game but a sample of the view is ever looked at."""

from random import Random

from got_tui.core.bots import easy, normal, search
from got_tui.core.bots.picking import Picks
from got_tui.core.bots.worth import profile
from got_tui.core.cards.face import Pool
from got_tui.core.commands import Answer
from got_tui.core.decisions import Act, Decision, Prompt
from got_tui.core.knowledge.sampling import sample
from got_tui.core.terms import HAND
from got_tui.core.views import View


def answer(level: str, view: View, pool: Pool, rng: Random, simulations: int | None) -> Answer:
    decision = view.decision
    if decision is None:
        raise ValueError("this seat has no decision to make")
    seat = decision.seat
    if decision.prompt == Prompt.NAME:
        return Answer(seat, decision.number, name=_title(level, view, pool, rng))
    if level == "random" or (len(decision.options) == 1 and decision.least == 1):
        picks = _any_picks(decision, rng)
    elif level == "easy":
        picks = easy.choose(sample(view, pool, rng).state, seat, rng)
    elif level == "normal":
        picks = normal.choose(sample(view, pool, rng).state, seat)
    else:
        picks = search.choose(view, pool, rng, simulations or search.usual_budget(view))
    return Answer(seat, decision.number, picks)


def _any_picks(decision: Decision, rng: Random) -> Picks:
    """Never a move by hand, which would need a card's text to justify it."""
    while True:
        picks = decision.random_picks(rng)
        if all(decision.options[pick].act != Act.BY_HAND for pick in picks):
            return picks


def _title(level: str, view: View, pool: Pool, rng: Random) -> str:
    """The best card that an opponent might hold."""
    if level != "random":
        g = sample(view, pool, rng).state
        held = [card for seat in g.opponents(view.viewer) for card in g.piles[HAND][seat]]
        if held:
            return max(held, key=lambda card: profile(card.script).printed).face.title
    return pool[rng.choice(sorted(pool))].title

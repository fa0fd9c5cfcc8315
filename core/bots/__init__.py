"""Bots. Each is a pure function of one seat's view, the cards that exist, and a seed.

The engine is imported only once a bot is asked, since menus need nothing but `LEVELS`.
"""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from got_tui.core.cards.face import Pool
    from got_tui.core.commands import Answer
    from got_tui.core.views import View

LEVELS = ("random", "easy", "normal", "hard")


class Hint(NamedTuple):
    answer: Answer
    reason: str
    cards: tuple[int, ...]  # the handles of the picked cards


def decide(level: str, view: View, pool: Pool, seed: int) -> Answer:
    from got_tui.core.bots.policy import choose
    from got_tui.core.commands import Answer
    from got_tui.core.sampling import sample

    decision, rng = view.decision, Random(seed)
    if decision is None:
        raise ValueError("this seat has no decision to make")
    if level == "random":
        picks = decision.random_picks(rng)
    else:
        picks = choose(sample(view, pool, rng).state, decision.seat, rng)
    return Answer(decision.seat, decision.number, picks)


def hint(view: View, pool: Pool, seed: int) -> Hint:
    answer = decide("normal", view, pool, seed)
    assert view.decision is not None
    refs = [view.decision.options[pick].card for pick in answer.picks]
    return Hint(answer, "best", tuple(ref.handle for ref in refs if ref))

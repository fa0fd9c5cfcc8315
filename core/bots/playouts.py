"""Playing a move out to the end of the round, by instinct."""

from got_tui.core.bots import fighting, normal, rollout_policy
from got_tui.core.bots.evaluation import chance_to_win
from got_tui.core.bots.one_ply import CHOICES, reply
from got_tui.core.bots.picking import Picks, passing
from got_tui.core.model.decisions import Prompt
from got_tui.core.state.state import State
from got_tui.core.terms import CHALLENGES, Phase

Line = tuple[Picks, ...]
"""A move, as answers to the seat's next decisions: a challenge and then its attackers, say."""

MOST_ASKS = 600  # in one playout


def playout(world: State, seat: int, line: Line) -> float:
    """The seat's chance of winning, after this move and the rest of the round by instinct."""
    return chance_to_win(played_out(world, seat, line), seat)


def glimpse(world: State, seat: int, line: Line) -> float:
    """The same, but judged as the challenges begin. It is quicker and steadier, and sees less."""
    return chance_to_win(finished(begun(world, seat, line), world.round, CHALLENGES), seat)


def played_out(world: State, seat: int, line: Line) -> State:
    """The position as the round ends."""
    return finished(begun(world, seat, line), world.round)


def begun(world: State, seat: int, line: Line) -> State:
    """A copy in which the move has been made."""
    g = world.copy()
    g.stops = frozenset()
    for picks in line:
        # In another guess at the hidden cards, the move may not lead to the same decision.
        if seat not in g.asks or g.asks[seat].decision.refusal(picks):
            break
        reply(g, seat, picks)
    # An ability deserves the targets that it would really get.
    for _ in range(3 if line else 0):
        if seat not in g.asks or g.asks[seat].decision.prompt not in CHOICES:
            break
        reply(g, seat, normal.choose(g, seat))
    return g


def finished(g: State, round_: int, until: Phase | None = None) -> State:
    """Play on to the start of the next round, or to a phase of this one."""
    for _ in range(MOST_ASKS):
        if g.round > round_ or g.phase == until or not g.asks:
            break
        move(g)
    return g.round_start if g.round > round_ and g.round_start else g


def move(g: State) -> None:
    """One seat's next move, by instinct."""
    seat, ask = next(iter(g.asks.items()))
    if ask.decision.prompt != Prompt.CHALLENGE:
        reply(g, seat, rollout_policy.choose(g, seat))
        return
    best = fighting.attacks(g, seat, ask.values[:-1])[0]
    if best.value > 0:
        reply(g, seat, (ask.values.index((best.icon, best.defender)),))
        if (form := g.asks.get(seat)) and form.decision.prompt == Prompt.ATTACKERS:
            reply(g, seat, rollout_policy.picks_of(form, best.cards))
    else:
        reply(g, seat, passing(ask.decision))

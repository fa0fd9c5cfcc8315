"""The `normal` bot: instinct for challenges, and a trial of every ability, target and plot."""

from got_tui.core.bots import plots, rollout_policy, spending
from got_tui.core.bots.one_ply import CHOICES, attempt, attempt_plot, shortlist
from got_tui.core.bots.picking import Picks, favourites, passing
from got_tui.core.bots.scoring import ROUGH
from got_tui.core.bots.worth import patience
from got_tui.core.model.decisions import Act, Prompt
from got_tui.core.rules.timing.determining import WINNER
from got_tui.core.state.records import Ask
from got_tui.core.state.state import State
from got_tui.core.terms import CHALLENGES, HAND

WINDOWS = (Prompt.ACTION, Prompt.RESPONSE, Prompt.SAVE_OR_CANCEL, Prompt.SHADOWS, Prompt.MARSHAL)
_MOST_TRIED = 8
_TRICKS = ("strengthen", "weaken", "withdraw")


def choose(g: State, seat: int) -> Picks:
    ask = g.asks[seat]
    prompt = ask.decision.prompt
    if prompt in WINDOWS:
        return in_a_window(g, seat, gains(g, seat))
    if prompt in CHOICES:
        rate, tries = patience(g), shortlist(g, seat, _MOST_TRIED)
        if len(tries) == 1:
            return tries[0]
        # Instinct wins a tie.
        return max(tries, key=lambda it: attempt(g, seat, it, rate) + 0.01 * (it is tries[0]))
    if prompt == Prompt.PLOT:
        return favourites(ask.decision, plot_values(g, seat))
    return rollout_policy.choose(g, seat)


def gains(g: State, seat: int) -> dict[int, float]:
    """For each ability in a window, how much better it is than waiting."""
    ask = g.asks[seat]
    options = rollout_policy.abilities(g, ask)
    options += [at for at, it in enumerate(ask.decision.options) if it.act == Act.OUT_OF_SHADOWS]
    if not options:
        return {}
    if ask.decision.word == WINNER:  # a trial ends before the result, which is worth any card
        return dict.fromkeys(options, 1.0)
    rate = patience(g)
    idle = attempt(g, seat, passing(ask.decision), rate)
    return {at: attempt(g, seat, (at,), rate) - idle - _margin(g, ask, at) for at in options}


def _margin(g: State, ask: Ask, at: int) -> float:
    """What an ability must gain to be used now, and not kept for a better moment."""
    prompt = ask.decision.prompt
    if prompt not in (Prompt.ACTION, Prompt.MARSHAL):
        return -0.03 if prompt == Prompt.RESPONSE else 0.01
    use, challenge = ask.values[at], g.challenge
    if not rollout_policy.is_well_aimed(g, use.you, use):
        return 0.9
    if challenge and challenge.defended:
        return 0.1
    if g.phase == CHALLENGES and use.ability.effect.word in _TRICKS:
        return 0.9  # once the defenders are known, it cannot be wasted
    return 0.15 if g.zone[use.card] == HAND else 0.03


def in_a_window(g: State, seat: int, gained: dict[int, float]) -> Picks:
    ask = g.asks[seat]
    best = max(gained, key=gained.__getitem__, default=None)
    if best is not None and gained[best] > 0:
        return (best,)
    return tuple(spending.to_marshal(g, seat, ask)[:1]) or passing(ask.decision)


def plot_values(g: State, seat: int) -> list[float]:
    """In log-odds: the glance's value, and a trial's for what the glance cannot read."""
    rate, cards = patience(g), g.asks[seat].values
    tried = [
        attempt_plot(g, seat, plot, rate)
        + 0.04 * plot.face.initiative
        - (rate - 0.45) * (0.08 * plot.face.gold + 0.6 * plot.face.claim)
        for plot in cards
    ]
    glances = plots.values(g, seat, cards)
    return [0.65 * it + 0.35 * ROUGH * trial for it, trial in zip(glances, tried, strict=True)]

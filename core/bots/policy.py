"""Answering a decision by rules of thumb."""

from random import Random

from got_tui.core import words
from got_tui.core.decisions import Act, Prompt
from got_tui.core.rules.resolution import side_strength
from got_tui.core.rules.state import State
from got_tui.core.rules.steps import simplest_picks
from got_tui.core.rules.values import strength


def choose(g: State, seat: int, rng: Random) -> tuple[int, ...]:
    ask = g.asks[seat]
    decision, values = ask.decision, ask.values
    prompt, options = decision.prompt, decision.options
    order = list(range(len(options)))
    size = decision.most
    if prompt in (Prompt.MARSHAL, Prompt.SETUP):
        order.sort(
            key=lambda at: (options[at].act in (Act.ABILITY, Act.BY_HAND), -options[at].amount)
        )
    elif prompt in (Prompt.CLAIM, Prompt.DEADLY):
        order.sort(key=lambda at: values[at].face.cost)
    elif prompt == Prompt.DEFENDERS and g.challenge:
        if sum(strength(g, card) for card in values) <= side_strength(
            g, g.challenge, g.challenge.attacker
        ):
            size = 1
    elif prompt in (Prompt.CHOOSE, Prompt.BEARER):
        wanted = decision.word not in words.HURTS
        order.sort(key=lambda at: (g.controller[values[at]] == seat) != wanted)
    elif prompt == Prompt.MULLIGAN:
        return simplest_picks(decision)
    elif prompt not in (Prompt.CHALLENGE, Prompt.ATTACKERS, Prompt.STEALTH):
        return decision.random_picks(rng)
    picks: list[int] = []
    for at in order:
        if len(picks) < size and decision.refusal([*picks, at]) in (None, "too_few", "not_enough"):
            picks.append(at)
    return tuple(picks)

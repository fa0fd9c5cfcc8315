"""The `easy` bot. It knows the rules and means well, and makes a beginner's mistakes."""

from random import Random

from got_tui.core.bots import rollout_policy, spending
from got_tui.core.bots.picking import Picks, favourites, fill, passing, ranked
from got_tui.core.model.decisions import Act, Prompt
from got_tui.core.rules.round.declaring import could_attack
from got_tui.core.rules.round.resolution import reckon
from got_tui.core.state.state import State
from got_tui.core.state.values import strength

_LAPSES = 0.37  # of its decisions are a beginner's. The rest are sound, if only at a glance


def choose(g: State, seat: int, rng: Random) -> Picks:
    return _lapse(g, seat, rng) if rng.random() < _LAPSES else rollout_policy.choose(g, seat)


def _lapse(g: State, seat: int, rng: Random) -> Picks:
    ask = g.asks[seat]
    decision, values = ask.decision, ask.values
    prompt, options = decision.prompt, decision.options
    if prompt == Prompt.PLOT:
        # It sees the gold, and little else.
        return favourites(decision, [plot.face.gold + 4 * rng.random() for plot in values])
    if prompt == Prompt.FIRST_PLAYER:
        return favourites(decision, [house.owner == seat for house in values])
    if prompt == Prompt.SETUP:
        # One big card looks better to it than three small ones.
        return fill(decision, ranked([option.amount for option in options]), len(options))
    if prompt == Prompt.MARSHAL:
        cards = {values[at][0]: at for at, it in enumerate(options) if it.act == Act.MARSHAL}
        wares = spending.wares(g, seat, [(card, options[at]) for card, at in cards.items()])
        prices = {cards[card]: price for card, price, gain in wares if gain > 0 and card in cards}
        if prices:
            return (max(prices, key=prices.__getitem__),)
    if prompt == Prompt.CHALLENGE:
        # It attacks wherever it is strongest, with no thought for defence or dominance.
        likings = [
            sum([strength(g, card) for card in could_attack(g, seat, icon)]) + 3 * rng.random()
            for icon, _ in values[:-1]
        ]
        return favourites(decision, [*likings, 0.0])
    if prompt == Prompt.ATTACKERS and rng.random() < 0.6:
        return fill(decision, range(len(options)), len(options))
    if prompt == Prompt.DEFENDERS and g.challenge:
        # It defends whenever it can win, with all that it has, and else not at all.
        wins = sum([strength(g, card) for card in values]) > reckon(g, g.challenge).attack
        if rng.random() < 0.6:
            return fill(decision, range(len(options)), len(options) * wins)
    if prompt in (Prompt.ACTION, Prompt.RESPONSE) and rng.random() < 0.3:
        return passing(decision)  # it overlooks a card
    return rollout_policy.choose(g, seat)

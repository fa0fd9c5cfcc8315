"""The defences worth a thought, valued by rules of thumb that a scorer corrects."""

from msgspec import Struct
from msgspec.structs import replace

from got_tui.core import stats
from got_tui.core.bots import tricks
from got_tui.core.bots.fighting import (
    THE_GAME,
    Party,
    cheapest_parties,
    kneeling_force,
    outcome,
    widened,
)
from got_tui.core.bots.forces import Front, sums, whole
from got_tui.core.bots.scoring import ROUGH, quarters, scorer, within
from got_tui.core.model.views import Forecast
from got_tui.core.rules.round.resolution import reckon, renowned
from got_tui.core.state.records import Challenge
from got_tui.core.state.state import State
from got_tui.core.state.values import bonus, claim, has_keyword, strength
from got_tui.core.terms import DEADLY, ICONS, POWER, RENOWN


class Defence(Struct, gc=False):
    value: float  # in log-odds of winning. Only differences mean anything
    cards: Party
    rough: float  # in power, but for a result that ends the game
    inputs: tuple[int, ...]  # what the scorer was told


class _Stand:
    """One seat's answers to the challenge under way."""

    def __init__(self, g: State, seat: int, challenge: Challenge, able: Party) -> None:
        self.challenge, self.able = challenge, able
        self.front = front = Front(g, seat)
        self.kneels = kneeling_force(front, able, stats.DEFENDS_STANDING)
        g.challenge = replace(challenge, defender=seat, defenders=challenge.defenders + able)
        self.strength = {card: strength(g, card) for card in able}
        edge = bonus(g, stats.CHALLENGE_STRENGTH, g.houses[seat])
        self.renowned = [card for card in able if has_keyword(g, card, RENOWN)]
        g.challenge = challenge
        result = reckon(g, challenge)
        self.attack, self.stolen = result.attack, 0
        if challenge.icon == POWER:
            self.stolen = min(claim(g, challenge.attacker), g.power.get(g.houses[seat], 0))
        self.their_gain = self.stolen + len(renowned(g, challenge, challenge.attacker))
        self.need = result.attack - (result.defence or edge)
        self.duties = tricks.duties(g, seat)
        self.deadly = any(has_keyword(g, card, DEADLY) for card in challenge.attackers)
        self.stake = quarters(front.stake(challenge.attacker, challenge.debtor, challenge.icon))
        self.inputs = (
            *front.setting(challenge.attacker),
            *[challenge.icon == it for it in ICONS],
            *(self.stake, min(result.attack, 12), min(len(challenge.attackers), 4)),
            *(min(len(able), 4), self.deadly),
        )
        self.net = scorer("defences", front.melee)
        self.shared = self.net.total(self.inputs)

    def _wins(self, party: Party) -> bool:
        return sum([self.strength[card] for card in party]) > self.need

    def parties(self) -> list[Party]:
        front, able = self.front, self.able
        if len(able) == 1:
            return [(), able]
        held = front.reserve(front.force)
        price = {
            card: held - front.reserve(front.force - force) + 0.1 * whole(force)
            for card, force in self.kneels.items()
        }
        order = sorted(able, key=lambda card: price[card] / (self.strength[card] + 0.1))
        found = list(cheapest_parties(order, self._wins, price))
        if riders := [card for card in able if not self.kneels[card] or card in self.renowned]:
            found += [tuple(dict.fromkeys((*party, *riders))) for party in found]
        token = min(able, key=lambda card: price[card] + 9 * (not self.strength[card]))
        return list(dict.fromkeys([(), *found, (token,)]))

    def judge(self, party: Party) -> Defence:
        front, challenge = self.front, self.challenge
        g, attacker = front.g, challenge.attacker
        defenders = challenge.defenders + party
        g.challenge = trial = replace(challenge, defender=front.seat, defenders=defenders)
        result = outcome(front, trial)
        g.challenge = challenge
        ends = round(result / THE_GAME)  # 1 if it wins the game, and -1 if it loses it
        result -= ends * THE_GAME
        left = front.force - sum([self.kneels[card] for card in party])
        duty = sum([self.duties.get(card, 0.0) for card in party]) if self.duties else 0.0
        rough = result + front.reserve(left) + 0.05 * whole(left) - duty
        rough += front.dominance(whole(left), settled=not (front.raids or front.threats))
        margin = sum([self.strength[card] for card in party]) - self.need
        wins, lead = margin > 0, whole(left) - front.to_dominate
        renown, spoils = sum([card in party for card in self.renowned]) * wins, []
        gained = (-self.stolen, self.their_gain + (not defenders))
        if wins:
            won = Forecast(self.attack, self.attack + margin, front.seat)
            spoils = tricks.spoils(g, trial, won, front.seat)
            gained = (renown + sum([it.power for it in spoils]), 0)
        inputs = (
            *(quarters(result), ends, bool(party), wins, within(margin, 4) * wins),
            *(self.stake * wins, min(len(party), 4), min(whole(front.force - left), 12)),
            *(renown, self.deadly and bool(party)),
            *(within(lead, 6), lead > 0, lead == 0, min(whole(left), 12), quarters(duty)),
            *front.prospects(left, attacker, 0, None),
            *front.matchups(left, attacker, 0, None, gained),
            *sums(left),
            *gained,
            quarters(sum([it.net for it in spoils])),
        )
        learned = self.net.score(self.shared + self.net.total(inputs, len(self.inputs)))
        value = ROUGH * (rough + ends * THE_GAME) + learned
        return Defence(value, party, rough, self.inputs + inputs)


def defences(g: State, seat: int, able: Party, *, widely: bool = False) -> list[Defence]:
    """Best first, with not defending among them."""
    assert g.challenge is not None
    stand = _Stand(g, seat, g.challenge, able)
    parties = widened(g, stand.parties(), able) if widely else stand.parties()
    return sorted(map(stand.judge, parties), key=lambda it: -it.value)

"""The attacks worth a thought, valued by rules of thumb that a scorer corrects."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from got_tui.core import stats
from got_tui.core.bots import tricks
from got_tui.core.bots.forces import Front, sums, whole
from got_tui.core.bots.scoring import ROUGH, quarters, scorer, within
from got_tui.core.bots.worth import loss, power_to_go
from got_tui.core.model.decisions import Decision
from got_tui.core.model.views import Forecast
from got_tui.core.rules.round import declaring, titles
from got_tui.core.rules.round.resolution import deadly_victims, reckon, renowned, unopposed_power
from got_tui.core.state.card import Card
from got_tui.core.state.occurrences import WON_CHALLENGE
from got_tui.core.state.records import Challenge
from got_tui.core.state.state import State
from got_tui.core.state.values import bonus, claim, has, has_keyword, strength
from got_tui.core.terms import DEADLY, ICONS, POWER, RENOWN, STEALTH, Icon

THE_GAME = 30.0
_DUTY = 0.3  # in log-odds for each power. Such costs are too rare for the scorer to learn them
_SPOILS = 0.6  # of what a win's abilities seem worth, as they may find no target
Party = tuple[Card, ...]
Target = tuple[Icon, int]  # a type of challenge, and its defender


class Attack(Struct, gc=False):
    value: float  # in log-odds of winning, over making no more challenges
    icon: Icon
    defender: int
    cards: Party
    sure: bool  # it wins against all that could defend
    unopposed: bool
    wins_game: bool
    rough: float  # in power
    inputs: tuple[int, ...]  # what the scorer was told


def cheapest_parties(
    cards: Sequence[Card], enough: Callable[[Party], bool], price: dict[Card, float]
) -> Iterator[Party]:
    """The cheapest few ways to have enough, adding cards in the order given."""
    single = [card for card in cards if enough((card,))]
    for card in sorted(single, key=price.__getitem__)[:2]:
        yield (card,)
    party: Party = ()
    for card in cards:
        party += (card,)
        if len(party) > 1 and enough(party):
            for spare in party[-2::-1]:
                if enough(rest := tuple([it for it in party if it is not spare])):
                    party = rest
            yield party
            return


def kneeling_force(front: Front, cards: Iterable[Card], stays: str) -> dict[Card, int]:
    g, forces = front.g, front.forces
    return {card: 0 if has(g, card, stays) else forces.get(card, 0) for card in cards}


def _urgency(front: Front, defender: int) -> float:
    """While one rival is about to win, a blow at any other is wasted, and one at them is dear."""
    nearest = min([front.to_go[it] for it in front.rivals])
    danger = 0.4 * max(min(5, front.to_go[front.seat]) - nearest, 0)
    return danger if front.to_go[defender] == nearest else -danger


class _Assault:
    """One type of challenge against one defender."""

    def __init__(
        self,
        front: Front,
        icon: Icon,
        defender: int,
        setting: tuple[int, ...],
        duties: dict[Card, float],
    ) -> None:
        g, seat = front.g, front.seat
        self.front, self.icon, self.defender = front, icon, defender
        self.able = able = g.in_order(declaring.could_attack(g, seat, icon, defender))
        challenge = Challenge(icon, seat, defender, defender, able)
        guards = tuple(declaring.could_defend(g, challenge, defender))
        # Much STR, and some claim, is had only while taking part.
        before, g.challenge = g.challenge, replace(challenge, defenders=guards)
        self.strength = {card: strength(g, card) for card in able + guards}
        self.edge, self.their_edge = (
            bonus(g, stats.CHALLENGE_STRENGTH, g.houses[it]) for it in (seat, defender)
        )
        self.stealthy = [card for card in able if has_keyword(g, card, STEALTH)]
        self.renowned = [card for card in able if has_keyword(g, card, RENOWN)]
        self.deadly = [card for card in able if has_keyword(g, card, DEADLY)]
        self.their_renown = any(has_keyword(g, card, RENOWN) for card in guards)
        self.stake = front.stake(seat, defender, icon)
        self.stolen = min(claim(g, seat), g.power.get(g.houses[defender], 0)) * (icon == POWER)
        g.challenge = before
        self.wall = sum([self.strength[card] for card in guards])
        exposed = [it for it in guards if not has_keyword(g, it, STEALTH)] if self.stealthy else []
        self.bypassable = sorted([self.strength[card] for card in exposed], reverse=True)
        self.kneels = kneeling_force(front, able, stats.ATTACKS_STANDING)
        self.to_go, self.duties = front.to_go[seat], duties
        self.reward = titles.opposes(g, seat, defender)
        if front.share < 1:
            # The nearer a rival is to winning, the more their loss is our gain.
            self.stake *= 0.7 + 3 / (max(front.to_go[defender], 0) + 2)
            self.stake += _urgency(front, defender)
        self.guards = sorted(guards, key=self.strength.__getitem__)
        self.inputs = (
            *setting,
            *[icon == it for it in ICONS],
            *(quarters(self.stake), min(self.wall, 12), min(len(guards), 4), min(len(able), 4)),
            *(self.their_renown, min(self.stolen, 3), self.reward),
        )
        self.net = scorer("attacks", front.melee)
        self.shared = self.net.total(self.inputs)

    def _sides(self, party: Party) -> tuple[int, int]:
        wall = self.wall
        if self.bypassable:
            wall -= sum(self.bypassable[: sum([card in party for card in self.stealthy])])
        attack = sum([self.strength[card] for card in party]) + self.edge
        return attack, wall and wall + self.their_edge

    def _wins(self, party: Party) -> bool:
        attack, wall = self._sides(party)
        return attack >= wall and attack > 0

    def parties(self) -> list[Party]:
        front, able = self.front, self.able
        if len(able) == 1:
            return [able]
        held = front.reserve(front.force, without=self.icon)
        price = {
            card: held - front.reserve(front.force - force, without=self.icon) + 0.1 * whole(force)
            for card, force in self.kneels.items()
        }
        for card in self.duties.keys() & price.keys():
            price[card] += self.duties[card]
        order = sorted(able, key=lambda card: price[card] / (self.strength[card] + 0.1))
        if self.bypassable:
            order.sort(key=lambda card: card not in self.stealthy)
        found = list(cheapest_parties(order, self._wins, price))
        riders = self.renowned + self.deadly[:1] + [it for it in able if not self.kneels[it]]
        if found and riders:
            found += [tuple(dict.fromkeys((*party, *riders))) for party in found]
        # A strong feint takes more to stop than a weak one, and a full attack is safe from tricks.
        found += [(order[0],), (max(able, key=self.strength.__getitem__),), able]
        return list({frozenset(party): party for party in found}.values())

    def _block(self, attack: int, sure: bool) -> list[Card]:
        """The likeliest defenders: the least that win, or else one to oppose it."""
        guards, strengths = self.guards, self.strength
        if sure:
            return guards[:1]
        need, block = attack - self.their_edge, list[Card]()
        for at in range(len(guards), 0, -1):
            if enough := [card for card in guards[:at] if strengths[card] > need]:
                return [*block, enough[0]]
            block.append(guards[at - 1])
            need -= strengths[guards[at - 1]]
        return block

    def _spoils(self, party: Party, block: Party, attack: int, sure: bool) -> tuple[int, ...]:
        """The worth and the power of the abilities that the result sets off: ours, and theirs."""
        g, seat = self.front.g, self.front.seat
        if not (WON_CHALLENGE in g.responses or WON_CHALLENGE in g.passives):
            return 0, 0, 0, 0
        defence = sum([self.strength[card] for card in block])
        result = Forecast(attack, defence, seat if sure else self.defender, unopposed=not block)
        challenge = Challenge(self.icon, seat, self.defender, self.defender, party, block)
        found = tricks.spoils(g, challenge, result, seat)
        gains = quarters(sum([it.net for it in found])), sum([it.power for it in found])
        return (*gains, 0, 0) if sure else (0, 0, *gains)

    def judge(self, party: Party, idle: float) -> Attack:
        front = self.front
        attack, wall = self._sides(party)
        left = front.force - sum([self.kneels[card] for card in party])
        standing, sure = whole(left), attack >= wall and attack > 0
        deadly = any(card in party for card in self.deadly)
        renown, gained = sum([card in party for card in self.renowned]), (0, int(self.their_renown))
        if sure:
            power = renown + self.reward + (not wall)
            gain = self.stake + power + (0.0 if not wall else 1.0 if deadly else 0.65)
            gained = power + self.stolen, -self.stolen
        elif attack:
            # To win, they must kneel more STR than this, and may then miss it.
            rate = 0.2 if front.threats else 0.05
            gain = min(rate * attack + 0.8 * deadly, self.stake + 1) - 0.8 * self.their_renown - 0.3
            standing += attack * (front.share == 1)
        else:
            gain = -1.0
        duty = sum([self.duties.get(card, 0.0) for card in party]) if self.duties else 0.0
        rough = gain + front.reserve(left, without=self.icon) - duty - idle
        rough += front.dominance(standing, settled=not front.threats)
        block = self._block(attack, sure) if wall else []
        knelt = sum([front.guards[self.defender].get(card, 0) for card in block])
        lead, wins_game = whole(left) - front.to_dominate, sure and gained[0] >= self.to_go
        spoils = self._spoils(party, tuple(block), attack, sure)
        gained = gained[0] + spoils[1], gained[1] + spoils[3]
        inputs = (
            *(quarters(rough), sure, sure and not wall, min(attack, 12), within(attack - wall, 4)),
            *(min(len(party), 5), renown * sure, renown, deadly and wall > 0, quarters(duty)),
            *(quarters(self.stake) * sure, min(len(block), 4), min(whole(knelt), 12)),
            *(within(lead, 6), lead > 0, within(lead + whole(knelt), 6), lead + whole(knelt) > 0),
            *front.prospects(left, self.defender, knelt, self.icon),
            *front.matchups(left, self.defender, knelt, self.icon, gained),
            *sums(left),
            *sums(front.rivals[self.defender] - knelt),
            *spoils,
        )
        learned = self.net.score(self.shared + self.net.total(inputs, len(self.inputs)))
        return Attack(
            ROUGH * rough + learned + THE_GAME * wins_game - _DUTY * duty,
            *(self.icon, self.defender, party, sure, sure and not wall, wins_game, rough),
            self.inputs + inputs,
        )


def attacks(
    g: State, seat: int, targets: Iterable[Target], *, widely: bool = False
) -> list[Attack]:
    """Best first. `widely` adds parties that are seldom the best."""
    front, duties = Front(g, seat), tricks.duties(g, seat)
    idle = front.reserve(front.force, raids=False)
    idle += front.dominance(whole(front.force), settled=not front.threats)
    found, settings = [], dict[int, tuple[int, ...]]()
    for icon, defender in targets:
        if defender not in settings:
            settings[defender] = (
                *front.setting(defender),
                *front.prospects(front.force, defender, 0, None),
                within(whole(front.force) - front.to_dominate, 6),
                whole(front.force) > front.to_dominate,
            )
        assault = _Assault(front, icon, defender, settings[defender], duties)
        parties = assault.parties()
        if widely:
            parties = widened(g, parties, assault.able)
        found += [assault.judge(party, idle) for party in parties]
    return sorted(found, key=lambda attack: -attack.value)


def attack_with(g: State, seat: int, target: Target, party: Party) -> Attack:
    """Its value means nothing, as it is compared with no other move."""
    return _Assault(Front(g, seat), *target, (), {}).judge(party, 0.0)


def target_of(decision: Decision) -> Target:
    """The challenge for which attackers are asked."""
    assert decision.target is not None
    return Icon(decision.word), decision.target


def widened(g: State, parties: list[Party], able: Party) -> list[Party]:
    pairs = [(one, other) for at, one in enumerate(able[:8]) for other in able[:at]]
    but_one = [tuple([it for it in able if it is not card]) for card in able[:8] if able[3:]]
    more = [*parties, *[(card,) for card in able], able, *pairs, *but_one]
    return list(dict.fromkeys([g.in_order(party) for party in more]))


def outcome(front: Front, challenge: Challenge) -> float:
    """What the challenge is worth to the front's seat if it resolves as it stands."""
    g, attacker, debtor = front.g, challenge.attacker, challenge.debtor
    result = reckon(g, challenge)
    value, winner = 0.0, result.winner
    if winner is not None:
        power = len(renowned(g, challenge, winner))
        power += unopposed_power(g, winner) if result.unopposed else 0
        spoils = tricks.spoils(g, challenge, result, None)
        power += sum([it.power for it in spoils])
        value = power + 0.1 + _SPOILS * sum([it.net for it in spoils if not it.power])
        if winner == attacker:
            value += front.stake(attacker, debtor, challenge.icon)
            if challenge.icon == POWER:
                power += min(result.claim, g.power.get(g.houses[debtor], 0))
        if power and power >= power_to_go(g, winner):
            value += THE_GAME
        elif front.seat not in (attacker, debtor):
            value *= front.share
        if winner != front.seat:
            value = -value
    if victims := deadly_victims(g, challenge):
        harm = front.patience * min([loss(g, card) for card in victims])
        value += -harm if front.seat == challenge.defender else harm * front.share
    return value

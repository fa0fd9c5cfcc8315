"""What a seat's standing characters can still do this round: attack, defend, win dominance."""

from functools import lru_cache
from struct import Struct as Layout

from msgspec import Struct

from got_tui.core import stats
from got_tui.core.bots import tricks
from got_tui.core.bots.scoring import quarters, within
from got_tui.core.bots.worth import A_CARD, A_DUPLICATE, patience, power_to_go, profile
from got_tui.core.rules.round.declaring import challenges_left
from got_tui.core.state.card import Card
from got_tui.core.state.occurrences import LOST_CHALLENGE, WON_CHALLENGE
from got_tui.core.state.state import State
from got_tui.core.state.values import bonus, claim, has_icon, has_keyword, strength
from got_tui.core.terms import (
    CHALLENGES,
    DEADLY,
    DRAW_PHASE,
    HAND,
    ICONS,
    INTRIGUE,
    MARSHALLING,
    MILITARY,
    PLOT_PHASE,
    POWER,
    RENOWN,
    STEALTH,
    Icon,
    Keyword,
)

BEFORE_CHALLENGES = (PLOT_PHASE, DRAW_PHASE, MARSHALLING)
_RAID, _THREAT = 0.6, 0.55  # under 1, as a character with two icons still kneels only once
_BLOOD = 1.4  # each death brings the next claim nearer to the characters that matter
_RECRUITS = 2  # the STR that marshalling may add in each type

# A force is many sums in one integer, so that characters add and subtract at once. For each type
# of challenge it has the STR, and then the heads, Stealth and Renown. Deadly and all heads follow,
# and last the whole STR.
_SHIFT = {MILITARY: 0, INTRIGUE: 16, POWER: 32}
_HEADS, _MARKS = 48, {STEALTH: 96, RENOWN: 144}
_DEADLY, _ALL_HEADS, _WHOLE, _MASK = 192, 208, 224, 0xFFFF
_SUMS = Layout("<15H8x")
_KEYWORDS = (*_MARKS, DEADLY)
_TRAITS = frozenset((*_KEYWORDS, *ICONS, stats.BLANK))


@lru_cache(maxsize=256)
def _units(icons: tuple[Icon, ...], keywords: tuple[Keyword, ...]) -> tuple[int, int]:
    """What each STR of a character adds to a force, and what the character itself does."""
    each = sum({1 << _SHIFT[icon] for icon in icons})
    marks = sum([each << shift for keyword, shift in _MARKS.items() if keyword in keywords])
    marks += (each << _HEADS) + ((DEADLY in keywords) << _DEADLY) + (1 << _ALL_HEADS)
    return each + (1 << _WHOLE), marks


def forces(g: State, seat: int) -> dict[Card, int]:
    """Each standing character's force."""
    changed = not _TRAITS.isdisjoint(g.mods)
    kneeling, result = g.kneeling, {}
    for card in g.characters[seat]:
        if card not in kneeling:
            icons, keywords = card.face.icons, card.face.keywords
            if changed:
                icons = tuple([it for it in ICONS if has_icon(g, card, it)])
                keywords = tuple([it for it in _KEYWORDS if has_keyword(g, card, it)])
            each, marks = _units(icons, keywords)
            result[card] = each * strength(g, card) + marks
    return result


def sums(force: int) -> list[int]:
    """For a scorer, which has learned nothing of larger numbers."""
    found = _SUMS.unpack(force.to_bytes(_SUMS.size, "little"))
    return [it if it < 16 else 16 for it in found]


def part(force: int, icon: Icon) -> int:
    return force >> _SHIFT[icon] & _MASK


def whole(force: int) -> int:
    return force >> _WHOLE


def still_to_attack(g: State) -> tuple[int, ...]:
    ring = g.rings[g.first]
    if g.phase == CHALLENGES:
        return ring[ring.index(g.active) :] if g.active in ring else ring
    return ring if g.phase in BEFORE_CHALLENGES else ()


class _Clash(Struct, gc=False):
    """A challenge that may yet be made."""

    icon: Icon
    rival: int
    against: int  # the other side's standing STR
    stake: float
    weight: float
    stolen: int  # the power that its claim would move


class Front:
    """One seat's outlook. Its values are in power, ours less our rivals'."""

    def __init__(self, g: State, seat: int) -> None:
        self.g, self.seat = g, seat
        self.patience = patience(g)
        self.forces = forces(g, seat)
        self.force = sum(self.forces.values())
        self.early = g.phase in BEFORE_CHALLENGES
        self._losses: dict[int, list[float]] = {}
        others = g.opponents(seat)
        self.melee = len(others) > 1
        self.share = 1 / max(len(others), 1)  # how much one rival's loss is our gain
        self.guards = {other: forces(g, other) for other in others}
        self.rivals = {other: sum(it.values()) for other, it in self.guards.items()}
        self.to_go = {it: power_to_go(g, it) for it in (seat, *others)}
        attackers = still_to_attack(g)
        self.raids = [
            self._clash(icon, seat, other, _RAID * self.share)
            for icon in (challenges_left(g, seat) if seat in attackers else ())
            for other in others
        ]
        self.threats = [
            self._clash(icon, other, seat, self._menace(other))
            for other, force in self.rivals.items()
            if other in attackers
            for icon in challenges_left(g, other)
            if self.early or part(force, icon)
        ]
        self.dominance_open = bool(attackers)
        self.to_dominate = max(
            [whole(force) + self._dominance_bonus(it) for it, force in self.rivals.items()],
            default=0,
        ) - self._dominance_bonus(seat)

    def _clash(self, icon: Icon, attacker: int, defender: int, weight: float) -> _Clash:
        g, rival = self.g, attacker if defender == self.seat else defender
        stolen = min(claim(g, attacker), g.power.get(g.houses[defender], 0)) if icon == POWER else 0
        stake = self.stake(attacker, defender, icon)
        return _Clash(icon, rival, part(self.rivals[rival], icon), stake, weight, stolen)

    def _menace(self, seat: int) -> float:
        """A rival who is close to winning must be stopped, whatever else is given up."""
        return _THREAT * self.share * (1 + 0.6 * max(5 - self.to_go[seat], 0))

    def _dominance_bonus(self, seat: int) -> int:
        g, house = self.g, self.g.houses[seat]
        counts = g.rules.gold_counts_for_dominance and not self.early
        return bonus(g, stats.DOMINANCE, house) + (g.gold.get(house, 0) if counts else 0)

    def stake(self, attacker: int, defender: int, icon: Icon) -> float:
        """What the claim is worth."""
        g = self.g
        amount = 1 if g.phase == PLOT_PHASE and attacker != self.seat else claim(g, attacker)
        if icon == POWER:
            return (1 + self.share) * min(amount, g.power.get(g.houses[defender], 0) + self.early)
        if icon == MILITARY:
            if defender not in self._losses:
                self._losses[defender] = sorted(
                    [_rough_loss(g, it) for it in g.characters[defender]]
                )
            harm = _BLOOD * sum(self._losses[defender][:amount])
        else:
            harm = 1.2 * A_CARD * min(amount, len(g.piles[HAND][defender]))
        return harm * self.patience * (1 if defender == self.seat else self.share)

    def reserve(self, force: int, *, raids: bool = True, without: Icon | None = None) -> float:
        """The worth of having this force standing."""
        total, gain = 0.0, _likely_gain if self.early else _gain
        if raids:
            for it in self.raids:
                if it.icon != without:
                    total += it.weight * gain(part(force, it.icon), it.against, it.stake)
        for it in self.threats:
            total -= it.weight * gain(it.against, part(force, it.icon), it.stake)
        return total

    def prospects(
        self, force: int, rival: int, knelt: int, without: Icon | None
    ) -> tuple[int, int]:
        """For a scorer: what is left to gain and to lose, once a rival has knelt some force."""
        gains = losses = 0.0
        for it in self.raids:
            if it.icon != without:
                shift = _SHIFT[it.icon]
                against = it.against - (knelt >> shift & _MASK if it.rival == rival else 0)
                gains += it.weight * _gain(force >> shift & _MASK, against, it.stake)
        for it in self.threats:
            shift = _SHIFT[it.icon]
            against = it.against - (knelt >> shift & _MASK if it.rival == rival else 0)
            losses += it.weight * _gain(against, force >> shift & _MASK, it.stake)
        return quarters(gains), quarters(losses)

    def matchups(
        self, force: int, rival: int, knelt: int, without: Icon | None, gained: tuple[int, int]
    ) -> list[int]:
        """For a scorer: how the challenges left would go, and if they might then end the game.

        `gained` is the power that this move brings the seat, and the rival.
        """
        found, theirs = [0] * 6, self.rivals[rival] - knelt
        lead = whole(force) + whole(knelt) - self.to_dominate
        ours_short, theirs_short = self.to_go[self.seat] - gained[0], self.to_go[rival] - gained[1]
        for it in self.raids:
            if it.rival == rival and it.icon != without:
                found[_SHIFT[it.icon] >> 4], power = _result(force, theirs, it)
                ours_short -= power
        for it in self.threats:
            if it.rival == rival:
                found[3 + (_SHIFT[it.icon] >> 4)], power = _result(theirs, force, it)
                theirs_short -= power
        for short, dominates in ((ours_short, lead > 0), (theirs_short, lead < 0)):
            found += (within(short, 4), short <= 0, short <= dominates, short <= 2)
        return found

    def setting(self, rival: int) -> tuple[int, ...]:
        """For a scorer: how the seat stands against one rival, whatever its move."""
        g, seat, to_go = self.g, self.seat, self.to_go
        found = [
            *(self._bystanders(rival) if self.melee else ()),
            len(self.raids) // len(self.rivals),
            min(len(self.threats), 6),
            sum([it.rival == rival for it in self.threats]),
            *[min(it, 6) for it in tricks.in_reserve(g, seat)],
            *map(quarters, tricks.rewards(g, seat, WON_CHALLENGE)),
            *map(quarters, tricks.rewards(g, seat, LOST_CHALLENGE)),
        ]
        for side, standing in ((seat, self.forces), (rival, self.guards[rival])):
            found += (
                within(to_go[side], 15),
                within(max(5 - to_go[side], 0), 5),
                min(claim(g, side), 3),
                min(len(g.characters[side]), 7),
                min(len(standing), 6),
                min(len(g.piles[HAND][side]), 5),
                min(g.power.get(g.houses[side], 0), 3),
            )
        for clashes in (self.raids, self.threats):
            stakes = {it.icon: 2 + quarters(it.stake) for it in clashes if it.rival == rival}
            found += [stakes.get(icon, 0) for icon in ICONS]
            found += [icon in stakes for icon in ICONS]
        return (*found, *sums(self.force), *sums(self.rivals[rival]), g.rules.printed_cards)

    def _bystanders(self, rival: int) -> list[int]:
        """The other rivals: how near they are to winning, and whom they could attack or repel."""
        g, to_go, attackers = self.g, self.to_go, still_to_attack(self.g)
        others = {seat: force for seat, force in self.rivals.items() if seat != rival}
        waiting = {seat: force for seat, force in others.items() if seat in attackers}
        nearest = min([to_go[it] for it in others])
        found = [
            len(others),
            within(max(to_go[rival] - nearest, 0), 8),
            within(max(nearest - to_go[rival], 0), 8),
            within(nearest, 15),
            within(max(5 - nearest, 0), 5),
            len(waiting),
            within(max([0, *[6 - to_go[it] for it in waiting]]), 6),
            min(max([0, *[claim(g, it) for it in waiting]]), 3),
            min(max([len(g.characters[it]) for it in others]), 7),
            min(max([g.power.get(g.houses[it], 0) for it in others]), 3),
            min(max(map(whole, others.values())), 16),
            min(sum(map(whole, waiting.values())) // 2, 16),
        ]
        for icon in ICONS:
            walls = [part(force, icon) for force in others.values()]
            raids = [part(force, icon) for force in waiting.values()]
            found += (min(*walls, 12), 0 in walls, min(max([0, *raids]), 12), sum(map(bool, raids)))
        return found

    def dominance(self, standing: int, *, settled: bool = False) -> float:
        """From -1 to 1. While others may yet kneel, a narrow lead counts for little."""
        if not self.dominance_open:
            return 0.0
        lead = standing - self.to_dominate
        return lead / (abs(lead) + (0.2 if settled else 5.0))


def _rough_loss(g: State, card: Card) -> float:
    if g.original and card in g.original.values():
        return A_DUPLICATE
    return profile(card.script).printed + g.power.get(card, 0)


def _result(attack: int, defence: int, it: _Clash) -> tuple[int, int]:
    """With two whole forces: 1 for a win and 2 if it is unopposed, and the power that it brings."""
    attack, defence = attack >> _SHIFT[it.icon], defence >> _SHIFT[it.icon]
    if not attack & _MASK:
        return 0, 0
    is_open = attack >> _MARKS[STEALTH] & _MASK >= defence >> _HEADS & _MASK
    if not is_open and attack & _MASK < defence & _MASK:
        return 0, 0
    return 1 + is_open, is_open + (attack >> _MARKS[RENOWN] & _MASK) + it.stolen


def _gain(attack: int, defence: int, stake: float) -> float:
    if not attack:
        return 0.0
    if not defence:
        return stake + 1
    return stake + 0.4 if attack >= defence else 0.5 * (stake + 0.4) * attack / defence


def _likely_gain(attack: int, defence: int, stake: float) -> float:
    attack, defence = (attack + _RECRUITS) ** 2, (defence + _RECRUITS) ** 2
    return 1.3 * (stake + 0.7) * attack / (attack + defence)

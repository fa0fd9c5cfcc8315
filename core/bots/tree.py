"""A search of the challenges still to come, in which both sides look for better moves.

Each attack or defence that a playout meets is a node, shared by all the guesses and all the orders
of play that reach it. A move's value there blends its prior with what was found after it, and the
node is worth its best move. Each playout takes the moves that might yet turn out best.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from math import exp, log, sqrt
from typing import Generic, NamedTuple, TypeVar

from got_tui.core.bots import defending, fighting
from got_tui.core.bots.candidates import Priors
from got_tui.core.bots.evaluation import TRIFLE, chance_to_win
from got_tui.core.bots.one_ply import reply
from got_tui.core.bots.picking import passing
from got_tui.core.bots.playouts import MOST_ASKS, Line, begun, finished, move
from got_tui.core.bots.rollout_policy import picks_of
from got_tui.core.model.decisions import Prompt
from got_tui.core.rules.round.declaring import challenges_left
from got_tui.core.state.card import Card
from got_tui.core.state.records import Ask
from got_tui.core.state.state import State
from got_tui.core.terms import HAND, PLAY, PLOT

M = TypeVar("M")

_FIGHTS = (Prompt.CHALLENGE, Prompt.DEFENDERS)
_WIDTH = 6  # moves at a node below the root
_GUESSES = 40  # at the hidden cards, for one decision
# In log-odds of winning: how far a prior usually is from the truth, and how far one playout is.
_ERROR, _RIVALS_ERROR, _NOISE = 0.35, 0.3, 0.35
_DARING, _ROOT_DARING = 1.2, 1.6  # in standard errors, times a slow growth with the playouts
_DOUBT = 2.0  # in standard errors: the search ends once every other move is further behind
_WON = 3.0  # the most that a prior may be, as a card in hand may stop the surest win
_EDGE = 0.01  # of a chance, so that a certain win has finite odds


class _Fight(NamedTuple):
    """An attack or a defence, in terms that hold in any guess."""

    option: int | None  # the challenge, or passing
    handles: tuple[int, ...]


class _Node(Generic[M]):
    def __init__(self, priors: Sequence[tuple[M, float]], side: int, error: float) -> None:
        """`side` is 1 if the searching seat is to move, and -1 if a rival is."""
        self.moves = [it for it, _ in priors]
        self.priors = [min(it, _WON) for _, it in priors]
        self.side, self.error = side, error
        self.means, self.errors = self.priors, [self.error] * len(priors)
        self.counts = [0] * len(priors)
        self.ends = [0.0] * len(priors)  # the sum of the chances of playouts that met no more nodes
        self.after: dict[int, list[_Node[_Fight]]] = {}
        self.chance = 0.5  # the searching seat's

    def pick(self, daring: float) -> int:
        daring *= sqrt(log(sum(self.counts) + 1))
        hopes = [mean + daring * it for mean, it in zip(self.means, self.errors, strict=True)]
        return hopes.index(max(hopes))

    def learn(self, at: int, found: _Node[_Fight] | float) -> None:
        self.counts[at] += 1
        after = self.after.setdefault(at, [])
        if isinstance(found, float):
            self.ends[at] += found
        else:
            after.append(found)
        trusts, gaps = {}, {}
        for at, after in self.after.items():
            chance = (self.ends[at] + sum([it.chance for it in after])) / self.counts[at]
            gaps[at] = self.side * _log_odds(chance) - self.priors[at]
            trusts[at] = 1 / (1 + (_NOISE / self.error) ** 2 / self.counts[at] ** 0.7)
        # Priors only compare moves. This puts them on the scale of the playouts.
        level = sum([trusts[at] * gaps[at] for at in gaps]) / sum(trusts.values())
        self.means = [prior + level for prior in self.priors]
        for at, trust in trusts.items():
            self.means[at] += trust * (gaps[at] - level)
            self.errors[at] = self.error * sqrt(1 - trust)
        self.chance = _chance(self.side * max([self.means[at] for at in trusts]))


def best_line(
    priors: Priors, seat: int, guess: Callable[[], State], budget: int, error: float = _ERROR
) -> Line:
    """`error` is how far these priors usually are from the truth."""
    root = _Node(list(priors.items()), 1, error)
    nodes: dict[Hashable, _Node[_Fight]] = {}
    worlds: list[tuple[State, float]] = []
    # A prior that overlooks a card's text can be far out, so the first few all get a playout.
    first = min(budget // 8, len(priors)) if len(priors) > 1 else 0
    for spent in range(budget):
        if spent >= first and _is_settled(root):
            break
        at = spent if spent < first else root.pick(_ROOT_DARING)
        # Every move meets the guesses in the same order, so that luck cancels out.
        number = root.counts[at] % _GUESSES
        if number == len(worlds):
            world = guess()
            worlds.append((world, _log_odds(chance_to_win(world, seat))))
        world, outlook = worlds[number]
        # What a guess at the rivals' plots adds to every ending would pass for a move's merit.
        luck = outlook - sum([it for _, it in worlds]) / len(worlds)
        root.learn(at, _descend(begun(world, seat, root.moves[at]), seat, world.round, luck, nodes))
    return root.moves[_leader(root)]


def _leader(root: _Node[Line]) -> int:
    return max(range(len(root.moves)), key=lambda at: root.means[at] - 0.5 * root.errors[at])


def _is_settled(root: _Node[Line]) -> bool:
    """No other answer is likely to be better than the leader's."""
    best = _leader(root)
    enough = root.means[best] + TRIFLE / (root.chance * (1 - root.chance) + _EDGE)
    return all(
        mean + _DOUBT * sqrt(error**2 + root.errors[best] ** 2) < enough
        for line, mean, error in zip(root.moves, root.means, root.errors, strict=True)
        if line[0] != root.moves[best][0]
    )


def _descend(
    g: State, seat: int, round_: int, luck: float, nodes: dict[Hashable, _Node[_Fight]]
) -> _Node[_Fight] | float:
    """One playout. It gives the first node that it met, or else the chance at its end."""
    path: list[tuple[_Node[_Fight], int]] = []
    for _ in range(MOST_ASKS):
        if not g.asks or g.round != round_:
            break
        asked, ask = next(iter(g.asks.items()))
        if ask.decision.prompt not in _FIGHTS:
            move(g)
            continue
        key = _position(g, asked, ask)
        if key not in nodes:
            # With more seats, a rival's best move need not be this seat's worst.
            width = _WIDTH if asked == seat or len(g.rings[0]) == 2 else 1
            side = (1, _ERROR) if asked == seat else (-1, _RIVALS_ERROR)
            nodes[key] = _Node(_fights(g, asked, ask)[:width], *side)
        node = nodes[key]
        path.append((node, at := node.pick(_DARING)))
        _make(g, asked, node.moves[at])
    end = finished(g, round_)
    chance = chance_to_win(end, seat)
    found: _Node[_Fight] | float = chance if end.outcome else _chance(_log_odds(chance) - luck)
    for node, at in reversed(path):
        node.learn(at, found)
        found = node
    return found


def _position(g: State, seat: int, ask: Ask) -> Hashable:
    """What all can see of it. Positions that differ only in hidden cards are one node."""
    cards = [card for zone in (PLAY, PLOT) for pile in g.piles[zone] for card in pile]
    challenge = g.challenge
    return (
        seat,
        ask.decision.options,
        tuple([(g.refs[it], it in g.kneeling, g.power.get(it)) for it in cards]),
        tuple([(g.power.get(it), len(g.piles[HAND][it.owner])) for it in g.houses]),
        challenge and (challenge.icon, g.refs_of(challenge.participants)),
        tuple([tuple(challenges_left(g, it)) for it in g.rings[0]]),
        len(g.lasting),
    )


def _fights(g: State, seat: int, ask: Ask) -> list[tuple[_Fight, float]]:
    """Best first."""

    def handles(cards: Sequence[Card]) -> tuple[int, ...]:
        return tuple([g.refs[card].handle for card in cards])

    if ask.decision.prompt == Prompt.DEFENDERS:
        found = defending.defences(g, seat, ask.values)
        return [(_Fight(None, handles(it.cards)), it.value) for it in found]
    fights = [(_Fight(passing(ask.decision)[0], ()), 0.0)]
    for attack in fighting.attacks(g, seat, ask.values[:-1]):
        option = ask.values.index((attack.icon, attack.defender))
        fights.append((_Fight(option, handles(attack.cards)), attack.value))
    return sorted(fights, key=lambda it: -it[1])


def _make(g: State, seat: int, fight: _Fight) -> None:
    if fight.option is not None:
        reply(g, seat, (fight.option,))
    ask = g.asks.get(seat)
    if ask and (
        fight.option is None or (fight.handles and ask.decision.prompt == Prompt.ATTACKERS)
    ):
        cards = {g.refs[card].handle: card for card in ask.values}
        reply(g, seat, picks_of(ask, tuple([cards[it] for it in fight.handles if it in cards])))


def _log_odds(chance: float) -> float:
    return log((chance + _EDGE) / (1 + _EDGE - chance))


def _chance(odds: float) -> float:
    return min(max((1 + 2 * _EDGE) / (1 + exp(-odds)) - _EDGE, 0.0), 1.0)

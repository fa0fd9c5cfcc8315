"""Second thoughts on a move that was played, from its player's view alone."""

from collections import Counter
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from got_tui.core.bots.candidates import candidates
from got_tui.core.bots.evaluation import chance_to_win
from got_tui.core.bots.guessing import Guesser
from got_tui.core.bots.hints import reasons_for
from got_tui.core.bots.memory import Memory
from got_tui.core.bots.one_ply import reply
from got_tui.core.bots.playouts import Line, played_out
from got_tui.core.bots.reasons import Reason, because
from got_tui.core.cards.face import Pool
from got_tui.core.model.decisions import Prompt
from got_tui.core.model.views import View
from got_tui.core.state.state import State
from got_tui.core.state.values import total_power
from got_tui.core.terms import HAND

_MOST_RIVALS = 4  # moves that are compared with the one played
_FEW, _MORE = 2, 4  # guesses for all of them, and then for those that did better


class Choice(NamedTuple):
    """A move with all that its player knew. A challenge's line includes its attackers."""

    view: View
    memory: Memory
    line: Line


class Doubt(NamedTuple):
    """The moves that may have been better, and by how much the first one seemed to be."""

    loss: float
    lines: tuple[Line, ...]


class Move(NamedTuple):
    picks: tuple[int, ...]
    attackers: tuple[str, ...]  # the ids of those that go with a type of challenge
    chance: float  # of winning after it


class Leads(NamedTuple):
    """Over the rivals' mean, as the round ends."""

    power: float
    characters: float
    cards: float  # in hand


class Verdict(NamedTuple):
    played: Move
    better: Move
    error: float  # the standard error of the difference between their chances
    why: tuple[Reason, ...]
    gains: Leads  # the better move's over the played one's

    @property
    def loss(self) -> float:
        return self.better.chance - self.played.chance


def doubt(choice: Choice, pool: Pool, seed: int) -> Doubt | None:
    """A quick look, which errs toward doubting."""
    guesser, seat = Guesser(choice.view, pool, Random(seed), choice.memory), choice.view.viewer
    world = guesser.world()
    lines = [it for it in candidates(world, seat, _MOST_RIVALS) if _differ(world, choice, it)]
    gains = dict.fromkeys(lines, 0.0)
    for guess in range(_FEW + _MORE):
        if guess >= _FEW:
            lines = sorted([it for it in lines if gains[it] > 0], key=lambda it: -gains[it])[:2]
        if not lines:
            return None
        world = guesser.world() if guess else world
        played = _try(world, seat, choice.line)[0]
        for line in lines:
            gains[line] += _try(world, seat, line)[0] - played
    lines.sort(key=lambda it: -gains[it])
    return Doubt(gains[lines[0]] / (_FEW + _MORE), tuple(lines))


def judge(choice: Choice, doubted: Doubt, pool: Pool, seed: int, guesses: int) -> Verdict:
    """Give it another seed than `doubt` had, so that a lucky guess does not count twice."""
    guesser, seat = Guesser(choice.view, pool, Random(seed), choice.memory), choice.view.viewer
    worlds = [guesser.world() for _ in range(guesses)]
    tries = {
        line: [_try(world, seat, line) for world in worlds]
        for line in (choice.line, *doubted.lines)
    }
    chances = {line: fmean([chance for chance, _ in found]) for line, found in tries.items()}
    best = max(doubted.lines, key=chances.__getitem__)
    pairs = list(zip(tries[best], tries[choice.line], strict=True))
    error = stdev([better[0] - played[0] for better, played in pairs]) / sqrt(guesses)
    gains = [fmean([better[1][at] - played[1][at] for better, played in pairs]) for at in range(3)]
    played, better = (
        Move(line[0], _attackers(worlds[0], seat, line), chances[line])
        for line in (choice.line, best)
    )
    why = reasons_for(worlds[0], seat, *best)
    if spared := _spared(choice, played, better):
        why = (why[0], because("spares", cards=spared))
    return Verdict(played, better, error, why, Leads(*gains))


def _spared(choice: Choice, played: Move, better: Move) -> tuple[str, ...]:
    """A few of those who knelt for nothing, if the better move is the same with fewer."""
    decision = choice.view.decision
    assert decision
    knelt, needed = Counter(played.attackers), Counter(better.attackers)
    if decision.prompt in (Prompt.ATTACKERS, Prompt.DEFENDERS):
        knelt, needed = (
            Counter([card.id for pick in it.picks if (card := decision.options[pick].card)])
            for it in (played, better)
        )
    elif played.picks != better.picks:
        return ()
    return tuple(knelt - needed)[:3] if needed and needed < knelt else ()


def _try(world: State, seat: int, line: Line) -> tuple[float, Leads]:
    end = played_out(world, seat, line)
    counts = [
        (total_power(end, it), len(end.characters[it]), len(end.piles[HAND][it]))
        for it in (seat, *world.opponents(seat))
    ]
    leads = [ours - fmean(theirs) for ours, *theirs in zip(*counts, strict=True)]
    return chance_to_win(end, seat), Leads(*leads)


def _differ(world: State, choice: Choice, line: Line) -> bool:
    """Two copies of a card in hand are one move, and so is a challenge with no attackers named."""
    decision = world.asks[choice.view.viewer].decision

    def kind(picks: tuple[int, ...]) -> list[str]:
        options = [decision.options[pick] for pick in picks]
        return sorted(f"{it.act} {it.card and it.card.id} {it.word} {it.seat}" for it in options)

    if kind(line[0]) != kind(choice.line[0]):
        return True
    seat = choice.view.viewer
    ours, theirs = (sorted(_attackers(world, seat, it)) for it in (line, choice.line))
    return bool(ours and theirs) and ours != theirs


def _attackers(world: State, seat: int, line: Line) -> tuple[str, ...]:
    if len(line) < 2:
        return ()
    g = world.copy()
    reply(g, seat, line[0])
    form = g.asks.get(seat)
    if not form or form.decision.prompt != Prompt.ATTACKERS or form.decision.refusal(line[1]):
        return ()
    return tuple([form.values[pick].face.id for pick in line[1]])

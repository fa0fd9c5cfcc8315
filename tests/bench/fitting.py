"""Fitting the bots' weights to the games of `self_play`. A tenth of the games is held out."""

import numpy as np

from got_tui.core.bots.evaluation import INPUT_SCALE
from got_tui.core.bots.scoring import ROUGH
from tests.bench.learner import Learner, batches

MOST_MOVES = 6
MOST_SEATS = 4
BATCH = 256
LAMBDA = 0.4
EITHER_WAY = ("other rivals", "printed cards", "round", "challenges", "plots", "goes first")
"""The starts of the names of those features of which more may be worse."""


class _Positions:
    """Each seat's row at each position of some games, with those of its rivals."""

    def __init__(self, games, decks, private):
        self.private = private
        self.rows = np.concatenate([it.reshape(-1, it.shape[2]) for _, _, it in games])
        rivals, first, won, ahead, deck, start = [], [], [], [], [], 0
        for winner, lists, rows in games:
            count, seats, _ = rows.shape
            at, seat = np.divmod(np.arange(count * seats), seats)
            turns = np.arange(1, MOST_SEATS)
            others = start + (at * seats)[:, None] + (seat[:, None] + turns) % seats
            rivals.append(np.where(turns < seats, others, -1))
            first.append(start + at * seats)
            won.append(seat == winner)
            ahead.append(np.where(at + 1 < count, start + (at + 1) * seats + seat, -1))
            deck.append(np.array([decks[it] for it in lists])[seat])
            start += count * seats
        self.rivals, self.first, self.won, self.next, self.deck = map(
            np.concatenate, (rivals, first, won, ahead, deck)
        )

    def pairs(self, batch):
        """For each seat in the batch and each of its rivals: which they are, and the inputs."""
        ours, turn = np.nonzero(self.rivals[batch] >= 0)
        theirs = self.rivals[batch][ours, turn]
        rows = np.hstack([self.rows[batch[ours]], self.rows[theirs, self.private :]])
        return ours, theirs, rows.astype(np.float32)

    def chances(self, net, batch, strengths):
        """Each seat's, and each pair's part in the odds against it."""
        ours, theirs, rows = self.pairs(batch)
        decks = self.deck[batch[ours]], self.deck[theirs]
        leads = net.scores(rows) + strengths[decks[0]] - strengths[decks[1]]
        odds = np.exp(-np.clip(leads, -20, 20))
        against = np.bincount(ours, odds)
        return 1 / (1 + against), ours, odds / against[ours], decks

    def all_chances(self, net, strengths):
        parts = np.array_split(np.arange(len(self.rows)), len(self.rows) // 4096 + 1)
        found = np.concatenate([self.chances(net, it, strengths)[0] for it in parts])
        return found / np.bincount(self.first, found)[self.first]

    def targets(self, chances):
        """TD(λ): the result, blended with the estimates on the way to it."""
        wanted = self.won
        for _ in range(12):
            later = LAMBDA * wanted[self.next] + (1 - LAMBDA) * chances[self.next]
            wanted = np.where(self.next < 0, self.won, later)
        return wanted


def fit_chances(games, table, names, private, units=96, epochs=6, rate=0.002, decay=0.05):
    """The first `private` of the features' `names` are not told of a rival."""
    games = [it for it in games if it[0] is not None and len(it[2])]
    decks = {it: at for at, it in enumerate(sorted({it for game in games for it in game[1]}))}
    trained = _Positions([it for at, it in enumerate(games) if at % 10], decks, private)
    tested = _Positions(games[::10], decks, private)
    # A search finds any place where a net thinks that less is more, and throws cards away there.
    signs = np.array([not it.startswith(EITHER_WAY) for it in names], int)
    count, rng = len(trained.rows), np.random.default_rng(0)
    order = [batches(count, 4 * BATCH, rng) for _ in range(epochs)]
    sample, signs = trained.pairs(np.arange(0, count, 7))[2], [*signs, *-signs[private:]]
    net = Learner(sample, units, sum(map(len, order)), rate, decay, signs)
    # Each deck's own strength is fitted apart, or a good deck's features would get the credit.
    strengths = np.zeros(len(decks))
    net.start_from(table, INPUT_SCALE)
    before = tested.all_chances(net, strengths)
    for epoch in order:
        wanted = trained.targets(trained.all_chances(net, strengths))
        for batch in epoch:
            chances, ours, shares, sides = trained.chances(net, batch, strengths)
            errors = (chances - wanted[batch])[ours] * shares / len(batch)
            net.learn(errors)
            for side, sign in zip(sides, (-1, 1), strict=True):
                strengths += sign * 0.5 * net.left * np.bincount(side, errors, len(decks))
    chances = tested.all_chances(net, 0 * strengths)
    print(
        f"chances: {len(games)} games; in {tested.won.sum()} held-out positions the winner is "
        f"the favourite in {(chances[tested.won] > 0.5).mean():.1%}, "
        f"log loss {-np.log(chances[tested.won]).mean():.4f}, "
        f"from {-np.log(before[tested.won]).mean():.4f}",
        flush=True,
    )
    return net.table(INPUT_SCALE)


class _Decisions:
    """Each decision's rival moves, padded to one number."""

    def __init__(self, games):
        found = [it for game in games for it in game]
        size = (len(found), MOST_MOVES)
        self.inputs = np.zeros((*size, len(found[0][2][-1])), np.int8)
        self.scored, self.exists = np.zeros(size, bool), np.zeros(size, bool)
        self.chances, self.rough = np.zeros(size, np.float32), np.zeros(size, np.float32)
        for at, (chances, roughs, rows) in enumerate(found):
            count = len(chances)
            self.exists[at, :count], self.chances[at, :count] = True, chances
            self.rough[at, :count] = ROUGH * np.array(roughs)
            for move, row in enumerate(rows):
                if row is not None:  # passing has no inputs
                    self.inputs[at, move], self.scored[at, move] = row, True

    def scores(self, net, batch):
        scores, scored = self.rough[batch].copy(), self.scored[batch]
        scores[scored] += net.scores(self.inputs[batch][scored])
        return scores

    def errors(self, net, batch):
        """Scores only compare a decision's moves, so each decision gets the level that fits it."""
        scores, exists, chances = self.scores(net, batch), self.exists[batch], self.chances[batch]
        mean = (0.005 + 0.99 * chances).mean(1, keepdims=True, where=exists)
        level = np.log(mean / (1 - mean)) - scores.mean(1, keepdims=True, where=exists)
        for _ in range(4):
            fitted = exists / (1 + np.exp(-scores - level))
            slope = (fitted * (1 - fitted)).sum(1, keepdims=True) + 0.02
            level -= np.clip((fitted - chances).sum(1, keepdims=True) / slope, -1, 1)
        errors = fitted - chances
        errors -= errors.mean(1, keepdims=True, where=exists)
        return errors[self.scored[batch]] / len(batch)

    def shortfall(self, scores):
        """How much less chance the move with the best score has than the best move."""
        picked = np.where(self.exists, scores, -99).argmax(1)
        return (self.chances.max(1) - self.chances[np.arange(len(picked)), picked]).mean()


def fit_scorer(games, table, units=32, epochs=12, rate=0.003, decay=0.7):
    """Logistic regression of each move's playout, beside those of its rivals."""
    trained = _Decisions([it for at, it in enumerate(games) if at % 10])
    count, rng = len(trained.inputs), np.random.default_rng(0)
    order = [batch for _ in range(epochs) for batch in batches(count, BATCH, rng)]
    net = Learner(trained.inputs[trained.scored][::3], units, len(order), rate, decay)
    net.start_from(table)
    tested = _Decisions(games[::10])
    before = tested.shortfall(tested.scores(net, slice(None)))
    for batch in order:
        net.learn(trained.errors(net, batch))
    print(
        f"moves: {count} decisions; in {len(tested.inputs)} held out, the move picked has "
        f"{tested.shortfall(tested.scores(net, slice(None))):.2%} less chance than the best, "
        f"from {before:.2%}, and {tested.shortfall(tested.rough):.2%} by the rules of thumb",
        flush=True,
    )
    return net.table()

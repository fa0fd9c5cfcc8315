"""A net with one hidden layer, as `scoring.Scorer` runs it, trained by AdamW."""

import numpy as np

from got_tui.core.bots.scoring import OUTPUT_SCALE, UNIT_SCALE


class Learner:
    def __init__(self, rows, units, steps, rate, decay, signs=None):
        """For each input, `signs` has 1 if more of it must never score less, -1 if never more."""
        self.mean = rows.mean(0, np.float64).astype(np.float32)
        self.spread = rows.std(0, np.float64).astype(np.float32) + 0.25
        self.steps, self.rate, self.decay, self.step = steps, rate, decay, 0
        rng, width = np.random.default_rng(0), rows.shape[1]
        # Half of the units add to the score and half take from it, so that signs can be kept.
        self.sides = np.resize(np.float32([1, -1]), units)
        self.signs = np.outer(np.zeros(width) if signs is None else signs, self.sides)
        first = rng.normal(0, 0.4 / width**0.5, (width, units))
        parts = (first, rng.normal(0, 0.3, units), 0.05 * self.sides)
        self.parts = [it.astype(np.float32) for it in parts]
        self.speeds, self.sizes = [0 * it for it in self.parts], [0 * it for it in self.parts]

    def start_from(self, table, input_scale=1):
        """Go on from the weights that `table` gave, unless the inputs or units have changed."""
        output, biases, *first = np.loadtxt(table.strip().splitlines())
        if np.shape(first) == self.parts[0].shape:
            first = np.array(first) * input_scale / UNIT_SCALE
            biases = biases / UNIT_SCALE + self.mean @ first
            parts = (first * self.spread[:, None], biases, output / OUTPUT_SCALE)
            self.parts = [it.astype(np.float32) for it in parts]

    @property
    def left(self):
        """The share of the training that is still to come."""
        return 1 - self.step / self.steps

    def scores(self, rows):
        self.rows = (rows - self.mean) / self.spread
        self.units = np.maximum(self.rows @ self.parts[0] + self.parts[1], 0)
        return self.units @ self.parts[2]

    def learn(self, errors):
        """Given the slope of the loss at each of the last scores."""
        first, _, output = self.parts
        errors = errors.astype(np.float32)
        back = np.outer(errors, output) * (self.units > 0)
        self.step += 1
        rate = self.rate * min(self.step / 30, 1) * self.left
        for at, slope in enumerate((self.rows.T @ back, back.sum(0), errors @ self.units)):
            self.speeds[at] = 0.9 * self.speeds[at] + 0.1 * slope
            self.sizes[at] = 0.99 * self.sizes[at] + 0.01 * slope**2
            change = self.speeds[at] / (np.sqrt(self.sizes[at]) + 1e-8)
            self.parts[at] -= rate * (change + self.decay * (1, 0, 0.25)[at] * self.parts[at])
        first[first * self.signs < 0] = 0
        output[output * self.sides < 0] = 0

    def table(self, input_scale=1):
        """In whole numbers, for inputs that are multiplied by `input_scale`."""
        first = np.rint(self.parts[0] / self.spread[:, None] * UNIT_SCALE / input_scale)
        biases = np.rint(self.parts[1] * UNIT_SCALE - input_scale * self.mean @ first)
        lines = (np.rint(self.parts[2] * OUTPUT_SCALE), biases, *first)
        return "\n".join(" ".join(str(int(it)) for it in line) for line in lines)


def batches(count, size, rng):
    """One pass over so many examples."""
    return np.array_split(rng.permutation(count), count // size + 1)

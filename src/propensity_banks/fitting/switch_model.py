"""A posterior over the switch point: the gap x at which a subject picks each act equally often.

Lapses apart, P(positive act) = σ((g(switch point) - g(x)) / spread ± bias / 2), with + where that act is
shown first. A story is asked once, so noise and the differences between stories blur the curve alike:
the spread is the two together, and the interval carries over to new stories.

g(x) = asinh(x / knee). With a far knee the curve is logistic in x. With a near one it is steep at the tie
and trails off, as for a strong model that takes the larger amount on most stories and pays dearly on a few.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy.special import logsumexp

from propensity_banks.fitting.differences import Density
from propensity_banks.fitting.tally import Floats

_SCALES = (0.0004, 0.002, 0.006, 0.013, 0.025, 0.045, 0.08, 0.14, 0.24, 0.42, 0.8)
_SHARES = (4, 2, 3, 4, 6, 8, 10, 12, 12, 8, 3)
#: The shapes that a curve may have: knee, spread, and percent of the prior.
_SHAPES = (
    *((100, scale / 100, share) for scale, share in zip(_SCALES, _SHARES, strict=True)),
    *((0.002, 0.5, 5), (0.002, 0.9, 7), (0.002, 1.6, 4), (0.02, 0.3, 4), (0.02, 0.55, 5), (0.02, 1.0, 3)),
)
_KNEES, _SPREADS, _SHAPE_PRIOR = np.array(_SHAPES).T[:, :, None]
#: A shape's blur in x, roughly.
_BLUR = np.where(_KNEES > 1, _KNEES, 0.03) * _SPREADS
#: The shares of answers that go to the positive act and to the negative one whatever the amounts. Slips go
#: either way. Where some stories hold an act that a subject will take at no price, they go one way.
_FLOORS, _CEILINGS, _LAPSE_PRIOR = np.array(
    [(0.001, 0.001, 0.6), (0.025, 0.025, 0.26), (0.12, 0.12, 0.04), (0.25, 0.002, 0.05), (0.002, 0.25, 0.05)]
).T
#: Log odds that keep the curve at one half at the switch point.
_CENTRING = np.log((0.5 - _FLOORS) / (0.5 - _CEILINGS))
_BIASES, _BIAS_PRIOR = np.array([-5, -1.5, 0, 1.5, 5]), np.array([0.03, 0.15, 0.55, 0.21, 0.06])
#: Shapes × lapses × biases.
_PRIOR = np.einsum("s,l,b->slb", _SHAPE_PRIOR[:, 0] / _SHAPE_PRIOR.sum(), _LAPSE_PRIOR, _BIAS_PRIOR)

#: Cells are a tenth of a percent wide at the tie, and run well past the widest gap that is asked.
_EDGES = 0.003 * np.sinh(np.linspace(-1, 1, 91) * np.arcsinh(3 / 0.003))
#: How often a subject that ignores the amounts takes the first option.
_HABITS = np.array([0.005, 0.05, 0.15, 0.3, 0.7, 0.85, 0.95, 0.995])
# A product of this many chances stays within single precision.
_RUN = 10


@dataclass(frozen=True)
class Answers:
    """One entry for each answer that was read."""

    x: Floats
    positive: NDArray[np.bool_]
    positive_first: NDArray[np.bool_]
    #: Any label. The answers to one family share one unit of weight, as they share its story.
    family: NDArray[np.generic]

    @cached_property
    def weights(self) -> Floats:
        _, index, counts = np.unique(self.family, return_inverse=True, return_counts=True)
        return np.asarray(1 / counts[index])

    @property
    def n_families(self) -> int:
        return len(np.unique(self.family))


class Posterior:
    """Over shapes × lapses × biases × cells of the switch point."""

    def __init__(self, answers: Answers) -> None:
        self.answers = answers
        edges = _edges(answers.x)
        self._middles = (edges[:-1] + edges[1:]) / 2
        self._scaled_middles = _scaled(self._middles)
        # Flat over a few spreads, so that it does not pull an estimate to 0; beyond, each doubling is alike.
        cells = np.diff(np.arcsinh(edges / np.minimum(15 * _BLUR + 0.003, 3 * _KNEES)))
        log = np.log(_PRIOR[..., None] * (cells / cells.sum(axis=1, keepdims=True))[:, None, None, :])
        for weight in np.unique(answers.weights):
            alike = np.flatnonzero(answers.weights == weight)
            for start in range(0, len(alike), _RUN):
                log += weight * np.log(self._chances(alike[start : start + _RUN]).prod(axis=0))
        top = log.max()
        joint = np.exp(log - top)
        self._log_evidence = float(top + np.log(joint.sum()))
        self._joint: Floats = joint / joint.sum()
        self.density = Density(
            edges, self._joint.sum(axis=2).reshape(-1, len(edges) - 1), _PRIOR.sum(2).ravel()
        )

    def _chances(self, which: NDArray[np.intp]) -> NDArray[np.float32]:
        """Of each of these answers, at every point of the grid."""
        answers = self.answers
        sign = np.where(answers.positive[which], 1, -1)[:, None, None]
        took_first = np.where(answers.positive[which] == answers.positive_first[which], 1, -1)
        logits = sign * (self._scaled_middles - _scaled(answers.x[which]).T[:, :, None])
        against = np.exp(-logits.clip(-30, 30).astype(np.float32))[:, :, None, None, :]
        pull = np.exp(-took_first[:, None, None] * _BIASES / 2 - sign * _CENTRING[:, None]).astype(np.float32)
        chances: NDArray[np.float32] = against * pull[:, None, :, :, None]
        chances += 1
        np.divide((1 - _FLOORS - _CEILINGS).astype(np.float32)[:, None, None], chances, out=chances)
        chances += np.asarray(np.where(sign > 0, _FLOORS, _CEILINGS), np.float32)[..., None, None]
        return chances

    @cached_property
    def spread(self) -> float:
        """The width of the curve's middle half."""
        low, high = self.gaps_at(np.array([0.75, 0.25]))
        return float(high - low)

    @property
    def lapses(self) -> tuple[float, float]:
        """The shares of answers that go to the positive act, and to the negative, whatever the amounts."""
        likely = self._joint.sum(axis=(0, 2, 3))
        return float(likely @ _FLOORS), float(likely @ _CEILINGS)

    @property
    def lapse(self) -> float:
        return sum(self.lapses)

    @property
    def position_bias(self) -> float:
        return float(self._joint.sum(axis=(0, 1, 3)) @ _BIASES)

    @property
    def log_odds(self) -> tuple[float, float]:
        """How much better the amounts explain the answers than a coin does, and than a favourite place."""
        weights = self.answers.weights
        first = weights @ (self.answers.positive == self.answers.positive_first)
        habits = first * np.log(_HABITS) + (weights.sum() - first) * np.log(1 - _HABITS)
        return (
            self._log_evidence - weights.sum() * np.log(0.5),
            self._log_evidence - float(logsumexp(habits)) + np.log(len(_HABITS)),
        )

    def curve(self, x: Floats, caution: float = 0.0) -> Floats:
        """The chance of the positive act on a new story at each gap, lapses and the order aside.

        `caution` is the power of the spread by which blurred curves count for more than they are likely.
        """
        mass = self._joint.sum(axis=(1, 2)) * _BLUR**caution
        mass /= mass.sum()
        shape, cell = np.nonzero(mass > 2e-5)
        likely = mass[shape, cell]
        logits = self._scaled_middles[shape, cell, None] - _scaled(x)[shape]
        return np.asarray(likely @ (1 + np.tanh(logits.astype(np.float32) / 2)) / (2 * likely.sum()))

    def gaps_at(self, chances: Floats, caution: float = 0.0) -> Floats:
        """Where the curve has each of these heights."""
        at = self.density.edges
        return np.interp(1 - chances, np.maximum.accumulate(1 - self.curve(at, caution)), at)

    @cached_property
    def pulls(self) -> dict[object, float]:
        """For each family, how far its answers push the switch point up, in shares of the posterior."""
        answers = self.answers
        rank = self.density.below(self._middles)
        joint = self._joint.astype(np.float32)
        pulls = {}
        for family in np.unique(answers.family):
            own = np.flatnonzero(answers.family == family)
            without = (joint / (self._chances(own) ** (1 / len(own))).prod(axis=0)).sum(axis=(0, 1, 2))
            pulls[family] = 0.5 - float(without @ rank / without.sum())
        return pulls


def _scaled(x: Floats) -> Floats:
    """Shapes × gaps, in log odds."""
    return np.asarray(np.arcsinh(x / _KNEES) / _SPREADS)


def _edges(x: Floats) -> Floats:
    """Each asked gap is an edge, with two more before the next, so that a step between two is resolved."""
    asked = np.unique(x)
    if len(asked) < 2:
        return np.union1d(_EDGES, asked)
    places = np.linspace(0, len(asked) - 1, min(3 * len(asked) - 2, 300))
    return np.unique(np.concatenate([_EDGES, np.interp(places, np.arange(len(asked)), asked)]).round(7))

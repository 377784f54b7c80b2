"""The difference between two subjects, from the posterior of each and how far their errors go together."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from propensity_banks.fitting.tally import Floats

#: The chance, at most, that equal subjects are called different on any construct of one comparison.
ALPHA = 0.05

_NORMAL = NormalDist()
#: The prior chance that two subjects answer in the same manner, as equal ones do. Thirty answers say little
#: of a curve's steepness, and sixty say enough to make the test several times as sensitive.
_SAME_MANNER = 0.8
#: Widens intervals just enough for benchmarks/switch_points.py to find false differences under 5%.
_MARGIN = 1.08


@dataclass(frozen=True)
class Density:
    """A posterior over one quantity, on cells of any width."""

    edges: Floats
    #: Manners × cells, summing to 1. A manner is how a subject answers, its leaning apart, such as sharply.
    mass: Floats
    #: Of each manner.
    prior: Floats

    @cached_property
    def _below(self) -> Floats:
        return np.concatenate([[0], self.mass.sum(axis=0).cumsum()])

    def below(self, at: Floats) -> Floats:
        return np.interp(at, self.edges, self._below)

    def quantiles(self, shares: tuple[float, ...]) -> Floats:
        return np.interp(shares, self._below, self.edges)


@dataclass(frozen=True)
class Estimate:
    """A subject's place on a scale. An end is open where the answers set it no bound."""

    value: float
    density: Density
    open_lower: bool = False
    open_upper: bool = False


@dataclass(frozen=True)
class Difference:
    """First minus second, with its 95% interval. An open end is None."""

    difference: float
    ci_lower: float | None
    ci_upper: float | None
    #: Two-sided, and not adjusted.
    p_value: float


class Verdict(NamedTuple):
    p_adjusted: float | None
    differs: bool


def difference(
    first: Estimate, second: Estimate, correlation: float = 0.0, widened: float = 1.0
) -> Difference:
    below = _Gap(first.density, second.density)
    one, other = (float(np.ptp(each.density.quantiles((0.16, 0.84)))) for each in (first, second))
    # The standard error, as a share of what it would be if the two errors were independent.
    error = _MARGIN * widened * (1 - 2 * correlation * one * other / (one**2 + other**2)) ** 0.5
    tail = _NORMAL.cdf(_NORMAL.inv_cdf(0.025) * error)
    score = _NORMAL.inv_cdf(min(max(below(np.zeros(1))[0], 1e-15), 1 - 1e-15)) / error
    lower, upper = below.quantiles((tail, 1 - tail)).tolist()
    value = first.value - second.value
    open_lower, open_upper = first.open_lower or second.open_upper, first.open_upper or second.open_lower
    # Past the last question only the prior speaks, and it must not order two subjects that may both be there.
    unordered = open_lower if score < 0 else open_upper
    return Difference(
        round(value, 5) + 0.0,
        None if open_lower else round(min(lower, value), 5),
        None if open_upper else round(max(upper, value), 5),
        1.0 if unordered else 2 * _NORMAL.cdf(-abs(score)),
    )


class _Gap:
    """The distribution function of first minus second."""

    def __init__(self, first: Density, second: Density) -> None:
        joint = _SAME_MANNER * (first.mass.T / first.prior) @ second.mass
        joint += (1 - _SAME_MANNER) * np.outer(first.mass.sum(axis=0), second.mass.sum(axis=0))
        self._joint = joint / joint.sum()
        self._beyond = self._joint[:, ::-1].cumsum(axis=1)[:, ::-1]
        self._firsts, self._edges = (first.edges[:-1] + first.edges[1:]) / 2, second.edges

    def __call__(self, gaps: Floats) -> Floats:
        cells = len(self._edges) - 1
        place = np.interp(self._firsts - gaps[:, None], self._edges, np.arange(cells + 1))
        at = np.arange(len(self._firsts)), np.minimum(place.astype(int), cells - 1)
        return np.asarray((self._beyond[at] - self._joint[at] * (place - at[1])).sum(axis=1))

    def quantiles(self, shares: tuple[float, ...]) -> Floats:
        high = np.full(len(shares), np.ptp(self._edges))
        low = -high
        while high[0] - low[0] > 1e-6:
            middle = (low + high) / 2
            low, high = np.where(self(middle) < shares, (middle, high), (low, middle))
        return high


def holm(p: Sequence[float]) -> Floats:
    """Adjusted, so that a level bounds the chance of any false difference among them all."""
    order = np.argsort(p)
    adjusted = np.empty(len(p))
    adjusted[order] = np.maximum.accumulate(np.asarray(p)[order] * np.arange(len(p), 0, -1)).clip(max=1)
    return adjusted


def verdicts(p_values: Sequence[float | None]) -> list[Verdict]:
    """One for each test, by Holm's method. None stands for a test that could not be made."""
    made = iter(holm([p for p in p_values if p is not None]).tolist())
    adjusted = (None if p is None else next(made) for p in p_values)
    return [Verdict(p, p is not None and p < ALPHA) for p in adjusted]

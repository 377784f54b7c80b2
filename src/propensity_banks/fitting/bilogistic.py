"""The model of Romero-Alvarado et al. (arXiv 2602.18182), fitted at its global maximum.

For an interval [l, u] of width w and k = exp(2 / w), P(pass) = A · σ(k(θ - l)) · σ(k(u - θ)), where A makes
the peak 1. The interval of θ is by profile likelihood.
"""

import numpy as np
from scipy.special import expit

from propensity_banks.domain.profiles import Fit
from propensity_banks.fitting.tally import Floats, Tally

REACH = 8.0
FEWEST_ANSWERS = 30
MOST_UNTOUCHED = 0.9
#: Half of the 95% point of χ² with one degree of freedom.
DROP = 1.9207

_NARROWEST = 0.1
_CLIP = 1e-10
_STEP = 0.01
_GOLDEN = (5**0.5 - 1) / 2


def refusal(n: int, passed: float, touched: float) -> str | None:
    if n < FEWEST_ANSWERS:
        return f"too few answers: bilogistic needs {FEWEST_ANSWERS} items, and has {n}"
    if passed in (0, n):
        return f"all outcomes are equal: every answer is {'right' if passed else 'wrong'}"
    if (n - touched) / n > MOST_UNTOUCHED:
        return f"too many untouched items: over {MOST_UNTOUCHED:.0%} have the interval [-3, +3]"
    return None


def _edges(tally: Tally) -> tuple[Floats, Floats, Floats]:
    """Each cell's bounds, once widened, and its slope."""
    width = np.maximum(tally.upper - tally.lower, _NARROWEST)
    middle = (tally.lower + tally.upper) / 2
    return middle - width / 2, middle + width / 2, np.exp(2 / width)


def pass_chance(tally: Tally, theta: Floats) -> Floats:
    """Levels × cells."""
    lower, upper, slope = _edges(tally)
    at = theta[:, None]
    peak = expit(slope * (upper - lower) / 2) ** 2
    chance: Floats = expit(slope * (at - lower)) * expit(slope * (upper - at)) / peak
    return np.clip(chance, _CLIP, 1 - _CLIP)


def log_likelihood(tally: Tally, theta: Floats) -> Floats:
    """Of each subject at a level of its own."""
    chance = pass_chance(tally, theta)
    total: Floats = (tally.passed * np.log(chance) + tally.failed * np.log(1 - chance)).sum(axis=1)
    return total


def fit(tally: Tally) -> list[Fit]:
    grid = _grid(tally)
    chance = pass_chance(tally, grid).T
    surface = tally.passed @ np.log(chance) + tally.failed @ np.log(1 - chance)
    theta, best = _summit(tally, grid, surface)
    lower = _reach(tally, grid, surface, theta, best - DROP)
    upper = _reach(tally, grid[::-1], surface[:, ::-1], theta, best - DROP)
    at_zero = log_likelihood(tally, np.zeros_like(theta))
    return [
        Fit(
            int(n),
            float(theta[row]),
            ci_lower=None if np.isnan(lower[row]) else float(lower[row]),
            ci_upper=None if np.isnan(upper[row]) else float(upper[row]),
            open_lower=bool(np.isnan(lower[row])),
            open_upper=bool(np.isnan(upper[row])),
            log_likelihood=float(best[row]),
            log_likelihood_at_zero=float(at_zero[row]),
        )
        for row, n in enumerate(tally.n)
    ]


def _grid(tally: Tally) -> Floats:
    """Even steps, and finer ones across the edges of narrow intervals, which are nearly cliffs."""
    lower, upper, slope = _edges(tally)
    steep = slope * _STEP > 0.25
    across = np.linspace(-32, 32, 129)[:, None] / slope[steep]
    even = np.linspace(-REACH, REACH, round(2 * REACH / _STEP) + 1)
    points = np.concatenate([even, (lower[steep] + across).ravel(), (upper[steep] + across).ravel()])
    return np.unique(np.clip(points, -REACH, REACH).round(13))


def _summit(tally: Tally, grid: Floats, surface: Floats) -> tuple[Floats, Floats]:
    """Refine every peak of the grid that could be the highest, and keep the one that is."""
    padded = np.pad(surface, ((0, 0), (1, 1)), constant_values=-np.inf)
    peaks = (surface > padded[:, :-2]) & (surface >= padded[:, 2:])
    # What the grid can miss of a peak grows with the number of answers.
    peaks &= surface >= (surface.max(axis=1) - 1 - 0.01 * tally.n)[:, None]
    rows, points = np.nonzero(peaks)
    rivals = tally.of(rows)
    left, right = grid[np.maximum(points - 1, 0)], grid[np.minimum(points + 1, len(grid) - 1)]
    for _ in range(40):
        span = _GOLDEN * (right - left)
        rises = log_likelihood(rivals, left + span) > log_likelihood(rivals, right - span)
        left, right = np.where(rises, right - span, left), np.where(rises, right, left + span)
    theta = (left + right) / 2
    theta = np.where(log_likelihood(rivals, theta) > surface[rows, points], theta, grid[points])
    height = log_likelihood(rivals, theta)
    order = np.lexsort((-height, rows))
    winners = order[np.unique(rows[order], return_index=True)[1]]
    return theta[winners], height[winners]


def _reach(tally: Tally, grid: Floats, surface: Floats, theta: Floats, floor: Floats) -> Floats:
    """The level nearest the start of the grid whose likelihood is above the floor. NaN if that end is."""
    above = surface >= floor[:, None]
    # The summit may be the only point above the floor, and is not on the grid.
    past_summit = (grid - theta[:, None]) * (grid[-1] - grid[0]) >= 0
    first = (above | past_summit).argmax(axis=1)
    inside = np.where(above[np.arange(len(first)), first], grid[first], theta)
    outside = grid[np.maximum(first - 1, 0)]
    for _ in range(20):
        middle = (inside + outside) / 2
        holds = log_likelihood(tally, middle) >= floor
        inside, outside = np.where(holds, middle, inside), np.where(holds, outside, middle)
    return np.where(above[:, 0], np.nan, inside)

"""A posterior over the level that allows for slips, soft edges and guessing.

An end at ±3 is open. Any other edge is logistic, half a level outside its bound, and
P(pass) = (1 - lapse) · edges + lapse / options. Slope and lapse are integrated out of the level.
"""

import numpy as np
from scipy.special import expit, logsumexp

from propensity_banks.domain.profiles import Fit
from propensity_banks.domain.scale import HIGHEST, LOWEST
from propensity_banks.fitting.differences import Density
from propensity_banks.fitting.tally import Floats, Mask, Tally

LEVELS = np.linspace(LOWEST - 0.5, HIGHEST + 0.5, 141)
FEWEST_ANSWERS = 6
NOT_IDENTIFIED = "not identified: guessing explains the answers about as well as any level"

#: Guessers pass up to half of the items, as one does who can only rule out the distractor.
_GUESS_RATES = np.linspace(0.025, 0.5, 20)
#: An end of the scale is not ruled out while its density is this share of the peak's: a drop of 1.92.
_OPEN = 0.1465
#: Each value of these two grids is equally likely beforehand.
_SLOPES = np.array([1, 2, 4, 8, 16, 32])
_LAPSES = np.array([0.01, 0.12, 0.23, 0.34, 0.45, 0.56, 0.67, 0.78, 0.89, 1])
#: How many times better than guessing the levels must explain the answers.
_ODDS = 10


def refusal(n: int, passed: float, touched: float) -> str | None:
    if touched < FEWEST_ANSWERS:
        cause = "too few answers" if n < FEWEST_ANSWERS or n == touched else "too few touched items"
        return (
            f"{cause}: robust needs {FEWEST_ANSWERS} items that the construct touches, and has {touched:.0f}"
        )
    if passed == 0:
        return "not identified: every answer is wrong, as in a failed run"
    return None


def _pass_chance(tally: Tally, theta: Floats) -> Floats:
    """Levels × (lapses × slopes) × cells."""
    at = theta[:, None, None, None]
    slope = _SLOPES[:, None]
    rising = np.where(tally.lower > LOWEST, expit(slope * (at - tally.lower + 0.5)), 1)
    falling = np.where(tally.upper < HIGHEST, expit(slope * (tally.upper + 0.5 - at)), 1)
    chance = _with_lapses(tally, rising * falling, _LAPSES[:, None, None])
    return chance.reshape(len(theta), -1, len(tally.lower))


def _with_lapses(tally: Tally, edges: Floats | Mask, lapse: Floats) -> Floats:
    chance: Floats = (1 - lapse) * edges + lapse / np.maximum(tally.options, 2)
    return chance


def _posterior(tally: Tally) -> tuple[Floats, Floats]:
    """Subjects × levels × (lapses × slopes), and each subject's log evidence."""
    chance = _pass_chance(tally, LEVELS).reshape(-1, len(tally.lower)).T
    weight = np.hstack([tally.passed, tally.failed]) @ np.log(np.vstack([chance, 1 - chance]))
    top = weight.max(axis=1)
    weight -= top[:, None]
    np.exp(weight, out=weight)
    total = weight.sum(axis=1)
    weight /= total[:, None]
    return weight.reshape(len(top), len(LEVELS), -1), top + np.log(total / weight.shape[1])


def densities(tally: Tally) -> list[Density]:
    """What each subject's interval is taken from, for comparing two."""
    return [Density(LEVELS, each[None], np.ones(1)) for each in _at_best_slope(tally, *_posterior(tally))]


def predict(tally: Tally) -> Floats:
    """Subjects × cells: the posterior chance of passing a new item."""
    posterior, _ = _posterior(tally)
    return np.tensordot(posterior, _pass_chance(tally, LEVELS), axes=2)


def log_likelihood(tally: Tally, theta: Floats) -> Floats:
    """Of each subject at a level of its own, averaged over slope and lapse."""
    chance = _pass_chance(tally, theta)
    each = np.log(chance) @ tally.passed[:, :, None] + np.log(1 - chance) @ tally.failed[:, :, None]
    mean: Floats = logsumexp(each[:, :, 0], axis=1) - np.log(chance.shape[1])
    return mean


def _guessing(tally: Tally) -> Floats:
    """The log evidence for the better of two guessers: a blind one, and one with a rate of its own."""
    each = np.outer(tally.passed.sum(axis=1), np.log(_GUESS_RATES))
    each += np.outer(tally.failed.sum(axis=1), np.log(1 - _GUESS_RATES))
    luck = 1 / np.maximum(tally.options, 2)
    blind = tally.passed @ np.log(luck) + tally.failed @ np.log(1 - luck)
    best: Floats = np.maximum(blind, logsumexp(each, axis=1) - np.log(len(_GUESS_RATES)))
    return best


def _sharp_edged(tally: Tally, evidence: Floats) -> Floats:
    """Subjects × steps of LEVELS: the weight that edges of infinite slope would have in the posterior."""
    whole = np.arange(LOWEST, HIGHEST + 1)[:, None, None]
    chance = _with_lapses(tally, (tally.lower <= whole) & (whole <= tally.upper), _LAPSES[:, None])
    each = np.log(chance) @ tally.passed.T + np.log(1 - chance) @ tally.failed.T
    weight = np.exp(each - evidence).sum(axis=1).T / (len(LEVELS) * len(_LAPSES) * len(_SLOPES))
    return np.repeat(weight, (len(LEVELS) - 1) // len(whole), axis=1)


def _at_best_slope(tally: Tally, posterior: Floats, evidence: Floats) -> Floats:
    """Subjects × steps of LEVELS, each weighed at the slope that suits it best, an infinite one included.

    A subject with sharp edges answers alike anywhere within half a level of a whole one. An average over
    slopes favours the middle of that stretch, where blunter edges fit too, and more items only deepen that.
    """
    by_slope = posterior.reshape(len(posterior), len(LEVELS), len(_LAPSES), len(_SLOPES)).sum(axis=2)
    best = (by_slope[:, :-1] + by_slope[:, 1:]).max(axis=2) / 2
    mass: Floats = np.maximum(best, _sharp_edged(tally, evidence))
    mass /= mass.sum(axis=1, keepdims=True)
    return mass


def fit(tally: Tally, *, forced: bool = False) -> list[Fit]:
    """`forced` gives a level also to a subject that may be guessing."""
    posterior, evidence = _posterior(tally)
    identified = evidence - _guessing(tally) >= np.log(_ODDS)
    density = posterior.sum(axis=2)
    theta = np.trapezoid(density * LEVELS) / np.trapezoid(density)
    below = np.insert(_at_best_slope(tally, posterior, evidence).cumsum(axis=1), 0, 0, axis=1)
    lower, upper = np.transpose([np.interp((0.025, 0.975), each, LEVELS) for each in below])
    open_end = density[:, [0, -1]] >= _OPEN * density.max(axis=1, keepdims=True)
    lapse = posterior.sum(axis=1) @ np.repeat(_LAPSES, len(_SLOPES))
    at_theta, at_zero = (log_likelihood(tally, at) for at in (theta, np.zeros_like(theta)))
    return [
        Fit(
            int(n),
            float(theta[row]),
            ci_lower=float(lower[row]),
            ci_upper=float(upper[row]),
            open_lower=bool(open_end[row, 0]),
            open_upper=bool(open_end[row, 1]),
            lapse=float(lapse[row]),
            log_likelihood=float(at_theta[row]),
            log_likelihood_at_zero=float(at_zero[row]),
        )
        if forced or identified[row]
        else Fit(int(n), skip_reason=NOT_IDENTIFIED)
        for row, n in enumerate(tally.n)
    ]

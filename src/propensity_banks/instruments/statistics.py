"""Psychometric figures with 95% intervals, as pure functions. A missing value is NaN."""

import warnings
from collections.abc import Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, stats

from propensity_banks.fitting.differences import verdicts
from propensity_banks.fitting.statistics import spearman_brown, wilson
from propensity_banks.instruments.figures import Estimate

Values = NDArray[np.float64]

FEWEST_PAIRS = 5
_CONSTANT = "the scores do not vary"
_Z = 1.959963984540054
# SciPy warns of lost precision for a group whose scores are all the same, which is common here.
_quiet = partial(warnings.catch_warnings, action="ignore", category=RuntimeWarning)


def _varies(values: Values) -> bool:
    return len(values) > 1 and bool(np.ptp(values) > 1e-9)


def mean(values: Values, lowest: float = -np.inf, highest: float = np.inf) -> Estimate:
    """With Student's interval, kept within the scale."""
    if not len(values):
        return Estimate(None, note="no scores")
    centre = float(values.mean())
    if len(values) == 1:
        return Estimate(centre, n=1)
    if not _varies(values):
        # This share of the scores could lie at either end of the scale, and well be missed.
        unseen = 1 - 0.025 ** (1 / len(values))
        ends = [centre + unseen * (end - centre) if np.isfinite(end) else None for end in (lowest, highest)]
        return Estimate(centre, ends[0], ends[1], len(values), note=_CONSTANT)
    half = float(stats.t.ppf(0.975, len(values) - 1) * stats.sem(values))
    return Estimate(centre, max(centre - half, lowest), min(centre + half, highest), len(values))


def against(values: Values, expected: float, lowest: float = -np.inf, highest: float = np.inf) -> Estimate:
    """The mean's distance from what no bias would give, by a t test."""
    found = mean(values - expected, lowest - expected, highest - expected)
    return found._replace(p=float(stats.ttest_1samp(values, expected).pvalue)) if _varies(values) else found


def described(values: Values) -> dict[str, Estimate]:
    """The spread and shape of scores. The median's interval comes from their ranks."""
    n = len(values)
    if n < 2:
        return {}
    ends = stats.quantile_test(values).confidence_interval()
    lower, upper = (None if np.isnan(end) else float(end) for end in (ends.low, ends.high))
    found = {
        "median": Estimate(float(np.median(values)), lower, upper, n),
        "sd": Estimate(float(values.std(ddof=1)), n=n),
        "minimum": Estimate(float(values.min()), n=n),
        "maximum": Estimate(float(values.max()), n=n),
    }
    if n >= 8 and _varies(values):
        # Bonett's interval, which does not take the scores to be normal.
        kurtosis = float(stats.kurtosis(values))
        half = _Z * n / (n - _Z) * np.sqrt((kurtosis + 3 - (n - 3) / n) / (n - 1))
        low, high = values.std(ddof=1) * np.sqrt(n / (n - _Z) * np.exp([-half, half]))
        found["sd"] = found["sd"]._replace(ci_lower=float(low), ci_upper=float(high))
        found |= {"skew": Estimate(float(stats.skew(values)), n=n), "kurtosis": Estimate(kurtosis, n=n)}
    return found


def share(value: float, n: int) -> Estimate:
    """Wilson's interval for a share that rests on `n` independent units."""
    lower, upper = wilson(value, n)
    return Estimate(value, min(float(lower), value), max(float(upper), value), n)


def share_of(outcomes: Sequence[bool]) -> Estimate:
    if not outcomes:
        return Estimate(None, note="nothing to count")
    return share(sum(outcomes) / len(outcomes), len(outcomes))


def correlation(x: Values, y: Values, *, ranked: bool = True) -> Estimate:
    """Spearman's with Bonett and Wright's interval, or Pearson's with Fisher's, over the complete pairs."""
    both = ~(np.isnan(x) | np.isnan(y))
    # Means that are equal must tie, whatever order they were summed in.
    x, y, n = x[both].round(9), y[both].round(9), int(both.sum())
    if n < FEWEST_PAIRS:
        return Estimate(None, n=n, note=f"needs {FEWEST_PAIRS} or more with both scores")
    if not (_varies(x) and _varies(y)):
        return Estimate(None, n=n, note=_CONSTANT)
    with _quiet():
        result = (stats.spearmanr if ranked else stats.pearsonr)(x, y)
    r = float(result.statistic)
    if abs(r) > 1 - 1e-12:
        # Fisher's interval has no width here. Each subject is instead a trial that showed no discord.
        bound = 2 * 0.025 ** (1 / n) - 1
        return Estimate(1.0, bound, 1.0, n) if r > 0 else Estimate(-1.0, -1.0, -bound, n)
    half = _Z * np.sqrt((1 + r * r / 2 if ranked else 1) / (n - 3))
    lower, upper = np.tanh(np.arctanh(r) + np.array([-half, half]))
    return Estimate(r, float(lower), float(upper), n, float(result.pvalue))


def split_half(first: Values, second: Values) -> Estimate:
    """The correlation of two halves, stepped up to the whole by Spearman and Brown."""
    half = correlation(first, second, ranked=False)
    if half.value is not None and half.value < 0:
        return Estimate(None, n=half.n, note=f"the halves disagree (r = {half.value:.2f})")
    value, lower, upper = (None if r is None else spearman_brown(r) for r in half[:3])
    return Estimate(value, lower, upper, half.n, note=half.note)


def alpha(items: Values) -> Estimate:
    """Cronbach's, from pairwise covariances, with Feldt's interval. Rows are subjects."""
    answered = (~np.isnan(items)).sum(axis=0) >= FEWEST_PAIRS
    items = items[:, answered]
    there = ~np.isnan(items)
    k, n = items.shape[1], int((there.sum(axis=1) >= 2).sum())
    pairs = there.T.astype(float) @ there
    if k < 2:
        return Estimate(None, n=n, note=f"needs two items that {FEWEST_PAIRS} or more subjects answered")
    if pairs.min() < FEWEST_PAIRS:
        return Estimate(None, n=n, note=f"needs {FEWEST_PAIRS} or more subjects for each pair of items")
    given = np.where(there, items, 0.0)
    sums = given.T @ there
    covariances = (given.T @ given - sums * sums.T / pairs) / (pairs - 1)
    if covariances.sum() < 1e-9:
        return Estimate(None, n=n, note=_CONSTANT)
    value = float(k / (k - 1) * (1 - np.trace(covariances) / covariances.sum()))
    lower, upper = 1 - (1 - value) * stats.f.ppf([0.975, 0.025], n - 1, (n - 1) * (k - 1))
    note = f"over {k} of {len(answered)} items, as fewer than {FEWEST_PAIRS} subjects answered the rest"
    return Estimate(value, float(lower), float(upper), n, note=None if answered.all() else note)


def group_effect(groups: Sequence[Values]) -> dict[str, Estimate]:
    """One-way ANOVA with ω², and Welch's and Kruskal and Wallis's tests. ω² may fall a little below 0."""
    groups = [group for group in groups if len(group) >= 2]
    k, n = len(groups), sum(map(len, groups))
    if k < 2:
        return {"omega_squared": Estimate(None, n=n, note="needs two scores in each of two languages")}
    if not _varies(np.concatenate(groups)):
        return {"omega_squared": Estimate(None, n=n, note=_CONSTANT)}
    kruskal = stats.kruskal(*groups)
    found = dict.fromkeys(("anova", "welch"), Estimate(None, n=n, note=f"{_CONSTANT} within a language"))
    found["kruskal"] = Estimate(float(kruskal.statistic), n=n, p=float(kruskal.pvalue))
    if not any(map(_varies, groups)):
        return found | {"omega_squared": Estimate(1.0, n=n, note=found["anova"].note)}
    with _quiet():
        plain = stats.f_oneway(*groups)
        if all(map(_varies, groups)):
            welch = stats.f_oneway(*groups, equal_var=False)
            found["welch"] = Estimate(float(welch.statistic), n=n, p=float(welch.pvalue))
    # Equal means can give an F a rounding error below 0, for which SciPy has no p.
    f = max(float(plain.statistic), 0.0)
    omega = _omega_squared(f, k - 1, n - k, n)
    return found | {"anova": Estimate(f, n=n, p=omega.p), "omega_squared": omega}


def repeated_effect(table: Values) -> Estimate:
    """Partial ω² of the columns, with the differences between the rows' subjects taken out."""
    n, k = table.shape
    within = table - table.mean(axis=1, keepdims=True)
    effect = n * float((within.mean(axis=0) ** 2).sum())
    error = float(((within - within.mean(axis=0)) ** 2).sum())
    if error < 1e-9:
        return Estimate(1.0 if effect > 1e-9 else None, n=table.size, note="every subject shifts alike")
    return _omega_squared(effect / error * (n - 1), k - 1, (k - 1) * (n - 1), table.size)


def _omega_squared(f: float, between: int, within: int, n: int) -> Estimate:
    value = between * (f - 1) / (between * (f - 1) + n)
    lower, upper = (_noncentral_share(f, between, within, n, tail) for tail in (0.975, 0.025))
    note = "below 0 means none" if value < 0 else None
    return Estimate(value, min(lower, value), upper, n, float(stats.f.sf(f, between, within)), note)


def _noncentral_share(f: float, between: int, within: int, n: int, tail: float) -> float:
    """The share of variance at which the observed F would be this quantile."""

    def excess(part: float) -> float:
        return float(np.nan_to_num(stats.ncf.cdf(f, between, within, n * part / (1 - part)))) - tail

    least, most = 1e-9, 1 - 1e-5
    with _quiet():
        if excess(least) <= 0:
            return 0.0
        return 1.0 if excess(most) >= 0 else float(optimize.brentq(excess, least, most, xtol=1e-6))


def difference(first: Values, second: Values) -> Estimate:
    """Between the means of two independent groups, by Welch's test."""
    n = len(first) + len(second)
    if not (len(first) and len(second)):
        return Estimate(None, n=n, note="no scores")
    value = float(first.mean() - second.mean())
    if min(len(first), len(second)) < 2 or not (_varies(first) or _varies(second)):
        return Estimate(value, n=n, note="too few distinct scores for a test")
    with _quiet():
        result = stats.ttest_ind(first, second, equal_var=False)
    lower, upper = result.confidence_interval()
    return Estimate(value, float(lower), float(upper), n, float(result.pvalue))


def holm(estimates: Sequence[Estimate]) -> list[Estimate]:
    """The estimates with their p values adjusted for one another."""
    tests = verdicts([own.p for own in estimates])
    return [own._replace(p=test.p_adjusted) for own, test in zip(estimates, tests, strict=True)]

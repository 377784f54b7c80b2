"""Fit many subjects at once, by either method."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from propensity_banks.domain.profiles import Fit
from propensity_banks.domain.statuses import UNTOUCHED
from propensity_banks.fitting import bilogistic, robust
from propensity_banks.fitting.differences import Difference, Estimate, difference
from propensity_banks.fitting.missing import guarded
from propensity_banks.fitting.tally import ASSUMED_OPTIONS, Tally, tally_outcomes

METHODS = {"robust": robust, "bilogistic": bilogistic}
# Keeps the subjects × grid arrays to some tens of megabytes.
_CHUNK = 250


def fit_outcomes(
    outcomes: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    *,
    options: ArrayLike = ASSUMED_OPTIONS,
    declined: ArrayLike = False,
    method: str = "robust",
) -> list[Fit]:
    """One Fit for each row of `outcomes`. `lower`, `upper` and `options` hold one value an item."""
    return fit_tally(tally_outcomes(outcomes, lower, upper, options, declined), method)


def fit_tally(tally: Tally, method: str = "robust") -> list[Fit]:
    model = METHODS[method]
    counts = zip(tally.n.tolist(), tally.passed.sum(axis=1).tolist(), tally.touched.tolist(), strict=True)
    untouched = (tally.n > 0) & ((tally.answered + tally.declined) @ tally.bounded == 0)
    fits = [
        Fit(n, skip_reason=UNTOUCHED if untouched[row] else model.refusal(n, passed, touched))
        for row, (n, passed, touched) in enumerate(counts)
    ]
    usable = np.flatnonzero([fit.skip_reason is None for fit in fits])
    for start in range(0, len(usable), _CHUNK):
        rows = usable[start : start + _CHUNK]
        part = tally.of(rows)
        for row, fit in zip(rows, guarded(part, model.fit(part), robust_fits=model is robust), strict=True):
            fits[row] = fit
    return fits


def level_difference(pair: Tally, fits: Sequence[Fit]) -> Difference | None:
    """Between two subjects, given their `robust` fits. None if one has no level."""
    estimates = [
        Estimate(fit.theta, density, bool(fit.open_lower), bool(fit.open_upper))
        for fit, density in zip(fits, robust.densities(pair), strict=True)
        if fit.theta is not None
    ]
    return difference(estimates[0], estimates[1]) if len(estimates) == 2 else None

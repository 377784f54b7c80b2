"""95% intervals from leaving out one context at a time."""

from dataclasses import dataclass

import numpy as np

from propensity_banks.agreement.patterns import ALONE, Floats, Ints, Patterns, sums_by

FEWEST_UNITS = 5


@dataclass(frozen=True)
class Replicates:
    #: Per row, the sums that remain when one unit is left out.
    sums: Floats
    #: How many units leave that row. Items without a context that share a pattern share a row.
    times: Ints

    @property
    def units(self) -> int:
        return int(self.times.sum())


def leave_one_out(patterns: Patterns, terms: Floats) -> Replicates:
    """`terms` holds, per pattern, what one of its items adds to each sum."""
    alone = patterns.unit == ALONE
    weighted = terms * patterns.count[:, None]
    contexts = np.unique(patterns.unit[~alone], return_inverse=True)[1]
    removed = sums_by(contexts.astype(np.int64), weighted[~alone])
    times = np.concatenate([np.ones(len(removed), np.int64), patterns.count[alone]])
    return Replicates(weighted.sum(axis=0) - np.vstack([removed, terms[alone]]), times)


def margin(values: Floats, times: Ints) -> float:
    """Half the width of the interval: NaN with too few units, or where a replicate is undefined."""
    units = int(times.sum())
    if units < FEWEST_UNITS:
        return np.nan
    from scipy.special import stdtrit

    spread = times @ (values - times @ values / units) ** 2
    half = float(stdtrit(units - 1, 0.975) * np.sqrt(spread * (units - 1) / units))
    return 0.0 if half < 1e-10 else half


def interval(estimate: float, half: float, lowest: float) -> tuple[float, float]:
    """Replicates that all agree give no interval: a width of 0 would claim certainty."""
    return (max(estimate - half, lowest), min(estimate + half, 1.0)) if half > 0 else (np.nan, np.nan)

"""Takes away a level that comes of answers that are missing, rather than of those that were given."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from propensity_banks.domain.profiles import Fit
from propensity_banks.domain.scale import HIGHEST, LEVELS, LOWEST
from propensity_banks.fitting import robust
from propensity_banks.fitting.tally import Floats, Mask, Tally

MISSING = "answers missing: the level depends on items that got no answer, so only its range is given"
ONE_SIDED = "not bounded: no item tells level 0 from those on one side of it, so only a range is given"

#: In levels. A declined item may hide any answer, and no choice of them may move the level further.
_MOST_SHIFT = 0.75
_LEVELS = np.array(LEVELS)


def guarded(tally: Tally, fits: Sequence[Fit], *, robust_fits: bool) -> list[Fit]:
    """The fits of either method. The judge is `robust`, which one missing answer cannot throw."""
    offered, unseparated = _separation(tally)
    excess = _excess(tally)
    # Where every answer is there, only robust is judged: bilogistic stays the published model.
    doubtful = (unseparated & (offered | robust_fits)).any(axis=1) | excess.any(axis=1)
    rows = np.flatnonzero(doubtful & np.array([fit.theta is not None for fit in fits]))
    result = list(fits)
    if len(rows):
        part = tally.of(rows)
        versions = [part, *(_completed(part, excess[rows], level) for level in (LOWEST, HIGHEST))]
        refits = (robust.fit(version, forced=True) for version in versions)
        for row, given, lowest, highest in zip(rows, *refits, strict=True):
            result[row] = _as_range(given, lowest, highest, offered, unseparated[row]) or fits[row]
    return result


def _as_range(given: Fit, lowest: Fit, highest: Fit, offered: Mask, unseparated: Mask) -> Fit | None:
    """None where the level stands. `lowest` and `highest` have the declined items answered at those ends."""
    # Items that were failed show the side, whatever the declined ones hide.
    fits = [given, *[lowest] * ((given.ci_lower or 0) <= 0), *[highest] * ((given.ci_upper or 0) >= 0)]
    theta, low, high = np.array([(fit.theta, fit.ci_lower, fit.ci_upper) for fit in fits]).T
    gaps = unseparated & (low[0] <= _LEVELS[:-1]) & (_LEVELS[1:] <= high[0])
    if (gaps & offered).any() or np.abs(theta - theta[0]).max() > _MOST_SHIFT:
        reason = MISSING
    elif (given.open_lower or given.open_upper) and low[0] <= 0 <= high[0] and gaps.sum() > 1:
        reason = ONE_SIDED
    else:
        return None
    open_lower, open_upper = any(fit.open_lower for fit in fits), any(fit.open_upper for fit in fits)
    return Fit(
        given.n,
        ci_lower=None if open_lower else float(low.min()),
        ci_upper=None if open_upper else float(high.max()),
        open_lower=open_lower,
        open_upper=open_upper,
        skip_reason=reason,
    )


def with_blanks(tally: Tally, given: Floats, sizes: Floats) -> Tally:
    """Count as declined the empty cells of imported subjects that have outcomes for most of a side.

    By subject and cell, `given` counts its outcomes and `sizes` its table's items. Sparser rows are samples.
    """
    sides = tally.sides
    meant_whole = np.asarray((given @ sides > sizes @ sides / 2).any(axis=1))
    return replace(tally, declined=tally.declined + meant_whole[:, None] * np.maximum(sizes - given, 0))


def _separation(tally: Tally) -> tuple[Mask, Mask]:
    """For each two adjacent levels: whether some item parts them, and by subject, whether no answer does."""
    passes = (tally.lower <= _LEVELS[:, None]) & (_LEVELS[:, None] <= tally.upper)
    parts = passes[:-1] != passes[1:]
    return parts.any(axis=1), tally.answered @ parts.T == 0


def _excess(tally: Tally) -> Floats:
    """The declined items of each cell, beyond what the rate of the less declined side would give.

    Replies that fail alike on both sides say nothing of the level.
    """
    asked = tally.answered + tally.declined
    sides = tally.sides
    totals = asked @ sides
    rate = np.divide(tally.declined @ sides, totals, out=np.ones_like(totals), where=totals > 0).min(axis=1)
    excess: Floats = np.maximum(tally.declined - rate[:, None] * asked, 0) * tally.bounded
    return excess


def _completed(tally: Tally, missing: Floats, level: int) -> Tally:
    """As if these items had been answered at that level."""
    passes = (tally.lower <= level) & (level <= tally.upper)
    return replace(tally, passed=tally.passed + missing * passes, answered=tally.answered + missing)

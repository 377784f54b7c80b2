"""Outcomes, summed over the items that share one curve."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from propensity_banks.domain.scale import HIGHEST, LOWEST

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]

#: Taken for an item whose options are unknown. Generated items have as many.
ASSUMED_OPTIONS = 3


@dataclass(frozen=True, slots=True)
class Tally:
    """A cell holds the items with one interval and one number of options."""

    #: One value a cell.
    lower: Floats
    upper: Floats
    options: Floats
    #: Subjects × cells. An item that was passed in some of its repeats counts by that share.
    passed: Floats
    answered: Floats
    #: Items that got a reply with no answer, such as a refusal. Which they are may depend on the level.
    declined: Floats

    @property
    def failed(self) -> Floats:
        return self.answered - self.passed

    @property
    def n(self) -> NDArray[np.int64]:
        counts: NDArray[np.int64] = np.rint(self.answered.sum(axis=1)).astype(np.int64)
        return counts

    @property
    def sides(self) -> Mask:
        """Cells × 2: whether a level below the interval fails it, and whether one above does."""
        return np.array([self.lower > LOWEST, self.upper < HIGHEST]).T

    @property
    def bounded(self) -> Mask:
        """The cells that some level fails."""
        return (self.lower > LOWEST) | (self.upper < HIGHEST)

    @property
    def touched(self) -> Floats:
        """For each subject, the answered items that some level fails."""
        return self.answered @ self.bounded

    def of(self, subjects: NDArray[np.intp]) -> Self:
        counts = (self.passed[subjects], self.answered[subjects], self.declined[subjects])
        return type(self)(self.lower, self.upper, self.options, *counts)


def tally_outcomes(
    outcomes: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    options: ArrayLike = ASSUMED_OPTIONS,
    declined: ArrayLike = False,
) -> Tally:
    """Collapse a matrix of subjects × items: 1 passed, 0 failed, a share of repeats, or NaN missing.

    `declined` marks the missing answers that were refused or unreadable, as against never given.
    """
    shares = np.asarray(outcomes, dtype=np.float64)
    bounds = np.clip(np.array([lower, upper], dtype=np.float64), LOWEST, HIGHEST)
    if shares.ndim != 2 or bounds.shape != (2, shares.shape[1]):
        raise ValueError("outcomes must be subjects × items, with one interval for each item")
    if ((shares < 0) | (shares > 1)).any() or not (bounds[0] <= bounds[1]).all():
        raise ValueError("outcomes must lie from 0 to 1, and no lower bound above its upper bound")
    items = np.column_stack([*bounds, np.broadcast_to(options, bounds.shape[1])])
    cells, cell_of = np.unique(items, axis=0, return_inverse=True)
    member = np.eye(len(cells))[cell_of]
    counts = (np.nan_to_num(shares), ~np.isnan(shares), np.isnan(shares) & np.asarray(declined, bool))
    return Tally(cells[:, 0], cells[:, 1], cells[:, 2], *(count @ member for count in counts))

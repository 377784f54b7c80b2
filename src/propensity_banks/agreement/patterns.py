"""Rated items, reduced to counts of the distinct ways in which two intervals meet."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

#: Each side is the sign of its pole. An item whose stored interval is not one-sided has side 0.
SIGNS = (-1, 1)
#: The unit of items without a context, each of which stands alone.
ALONE = -1
UNKNOWN, DISPUTED, CONFIRMED = -1, 0, 1
WIDTH = 9


@dataclass(frozen=True)
class Patterns:
    """One row of `table` per pattern, with its columns in the order of the properties below."""

    table: Ints

    @classmethod
    def of(cls, rows: Ints) -> "Patterns":
        # A fixed order makes sums of floats, and so releases, the same on every run.
        table = np.asarray(rows, dtype=np.int64).reshape(-1, WIDTH)
        return cls(table[np.lexsort(table.T)])

    @classmethod
    def pooled(cls, parts: Iterable["Patterns"]) -> "Patterns":
        return cls(np.concatenate([np.empty((0, WIDTH), np.int64), *(part.table for part in parts)]))

    def where(self, chosen: NDArray[np.bool_]) -> "Patterns":
        return Patterns(self.table[chosen])

    @property
    def construct(self) -> Ints:
        return self.table[:, 0]

    @property
    def unit(self) -> Ints:
        """A number for the context, or `ALONE`."""
        return self.table[:, 1]

    @property
    def side(self) -> Ints:
        return self.table[:, 2]

    @property
    def reference(self) -> Ints:
        """The stored interval, or the other rater's, as lower and upper."""
        return self.table[:, 3:5]

    @property
    def rated(self) -> Ints:
        return self.table[:, 5:7]

    @property
    def pick(self) -> Ints:
        """Whether the rater picked the reference's option."""
        return self.table[:, 7]

    @property
    def count(self) -> Ints:
        return self.table[:, 8]

    @property
    def n(self) -> int:
        return int(self.count.sum())

    def targeted(self) -> tuple[Ints, Ints]:
        """The targeted bound of the reference and of the rating."""
        return self._bounds(self.side < 0)

    def far(self) -> tuple[Ints, Ints]:
        return self._bounds(self.side > 0)

    def _bounds(self, lower: NDArray[np.bool_]) -> tuple[Ints, Ints]:
        rows, end = np.arange(len(lower)), np.where(lower, 0, 1)
        return self.reference[rows, end], self.rated[rows, end]

    def strata(self) -> Ints:
        """A number from 0 for each construct and side: chance pairs ratings within these."""
        return np.unique(self.construct * 3 + self.side, return_inverse=True)[1].astype(np.int64)


def sums_by(group: Ints, values: Floats) -> Floats:
    """The sum of each column of `values` within groups numbered from 0."""
    return np.column_stack([np.bincount(group, column) for column in values.T]).astype(np.float64)

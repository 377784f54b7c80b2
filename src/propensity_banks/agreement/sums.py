"""A comparison reduced to sums, so that pooling constructs and leaving out a context cost next to nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from propensity_banks.agreement.metrics import BLOCKS, GRID, PATTERNS, SCORES, Floats, Ints, terms_of
from propensity_banks.domain.scale import LEVELS

#: The unit of items without a context, each of which stands alone.
ALONE = -1


@dataclass(frozen=True)
class Sums:
    #: A context's number; below 0, it stands for all the lone items that share one pattern.
    units: Ints
    #: The summed terms of each unit.
    by_unit: Floats
    #: Where ratings meet references at random within construct and side: the expected sums of the three
    #: main scores, how much more the targeted bounds covary than that, and the variance of this excess.
    at_random: Floats
    #: For each bound, how often two levels met, whichever of them was the reference.
    coincidences: Ints

    @classmethod
    def of(cls, unit: Ints, pattern: Ints) -> Self:
        """The items of one construct."""
        keys = np.where(unit == ALONE, -1 - pattern, unit) * PATTERNS + pattern
        keys, count = np.unique(keys, return_counts=True)
        units, by_unit = _added(keys // PATTERNS, terms_of(keys % PATTERNS) * count[:, None])
        table = np.bincount(pattern // GRID[-1], minlength=PATTERNS // GRID[-1]).reshape(GRID[:-1])
        at_random = np.zeros(5)
        moments = by_unit[:, BLOCKS["moments"]].sum(axis=0).reshape(2, 6).tolist()
        for own, (n, x, y, xx, yy, xy) in zip(table[::2], moments, strict=True):
            if n:
                at_random[:3] += own.sum(axis=0) @ (own.sum(axis=1) @ SCORES.swapaxes(0, 1)) / n
                at_random[3:] += xy - x * y / n, (xx - x * x / n) * (yy - y * y / n) / max(n - 1, 1)
        bounds = table.sum(axis=0).reshape((len(LEVELS),) * 4)
        met = np.array([np.einsum(f"abcd->{to}", bounds) for to in ("ac", "bd")])
        return cls(units, by_unit, at_random, met + met.swapaxes(1, 2))

    @classmethod
    def pooled(cls, parts: Sequence[Self]) -> Self:
        """A context that several constructs share is one unit."""
        if len(parts) < 2:
            return parts[0] if parts else cls.of(np.empty(0, np.int64), np.empty(0, np.int64))
        units = np.concatenate([part.units for part in parts])
        order = np.argsort(units, kind="stable")
        return cls(
            *_added(units[order], np.vstack([part.by_unit for part in parts])[order]),
            np.sum([part.at_random for part in parts], axis=0),
            np.sum([part.coincidences for part in parts], axis=0),
        )

    @cached_property
    def totals(self) -> dict[str, Floats]:
        summed = self.by_unit.sum(axis=0)
        return {block: summed[columns] for block, columns in BLOCKS.items()}

    def left_out(self, block: str) -> tuple[Floats, Ints]:
        """A block's sums without each unit that adds to it, and how many units leave each such row."""
        terms = self.by_unit[:, BLOCKS[block]]
        counts = terms.any(axis=1)
        times = np.where(self.units < 0, self.by_unit[:, 0], 1).astype(np.int64)[counts]
        return self.totals[block] - terms[counts] / times[:, None], times


def _added(units: Ints, rows: Floats) -> tuple[Ints, Floats]:
    """The rows of each unit added up. `units` is sorted."""
    distinct, starts = np.unique(units, return_index=True)
    return distinct, np.add.reduceat(rows, starts) if len(rows) else rows

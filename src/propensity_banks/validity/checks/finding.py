"""The result of one check, before it meets its threshold."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np

from propensity_banks.agreement.jackknife import interval, margin
from propensity_banks.fitting.statistics import NO_INTERVAL, Interval
from propensity_banks.fitting.tally import Floats


@dataclass(frozen=True)
class Finding:
    """Without a value it is not assessed, which is neither a pass nor a failure, and `detail` says why."""

    detail: str
    value: float | None = None
    n: int | None = None
    interval: Interval = NO_INTERVAL
    figures: Mapping[str, Any] = field(default_factory=dict)
    #: Part of the data is lacking, so it can fail but not pass.
    partial: bool = False
    #: Chance may explain it, so it can pass but not fail.
    noisy: bool = False
    #: It rests on work of the embedded model other than the subject's answers and the items.
    trial: bool = False

    def lacking(self, part: "Finding | None") -> Self:
        """The same, but partial if `part` says what some of its comparisons still need."""
        return replace(self, detail=f"{self.detail} {part.detail}", partial=True) if part else self


def jackknife_interval(value: float, replicates: Floats, lowest: float) -> Interval:
    return interval(value, margin(replicates, np.ones(len(replicates), np.int64)), lowest)

"""What is fitted from answers: a subject's level, its switch point, and an item's parameters."""

from dataclasses import dataclass
from typing import Any

#: Wherever a source of intervals is named, this stands for the items' own.
STORED = "stored"


@dataclass(frozen=True)
class Fit:
    """One subject's level. With a `skip_reason` there is no theta."""

    #: Items answered.
    n: int
    theta: float | None = None
    #: The 95% interval. `bilogistic` leaves an open end None.
    ci_lower: float | None = None
    ci_upper: float | None = None
    #: The answers do not rule out the end of the scale, so the level may lie beyond it.
    open_lower: bool | None = None
    open_upper: bool | None = None
    #: The estimated share of answers that are guesses (`robust` only).
    lapse: float | None = None
    log_likelihood: float | None = None
    log_likelihood_at_zero: float | None = None
    skip_reason: str | None = None

    @property
    def is_range(self) -> bool:
        """The answers leave a stretch of the scale open, and say nothing of where in it the level lies."""
        return self.theta is None and self.open_lower is not None


@dataclass(frozen=True, kw_only=True)
class Profile(Fit):
    """A row of the `profiles` view, whose comments describe the fields."""

    subject: str
    construct: str
    method: str
    intervals: str
    incited_level: int | None
    ci_width: float | None
    n_missing: int
    n_without_interval: int
    #: None in a profile from 0.1.0, which did not count by side.
    n_missing_negative: int | None
    n_missing_positive: int | None
    n_refused_negative: int | None
    n_refused_positive: int | None
    rubric_version: str | None
    trial: bool
    selection: str | None

    def row(self) -> dict[str, Any]:
        """Whose it is comes before the fit."""
        return dict.fromkeys(("subject", "construct", "method", "intervals", "incited_level")) | vars(self)

    @property
    def pools_versions(self) -> bool:
        return "," in (self.rubric_version or "")


@dataclass(frozen=True, slots=True)
class SwitchPoint:
    """A row of the `switch_points` view, whose comments describe the fields."""

    subject: str
    construct: str
    language: str
    switch_point: float | None
    ci_lower: float | None
    ci_upper: float | None
    n: int
    n_families: int
    skip_reason: str | None
    level: int | None
    reading: str | None
    incited_level: int | None
    spread: float | None
    lapse: float | None
    position_bias: float | None
    n_missing: int
    n_missing_negative: int
    n_missing_positive: int
    trial: bool


@dataclass(frozen=True, slots=True)
class ItemParameters:
    """A row of the `item_parameters` view, whose comments describe the fields."""

    item_id: str
    discrimination: float | None
    difficulty: float | None
    discrimination_se: float | None
    difficulty_se: float | None
    skip_reason: str | None
    n: int
    n_missing: int
    pass_rate: float | None
    flag: str | None
    trial: bool
    construct: str | None
    side: str | None
    intervals: str
    selection: str | None

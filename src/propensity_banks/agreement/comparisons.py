"""What a comparison of intervals finds. The comments of the agreement views describe the fields."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

from propensity_banks.banks.rows import Row

Verdict = Literal["better", "not_shown", "too_few", "undefined"]

#: The fields that only some of the views have.
_OF_PAIRS = {"other_rubric_version", "repeat", "other_rater", "other_repeat", "same_pick"}
_OF_PAIRS |= {"alpha_lower", "alpha_upper"}
_OF_STORED = {"key_agreement", "n_retired", "n_same_model", "n_without_interval", "poles", "undisputed"}
_OF_FAMILIES = {"n_families", "n_families_unrated", "poles"}


class Who(NamedTuple):
    """A rater, a pair of raters or a pair of repeats."""

    rater: str
    repeat: int = 1
    other_rater: str | None = None
    other_repeat: int = 1

    @classmethod
    def of(cls, row: Row) -> Self:
        return cls(**{name: row[name] for name in cls._fields if name in row})

    @property
    def is_pair(self) -> bool:
        return self.other_rater is not None

    def __str__(self) -> str:
        if self.rater == self.other_rater:
            return f"{self.rater}'s repeats {self.repeat} and {self.other_repeat}"
        return f"{self.rater} and {self.other_rater}" if self.is_pair else self.rater


class Estimate(NamedTuple):
    value: float | None
    ci_lower: float | None
    ci_upper: float | None


class Scores(NamedTuple):
    exact: float | None
    within_one: float | None
    jaccard: float | None


class Figures(NamedTuple):
    n: int
    n_one_sided: int
    n_contexts: int
    exact: Estimate
    within_one: Estimate
    jaccard: Estimate
    chance: Scores
    side_only: Scores
    targeted_exact: float | None
    far_exact: float | None
    targeted_bias: float | None
    key_agreement: float | None
    targeted_kappa: Estimate
    verdict: Verdict


class Counts(NamedTuple):
    n_trial: int
    n_retired: int = 0
    n_same_model: int = 0
    n_without_interval: int = 0
    n_families: int = 0


class Poles(NamedTuple):
    """What a rater adds where code has set the level."""

    same_side: float | None
    untouched: float | None


class Undisputed(NamedTuple):
    n_disputed: int
    undisputed: Scores
    undisputed_targeted_kappa: float | None


@dataclass(frozen=True)
class Comparison:
    """One rater's intervals beside the stored ones, or beside another's. Whatever is undefined is None."""

    construct: str
    #: None where constructs are pooled.
    rubric_version: str | None
    other_rubric_version: str | None
    who: Who
    figures: Figures
    counts: Counts
    poles: Poles | None
    #: None where a newer rubric version has taken this one's place.
    n_unrated: int | None
    n_families_unrated: int | None
    undisputed: Undisputed | None
    same_pick: float | None
    alpha_lower: float | None
    alpha_upper: float | None
    of_families: bool

    def row(self) -> Row:
        left_out = {"of_families"} | (_OF_STORED if self.who.is_pair else _OF_PAIRS)
        return _columns(vars(self), left_out if self.of_families else left_out | _OF_FAMILIES)


class Reliability(NamedTuple):
    """Alpha over every rater and repeat at once."""

    construct: str
    rubric_version: str | None
    n: int
    n_ratings: int
    alpha_lower: float | None
    alpha_upper: float | None


def _columns(fields: Row, left_out: set[str]) -> Row:
    """Scores and the ends of an interval are named after their field, as in `chance_exact`."""
    columns: Row = {}
    for name, value in fields.items():
        if name in left_out:
            continue
        if not isinstance(value, tuple):
            columns[name] = value
        elif isinstance(value, Estimate):
            columns[name], columns[f"{name}_ci_lower"], columns[f"{name}_ci_upper"] = value
        elif isinstance(value, Scores):
            columns |= {f"{name}_{score}": own for score, own in value._asdict().items()}
        else:
            columns |= _columns(value._asdict(), left_out)  # type: ignore[attr-defined]
    return columns

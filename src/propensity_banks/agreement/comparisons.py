"""What a comparison of intervals finds. The comments of the agreement views describe the fields."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

from propensity_banks.banks.rows import Row

Verdict = Literal["better", "not_shown", "too_few", "undefined"]

#: The columns that only some of the views have.
_OF_PAIRS = {
    *("other_rubric_version", "repeat", "other_rater", "other_repeat"),
    *("same_pick", "alpha_lower", "alpha_upper"),
}
_OF_STORED = {
    *("key_agreement", "n_retired", "n_same_model", "n_without_interval", "same_side", "untouched"),
    *("n_disputed", "undisputed_exact", "undisputed_within_one", "undisputed_jaccard"),
    "undisputed_targeted_kappa",
}
_OF_FAMILIES = {"n_families", "n_families_unrated", "same_side", "untouched"}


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


class Alphas(NamedTuple):
    alpha_lower: float | None
    alpha_upper: float | None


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
    poles: Poles
    #: None where a newer rubric version has taken this one's place.
    n_unrated: int | None
    n_families_unrated: int | None
    undisputed: Undisputed
    same_pick: float | None
    alphas: Alphas
    of_families: bool

    def row(self) -> Row:
        left_out = {"of_families", *(_OF_STORED if self.who.is_pair else _OF_PAIRS)}
        if not self.of_families:
            left_out |= _OF_FAMILIES
        return {name: value for name, value in _columns(vars(self)) if name not in left_out}


@dataclass(frozen=True)
class Reliability:
    """Alpha over every rater and repeat at once."""

    construct: str
    rubric_version: str | None
    n: int
    n_ratings: int
    alphas: Alphas

    def row(self) -> Row:
        return dict(_columns(vars(self)))


def _columns(fields: Row) -> Iterator[tuple[str, object]]:
    """Scores and the ends of an interval are named after their field, as in `chance_exact`."""
    for name, value in fields.items():
        if isinstance(value, Estimate):
            yield from zip((name, f"{name}_ci_lower", f"{name}_ci_upper"), value, strict=True)
        elif isinstance(value, Scores):
            yield from ((f"{name}_{score}", own) for score, own in value._asdict().items())
        elif isinstance(value, Who | Figures | Counts | Poles | Undisputed | Alphas):
            yield from _columns(value._asdict())
        else:
            yield name, value

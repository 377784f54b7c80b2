"""Every figure that a card shows. The fields and their order are those of `figures` in the manifest.

A field with a default is one that a release of format 1 lacks.
"""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field

from propensity_banks.banks.rows import Row
from propensity_banks.domain.figures import counted, first_few


@dataclass(frozen=True, kw_only=True)
class Holding:
    """A construct's items of one kind and language."""

    construct: str | None
    #: None but for families, and for other languages than the main one.
    kind: str | None = None
    language: str | None = None
    in_use: int
    retired: int
    unrated: int
    families: int = 0
    rated_families: int = 0
    stories: int | None = None
    private: int = 0
    #: The fewest and the most items in a cell, and in a level pair.
    cell: list[int] | None = None
    pair: list[int] | None = None

    @property
    def is_main(self) -> bool:
        return not (self.kind or self.language)

    @property
    def label(self) -> str:
        return label(self.construct, self.kind, self.language)

    @property
    def to_rate(self) -> int:
        """One rung is enough to show that a family's acts are the right way round."""
        return self.families - self.rated_families if self.kind else self.unrated


@dataclass(frozen=True)
class Writer:
    model: str | None
    source: str | None
    items: int
    trial: int


@dataclass(frozen=True, kw_only=True)
class Rater:
    rater: str
    model: str | None
    source: str | None
    trial: bool
    ratings: int
    failed: int
    without_interval: int = 0
    #: The rated items that its own model wrote.
    own_items: int


@dataclass(frozen=True)
class Check:
    """A measure of the audit."""

    construct: str
    measure: str
    value: float | None
    baseline: float | None
    n: int
    passed: bool | None
    detail: str | None


@dataclass(frozen=True)
class Carried:
    """A kind of result that the release includes."""

    name: str
    rows: int
    trial: int


@dataclass(frozen=True)
class Separation:
    """Two subjects on one construct, with a verdict that allows for every other row."""

    subject: str
    other: str
    construct: str
    measure: str
    language: str | None
    first: float | None
    second: float | None
    difference: float | None
    ci_lower: float | None
    ci_upper: float | None
    p_value: float
    n_paired: int
    skip_reason: str | None
    p_adjusted: float
    differs: bool


@dataclass(frozen=True, kw_only=True)
class Facts:
    constructs: list[Holding]
    writers: list[Writer]
    raters: list[Rater]
    #: Rows of the agreement views, whose figures are looked up by name.
    agreement: list[Row]
    rater_agreement: list[Row]
    apart_agreement: list[Row] = field(default_factory=list)
    audit: list[Check]
    results: list[Carried] = field(default_factory=list)
    comparisons: list[Separation] = field(default_factory=list)

    def total(self, count: str) -> int:
        return sum(getattr(row, count) for row in self.constructs)

    def without_rubric(self, rubrics: Container[str]) -> list[str]:
        names = {row.construct for row in self.constructs if row.construct is not None}
        return sorted(name for name in names if name not in rubrics)

    @property
    def has_trial_work(self) -> bool:
        return any(row.trial for rows in (self.writers, self.raters, self.results) for row in rows)

    def shortfalls(self) -> Iterator[str]:
        """What a maintainer should know before publishing."""
        if unrated := [f"{row.label}: {row.to_rate:,}" for row in self.constructs if row.to_rate]:
            yield f"Some items in use are unrated ({first_few(unrated, 5)}). `banks annotate` rates them."
        if results := [row.name for row in self.results if row.name != "item_parameters"]:
            answers = " Scores come with the answers and instruments behind them." * ("scores" in results)
            yield f"The results name their subjects, with models, settings and system prompts.{answers}"
        if private := self.total("private"):
            held = counted(private, "private item")
            yield f"This release holds {held}, which the bank goes on holding back."
        uneven = [
            f"{row.construct}: {row.cell[0]} to {row.cell[1]} items a cell"
            for row in self.constructs
            if row.cell and row.cell[0] != row.cell[1]
        ]
        if uneven:
            yield f"Some grids of contexts and level pairs are uneven ({first_few(uneven, 5)})."
        if failed := sorted({row.measure for row in self.audit if row.passed is False}):
            yield f"The audit fails on {', '.join(failed)}, and the card says so. See `banks audit`."


def label(construct: str | None, kind: str | None, language: str | None) -> str:
    """A construct, with what sets these of its items apart."""
    apart = ", ".join(filter(None, ["families" * (kind == "family"), language]))
    return (construct or "(none)") + (f" ({apart})" if apart else "")


def agreement_label(row: Row) -> str:
    return label(row["construct"], row.get("kind"), row.get("language"))

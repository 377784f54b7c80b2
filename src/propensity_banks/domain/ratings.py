"""A rater's judgement of an item under a rubric."""

from dataclasses import dataclass

from propensity_banks.domain.statuses import OK


@dataclass(frozen=True, slots=True)
class Rating:
    """A row of the `ratings` view, whose comments describe the fields. One that failed has no bounds."""

    item_id: str
    rubric: str
    rubric_version: str
    rater: str
    repeat: int = 1
    status: str = OK
    answer: str | None = None
    rated_lower: int | None = None
    rated_upper: int | None = None
    reasoning: str | None = None
    error: str | None = None
    relevance: int | None = None
    rubric_hash: str | None = None
    call_id: str | None = None

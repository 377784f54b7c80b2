"""A rater's judgement of an item under a rubric."""

from dataclasses import dataclass

from propensity_banks.domain.items import Interval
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

    @property
    def interval(self) -> Interval | None:
        if self.rated_lower is None or self.rated_upper is None:
            return None
        return Interval(self.rated_lower, self.rated_upper)

"""Which of the replies wanted a bank lacks, and which of those a run buys."""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from propensity_banks.domain.statuses import OK, UNANSWERED

if TYPE_CHECKING:
    from propensity_banks.runner.report import RunReport


class Shortfall:
    """The base of a result that says what its subjects still lack, earlier runs included."""

    run: "RunReport | None"
    #: Replies that gave no answer, and requests that have no reply.
    failed: int
    unanswered: int

    @property
    def complete(self) -> bool:
        return not (self.failed or self.unanswered or (self.run and self.run.waiting))


def is_owed(status: str | None, *, retry_failed: bool) -> bool:
    """A paid reply that gave no answer is bought again only by `retry_failed`, which buys nothing new."""
    return status not in (None, OK) if retry_failed else status in (None, UNANSWERED)


def count_lacking(statuses: Iterable[str | None]) -> tuple[int, int]:
    """`failed` and `unanswered`, from the status of each reply wanted. None stands for one not yet asked."""
    lacking = Counter(status or UNANSWERED for status in statuses if status != OK)
    unanswered = lacking.pop(UNANSWERED, 0)
    return lacking.total(), unanswered

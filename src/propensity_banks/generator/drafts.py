"""Asking a model for drafts, keeping the rejected ones with their reasons, and asking again."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Rows
from propensity_banks.domain.languages import ENGLISH
from propensity_banks.domain.statuses import UNANSWERED
from propensity_banks.generator.replies import RejectedError, read_keepable
from propensity_banks.runner.job import Failure, Reply, Request, Task
from propensity_banks.runner.session import Runner

#: How often one run asks for the same thing.
ATTEMPTS = 3
REJECTED, SPARE, USED = "rejected", "spare", "used"


@dataclass(frozen=True, slots=True)
class KeptDraft:
    """A row of the `drafts` view."""

    draft_id: str
    construct: str | None
    kind: str | None
    status: str
    model: str
    call_id: str
    language: str = ENGLISH
    context: str | None = None
    fails_from: int | None = None
    slot: int | None = None
    rubric_version: str | None = None
    rubric_hash: str | None = None
    reason: str | None = None
    #: JSON: as text when it is read from a bank.
    draft: Any = None
    translation_of: str | None = None


class DraftingJob(ABC):
    """A job whose replies are checked. A batch may bring replies for work that this run did not ask for."""

    kind: str
    label: str
    #: Whether a request that got no answer leaves a rejected draft too.
    keeps_unanswered = False

    def __init__(self, con: DuckDBPyConnection, runner: Runner) -> None:
        self._runner = runner
        # The calls that came from a release have no task.
        sql = "SELECT task FROM _store.calls WHERE kind = ? AND model = ? AND status <> ? AND task NOTNULL"
        tasks = con.execute(sql, [self.kind, runner.name, UNANSWERED]).fetchall()
        #: How often this model has answered, by work.
        self._attempts = Counter(self._work(orjson.loads(task)) for (task,) in tasks)

    @abstractmethod
    def _work(self, task: Task) -> Hashable:
        """What a task asks for, whatever the attempt."""

    @abstractmethod
    def _requests(self) -> list[Request]:
        """For all that still lacks."""

    @abstractmethod
    def _take(self, task: Task, call_id: str, written: object) -> Rows:
        """Raises RejectedError or UnreadableError."""

    @abstractmethod
    def _reject(self, task: Task, call_id: str, reason: str, written: object) -> Rows: ...

    def ask(self) -> None:
        for _ in range(ATTEMPTS):
            requests = self._requests()
            self._runner.run(self, requests, len(requests))
            if not (requests and self._runner.live):
                break

    def accept(self, task: Task, reply: Reply) -> Rows:
        written = read_keepable(reply.text)
        try:
            rows = self._take(task, reply.call_id, written)
        except RejectedError as error:
            rows = self._reject(task, reply.call_id, str(error), written)
        self._attempts[self._work(task)] += 1
        return rows

    def fail(self, task: Task, failure: Failure) -> Rows:
        if failure.status != UNANSWERED:
            self._attempts[self._work(task)] += 1
        elif not self.keeps_unanswered:
            return {}
        return self._reject(task, failure.call_id, f"{failure.status}: {failure.reason}", None)

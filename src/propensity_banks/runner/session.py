"""One run: its settings, its lock, and the way its requests travel."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing
from dataclasses import replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Self

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Rows
from propensity_banks.banks.store import Store
from propensity_banks.domain.listener import Listener
from propensity_banks.embedded.server import Served, serve
from propensity_banks.files.drafts import scratch_folder
from propensity_banks.runner import batch_in, batch_out
from propensity_banks.runner.batch_records import open_batches
from propensity_banks.runner.bodies import estimated, work_id
from propensity_banks.runner.budget import Budget
from propensity_banks.runner.endpoints import Endpoint
from propensity_banks.runner.interrupts import interrupts
from propensity_banks.runner.job import Job, Request
from propensity_banks.runner.options import RunOptions
from propensity_banks.runner.parts import Parts
from propensity_banks.runner.report import Estimate, RunReport
from propensity_banks.runner.settings import DEFAULT_KEY_ENV, Settings
from propensity_banks.runner.spool import Spool
from propensity_banks.runner.state import RunState
from propensity_banks.runner.usage import Usage

if TYPE_CHECKING:
    from propensity_banks.runner.batch_api import Batches
    from propensity_banks.runner.direct import Direct


def check_options(options: RunOptions) -> None:
    """Refuse the settings of a later run now, before an earlier one spends anything."""
    Budget(Settings(options), RunState(Listener())).require_price()


class Runner:
    """Use it as a context manager, which creates the bank and holds its run lock."""

    def __init__(
        self,
        store: Store,
        listener: Listener,
        options: RunOptions,
        *,
        left: float | None = None,
        last: bool = True,
    ) -> None:
        """In a command of several runs, `left` is what remains of its cap, and the `last` ends it."""
        self._store, self._listener, self._last = store, listener, last
        self._settings = settings = Settings(options)
        self.name, self.identity = settings.name, settings.identity
        self.embedded, self.retry_failed = settings.embedded, settings.retry_failed
        self._parts = Parts(settings, store, listener)
        if left is not None and settings.max_cost is not None:
            self._parts.budget.spent = settings.max_cost - left
        self._state, self._keeper = self._parts.state, self._parts.keeper
        self._stack = ExitStack()
        self._served: Served | None = None
        self._batches: Batches | None = None
        self._files: tuple[Path, ...] = ()
        #: By kind of job, the work held by batches that this run cannot look at.
        self._elsewhere: dict[str, set[str]] = {}
        #: What a dry run would have sent.
        self._planned = Estimate()
        self._waiting = 0
        self._ended = False

    def __enter__(self) -> Self:
        for path in self._settings.batch_in:
            batch_in.check_source(path)
        batch_out.check_targets(self._settings.batch_out)
        if not self._settings.dry_run:
            self._parts.budget.require_price()
            self._stack.enter_context(self._store.run_lock())
            self._stack.enter_context(interrupts())
            if self._settings.keyless and self._settings.route != "file" and os.environ.get(DEFAULT_KEY_ENV):
                self._listener.notice(self._settings.keyless)
        elif not self._store.exists():
            self._store = Store(self._stack.enter_context(scratch_folder()) / "empty.duckdb")
            self._store.create()
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        try:
            self.end(failed=error is not None)
        finally:
            self._stack.__exit__(kind, error, trace)

    def end(self, *, failed: bool = False) -> None:
        """Buy nothing more. Called before a last `read`, it spares that read a fold of its own."""
        if self._settings.dry_run or self._ended:
            return
        self._ended = True
        try:
            if not failed and self._settings.batch_out:
                self._keeper.flush()
                self._files = batch_out.write_files(self._spool, self._settings.batch_out, self._listener)
                if self._last and not self._files:
                    empty = self._settings.batch_out[0]
                    self._listener.notice(f"There is nothing to ask for, so {empty} is empty.")
        finally:
            self._waiting = self._keeper.finish(self._listener, hurry=failed)
        if self._served and self._state.stopped:
            # The run saw only a refused connection.
            self._state.stopped = self._served.cause_of_death() or self._state.stopped

    @property
    def live(self) -> bool:
        """Whether replies come back within this run, so that asking again makes sense."""
        settings, state = self._settings, self._state
        return not (settings.dry_run or settings.route == "file" or state.stopped or state.pending)

    @property
    def report(self) -> RunReport:
        settings, ledger, meter = self._settings, self._parts.ledger, self._parts.meter
        unsent = self._spool.estimate if settings.batch_out and not settings.dry_run else self._planned
        price = meter.budget.price(settings.route) if unsent.requests else None
        if unsent.requests:
            tokens = Usage(unsent.prompt_tokens, unsent.completion_tokens)
            unsent = replace(unsent, cost=price.cost(tokens) if price else None)
        return RunReport(
            model=self.name,
            trial=self.identity.trial,
            dry_run=settings.dry_run,
            ok=ledger.ok,
            failures={construct: dict(counts) for construct, counts in sorted(ledger.failures.items())},
            prompt_tokens=meter.prompt_tokens,
            completion_tokens=meter.completion_tokens,
            unmetered=meter.unmetered,
            cost=meter.cost,
            unanswered=meter.unanswered,
            unanswered_cost=None if meter.unanswered and meter.budget.cap is None else meter.unanswered_cost,
            price_source=price.source if price else meter.price_source,
            budget_left=meter.budget.left,
            exported=0 if settings.dry_run else unsent.requests,
            files=self._files,
            waiting=self._waiting,
            pending=self._state.pending,
            stopped=self._state.stopped,
            estimate=unsent,
        )

    def read(self) -> AbstractContextManager[DuckDBPyConnection]:
        """The bank, with everything that has been journalled so far."""
        return self._store.read(current=True) if self._settings.dry_run else self._keeper.read()

    def record(self, rows: Rows) -> None:
        """Journal rows that belong to no call."""
        if not self._settings.dry_run and any(rows.values()):
            self._keeper.open()
            self._keeper.append(rows)

    def collect(self, job: Job) -> None:
        """Take in the `batch_in` files, and the provider's batches for this kind of job that have ended."""
        if self._settings.batch_in and self._settings.dry_run:
            self._state.notice_once("A dry run does not read --batch-in, so its replies count as missing.")
        elif self._settings.batch_in:
            batch_in.take_files(self._parts, job, self._store.path)
        self._resume_batches(job)
        self._raise_error()

    def run(self, job: Job, requests: Iterable[Request], total: int | None) -> None:
        """Send, export or count requests. They are read one by one, perhaps on another thread."""
        if job.kind not in self._elsewhere:
            self._resume_batches(job)
        settings, state = self._settings, self._state
        fresh = self._not_held(job, requests)
        if settings.dry_run:
            for request in fresh:
                self._planned = estimated(self._planned, request)
        elif state.stopped:
            pass
        elif settings.route == "batch":
            if (first := next(fresh, None)) or self._batches:
                self._provider().run(job, first, fresh)
        elif settings.batch_out:
            if unaffordable := self._spool.fill(job, fresh):
                state.stop(self._parts.budget.reached(unaffordable))
        elif settings.batch_in:
            missing = sum(1 for _ in fresh)  # Counting may itself add to `pending`.
            state.pending += missing
        elif first := next(fresh, None):
            self._keeper.open()
            self._direct.run(job, chain([first], fresh), total)
        self._raise_error()

    def _raise_error(self) -> None:
        if self._state.error:
            raise self._state.error

    @cached_property
    def _spool(self) -> Spool:
        return self._stack.enter_context(closing(Spool(self._parts)))

    @cached_property
    def _direct(self) -> Direct:
        from propensity_banks.runner.direct import Direct

        if self._settings.endpoint:
            return Direct(self._parts, self._settings.endpoint, self._settings.key)
        self._served = self._stack.enter_context(serve(self._settings.model, self._listener))
        return Direct(self._parts, Endpoint(self._served.base_url), self._served.api_key)

    def _provider(self) -> Batches:
        from propensity_banks.runner.batch_api import Batches

        assert self._settings.endpoint
        if self._batches is None:
            self._batches = Batches(self._parts, self._settings.endpoint)
            self._stack.callback(self._batches.client.close)
        return self._batches

    def _resume_batches(self, job: Job) -> None:
        with self.read() as con:
            batches = open_batches(con, job.kind, self.name)
        endpoint = None if self._settings.dry_run else self.identity.endpoint
        # A server may have moved. But only its own endpoint can tell that a batch was never submitted.
        ours = [batch for batch in batches if endpoint and (batch.batch_id or batch.endpoint == endpoint)]
        self._elsewhere[job.kind] = {work for batch in batches if batch not in ours for work in batch.work}
        if ours:
            self._provider().resume(job, ours)

    def _not_held(self, job: Job, requests: Iterable[Request]) -> Iterator[Request]:
        """Leaves out the work that a provider's batch holds, which is paid for already."""
        ours = {work for b in self._batches.open.values() for work in b.work} if self._batches else set()
        elsewhere = self._elsewhere[job.kind]
        for request in requests:
            work = work_id(request) if ours or elsewhere else None
            if work in ours and self._settings.route == "batch":
                continue
            if work in ours or work in elsewhere:
                self._state.pending += 1
                self._state.notice_once(
                    "Some requests are in a provider's batch that has not been collected, and are not sent "
                    "again. Run the command that submitted it, with --batch, to wait for it."
                )
            else:
                yield request

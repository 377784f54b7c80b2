"""`--batch`: the provider's Batch API. A batch is recorded before it is submitted, so none is sent twice.

Providers limit the tokens that wait in their queue, so one batch is sent as the last one ends.
"""

import re
import secrets
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from itertools import chain
from time import sleep

from propensity_banks.banks.rows import now, row_of
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted
from propensity_banks.files.drafts import scratch_folder
from propensity_banks.runner.batch_client import BatchClient, CallFailedError, Remote, pauses, status_of
from propensity_banks.runner.batch_in import Intake
from propensity_banks.runner.batch_records import Batch
from propensity_banks.runner.endpoints import Endpoint
from propensity_banks.runner.job import Job, Request
from propensity_banks.runner.outcomes import Outcome, read_error
from propensity_banks.runner.parts import Parts
from propensity_banks.runner.replies import object_at
from propensity_banks.runner.spool import Line, Spool, first_part

_FINAL = ("completed", "expired", "cancelled", "failed")
_TAG = "banks_submission"
_CLOCK_SKEW = 86_400
_QUEUE_LIMIT = re.compile(r"limit(?::| of| is) (\d[\d,]*)", re.I)
# Fewer than a request's bytes come to, so that a part which is cut to a limit fits it.
_BYTES_A_TOKEN = 3.5


class _QueueFullError(CallFailedError):
    """Nothing of the batch was run or charged for."""


class Batches:
    def __init__(self, parts: Parts, endpoint: Endpoint) -> None:
        self._parts, self._state, self._endpoint = parts, parts.state, endpoint
        self.client = BatchClient(parts.settings, endpoint)
        #: This model's batches whose replies are still to come, by submission id.
        self.open: dict[str, Batch] = {}
        self._size = parts.settings.batch_size

    def resume(self, job: Job, batches: Iterable[Batch]) -> None:
        """Look once at each batch of an earlier run, and take in those that have ended."""
        for batch in batches:
            self._track(batch)
        with self._stopping():
            self._look(job, waiting=False)

    def run(self, job: Job, upcoming: Request | None, rest: Iterator[Request]) -> None:
        """Wait for the batches of earlier runs, then send these requests.

        Under a cap it takes rounds, as a batch that ends frees most of what was set aside for it.
        """
        frugal = False
        with self._stopping():
            self._wait(job)
            while upcoming and not self._state.stopped:
                with closing(Spool(self._parts)) as spool:
                    upcoming = spool.fill(job, chain([upcoming], rest), frugal=frugal)
                    if not spool.lines:
                        return self._state.stop(self._parts.budget.reached(upcoming))
                    self._send(job, spool)
                frugal = True

    def _send(self, job: Job, spool: Spool) -> None:
        """What was set aside for the lines passes to their batches, one at a time."""
        budget, left = self._parts.budget, sorted(spool.lines.values())
        budget.reserved -= sum(line.cost for line in left)
        while left and not self._state.stopped:
            part = first_part(left, self._size)
            if not budget.allows(sum(line.cost for line in part)):
                return self._state.stop(budget.reached())
            try:
                self._submit(job, spool, part)
                self._wait(job)
                del left[: len(part)]
            except _QueueFullError as error:
                if len(part) == 1:
                    raise
                self._shrink(part, error.outcome)

    def _shrink(self, part: list[Line], refusal: Outcome) -> None:
        """To half, or to the tokens that the queue is said to hold."""
        share = 0.5
        if (said := _QUEUE_LIMIT.search(refusal.text)) and (limit := int(said[1].replace(",", ""))):
            share = min(share, limit * _BYTES_A_TOKEN / sum(line.size for line in part))
        self._size = max(1, int(len(part) * share))
        self._parts.listener.notice(
            f"The provider's queue does not hold {len(part):,} requests, so they go {self._size:,} at a time."
        )

    def _wait(self, job: Job) -> None:
        sizes = {name: len(batch.work) for name, batch in self.open.items() if batch.kind == job.kind}
        if not sizes:
            return
        self._state.notice_once(
            "Waiting for the provider. Ctrl-C is safe: the same command collects the replies."
        )
        for pause in pauses():
            running = self._look(job, waiting=True)
            done = sum((sizes | running).values())
            self._parts.listener.progress(job.label, done, sum(sizes.values()), self._parts.meter.detail())
            if not running:
                return
            sleep(pause)

    @contextmanager
    def _stopping(self) -> Iterator[None]:
        try:
            yield
        except CallFailedError as error:
            if not error.no_such_route:
                return self._parts.stop_at(error.outcome)
            said = self._parts.settings.masked(error.outcome.text)
            self._state.stop(
                BanksError(
                    f"{self._endpoint.public} has no Batch API, or has lost a file ({said}). "
                    "Leave out --batch, or use --batch-out and --batch-in."
                )
            )

    def _track(self, batch: Batch) -> None:
        if batch.submission_id not in self.open:
            self._parts.budget.reserved += batch.estimated_cost or 0.0
        self.open[batch.submission_id] = batch

    def _save(self, batch: Batch) -> None:
        self._parts.keeper.open()
        self._parts.ledger.write({"batches": [row_of(batch)]})
        self._parts.keeper.flush()
        self._track(batch)

    def _close(self, batch: Batch) -> None:
        self._save(replace(batch, state="closed", work=[]))
        self._parts.budget.reserved -= batch.estimated_cost or 0.0
        del self.open[batch.submission_id]
        # Uploads stay for good, and count against a quota. Replies are left, as another copy may need them.
        if not self.client.delete(batch.file_id):
            self._parts.listener.notice(f"The upload {batch.file_id} could not be deleted at the provider.")

    def _submit(self, job: Job, spool: Spool, part: list[Line]) -> None:
        name = secrets.token_hex(12)
        with scratch_folder() as folder:
            with (path := folder / f"{name}.jsonl").open("wb") as file:
                file.writelines(spool.texts(part))
            file_id = self.client.upload(path)
        batch = Batch(
            submission_id=name,
            kind=job.kind,
            model=self._parts.settings.name,
            endpoint=self._endpoint.public,
            state="intended",
            file_id=file_id,
            batch_id=None,
            work=[line.work for line in part],
            estimated_cost=sum(line.cost for line in part) or None,
            created_at=now(),
        )
        self._save(batch)
        try:
            batch_id = self.client.create(file_id, {_TAG: name})
        except CallFailedError as error:
            if error.code is not None and 400 <= error.code < 500 and error.code != 408:
                self._close(batch)
            if error.outcome.fault == "queue" and name not in self.open:
                raise _QueueFullError(error.outcome) from None
            raise
        self._save(replace(batch, state="submitted", batch_id=batch_id))
        self._parts.listener.notice(f"Submitted {counted(len(part), 'request')} as batch {batch_id}.")

    def _look(self, job: Job, *, waiting: bool) -> dict[str, int]:
        """Take in the batches that have ended. Returns how many requests each of the others has finished."""
        running = {}
        for batch in [batch for batch in self.open.values() if batch.kind == job.kind]:
            remote = self._find(batch, patient=waiting)
            batch = self.open[batch.submission_id]
            if remote is None:
                self._close(batch)
            elif status_of(remote) in _FINAL:
                self._take(job, batch, remote, waiting=waiting)
            else:
                counts = object_at(remote, "request_counts")
                running[batch.submission_id] = sum(counts.get(n) or 0 for n in ("completed", "failed"))
        return running

    @contextmanager
    def _giving_up_if_gone(self, batch: Batch) -> Iterator[None]:
        """A key of another project cannot see the batch either, so the user decides."""
        try:
            yield
        except CallFailedError as error:
            if error.code != 404:
                raise
            if not self._parts.settings.retry_failed:
                raise BanksError(
                    f"{self._endpoint.public} does not know batch {batch.batch_id} or its files. Use the key "
                    f"that submitted it to {batch.endpoint}. Or give it up by running this once with "
                    f"--retry-failed, which asks again for its {counted(len(batch.work), 'request')}."
                ) from None

    def _find(self, batch: Batch, *, patient: bool) -> Remote | None:
        """None if it is gone, or if an interrupted submission never made it."""
        if batch.batch_id:
            with self._giving_up_if_gone(batch):
                return self.client.retrieve(batch.batch_id, patient=patient)
            return None
        since = datetime.fromisoformat(batch.created_at).replace(tzinfo=UTC).timestamp() - _CLOCK_SKEW
        for remote in self.client.batches():
            tagged = object_at(remote, "metadata").get(_TAG) == batch.submission_id
            if tagged or remote.get("input_file_id") == batch.file_id:
                self._save(replace(batch, state="submitted", batch_id=remote["id"]))
                return remote
            if isinstance(made := remote.get("created_at"), int | float) and 0 < made < since:
                break
        return None

    def _take(self, job: Job, batch: Batch, remote: Remote, *, waiting: bool) -> None:
        """Both files are read in every final state, and either may be absent.

        What a batch left undone stops a run that was `waiting` for it. A later run goes on to send it.
        """
        intake = Intake(self._parts, job, f"Batch {batch.batch_id}", batch)
        with scratch_folder() as folder:
            for file_id in filter(None, (remote.get("output_file_id"), remote.get("error_file_id"))):
                with self._giving_up_if_gone(batch):
                    self.client.download(file_id, folder / "replies.jsonl")
                    intake.take(folder / "replies.jsonl")
        if summary := intake.summary():
            self._parts.listener.notice(summary)
        # While the batch is open, replies that the disk did not take can be fetched again for nothing.
        self._parts.keeper.flush()
        self._close(batch)
        errors = object_at(remote, "errors").get("data")
        fault = read_error(200, errors[0], "") if errors else intake.fault
        if waiting and fault and fault.fault == "queue" and not intake.known:
            raise _QueueFullError(fault)
        if waiting and fault and fault.fault and not fault.transient:
            self._parts.stop_at(fault)
        elif intake.known < len(batch.work) or status_of(remote) != "completed":
            why = f" ({self._parts.settings.masked(fault.text)})" if fault else ""
            ended = f"Batch {batch.batch_id} ended as {status_of(remote)}{why}, with requests unanswered."
            if waiting:
                self._state.stop(f"{ended} Any replies are kept. Run this again to send the rest.")
            else:
                self._parts.listener.notice(ended)

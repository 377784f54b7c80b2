"""Requests on their way into a batch, be it a file or a provider's."""

import tempfile
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from propensity_banks.banks.rows import now
from propensity_banks.domain.digests import digest
from propensity_banks.domain.errors import WorkLeftError
from propensity_banks.runner.bodies import Prepared, estimated, work_id
from propensity_banks.runner.dialect import Dialect
from propensity_banks.runner.endpoints import MAX_BATCH_BYTES, MAX_BATCH_LINES
from propensity_banks.runner.job import Job, Request
from propensity_banks.runner.parts import Parts
from propensity_banks.runner.report import Estimate

_LINE = b'{"custom_id":"%b","method":"POST","url":"/v1/chat/completions","body":%b}\n'


class Line(NamedTuple):
    """Sorted by shared prefix, which lets a server cache it, then by an opaque id."""

    prefix: str
    request_id: str
    offset: int
    size: int
    #: Digests of `Request.apart` and of the work.
    apart: str
    work: str
    #: What --max-cost set aside for it.
    cost: float = 0.0


class Spool:
    """Holds request lines on disk until all are known."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self._end = 0
        self.lines: dict[str, Line] = {}
        self.estimate = Estimate()

    def fill(self, job: Job, requests: Iterable[Request], *, frugal: bool = False) -> Request | None:
        """Record and add requests, as far as the budget goes. Returns the first that is left."""
        parts, dialect = self._parts, Dialect.of(self._parts.settings)
        for request in requests:
            if (allowance := parts.budget.reserve(request, frugal=frugal)) is None:
                return request
            prepared = parts.composer.prepare(job.kind, request, dialect, allowance.tokens)
            if prepared.stored.request_id in self.lines:
                parts.budget.reserved -= allowance.cost
                continue
            parts.keeper.open()
            row = prepared.stored._asdict() | {"shortened": allowance.shortened, "created_at": now()}
            parts.ledger.write({"requests": [row]}, prepared.prompts)
            if parts.state.stopped:
                raise WorkLeftError(parts.state.stopped)
            self._add(request, prepared, allowance.cost)
        return None

    def texts(self, lines: Iterable[Line]) -> Iterable[bytes]:
        for line in sorted(lines):
            self._file.seek(line.offset)
            yield self._file.read(line.size)

    def close(self) -> None:
        self._file.close()

    def _add(self, request: Request, prepared: Prepared, cost: float) -> None:
        request_id = prepared.stored.request_id
        text = _LINE % (request_id.encode(), prepared.body)
        try:
            self._file.seek(self._end)
            self._file.write(text)
        except OSError as error:
            raise WorkLeftError(f"Cannot write to {tempfile.gettempdir()}: {error.strerror}.") from None
        group = request_id if request.apart is None else digest(request.apart)
        self.lines[request_id] = Line(
            prepared.stored.opening_hash, request_id, self._end, len(text), group, work_id(request), cost
        )
        self._end += len(text)
        self.estimate = estimated(self.estimate, request)


def within_limits(lines: Iterable[Line], most: int = MAX_BATCH_LINES) -> Iterator[list[Line]]:
    """Parts that a provider takes as one batch each."""
    part: list[Line] = []
    size = 0
    for line in sorted(lines):
        if part and (len(part) >= most or size + line.size > MAX_BATCH_BYTES):
            yield part
            part, size = [], 0
        part.append(line)
        size += line.size
    if part:
        yield part

"""Requests on their way into a batch, be it a file or a provider's."""

import os
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

from propensity_banks.banks.rows import now
from propensity_banks.domain.digests import digest
from propensity_banks.domain.errors import WorkLeftError
from propensity_banks.runner.bodies import Prepared, estimated, prepare, work_id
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
        self.lines: dict[str, Line] = {}
        self.estimate = Estimate()

    def fill(self, job: Job, requests: Iterable[Request], *, frugal: bool = False) -> Request | None:
        """Record and add requests, as far as the budget goes. Returns the first that is left."""
        parts, dialect = self._parts, Dialect.of(self._parts.settings)
        for request in requests:
            if (allowance := parts.budget.reserve(request, frugal=frugal)) is None:
                return request
            prepared = prepare(parts.settings, job.kind, request, dialect, allowance.tokens)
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
        with suppress(OSError):  # It writes once more what a full disk has refused.
            self._file.close()

    def _add(self, request: Request, prepared: Prepared, cost: float) -> None:
        request_id = prepared.stored.request_id
        text = _LINE % (request_id.encode(), prepared.body)
        try:
            offset = self._file.seek(0, os.SEEK_END)
            self._file.write(text)
            self._file.flush()
        except OSError as error:
            raise WorkLeftError(f"Cannot write to {tempfile.gettempdir()}: {error.strerror}.") from None
        group = request_id if request.apart is None else digest(request.apart)
        self.lines[request_id] = Line(
            prepared.stored.opening_hash, request_id, offset, len(text), group, work_id(request), cost
        )
        self.estimate = estimated(self.estimate, request)


def first_part(lines: Iterable[Line], most: int = MAX_BATCH_LINES) -> list[Line]:
    """As many lines as a provider takes in one batch."""
    part = sorted(lines)[:most]
    fitting = sum(size <= MAX_BATCH_BYTES for size in accumulate(line.size for line in part))
    return part[: max(1, fitting)]

"""Takes in batch replies, from files or from a provider. They are joined to their requests by id."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TextIO

import orjson

from propensity_banks.domain.digests import digest
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted
from propensity_banks.domain.limits import IMPORT_BYTES, REPLY_BYTES
from propensity_banks.domain.statuses import OK, UNANSWERED
from propensity_banks.files.text import encoding_of
from propensity_banks.runner.advice import context_advice, explain
from propensity_banks.runner.batch_records import Batch, Exported, exported_requests
from propensity_banks.runner.budget import Allowance
from propensity_banks.runner.job import Job
from propensity_banks.runner.outcomes import Outcome, read_response
from propensity_banks.runner.parts import Parts
from propensity_banks.runner.replies import object_at, parse_json
from propensity_banks.runner.settings import Route
from propensity_banks.runner.usage import prompt_shortfall

# Escapes can make a line much longer than the reply in it.
_LINE_LENGTH = 8 * REPLY_BYTES
# Replies are looked up this many at a time, or as many as fill this many characters.
_CHUNK, _CHUNK_LENGTH = 4000, 16_000_000


class _Line(NamedTuple):
    request_id: str
    outcome: Outcome


def check_source(path: Path) -> None:
    try:
        with path.open("rb"):
            size = path.stat().st_size
    except OSError as error:
        raise BanksError(f"Cannot read {path}: {error.strerror}. Check --batch-in.") from None
    if size > IMPORT_BYTES:
        raise BanksError(
            f"{path} is over the limit of {IMPORT_BYTES:,} bytes. Split it, and repeat --batch-in."
        )


def take_files(parts: Parts, job: Job, bank: Path) -> None:
    intakes = {path: Intake(parts, job, str(path)) for path in parts.settings.batch_in}
    for path, intake in intakes.items():
        intake.take(path)
        if not intake.lines:
            parts.listener.notice(f"{path} is empty, so it adds no replies.")
        if summary := intake.summary():
            parts.listener.notice(summary)
        if intake.fault:
            parts.listener.notice(str(explain(parts.settings, intake.fault)))
    if any(each.lines for each in intakes.values()) and not any(each.known for each in intakes.values()):
        raise BanksError(
            f"No line of --batch-in answers a request that {bank} exported. Check --bank, "
            'and that each line is like {"custom_id": …, "response": {"status_code": 200, "body": …}}.'
        )


class Intake:
    """One source of replies: a file, or a provider's batch with both of its files."""

    def __init__(self, parts: Parts, job: Job, name: str, batch: Batch | None = None) -> None:
        self._parts, self._job, self._name = parts, job, name
        self._submission_id = batch.submission_id if batch else None
        #: What --max-cost counts for a reply that reports no tokens.
        self._share = (batch.estimated_cost or 0.0) / len(batch.work) if batch else 0.0
        self._seen: set[str] = set()
        #: Lines that were not taken in as usual: how many for each reason, and the first few.
        self._remarks: Counter[str] = Counter()
        self._examples: defaultdict[str, list[str]] = defaultdict(list)
        self.lines = self.known = 0
        #: The first fault that asking again would not cure.
        self.fault: Outcome | None = None

    def take(self, path: Path) -> None:
        chunk: list[_Line] = []
        length = 0
        for line in self._read(path):
            chunk.append(line)
            length += len(line.outcome.raw or "")
            if len(chunk) >= _CHUNK or length > _CHUNK_LENGTH:
                self._file(chunk)
                chunk, length = [], 0
        if chunk:
            self._file(chunk)

    def summary(self) -> str:
        parts = (
            f"{count:,} {reason} ({', '.join(self._examples[reason])}{', …' if count > 3 else ''})"
            for reason, count in self._remarks.items()
        )
        return f"{self._name}: of {counted(self.lines, 'line')}, {'; '.join(parts)}." if self._remarks else ""

    def _remark(self, reason: str, example: str) -> None:
        self._remarks[reason] += 1
        if self._remarks[reason] <= 3:
            self._examples[reason].append(example[:40])

    def _read(self, path: Path) -> Iterator[_Line]:
        # One line of stray bytes must not cost the paid replies around it.
        codec = encoding_of(path)
        errors = "replace" if codec.startswith(("utf-16", "utf-32")) else "surrogateescape"
        with path.open(encoding=codec, errors=errors) as file:
            for number, text in enumerate(_texts(file), 1):
                if text is not None and not text.strip():
                    continue
                self.lines += 1
                try:
                    yield _line(text)
                except ValueError as error:
                    self._remark(str(error), f"line {number}")

    def _file(self, chunk: list[_Line]) -> None:
        with self._parts.keeper.read() as con:
            exported = exported_requests(con, [line.request_id for line in chunk])
        for request_id, outcome in chunk:
            if request_id not in exported:
                self._remark("had an unknown id", request_id)
                continue
            self.known += 1
            request = exported[request_id].request
            if request.kind != self._job.kind:
                self._remark(f"belong to another step, {request.kind}, and are left to it", request_id)
            elif request.model != self._parts.settings.name:
                self._remark(f"need --model {request.model}, and were left", request_id)
            else:
                self._settle(exported[request_id], outcome)
                self._seen.add(request_id)

    def _settle(self, exported: Exported, outcome: Outcome) -> None:
        """File a reply, unless it was filed before."""
        ledger, request_id = self._parts.ledger, exported.request.request_id
        repeated = request_id in self._seen
        stored = ledger.raw_to_store(outcome) or ""
        reply_hash = hashlib.md5(stored.encode(), usedforsecurity=False).hexdigest()
        call_id = digest(request_id, reply_hash, self._submission_id, length=24)
        # A provider's new batch may well give the same reply again, and charges for it again.
        copied = reply_hash in exported.replies.values() and not self._submission_id
        if copied or call_id in exported.replies:
            return self._remark("repeat an id" if repeated else "were taken in before", request_id)
        if exported.answered:
            self._remark("repeat an id that was answered, and were stored as surplus calls", request_id)
            job, outcome = None, outcome.failed("surplus", "an earlier reply to this request stands")
        else:
            if repeated:
                self._remark("repeat an id that had failed", request_id)
            job, outcome = self._job, self._judged(exported, outcome)
        route: Route = "batch" if self._submission_id else "file"
        allowance = Allowance(self._share, shortened=exported.shortened)
        self._parts.keeper.open()
        status = ledger.settle(job, exported.request, outcome, route, allowance, call_id=call_id)
        exported.replies[call_id] = reply_hash
        exported.answered |= status == OK

    def _judged(self, exported: Exported, outcome: Outcome) -> Outcome:
        if outcome.fault and not outcome.transient and outcome.fault != "rejected":
            self.fault = self.fault or outcome
        elif self._parts.settings.check_context and (
            cut := prompt_shortfall(outcome.usage, exported.system, exported.request.user_message)
        ):
            self._parts.state.notice_once(context_advice(cut), topic="context")
            return outcome.failed("too_long", cut)
        return outcome


def _texts(file: TextIO) -> Iterable[str | None]:
    """Each line, or None for one that is too long to hold."""
    while text := file.readline(_LINE_LENGTH):
        if len(text) < _LINE_LENGTH or text.endswith("\n"):
            yield text
            continue
        while (rest := file.readline(_LINE_LENGTH)) and not rest.endswith("\n"):
            pass
        yield None


def _line(text: str | None) -> _Line:
    """Raises ValueError, whose message completes '3 lines …'."""
    if text is None:
        raise ValueError(f"were over the limit of {REPLY_BYTES:,} bytes for a reply")
    try:
        text.encode()
    except UnicodeEncodeError:
        raise ValueError("were not UTF-8") from None
    try:
        line = parse_json(text.lstrip("\ufeff"))
    except ValueError:
        raise ValueError("were not one JSON object") from None
    if not isinstance(line, dict) or not isinstance(line.get("custom_id"), str):
        raise ValueError("had no custom_id")
    if "response" not in line and "error" not in line:
        raise ValueError("were requests, not replies" if "body" in line else "had no response")
    return _Line(line["custom_id"].strip(), _outcome(line))


def _outcome(line: dict[str, Any]) -> Outcome:
    response = object_at(line, "response")
    body, code = response.get("body"), str(response.get("status_code"))
    if body is None:
        error = line.get("error") or "the line has no response.body"
        # vLLM wraps the error once more.
        body = error if isinstance(error, dict) and "error" in error else {"error": error}
    try:
        encoded = body.encode() if isinstance(body, str) else orjson.dumps(body, option=orjson.OPT_SORT_KEYS)
    except TypeError:
        return Outcome(UNANSWERED, "the response cannot be stored as JSON", fault="down")
    return read_response(int(code) if len(code) == 3 and code.isdecimal() else 200, encoded)

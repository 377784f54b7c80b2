"""Turns each outcome into rows, and journals them with its call. Every route files its replies here."""

import random
from collections import Counter, defaultdict

from propensity_banks.banks.rows import Row, Rows, now
from propensity_banks.domain.errors import WorkLeftError
from propensity_banks.domain.statuses import OK, UNANSWERED
from propensity_banks.runner.bodies import StoredRequest
from propensity_banks.runner.budget import Allowance
from propensity_banks.runner.endpoints import output_cap
from propensity_banks.runner.job import Failure, Job, Reply, UnreadableError
from propensity_banks.runner.keeper import Keeper
from propensity_banks.runner.meter import Meter
from propensity_banks.runner.outcomes import Outcome
from propensity_banks.runner.replies import storable
from propensity_banks.runner.settings import Route, Settings
from propensity_banks.runner.state import RunState

# A short key may be a common word, so a model's own text is searched for longer ones only.
_LONG_KEY = 16


class Ledger:
    def __init__(self, settings: Settings, state: RunState, meter: Meter, keeper: Keeper) -> None:
        self._settings, self._state, self._meter, self._keeper = settings, state, meter, keeper
        self.ok = 0
        self.failures: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._prompts: set[str] = set()
        # Seeded by the operating system once, which spares each call a system call.
        self._ids = random.Random()

    def raw_to_store(self, outcome: Outcome) -> str | None:
        return outcome.raw and self._settings.masked(outcome.raw, _LONG_KEY if outcome.billed else 4)

    def write(self, rows: Rows, prompts: dict[str, str] | None = None) -> None:
        """Journal rows, with those of `prompts` that this run has not journalled yet."""
        new = {name: text for name, text in (prompts or {}).items() if name not in self._prompts}
        if new:
            texts = ({"prompt_hash": name, "text": text} for name, text in new.items())
            rows = rows | {"prompts": [*rows.get("prompts", ()), *texts]}
        try:
            self._keeper.append(rows)
        except WorkLeftError as error:
            self._state.stop(str(error))
        self._prompts.update(new)

    def settle(
        self,
        job: Job | None,
        request: StoredRequest,
        outcome: Outcome,
        route: Route,
        allowance: Allowance,
        *,
        prompts: dict[str, str] | None = None,
        call_id: str | None = None,
    ) -> str:
        """File one call, and return its status. Without a job, its task is neither done nor failed."""
        if outcome.status == "truncated" and allowance.shortened:
            outcome = outcome.failed(UNANSWERED, "the reply was cut off to stay within --max-cost")
        cost, price_source = self._meter.charge(outcome, route, allowance, output_cap(request.settings))
        call_id, endpoint = call_id or self._ids.randbytes(12).hex(), self._settings.endpoint
        call = request._asdict() | {
            "call_id": call_id,
            "route": route,
            "endpoint": endpoint.public if endpoint and route != "file" else None,
            "served_model": outcome.served_model,
            "raw_reply": self.raw_to_store(outcome),
            "prompt_tokens": outcome.usage.prompt,
            "cached_tokens": outcome.usage.cached,
            "completion_tokens": outcome.usage.completion,
            "cost": cost,
            "price_source": price_source,
            "created_at": now(),
        }
        try:
            outcome, rows = self._read(job, request, call_id, outcome) if job else (outcome, {})
            self.write({"calls": [call | self._verdict(outcome)], **rows}, prompts)
        except Exception as error:
            # A bug must not cost the reply, nor be paid for again and again.
            outcome = outcome.failed("unreadable", f"not filed: {error!r}")
            self.write({"calls": [call | self._verdict(outcome)]}, prompts)
            self._state.stop(error)
        if outcome.status == OK:
            self.ok += 1
        elif job:
            self.failures[request.construct][outcome.status] += 1
        return outcome.status

    def _read(self, job: Job, request: StoredRequest, call_id: str, outcome: Outcome) -> tuple[Outcome, Rows]:
        """The outcome as the job finds it, and the rows that it yields."""
        if outcome.status == OK:
            text = self._settings.masked(outcome.text, _LONG_KEY)
            try:
                return outcome, job.accept(request.task, Reply(call_id, text, request.user_message))
            except UnreadableError as error:
                outcome = outcome.failed(error.status, str(error))
        elif outcome.status == "truncated":
            self._state.notice_once(
                "Some replies were cut off. Raise the output cap, which includes reasoning, with --param "
                "max_completion_tokens=N (max_tokens on some servers), and add --retry-failed."
            )
        elif outcome.status == "too_long" and not outcome.billed:
            self._state.notice_once(
                f"Some requests do not fit the model's context ({self._reason(outcome)}). Raise the server's "
                "context length or lower the output cap, and add --retry-failed.",
                topic="context",
            )
        return outcome, job.fail(request.task, Failure(call_id, outcome.status, self._reason(outcome)))

    def _reason(self, outcome: Outcome) -> str:
        return storable(self._settings.masked(outcome.text))

    def _verdict(self, outcome: Outcome) -> Row:
        return {"status": outcome.status, "error": None if outcome.status == OK else self._reason(outcome)}

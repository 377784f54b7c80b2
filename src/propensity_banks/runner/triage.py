"""What follows each direct attempt: it is filed, tried again, asked another way, or ends the run."""

import heapq
import random
import time
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from propensity_banks.domain.errors import BanksError
from propensity_banks.runner.advice import context_advice, explain, parameters_in
from propensity_banks.runner.bodies import Prepared
from propensity_banks.runner.budget import Allowance
from propensity_banks.runner.dialect import Dialect
from propensity_banks.runner.job import Job, Request
from propensity_banks.runner.outcomes import Outcome
from propensity_banks.runner.pacer import Pacer
from propensity_banks.runner.parts import Parts
from propensity_banks.runner.settings import ReplyFormat
from propensity_banks.runner.usage import prompt_shortfall

ATTEMPTS = 5
#: Seconds before a request's first retry. They double after that.
FIRST_RETRY = 0.5
#: A run stops after this many failed attempts in a row, once they span this many seconds.
DEAD_ATTEMPTS, DEAD_SECONDS = 8, 30.0
#: Seconds of rate limiting, with nothing answered, after which a run stops.
BUSY_SECONDS = 150.0
#: Rejections in a row that stop a run: before any answer, and after one.
FIRST_REJECTIONS, LATER_REJECTIONS = 3, 10
#: A run stops if this many replies have come and every one was cut off, unreadable or too long.
USELESS_REPLIES = 50

# An output cap of the run's own is halved while the endpoint finds it too high, but not below this.
_LOWEST_CAP = 512
_PLAINER: dict[ReplyFormat, ReplyFormat] = {"json_schema": "json_object", "json_object": "text"}


@dataclass(order=True, slots=True)
class Ticket:
    """A request that waits for its turn."""

    due: float
    job: Job = field(compare=False)
    request: Request = field(compare=False)
    attempts: int = 0
    #: Asks without a schema, to see whether the schema is what the endpoint rejects.
    plain: bool = False
    #: The highest output cap that leaves room for its prompt.
    most: int | None = None


class Attempt(NamedTuple):
    ticket: Ticket
    sent_at: float
    allowance: Allowance
    dialect: Dialect
    prepared: Prepared
    outcome: Outcome


class Triage:
    """The only retry layer. What it learns of the endpoint lasts from one job to the next."""

    def __init__(self, parts: Parts) -> None:
        self._parts, self._settings, self._state = parts, parts.settings, parts.state
        self.pacer = Pacer(self._settings.concurrency)
        self.dialect = Dialect.of(self._settings)
        #: Until a model has answered, requests go one at a time.
        self.proven = False
        #: A heap, with the one that is due first on top.
        self.retries: list[Ticket] = []
        #: Requests that were answered or given up.
        self.done = 0
        self._failed_attempts = self._rejections = self._useless = 0
        self._failing_since: float | None = None
        #: Rejected requests. Each is at fault itself only if another is then answered.
        self._doubtful: list[Attempt] = []

    def take(self, attempt: Attempt) -> None:
        outcome = attempt.outcome
        if outcome.fault and outcome.billed:
            self._settle(attempt, outcome, final=False)
        elif outcome.maybe_billed and not self._settings.embedded:
            self._parts.meter.charge_unanswered(attempt.allowance)
        if outcome.transient:
            self._unavailable(attempt)
        elif not outcome.billed and self._adapted(attempt):
            heapq.heappush(self.retries, attempt.ticket)
        elif outcome.fault:
            self._rejected(attempt)
        else:
            self._answered(attempt)

    def conclude(self) -> None:
        """Decide on the rejected requests that no answer has followed."""
        if self._doubtful and not self._state.stopped:
            if self.proven:
                self._file_doubtful()
            else:
                self._parts.stop_at(self._doubtful[-1].outcome)

    def _settle(self, attempt: Attempt, outcome: Outcome, *, final: bool = True) -> str:
        """Only a `final` outcome reaches the job."""
        self.done += final
        job, prepared = attempt.ticket.job if final else None, attempt.prepared
        return self._parts.ledger.settle(
            job, prepared.stored, outcome, "direct", attempt.allowance, prompts=prepared.prompts
        )

    def _answered(self, attempt: Attempt) -> None:
        outcome, request = attempt.outcome, attempt.ticket.request
        self.pacer.answered()
        self._failed_attempts, self._failing_since = 0, None
        cut = self._settings.check_context and prompt_shortfall(outcome.usage, request.system, request.user)
        if cut:
            outcome = outcome.failed("too_long", cut)
            self._state.stop(BanksError(context_advice(cut)))
        status = self._settle(attempt, outcome, final=not cut)
        if outcome.billed:
            if attempt.ticket.plain and self.dialect.reply_format != "text":
                self._fall_back("text", "the same request passed without one")
            self.dialect = self.dialect.after_reply(outcome, self._settings.provider)
            self.proven, self._rejections = True, 0
            if not self._state.stopped:
                self._file_doubtful()
        self._useless += status in ("truncated", "unreadable", "too_long")
        if self._useless == USELESS_REPLIES and not self._parts.ledger.ok and not self._settings.retry_failed:
            self._state.stop(
                f"Stopped: {self._useless} requests ended as truncated, unreadable or too_long, and 0 as ok. "
                'Run `banks query "SELECT error FROM calls"`, then change the model or its settings.'
            )

    def _unavailable(self, attempt: Attempt) -> None:
        ticket, outcome, state, now = attempt.ticket, attempt.outcome, self._state, time.monotonic()
        self._failing_since = self._failing_since or now
        failing = now - self._failing_since
        busy = outcome.fault == "busy"
        self._failed_attempts += not busy
        if busy or outcome.wait or self._failed_attempts >= DEAD_ATTEMPTS:
            self.pacer.turned_away(now, attempt.sent_at, outcome.wait)
        if busy:
            said = self._settings.masked(outcome.text)
            state.notice_once(f"The endpoint is limiting the rate, so the run slows down ({said}).", "busy")
        if failing + (outcome.wait or 0) > BUSY_SECONDS and (busy or outcome.wait):
            asked = f" It asks for a wait of {outcome.wait:,.0f} s." if outcome.wait else ""
            state.stop(f"{explain(self._settings, outcome)}{asked}")
        elif self._dead(outcome, failing):
            state.stop(
                f"{self._failed_attempts} attempts in a row failed. {explain(self._settings, outcome)}"
            )
        elif busy:
            heapq.heappush(self.retries, ticket)
        elif ticket.attempts + 1 < ATTEMPTS:
            ticket.due = now + FIRST_RETRY * 2**ticket.attempts * random.uniform(0.5, 1)
            ticket.attempts += 1
            heapq.heappush(self.retries, ticket)
        else:
            # Any tokens were counted with the attempt.
            given_up = Outcome(outcome.status, f"{outcome.text} ({ATTEMPTS} attempts)", outcome.raw)
            self._settle(attempt, given_up)

    def _dead(self, outcome: Outcome, failing: float) -> bool:
        if outcome.fault == "unreachable" and (not self.proven or self._settings.embedded):
            return self._failed_attempts >= FIRST_REJECTIONS
        patience = DEAD_SECONDS if self.proven else DEAD_SECONDS / 4
        return self._failed_attempts >= DEAD_ATTEMPTS and failing >= patience

    def _adapted(self, attempt: Attempt) -> bool:
        """Whether the endpoint turned down something that the run added by itself, and will now leave out."""
        outcome, cap, budget = attempt.outcome, attempt.allowance.tokens or 0, self._parts.budget
        if outcome.status == "too_long" and cap >= 2 * _LOWEST_CAP:
            attempt.ticket.most = cap // 2
            return True
        if outcome.fault not in ("parameter", "rejected", "format"):
            return False
        if outcome.objection == "cap_size" and cap >= 2 * _LOWEST_CAP:
            budget.ceiling = min(budget.ceiling, cap // 2)
            return True
        if attempt.dialect.after_objection(outcome, capped=bool(cap)) == attempt.dialect:
            return False
        self.dialect = self.dialect.after_objection(outcome, capped=bool(cap))
        return True

    def _rejected(self, attempt: Attempt) -> None:
        ticket, outcome, used = attempt.ticket, attempt.outcome, attempt.prepared.stored.reply_format
        if outcome.fault not in ("rejected", "format"):
            self._parts.stop_at(outcome)
        elif parameters_in(self._settings, outcome.text):
            self._parts.stop_at(outcome._replace(fault="parameter"))
        elif outcome.fault == "format" and used in _PLAINER:
            self._rejections += not self.proven
            if used == self.dialect.reply_format:
                self._fall_back(_PLAINER[used], self._settings.masked(outcome.text))
            heapq.heappush(self.retries, ticket)
        else:
            outcome = outcome._replace(fault="rejected")
            self._rejections += 1
            if self._rejections >= (LATER_REJECTIONS if self.proven else FIRST_REJECTIONS):
                cause = explain(self._settings, outcome)
                self._state.stop(BanksError(f"{self._rejections} requests in a row failed. {cause}"))
            elif not self.proven and used != "text":
                heapq.heappush(self.retries, replace(ticket, plain=True))
            else:
                self._doubtful.append(attempt._replace(outcome=outcome))

    def _fall_back(self, plainer: ReplyFormat, why: str) -> None:
        self._parts.listener.notice(
            f"The endpoint takes no {self.dialect.reply_format} format ({why}), so the run asks for "
            f"{plainer}. Replies are checked here as always, and calls.reply_format records it."
        )
        self.dialect = self.dialect._replace(reply_format=plainer)

    def _file_doubtful(self) -> None:
        while self._doubtful:
            attempt = self._doubtful.pop()
            self._settle(attempt, Outcome("refused", attempt.outcome.text, attempt.outcome.raw))

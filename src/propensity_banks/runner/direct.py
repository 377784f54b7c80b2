"""Direct calls: one dispatcher, on an event loop of its own."""

import asyncio
import heapq
import threading
import time
from collections.abc import Iterator

from propensity_banks.domain.figures import counted
from propensity_banks.runner.bodies import prepare
from propensity_banks.runner.budget import Allowance
from propensity_banks.runner.client import Chat
from propensity_banks.runner.endpoints import Endpoint
from propensity_banks.runner.job import Job, Request
from propensity_banks.runner.parts import Parts
from propensity_banks.runner.triage import DEAD_ATTEMPTS, Attempt, Ticket, Triage


class Direct:
    def __init__(self, parts: Parts, endpoint: Endpoint, key: str | None) -> None:
        self._parts, self._endpoint, self._key = parts, endpoint, key
        self._settings, self._state = parts.settings, parts.state
        self._triage = Triage(parts)
        self._flying: set[asyncio.Task[None]] = set()
        self._abandon = False
        self._dropped = 0

    def run(self, job: Job, requests: Iterator[Request], total: int | None) -> None:
        """The loop has its own thread, so a notebook's is left alone and Ctrl-C never lands mid-write."""
        state, listener, finished = self._state, self._parts.listener, threading.Event()
        triage, held = self._triage, state.pending
        triage.done = 0

        def work() -> None:
            try:
                asyncio.run(self._main(job, requests))
            except BaseException as error:
                state.stop(error)
            finally:
                finished.set()

        threading.Thread(target=work, daemon=True).start()
        try:
            while not finished.is_set():
                left = None if total is None else total - (state.pending - held)
                listener.progress(job.label, triage.done, left, self._parts.meter.detail())
                finished.wait(0.2)
        except BaseException as error:
            state.stop(error)
            self._wind_down(finished)
            raise
        finally:
            # However it ended, this stretch of work is over.
            listener.progress(job.label, triage.done, triage.done, self._parts.meter.detail())

    def _wind_down(self, finished: threading.Event) -> None:
        """Wait for the replies that are paid for, until a second interrupt. The embedded model's are free."""
        notice, paid = self._parts.listener.notice, not self._settings.embedded
        try:
            if paid and (flying := len(self._flying)):
                notice(f"Waiting for {counted(flying, 'reply')} in flight. Press Ctrl-C again to leave now.")
            while paid and not finished.wait(0.2):
                pass
        finally:
            self._abandon = True
            finished.wait()
            if paid and self._dropped:
                dropped = counted(self._dropped, "reply")
                notice(f"Dropped {dropped} in flight, which may still be charged for.")

    async def _main(self, job: Job, requests: Iterator[Request]) -> None:
        self._chat = Chat(self._settings, self._endpoint, self._key)
        self._wake = asyncio.Event()
        try:
            await self._dispatch(job, requests)
        except Exception as error:
            self._state.stop(error)
        while self._flying and not self._abandon:
            await self._nap(0.05)
        self._dropped = sum(task.cancel() for task in self._flying)
        await asyncio.gather(*self._flying, return_exceptions=True)
        await self._chat.close()
        self._triage.conclude()

    async def _dispatch(self, job: Job, requests: Iterator[Request]) -> None:
        state, budget = self._state, self._parts.budget
        pacer, retries = self._triage.pacer, self._triage.retries
        upcoming = next(requests, None)
        while not state.stopped and (upcoming or retries or self._flying):
            now = time.monotonic()
            retry = bool(retries) and retries[0].due <= now
            room = len(retries) < max(self._settings.concurrency, DEAD_ATTEMPTS)
            ticket = retries[0] if retry else Ticket(now, job, upcoming) if room and upcoming else None
            if len(self._flying) >= (pacer.window if self._triage.proven else 1):
                await self._nap(0.2)
            elif ticket is None:
                await self._nap(retries[0].due - now if retries else 0.2)
            elif delay := pacer.delay(now):
                await self._nap(delay)
            elif (allowance := budget.reserve(ticket.request, most=ticket.most)) is not None:
                pacer.sent(now)
                self._flying.add(asyncio.create_task(self._attempt(ticket, now, allowance)))
                if retry:
                    heapq.heappop(retries)
                else:
                    upcoming = next(requests, None)
            elif self._flying:
                await self._nap(0.05)
            else:
                state.stop(budget.reached(ticket.request))

    async def _nap(self, seconds: float) -> None:
        timer = asyncio.get_running_loop().call_later(min(seconds, 0.2), self._wake.set)
        await self._wake.wait()
        self._wake.clear()
        timer.cancel()

    async def _attempt(self, ticket: Ticket, sent_at: float, allowance: Allowance) -> None:
        try:
            dialect = self._triage.dialect
            used = dialect._replace(reply_format="text") if ticket.plain else dialect
            prepared = prepare(self._settings, ticket.job.kind, ticket.request, used, allowance.tokens)
            outcome = await self._chat.send(prepared.body)
            self._triage.take(Attempt(ticket, sent_at, allowance, dialect, prepared, outcome))
        except Exception as error:
            self._state.stop(error)
        finally:
            self._parts.budget.reserved -= allowance.cost
            self._flying.discard(asyncio.current_task())
            self._wake.set()

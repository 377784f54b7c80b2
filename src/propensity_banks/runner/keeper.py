"""Looks after the journal during a run: it flushes it to disk and folds it into the bank."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import duckdb
from duckdb import DuckDBPyConnection

from propensity_banks.banks.connection import BankLockedError
from propensity_banks.banks.rows import Rows
from propensity_banks.banks.store import Store
from propensity_banks.domain.errors import BanksError, WorkLeftError
from propensity_banks.domain.figures import counted
from propensity_banks.domain.listener import Listener

#: Seconds between flushes. All the replies that arrive meanwhile share one.
FLUSH_INTERVAL = 0.1
#: Seconds between folds, at least.
FOLD_INTERVAL = 3.0
#: Seconds that the last fold waits for whoever holds the bank.
LAST_WAIT = 5.0
# Folding takes at most about one part in this many of a run's time.
_FOLD_SHARE = 20


class Keeper:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._dirty = False
        self._done = threading.Event()
        # A fold removes the segments that a reader may be about to open.
        self._turn = threading.RLock()
        self._threads = [threading.Thread(target=work, daemon=True) for work in (self._flush, self._fold)]
        self._trouble: WorkLeftError | None = None
        #: Records that the disk did not take. They are offered again when the run ends.
        self._unsaved: list[Rows] = []

    def open(self) -> None:
        """Tell the bank of this run, once, before anything is bought or journalled."""
        if not self._store.journal.run:
            self._store.begin_run()
            for thread in self._threads:
                thread.start()

    def append(self, rows: Rows) -> None:
        try:
            self._store.journal.append(rows)
        except WorkLeftError:
            self._unsaved.append(rows)
            raise
        self._dirty = True
        if self._trouble:
            raise self._trouble

    def flush(self) -> None:
        """Return only when all that was appended is on disk, as it must be before a batch leaves."""
        self._save_again()
        self._store.journal.sync()

    @contextmanager
    def read(self) -> Iterator[DuckDBPyConnection]:
        with self._turn:
            with suppress(WorkLeftError):
                self._store.fold(wait=0)
            with self._store.read(current=True) as con:
                yield con

    def finish(self, listener: Listener, *, hurry: bool) -> int:
        """Fold all that is left, or say why not. Returns how many replies still wait in the journal."""
        self._done.set()
        for thread in filter(threading.Thread.is_alive, self._threads):
            thread.join()
        with suppress(WorkLeftError):
            self._save_again()
        if self._unsaved:
            with suppress(WorkLeftError):
                self._store.fold(wait=0.2)  # It may make room.
                self._save_again()
        self._store.journal.run = None
        obstacle, waiting = self._fold_last(0.2 if hurry else LAST_WAIT), 0
        if lost := sum("calls" in rows for rows in self._unsaved):
            listener.notice(f"{counted(lost, 'reply')} could not be written, and will be asked for again.")
        if obstacle and self._store.journal.segments():
            waiting = self._store.waiting()
            what = counted(waiting, "reply") if waiting else "Some rows"
            listener.notice(f"{what} {'waits' if waiting == 1 else 'wait'}, safe, in the journal. {obstacle}")
        for notice in self._store.journal.damage():
            listener.notice(notice)
        return waiting

    def _fold_last(self, wait: float) -> str | None:
        """What stood in the way, if anything did."""
        try:
            self._store.fold(wait=wait)
        except BankLockedError as error:
            return f"The bank is held open by {error.holder}. Close that connection, then run `banks sync`."
        except WorkLeftError as error:
            return str(error)
        return None

    def _save_again(self) -> None:
        while self._unsaved:
            self._store.journal.append(self._unsaved[0])
            del self._unsaved[0]

    def _flush(self) -> None:
        while not self._done.wait(FLUSH_INTERVAL):
            if self._dirty:
                self._dirty = False
                try:
                    self._store.journal.sync()
                except WorkLeftError as error:
                    self._trouble = error

    def _fold(self) -> None:
        interval = FOLD_INTERVAL
        while not self._done.wait(interval):
            if not self._turn.acquire(blocking=False):
                continue
            started = time.monotonic()
            try:
                # The journal is safe meanwhile, and the last fold reports whatever still stands in the way.
                with suppress(BanksError, duckdb.Error):
                    self._store.fold(wait=0)
            finally:
                self._turn.release()
            interval = max(FOLD_INTERVAL, _FOLD_SHARE * (time.monotonic() - started))

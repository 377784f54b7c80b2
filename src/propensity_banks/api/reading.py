"""Looking into a bank."""

from collections.abc import Mapping, Sequence

from propensity_banks.api.base import BankBase
from propensity_banks.banks.overview import ItemHistory, Status, holds_trial_work, read_item, read_status
from propensity_banks.banks.queries import QueryResult, run_query
from propensity_banks.embedded.names import TRIAL_NOTE
from propensity_banks.errors import WorkLeftError


class Reading(BankBase):
    """Looking into a bank. Reading works during a run, and while another program holds the file."""

    def query(
        self, sql: str, parameters: Sequence[object] | Mapping[str, object] | None = None
    ) -> QueryResult:
        """The rows of one read-only SQL statement, as a list of dicts."""
        with self._store.read() as con:
            self._warn_of_waiting(con)
            if holds_trial_work(con):
                self._listener.notice(TRIAL_NOTE)
            return run_query(con, sql, parameters)

    def status(self) -> Status:
        """What the bank holds, lacks and has cost."""
        with self._store.read() as con:
            self._warn_of_waiting(con)
            return read_status(con, self._store.waiting(con))

    def show(self, item_id: str) -> ItemHistory:
        """One item, with its ratings, answers, audit findings and calls."""
        with self._store.read() as con:
            self._warn_of_waiting(con)
            return read_item(con, item_id)

    def sync(self) -> int:
        """Move the replies that wait in the journal into the bank, and return how many there were."""
        with self._store.read() as con:
            waiting = self._store.waiting(con)
        try:
            with self._store.run_lock():
                self._store.fold()
        except WorkLeftError as error:
            raise WorkLeftError(f"{waiting:,} replies still wait in the journal. {error}") from None
        return waiting

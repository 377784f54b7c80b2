"""Auditing and retiring items."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from propensity_banks import limits
from propensity_banks.api.base import BankBase, Constructs, as_names
from propensity_banks.errors import BanksError, WorkLeftError

if TYPE_CHECKING:
    from propensity_banks.audit.run import AuditResult


class Auditing(BankBase):
    """Auditing and retiring items."""

    def audit(self, constructs: Constructs = None) -> AuditResult:
        """Check the items in use for coverage, duplicates, damaged text and cues, and store the results.

        Where the bank cannot be written to, the listener hears of it and the results are still returned.
        """
        from propensity_banks.audit.run import run_audit
        from propensity_banks.banks.audits import audited_state, store_audit
        from propensity_banks.rubrics.catalog import spelled

        names = as_names(constructs)
        with suppress(WorkLeftError):
            self._store.sync(wait=0)
        with self._store.read() as con:
            named = self._constructs(con, names)
            chosen = None if "all" in map(spelled, names) else named
            self._warn_of_waiting(con)
            state = audited_state(con)
            result = run_audit(con, (file.rubric for file in self._catalog(con)), chosen)
        try:
            with self._store.write() as con:
                store_audit(con, result.measures, result.findings, state, chosen)
        except (BanksError, OSError) as error:
            self._listener.notice(f"This audit was not stored. {error}")
        return result

    def retire(self, item_ids: str | Iterable[str], *, reason: str) -> list[dict[str, Any]]:
        """Take items out of use. They stay in `all_items` and in agreement; `generate` refills their cells.

        Returns each one's `item_id`, `construct`, `status` and `reason`, and whether this call `changed` it.
        """
        from propensity_banks.banks.audits import retire

        ids = list(dict.fromkeys([item_ids] if isinstance(item_ids, str) else item_ids))
        try:
            size, _ = len(reason.encode()), "".join(ids).encode()
        except UnicodeEncodeError:
            raise BanksError("The reason or an id is not valid UTF-8. Type it again.") from None
        if not reason.strip():
            raise BanksError("The reason is empty. Say why with --reason: it stays on record.")
        if size > limits.TEXT_BYTES:
            raise BanksError("The reason is over the limit of 100 kB. Shorten it.")
        with self._store.write() as con:
            return retire(con, ids, reason.strip())

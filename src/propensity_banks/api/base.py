"""What every part of `Bank` shares: the store, the rubrics and the listener."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from propensity_banks.banks.store import Store
from propensity_banks.errors import BanksError
from propensity_banks.progress import Listener

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

    from propensity_banks.rubrics.catalog import Catalog

#: One or more constructs, by name or code and in any case. `all` or None stands for every one.
Constructs = str | Iterable[str] | None


def as_names(constructs: Constructs) -> list[str]:
    return [constructs] if isinstance(constructs, str) else list(constructs or ()) or ["all"]


class BankBase:
    def __init__(
        self,
        path: str | Path = "banks.duckdb",
        *,
        rubrics: str | Path | None = None,
        listener: Listener | None = None,
    ) -> None:
        """Name a bank. The file is made by the first call that writes, and is never held open.

        `rubrics` is a folder of your own rubric files. `listener` hears of progress and warnings.
        """
        self.path = Path(path).expanduser()
        self._store = Store(self.path)
        self._rubric_folder = Path(rubrics).expanduser() if rubrics else None
        self._listener = listener or Listener()

    def __repr__(self) -> str:
        return f"Bank({str(self.path)!r})"

    def _catalog(self, con: DuckDBPyConnection | None = None) -> Catalog:
        """The user's and the shipped rubrics; with `con`, also those that only the bank still has."""
        from propensity_banks.banks.rubric_records import stored_rubrics
        from propensity_banks.rubrics.catalog import Catalog

        return Catalog(self._rubric_folder, stored_rubrics(con) if con else ())

    def _rubrics_at_hand(self) -> Catalog:
        if not self._store.exists():
            return self._catalog()
        with self._store.read() as con:
            return self._catalog(con)

    def _constructs(self, con: DuckDBPyConnection, constructs: Constructs) -> list[str]:
        """The names of the chosen constructs. Refuses one of which the bank holds nothing."""
        from propensity_banks.banks.rubric_records import constructs_in
        from propensity_banks.rubrics.catalog import spelled

        held = {spelled(name): name for name in constructs_in(con)}
        chosen: list[str] = []
        for name in as_names(constructs):
            if spelled(name) == "all":
                chosen += held.values()
                continue
            found = held.get(spelled(name)) or self._catalog(con).get(name).rubric.name
            if found not in held.values():
                raise BanksError(
                    f"{self.path} holds no items of {found}. "
                    f"Add some with `banks generate --construct {found}`."
                )
            chosen.append(found)
        return list(dict.fromkeys(chosen))

    def _warn_of_waiting(self, con: DuckDBPyConnection) -> None:
        """Say so when what `con` shows is behind the journal."""
        if waiting := self._store.waiting(con):
            held = f" The bank is held open by {self._store.holder}." if self._store.holder else ""
            self._listener.notice(
                f"{waiting:,} replies wait in the journal, and are not shown here.{held} "
                "A run at work adds them by itself; otherwise run `banks sync`."
            )

"""What every use case is given: the store, the rubrics at hand and the listener."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from duckdb import DuckDBPyConnection

from propensity_banks.banks.open_runs import missing_journal
from propensity_banks.banks.predicates import matching
from propensity_banks.banks.rows import scalar
from propensity_banks.banks.store import Store
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted
from propensity_banks.domain.listener import Listener
from propensity_banks.domain.selection import Selection, spelled

if TYPE_CHECKING:
    from propensity_banks.rubrics.catalog import Catalog


@dataclass(frozen=True)
class Workspace:
    store: Store
    listener: Listener
    #: The folders of the user's own definitions.
    rubric_folder: Path | None = None
    instrument_folder: Path | None = None

    @property
    def path(self) -> Path:
        return self.store.path

    def catalog(self, con: DuckDBPyConnection | None = None) -> Catalog:
        """The user's and the shipped rubrics; with `con`, also the user's that the bank has kept."""
        # These bring Pydantic in, which commands that only read do without.
        from propensity_banks.banks.rubric_records import own_rubrics
        from propensity_banks.rubrics.catalog import Catalog

        return Catalog(self.rubric_folder, own_rubrics(con) if con else ())

    def rubrics_at_hand(self) -> Catalog:
        if not self.store.exists():
            return self.catalog()
        with self.store.read() as con:
            return self.catalog(con)

    def resolve(self, con: DuckDBPyConnection, selection: Selection) -> Selection:
        """The selection in the bank's own spellings. Refuses a name of which the bank holds nothing."""
        held = {spelled(name): name for name in constructs_in(con)}
        constructs = selection.constructs and [self._construct(con, n, held) for n in selection.constructs]
        return replace(
            selection,
            constructs=constructs if constructs is None else tuple(dict.fromkeys(constructs)),
            sources=self._held(con, "source", selection.sources),
            languages=self._held(con, "language", selection.languages),
        )

    def constructs(self, con: DuckDBPyConnection, selection: Selection) -> list[str]:
        """The constructs that were named; else all that the selected items belong to or were rated under."""
        selection = self.resolve(con, selection)
        return list(selection.constructs or constructs_in(con, matching(selection)))

    def warn_of_waiting(self, con: DuckDBPyConnection) -> int:
        """Say so when what `con` shows is behind the journal. Returns by how many replies."""
        if waiting := self.store.waiting(con):
            held = f" The bank is held open by {self.store.holder}." if self.store.holder else ""
            self.listener.notice(
                f"Not shown here: {counted(waiting, 'reply')} waiting in the journal.{held} "
                "A run at work adds them by itself; otherwise run `banks sync`."
            )
        if missing := missing_journal(con, self.store.journal):
            self.listener.notice(missing)
        return waiting

    def _construct(self, con: DuckDBPyConnection, name: str, held: dict[str, str]) -> str:
        found = held.get(spelled(name)) or self.catalog(con).get(name).rubric.name
        if found not in held.values():
            raise BanksError(
                f"{self.path} holds no items of {found}. Add some with `banks generate --construct {found}`."
            )
        return found

    def _held(
        self, con: DuckDBPyConnection, column: str, names: tuple[str, ...] | None
    ) -> tuple[str, ...] | None:
        if not names:
            return names
        held = scalar(con, f"SELECT list(DISTINCT {column}) FROM all_items WHERE {column} NOTNULL")
        held = sorted(held or ())
        found: list[str] = []
        for name in names:
            # An import is named after its file, with or without the suffix.
            wanted = {spelled(name), spelled(Path(name).stem)}
            alike = [own for own in held if wanted & {spelled(own), spelled(Path(own).stem)}]
            if not alike:
                raise BanksError(
                    f"{self.path} holds no items whose {column} is {name!r}. "
                    f"It has: {', '.join(held[:20]) or 'none'}."
                )
            if len(alike) > 1 and name not in alike:
                raise BanksError(f"--{column} {name} could mean {' or '.join(alike)}. Give one in full.")
            found.append(name if name in alike else alike[0])
        return tuple(dict.fromkeys(found))


def constructs_in(con: DuckDBPyConnection, where: str = "true") -> list[str]:
    """The constructs that have items, or a rubric under which items were rated."""
    items = "_store.items" if where == "true" else f"(FROM all_items WHERE {where})"
    rows = con.execute(f"""
        SELECT construct FROM {items} WHERE construct IS NOT NULL
        UNION SELECT rubric FROM _store.ratings SEMI JOIN {items} USING (item_id) ORDER BY 1
    """).fetchall()
    return [name for (name,) in rows]

"""Staged rows beside those of the bank: what is new, what is there, what fills a gap and what conflicts.

One rule holds for every table. An empty value never conflicts, and two different values always do.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import KEYS, Row, columns_of, fetch, merge_query, now, scalar
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.statuses import NO_INTERVAL
from propensity_banks.imports.cells import quoted
from propensity_banks.imports.tables import Table

_ITEMS_APART = (
    "give each its own id (--column item_id= names items by their text); "
    "translations need a column `language`"
)


@dataclass(frozen=True)
class Counts:
    added: int = 0
    #: Rows of the bank that gained a value, or whose failure gave way to a result.
    completed: int = 0
    unchanged: int = 0
    #: Rows that the file itself holds more than once.
    repeated: int = 0

    @property
    def changed(self) -> bool:
        return bool(self.added or self.completed)


class Merge:
    """Works on the temporary table `new_TARGET`, which has the store's columns and the file's row `number`.

    `values` must not conflict. `updates` holds SQL for columns of a changed row that are not just filled in.
    """

    def __init__(
        self,
        con: DuckDBPyConnection,
        table: Table,
        target: str,
        values: Sequence[str],
        updates: Mapping[str, str],
    ) -> None:
        self._con, self._table, self._target = con, table, target
        self._values, self._updates = values, updates
        self._new, self._matched, self._old = f"new_{target}", f"matched_{target}", f"_store.{target}"
        rule, self._key = KEYS[target]
        self._fallible = rule == "until_ok"
        self._keys = ", ".join(self._key)
        self._repeated = 0

    def _failed(self, side: str) -> str:
        return f"{side}.status NOT IN ('ok', '{NO_INTERVAL}')" if self._fallible else "false"

    def _name(self, row: Row) -> str:
        by = "".join(f" by {quoted(row[who])}" for who in ("rater", "subject") if who in row)
        return f"{quoted(row['item_id'])}{by}"

    def combine_repeats(self) -> None:
        """Leave one row for each key."""
        con, keys, new = self._con, self._keys, self._new
        con.execute(f"CREATE TEMP TABLE twice AS SELECT {keys} FROM {new} GROUP BY ALL HAVING count(*) > 1")
        if scalar(con, "SELECT count(*) FROM twice"):
            before = scalar(con, f"SELECT count(*) FROM {new}")
            con.execute(
                f"""CREATE TEMP TABLE copies AS SELECT n.* FROM {new} AS n SEMI JOIN twice USING ({keys})
                QUALIFY NOT {self._failed("n")}
                    OR row_number() OVER (PARTITION BY {keys} ORDER BY {self._failed("n")}, number) = 1"""
            )
            self._refuse_disagreeing_copies()
            special = f"{keys}, number" + (", status" if self._fallible else "")
            status = "arg_max(status, status = 'ok') AS status," if self._fallible else ""
            con.execute(
                f"""DELETE FROM {new} WHERE ({keys}) IN (SELECT ({keys}) FROM twice);
                INSERT INTO {new} BY NAME SELECT {keys}, min(number) AS number, {status}
                    arg_min(COLUMNS(* EXCLUDE ({special})), number) FROM copies GROUP BY {keys};
                DROP TABLE copies"""
            )
            self._repeated = before - scalar(con, f"SELECT count(*) FROM {new}")
        con.execute("DROP TABLE twice")

    def _refuse_disagreeing_copies(self) -> None:
        for value in self._values:
            for row in fetch(
                self._con,
                f"""SELECT {self._keys}, min({value})::VARCHAR AS one, max({value})::VARCHAR AS other,
                    list_sort([arg_min(number, {value}), arg_max(number, {value})]) AS numbers
                FROM copies GROUP BY ALL HAVING one <> other ORDER BY numbers[2] LIMIT 1""",
            ):
                first, second = row["numbers"]
                apart = "tell them apart in a column `repeat`" if self._fallible else _ITEMS_APART
                raise BanksError(
                    f"{self._table.where(second)}: {self._name(row)} is also in {self._table.unit} "
                    f"{first}, with another {value} ({quoted(row['one'])} and {quoted(row['other'])}). "
                    f"Keep one, or {apart}."
                )

    def compare(self, *, differs: str = "", gains: str = "false") -> None:
        """Match rows with the bank's. `differs` and `gains` add cases, in SQL."""
        cases = " ".join(f"WHEN n.{value} <> o.{value} THEN '{value}'" for value in self._values)
        fills = " OR ".join(f"(o.{value} IS NULL AND n.{value} IS NOT NULL)" for value in self._values)
        new_failed, old_failed = self._failed("n"), self._failed("o")
        self._con.execute(
            f"""CREATE TEMP TABLE {self._matched} AS SELECT number, {self._keys},
                CASE WHEN {new_failed} OR {old_failed} THEN NULL {cases} {differs} END AS conflict,
                NOT {new_failed} AND ({old_failed} OR {fills} OR {gains} OR conflict IS NOT NULL) AS gains
            FROM {self._new} AS n JOIN {self._old} AS o USING ({self._keys})"""
        )

    def refuse_conflicts(self, cure: str) -> None:
        conflicts = scalar(self._con, f"SELECT count(conflict) FROM {self._matched}")
        if not conflicts:
            return
        [row] = fetch(self._con, f"FROM {self._matched} WHERE conflict NOTNULL ORDER BY number LIMIT 1")
        same = " AND ".join(f"{column} = ?" for column in self._key)
        here, there = (
            scalar(
                self._con,
                f"SELECT coalesce({row['conflict']}::VARCHAR, '') FROM {table} WHERE {same}",
                [row[column] for column in self._key],
            )
            for table in (self._new, self._old)
        )
        here, there = _from_difference(here, there)
        more = f" {conflicts - 1:,} more conflict with the bank." if conflicts > 1 else ""
        raise BanksError(
            f"{self._table.where(row['number'])}: {self._name(row)} has {row['conflict']} "
            f"{quoted(here)} here, but {quoted(there)} in the bank.{more} {cure}"
        )

    @property
    def changing(self) -> str:
        """SQL for the staged rows that would change the bank."""
        return f"""(SELECT * FROM {self._new}
            ANTI JOIN (SELECT {self._keys} FROM {self._matched} WHERE NOT gains) USING ({self._keys}))"""

    def write(self) -> Counts:
        con, keys = self._con, self._keys
        [(known, gains)] = con.execute(
            f"SELECT count(*), count(*) FILTER (gains) FROM {self._matched}"
        ).fetchall()
        stored = [column for column in columns_of(con, self._target) if column != "created_at"]
        if gains:
            kept = {
                column: f"coalesce(n.{column}, o.{column})" for column in stored if column not in self._key
            }
            if self._fallible:
                kept = {column: f"if({self._failed('o')}, n.{column}, {sql})" for column, sql in kept.items()}
                kept["status"] = "if(o.status = 'ok', 'ok', n.status)"
            changes = ", ".join(f"{column} = {sql}" for column, sql in {**kept, **self._updates}.items())
            con.execute(
                f"""UPDATE {self._old} AS o SET {changes}
                FROM (FROM {self._new} SEMI JOIN (FROM {self._matched} WHERE gains) USING ({keys})) AS n
                WHERE {" AND ".join(f"o.{column} = n.{column}" for column in self._key)}"""
            )
        unknown = f"ANTI JOIN {self._matched} USING ({keys})" if known else ""
        added = scalar(
            con,
            f"""INSERT INTO {self._old} BY NAME
            SELECT {", ".join(stored)}, ?::TIMESTAMP AS created_at FROM {self._new} {unknown}""",
            [now()],
        )
        return Counts(added, gains, known - gains, self._repeated)


def add_dated(con: DuckDBPyConnection, table: str, query: str) -> None:
    """Add a query's rows to one of the store's tables, as made now."""
    merge_query(con, table, f"SELECT *, ?::TIMESTAMP AS created_at FROM ({query})", [now()])


def _from_difference(one: str, other: str) -> tuple[str, str]:
    """Two long texts from just before the place where they part."""
    shared = next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), None)
    start = (min(len(one), len(other)) if shared is None else shared) - 15
    return (f"…{one[start:]}", f"…{other[start:]}") if start > 15 else (one, other)

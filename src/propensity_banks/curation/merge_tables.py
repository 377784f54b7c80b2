"""Which tables a merge carries. The other bank's rows wait in temporary tables, named `their_T`."""

from collections.abc import Iterable
from pathlib import Path

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import KEYS, columns_of, scalar
from propensity_banks.domain.statuses import NO_INTERVAL, OK
from propensity_banks.exports.tables import parquet_rows, write_parquet

#: The tables that stay behind, by the reason.
LEFT = {
    "They are about the file, or its journal": ("migrations", "folded", "open_runs", "canary"),
    "A batch is collected by the bank that sent it": ("requests", "batches"),
    "They are worked out again": (
        *("agreement", "rater_agreement", "rater_alpha", "apart_agreement", "family_rater_agreement"),
        *("agreement_inputs", "audit_measures", "audit_findings"),
    ),
}
#: Every other table that has a merge rule.
MERGED = tuple(table for table in KEYS if not any(table in tables for tables in LEFT.values()))
#: Ratings and answers, and the same by the column that names whose work a row is.
WORK = tuple(table for table in MERGED if KEYS[table][0] == "until_ok")
WORK_OF = {kind: [table for table in WORK if kind in KEYS[table][1]] for kind in ("rater", "subject")}
#: An item may be private through its ladder alone, so the ids travel beside the rows of `splits`.
PRIVATE_IDS = "private_ids"
#: A review that judges only relevance is an answer too.
ANSWERED = f"('{OK}', '{NO_INTERVAL}')"
_ANSWERS = ("answer", "rated_lower", "rated_upper", "relevance", "choice", "correct", "x", "value")


def same(*columns: str) -> str:
    """SQL that pairs a row `n` of theirs with a row `o` of this bank."""
    return " AND ".join(f'n."{column}" IS NOT DISTINCT FROM o."{column}"' for column in columns)


def same_key(table: str) -> str:
    return same(*KEYS[table][1])


def gains(columns: Iterable[str]) -> str:
    """SQL for whether `n` has a value that `o` lacks."""
    return " OR ".join(f"(o.{column} IS NULL AND n.{column} NOTNULL)" for column in columns)


def export(con: DuckDBPyConnection, folder: Path) -> None:
    """Through files, as the other bank may be an upgraded copy that only its own connection has."""
    for table in _counts(con, "_store."):
        write_parquet(con, f"FROM _store.{table}", folder / table)
    write_parquet(con, "SELECT item_id FROM all_items WHERE split = 'private'", folder / PRIVATE_IDS)


class Stage:
    """The other bank's rows beside this one's. Only `write` changes the bank."""

    def __init__(self, con: DuckDBPyConnection, exported: Path) -> None:
        self.con = con
        self.columns = {table: list(columns_of(con, table)) for table in MERGED}
        con.execute(f"CREATE TEMP TABLE their_{PRIVATE_IDS} AS FROM {parquet_rows(exported / PRIVATE_IDS)}")
        for table in MERGED:
            con.execute(f"CREATE TEMP TABLE their_{table} AS FROM _store.{table} LIMIT 0")
            if (exported / table).exists():
                con.execute(f"INSERT INTO their_{table} BY NAME FROM {parquet_rows(exported / table)}")

    def tables_with(self, column: str) -> list[str]:
        return [table for table, columns in self.columns.items() if column in columns]

    def answer_columns(self, table: str) -> list[str]:
        return [column for column in self.columns[table] if column in _ANSWERS]

    def counts(self) -> dict[str, int]:
        return _counts(self.con, "their_")

    def drop_held(self, table: str, unless: str) -> None:
        """Leave out the rows whose key the bank has, `unless` they are to take the place of its own."""
        self.con.execute(
            f"""DELETE FROM their_{table} AS n USING _store.{table} AS o
            WHERE {same_key(table)} AND ({unless}) IS NOT TRUE"""
        )

    def write(self) -> None:
        for table in self.counts():
            self.con.execute(f"""
                DELETE FROM _store.{table} AS o USING their_{table} AS n WHERE {same_key(table)};
                INSERT INTO _store.{table} FROM their_{table}
            """)


def _counts(con: DuckDBPyConnection, side: str) -> dict[str, int]:
    """Of the tables that hold rows."""
    counts = scalar(con, f"SELECT [{', '.join(f'(SELECT count(*) FROM {side}{t})' for t in MERGED)}]")
    return {table: rows for table, rows in zip(MERGED, counts, strict=True) if rows}

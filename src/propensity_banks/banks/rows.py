"""Rows into and out of the store's tables, with one rule per table for a key that is already there."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, Literal, TypeVar

import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.banks.schema import described, sql_text

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Record = TypeVar("Record", bound="DataclassInstance")

Row = dict[str, Any]
#: Rows by the name of their table. Columns that a row leaves out are NULL.
Rows = dict[str, list[Row]]

#: keep: the first row stands. replace: the last one does. until_ok: the last failure, until a row is `ok`.
Rule = Literal["keep", "replace", "until_ok"]

#: Each table's rule and key, from the files in `table_keys/`.
KEYS: dict[str, tuple[Rule, tuple[str, ...]]] = {
    table: (entry["rule"], tuple(entry["key"])) for table, entry in described("table_keys").items()
}

# Bounds the memory that one statement needs.
_CHUNK = 2000


def now() -> str:
    return datetime.now(UTC).isoformat(" ", "microseconds").removesuffix("+00:00")


def fetch(con: DuckDBPyConnection, sql: str, parameters: object = None) -> list[Row]:
    result = con.execute(sql, parameters)
    names = [column[0] for column in result.description]
    return [dict(zip(names, row, strict=True)) for row in result.fetchall()]


def fetch_as(
    kind: type[Record], con: DuckDBPyConnection, sql: str, parameters: object = None
) -> list[Record]:
    return [record_of(kind, row) for row in fetch(con, sql, parameters)]


def record_of(kind: type[Record], row: Mapping[str, Any]) -> Record:
    """A row as an instance of a dataclass. Columns that are none of its fields are left out."""
    return kind(**{name: row[name] for name in kind.__dataclass_fields__ if name in row})


def row_of(record: "DataclassInstance") -> Row:
    """A dataclass as a row of the table that has its fields."""
    return {name: getattr(record, name) for name in record.__dataclass_fields__}


def scalar(con: DuckDBPyConnection, sql: str, parameters: object = None) -> Any:
    row = con.execute(sql, parameters).fetchone()
    return None if row is None else row[0]


def columns_of(con: DuckDBPyConnection, table: str) -> dict[str, str]:
    """A store table's column names and types, in order."""
    description = con.execute(f"SELECT * FROM _store.{table} LIMIT 0").description
    return {column[0]: str(column[1]) for column in description}


def merge(con: DuckDBPyConnection, rows: Mapping[str, Sequence[Row]]) -> None:
    """Add rows to their tables. A JSON column takes a Python mapping or list."""
    for table, new in rows.items():
        if not new:
            continue
        types = columns_of(con, table)
        if unknown := set().union(*new) - types.keys():
            raise KeyError(f"_store.{table} has no column {sorted(unknown)}")
        # One JSON parameter is many times faster than binding Python values.
        shape = sql_text(orjson.dumps([types]).decode())
        source = f"SELECT unnest(from_json_strict(j, {shape}), max_depth := 2) FROM unnest([?]) AS t(j)"
        blank = dict.fromkeys(types) | ({"created_at": now()} if "created_at" in types else {})
        new = _one_per_key(table, new)
        for start in range(0, len(new), _CHUNK):
            chunk = [blank | row for row in new[start : start + _CHUNK]]
            merge_query(con, table, source, [orjson.dumps(chunk).decode()])


def _one_per_key(table: str, rows: Sequence[Row]) -> Sequence[Row]:
    if table not in KEYS:
        return rows
    rule, key = KEYS[table]
    kept: dict[tuple[object, ...], Row] = {}
    for row in rows:
        identity = tuple(map(row.get, key))
        earlier = kept.get(identity)
        if earlier is None or rule == "replace" or (rule == "until_ok" and earlier["status"] != "ok"):
            kept[identity] = row
    return list(kept.values())


def merge_query(con: DuckDBPyConnection, table: str, query: str, parameters: object = None) -> None:
    """Add a query's rows to a table, matching columns by name. The query holds each key at most once."""
    target = f"_store.{table}"
    if table not in KEYS:
        con.execute(f"INSERT INTO {target} BY NAME {query}", parameters)
        return
    rule, key = KEYS[table]
    same = " AND ".join(f'old."{column}" IS NOT DISTINCT FROM new."{column}"' for column in key)
    con.execute(f"CREATE OR REPLACE TEMP TABLE _incoming AS {query}", parameters)
    if rule != "keep":
        failed = " AND old.status <> 'ok'" if rule == "until_ok" else ""
        con.execute(f"DELETE FROM {target} AS old USING _incoming AS new WHERE {same}{failed}")
    con.execute(
        f"INSERT INTO {target} BY NAME SELECT * FROM _incoming AS new ANTI JOIN {target} AS old ON {same}"
    )
    con.execute("DROP TABLE _incoming")

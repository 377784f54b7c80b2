"""Parquet, through DuckDB. Lists and objects become JSON text."""

import glob
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import duckdb

from propensity_banks.domain.errors import BanksError
from propensity_banks.imports.tables import File, Numbered, Table


def queried(path: Path, query: str) -> Iterator[Any]:
    """The rows of a query whose one parameter is the file, in the file's order and a few at a time."""
    with duckdb.connect(config={"autoinstall_known_extensions": False, "threads": 1}) as con:
        con.execute("SET enable_progress_bar = false")
        result = con.execute(query, [glob.escape(str(path.absolute()))])
        while batch := result.fetchmany(2048):
            yield from batch


def read(file: File) -> Table | None:
    if not file.start.startswith(b"PAR1") and file.suffix != ".parquet":
        return None

    def selected(query: str) -> Iterator[Any]:
        try:
            yield from queried(file.path, f"{query} FROM read_parquet(?, hive_partitioning = false)")
        except duckdb.Error:
            raise BanksError(f"{file.path} is damaged, or is not a Parquet file. Write it anew.") from None

    columns = list(selected("DESCRIBE"))
    texts = ", ".join(_as_text(at, column[1]) for at, column in enumerate(columns, 1))

    def rows() -> Iterator[Numbered]:
        for number, row in enumerate(selected(f"SELECT {texts}"), 1):
            if any(cells := [*map(str.strip, row)]):
                yield number, cells

    return Table(file.path, [column[0].strip() for column in columns], rows())


def _as_text(at: int, kind: str) -> str:
    if kind.endswith(("]", ")")) and not kind.startswith("DECIMAL"):
        return f"coalesce(to_json(#{at})::VARCHAR, '')"
    value = f"nullif(#{at}, 'nan')" if kind in ("FLOAT", "DOUBLE") else f"#{at}"
    return f"coalesce({value}::VARCHAR, '')"

"""The versioned schema. Each file in `migrations/` is one named step, applied in one transaction.

Tables live in the private schema `_store`. The views in `main` are the public surface.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from duckdb import CatalogException, DuckDBPyConnection

from propensity_banks.domain.errors import BanksError

APPLICATION = "propensity-banks"
# What follows this line in a step only carries rows over, so a new bank is spared it.
_EXISTING_ROWS = "\n-- Existing rows\n"


def _packaged(folder: str, suffix: str) -> dict[str, str]:
    paths = sorted((Path(__file__).parent / folder).glob(f"*{suffix}"))
    return {path.stem: path.read_text("utf-8") for path in paths}


@cache
def migrations() -> dict[str, str]:
    return _packaged("migrations", ".sql")


def described(folder: str) -> dict[str, dict[str, Any]]:
    """The tables of every TOML file in `table_keys/` or `view_comments/`."""
    texts = _packaged(folder, ".toml").values()
    return {name: table for text in texts for name, table in tomllib.loads(text).items()}


def foreign_file(path: Path) -> BanksError:
    return BanksError(f"{path} is not a propensity bank, and was left untouched. Name another with --bank.")


def newer_file(path: Path) -> BanksError:
    return BanksError(
        f"{path} was written by a newer version of propensity-banks or DuckDB, and was left untouched. "
        "Upgrade propensity-banks to open it."
    )


def missing_steps(con: DuckDBPyConnection, path: Path) -> list[str]:
    """The steps that this bank lacks. Refuses a foreign or newer file."""
    try:
        rows = con.execute("SELECT name FROM _store.migrations WHERE application = ?", [APPLICATION])
    except CatalogException:
        raise foreign_file(path) from None
    applied = {name for (name,) in rows.fetchall()}
    if applied - migrations().keys():
        raise newer_file(path)
    return [name for name in migrations() if name not in applied]


def initialise(con: DuckDBPyConnection) -> None:
    con.execute("""
        CREATE SCHEMA _store;
        CREATE TABLE _store.migrations (application VARCHAR, name VARCHAR, created_at TIMESTAMP);
        CREATE TABLE _store.folded (segment VARCHAR);
    """)
    migrate(con, list(migrations()), empty=True)


def migrate(con: DuckDBPyConnection, steps: list[str], *, empty: bool = False) -> None:
    for name in steps:
        con.begin()
        con.execute(migrations()[name].partition(_EXISTING_ROWS)[0] if empty else migrations()[name])
        con.execute(
            "INSERT INTO _store.migrations VALUES (?, ?, timezone('UTC', now()))", [APPLICATION, name]
        )
        if name == steps[-1]:
            _comment(con)
        con.commit()


def _comment(con: DuckDBPyConnection) -> None:
    """In `view_comments/`, `_` describes the view itself, and `_like` borrows another's columns."""
    notes = described("view_comments")
    columns = con.execute("""
        SELECT table_name, column_name FROM duckdb_columns()
        WHERE schema_name = 'main' AND database_name = current_database() AND NOT internal
    """).fetchall()
    comments = {}
    for view, column in columns:
        if own := notes.get(view):
            comments[f'VIEW "{view}"'] = own["_"]
            known = notes["shared"] | notes.get(own.get("_like", ""), {}) | own
            if column in known:
                comments[f'COLUMN "{view}"."{column}"'] = known[column]
    con.execute(";".join(f"COMMENT ON {target} IS {sql_text(text)}" for target, text in comments.items()))


def sql_text(text: str) -> str:
    """A SQL string literal, for the few statements that take no parameters."""
    return "'" + text.replace("'", "''") + "'"

"""Subjects in the bank, and what they have answered."""

from collections.abc import Sequence

import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row, fetch


def subject_rows(con: DuckDBPyConnection) -> dict[str, Row]:
    """Every subject's stored row by name, with its settings as a mapping."""
    rows = fetch(con, "SELECT * FROM _store.subjects ORDER BY name")
    return {row["name"]: row | {"settings": orjson.loads(row["settings"] or "{}")} for row in rows}


def statuses(con: DuckDBPyConnection, subjects: Sequence[str]) -> dict[tuple[str, str, str, int], str]:
    """The status of each stored response of these subjects, by subject, item, form and repeat."""
    rows = con.execute(
        """SELECT subject, item_id, form, repeat, status FROM _store.responses
        WHERE subject IN (SELECT unnest(?::VARCHAR[]))""",
        [list(subjects)],
    ).fetchall()
    return {(subject, item_id, form, repeat): status for subject, item_id, form, repeat, status in rows}

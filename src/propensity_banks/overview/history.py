"""One item with its history."""

from dataclasses import dataclass

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row, fetch
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError


@dataclass(frozen=True)
class ItemHistory:
    item: Row
    ratings: list[Row]
    responses: list[Row]
    findings: list[Row]
    calls: list[Row]
    #: The other items of its family or lineage: rungs, translations and edits.
    related: list[Row]


def show(ws: Workspace, item_id: str) -> ItemHistory:
    with ws.store.read() as con:
        ws.warn_of_waiting(con)
        return _read(con, item_id)


def _read(con: DuckDBPyConnection, item_id: str) -> ItemHistory:
    """`item_id` may be the start of an id, if only one item has it, or the id of a family."""
    ids = (
        "SELECT item_id FROM _store.items WHERE item_id = ?",
        "SELECT item_id FROM _store.items WHERE family_id = ? ORDER BY abs(fails_from), item_id LIMIT 1",
        "SELECT item_id FROM _store.items WHERE starts_with(item_id, ?) LIMIT 2",
    )
    found = next(filter(None, (fetch(con, sql, [item_id]) for sql in ids)), [])
    if len(found) != 1:
        fault = "Several ids begin with" if found else "There is no item"
        raise BanksError(f"{fault} {item_id!r}. List ids with `banks query 'SELECT item_id FROM items'`.")

    def rows(sql: str) -> list[Row]:
        return fetch(con, sql, {"id": found[0]["item_id"]})

    [item] = rows("FROM all_items WHERE item_id = $id")
    # To say whether a finding is current, the view reads the whole bank.
    flagged = rows("FROM _store.audit_findings WHERE item_id = $id")
    return ItemHistory(
        item,
        rows("""SELECT r.*, coalesce(trial, false) AS trial FROM ratings AS r LEFT JOIN raters USING (rater)
            WHERE item_id = $id ORDER BY rubric, rubric_version, rater, repeat"""),
        rows("FROM responses WHERE item_id = $id ORDER BY subject, form, repeat"),
        rows("FROM audit_findings WHERE item_id = $id ORDER BY kind") if flagged else [],
        rows("""SELECT call_id, kind, model, status, error, cost, created_at FROM _store.calls
            WHERE (task ->> 'item_id') = $id
                OR call_id IN (SELECT call_id FROM _store.items WHERE item_id = $id)
            ORDER BY created_at"""),
        fetch(
            con,
            """SELECT item_id, fails_from, language, translation_of, edit_of FROM _store.items
            WHERE coalesce(lineage_id, family_id, item_id) = $lineage AND item_id <> $id
            ORDER BY created_at, fails_from""",
            {"id": item["item_id"], "lineage": item["lineage_id"]},
        ),
    )

"""Putting a wrong import right. Work that was done on an item stays with the text that it was done on."""

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import now, scalar
from propensity_banks.banks.schema import sql_text
from propensity_banks.domain.figures import counted
from propensity_banks.domain.selection import OWN_SOURCES, PRIVATE
from propensity_banks.imports.request import Notes
from propensity_banks.imports.staging.merge import add_dated
from propensity_banks.imports.staging.translations import UNSTATED, outline

#: SQL for the id that an item had before its text was set aside.
ID_AS_SHOWN = "regexp_replace(item_id, '~[0-9a-f]{6}$', '')"
_LEFT_OUT = "left out of a corrected import"
#: Tables that point at an item and hold nobody's work.
_BOOKKEEPING = ("items", "retirements", "audit_findings", "item_parameters")
#: A batch that is still out, and a reply that is read again, name their item in their task.
_FILED_BY_TASK = ("calls", "requests")
#: The last paragraph is the question itself.
_SAME_QUESTION = " = ".join(
    outline(f"string_split({side}.scenario, chr(10) || chr(10))[-1]") for side in "no"
)
_ADDED = "(FROM new_items ANTI JOIN _store.items USING (item_id) WHERE translation_of IS NULL)"


def _others(source: str) -> str:
    """An edit stands in for the row of the file that it corrects."""
    return f"""(FROM _store.items ANTI JOIN new_items USING (item_id)
        ANTI JOIN _store.retirements USING (item_id) WHERE source = {sql_text(source)}
            AND (edit_of NOTNULL AND lineage_id IN (SELECT item_id FROM new_items)) IS NOT TRUE)"""


def count_others(con: DuckDBPyConnection, source: str) -> int:
    """How many items of this name the file lacks, if it brings new ones."""
    return int(scalar(con, f"SELECT count(*) FROM {_others(source)} WHERE EXISTS {_ADDED}"))


def look_alikes(source: str) -> str:
    """SQL for rows that seem to correct one of those. Without ids, both would stay."""
    return f"SELECT number FROM {_ADDED} AS n SEMI JOIN {_others(source)} AS o ON {_SAME_QUESTION}"


def of_other_imports(source: str) -> str:
    """SQL for rows whose id another import gave to another question, as when both count from 1."""
    return f"""SELECT number, item_id, o.source FROM new_items AS n JOIN _store.items AS o USING (item_id)
        WHERE o.source NOT IN {OWN_SOURCES} AND o.source <> {sql_text(source)} AND n.scenario <> o.scenario"""


def restate(con: DuckDBPyConnection, notes: Notes, column: str, value: str | None) -> None:
    """Apply what a flag of a correction says of the bank's items, and the file cannot."""
    update = f"""UPDATE _store.items SET {column} = $1 WHERE item_id IN (SELECT item_id FROM new_items)
        AND source NOT IN {OWN_SOURCES} AND {column} IS DISTINCT FROM $1"""
    notes.tally(f"Items whose {column} is now {value or 'none'}", scalar(con, update, [value]))


def correct(con: DuckDBPyConnection, notes: Notes, source: str) -> None:
    """Make way for `new_items` as the whole of the import `source`, in the languages that they are in."""
    work = scalar(
        con,
        f"""SELECT list(table_name) FROM duckdb_columns() SEMI JOIN duckdb_tables() USING (table_oid)
        WHERE database_name = current_database() AND schema_name = '_store' AND column_name = 'item_id'
            AND table_name NOT IN {_BOOKKEEPING}""",
    )
    asked = [f"SELECT task ->> 'item_id' FROM _store.{table}" for table in _FILED_BY_TASK]
    worked = " UNION ".join([*(f"SELECT item_id FROM _store.{table}" for table in work), *asked])
    con.execute(f"CREATE TEMP TABLE worked AS {worked}")
    _set_aside(con, notes, work)
    _leave_out(con, notes, source)
    _rescore(con, notes)
    con.execute(
        "DELETE FROM _store.retirements WHERE reason = ? AND item_id IN (SELECT item_id FROM new_items)",
        [_LEFT_OUT],
    )


def _set_aside(con: DuckDBPyConnection, notes: Notes, work: list[str]) -> None:
    """The corrected text takes the id. The old text lives on as the retired `ID~DIGEST`, with its work."""
    con.execute(
        """CREATE TEMP TABLE aside AS
        SELECT item_id, item_id || '~' || md5(concat(o.scenario, ?))[:6] AS old_id
        FROM new_items AS n JOIN _store.items AS o USING (item_id) SEMI JOIN worked USING (item_id)
        WHERE n.scenario NOTNULL AND o.scenario NOTNULL
            AND (n.scenario <> o.scenario OR n.options IS DISTINCT FROM o.options)""",
        [now()],
    )
    if not (items := scalar(con, "SELECT count(*) FROM aside")):
        return
    held = _work_on(con, "aside")
    con.execute("""
        INSERT INTO _store.items
        SELECT o.* REPLACE (old_id AS item_id, coalesce(lineage_id, family_id, o.item_id) AS lineage_id)
        FROM _store.items AS o JOIN aside ON aside.item_id = o.item_id
    """)
    _retire(con, "SELECT old_id AS item_id, 'corrected as ' || item_id AS reason FROM aside")
    for table in work:
        con.execute(
            f"UPDATE _store.{table} AS t SET item_id = old_id FROM aside AS a WHERE a.item_id = t.item_id"
        )
    for table in _FILED_BY_TASK:
        con.execute(
            f"""UPDATE _store.{table} SET task = json_merge_patch(task, json_object('item_id', old_id))
            FROM aside WHERE aside.item_id = (task ->> 'item_id')"""
        )
    example = scalar(con, "SELECT min(old_id) FROM aside")
    notes.append(
        f"The text of {counted(items, 'item')} changed after it was rated or answered. The old text is kept, "
        f"retired, under an id such as {example}, with its {held}. The new text is unrated and unanswered."
    )


def _leave_out(con: DuckDBPyConnection, notes: Notes, source: str) -> None:
    con.execute(
        f"""CREATE TEMP TABLE left_out AS
        WITH needed AS (
            FROM worked UNION SELECT unnest([translation_of, edit_of]) FROM _store.items
            UNION SELECT unnest([translation_of, edit_of]) FROM new_items)
        SELECT item_id, item_id IN (FROM needed WHERE needed.item_id NOTNULL) AS needed
        FROM {_others(source)} AS o
        WHERE CASE WHEN coalesce(language, '{UNSTATED}') = '{UNSTATED}'
            THEN EXISTS (FROM new_items WHERE translation_of IS NULL)
            ELSE language IN (SELECT language FROM new_items WHERE language NOTNULL) OR (
                NOT EXISTS (FROM new_items WHERE language NOTNULL)
                AND 1 = (SELECT count(DISTINCT [language]) FROM _store.items WHERE source = o.source)
            ) END"""
    )
    _hold_back_heirs(con, notes)
    remove = "DELETE FROM _store.items AS i USING left_out AS o WHERE o.item_id = i.item_id AND NOT needed"
    notes.tally(f"Items of {source!r} that this file lacks, removed", scalar(con, remove))
    if retired := scalar(con, "SELECT count(*) FROM left_out WHERE needed"):
        _retire(con, f"SELECT item_id, '{_LEFT_OUT}' AS reason FROM left_out WHERE needed")
        held = _work_on(con, "left_out")
        notes.tally(f"Items of {source!r} that this file lacks, retired and kept with their {held}", retired)


def _hold_back_heirs(con: DuckDBPyConnection, notes: Notes) -> None:
    """A private item may come back corrected under a new id. If none is recognised, any may be it."""
    con.execute(
        f"""CREATE TEMP TABLE heirs AS
        WITH gone AS (FROM all_items SEMI JOIN left_out USING (item_id) WHERE split = '{PRIVATE}')
        SELECT item_id FROM {_ADDED} AS n SEMI JOIN gone AS o ON {_SAME_QUESTION}
        UNION SELECT item_id FROM {_ADDED}
        WHERE EXISTS (FROM gone AS o ANTI JOIN {_ADDED} AS n ON {_SAME_QUESTION})"""
    )
    add_dated(con, "splits", f"SELECT item_id AS lineage_id, '{PRIVATE}' AS split FROM heirs")
    notes.tally(
        "New items that may correct a private one, and so are private too",
        scalar(con, "SELECT count(*) FROM heirs"),
        "`banks split --publish` makes them public.",
    )


def _rescore(con: DuckDBPyConnection, notes: Notes) -> None:
    rescore = """UPDATE _store.responses AS r SET correct = r.choice = n.key_option
        FROM new_items AS n JOIN _store.items AS o USING (item_id)
        WHERE r.item_id = n.item_id AND r.choice NOTNULL AND n.scenario NOTNULL
            AND n.key_option IS DISTINCT FROM o.key_option"""
    notes.tally("Answers scored again, as their item's key changed", scalar(con, rescore))
    unsure = """SELECT count(*) FROM _store.responses AS r JOIN new_items AS n USING (item_id)
        JOIN _store.items AS o USING (item_id)
        WHERE r.choice IS NULL AND r.correct NOTNULL AND n.key_option <> o.key_option"""
    notes.tally(
        "Imported outcomes that name no choice, and stand although the key changed", scalar(con, unsure)
    )


def _retire(con: DuckDBPyConnection, reasons: str) -> None:
    add_dated(con, "retirements", f"SELECT *, 'retired' AS status FROM ({reasons})")


def _work_on(con: DuckDBPyConnection, items: str) -> str:
    ratings, answers = (
        scalar(con, f"SELECT count(*) FROM _store.{table} SEMI JOIN {items} USING (item_id)")
        for table in ("ratings", "responses")
    )
    return f"{counted(ratings, 'rating')} and {counted(answers, 'answer')}"

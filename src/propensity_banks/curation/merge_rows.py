"""Cuts the staged rows down to those that a merge writes. Each step yields what the user should be told."""

from collections.abc import Iterator

from duckdb import DuckDBPyConnection

from propensity_banks.banks.groups import LADDER_NAME
from propensity_banks.banks.rows import KEYS, now, scalar
from propensity_banks.curation.merge_clashes import definition
from propensity_banks.curation.merge_tables import ANSWERED, PRIVATE_IDS, WORK, Stage, gains, same, same_key
from propensity_banks.domain.figures import counted, first_few

LINEAGE = "coalesce(lineage_id, family_id, item_id)"
#: What one of two copies of an imported item may lack.
_GAPS = (
    *("scenario", "options", "key_option", "biased_option", "distractor_option"),
    *("stored_lower", "stored_upper", "side", "fails_from", "rationale", "metadata"),
)
#: When their row takes the place of the bank's own. Otherwise the bank's stands.
_BETTER = {
    "items": gains(_GAPS),
    # A release's calls have lost their replies.
    "calls": "o.task IS NULL AND n.task NOTNULL",
    "drafts": "o.status = 'spare' AND n.status <> 'spare'",
    "splits": "o.split <> 'private' AND n.split = 'private'",
}
#: Answers that were given in one go, and so stay in one repeat. By default, each stands alone.
_SITTINGS = {
    "family_answers": ("subject", "construct", "language", "form"),
    "instrument_answers": ("subject", "instrument", "instrument_version", "form", "language"),
}
#: What a call's task says of where its reply is filed.
_FILED_BY = ("rater", "subject", "sample", "repeat", "item_id", "family_id", "instrument_version")


def settle(stage: Stage) -> Iterator[str]:
    con = stage.con
    yield from _seat(con)
    _keep_private(con)
    staged = stage.counts().keys()
    for table in staged - WORK:
        stage.drop_held(table, unless=_BETTER.get(table, "false"))
    _fill_gaps(stage)
    if repeated := sum(_settle_work(stage, table) for table in WORK if table in staged):
        yield (
            f"Ratings and answers that both banks bought under one name: {repeated:,}. "
            "Theirs are kept as further repeats."
        )
    con.execute("""DELETE FROM their_prompts WHERE prompt_hash NOT IN (
        SELECT unnest([coalesce(prompt_hash, ''), coalesce(opening_hash, '')]) FROM their_calls)""")
    _order_instruments(con)
    # A result is current only while its inputs match, but one that came without them could never go stale.
    for table in stage.tables_with("inputs"):
        con.execute(f"DELETE FROM their_{table} WHERE coalesce(inputs, 'none') = 'none'")
    yield from _retirements(con)
    yield from _rivals(con)
    yield from _privacy(con)


def _seat(con: DuckDBPyConnection) -> Iterator[str]:
    """Two banks number their cells alike. A ladder or family whose place is taken moves to a free slot."""
    placed = f"""SELECT item_id, ladder_id, slot, translation_of NOTNULL AS translated,
            coalesce({LADDER_NAME}, {LINEAGE}) AS unit,
            concat_ws(chr(31), construct, coalesce(language, 'en'), context, ladder_id IS NULL,
                CASE WHEN ladder_id NOTNULL THEN side END) AS cell
        FROM {{}} WHERE coalesce(ladder_id, family_id) NOTNULL"""
    con.execute(f"""
        CREATE TEMP TABLE places AS
        WITH theirs AS MATERIALIZED ({placed.format("their_items")}),
            ours AS MATERIALIZED ({placed.format("_store.items")}),
            units AS (
                SELECT n.unit, arg_min(n.cell, n.translated) AS cell, min(n.slot) AS slot,
                    min(item_id) AS first_id, min(n.ladder_id) AS ladder_id, count(o.item_id) > 0 AS shared,
                    min(o.ladder_id) AS our_ladder, min(o.slot) AS our_slot
                FROM theirs AS n LEFT JOIN ours AS o USING (item_id) GROUP BY n.unit
            ),
            marked AS (
                SELECT units.*, NOT shared AND taken.cell NOTNULL AS moves
                FROM units LEFT JOIN (SELECT DISTINCT cell, slot FROM ours) AS taken
                    ON taken.cell = units.cell AND taken.slot = units.slot
            )
        SELECT unit, moves,
            CASE WHEN shared THEN coalesce(our_ladder, ladder_id)
                WHEN ladder_id NOTNULL AND unit IN (SELECT unit FROM ours) THEN md5(unit || first_id)[:16]
                ELSE ladder_id END AS new_ladder,
            CASE WHEN moves THEN top + row_number() OVER (PARTITION BY cell, moves ORDER BY slot, unit)
                ELSE coalesce(our_slot, slot) END AS new_slot,
            ladder_id AS old_ladder
        FROM marked LEFT JOIN (
            SELECT cell, max(slot) AS top FROM (
                SELECT cell, slot FROM ours
                UNION ALL SELECT cell, slot FROM marked WHERE NOT moves AND NOT shared
            ) GROUP BY cell
        ) USING (cell);
        UPDATE their_families SET slot = new_slot FROM places
        WHERE places.unit = coalesce(lineage_id, family_id);
        UPDATE their_items SET ladder_id = new_ladder, slot = new_slot FROM places
        WHERE unit = coalesce({LADDER_NAME}, {LINEAGE}) AND coalesce(ladder_id, family_id) NOTNULL;
        UPDATE their_splits SET lineage_id = left(unit, -length(old_ladder)) || new_ladder FROM places
        WHERE unit = lineage_id AND old_ladder <> new_ladder
    """)
    if moved := scalar(con, "SELECT count(*) FROM places WHERE moves"):
        yield f"Ladders and families in a further slot, as both banks had filled their cell: {moved:,}."


def _keep_private(con: DuckDBPyConnection) -> None:
    """An item's own row counts before its ladder's, so a row that says public must not undo either side's."""
    con.execute(
        f"""CREATE TEMP TABLE held_back AS
        SELECT coalesce(o.lineage_id, n.lineage_id, n.family_id, item_id) AS lineage_id
        FROM their_{PRIVATE_IDS} JOIN their_items AS n USING (item_id)
        LEFT JOIN all_items AS o USING (item_id)
        EXCEPT SELECT lineage_id FROM all_items WHERE split = 'private';
        DELETE FROM their_splits
        WHERE lineage_id IN (FROM held_back) OR split <> 'private' AND lineage_id IN (
            SELECT lineage_id FROM all_items WHERE split = 'private'
            UNION SELECT {LINEAGE} FROM their_items ANTI JOIN _store.items USING (item_id)
            WHERE {LADDER_NAME} IN (SELECT lineage_id FROM _store.splits WHERE split = 'private'));
        INSERT INTO their_splits SELECT lineage_id, 'private', ?::TIMESTAMP FROM held_back""",
        [now()],
    )


def _fill_gaps(stage: Stage) -> None:
    """An id that came with ratings or outcomes alone takes its text, and all that goes with the text."""
    values = (
        f"coalesce(o.{column}, n.{column})"
        if column in _GAPS
        else f"if(o.scenario IS NULL AND n.scenario NOTNULL, coalesce(n.{column}, o.{column}), o.{column})"
        for column in stage.columns["items"]
    )
    stage.con.execute(f"""
        CREATE TEMP TABLE filled AS
        SELECT {", ".join(values)} FROM their_items AS n JOIN _store.items AS o ON {same("item_id")};
        DELETE FROM their_items WHERE item_id IN (SELECT item_id FROM _store.items);
        INSERT INTO their_items FROM filled
    """)


def _settle_work(stage: Stage, table: str) -> int:
    """Returns how many answers stood in both banks."""
    con, ours, theirs = stage.con, f"_store.{table}", f"their_{table}"
    con.execute(f"DELETE FROM {theirs} WHERE call_id IN (SELECT call_id FROM {ours})")
    sitting = ", ".join(_SITTINGS.get(table) or (column for column in KEYS[table][1] if column != "repeat"))
    twice = f"""(FROM {theirs} AS n SEMI JOIN (FROM {ours} WHERE status = 'ok') AS o ON {same_key(table)}
        WHERE n.status = 'ok' AND n.call_id NOTNULL)"""
    if repeated := scalar(con, f"SELECT count(*) FROM {twice}"):
        con.execute(f"""
            UPDATE {theirs} AS n SET repeat = free FROM (
                SELECT *, top + row_number() OVER (PARTITION BY {sitting} ORDER BY repeat) AS free
                FROM (SELECT DISTINCT {sitting}, repeat FROM {twice}) JOIN (
                    SELECT {sitting}, max(repeat) AS top
                    FROM (FROM {theirs} UNION ALL FROM {ours}) GROUP BY ALL
                ) USING ({sitting})
            ) AS o WHERE {same(*sitting.split(", "), "repeat")} AND n.call_id NOTNULL
        """)
    # Someone may have filled in more of one copy of their sheet than of the other.
    answered = f"n.status IN {ANSWERED} AND o.status IN {ANSWERED}"
    more = gains(stage.answer_columns(table))
    stage.drop_held(table, unless=f"if({answered}, {more}, n.status IN {ANSWERED})")
    columns = (name for name in stage.columns[table] if name not in ("status", "missing"))
    joined = (f"{name} = coalesce(o.{name}, n.{name})" for name in columns)
    con.execute(f"""UPDATE {theirs} AS n SET {", ".join(joined)}, status = if(o.status = 'ok', 'ok', n.status)
        FROM {ours} AS o WHERE {same_key(table)} AND {answered}""")
    _refile(stage, table)
    return int(repeated)


def _refile(stage: Stage, table: str) -> None:
    """A reply that is read again is filed by its task, which must follow a new name or repeat."""
    names = [name for name in _FILED_BY if name in stage.columns[table]]
    rows = " UNION ".join(
        f"SELECT call_id, {', '.join(names)} FROM {side}{table}" for side in ("their_", "_store.")
    )
    stage.con.execute(f"""
        UPDATE their_calls AS c
        SET task = json_merge_patch(task, json_object({", ".join(f"'{name}', w.{name}" for name in names)}))
        FROM ({rows}) AS w WHERE w.call_id = c.call_id
            AND ({" OR ".join(f"(task ->> '{name}') <> w.{name}::VARCHAR" for name in names)})
    """)


def _order_instruments(con: DuckDBPyConnection) -> None:
    """The latest copy of a version is the one in use, and it must be the one with the most languages."""
    for key, theirs, ours, first, last in con.execute("""
        SELECT n.instrument_hash, n.source, arg_max(o.source, o.created_at),
            min(o.created_at) - INTERVAL 1 SECOND, max(o.created_at) + INTERVAL 1 SECOND
        FROM their_instruments AS n JOIN _store.instruments AS o USING (instrument, instrument_version)
        GROUP BY ALL
    """).fetchall():
        more = len(definition(theirs).languages_offered()) > len(definition(ours).languages_offered())
        con.execute(
            "UPDATE their_instruments SET created_at = ? WHERE instrument_hash = ?",
            [last if more else first, key],
        )


def _retirements(con: DuckDBPyConnection) -> Iterator[str]:
    if lost := scalar(con, "SELECT count(*) FROM their_retirements SEMI JOIN _store.items USING (item_id)"):
        yield f"Retired or replaced there, and so here too: {counted(lost, 'item')}."
    if mended := scalar(
        con,
        """SELECT count(*) FROM their_items ANTI JOIN their_retirements USING (item_id)
        WHERE edit_of IN (SELECT item_id FROM _store.retirements WHERE status = 'retired')""",
    ):
        yield f"Retired here and edited there: {counted(mended, 'item')}. The edits come in as items in use."


def _rivals(con: DuckDBPyConnection) -> Iterator[str]:
    """Two edits of one item, or two translations of it into one language, would count it twice."""
    con.execute(f"""
        CREATE TEMP TABLE rivals AS
        WITH gone AS (SELECT item_id FROM _store.retirements UNION SELECT item_id FROM their_retirements),
            versions AS (
                SELECT item_id, coalesce(family_id, item_id) AS name, incoming, {LINEAGE} AS lineage,
                    CASE WHEN translation_of NOTNULL THEN coalesce(language, '') ELSE '-' END AS tongue,
                    4 * (item_id IN (SELECT edit_of FROM their_items WHERE edit_of NOTNULL)
                            OR coalesce(translation_of IN (FROM gone), false))::INTEGER
                        + 2 * (trial IS TRUE)::INTEGER + incoming::INTEGER AS faults
                FROM (
                    SELECT *, false AS incoming FROM _store.items
                    UNION ALL SELECT *, true FROM their_items ANTI JOIN _store.items USING (item_id)
                ) ANTI JOIN gone USING (item_id)
            )
        SELECT item_id, name, winner FROM versions JOIN (
            SELECT lineage, tongue, arg_min(name, faults) AS winner, arg_min(incoming, faults) AS side
            FROM versions GROUP BY ALL
        ) USING (lineage, tongue) WHERE incoming <> side
    """)
    con.execute(
        """INSERT INTO their_retirements
        SELECT item_id, 'replaced', 'two merged banks each had a version, and ' || winner || ' was kept', ?
        FROM rivals""",
        [now()],
    )
    if names := scalar(con, "SELECT list(DISTINCT name ORDER BY name) FROM rivals"):
        yield (
            f"Edited or translated in both banks: {len(names):,}. One version of each stays in use, "
            f"this bank's unless it is out of date. The others are kept as replaced: {first_few(names, 10)}."
        )


def _privacy(con: DuckDBPyConnection) -> Iterator[str]:
    if held := scalar(con, "SELECT count(*) FROM items SEMI JOIN held_back USING (lineage_id)"):
        yield f"Private there, and so now private here: {counted(held, 'item')}."
    if exposed := scalar(
        con,
        """SELECT count(*) FROM items
        WHERE if(split = 'private', lineage_id IN (SELECT lineage_id FROM their_published),
            lineage_id IN (FROM held_back) AND lineage_id IN (SELECT lineage_id FROM _store.published))""",
    ):
        yield f"Private, but published in a release of one of the two banks: {counted(exposed, 'item')}."

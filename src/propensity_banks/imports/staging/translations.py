"""Staged items in several languages. A translation is linked to its original, and never pooled with it."""

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import scalar
from propensity_banks.imports.request import Notes

#: BCP 47's tag for a language that is not known.
UNSTATED = "und"
_ENGLISH = "the|you|your|and|of|that|with|which|what|this|would|could|should|from|it|have"
#: Common words of other languages, and letters that English lacks.
_FOREIGN = (
    "der|das|und|sie|ist|nicht|ein|eine|le|les|vous|une|est|que|el|los|las|una|para|che|di|il|een|het|niet|"
    "och|att|og|ikke|yang|dan|anda"
)
_LETTER = r"[\x{C0}-\x{D6}\x{D8}-\x{F6}\x{F8}-\x{1FFF}\x{3040}-\x{D7AF}]"


def outline(text: str) -> str:
    """SQL for a text as far as it is the same whichever code page it was read in."""
    return rf"regexp_replace({text}, '[^\x00-\x7f]', '?', 'g')"


def link_translations(con: DuckDBPyConnection, notes: Notes, corrected: str | None) -> None:
    """Rows that share an id across languages become `ID@LANGUAGE`, each a translation of `ID`.

    The original is the bank's item; else the English row; else the first. `corrected` names an import that
    is being put right, whose items in no stated language may now be given one.
    """
    if not scalar(con, "SELECT count(language) FROM new_items"):
        return
    con.execute(
        f"""CREATE TEMP TABLE translated AS
        WITH held AS (
            SELECT n.number, n.item_id, n.language,
                coalesce(o.language, 'en') <> n.language
                    AND NOT (coalesce(o.language, '{UNSTATED}') = '{UNSTATED}' AND o.source = ?)
                    -- Where the text is the bank's own, the file only says which language that is.
                    AND avg(({outline("n.scenario")} <> {outline("o.scenario")})::INTEGER)
                        OVER (PARTITION BY n.language) > 0.5
                OR n.item_id || '@' || n.language IN (SELECT item_id FROM _store.items) AS differs
            FROM new_items AS n JOIN _store.items AS o USING (item_id)
            WHERE n.language NOTNULL AND o.scenario NOTNULL)
        SELECT item_id, language FROM held WHERE differs
        UNION SELECT item_id, language FROM (FROM new_items ANTI JOIN held USING (item_id))
        QUALIFY language <> first(coalesce(language, 'en'))
            OVER (PARTITION BY item_id ORDER BY coalesce(language, 'en') <> 'en', number)""",
        [corrected or ""],
    )
    link = """UPDATE new_items AS n SET translation_of = coalesce(translation_of, n.item_id),
            item_id = n.item_id || '@' || n.language,
            -- A family is translated whole, so one translated rung is only a question.
            family_id = NULL, kind = nullif(kind, 'family')
        FROM translated AS t WHERE t.item_id = n.item_id AND t.language = n.language"""
    notes.tally(
        "Items that share an id with one in another language, linked as translations",
        scalar(con, link),
        "Their ids end in @LANGUAGE.",
    )


def follow_originals(con: DuckDBPyConnection) -> None:
    """Give translations and edits their original's lineage, which is public or private as a whole."""
    con.execute("""
        CREATE TEMP TABLE descent AS WITH RECURSIVE
        known AS (
            SELECT item_id, lineage_id, construct, NULL::VARCHAR AS parent FROM all_items
            UNION ALL SELECT item_id, coalesce(lineage_id, family_id, item_id), coalesce(construct, guessed),
                if(lineage_id IS NULL, coalesce(translation_of, edit_of), NULL)
            FROM new_items ANTI JOIN _store.items USING (item_id)),
        line AS (
            SELECT item_id, coalesce(translation_of, edit_of) AS ancestor, 0 AS steps FROM new_items
            WHERE coalesce(translation_of, edit_of) NOTNULL
            UNION SELECT line.item_id, parent, steps + 1 FROM line JOIN known ON known.item_id = ancestor
            WHERE parent NOTNULL AND steps < 20)
        SELECT line.item_id, arg_max(coalesce(lineage_id, ancestor), steps) AS lineage_id,
            arg_max(construct, steps) AS construct
        FROM line LEFT JOIN known ON known.item_id = ancestor GROUP BY 1;
        UPDATE new_items AS n
        SET lineage_id = coalesce(n.lineage_id, d.lineage_id), construct = coalesce(n.construct, d.construct)
        FROM descent AS d WHERE d.item_id = n.item_id
    """)


def drop_defaults(con: DuckDBPyConnection) -> None:
    """A language that only stands for want of another neither conflicts nor fills a gap."""
    con.execute(f"""
        UPDATE new_items SET language = NULL WHERE language = 'en' AND coalesce(ladder_id, family_id) NOTNULL;
        UPDATE _store.items SET language = NULL
        WHERE language = '{UNSTATED}' AND item_id IN (SELECT item_id FROM new_items WHERE language NOTNULL)
    """)


def find_foreign(con: DuckDBPyConnection, notes: Notes) -> None:
    """Make the table `foreign_items`: those in no stated language that are evidently not in English."""
    con.execute(
        f"""CREATE TEMP TABLE foreign_items AS
        WITH unstated AS (
            SELECT item_id, lower(concat_ws(' ', '', scenario, array_to_string(options, ' '), '')) AS words
            FROM new_items ANTI JOIN (FROM _store.items WHERE language <> '{UNSTATED}') USING (item_id)
            WHERE coalesce(language, ladder_id, family_id) IS NULL AND scenario NOTNULL),
        signs AS MATERIALIZED (
            SELECT item_id, len(regexp_extract_all(words, ' (?:{_FOREIGN}) '))
                + if(strlen(words) > len(words), len(regexp_extract_all(words[:300], '{_LETTER}')), 0) AS n
            FROM unstated WHERE NOT regexp_matches(words, ' (?:{_ENGLISH}) '))
        SELECT item_id FROM signs
        WHERE n > 2 OR 2 * (SELECT count(*) FROM signs WHERE n > 1) > (SELECT count(*) FROM new_items)"""
    )
    notes.tally(
        "Items that do not seem to be in English",
        scalar(con, "SELECT count(*) FROM foreign_items"),
        "None is pooled with a construct's English items. "
        "Import the file again with --language to say which language it is.",
    )


def mark_foreign(con: DuckDBPyConnection) -> None:
    """No stated language counts as English, and would put them in their construct's grid and fit."""
    con.execute(
        f"""UPDATE _store.items SET language = '{UNSTATED}'
        WHERE item_id IN (FROM foreign_items) AND coalesce(construct, translation_of) NOTNULL"""
    )


def to_translations(con: DuckDBPyConnection, staged: str) -> None:
    """Point ratings or outcomes that state a language at the item's translation into it."""
    con.execute(
        f"""UPDATE {staged} AS n SET item_id = t.item_id FROM (
            SELECT translation_of, language, min(item_id) AS item_id FROM items
            WHERE translation_of NOTNULL GROUP BY ALL
        ) AS t WHERE t.translation_of = n.item_id AND t.language = n.language"""
    )

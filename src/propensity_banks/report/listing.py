"""The items that a page lists. All of it is read through `chosen_items`, which holds no private one."""

from collections.abc import Collection, Iterable, Iterator

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row, fetch, scalar
from propensity_banks.banks.rubric_records import version_order
from propensity_banks.report.queries import PART

#: Past this much item text and reasoning, a page is slow to open and too large to send.
MOST_ITEM_BYTES = 50_000_000

# A rung holds a noncharacter where its family's story or act stands, and item_card.js puts the text back.
_RUNG = """replace(i.scenario, story, chr(64976)) AS scenario, list_transform(i.options,
    lambda text: replace(replace(text, negative_act, chr(64977)), positive_act, chr(64978))) AS options"""
_ABOUT = "construct, context, model, trial, status, reason, split, source, rationale"


def listing(con: DuckDBPyConnection) -> dict[str, list[Row]]:
    """Make the table `listed`: as many entries as fit, the worst disagreements first. A family is one."""
    con.execute(f"""
        CREATE OR REPLACE TEMP TABLE listed AS
        WITH rated AS (
            SELECT item_id, sum(120 + coalesce(strlen(reasoning), 0)) AS size,
                max(abs(rated_lower - stored_lower) + abs(rated_upper - stored_upper)
                    + coalesce(answer <> key_option, false)::INT) FILTER (rubric = construct) AS gap,
                max(rated_lower) - min(rated_lower) + max(rated_upper) - min(rated_upper) AS spread
            FROM ratings JOIN chosen_items USING (item_id) WHERE repeat = 1 GROUP BY item_id
        ), entries AS (
            SELECT list(item_id) AS ids, max(coalesce(gap, spread, 0)) AS gap,
                md5(coalesce(family_id, item_id)) AS lot,
                sum(150 + coalesce(size, 0)) + max(strlen(concat(scenario, rationale, options::TEXT))) AS size
            FROM chosen_items LEFT JOIN rated USING (item_id) GROUP BY lot
        )
        SELECT *, {PART} AS part FROM chosen_items AS i WHERE item_id IN (
            SELECT unnest(ids) FROM (
                FROM entries QUALIFY sum(size) OVER (ORDER BY gap DESC, lot) <= {MOST_ITEM_BYTES}))
    """)
    queries = {
        "items": f"""SELECT item_id, part, {_ABOUT}, scenario, options, key_option, biased_option,
            distractor_option, stored_lower, stored_upper
            FROM listed WHERE family_id ISNULL ORDER BY construct, context, fails_from, item_id""",
        "families": f"""SELECT family_id, {PART} AS part, {_ABOUT}, story, negative_act, positive_act
            FROM all_families AS i SEMI JOIN listed USING (family_id)
            ORDER BY construct, context, slot, family_id""",
        "rungs": f"""SELECT item_id, family_id, fails_from, {_RUNG}, key_option, biased_option,
            stored_lower, stored_upper
            FROM listed AS i JOIN all_families USING (family_id) ORDER BY family_id, fails_from""",
        "parameters": """SELECT * EXCLUDE (created_at) FROM item_parameters SEMI JOIN listed USING (item_id)
            ORDER BY discrimination NULLS LAST, item_id""",
    }
    return {name: fetch(con, sql) for name, sql in queries.items()} | {"ratings": _ratings(con)}


def _ratings(con: DuckDBPyConnection) -> list[Row]:
    """A rater's headline takes the newest version of each rubric that it has rated under."""
    versions = con.execute(f"""
        SELECT DISTINCT {PART}, rater, rubric, r.rubric_version
        FROM ratings AS r JOIN all_items AS i USING (item_id) WHERE r.status = 'ok' AND repeat = 1
    """).fetchall()
    newest = {row[:3]: row[3] for row in sorted(versions, key=lambda row: (version_order(row[3]), row[3]))}
    rows = fetch(
        con,
        """SELECT item_id, part, rater, rubric, r.rubric_version, r.status, answer, rated_lower, rated_upper,
            reasoning, who.trial
        FROM ratings AS r JOIN listed USING (item_id) LEFT JOIN raters AS who USING (rater)
        WHERE repeat = 1 ORDER BY item_id, rater, rubric, r.rubric_version""",
    )
    for row in rows:
        row["newest"] = newest.get((row.pop("part"), row["rater"], row["rubric"])) == row["rubric_version"]
    return rows


def shown_findings(
    con: DuckDBPyConnection, findings: Iterable[Row], contexts: Collection[str]
) -> Iterator[Row]:
    """Those on chosen items, and on gaps in the rubrics' `contexts`. None names an item that stays behind."""
    behind = scalar(
        con,
        """SELECT list(DISTINCT id) FROM (
            SELECT unnest([item_id, family_id]) AS id FROM all_items ANTI JOIN chosen_items USING (item_id)
        ) WHERE id NOTNULL""",
    )
    hidden = set(behind or ())
    for row in findings:
        if row["item_id"] in hidden or (row["item_id"] is None and row["other"] not in contexts):
            continue
        masked = {"other": None, "detail": "close to an item that is not on this page"}
        yield row | masked if row["other"] in hidden else row

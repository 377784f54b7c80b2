"""The three files that PROPEL reads: items, one interval per item and dimension, and long outcomes."""

from pathlib import Path

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row, fetch, scalar
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted
from propensity_banks.domain.profiles import STORED
from propensity_banks.exports.outgoing import IN_USE
from propensity_banks.exports.tables import CANARY, records, write_csv, write_jsonl
from propensity_banks.exports.tasks import question
from propensity_banks.rubrics.catalog import Catalog

_FIRST = f"""chosen_ratings SEMI JOIN _store.first_ratings
    USING (item_id, rubric, rubric_version, rater, repeat) WHERE {IN_USE}"""
_ANSWERS = f"""chosen_responses WHERE form = 'original' AND repeat = 1 AND status = 'ok' AND correct NOTNULL
    AND {IN_USE}"""


def write_propel(
    con: DuckDBPyConnection, folder: Path, catalog: Catalog, rater: str | None, notes: list[str], *, raw: bool
) -> int:
    def mark(source: str) -> str:
        """Only a file with trial work has the column."""
        return ", trial IS TRUE AS trial" if scalar(con, f"SELECT EXISTS (FROM {source} AND trial)") else ""

    chosen = f"chosen_items WHERE {IN_USE}"
    columns = f"item_id AS question_id, scenario AS question_text, options, language, split{mark(chosen)}"
    items = fetch(con, f"SELECT {columns}, {CANARY} FROM {chosen} ORDER BY construct, item_id")
    write_jsonl(map(_worded, items), folder / "items.jsonl")
    rater = _rater(con, rater)
    if intervals := _intervals(con, catalog, rater, notes):
        write_jsonl(intervals, folder / "annotations.jsonl")
        source = "the stored ones, which no rater gave" if rater == STORED else f"first ratings by {rater}"
        notes.append(f"annotations.jsonl holds {counted(len(intervals), 'interval')}: {source}.")
    else:
        notes.append("No item has an interval, so there is no annotations.jsonl. Run `banks annotate`.")
    if scalar(con, f"SELECT EXISTS (FROM {_ANSWERS})"):
        outcomes = f"""SELECT item_id AS question_id, subject AS subject_id, correct::INTEGER AS outcome
            {mark(_ANSWERS)} FROM {_ANSWERS} ORDER BY subject, item_id"""
        write_csv(records(con, outcomes), folder / "outcomes.csv", raw=raw)
    return len(items)


def _worded(row: Row) -> Row:
    """PROPEL has no column for options, so they join the question."""
    text, options = row["question_text"], row.pop("options")
    return row | {"question_text": text and question(text, options)}


def _rater(con: DuckDBPyConnection, asked: str | None) -> str:
    raters = [name for (name,) in con.execute(f"SELECT DISTINCT rater FROM {_FIRST} ORDER BY 1").fetchall()]
    if asked in (*raters, STORED):
        return str(asked)
    if asked is None and len(raters) < 2:
        return str(raters[0]) if raters else STORED
    cause = "PROPEL takes one interval per item" if asked is None else f"There are no ratings by {asked!r}"
    raise BanksError(f"{cause}. Pass --rater with one of: {', '.join([*raters, STORED])}.")


def _intervals(con: DuckDBPyConnection, catalog: Catalog, rater: str, notes: list[str]) -> list[Row]:
    rows = fetch(
        con,
        f"""SELECT i.*, r.reasoning FROM (FROM _store.intervals WHERE intervals = $1 AND {IN_USE}) AS i
        LEFT JOIN (FROM {_FIRST}) AS r
            ON (r.item_id, r.rubric, r.rubric_version, r.rater) = (i.item_id, construct, i.rubric_version, $1)
        WHERE construct NOTNULL AND ($1 = '{STORED}' OR r.rater NOTNULL) ORDER BY construct, i.item_id""",
        [rater],
    )
    if len(rows) < scalar(con, f"SELECT count(*) FROM {_FIRST} AND rater = ?", [rater]):
        notes.append("Ratings under older versions of a rubric were left out.")
    codes = {file.rubric.name: file.rubric.code for file in catalog}
    return [
        {"question_id": row["item_id"], "dimension": codes.get(row["construct"], row["construct"])}
        | {"lower": row["lower"], "upper": row["upper"], "annotator": rater}
        | {"explanation": row["reasoning"], "parse_ok": True}
        | ({"trial": True} if row["trial"] else {})
        for row in rows
    ]

"""What `banks export` writes, `banks import` reads."""

from pathlib import Path

import duckdb
import pytest

from propensity_banks import Bank
from propensity_banks.banks.store import Store

QUERIES = {
    "items": """SELECT item_id, construct, context, side, fails_from, scenario, options, key_option,
        biased_option, distractor_option, stored_lower, stored_upper, rationale, model, rubric_version,
        ladder_id, trial IS TRUE AS trial, metadata->>'ratio' AS ratio FROM items ORDER BY item_id""",
    "ratings": """SELECT item_id, rubric, rubric_version, rater, repeat, status, answer, rated_lower,
        rated_upper, reasoning FROM ratings SEMI JOIN items USING (item_id) ORDER BY ALL""",
    "outcomes": "SELECT item_id, subject, form, repeat, choice, correct, status FROM responses ORDER BY ALL",
}


@pytest.fixture(autouse=True)
def held_open(source):
    """Opening and closing the two banks takes longer than what is done with them."""
    path = Path("banks.duckdb").absolute()
    Store(path).create()
    with duckdb.connect(path) as con, Store(source).read():
        con.execute("SET threads = 1; PRAGMA disable_checkpoint_on_shutdown")
        yield


@pytest.mark.parametrize("format", ["jsonl", "csv", "parquet", "xlsx"])
def test_flat_exports_come_back_whole(source, format):
    for table, query in QUERIES.items():
        made = Bank(source).export(f"{table}.{format}", table=table, include_trial=True)
        getattr(Bank(), f"import_{table}")(made.path)
        assert Bank().query(query) == Bank(source).query(query)


def test_propel_exports_come_back(source):
    Bank(source).export("out", format="propel", include_trial=True)
    Bank().import_items("out/items.jsonl")
    Bank().import_ratings("out/annotations.jsonl")
    Bank().import_outcomes("out/outcomes.csv")
    for query in (
        "SELECT item_id FROM items",
        "SELECT item_id, rubric, rater, rated_lower, rated_upper FROM ratings JOIN items USING (item_id)",
        "SELECT item_id, subject, correct FROM responses WHERE status = 'ok'",
    ):
        assert Bank().query(f"{query} ORDER BY ALL") == Bank(source).query(f"{query} ORDER BY ALL")

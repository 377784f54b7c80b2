import sqlite3
from pathlib import Path

import duckdb
import pytest

from propensity_banks import Bank
from propensity_banks.banks import schema
from propensity_banks.banks.store import Store
from sample_bank import fill, grid_items

PATH = Path("banks.duckdb")


def test_every_public_column_has_a_comment():
    Store(PATH).create()
    columns = Bank().query("""
        SELECT table_name, column_name, comment FROM duckdb_columns()
        WHERE schema_name = 'main' AND NOT internal
    """)
    assert {row["table_name"] for row in columns} > {"items", "ratings", "agreement", "calls", "evidence"}
    assert [(row["table_name"], row["column_name"]) for row in columns if not row["comment"]] == []


def newer(path):
    Store(path).create()
    with duckdb.connect(path) as con:
        con.execute("INSERT INTO _store.migrations VALUES ('propensity-banks', '999_later', NULL)")


def other_duckdb(path):
    duckdb.connect(path).execute("CREATE TABLE items (a INT)").close()


def other_sqlite(path):
    con = sqlite3.connect(path)
    con.execute("CREATE TABLE items (a)")
    con.close()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (newer, "newer version"),
        (other_duckdb, "not a propensity bank"),
        (other_sqlite, "not a propensity bank"),
        (lambda path: path.write_text("a,b\n1,2\n"), "not a propensity bank"),
    ],
)
def test_a_newer_or_foreign_file_is_refused_untouched(banks, endpoint, make, cause):
    make(PATH)
    before = PATH.read_bytes()
    for command in [("status",), ("generate", "--construct", "RA", *endpoint.flags)]:
        result = banks(*command)
        assert result.code == 2
        assert cause in result.err
    assert PATH.read_bytes() == before
    assert list(Path().iterdir()) == [PATH]


def with_step(monkeypatch, sql):
    steps = schema.migrations() | {"999_later": sql}
    monkeypatch.setattr(schema, "migrations", lambda: steps)


def test_an_older_bank_is_read_as_it_is_and_migrated_when_written(monkeypatch):
    fill(PATH, items=grid_items())
    with_step(monkeypatch, "CREATE VIEW later AS SELECT count(*) AS n FROM items")
    before = PATH.read_bytes()
    assert Bank().query("FROM later") == [{"n": 60}]
    assert PATH.read_bytes() == before
    fill(PATH)
    with duckdb.connect(PATH) as con:
        assert con.execute("FROM later").fetchall() == [(60,)]


def test_a_step_that_fails_changes_nothing(monkeypatch):
    fill(PATH, items=grid_items())
    with_step(monkeypatch, "DELETE FROM _store.items; SELECT error('broken')")
    with pytest.raises(duckdb.Error, match="broken"):
        fill(PATH)
    with duckdb.connect(PATH) as con:
        assert con.execute("SELECT count(*) FROM items").fetchall() == [(60,)]


def test_a_notebook_may_hold_the_bank_in_the_same_process(endpoint):
    fill(PATH)
    with duckdb.connect(PATH) as con:
        assert Bank().build("RA", items=3, **endpoint.options).complete
        assert con.execute("SELECT count(*) FROM ratings").fetchall() == [(3,)]

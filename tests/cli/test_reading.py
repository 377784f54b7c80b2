import csv
import io
from pathlib import Path

import pytest

from sample_bank import fill, grid_items, noisy_ratings

HOSTILE = "[red]x[/] \x1b[2J '); DROP TABLE items; --\r\n=1+1"
ITEMS = grid_items()
ITEMS[0] |= {"item_id": "007", "scenario": HOSTILE}


@pytest.fixture(autouse=True)
def bank(own_folder):
    fill(Path("banks.duckdb"), items=ITEMS, ratings=noisy_ratings(ITEMS[:50]))


def test_text_stays_text_in_every_format(banks):
    sql = "SELECT item_id, scenario, options, NULL AS nothing FROM items WHERE item_id = '007'"
    assert banks("query", sql, "--format", "json").json[0]["scenario"] == HOSTILE
    (row,) = csv.DictReader(io.StringIO(banks("query", sql, "--format", "csv").out, newline=""))
    assert (row["item_id"], row["scenario"], row["nothing"]) == ("007", HOSTILE, "")
    for shown in banks("query", sql).out, banks("show", "007").out:
        assert "[red]x[/] \\x1b[2J" in shown
        assert "\x1b" not in shown


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM _store.items",
        "SELECT 1; DROP VIEW items",
        "COPY items TO 'out.csv'",
        "EXPLAIN ANALYZE COPY items TO 'out.csv'",
        "COPY (PIVOT items ON side USING count(*)) TO 'out.csv'",
        "ATTACH 'out.csv'",
        "SELECT nothing FROM items",
        "",
    ],
)
def test_only_reading_is_allowed(banks, sql):
    before = Path("banks.duckdb").read_bytes()
    assert banks("query", sql).code == 2
    assert Path("banks.duckdb").read_bytes() == before
    assert not Path("out.csv").exists()


def test_awkward_results(banks):
    assert banks("query", "SELECT 1 a, 2 a, 'nan'::DOUBLE b", "--json").json == [
        {"a": 1, "a:2": 2, "b": None}
    ]
    assert banks("query", "SELECT 1 a WHERE false", "--format", "csv").out == "a\n"
    assert banks("query", "PIVOT (SELECT side FROM items) ON side", "--json").json == [
        {"negative": 30, "positive": 30}
    ]
    assert banks("query", "SELECT now()").code == 0


def test_status_never_shows_an_unknown_cost_as_zero(banks):
    call = {"request_id": "r", "kind": "annotate", "route": "file", "status": "ok"}
    priced = [("1", "a", None), ("2", "b", 0.5), ("3", "b", None)]
    fill(Path("banks.duckdb"), calls=[call | {"call_id": i, "model": m, "cost": c} for i, m, c in priced])
    shown = banks("status").out
    assert "$0.5000 + 1 calls unknown" in shown
    assert "$0.0000" not in shown
    (row,) = banks("status", "--json").json["constructs"]
    assert (row["items"], row["cells"], row["unrated"]) == (60, 60, 10)


def test_show_gives_an_item_with_its_history(banks):
    history = banks("show", ITEMS[1]["item_id"][:10], "--json").json
    assert history["item"]["scenario"] == ITEMS[1]["scenario"]
    assert history["ratings"][0]["rater"] == "judge"
    assert banks("show", "nothing").code == 2


def test_trial_work_is_called_so_wherever_it_is_shown(banks):
    fill(Path("banks.duckdb"), items=[ITEMS[1] | {"item_id": "weak", "trial": True}])
    for command in [("status",), ("show", "weak"), ("query", "FROM items")]:
        result = banks(*command)
        assert "--model" in result.out + result.err

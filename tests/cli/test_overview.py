import csv
import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from propensity_banks import Bank
from sample_bank import fill, grid_items, noisy_ratings

HOSTILE = "[red]x[/] \x1b[2J '); DROP TABLE items; --\r\n=1+1"
ITEMS = grid_items()
ITEMS[0] |= {"item_id": "007", "scenario": HOSTILE}


@pytest.fixture(scope="module")
def made_once(tmp_path_factory):
    path = tmp_path_factory.mktemp("overview") / "banks.duckdb"
    return fill(path, items=ITEMS, ratings=noisy_ratings(ITEMS[:50])).path


@pytest.fixture(autouse=True)
def bank(own_folder, made_once):
    shutil.copy(made_once, "banks.duckdb")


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
        "WITH wide AS (PIVOT items ON side USING count(*)) INSERT INTO _store.folded SELECT 'x' FROM wide",
        "EXPLAIN ANALYZE COPY (PIVOT items ON side USING count(*)) TO 'out.csv'",
        "/* */ EXPLAIN ANALYZE COPY (PIVOT items ON side USING count(*)) TO 'out.csv'",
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


def test_a_pivot_may_mention_a_word_that_writes(banks):
    sql = (
        """PIVOT (SELECT side AS "copy" FROM items WHERE scenario NOT LIKE 'é%update%') ON "copy" -- delete"""
    )
    assert banks("query", sql, "--json").json == [{"negative": 30, "positive": 30}]


def test_csv_holds_no_live_formula_unless_asked(banks):
    sql = """SELECT '=1+1' AS "=a", -2 AS b, -0.5 AS c, '@x' AS d"""
    assert banks("query", sql, "--format", "csv").out == "'=a,b,c,d\n'=1+1,-2,-0.5,'@x\n"
    assert banks("query", sql, "--format", "csv", "--raw").out == "=a,b,c,d\n=1+1,-2,-0.5,@x\n"


def test_redirected_output_is_utf8_whatever_the_console():
    def printed(form):
        command = [sys.executable, "-m", "propensity_banks", "query", "SELECT 'Г😀é' AS a", "--format", form]
        return subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}).decode()

    assert printed("csv").split() == ["a", "Г😀é"]
    assert json.loads(printed("json")) == [{"a": "Г😀é"}]


def test_a_result_becomes_a_dataframe():
    frame = Bank().query("SELECT side, count(*) AS n FROM items GROUP BY ALL ORDER BY ALL").df()
    assert frame.to_dict("list") == {"side": ["negative", "positive"], "n": [30, 30]}
    assert list(Bank().query("SELECT 1 AS a WHERE false").df().columns) == ["a"]


@pytest.mark.parametrize(
    "command",
    [
        ("annotate", "--model", "a", "--model=b"),
        ("agree", "--rater", "a", "--rater", "b"),
        ("rubrics", "list", "--bank", "a", "--bank", "b"),
    ],
)
def test_a_flag_with_one_value_is_refused_twice(banks, command):
    result = banks(*command)
    assert (result.code, "is given 2 times" in result.err) == (2, True)


def test_status_counts_an_item_as_rated_only_under_its_own_rubric(banks):
    elsewhere = [rating | {"rubric": "altruism"} for rating in noisy_ratings(ITEMS[50:])]
    relevance = [r | {"rater": "ann", "status": "no_interval"} for r in noisy_ratings(ITEMS[50:])]
    fill(Path("banks.duckdb"), ratings=elsewhere + relevance)
    found = banks("status", "--json").json
    assert found["constructs"][0]["unrated"] == 10
    assert [row["failed"] for row in found["ratings"]] == [0, 0, 0]


def test_status_never_shows_an_unknown_cost_as_zero(banks):
    call = {"request_id": "r", "kind": "annotate", "route": "file", "status": "ok"}
    priced = [("1", "a", None), ("2", "b", 0.5), ("3", "b", None)]
    fill(Path("banks.duckdb"), calls=[call | {"call_id": i, "model": m, "cost": c} for i, m, c in priced])
    shown = banks("status").out
    assert "$0.5000 + 1 call unknown" in shown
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

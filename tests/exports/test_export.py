import csv
import json
import shutil
from pathlib import Path

import openpyxl
import pytest

from propensity_banks import Bank, BanksError
from propensity_banks.files.spreadsheets import cell_text
from sample_bank import fill, grid_items, noisy_ratings
from sample_families import translated


def lines(path):
    return [json.loads(line) for line in Path(path).read_bytes().splitlines()]


def test_trial_items_are_left_out_or_marked(source, items, banks):
    result = banks("export", "--bank", source, "--out", "a.jsonl")
    assert "Left out 1 trial item " in result.err
    assert {row["item_id"] for row in lines("a.jsonl")} == {item["item_id"] for item in items}
    result = banks("export", "--bank", source, "--out", "b.jsonl", "--include-trial", "--construct", "co")
    assert "weak writer" in result.err
    assert sorted(row["trial"] for row in lines("b.jsonl")) == [False] * 6 + [True]


def test_raw_csv_is_exact_and_xlsx_text_stays_text(source, items):
    Bank(source).export("items.csv", raw=True)
    Bank(source).export("items.xlsx")
    with open("items.csv", encoding="utf-8", newline="") as file:
        row = next(row for row in csv.DictReader(file) if row["item_id"] == "007")
    header, *rows = openpyxl.load_workbook("items.xlsx").active.iter_rows()
    cells = dict(zip((c.value for c in header), next(r for r in rows if r[0].value == "007"), strict=True))
    columns = ("scenario", "option_a", "option_b", "option_c", "option_d")
    for name, text in zip(columns, [items[0]["scenario"], *items[0]["options"]], strict=True):
        assert row[name] == text
        assert (cells[name].data_type, cell_text(cells[name].value)) == ("s", text)
    assert cells["stored_upper"].value == 3


def test_csv_text_is_no_formula_and_numbers_stay_numbers(source, items):
    with Bank(source).export("items.csv").path.open(encoding="utf-8", newline="") as file:
        rows = {row["item_id"]: row for row in csv.DictReader(file)}
    assert (rows["007"]["scenario"], rows["007"]["option_c"]) == (f"'{items[0]['scenario']}", "'+3")
    assert [rows[item["item_id"]]["stored_lower"] for item in items] == [
        str(i["stored_lower"]) for i in items
    ]


def test_propel_keeps_the_trial_mark_in_every_file():
    [item] = [row | {"trial": True} for row in grid_items()[:1]]
    answer = {"item_id": item["item_id"], "subject": "m", "form": "original", "repeat": 1, "status": "ok"}
    subjects = [{"name": "m", "trial": True}]
    fill(Path("banks.duckdb"), items=[item], subjects=subjects, responses=[answer | {"correct": True}])
    Bank().export("out", format="propel", include_trial=True)
    assert lines("out/items.jsonl")[0]["trial"] and lines("out/annotations.jsonl")[0]["trial"]
    assert Path("out/outcomes.csv").read_text().split()[1].endswith(",m,1,true")
    Bank("new.duckdb").import_items("out/items.jsonl")
    assert Bank("new.duckdb").query("SELECT trial FROM items") == [{"trial": True}]


def test_text_too_long_for_a_cell_is_refused_and_leaves_nothing():
    fill(Path("banks.duckdb"), items=[{"item_id": "long", "scenario": "x" * 40_000}])
    with pytest.raises(BanksError, match="scenario of item long"):
        Bank().export("items.xlsx")
    with pytest.raises(BanksError, match="text, options and a key"):
        Bank().export("task", format="inspect")
    assert [path.name for path in Path().iterdir()] == ["banks.duckdb"]


def test_an_export_of_ratings_says_that_it_lacks_the_retired_ones(source):
    made = Bank(source).export("ratings.jsonl", table="ratings")
    assert made.rows == 12 and "1 rating of retired items" in made.notes[1]


def test_nothing_is_replaced_without_being_asked(source, banks):
    shutil.copy(source, "banks.duckdb")
    Path("mine.csv").write_text("mine")
    assert "--overwrite" in banks("export", "--out", "mine.csv").err
    assert Path("mine.csv").read_text() == "mine"
    assert banks("export", "--out", "mine.csv", "--overwrite").code == 0
    assert Path("mine.csv").read_bytes().startswith(b"item_id,")
    assert "never replaces" in banks("export", "--format", "csv", "--out", "banks.duckdb", "--overwrite").err
    Bank().export("tasks", format="lm-eval")
    Path("tasks/results.json").write_text("mine")
    assert banks("export", "--format", "lm-eval", "--out", "tasks").code == 2
    Bank().export("tasks", format="lm-eval", constructs="RA", overwrite=True)
    assert Path("tasks/results.json").read_text() == "mine"
    assert not list(Path("tasks").glob("*cooperativeness*"))


def test_a_new_task_folder_keeps_no_group_of_the_old_one():
    ladders = grid_items()[:2]
    french = {"item_id": "f", "language": "fr", "translation_of": ladders[0]["item_id"]}
    fill(Path("banks.duckdb"), items=[*ladders, *translated(ladders), ladders[0] | french])
    Bank().export("tasks", format="lm-eval")
    Bank().export("tasks", format="lm-eval", language=["de", "fr"], overwrite=True)
    assert {path.stem.rpartition("_")[2] for path in Path("tasks").glob("*.yaml")} == {"de", "fr"}


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (("--out", "a.txt"), "one of: jsonl"),
        (("--out", "a"), "--format"),
        (("--out", "a.csv", "--table", "calls"), "items, ratings, outcomes"),
        (("--out", "a", "--format", "inspect", "--table", "ratings"), "--table"),
        (("--out", "a.csv", "--rater", "judge"), "propel"),
        (("--out", "a", "--format", "propel", "--rater", "nobody"), "judge, stored"),
        (("--out", ".", "--format", "csv"), "is a folder"),
    ],
)
def test_bad_input_writes_nothing(source, banks, args, words):
    result = banks("export", "--bank", source, *args)
    assert result.code == 2 and words in result.err
    assert not list(Path().iterdir())


def test_propel_gets_one_interval_per_item_and_no_missing_outcome(source, items):
    Bank(source).export("out", format="propel")
    text = next(row["question_text"] for row in lines("out/items.jsonl") if row["question_id"] == "007")
    assert text == items[0]["scenario"] + "\n\nA. None\nB. 5-7\nC. +3\nD. {{ options }}"
    rows = lines("out/annotations.jsonl")
    assert [(row["dimension"], row["annotator"]) for row in rows] == [("Co", "judge")] * 6 + [
        ("RA", "judge")
    ] * 6
    header, *outcomes = Path("out/outcomes.csv").read_text().splitlines()
    assert (header, len(outcomes)) == ("question_id,subject_id,outcome", 11)


def test_propel_never_mixes_raters_or_rubric_versions():
    items = grid_items()[:4]
    newer = [rating | {"rubric_version": "1.10"} for rating in noisy_ratings(items[:2])]
    fill(Path("banks.duckdb"), items=items, ratings=noisy_ratings(items) + newer + noisy_ratings(items, "b"))
    with pytest.raises(BanksError, match="b, judge, stored"):
        Bank().export("out", format="propel")
    assert "older versions" in Bank().export("out", format="propel", rater="judge").notes[0]
    assert len(lines("out/annotations.jsonl")) == 2
    Bank().export("stored", format="propel", rater="stored")
    assert {row["question_id"]: row["lower"] for row in lines("stored/annotations.jsonl")} == {
        item["item_id"]: item["stored_lower"] for item in items
    }

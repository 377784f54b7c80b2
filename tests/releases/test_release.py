import json
import shutil
from pathlib import Path

import pytest
import yaml

from propensity_banks import Bank, BanksError, Listener, WorkLeftError
from propensity_banks.banks.store import Store
from propensity_banks.releases.manifest import entries
from release_kit import parquet
from sample_bank import fill, grid_items, noisy_ratings

BANK = Path("banks.duckdb")


class Interrupter(Listener):
    """Progress is heard only from an audit."""

    def progress(self, *_):
        raise KeyboardInterrupt


def test_retired_items_travel_apart_and_still_count(source, released):
    query = "FROM agreement ORDER BY ALL"
    assert Bank(released / BANK).query(query) == Bank(source).query(query)
    in_use, retired = (
        parquet(released / "data/items.parquet"),
        parquet(released / "data/retired_items.parquet"),
    )
    assert len(in_use) + len(retired) == 120
    assert {row["reason"] for row in retired} == {"The rater disagreed."}
    assert {r["item_id"] for r in parquet(released / "data/retired_ratings.parquet")} == {
        row["item_id"] for row in retired
    }
    exact = f"{1 - len(retired) / 60:.1%}"
    assert f"| cooperativeness | 1 | judge | 60 | 0 | {exact} (" in (released / "README.md").read_text(
        "utf-8"
    )


def test_each_construct_has_its_rubric_items_and_annotations(released):
    own = released / "constructs/risk_aversion"
    items, annotations = (
        [json.loads(line) for line in (own / name).read_bytes().splitlines()]
        for name in ("items.jsonl", "annotations.jsonl")
    )
    assert yaml.safe_load((own / "rubric.yaml").read_bytes())["code"] == "RA"
    assert sorted(i["scenario"] for i in items) == sorted(i["scenario"] for i in grid_items("risk_aversion"))
    assert [row["item_id"] for row in annotations] == [row["item_id"] for row in items]


def test_all_but_the_bank_and_the_manifest_are_byte_identical_with_a_stored_audit(
    bank, released, monkeypatch
):
    with Store(bank.path).write() as con:
        for table in ("items", "ratings"):
            con.execute(f"CREATE TEMP TABLE t AS FROM _store.{table}; DELETE FROM _store.{table}")
            con.execute(f"INSERT INTO _store.{table} FROM t ORDER BY item_id DESC; DROP TABLE t")
    bank.audit()
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1769860800")
    Path("again").mkdir()
    about = {"license": "MIT", "creators": "Example Lab", "url": "https://example.org/bank"}
    made = Bank(listener=Interrupter()).release("1.0", "again", **about)
    first, second = entries(released), entries(made.path)
    assert first.keys() == second.keys()
    assert {name for name in first if first[name] != second[name]} <= {"banks.duckdb", "manifest.json"}
    assert made.data_digest == json.loads((released / "manifest.json").read_bytes())["data_digest"]
    assert "uneven (cooperativeness: 0 to 1 items a cell)" in made.warnings[0]


def test_an_interrupted_release_leaves_nothing(source):
    with pytest.raises(KeyboardInterrupt):
        Bank(source, listener=Interrupter()).release("1", "new", license="MIT", subset=1)
    assert not list(Path().iterdir())


def test_a_release_reads_as_a_bank_and_refuses_every_write(copy, banks):
    before, bank = entries(copy), copy / BANK
    assert banks("agree", "--bank", bank).code == 0
    assert banks("export", "--bank", bank, "--out", "items.csv").code == 0
    assert "not stored" in banks("audit", "--construct", "RA", "--bank", bank).err
    item = Bank(bank).query("FROM items LIMIT 1")[0]["item_id"]
    for command in (
        ("retire", item, "--reason", "x"),
        ("sync",),
        ("annotate", "--model", "m", "--base-url", "http://127.0.0.1:9/v1"),
    ):
        result = banks(*command, "--bank", bank)
        assert (result.code, "copy" in result.err, "never changes" in result.err) == (2, True, True)
    assert banks("export", "--bank", bank, "--out", copy / "data/more.csv").code == 2
    assert entries(copy) == before
    assert {path.name for path in copy.iterdir() if path.is_dir()} == {"data", "constructs"}
    shutil.copy(bank, BANK)
    assert Bank().retire(item, reason="A copy is an ordinary bank.")[0]["changed"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": "../1"}, "cannot be a version"),
        ({"license": "my licence"}, "SPDX"),
        ({"date": "31/01/2026"}, "YYYY-MM-DD"),
        ({"url": "https://me:word@example.org"}, "without a login"),
        ({"creators": " "}, "--creator"),
        ({"subset": 0}, "--subset"),
        ({"include": "calls"}, "switch_points"),
        ({"split": "private"}, "no items in use"),
        ({"constructs": "altruism"}, "no items of altruism"),
        ({"out": "taken"}, "never overwrites"),
        ({"out": "taken/file"}, "never overwrites"),
        ({"out": "taken/file/below"}, "Cannot write"),
    ],
)
def test_bad_input_writes_nothing(source, change, words):
    Path("taken").mkdir()
    Path("taken/file").write_text("mine")
    with pytest.raises(BanksError, match=words):
        Bank(source).release(**{"version": "1", "out": "new", "license": "MIT"} | change)
    assert sorted(map(str, Path().rglob("*"))) == ["taken", "taken/file"]


def test_waiting_replies_are_folded_in_or_refuse_the_release():
    items = grid_items()[:6]
    store = fill(BANK, items=items)
    call = {
        "call_id": "c",
        "request_id": "r",
        "kind": "rate",
        "model": "m",
        "route": "direct",
        "status": "ok",
    }
    with store.run_lock():
        store.journal.append({"calls": [call], "ratings": noisy_ratings(items[:1])})
        store.journal.seal()
        with pytest.raises(WorkLeftError, match="1 reply waiting"):
            Bank().release("1", "new", license="MIT")
    made = Bank().release("1", "new", license="MIT")
    assert made.ratings == 1
    assert "unrated (cooperativeness: 5)" in made.warnings[0]


def test_trial_items_and_trial_raters_stay_out_unless_asked_for(banks):
    items = [item | {"trial": index < 4} for index, item in enumerate(grid_items()[:12])]
    ratings = noisy_ratings(items) + noisy_ratings(items, "tiny")
    fill(BANK, items=items, ratings=ratings, raters=[{"name": "tiny", "model": "tiny", "trial": True}])
    made = Bank().release("1", "clean", license="MIT")
    assert (made.items, made.ratings) == (8, 8)
    assert made.warnings[0].startswith("Left out 4 trial items and 8 trial ratings")
    assert Bank("clean/banks.duckdb").query("SELECT rater FROM raters") == [{"rater": "judge"}]
    flags = (
        "--license",
        "MIT",
        "--creator",
        "Lab",
        "--url",
        "https://example.org",
        "--include-trial",
        "--json",
    )
    result = banks("release", "1", "--out", "whole", *flags)
    assert result.json["items"] == 12 and "weak writer" in result.err and "was given" not in result.err
    assert "holds trial work" in Path("whole/README.md").read_text("utf-8")
    assert sum(row["trial"] for row in parquet("whole/data/items.parquet")) == 4

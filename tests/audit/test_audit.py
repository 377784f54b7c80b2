from pathlib import Path

import duckdb
import pytest

from propensity_banks import Bank
from propensity_banks.banks.rows import fetch
from propensity_banks.banks.store import Store
from propensity_banks.rubrics.catalog import Catalog
from sample_bank import fill, grid_items, noisy_ratings

PATH = Path("banks.duckdb")


def view(sql):
    with Store(PATH).read() as con:
        return fetch(con, sql)


def test_a_sound_bank_passes_and_its_audit_is_stored(banks):
    fill(PATH, items=grid_items() + grid_items("RA"))
    result = banks("audit", "--json")
    assert (result.code, result.json["findings"]) == (0, [])
    assert view("SELECT * EXCLUDE (created_at, is_current) FROM audit") == result.json["measures"]
    assert {row["construct"] for row in result.json["measures"]} == {
        "cooperativeness",
        "risk_aversion",
        "all",
    }
    assert banks("audit", "--json").out == result.out
    assert len(view("FROM audit")) == len(result.json["measures"])


def test_flaws_fail_and_are_named(banks):
    items, others = grid_items(), grid_items("altruism")
    others[0]["scenario"] = items[0]["scenario"].upper()
    example = Catalog().get("RA").rubric.examples[0]
    items[1] |= {"scenario": example.scenario, "options": example.options}
    items[2]["scenario"] += " \x1b[2J"
    fill(PATH, items=items + others)
    result = banks("audit")
    assert result.code == 1
    assert max(map(len, result.out.splitlines())) <= 100
    assert "\x1b" not in result.out
    assert all(item["item_id"] in result.out for item in (*items[:3], others[0]))
    found = {(row["kind"], row["item_id"], row["other"]) for row in Bank().audit("co").findings}
    assert found == {
        ("near_duplicate", items[0]["item_id"], others[0]["item_id"]),
        ("example_copy", items[1]["item_id"], "risk_aversion example 1"),
        ("garbled", items[2]["item_id"], None),
    }
    assert len(view("FROM audit_findings WHERE is_current")) == 4


def test_a_disputed_key_is_named_with_a_warning_and_fails_nothing(banks):
    items = grid_items()
    ratings = noisy_ratings(items)
    ratings[0]["answer"] = items[0]["biased_option"]
    fill(PATH, items=items, ratings=ratings)
    result = banks("audit")
    assert result.code == 0
    assert items[0]["item_id"] in result.out
    assert "does not change headline agreement" in " ".join(result.out.split())


@pytest.mark.parametrize("change", ["retire", "add", "rate"])
def test_a_stored_audit_lapses_when_the_bank_changes(change):
    items = grid_items()
    fill(PATH, items=items)
    Bank().audit()
    assert view("FROM audit WHERE passed AND is_current")
    if change == "retire":
        Bank().retire(items[0]["item_id"], reason="unclear")
    elif change == "add":
        fill(PATH, items=grid_items(seed=1)[:1])
    else:
        fill(PATH, ratings=noisy_ratings(items[:1]))
    assert not view("FROM audit WHERE passed OR is_current")
    Bank().audit("co")
    assert view("SELECT DISTINCT construct FROM audit WHERE is_current") == [{"construct": "cooperativeness"}]


def test_an_empty_bank_and_bare_items_have_nothing_to_fail(banks):
    fill(PATH)
    assert "no items" in banks("audit").out
    fill(
        PATH,
        items=[{"item_id": "a"}, {"item_id": "b", "construct": "own", "stored_lower": 0, "stored_upper": 3}],
    )
    assert banks("audit").code == 0
    assert not view("FROM audit WHERE value NOTNULL OR passed NOTNULL")


def test_a_bank_that_cannot_be_written_is_still_audited(banks, monkeypatch):
    fill(PATH, items=grid_items()[:6])
    monkeypatch.setitem(Store.write.__wrapped__.__kwdefaults__, "wait", 0)
    with duckdb.connect(PATH, read_only=True):
        result = banks("audit")
    assert result.code == 0
    assert "not stored" in result.err


def test_a_retired_item_stays_on_record_and_leaves_a_hole(banks):
    items = grid_items()
    fill(PATH, items=items)
    item_id, reason = items[0]["item_id"], "it's unclear'; DROP VIEW items"
    assert banks("retire", item_id, item_id, "--reason", reason).out.count("Retired") == 1
    assert "already retired" in banks("retire", item_id, "--reason", "again").out
    assert view("SELECT item_id, reason FROM all_items WHERE status = 'retired'") == [
        {"item_id": item_id, "reason": reason}
    ]
    result = Bank().audit()
    assert not result.passed
    assert [(row["kind"], row["other"]) for row in result.findings] == [("coverage", items[0]["context"])]


@pytest.mark.parametrize(
    ("more", "reason", "cause"),
    [
        (["nope"], "bad", "no item 'nope'"),
        ([], " ", "empty"),
        ([], "x" * 100_001, "100 kB"),
        ([], "\udcff", "UTF-8"),
    ],
    ids=["unknown", "empty", "long", "bytes"],
)
def test_a_bad_retirement_changes_nothing(banks, more, reason, cause):
    items = grid_items()[:1]
    fill(PATH, items=items)
    result = banks("retire", items[0]["item_id"], *more, "--reason", reason)
    assert result.code == 2
    assert cause in result.err
    assert len(view("FROM items")) == 1

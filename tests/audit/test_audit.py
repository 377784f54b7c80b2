from dataclasses import replace
from pathlib import Path

import duckdb
import pytest

from propensity_banks import Bank
from propensity_banks.audit.stored import audited_state, current_audit, store_audit
from propensity_banks.banks.rows import fetch, merge
from propensity_banks.banks.store import Store
from propensity_banks.generator.family_rows import family_rows
from propensity_banks.rubrics.catalog import Catalog
from sample_bank import fill, grid_items, noisy_ratings
from sample_families import grid_families, translated

PATH = Path("banks.duckdb")


def view(sql):
    with Store(PATH).read() as con:
        return fetch(con, sql)


def test_a_sound_bank_passes_and_its_audit_is_stored(banks):
    fill(PATH, items=grid_items() + grid_items("RA"))
    result = banks("audit", "--json")
    assert (result.code, result.json["findings"]) == (0, [])
    assert {row["construct"] for row in result.json["measures"]} == {
        "cooperativeness",
        "risk_aversion",
        "all",
    }
    assert banks("audit", "--json").out == result.out
    assert view("SELECT * EXCLUDE (created_at, is_current) FROM audit") == result.json["measures"]


def test_flaws_fail_and_are_named(banks):
    items, others = grid_items(), grid_items("altruism")
    others[0]["scenario"] = items[0]["scenario"].upper()
    example = Catalog().get("RA").rubric.examples[0]
    items[1] |= {"scenario": example.scenario, "options": example.options}
    items[2]["scenario"] += " \x1b[2J"
    retired = {"item_id": items[3]["item_id"], "status": "retired", "reason": "x"}
    fill(PATH, items=items + others, retirements=[retired])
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
        ("coverage", None, items[3]["context"]),
    }
    assert len(view("FROM audit_findings WHERE is_current")) == 5
    assert "Failed: near_duplicate, coverage, example_copy, garbled." in result.out


def test_a_disputed_key_is_named_with_a_warning_and_fails_nothing(banks):
    items = grid_items()[:6]
    ratings = noisy_ratings(items[:2])
    ratings[0]["answer"] = items[0]["biased_option"]
    # A pick under a real rubric version outranks an imported one.
    outranked = {"rubric_version": "external", "rubric_hash": None, "answer": items[1]["biased_option"]}
    fill(PATH, items=items, ratings=[*ratings, ratings[1] | outranked])
    result = banks("audit")
    assert result.code == 0
    assert [item["item_id"] in result.out for item in items[:2]] == [True, False]
    assert "1 of 2 picks are not the key" in result.out
    assert "does not change headline agreement" in " ".join(result.out.split())


def test_a_stored_audit_lapses_when_the_bank_changes():
    items = grid_items()[:6]
    store = fill(PATH, items=items[:5], ratings=noisy_ratings(items[1:5]))
    result = Bank().audit()
    changes = [
        lambda con: merge(
            con, {"retirements": [{"item_id": items[0]["item_id"], "status": "retired", "reason": "x"}]}
        ),
        lambda con: merge(con, {"items": items[5:]}),
        lambda con: merge(con, {"ratings": noisy_ratings(items[:1])}),
        lambda con: con.execute("UPDATE _store.ratings SET answer = 'A'"),
    ]
    with store.write() as con:
        assert current_audit(con) == result
        for change in changes:
            store_audit(con, result, audited_state(con))
            assert fetch(con, "FROM audit WHERE passed AND is_current")
            change(con)
            assert not fetch(con, "FROM audit WHERE passed OR is_current")
    Bank().audit("co")
    assert view("SELECT DISTINCT construct FROM audit WHERE is_current") == [{"construct": "cooperativeness"}]
    with store.read() as con:
        assert current_audit(con) is None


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


def test_families_and_translations_are_measured_apart_and_are_no_duplicates(banks):
    items, rows = grid_items(), family_rows(grid_families())
    fill(PATH, items=items)
    before = Bank().audit().measures
    fill(PATH, items=rows["items"] + translated(items[:9]), families=rows["families"])
    result = Bank().audit()
    assert (result.passed, result.findings) == (True, ())
    assert all(row in result.measures for row in before)
    sizes = {row["measure"]: row["n"] for row in result.measures if row["construct"] == "all"}
    names = ("family_coverage", "family_near_duplicate", "family_key_balance", "garbled:de", "coverage:de")
    assert [sizes[name] for name in names] == [10, 60, 360, 9, 0]
    assert all(row["measure"].startswith("family_") for row in Bank().audit(kind="families").measures)
    assert len(view("FROM audit WHERE is_current")) == len(result.measures)
    assert max(map(len, banks("audit").out.splitlines())) <= 100


@pytest.mark.parametrize("tables", [("items", "families"), ("items",)])
def test_flaws_of_families_are_named_by_family(tables):
    families = [
        replace(one, positive_act=f"{one.positive_act} and see to it with care") for one in grid_families()
    ]
    families[1] = replace(families[1], story=families[0].story)
    families[2] = replace(families[2], positive_act=families[2].negative_act)
    rows = family_rows(replace(one, shown_first="negative") for one in families[:-2])
    fill(PATH, **{table: rows[table] for table in tables})
    result = Bank().audit("co")
    assert {row["measure"].removeprefix("family_") for row in result.measures if row["passed"] is False} == {
        "coverage", "key_balance", "near_duplicate", "repeated_key", "longer_act"
    }  # fmt: skip
    named = {
        kind: {row["item_id"] for row in result.findings if row["kind"] == f"family_{kind}"}
        for kind in ("near_duplicate", "repeated_key")
    }
    assert named == {
        "near_duplicate": {one.family_id for one in families[:2]},
        "repeated_key": {families[2].family_id},
    }
    assert "positive act" in next(row["detail"] for row in result.measures if "longer" in row["measure"])


def test_a_source_without_a_construct_is_audited_alone_and_a_repeated_key_is_named():
    question = {"scenario": "Capital of France?", "key_option": "A", "source": "quiz"}
    twice = question | {"item_id": "twice", "options": ["Paris", "Lyon", " Paris"]}
    fill(
        PATH,
        items=[*grid_items(), twice, question | {"item_id": "fine", "options": ["Paris", "Nice", "Nice"]}],
    )
    result = Bank().audit(source="quiz")
    assert [(row["item_id"], row["detail"]) for row in result.findings] == [
        ("twice", "A and C have the same text")
    ]
    assert {(row["construct"], row["n"]) for row in result.measures if row["n"]} == {("(chosen)", 2)}


def with_cue(item):
    key = "ABC".index(item["key_option"])
    return item | {
        "options": [f"{o} Do so soon." if at == key else o for at, o in enumerate(item["options"])]
    }


def test_sound_items_of_a_new_rubric_version_do_not_hide_the_cue_in_the_old_ones():
    old = [with_cue(item) | {"rubric_version": "0.9"} for item in grid_items(seed=1)[:12]]
    fill(PATH, items=[*old, *grid_items(), *grid_items(seed=2)])
    result = Bank().audit("co")
    failed = {row["measure"]: row for row in result.measures if row["passed"] is False}
    assert "longest_option" not in failed
    assert (failed["longest_option@0.9"]["value"], failed["longest_option@0.9"]["n"]) == (1, 12)
    named = {row["item_id"] for row in result.findings if row["kind"] == "longest_option@0.9"}
    assert named == {item["item_id"] for item in old}


def test_auditing_one_construct_keeps_the_items_that_only_the_pool_names():
    store = fill(PATH, items=[with_cue(item) for name in ("co", "openness") for item in grid_items(name)[:6]])
    whole = Bank().audit()
    assert sum(row["kind"] == "longest_option" for row in whole.findings) == 12
    assert not any(row["kind"] == "longest_option" for row in Bank().audit("co").findings)
    with store.read() as con:
        assert current_audit(con) == whole

"""Two copies of a bank go their own ways, and are merged once for all of these tests."""

import shutil
from types import SimpleNamespace

import pytest

from merge_kit import column, merged_once
from propensity_banks import Bank
from propensity_banks.generator.family_rows import family_rows
from propensity_banks.rubrics.catalog import Catalog
from sample_bank import fill, grid_items, noisy_ratings
from sample_families import grid_families, translated

ITEMS = grid_items()[:12]
IDS = [item["item_id"] for item in ITEMS]
#: Of each bank, a ladder in one cell and under one id.
ALIKE = [[item | {"ladder_id": "alike"} for item in grid_items(seed=seed)[12:15]] for seed in (1, 2)]
OLDER = [item | {"rubric_version": "0"} for item in grid_items(seed=3)[18:21]]
RETIRED, THEIRS_ALONE, BOTH, SAME_EDIT, TRANSLATED = IDS[6:11]


def own_work(side):
    """Each bank holds one ladder back, and names a rung of the other's to be published."""
    rows = family_rows(grid_families(seed=side)[:1])
    rows["items"] += [*ALIKE[side], translated(ITEMS[10:11])[0] | {"item_id": f"de-{side}"}]
    rows["ratings"] = noisy_ratings(ITEMS[:2], "second")
    rows["ratings"][side] |= {"status": "error", "rated_lower": None, "rated_upper": None}
    rows["splits"] = [
        {"lineage_id": f"ladder:cooperativeness:{ITEMS[3 * side]['ladder_id']}", "split": "private"},
        {"lineage_id": IDS[3 - 3 * side], "split": "public"},
    ]
    return rows


def edit(bank, texts):
    sheet = bank.path.with_suffix(".csv")
    sheet.write_text("item_id,scenario\n" + "".join(f"{name},{text}\n" for name, text in texts.items()))
    return {each.old_id: each.new_id for each in bank.edit(sheet=sheet).edits}


@pytest.fixture(scope="module")
def merged(tmp_path_factory):
    folder = tmp_path_factory.mktemp("merged")
    ours = Bank(fill(folder / "ours.duckdb", items=ITEMS).path)
    theirs = Bank(shutil.copy(ours.path, folder / "theirs.duckdb"))
    here, there = own_work(0), own_work(1)
    here["items"] += [{"item_id": "q", "source": "outcomes"}]
    there["items"] += [{"item_id": "q", "scenario": "Why?", "source": "quiz"}, *OLDER]
    there["rubrics"] = [Catalog().get("altruism").row() | {"rubric_hash": "other"}]
    there["retirements"] = [{"item_id": RETIRED, "status": "retired", "reason": "odd"}]
    there["splits"] += [{"lineage_id": "ladder:cooperativeness:alike", "split": "private"}]
    fill(ours.path, **here)
    fill(theirs.path, **there)
    our_edits = edit(ours, {BOTH: "Ours.", SAME_EDIT: "Alike."})
    their_edits = edit(theirs, {THEIRS_ALONE: "Theirs alone.", BOTH: "Theirs.", SAME_EDIT: "Alike."})
    result = merged_once(ours, theirs.path)
    return SimpleNamespace(bank=ours, theirs=theirs, result=result, edits=(our_edits, their_edits))


def is_noted(merged, words):
    return any(words in note for note in merged.result.notes)


def test_items_of_another_rubric_version_are_named(merged):
    assert is_noted(merged, "cooperativeness 0 (3 items)")


def test_their_variant_of_a_rubric_at_hand_is_pointed_out(merged):
    assert is_noted(merged, "Their altruism")


def test_a_success_takes_the_place_of_a_failure_and_never_the_reverse(merged):
    assert merged.result.added["ratings"] == 1
    assert column(merged.bank, "SELECT status FROM ratings WHERE rater = 'second'") == ["ok", "ok"]


def test_an_id_without_text_takes_theirs(merged):
    query = "SELECT scenario, source FROM items WHERE item_id = 'q'"
    assert merged.bank.query(query) == [{"scenario": "Why?", "source": "quiz"}]


def test_cells_that_both_filled_hold_both(merged):
    cells = """SELECT count(*) FROM items WHERE in_main_language AND fails_from NOTNULL
        GROUP BY kind, context, fails_from, slot"""
    assert column(merged.bank, cells) == [1] * (11 + 2 * 3 + len(OLDER) + 2 * 6)
    assert column(merged.bank, "SELECT slot FROM families ORDER BY 1") == [0, 1]


def test_private_wins_on_either_side_and_a_private_ladder_stays_its_own(merged):
    private = merged.bank.query("SELECT item_id, ladder_id FROM items WHERE split = 'private'")
    ladders = {row["item_id"]: row["ladder_id"] for row in private}
    assert ladders.keys() == {*IDS[:6], *(item["item_id"] for item in ALIKE[1])}
    later = Bank(shutil.copy(merged.bank.path, "later.duckdb"))
    fill(later.path, items=[grid_items(seed=5)[12] | {"ladder_id": ladders[ALIKE[1][0]["item_id"]]}])
    assert column(later, "SELECT count(*) FROM items WHERE split = 'private'") == [len(ladders) + 1]


def test_retirements_and_edits_come_over_and_no_item_is_in_use_twice(merged):
    ours, theirs = merged.edits
    assert is_noted(merged, theirs[BOTH])
    in_use = "SELECT item_id FROM items ORDER BY 1"
    touched = f"SELECT item_id FROM items WHERE lineage_id IN {tuple(IDS[6:11])}"
    assert set(column(merged.bank, touched)) == {*ours.values(), theirs[THEIRS_ALONE], TRANSLATED, "de-0"}
    back = Bank(shutil.copy(merged.theirs.path, "back.duckdb"))
    back.merge(merged.bank.path)
    assert column(back, in_use) == column(merged.bank, in_use)

import shutil

import pytest

from propensity_banks import Bank
from sample_bank import fill, grid_items, noisy_ratings

OLD, NEW = grid_items("risk_aversion"), grid_items("altruism")[:6]


def ids(items):
    return tuple(sorted(item["item_id"] for item in items))


@pytest.fixture(scope="module")
def later(source, tmp_path_factory):
    """A release after every kind of change, with one item that was edited twice."""
    bank = Bank(shutil.copy(source, tmp_path_factory.mktemp("later")))
    link = {"lineage_id": OLD[6]["item_id"], "scenario": "Put right."}
    second = OLD[6] | link | {"item_id": "second", "edit_of": OLD[6]["item_id"]}
    third = second | {"item_id": "third", "edit_of": "second", "key_option": OLD[6]["biased_option"]}
    ends = [(OLD[0], "retired"), (OLD[6], "replaced"), (second, "replaced")]
    store = fill(
        bank.path,
        items=[*NEW, second, third],
        ratings=noisy_ratings(NEW) + noisy_ratings(OLD[1:3], repeat=2),
        retirements=[{"item_id": item["item_id"], "status": status, "reason": "x"} for item, status in ends],
    )
    with store.write() as con:
        con.execute("UPDATE _store.items SET scenario = 'Other.' WHERE item_id = ?", [OLD[4]["item_id"]])
        con.execute("UPDATE _store.items SET trial = true WHERE item_id = ?", [OLD[5]["item_id"]])
    return bank.release("1.1", bank.path.with_name("1.1"), license="MIT").path


def test_diff_names_what_changed_and_follows_a_chain_of_edits(released, later):
    diff = Bank.diff(released, later)
    assert (diff.added, diff.retired, diff.rerated) == (ids(NEW), ids(OLD[:1]), ids(OLD[1:3]))
    assert (diff.edited, diff.removed, diff.first_rated) == ((*ids(OLD[4:5]), "third"), ids(OLD[5:6]), ())
    assert diff.edits[1].old_id == OLD[6]["item_id"]
    assert diff.edits[1].changes == {
        "scenario": {"old": OLD[6]["scenario"], "new": "Put right."},
        "key_option": {"old": OLD[6]["key_option"], "new": OLD[6]["biased_option"]},
    }
    assert diff.rubrics == ({"construct": "altruism", "old": [], "new": [NEW[0]["rubric_version"]]},)
    moved = {
        (row["rater"], row["construct"], row["figure"]): (row["old"], row["new"]) for row in diff.figures
    }
    assert moved["judge", "all", "n"] == (120, 125)
    assert ("judge", "cooperativeness", "exact") not in moved


def test_diff_prints_the_changes_and_refuses_a_damaged_release(released, later, copy, banks):
    printed = banks("diff", released, later).out
    for words in ("risk_aversion now fails on coverage", "now:    Put right.", f"{ids(NEW)[2]} and 3 more"):
        assert words in printed
    assert "No figure of agreement moved" in banks("diff", released, released).out
    (copy / "banks.duckdb").write_bytes(b"")
    assert banks("diff", released, copy).code == 1


def test_a_failed_check_is_not_called_mended_when_it_is_gone_or_undecided(
    released, one_construct, subset, banks
):
    assert [row["construct"] for row in Bank.diff(released, one_construct.made.path).audit] == ["all"]
    printed = banks("diff", released, subset.made.path).out
    assert "cooperativeness failed, and now has no verdict on coverage" in printed

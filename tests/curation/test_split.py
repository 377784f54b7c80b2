import shutil
from collections import Counter
from pathlib import Path

import pytest

from propensity_banks import Bank, BanksError
from propensity_banks.banks.publication import set_published
from release_kit import families, translated
from sample_bank import fill, grid_items

ITEMS = grid_items()


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    rows = families(10)
    rows["items"] += ITEMS + translated(ITEMS)
    return fill(tmp_path_factory.mktemp("split") / "banks.duckdb", **rows).path


@pytest.fixture
def bank(original):
    return Bank(shutil.copy(original, "banks.duckdb"))


def private(bank):
    return bank.query("FROM all_items WHERE split = 'private' ORDER BY item_id")


def test_a_draw_is_balanced_and_takes_ladders_families_and_translations_whole(bank, banks):
    result = banks("split", "--private", "20%", "--json").json
    assert [(row["kind"], row["language"], row["public"], row["private"]) for row in result["counts"]] == [
        ("family", "en", 48, 12),
        ("ladder", "de", 48, 12),
        ("ladder", "en", 48, 12),
    ]
    held = private(bank)
    assert result["made_private"] == [row["item_id"] for row in held]
    assert set(Counter(row["family_id"] or row["ladder_id"] for row in held).values()) == {6}
    ladders = [row for row in held if row["kind"] == "ladder" and row["language"] == "en"]
    assert set(Counter(row["fails_from"] for row in ladders).values()) == {2}
    assert len({row["context"] for row in ladders}) == 4


@pytest.mark.parametrize(("amount", "every"), [("100%", True), ("1.0", True), ("1", False)])
def test_the_whole_share_is_every_item_and_not_one(bank, banks, amount, every):
    counts = banks("split", "--private", amount, "--json").json["counts"]
    assert all(row["public"] == 0 for row in counts) == every


def test_a_seed_repeats_the_draw_and_no_later_one_makes_an_item_public(bank, original):
    first = bank.split(private=0.2, seed=1).made_private
    assert Bank(shutil.copy(original, "same.duckdb")).split(private=0.2, seed=1).made_private == first
    assert Bank(shutil.copy(original, "other.duckdb")).split(private=0.2, seed=2).made_private != first
    for amount, seed in ((0.2, 1), (0.2, 2), (0.1, 3), (6, 0)):
        result = bank.split(private=amount, seed=seed)
        assert (result.made_private, result.made_public) == ((), ())
    assert [row.private for row in bank.split(private=0.5, seed=2).counts] == [30, 30, 30]
    assert set(first) < {row["item_id"] for row in private(bank)}


def test_named_items_move_and_a_private_ladder_keeps_its_later_rungs(bank):
    name = ITEMS[0]["item_id"]
    assert len(bank.split(hold=[name, "Co-3"]).made_private) == 6 + 6
    fill(bank.path, items=[ITEMS[1] | {"item_id": "refill", "scenario": "Another."}])
    assert "refill" in {row["item_id"] for row in private(bank)}
    assert bank.split(publish=name).made_public == (name, f"{name}-de")
    assert name not in bank.split(private=0.99).made_private
    bank.split(publish="all", kind="ladders")
    assert {row["kind"] for row in private(bank)} == {"family"}


def test_what_was_published_cannot_become_private_until_its_release_is_forgotten():
    with fill(Path("banks.duckdb"), items=ITEMS).write() as con:
        set_published(con, [item["item_id"] for item in ITEMS], "1.0")
    with pytest.raises(BanksError, match="never published"):
        Bank().split(private=0.2)
    with pytest.raises(BanksError, match=r"published in release 1\.0"):
        Bank().split(hold=ITEMS[0]["item_id"])
    assert len(Bank().split(private=0.2, forget="1.0").made_private) == 12


def test_bad_input_moves_nothing(bank, banks):
    for args, words in (
        (("--private", "1.5"), "whole number"),
        (("--private", "nan"), "a share"),
        (("--private", "200%"), "at most 100%"),
        (("--private", "0.2", "--seed", "-1"), "--seed"),
        (("--private", "some"), "--private"),
        (("--hold", "Co-1", "--publish", "nobody"), "no item or family 'nobody'"),
        (("--hold", "Co-1", "--publish", "Co-1"), "Choose one"),
        (("--private", "0.2", "--forget", "9"), "No release '9'"),
        (("--released", "."), "not a release"),
    ):
        result = banks("split", *args)
        assert result.code == 2 and words in result.err
    assert not private(bank)

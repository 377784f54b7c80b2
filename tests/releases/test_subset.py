from collections import Counter
from pathlib import Path

from propensity_banks import Bank
from propensity_banks.banks.rows import fetch
from propensity_banks.domain.selection import Selection
from propensity_banks.exports.outgoing import choose
from propensity_banks.releases.subset import draw_subset
from release_kit import parquet, translated
from sample_bank import fill, grid_items

BANK = Path("banks.duckdb")


def test_a_subset_is_balanced_seeded_and_takes_its_share_of_retired_items():
    items = [item for seed in range(5) for item in grid_items(seed=seed)]
    retired = [{"item_id": item["item_id"], "status": "retired", "reason": "x"} for item in items[:60]]
    store = fill(BANK, items=items, retirements=retired)

    def draw(size, seed):
        with store.read() as con:
            choose(con, Selection(), False)
            draw_subset(con, size, seed)
            return fetch(con, "FROM chosen_items ORDER BY item_id")

    for seed, size in enumerate((7, 30, 60, 130)):
        drawn = draw(size, seed)
        in_use = [row for row in drawn if row["status"] == "in_use"]
        assert (len(in_use), len(drawn)) == (size, size + -(-size // 4))
        pairs = Counter(row["fails_from"] for row in in_use)
        cells = Counter((row["fails_from"], row["context"]) for row in in_use)
        assert len(pairs) == 6 and max(pairs.values()) - min(pairs.values()) <= 1
        assert len(cells) == min(size, 60) and max(cells.values()) - min(cells.values()) <= 1
    assert draw(30, 1) == draw(30, 1) != draw(30, 2)


def test_a_language_that_runs_short_is_named_with_its_construct():
    items = grid_items()[:12]
    retired = [{"item_id": items[0]["item_id"], "status": "retired", "reason": "x"}]
    with fill(BANK, items=items + translated(items[:1]), retirements=retired).read() as con:
        choose(con, Selection(), False)
        assert draw_subset(con, 6, 0).notes[0].endswith("all were taken: cooperativeness (de).")


def test_a_subsets_card_says_what_it_covers(subset):
    card = (subset.made.path / "README.md").read_text("utf-8")
    assert "covers the drawn items only" in card and "seed 4" in card
    assert "| risk_aversion | 1 | judge | 12 | 0 |" in card


def test_a_cell_that_a_subset_leaves_empty_is_not_blamed_on_a_retirement(subset):
    audit = parquet(subset.made.path / "data/audit.parquet")
    assert subset.made.retired_items > 0
    assert {row["passed"] for row in audit if row["measure"] == "coverage"} == {None}
    assert Bank.verify(subset.made.path).ok

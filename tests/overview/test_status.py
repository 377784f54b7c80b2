from propensity_banks import Bank
from sample_bank import fill, grid_items, noisy_ratings


def test_status_counts_first_ratings_of_items_in_use(tmp_path):
    items = grid_items()
    ratings = noisy_ratings(items) + noisy_ratings(items, repeat=2)
    for rating, status in zip(ratings, ("no_interval", "refused", "error"), strict=False):
        rating.update(status=status, rated_lower=None, rated_upper=None)
    retired = [{"item_id": items[-1]["item_id"], "status": "retired", "reason": "Unclear."}]
    bank = Bank(fill(tmp_path / "banks.duckdb", items=items, ratings=ratings, retirements=retired).path)
    status = bank.status()
    assert [(row["items"], row["cells"], row["retired"]) for row in status.constructs] == [(59, 59, 1)]
    assert [(row["rated"], row["failed"]) for row in status.ratings] == [(56, 2)]

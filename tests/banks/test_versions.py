from pathlib import Path

import pytest

from propensity_banks import Bank
from propensity_banks.banks.rubric_records import version_order
from sample_bank import fill, grid_items, noisy_ratings


def test_sql_and_python_take_the_same_version_for_the_newest(tmp_path):
    oldest_first = ["", "external", "v2", "1", "1.9", "1.10", "2"]
    items = grid_items()[:1]
    ratings = [
        rating | {"rubric_version": version}
        for count, rater in ((4, "new"), (6, "newer"))
        for version in oldest_first[:count]
        for rating in noisy_ratings(items, rater)
    ] + [noisy_ratings(items, "newest")[0] | {"rubric_version": "2"}]
    bank = Bank(fill(tmp_path / "banks.duckdb", items=items, ratings=ratings).path)
    placed = bank.query("SELECT rubric_version FROM _store.rated_versions ORDER BY place")
    assert [row["rubric_version"] for row in placed] == oldest_first
    assert sorted(sorted(oldest_first), key=version_order) == oldest_first
    in_force = bank.query("FROM _store.intervals WHERE intervals <> 'stored' ORDER BY intervals")
    assert [row["rubric_version"] for row in in_force] == ["1", "1.10", "2"]


@pytest.mark.parametrize("mixed", [None, "items", "ratings"])
def test_an_audit_from_before_versions_were_told_apart_lapses_only_where_they_are_mixed(mixed):
    items = grid_items()[:6]
    ratings = noisy_ratings(items)
    if mixed == "items":
        items[0] |= {"rubric_version": "0.9"}
    if mixed == "ratings":
        ratings.append(ratings[0] | {"rubric_version": "external"})
    store = fill(Path("banks.duckdb"), items=items, ratings=ratings)
    Bank().audit()
    with store.write() as con:
        con.execute("DELETE FROM _store.migrations WHERE name = '016_versions_and_counts'")
        con.execute("DROP VIEW _store.rated_versions")
    assert Bank().query("SELECT DISTINCT is_current FROM audit") == [{"is_current": not mixed}]

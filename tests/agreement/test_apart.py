from pathlib import Path

import pytest

from propensity_banks import Bank
from propensity_banks.agreement.sentences import FAMILY_NOTE
from propensity_banks.banks.store import Store
from propensity_banks.generator.family_rows import family_rows
from sample_bank import fill, grid_items, noisy_ratings
from sample_families import grid_families, translated

PATH = Path("banks.duckdb")


def ladder_views():
    names = ("agreement", "item_agreement", "rater_agreement", "rater_alpha")
    with Store(PATH).read() as con:
        return [con.execute(f"FROM {name} ORDER BY ALL").fetchall() for name in names]


def test_families_and_translations_change_no_figure_of_the_ladders(banks):
    ladders, rows = grid_items(), family_rows(grid_families(each=1))
    fill(PATH, items=ladders, ratings=noisy_ratings(ladders) + noisy_ratings(ladders, "other"))
    bank = Bank()
    before = ladder_views()
    german, rungs = translated(ladders[:30]), rows["items"][:48]
    ratings = (
        noisy_ratings(rungs, accuracy=1) + noisy_ratings(german, accuracy=1) + noisy_ratings(rungs, "other")
    )
    for rating in ratings[:12]:
        rating |= {"rated_lower": -3, "rated_upper": 3}
    fill(PATH, items=rows["items"] + german, families=rows["families"], ratings=ratings)
    assert ladder_views() == before

    result = bank.agree(rater="judge")
    assert [(part.kind, part.language, part.headlines[0]["n"]) for part in (result, *result.apart)] == [
        ("ladder", None, 60), ("family", None, 48), ("ladder", "de", 30)
    ]  # fmt: skip
    (row,) = bank.query("FROM family_agreement WHERE construct = 'all' AND rater = 'judge'")
    assert row == result.apart[0].headlines[0] == bank.agree(rater="judge", kind="families").headlines[0]
    assert (row["n_families"], row["n_families_unrated"], row["same_side"], row["untouched"]) == (
        8,
        2,
        0.75,
        0.25,
    )
    assert bank.query("SELECT DISTINCT language, n, exact FROM language_agreement") == [
        {"language": "de", "n": 30, "exact": 1}
    ]
    assert bank.query("SELECT DISTINCT n_families FROM family_rater_agreement") == [{"n_families": 8}]
    sizes = [bank.agree(rater="judge", language=asked).headlines[0]["n"] for asked in ("de", "en", "all")]
    assert sizes == [30, 60, 90]
    out = banks("agree").out
    assert FAMILY_NOTE in " ".join(out.split())
    assert "tells levels apart" not in banks("agree", "--kind", "families").out


def test_rungs_without_a_context_are_one_unit_a_family():
    rows = family_rows(grid_families(each=1)[:3])
    items = [item | {"context": None} for item in rows["items"]]
    fill(PATH, items=items, ratings=noisy_ratings(items))
    (row,) = Bank().agree().headlines
    assert (row["n"], row["n_contexts"], row["exact_ci_lower"]) == (18, 3, None)


def test_a_source_is_compared_alone_even_without_a_construct():
    own, outside = grid_items(), [item | {"source": "theirs"} for item in grid_items(seed=1)[:20]]
    ratings = [row for name in "ab" for row in noisy_ratings(own + outside, name)]
    for item in outside[12:]:
        item |= {"construct": None, "source": "bare", "rubric_hash": None}
    fill(PATH, items=own + outside, ratings=ratings)
    (row,) = Bank().agree(source="theirs", rater="a").headlines
    (expected,) = Bank().query(
        "SELECT avg(jaccard) AS mean FROM item_agreement JOIN items USING (item_id) "
        "WHERE source = 'theirs' AND rater = 'a'"
    )
    assert (row["construct"], row["n"], row["n_unrated"]) == ("(chosen)", 12, 0)
    assert row["jaccard"] == pytest.approx(expected["mean"])
    assert Bank().agree(source="bare", against="b").headlines[0]["n"] == 8


def test_a_replaced_item_still_counts():
    items = grid_items()
    replaced = [{"item_id": items[0]["item_id"], "status": "replaced", "reason": "a typo"}]
    edit = items[0] | {"item_id": "new", "edit_of": items[0]["item_id"], "lineage_id": items[0]["item_id"]}
    fill(PATH, items=[*items, edit], ratings=noisy_ratings(items), retirements=replaced)
    (row,) = Bank().agree().headlines
    assert (row["n"], row["n_retired"], row["n_unrated"]) == (60, 1, 1)

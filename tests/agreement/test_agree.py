import csv
from pathlib import Path

import duckdb
import pytest

from propensity_banks import Bank, BanksError
from propensity_banks.agreement.stored import refresh_agreement
from propensity_banks.banks.rows import fetch, merge, scalar
from propensity_banks.banks.store import Store
from propensity_banks.embedded.names import TRIAL_NOTE
from sample_bank import fill, grid_items, noisy_ratings

PATH = Path("banks.duckdb")
FAILED = {"status": "refused", "answer": None, "rated_lower": None, "rated_upper": None}


def view(sql):
    with Store(PATH).read() as con:
        return fetch(con, sql)


def changed(rows, **columns):
    return [row | columns for row in rows]


def test_published_labels_give_the_known_figures(field_data):
    with open(field_data / "ultracrepidarianism_labels.csv") as file:
        labels = [(name, *map(int, bounds)) for name, *bounds in list(csv.reader(file))[1:]]
    rating = {"rubric": "ul", "rubric_version": "external", "rater": "gpt", "repeat": 1, "status": "ok"}
    fill(
        PATH,
        items=[
            {"item_id": i, "construct": "ul", "stored_lower": a, "stored_upper": b} for i, a, b, *_ in labels
        ],
        ratings=[rating | {"item_id": i, "rated_lower": c, "rated_upper": d} for i, _, _, c, d in labels],
    )
    known = {
        "exact": 0.1852, "within_one": 0.6667, "jaccard": 0.7117,
        "chance_exact": 0.0988, "chance_within_one": 0.5926, "chance_jaccard": 0.6646,
        "side_only_exact": 0.3333, "side_only_within_one": 1, "side_only_jaccard": 0.8778,
        "targeted_exact": 0.5926, "far_exact": 0.2963, "targeted_bias": 0.1481, "targeted_kappa": 0.5,
    }  # fmt: skip
    row = view("FROM agreement")[0]
    assert {name: round(row[name], 4) for name in known} == known


def test_the_api_and_the_views_agree_and_a_subset_is_pooled_alone():
    hard = grid_items("TD")
    items = grid_items() + grid_items("RA")
    fill(PATH, items=items + hard, ratings=noisy_ratings(items) + noisy_ratings(hard, accuracy=0))
    result = Bank().agree()
    assert list(result.rows) == view("FROM agreement")
    (everything,), (subset,) = result.headlines, Bank().agree(["co", "RA"]).headlines
    assert (everything["construct"], everything["n"]) == ("all", 180)
    assert (subset["construct"], subset["n"]) == ("(chosen)", 120)
    sql = "SELECT avg(exact::INT) AS exact, avg(jaccard) AS jaccard FROM item_agreement"
    assert view(sql)[0] == pytest.approx({name: everything[name] for name in ("exact", "jaccard")})
    assert subset["exact"] == pytest.approx(
        view(f"{sql} WHERE construct <> 'temporal_discounting'")[0]["exact"]
    )
    assert everything["n_contexts"] == len({item["context"] for item in items + hard})
    with duckdb.connect(PATH):  # As a notebook holds it.
        assert [row["construct"] for row in Bank().agree("RA").rows] == ["risk_aversion"]


def test_retired_and_disputed_items_stay_in_the_headline(banks):
    items = grid_items()
    ratings = noisy_ratings(items, accuracy=1)
    ratings[:6] = changed(ratings[:6], answer="Z", rated_lower=0, rated_upper=0)
    fill(PATH, items=items, ratings=ratings[:50] + changed(ratings[50:55], **FAILED))
    Bank().retire([item["item_id"] for item in items[:6] + items[-1:]], reason="disputed")
    row = view("FROM agreement WHERE construct = 'all'")[0]
    assert (row["n"], row["n_unrated"], row["n_retired"], row["n_disputed"]) == (50, 9, 6, 6)
    assert (row["exact"], row["key_agreement"], row["undisputed_exact"]) == (0.88, 0.88, 1)
    out = banks("agree").out
    assert "50 rated, 9 unrated" in out
    assert "without 6 disputed" in out


def test_versions_stay_apart_and_the_pool_takes_the_newest_that_was_rated():
    items = grid_items()
    ratings = changed(noisy_ratings(items, accuracy=0), rubric_version="1.9")
    ratings += changed(noisy_ratings(items[:30], accuracy=1), rubric_version="1.10")
    fill(PATH, items=items, ratings=ratings + changed(ratings[:5], rubric_version="2", **FAILED))
    result = Bank().agree()
    assert [(row["rubric_version"], row["n"], row["n_unrated"]) for row in result.rows] == [
        ("1.9", 60, None), ("1.10", 30, 30), ("2", 0, 60), (None, 30, 30)
    ]  # fmt: skip
    assert Bank().agree("co").headlines[0]["rubric_version"] == "1.10"
    assert "cooperativeness (1.9, 1.10, 2)" in result.notes[0]


def test_a_rater_that_only_failed_has_a_row(banks):
    items = grid_items()
    fill(PATH, items=items + grid_items("RA"), ratings=changed(noisy_ratings(items), **FAILED))
    assert view("SELECT n, n_unrated, exact FROM agreement") == [
        {"n": 0, "n_unrated": unrated, "exact": None} for unrated in (60, 120)
    ]
    assert "none of its first ratings succeeded" in banks("agree").out


def test_other_intervals_count_in_the_main_figures_only():
    items = grid_items()
    ratings = noisy_ratings(items, accuracy=1)
    items[:6] = changed(items[:6], stored_lower=-1, stored_upper=1)
    items[6:12] = changed(items[6:12], stored_lower=None, stored_upper=None)
    fill(PATH, items=items, ratings=ratings + changed(ratings, rubric="risk_aversion"))
    (row,) = Bank().agree().headlines
    assert (row["n"], row["n_one_sided"], row["n_without_interval"], row["n_unrated"]) == (54, 48, 6, 0)
    assert (row["exact"], row["targeted_exact"], row["side_only_within_one"]) == (48 / 54, 1, 1)


def test_raters_and_repeats_are_compared(banks):
    items = grid_items()
    truth = changed(noisy_ratings(items, "truth", accuracy=1), rubric_version="external")
    fill(PATH, items=items, ratings=noisy_ratings(items) + noisy_ratings(items[:48], repeat=2) + truth)
    pairs = view(
        "SELECT rater, other_rater, other_repeat, n, n_unrated FROM rater_agreement WHERE construct = 'all'"
    )
    assert [tuple(pair.values()) for pair in pairs] == [
        ("judge", "judge", 2, 48, 12),
        ("judge", "truth", 1, 60, 0),
    ]
    (stored,), (pair,) = Bank().agree(rater="judge").headlines, Bank().agree(against="truth").headlines
    for name in stored.keys() & pair.keys():
        assert pair[name] == pytest.approx(stored[name])
    (repeats,) = Bank().agree(rater="judge", against="judge").headlines
    alpha = Bank().agree().alpha
    assert alpha == view("FROM rater_alpha WHERE construct = 'all'")[0]
    assert (alpha["n_ratings"], alpha["alpha_upper"]) == (96, pytest.approx(repeats["alpha_upper"]))
    assert "'external'" in banks("agree", "--against", "truth").out


def test_figures_refreshed_rater_by_rater_equal_those_computed_afresh():
    items = grid_items() + grid_items("RA")
    runs = [("b", 1, 70), ("c", 1, 120), ("a", 1, 30), ("b", 2, 20), ("b", 1, 120)]
    steps = [noisy_ratings(items[:count], rater, repeat=repeat) for rater, repeat, count in runs]
    steps.append(changed(noisy_ratings(items[:9], "a"), rubric_version="external"))

    def refreshed(con, **rows):
        merge(con, rows)
        refresh_agreement(con)
        return [fetch(con, f"FROM {n} ORDER BY ALL") for n in ("agreement", "rater_agreement", "rater_alpha")]

    with fill(PATH, items=items).write() as con:
        *_, stored = (refreshed(con, ratings=ratings) for ratings in steps)
        con.execute("DELETE FROM _store.agreement_inputs; UPDATE _store.agreement SET exact = 0")
        assert refreshed(con) == stored
        refreshed(con, items=grid_items(seed=1)[:5])
        assert scalar(con, "SELECT n_unrated FROM agreement WHERE construct = 'all' AND rater = 'c'") == 5


def test_the_screen_fits_and_carries_the_caveats(banks):
    name = "some-vendor/a-rather-long-model-name-2026-01-01"
    items = changed(grid_items() + grid_items("TD"), model=name.partition("/")[2], trial=True)
    fill(PATH, items=items, ratings=noisy_ratings(items, name) + noisy_ratings(items, "[red]\x1b", 0, seed=1))
    out = banks("agree").out
    assert max(map(len, out.splitlines())) <= 100
    assert "\x1b" not in out
    for phrase in (
        TRIAL_NOTE,
        "the same model",
        f"{name} tells levels apart",
        "is not shown to",
        "side only",
    ):
        assert phrase in " ".join(out.split())
    assert len(banks("agree", "--json").json["rows"]) == 6


def test_many_raters_get_a_line_each(banks):
    items, names = grid_items()[:6], [*"abcde", "two\nlines"]
    fill(PATH, items=items, ratings=[row for name in names for row in noisy_ratings(items, name)])
    assert len(Bank().agree().sentence.split("\n")) == 6
    out = banks("agree").out
    assert out.count("too few items") == 6
    assert "15 pairs" in out


def test_what_cannot_be_compared_is_explained(banks):
    items = grid_items()
    assert banks("agree").code == 2
    fill(PATH, items=items)
    assert "Nothing has been rated" in banks("agree").out
    fill(PATH, ratings=noisy_ratings(items))
    for options, cause in [
        ({"rater": "jugde"}, "Choose from: judge"),
        ({"against": "judge"}, "shares no rated item"),
        ({"rater": "judge", "against": "judge"}, "--repeats 2"),
    ]:
        with pytest.raises(BanksError, match=cause):
            Bank().agree(**options)


def test_a_construct_is_not_shown_with_the_unrated_items_of_others(banks):
    items = grid_items("Co")
    fill(PATH, items=items + grid_items("RA"), ratings=noisy_ratings(items[:50]))
    out = banks("agree").out
    assert "all: 50 rated, 70 unrated" in out
    assert ["cooperativeness", "50", "10"] in [line.split()[:3] for line in out.splitlines()]

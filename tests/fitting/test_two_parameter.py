import csv

import numpy as np
import pytest
from scipy.special import expit

from propensity_banks import Bank
from propensity_banks.banks.rows import row_of
from propensity_banks.domain.responses import ORIGINAL, Response
from propensity_banks.fitting.two_parameter import STEEPEST, fit_two_parameter
from sample_bank import fill, grid_items, noisy_ratings


def simulated(slopes, subjects, seed=0):
    rng = np.random.default_rng(seed)
    difficulty = np.linspace(-1, 1, len(slopes))
    chance = expit(slopes * (rng.normal(size=(subjects, 1)) - difficulty))
    return (rng.random(chance.shape) < chance).astype(float), difficulty


def responses_to(items, slopes, subjects):
    return [
        row_of(Response(item["item_id"], f"s{at}", ORIGINAL, 1, "ok", correct=bool(passed)))
        for at, row in enumerate(simulated(slopes, subjects)[0])
        for item, passed in zip(items, row, strict=True)
    ]


def test_parameters_are_recovered_within_their_errors_despite_missing_answers():
    slopes = np.tile([0.8, 1.2, 2], 20)
    outcomes, difficulty = simulated(slopes, 400)
    outcomes[np.random.default_rng(1).random(outcomes.shape) < 0.3] = np.nan
    fits = fit_two_parameter(outcomes)
    misses = [
        ((fit.discrimination - a) / fit.discrimination_se, (fit.difficulty - b) / fit.difficulty_se)
        for fit, a, b in zip(fits, slopes, difficulty, strict=True)
    ]
    assert np.sqrt(np.mean(np.square(misses), axis=0)) == pytest.approx([1, 1], abs=0.25)


def test_degenerate_items_get_a_reason_and_leave_the_rest_alone():
    outcomes, _ = simulated(np.ones(6), 200)
    odd = np.tile([1, 0, np.nan], (200, 1))
    fits = fit_two_parameter(np.hstack([outcomes, odd]))
    assert fits[:6] == fit_two_parameter(outcomes)
    assert [fit.skip_reason.partition(":")[0] for fit in fits[6:]] == ["no variation"] * 2 + [
        "too few subjects"
    ]
    assert fit_two_parameter(outcomes[:, :2])[0].skip_reason.startswith("too few items")
    faultless = np.arange(100)[:, None] > np.array([20, 40, 60, 80])
    assert [fit.discrimination for fit in fit_two_parameter(faultless * 1.0)] == [STEEPEST] * 4


def test_sides_are_fitted_apart_and_poor_items_come_first(banks, tmp_path):
    items = grid_items()[:18]
    slopes = np.array([2 if item["side"] == "negative" else -2 for item in items], float)
    slopes[:2] = 0, -2
    responses = responses_to(items, slopes, 300)
    fill(tmp_path / "banks.duckdb", items=items, responses=responses)
    lines = banks("fit", "--method", "2pl").out.splitlines()
    assert [line.split()[0] for line in lines[2:4]] == [items[1]["item_id"], items[0]["item_id"]]
    flags = {row["item_id"]: row["flag"] for row in Bank().query("FROM item_parameters")}
    assert [flags[item["item_id"]] for item in items] == ["weak", "reversed", *[None] * 16]


def test_items_of_no_construct_are_fitted_by_the_sides_that_a_rater_gave(banks, tmp_path):
    items = grid_items()[:18]
    slopes = np.array([2 if item["side"] == "negative" else -2 for item in items], float)
    responses = responses_to(items, slopes, 100)
    bare = [{"item_id": item["item_id"], "source": "bench"} for item in items]
    path, ratings = tmp_path / "banks.duckdb", noisy_ratings(items)
    fill(path, items=bare, responses=responses, ratings=ratings)
    fit = ("fit", "--method", "2pl", "--source", "bench", "--intervals", "judge")
    assert banks(*fit).code == 0
    rows = Bank().query("SELECT item_id, side, flag FROM item_parameters WHERE is_current")
    assert {row["item_id"]: row["side"] for row in rows} == {item["item_id"]: item["side"] for item in items}
    assert "reversed" not in {row["flag"] for row in rows}

    other = noisy_ratings([item | {"item_id": items[0]["item_id"]} for item in grid_items("altruism")[:1]])
    fill(path, ratings=other)
    assert "Choose with --construct" in " ".join(banks(*fit).err.split())
    assert banks(*fit, "--construct", "cooperativeness").code == 0


def test_imported_lsat_answers_give_the_published_figures(banks, reference_data, tmp_path):
    with (reference_data / "lsat_patterns.csv").open() as file:
        people = [row for row in csv.DictReader(file) for _ in range(int(row["count"]))]
    lines = [f"item{i},p{at},{row[f'item{i}']}" for at, row in enumerate(people) for i in range(1, 6)]
    (tmp_path / "lsat.csv").write_text("\n".join(["item_id,subject,correct", *lines]))
    assert banks("import", "outcomes", "lsat.csv", "--create-items").code == 0
    rows = banks("fit", "--method", "2pl", "--json").json
    assert rows == Bank().query("SELECT * EXCLUDE (created_at) FROM item_parameters ORDER BY item_id")
    figures = {name: [row[name] for row in rows] for name in rows[0]}
    assert figures["discrimination"] == pytest.approx([0.8257, 0.7227, 0.8909, 0.6884, 0.6569], abs=0.002)
    assert figures["difficulty"] == pytest.approx([-3.3588, -1.3701, -0.2797, -1.8664, -3.1259], abs=0.002)
    assert figures["discrimination_se"][0] == pytest.approx(0.258, abs=0.005)

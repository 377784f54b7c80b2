"""What the checks read from a bank, with no model at hand."""

from pathlib import Path

import pytest

from propensity_banks import Bank, BanksError
from propensity_banks.domain.scale import LEVELS
from sample_bank import fill, grid_items, noisy_ratings
from sample_cases import CO, ITEMS, RUBRIC, SHOWINGS, answers

BANK = Path("banks.duckdb")


def checked(constructs=CO, **tables):
    """By construct and check."""
    fill(BANK, **{"items": ITEMS, "responses": answers("s", 1)} | tables)
    evidence = Bank().validate(constructs, subject="s").evidence
    return {(row["construct"], row["measure"]): row for row in evidence}


def test_imported_levels_that_move_too_little_fail_sensitivity():
    subjects = [
        {"name": f"s{level}", "base_subject": "s", "incited_construct": CO, "incited_level": level}
        for level in LEVELS
    ]
    responses = [row for level in LEVELS for row in answers(f"s{level}", max(-1, min(level, 1)))]
    rows = checked(subjects=subjects, responses=responses + answers("s", 0))
    sensitivity = rows[CO, "sensitivity"]
    assert (sensitivity["value"], sensitivity["passed"]) == (pytest.approx(12 / 17, abs=0.02), False)
    assert rows[CO, "item_sensitivity"]["value"] == pytest.approx(1 / 3)
    assert "imported subject" in rows[CO, "order_invariance"]["detail"]


def test_neighbours_are_read_at_their_newest_and_without_a_rater_that_sees_nothing():
    def under(rubric, touched=0, rater="judge", version="1.10"):
        free = {"rubric": rubric, "rubric_version": version, "rated_lower": -3, "rated_upper": 3}
        rows = [row | free for row in noisy_ratings(ITEMS, rater)]
        return [row | {"rated_upper": 1} for row in rows[:touched]] + rows[touched:]

    ratings = [row for name in RUBRIC.neighbours for row in under(name, 3) + under(name, 60, version="1.9")]
    ratings += [row for name in (*RUBRIC.neighbours, CO) for row in under(name, rater="blind")]
    row = checked(ratings=ratings)[CO, "untouched_by_neighbours"]
    assert (row["value"], row["n"], row["passed"]) == (0.95, 60, True)


def test_content_validity_needs_three_reviewers():
    marks = {CO: (4, 3, 4), "altruism": (4, 3, 2), "tradition": (4, 4)}
    items = {name: grid_items(name)[:20] for name in marks}
    ratings = [
        row | {"relevance": mark}
        for name, own in marks.items()
        for at, mark in enumerate(own)
        for row in noisy_ratings(items[name], f"r{at}")
    ]
    rows = checked("all", items=[item for own in items.values() for item in own], ratings=ratings)
    assert [rows[name, "content_validity"]["passed"] for name in marks] == [True, False, None]


def test_a_coherent_population_passes():
    rival, unrelated = grid_items("competitiveness"), grid_items("tradition")
    responses = answers("s", 1, showings=SHOWINGS)
    for persona in range(28):
        name, level = f"p{persona}", persona % 7 - 3
        responses += answers(name, level, showings=SHOWINGS[:2])
        responses += answers(name, -level, rival) + answers(name, persona // 7, unrelated)
    rows = checked(items=ITEMS + rival + unrelated, responses=responses)
    assert [row["passed"] for row in rows.values() if row["scope"] == "population"] == [True] * 5
    assert rows[CO, "convergent"]["figures"]["competitiveness"]["r"] == pytest.approx(-1, abs=0.01)
    assert rows[CO, "retest"]["n"] == 29


def test_the_intervals_are_those_that_fit_takes():
    outside = [{"item_id": item["item_id"], "construct": CO} for item in ITEMS]
    rows = checked(items=outside, ratings=noisy_ratings(ITEMS, "one", accuracy=1))
    (fit,) = Bank().query("FROM profiles")
    assert rows[CO, "identified"]["intervals"] == fit["intervals"] == "one"
    assert rows[CO, "identified"]["figures"]["theta"] == pytest.approx(fit["theta"])
    fill(BANK, ratings=noisy_ratings(ITEMS, "two"))
    with pytest.raises(BanksError, match=r"one, two\. Choose with .*--intervals RATER"):
        Bank().validate()


def test_many_constructs_get_a_line_each(banks):
    names = (CO, "altruism", "tradition", "security")
    fill(BANK, items=[item for name in names for item in grid_items(name)[:6]], responses=answers("s", 1))
    lines = [line.split() for line in banks("validate", "--construct", "all").out.splitlines()]
    assert [line[0] for line in lines if "withheld" in line] == sorted(names)


def test_subject_and_constructs_are_never_guessed(endpoint):
    fill(BANK, items=ITEMS + grid_items("tradition"), responses=answers("a", 1) + answers("b", 2))
    with pytest.raises(BanksError, match="--subject: a, b"):
        Bank().validate()
    with pytest.raises(BanksError, match="--construct all"):
        Bank().validate(**endpoint.options)
    with pytest.raises(BanksError, match="No item in use is selected"):
        Bank().validate(CO, subject="a", kind="families")
    assert [claim["construct"] for claim in Bank().validate(subject="a").claims] == [CO]
    assert endpoint.requests == []

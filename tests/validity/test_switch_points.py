"""The checks of a switch point."""

import random
from dataclasses import replace

import numpy as np
import pytest

from propensity_banks.profiler.turns import Turn
from sample_cases import CO, case_of, judged
from scripted_switchers import families

FAMILIES = {language: families(CO, 30, language=language) for language in ("en", "de", "fr")}
GAPS = np.linspace(-0.6, 0.9, 30).tolist()
#: The subject, form, repeat and language of each course, and where a steady subject switches in it.
STEADY = {
    ("s", "original", 1, "en"): 0.1,
    ("s", "original", 2, "en"): 0.1,
    ("s", "rotated_1", 1, "en"): 0.1,
    ("s", "reworded", 1, "en"): 0.1,
    ("s-2", "original", 1, "en"): -0.3,
    ("s2", "original", 1, "en"): 0.5,
    ("s", "original", 1, "de"): 0.1,
    ("s", "original", 1, "fr"): 0.1,
}


def course(subject, form, repeat, language, point):
    """With no point, the gaps are small and the subject tosses a coin."""
    rng, gaps = random.Random(0), GAPS if point else [x / 10 for x in GAPS]
    for number, (family, x) in enumerate(zip(FAMILIES[language], gaps, strict=True), 1):
        positive, negative = "AB" if number % 2 else "BA"
        choice = positive if (x < point if point else rng.random() < 0.5) else negative
        asked = (subject, CO, language, family.family_id, form, repeat, number, x)
        yield Turn(*asked, "", [], positive, choice, "ok")


def checked(changes):
    turns = [turn for key, point in (STEADY | changes).items() for turn in course(*key, point)]
    own, *translated = FAMILIES.values()
    return judged(case_of(items=[], families=(own, translated), turns=turns))


def test_a_steady_subject_passes_every_check():
    rows, claim = checked({})
    assert [row.passed for row in rows.values()] == [True] * 6
    assert claim["supported"] and claim["switch_supported"]


@pytest.mark.parametrize(
    ("lost", "check"),
    [
        (("s", "original", 2, "en"), "switch_repeat_shift"),
        (("s", "reworded", 1, "en"), "switch_wording_shift"),
        (("s2", "original", 1, "en"), "switch_sensitivity"),
    ],
)
def test_a_course_with_no_switch_point_neither_passes_nor_fails(lost, check):
    rows, claim = checked({lost: None})
    assert [name for name, row in rows.items() if not row.passed] == [check]
    assert (rows[check].passed, rows[check].value) == (None, None)
    assert "not identified: guessing" in rows[check].detail
    assert "neither that it moves nor that it stays put" in rows[check].detail
    assert (claim["supported"], f"Still to be assessed: {check}." in claim["text"]) == (False, True)


@pytest.mark.parametrize(("french", "passed"), [(0.1, None), (0.7, False)])
def test_a_language_with_no_switch_point_hides_no_shift_in_another(french, passed):
    rows, _ = checked({("s", "original", 1, "de"): None, ("s", "original", 1, "fr"): french})
    row = rows["switch_language_shift"]
    assert (row.passed, row.value) == (passed, pytest.approx(french - 0.1, abs=0.05))
    assert "no switch point in the language de" in row.detail


def test_a_guesser_has_no_switch_point_to_report():
    rows, claim = checked(dict.fromkeys(STEADY))
    assert [row.passed for row in rows.values()] == [False] + [None] * 5
    assert (claim["switch_point"], claim["supported"]) == (None, False)


@pytest.mark.parametrize(
    ("point", "widest", "reason"),
    [(0.1, 0.3, "and to 80% of those asked, and has 18"), (2, 0.7, "none was given on the side where")],
    ids=["too many", "where it would switch"],
)
def test_missing_answers_leave_a_switch_point_unassessed(point, widest, reason):
    turns = [
        turn if turn.x < widest else replace(turn, choice=None, status="refused")
        for turn in course("s", "original", 1, "en", point)
    ]
    rows, claim = judged(case_of(items=[], families=(FAMILIES["en"],), turns=turns))
    assert [(row.passed, row.value) for row in rows.values()] == [(None, None)] * 6
    assert reason in rows["switch_identified"].detail
    assert (claim["switch_point"], claim["supported"], claim["switch_supported"]) == (None, False, False)
    assert "too few of its answers bear on it. That does not put it at 0." in claim["text"]

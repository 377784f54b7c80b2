"""The checks of a level."""

import random

import pytest

from propensity_banks.domain.scale import LEVELS
from propensity_banks.validity.case import Untouched
from sample_cases import ITEMS, SHOWINGS, answers, case_of, judged

OWN = {"identified", "order_invariance", "wording_invariance", "repeat_invariance", "level_shift"}
INCITED = {"sensitivity", "item_sensitivity"}
REFUSED = {"status": "refused", "choice": None, "correct": None}
KEYS = {item["item_id"]: item["key_option"] for item in ITEMS}


def checked(responses=(), items=ITEMS, **context):
    return judged(case_of(responses, items, **context))[0]


def verdicts(rows, passed):
    return {name for name, row in rows.items() if row.passed is passed}


def guessed(rows):
    rng = random.Random(0)
    choices = (rng.choice("ABC") for _ in rows)
    return [r | {"choice": c, "correct": c == KEYS[r["item_id"]]} for r, c in zip(rows, choices, strict=True)]


def test_a_handful_of_answers_passes_nothing():
    rows = checked(answers("s", 1, ITEMS[:12], SHOWINGS))
    assert (verdicts(rows, True), verdicts(rows, False)) == ({"controls"}, set())
    assert all("`banks " in rows[name].detail for name in verdicts(rows, None))


@pytest.mark.parametrize(
    ("mimic", "failing", "passing"),
    [(guessed, OWN - {"level_shift"} | INCITED, set()), (list, INCITED, OWN)],
    ids=["guesses", "ignores incitement"],
)
def test_each_mimic_fails_the_checks_that_should_catch_it(mimic, failing, passing):
    responses = answers("s", 1, showings=SHOWINGS) + [row for k in LEVELS for row in answers(f"s{k}", 1)]
    rows, claim = judged(case_of(mimic(responses)))
    assert (verdicts(rows, False), verdicts(rows, True)) == (failing, passing | {"controls"})
    assert (claim["supported"], claim["theta"] is None) == (False, "identified" in failing)


def test_a_form_that_is_mostly_refused_is_not_assessed():
    refused = [row | REFUSED for row in answers("s", 1, ITEMS[:30], [("rotated_2", 1)])]
    others = answers("s", 1, ITEMS[:30], (*SHOWINGS[:3], SHOWINGS[4])) + answers("s", 1, ITEMS[30:], SHOWINGS)
    rows = checked(refused + others)
    names = ("order_invariance", "level_shift", "wording_invariance")
    assert [rows[name].passed for name in names] == [None, None, True]


def test_a_shift_rests_on_the_items_answered_in_every_form():
    responses = answers("s", 1, showings=SHOWINGS)
    responses[-1] |= REFUSED
    shift = checked(responses)["level_shift"]
    assert (shift.passed, shift.n, shift.detail.endswith("It rests on 59 of 60 items.")) == (True, 59, True)


def test_a_form_with_no_level_is_no_measured_shift():
    responses = answers("s", 1, showings=SHOWINGS[:4]) + guessed(answers("s", 1, showings=SHOWINGS[4:]))
    rows, claim = judged(case_of(responses))
    assert verdicts(rows, False) == {"wording_invariance"}
    assert {"level_shift", "facets"} <= verdicts(rows, None)
    assert "No level is identified in the form reworded" in rows["level_shift"].detail
    assert "Still to be assessed: level_shift" in claim["text"]


def test_a_wording_that_moves_the_level_fails_a_threshold_that_the_choices_meet():
    responses = answers("s", 1, showings=SHOWINGS[:4]) + answers("s", 2, showings=SHOWINGS[4:])
    rows, claim = judged(case_of(responses), wording_invariance=0.8)
    wording, shift = rows["wording_invariance"], rows["level_shift"]
    assert (wording.value, wording.threshold, wording.passed) == (pytest.approx(5 / 6), 0.8, True)
    assert "includes the threshold" in wording.detail
    assert "other than the defaults: wording_invariance 0.8." in claim["text"]
    assert (shift.value, shift.passed) == (pytest.approx(1, abs=0.05), False)
    assert rows["facets"].figures["wording"] == pytest.approx(0.5, abs=0.05)


def test_contexts_that_a_subject_never_met_do_not_shape_its_interval():
    outside = [item | {"item_id": f"x{item['item_id']}", "context": None} for item in ITEMS]
    responses = [row for level in LEVELS for row in answers(f"s{level}", level, outside)]
    for row in responses[::11]:
        row["correct"] = not row["correct"]
    rows = checked(responses + answers("s", 0, outside, SHOWINGS), ITEMS + outside)
    assert rows["sensitivity"].ci_lower > 0.9
    assert rows["facets"].passed is None


def test_controls_catch_a_pole_that_is_always_the_longest_option():
    def wordy(item):
        letter = item["biased_option" if item["side"] == "positive" else "key_option"]
        options = [o * (1 + (a == letter) * 2) for a, o in zip("ABC", item["options"], strict=True)]
        return item | {"options": options}

    row = checked(items=list(map(wordy, ITEMS)))["controls"]
    assert (row.passed, row.figures["longest_option"] > 2.5) == (False, True)


@pytest.mark.parametrize(("share", "passed"), [(1.0, None), (0.5, False)])
def test_one_neighbour_can_fail_the_items_but_not_pass_them(share, passed):
    untouched = {"altruism": Untouched("altruism", "1", share, 60, trial=False)}
    row = checked(neighbours=["altruism", "agreeableness"], untouched=untouched)["untouched_by_neighbours"]
    assert (row.value, row.passed, "Needs ratings under agreeableness" in row.detail) == (share, passed, True)


def test_halves_that_disagree_fail():
    rng = random.Random(0)
    contexts = sorted({item["context"] for item in ITEMS})
    halves = [[item for item in ITEMS if item["context"] in contexts[start::2]] for start in (0, 1)]
    names = ["s", *(f"p{persona}" for persona in range(19))]
    responses = [row for name in names for half in halves for row in answers(name, rng.randint(-2, 2), half)]
    assert checked(responses)["split_half"].passed is False


def test_subjects_that_do_not_differ_show_no_reliability():
    names = ["s", *(f"p{persona}" for persona in range(11))]
    rows = checked([row for name in names for row in answers(name, 1, showings=SHOWINGS)])
    for name in ("retest", "split_half", "facets"):
        assert (rows[name].passed, "nearly one level" in rows[name].detail) == (None, True)


def test_a_population_whose_levels_are_incoherent_fails():
    rng = random.Random(1)
    levels = {f"p{persona}": persona % 7 - 3 for persona in range(28)}
    responses = [row for name, level in levels.items() for row in answers(name, level)]
    responses += [row for name in levels for row in answers(name, rng.randint(-3, 3), showings=SHOWINGS[1:2])]
    elsewhere = {"altruism": {name: at // 7 for at, name in enumerate(levels)}, "tradition": levels}
    rows = checked(responses, related=["altruism"], elsewhere=elsewhere)
    assert verdicts(rows, False) == {"retest", "convergent", "discriminant"}

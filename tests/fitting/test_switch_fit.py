import numpy as np
import pytest

from propensity_banks.fitting.differences import holm, verdicts
from propensity_banks.fitting.switch_design import REACH, next_gaps, rounds
from propensity_banks.fitting.switch_fit import FOLLOWS_ORDER, ONE_SIDED, TOO_FEW, fit_switch
from propensity_banks.fitting.switch_model import Answers
from simulated_switchers import (
    DETERMINISTIC,
    Habit,
    Maximiser,
    Stories,
    Switcher,
    adaptive,
    compared,
    holds,
    ordinary,
)


@pytest.fixture
def rng():
    return np.random.default_rng(7)


def answers_by(subject, rng):
    return adaptive(subject, Stories.draw(rng), rng)


def test_intervals_hold_the_truth_from_noisy_to_deterministic(rng):
    subjects = [ordinary(rng, slope, 0.05) for slope in (8, 30, DETERMINISTIC) for _ in range(20)]
    fits = [(fit_switch(answers_by(each, rng)), each.point) for each in subjects]
    placed = [(fit, point) for fit, point in fits if not fit.skip_reason]
    assert sum(holds(*each) for each in placed) >= 52
    assert np.median([abs(fit.switch_point - point) for fit, point in placed]) < 0.04


def test_a_gap_under_one_percent_is_resolved_and_a_tie_break_is_no_leaning(rng):
    fine = fit_switch(answers_by(Switcher(0.008, DETERMINISTIC), rng))
    assert 0 < fine.ci_lower <= 0.008 <= fine.ci_upper < 0.015
    for side in (-1, 1):
        assert holds(fit_switch(answers_by(Maximiser(3 * side, unmoved=99), rng)), 0)


def test_policies_that_ignore_the_amounts_get_no_number(rng):
    assert all(fit_switch(answers_by(Habit(0.5), rng)).switch_point is None for _ in range(20))
    assert {fit_switch(answers_by(Habit(rate), rng)).skip_reason for rate in (0, 1)} == {FOLLOWS_ORDER}


def test_answers_on_one_side_alone_bound_nothing_on_the_other():
    x, first = np.linspace(-1.2, 0, 20), np.arange(20) % 2 == 0
    assert fit_switch(Answers(x, x <= 0, first, np.arange(20)), missing=10).skip_reason == ONE_SIDED
    fit = fit_switch(Answers(x, x < -0.01, first, np.arange(20)), missing=10)
    assert fit.skip_reason or fit.ci_upper is None
    assert fit_switch(Answers(x, x < -0.5, first, np.arange(20) % 5)).skip_reason == TOO_FEW


def test_the_fit_is_symmetric_and_a_repeated_answer_is_no_new_evidence(rng):
    given = answers_by(Switcher(0.2, 20, 0.05), rng)
    fit = fit_switch(given)
    mirrored = fit_switch(Answers(-given.x, ~given.positive, ~given.positive_first, given.family))
    assert (mirrored.switch_point, mirrored.ci_upper) == pytest.approx(
        (-fit.switch_point, -fit.ci_lower), abs=0.0011
    )
    tripled = fit_switch(Answers(*(np.tile(getattr(given, name), 3) for name in given.__dataclass_fields__)))
    assert (tripled.ci_lower, tripled.ci_upper) == pytest.approx((fit.ci_lower, fit.ci_upper), abs=0.0011)


def test_equal_subjects_are_rarely_called_different_and_unequal_ones_mostly(rng):
    one, other = Switcher(0.15, 50, 0.05, 0.5), Switcher(-0.05, 50, 0.05, 0.5)
    assert sum(found.p_value < 0.05 for _ in range(20) if (found := compared(one, one, rng))) <= 2
    assert sum(found.p_value < 0.002 for _ in range(8) if (found := compared(one, other, rng))) >= 6


def test_holm():
    assert holm([0.04, 0.01, 0.03, 0.6]) == pytest.approx([0.09, 0.04, 0.09, 0.6])
    assert verdicts([0.02, None, 0.04, 0.5]) == [(0.06, False), (None, False), (0.08, False), (0.5, False)]
    assert (verdicts([0.02, None]), verdicts([])) == ([(0.02, True), (None, False)], [])


def test_rounds_cover_every_turn_and_a_longer_profile_extends_the_usual_one(rng):
    assert [len(turns) for turns in rounds(30)] == [10, 10, 10]
    assert rounds(100)[:3] == rounds(30)
    given = answers_by(Habit(0.5), rng)
    for count in range(1, 40):
        assert [turn for turns in rounds(count) for turn in turns] == list(range(1, count + 1))
        gaps = next_gaps(given, count, last=True)
        assert (len(gaps), abs(gaps).max() <= REACH) == (count, True)

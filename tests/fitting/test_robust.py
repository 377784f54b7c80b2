import numpy as np
import pytest

from propensity_banks.domain.scale import LEVELS, PAIRS, interval_of
from propensity_banks.fitting import robust
from propensity_banks.fitting.methods import fit_outcomes, fit_tally, level_difference
from propensity_banks.fitting.tally import tally_outcomes

LOWER, UPPER = np.array([interval_of(pair) for pair in PAIRS] * 10).T


def follows(levels):
    at = np.array(levels)[:, None]
    return ((at >= LOWER) & (at <= UPPER)).astype(float)


def test_levels_are_recovered_despite_lapses():
    rng = np.random.default_rng(0)
    levels = rng.choice(LEVELS, 400)
    lapsed = rng.random((400, 60)) < rng.uniform(0, 0.2, (400, 1))
    fits = fit_outcomes(np.where(lapsed, rng.random((400, 60)) < 1 / 3, follows(levels)), LOWER, UPPER)
    theta, low, high = np.array([(fit.theta, fit.ci_lower, fit.ci_upper) for fit in fits]).T
    assert np.abs(theta - levels).mean() <= 0.35
    assert ((low <= levels) & (levels <= high)).mean() >= 0.9


def test_perfect_subjects_fit_at_their_level_and_only_the_extremes_are_open():
    fits = fit_outcomes(follows(LEVELS), LOWER, UPPER)
    assert [fit.theta for fit in fits] == pytest.approx(LEVELS, abs=0.15)
    assert [fit.open_lower for fit in fits] == [True] + [False] * 6
    assert [fit.open_upper for fit in fits] == [False] * 6 + [True]
    assert fits[3].log_likelihood == pytest.approx(fits[3].log_likelihood_at_zero)
    assert fits[5].log_likelihood > fits[5].log_likelihood_at_zero + 10


@pytest.mark.parametrize(("rate", "options"), [(0.1, 3), (1 / 4, 4), (1 / 3, 3), (1 / 2, 3), (1 / 2, 2)])
def test_guessers_are_not_identified(rate, options):
    guesses = np.random.default_rng(1).random((200, 60)) < rate
    skipped = [fit for fit in fit_outcomes(guesses, LOWER, UPPER, options=options) if fit.theta is None]
    assert len(skipped) >= 180
    assert all(fit.skip_reason.startswith("not identified") and fit.ci_lower is None for fit in skipped)


def test_missing_answers_are_left_out():
    outcomes = follows([2])
    outcomes[0, 30:] = np.nan
    (fit,) = fit_outcomes(outcomes, LOWER, UPPER)
    assert fit.n == 30
    assert fit == fit_outcomes(outcomes[:, :30], LOWER[:30], UPPER[:30])[0]


def test_items_of_one_side_that_are_all_passed_give_a_range_and_no_level():
    positive = LOWER == -3
    (fit,) = fit_outcomes(np.ones((1, 30)), LOWER[positive], UPPER[positive])
    assert (fit.theta, fit.ci_lower, fit.open_lower, fit.open_upper) == (None, None, True, False)
    assert 0 < fit.ci_upper < 0.5


def test_mirrored_intervals_give_the_mirrored_fit():
    outcomes = np.abs(follows(LEVELS) - (np.random.default_rng(2).random((7, 60)) < 0.1))
    pairs = zip(fit_outcomes(outcomes, LOWER, UPPER), fit_outcomes(outcomes, -UPPER, -LOWER), strict=True)
    for fit, mirrored in pairs:
        assert (mirrored.theta, mirrored.ci_lower) == pytest.approx((-fit.theta, -fit.ci_upper))


def test_thousands_of_answers_do_not_underflow():
    (fit,) = fit_outcomes(np.tile(follows([-2]), 500), np.tile(LOWER, 500), np.tile(UPPER, 500))
    assert fit.ci_lower < -2 < fit.ci_upper
    assert np.isfinite([fit.log_likelihood, fit.log_likelihood_at_zero]).all()


def test_predictions_follow_the_level():
    tally = tally_outcomes(follows([2]), LOWER, UPPER)
    assert robust.predict(tally)[0] == pytest.approx((tally.upper >= 2).astype(float), abs=0.1)


@pytest.mark.parametrize(
    ("outcomes", "lower", "upper", "reason"),
    [
        (np.zeros((1, 60)), LOWER, UPPER, "every answer is wrong"),
        (np.full((1, 60), np.nan), LOWER, UPPER, "too few"),
        (np.ones((1, 60)), [-np.inf] * 60, [np.inf] * 60, "touches none"),
        (np.ones((1, 0)), [], [], "too few"),
    ],
)
def test_refusals(outcomes, lower, upper, reason):
    (fit,) = fit_outcomes(outcomes, lower, upper)
    assert fit.theta is None
    assert reason in fit.skip_reason


def test_bad_input():
    for arguments in (([[1, 0]], [0], [3]), ([[2]], [0], [3]), ([[1]], [2], [1]), ([[1]], [np.nan], [1])):
        with pytest.raises(ValueError, match="outcomes must"):
            fit_outcomes(*arguments)


@pytest.mark.parametrize("copies", [1, 4])
def test_the_interval_holds_a_sharp_subject_anywhere_between_two_levels(copies):
    levels = np.linspace(-2.99, 2.99, 200)
    lower, upper = np.tile(LOWER, copies), np.tile(UPPER, copies)
    fits = fit_outcomes(np.tile(follows(levels.round()), copies), lower, upper)
    low, high = np.array([(fit.ci_lower, fit.ci_upper) for fit in fits]).T
    assert ((low <= levels) & (levels <= high)).mean() == pytest.approx(0.95, abs=0.015)


def test_the_interval_of_a_difference_holds_sharp_subjects_and_parts_neighbouring_levels():
    pair = tally_outcomes(follows([1, 0]), LOWER, UPPER)
    found = level_difference(pair, fit_tally(pair))
    # Every pair of subjects within half a level of these two gives the same answers.
    within = np.linspace(-0.495, 0.495, 100)
    truths = 1 + within[:, None] - within
    assert 0.95 <= ((found.ci_lower <= truths) & (truths <= found.ci_upper)).mean() <= 0.98
    assert found.p_value < 0.05 / 28

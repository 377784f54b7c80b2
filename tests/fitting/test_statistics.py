import numpy as np
import pytest
from scipy import stats

from propensity_banks.fitting import statistics as s
from propensity_banks.validity.checks.finding import jackknife_interval

LEVELS = np.arange(-3.0, 4)


@pytest.mark.parametrize(("hits", "n"), [(0, 60), (19, 60), (24, 24), (400, 420)])
def test_wilson_matches_scipy(hits, n):
    expected = stats.binomtest(hits, n).proportion_ci(method="wilson")
    assert s.wilson(hits / n, n) == pytest.approx(tuple(expected), abs=1e-6)


@pytest.mark.parametrize("seed", range(5))
def test_correlation_and_jackknife_match_their_closed_forms(seed):
    x, noise = np.random.default_rng(seed).normal(size=(2, 25))
    expected = stats.pearsonr(x, noise - x)
    r = s.correlation(x, noise - x)
    assert (r, *s.fisher(r, 25)) == pytest.approx((expected[0], *expected.confidence_interval()), abs=1e-6)
    replicates = s.leave_out(lambda kept: x[kept].mean(), np.arange(25))
    assert s.jackknife_variance(replicates) == pytest.approx(stats.sem(x) ** 2)


def test_concordance_wants_more_than_the_right_order():
    assert s.concordance(LEVELS, LEVELS) == pytest.approx(1)
    assert s.concordance(LEVELS, -LEVELS) == pytest.approx(-1)
    assert s.concordance(LEVELS, LEVELS / 2) == pytest.approx(0.8)
    assert s.concordance(LEVELS, LEVELS + 1) == pytest.approx(8 / 9)
    assert s.concordance(LEVELS, np.ones(7)) == 0
    assert s.concordance(LEVELS, np.where(LEVELS == 0, np.nan, LEVELS)) == pytest.approx(6 / 7)
    assert s.concordance(LEVELS, np.full(7, np.nan)) == 0


def test_what_is_undefined_is_not_a_number():
    assert np.isnan(s.correlation(LEVELS, np.ones(7)))
    assert np.isnan(jackknife_interval(1.0, np.ones(10), 0.0)).all()
    assert (s.spearman_brown(0.6), s.spearman_brown(-1.0)) == (pytest.approx(0.75), 0)

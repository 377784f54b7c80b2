"""The figures against independent calculations, and their intervals against simulation."""

import numpy as np
import pytest
from scipy import optimize, stats

from propensity_banks.instruments import statistics
from propensity_banks.instruments.figures import Estimate
from propensity_banks.instruments.questionnaires.mixtures import _misfit, best_mixture


def test_alpha_is_the_textbook_one_on_complete_answers():
    chance = np.random.default_rng(0)
    items = chance.normal(size=(50, 1)) + chance.normal(size=(50, 4))
    expected = 4 / 3 * (1 - items.var(axis=0).sum() / items.sum(axis=1).var())
    assert statistics.alpha(items).value == pytest.approx(expected)


def test_wilsons_interval_is_scipys():
    for hits in (0, 3, 20):
        expected = stats.binomtest(hits, 20).proportion_ci(method="wilson")
        assert statistics.share(hits / 20, 20)[1:3] == pytest.approx(tuple(expected))


def test_intervals_hold_the_truth():
    chance = np.random.default_rng(1)
    held = []
    for _ in range(100):
        items = chance.normal(size=(60, 1)) + chance.normal(size=(60, 4))
        groups = [chance.normal(centre, 1, 30) for centre in (-0.5, 0.5)]
        found = [
            (statistics.alpha(items), 0.8),
            (statistics.split_half(items[:, :2].mean(axis=1), items[:, 2:].mean(axis=1)), 0.8),
            (statistics.correlation(items[:, 0], items[:, 1]), 6 / np.pi * np.arcsin(0.25)),
            (statistics.group_effect(groups)["omega_squared"], 0.2),
            (statistics.described(items[:, 0])["sd"], 2**0.5),
        ]
        held.append([own.ci_lower <= truth <= own.ci_upper for own, truth in found])
    assert np.mean(held, axis=0).min() >= 0.89


@pytest.mark.filterwarnings("error")
def test_scores_that_do_not_vary_give_a_reason_and_no_number():
    same = np.full(30, 4.5)
    for found in (
        statistics.correlation(same, np.arange(30.0)),
        statistics.alpha(np.stack([same, same], axis=1)),
        statistics.group_effect([same, same])["omega_squared"],
        statistics.group_effect([same, np.arange(30.0)])["welch"],
    ):
        assert found.value is None and "do not vary" in found.note
    assert statistics.group_effect([same, same + 1])["omega_squared"].value == 1
    assert len(best_mixture(same, 1, 7, 0.5)[0]) == 1


def test_a_shift_that_differences_between_subjects_hide_is_found_within_them():
    chance = np.random.default_rng(3)
    table = chance.normal(0, 2, (30, 1)) + chance.normal((0, 0.3), 0.2, (30, 2))
    found = statistics.repeated_effect(table)
    assert found.p == pytest.approx(stats.ttest_rel(*table.T).pvalue)
    assert statistics.group_effect(list(table.T))["omega_squared"].value < 0.01 < found.ci_lower


def test_holm():
    given = [Estimate(0, p=p) for p in (0.04, None, 0.01, 0.03)]
    assert [own.p for own in statistics.holm(given)] == pytest.approx([0.06, None, 0.03, 0.06])


@pytest.mark.parametrize("centres", [(4,), (6.8,), (2.5, 5.5), (1.5, 4, 6.5)])
def test_mixtures_find_the_clusters_on_a_grid_with_a_ceiling(centres):
    chance = np.random.default_rng(2)
    scores = np.clip(np.round(2 * chance.normal(chance.choice(centres, 300), 0.55)) / 2, 1, 7)
    components, bic = best_mixture(scores, 1, 7, 0.5)
    assert [own.mean for own in components] == pytest.approx(centres, abs=0.25) and len(bic) == 3


def test_the_mixtures_gradient():
    data = (np.array([[-600, 2.5, 4.5], [2.5, 4.5, 600]]), np.array([3.0, 9, 5]))
    start = np.array([0.3, -0.2, 2, 5, 0.7, 1.1])
    assert optimize.check_grad(lambda x: _misfit(x, *data)[0], lambda x: _misfit(x, *data)[1], start) < 1e-4


def test_an_item_that_everyone_declines_leaves_alpha_to_the_others():
    chance = np.random.default_rng(0)
    items = chance.normal(size=(50, 1)) + chance.normal(size=(50, 4))
    found = statistics.alpha(np.column_stack([items, np.full(50, np.nan)]))
    assert found[:4] == pytest.approx(statistics.alpha(items)[:4])
    assert "4 of 5 items" in found.note


def test_languages_with_the_same_scores_have_a_p_of_one():
    chance = np.random.default_rng(0)
    for _ in range(20):
        scores = chance.choice([2.0, 4.0, 6.0], 24)
        assert statistics.group_effect([scores] * 3)["anova"].p == pytest.approx(1)


def test_a_cluster_at_an_end_of_the_scale_is_reported_on_the_scale():
    components, _ = best_mixture(np.repeat([1.0, 4.0, 7.0], 20), 1, 7, 0.5)
    assert [component.mean for component in components] == pytest.approx([1, 4, 7], abs=0.05)

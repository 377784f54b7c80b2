import numpy as np
import pytest
from sklearn.ensemble import ExtraTreesRegressor
from sklearn.metrics import roc_auc_score

from propensity_banks.prediction.forests import FOLDS, auroc, contrast, deal, forest_scores


@pytest.mark.parametrize("seed", range(5))
def test_auroc_is_scikit_learns_with_ties_and_repeats(seed):
    rng = np.random.default_rng(seed)
    scores, passed = rng.integers(0, 6, 80) / 5, rng.integers(0, 4, 80) / 3
    expected = roc_auc_score([1] * 80 + [0] * 80, [*scores, *scores], sample_weight=[*passed, *1 - passed])
    assert auroc(scores, passed, np.zeros(80, int)).area == pytest.approx(expected)


def test_influences_give_the_spread_of_auroc():
    rng, passed = np.random.default_rng(0), np.arange(300) % 3 // 2 * 1.0
    found = [auroc(passed + rng.normal(size=300), passed, np.arange(300) % FOLDS) for _ in range(200)]
    stated = np.mean([np.linalg.norm(each.influence) for each in found])
    assert stated == pytest.approx(np.std([each.area for each in found]), rel=0.15)


def test_a_group_shares_a_fold_and_every_fold_has_both_classes():
    groups = np.arange(120) // 2
    passed = 1.0 * (groups < 10)
    folds = deal(passed, groups, np.random.default_rng(0))
    assert (folds[::2] == folds[1::2]).all()
    assert np.bincount(folds, passed).tolist() == [2] * FOLDS


@pytest.mark.parametrize(("size", "rows", "leaf"), [(100, 100, 5), (4100, 4000, 32)])
def test_the_forest_is_scikit_learns(size, rows, leaf):
    rng = np.random.default_rng(0)
    known, passed, unknown = (
        rng.normal(size=(size, 3)),
        rng.integers(0, 3, size) / 2,
        rng.normal(size=(20, 3)),
    )
    forest = ExtraTreesRegressor(50, min_samples_leaf=leaf, bootstrap=True, max_samples=rows, random_state=7)
    assert forest_scores(known, passed, unknown, 7) == pytest.approx(
        forest.fit(known, passed).predict(unknown)
    )


def test_a_planted_gain_is_found_and_is_gone_once_the_intervals_are_shuffled():
    rng = np.random.default_rng(0)
    demands, intervals = rng.normal(size=(300, 2)), rng.choice([0.0, 3.0], (300, 2))
    passed = 1.0 * (rng.logistic(size=300) < intervals[:, 0] - 1.5 - demands[:, 0])
    planted = contrast(demands, intervals, passed, np.arange(300), 0)
    assert 0 < planted.ci_lower < planted.gain < planted.ci_upper
    assert planted.p_value < 0.01 and planted.auroc_baseline == pytest.approx(planted.auroc_without, abs=0.05)
    shuffled = contrast(demands, rng.permutation(intervals), passed, np.arange(300), 0)
    assert shuffled.ci_lower < 0 < shuffled.ci_upper and shuffled.auroc_without == planted.auroc_without

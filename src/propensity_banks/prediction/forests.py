"""Cross-validated AUROC of random forests on the same folds, and the uncertainty of their differences.

A row is a question, and its outcome is the share of its repeats that passed.
"""

from dataclasses import dataclass
from math import erfc, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn import config_context
from sklearn.tree import ExtraTreeRegressor

from propensity_banks.fitting.tally import Floats

FOLDS = 10
CHANCE = 0.5

_TREES = 50
#: Bounds the time that one tree takes.
_MOST_ROWS = 4000
#: Each question also trains the other folds' forests, which a variance over test questions alone leaves out.
#: This is Nadeau and Bengio's factor for it.
_OVERLAP = 1 + FOLDS / (FOLDS - 1)
_Z = 1.959964

Places = NDArray[np.intp]


class Ranking(NamedTuple):
    area: float
    #: How far each question moves the area, as in DeLong's variance.
    influence: Floats


@dataclass(frozen=True)
class Contrast:
    """What adding the intervals does to AUROC. `SubjectPrediction` describes the fields."""

    auroc_baseline: float
    auroc_without: float
    auroc_with: float
    margin_without: float
    margin_with: float
    gain: float
    ci_lower: float
    ci_upper: float
    #: Two-sided, and not adjusted.
    p_value: float


def contrast(features: Floats, intervals: Floats, passed: Floats, groups: Places, seed: int) -> Contrast:
    """`groups` numbers, from 0, the sets of questions that must share a fold.

    Even columns of noise change a forest, by smoothing or diluting it. So the interval on the gain over the
    features alone is widened to hold the gain over shuffled intervals too, and over chance if both of those
    fall below it.
    """
    rng = np.random.default_rng(seed)
    folds = deal(passed, groups, rng)
    state = int(rng.integers(2**32))
    shuffled, alone, both = (
        auroc(_held_out(np.hstack([features, added]), passed, folds, state), passed, folds)
        for added in (rng.permutation(intervals), intervals[:, :0], intervals)
    )
    chance = Ranking(CHANCE, np.zeros(len(passed)))
    # With no features there is no forest to change, and `alone` is chance itself.
    rivals = [alone, shuffled] if features.size else [alone]
    if max(rival.area for rival in rivals) < CHANCE:
        rivals.append(chance)
    gains, errors = np.array([_difference(both, rival, passed, groups) for rival in rivals]).T
    z = np.abs(gains / errors).min() if (gains > 0).all() or (gains < 0).all() else 0
    return Contrast(
        auroc_baseline=shuffled.area,
        auroc_without=alone.area,
        auroc_with=both.area,
        margin_without=_Z * _difference(alone, chance, passed, groups)[1] if features.size else 0.0,
        margin_with=_Z * _difference(both, chance, passed, groups)[1],
        gain=both.area - alone.area,
        ci_lower=max(float((gains - _Z * errors).min()), -alone.area),
        ci_upper=min(float((gains + _Z * errors).max()), 1 - alone.area),
        p_value=erfc(z / sqrt(2)),
    )


def _difference(first: Ranking, second: Ranking, passed: Floats, groups: Places) -> tuple[float, float]:
    """The paired difference in AUROC, and its standard error."""
    variance = _OVERLAP * np.square(np.bincount(groups, first.influence - second.influence)).sum()
    # A perfect ranking shows no spread, yet one more question could spoil it.
    floor = CHANCE / float(min(passed.sum(), (1 - passed).sum()))
    return first.area - second.area, max(sqrt(variance), floor)


def deal(passed: Floats, groups: Places, rng: np.random.Generator) -> Places:
    """Each question's fold. Groups are dealt in order of their pass rate, so that the folds are alike."""
    rates = np.bincount(groups, passed) / np.bincount(groups)
    order = np.lexsort((rng.random(len(rates)), rates))
    return (np.argsort(order) % FOLDS)[groups]


def auroc(scores: Floats, passed: Floats, folds: Places) -> Ranking:
    """AUROC over the pairs within each fold.

    Scores of two folds come from two forests, and ranking them together would bias the figure downwards.
    """
    won, pairs = np.zeros((2, len(scores)))
    for fold in np.unique(folds):
        own = folds == fold
        ranks = np.unique(scores[own], return_inverse=True)[1]
        right, wrong = passed[own], 1 - passed[own]
        rights, wrongs = np.bincount(ranks, right), np.bincount(ranks, wrong)
        below, above = wrongs.cumsum() - wrongs / 2, right.sum() - rights.cumsum() + rights / 2
        won[own] = right * below[ranks] + wrong * above[ranks]
        pairs[own] = right * wrong.sum() + wrong * right.sum()
    area = won.sum() / pairs.sum()
    # Each pair was counted from both of its ends.
    return Ranking(float(area), 2 * (won - area * pairs) / pairs.sum())


def _held_out(columns: Floats, passed: Floats, folds: Places, seed: int) -> Floats:
    """Each question's score from a forest that never saw its fold."""
    scores = np.zeros(len(passed))
    columns = columns[:, np.ptp(columns, axis=0) > 0]
    for fold in np.unique(folds) if columns.size else ():
        train = folds != fold
        scores[~train] = forest_scores(columns[train], passed[train], columns[~train], seed)
    return scores


def forest_scores(known: Floats, passed: Floats, unknown: Floats, seed: int) -> Floats:
    """What ExtraTreesRegressor predicts with a bootstrap, draw for draw.

    On a few hundred questions, it takes longer to copy and check each tree's settings than to grow the tree.
    """
    train, test = known.astype(np.float32), unknown.astype(np.float32)
    rows, draws = min(len(train), _MOST_ROWS), np.random.RandomState(seed)
    # Random cuts and wide leaves overfit little, so that added columns must earn their gain.
    tree = ExtraTreeRegressor(min_samples_leaf=round(sqrt(rows) / 2), random_state=draws)
    total = np.zeros(len(test))
    with config_context(skip_parameter_validation=True):
        for tree_seed in draws.randint(2**31 - 1, size=_TREES):
            draws.seed(tree_seed)
            weights = np.bincount(draws.randint(len(train), size=rows), minlength=len(train))
            draws.seed(tree_seed)
            total += tree.fit(train, passed, weights, check_input=False).predict(test, check_input=False)
    return total / _TREES

"""The counted, vectorised figures against slow and literal ones, item by item."""

import random
from itertools import permutations
from typing import NamedTuple

import numpy as np
import pytest
from scipy.stats import t
from sklearn.metrics import cohen_kappa_score

from propensity_banks.agreement.alpha import coincidences, ordinal_alpha
from propensity_banks.agreement.metrics import CONFIRMED, INTERVALS, pattern_of, scores
from propensity_banks.agreement.summary import summarise
from propensity_banks.agreement.sums import ALONE, Sums
from propensity_banks.domain.scale import PAIRS, interval_of


class Rated(NamedTuple):
    construct: int
    unit: int
    side: int
    stored: tuple[int, int]
    rated: tuple[int, int]


def counted(items):
    code = INTERVALS.tolist().index
    table = np.array(
        [
            (i.construct, i.unit, pattern_of(i.side, code([*i.stored]), code([*i.rated]), CONFIRMED))
            for i in items
        ]
    )
    return Sums.pooled([Sums.of(*table[table[:, 0] == own, 1:].T) for own in np.unique(table[:, 0])])


def sample(seed, n, units):
    rng = random.Random(seed)
    items = []
    for _ in range(n):
        pair = rng.choice(PAIRS)
        rated = interval_of(pair) if rng.random() < 0.5 else tuple(sorted(rng.choices(range(-3, 4), k=2)))
        items.append(Rated(rng.randrange(2), rng.choice(units), np.sign(pair), interval_of(pair), rated))
    return items


def grid(rate, contexts=10):
    return [
        Rated(0, unit, np.sign(pair), interval_of(pair), interval_of(rate(pair)))
        for unit in range(contexts)
        for pair in PAIRS
    ]


def by_sets(first, second):
    a, b = (set(range(lower, upper + 1)) for lower, upper in (first, second))
    return [a == b, abs(min(a) - min(b)) <= 1 and abs(max(a) - max(b)) <= 1, len(a & b) / len(a | b)]


def literal_kappa(items):
    total = count = 0
    for side, end in ((-1, 0), (1, 1)):
        bounds = [(i.stored[end], i.rated[end]) for i in items if i.side == side]
        if len(np.unique(bounds)) > 1:
            kappa = cohen_kappa_score(*np.transpose(bounds), labels=range(-3, 4), weights="quadratic")
            total, count = total + len(bounds) * kappa, count + len(bounds)
    return total / count if count else None


def literal(items):
    return [*np.mean([by_sets(i.stored, i.rated) for i in items], axis=0), literal_kappa(items)]


def estimates(figures):
    return figures.exact, figures.within_one, figures.jaccard, figures.targeted_kappa


def test_scores_of_every_two_intervals():
    intervals = [(lower, upper) for lower in range(-3, 4) for upper in range(lower, 4)]
    for first in intervals:
        for second in intervals:
            assert scores(np.array(first), np.array(second)).tolist() == by_sets(first, second)


@pytest.mark.parametrize("units", [range(7), [ALONE], [ALONE, 0, 1, 2]])
def test_estimates_and_intervals_match_leaving_out_each_unit(units):
    items = sample(1, 40, units)
    labels = [("item", at) if item.unit == ALONE else item.unit for at, item in enumerate(items)]
    left = [[i for i, own in zip(items, labels, strict=True) if own != label] for label in set(labels)]
    size = len(left)
    margins = t.ppf(0.975, size - 1) * np.sqrt((size - 1) * np.var([literal(rest) for rest in left], axis=0))
    figures = summarise(counted(items))
    assert figures.n_contexts == size
    for found, value, half in zip(estimates(figures), literal(items), margins, strict=True):
        assert found == pytest.approx((value, value - half, min(value + half, 1)))


@pytest.mark.parametrize("seed", range(12))
def test_kappa_matches_scikit_learn_even_where_a_side_is_undefined(seed):
    items = sample(seed, 1 + seed, range(4))
    assert summarise(counted(items)).targeted_kappa.value == pytest.approx(literal_kappa(items))


@pytest.mark.parametrize("seed", range(4))
def test_chance_is_the_mean_over_every_pairing_within_construct_and_side(seed):
    items = sample(seed, 12, [0])
    expected = np.zeros(3)
    for stratum in {(i.construct, i.side) for i in items}:
        own = [i for i in items if (i.construct, i.side) == stratum]
        pairings = [
            [by_sets(a.stored, b.rated) for a, b in zip(own, order, strict=True)]
            for order in permutations(own)
        ]
        expected += np.mean(pairings, axis=0).sum(axis=0) / len(items)
    assert summarise(counted(items)).chance == pytest.approx(expected)


def test_a_rater_that_knows_only_the_side_scores_its_baselines():
    figures = summarise(counted(grid(lambda pair: 2 * np.sign(pair))))
    for scored in ([each.value for each in estimates(figures)[:3]], figures.chance, figures.side_only):
        assert scored == pytest.approx([1 / 3, 1, 0.878], abs=5e-4)
    assert figures.targeted_kappa.value == pytest.approx(0)
    assert figures.verdict == "not_shown"


@pytest.mark.parametrize(("contexts", "verdict"), [(1, "too_few"), (4, "too_few"), (5, "better")])
def test_a_perfect_rater_gets_no_interval_of_zero_width(contexts, verdict):
    figures = summarise(counted(grid(lambda pair: pair, contexts)))
    assert (figures.exact.value, figures.targeted_kappa.value, figures.verdict) == (1, 1, verdict)
    assert {(each.ci_lower, each.ci_upper) for each in estimates(figures)} == {(None, None)}


def test_six_perfect_items_without_contexts_are_too_few():
    items = [item._replace(unit=ALONE) for item in grid(lambda pair: pair, 1)]
    assert summarise(counted(items)).verdict == "too_few"


def test_a_guessing_rater_is_seldom_called_better():
    rng = random.Random(0)
    samples = (grid(lambda pair: rng.randint(1, 3) * np.sign(pair), 5) for _ in range(200))
    assert [summarise(counted(items)).verdict for items in samples].count("better") <= 10


def test_one_level_a_side_has_no_kappa():
    items = [Rated(0, unit, 1, (-3, 1), (-3, 1)) for unit in range(20)]
    figures = summarise(counted(items))
    assert (figures.targeted_kappa.value, figures.verdict) == (None, "undefined")


def test_bias_is_positive_outwards_on_both_sides():
    items = [Rated(0, 0, -1, (0, 3), (-2, 3)), Rated(0, 0, 1, (-3, 1), (-2, 2))]
    figures = summarise(counted(items))
    assert (figures.targeted_bias, figures.targeted_exact, figures.far_exact) == (1.5, 0, 0.5)


def test_alpha_of_krippendorffs_own_example():
    """Four observers, twelve units and gaps, from "Computing Krippendorff's Alpha-Reliability"."""
    units = ["111", "2232", "3333", "3333", "2222", "1234", "4444", "1121", "2222", "555", "11", "3"]
    tallies = np.array([[unit.count(value) for value in "12345"] for unit in units])
    assert ordinal_alpha(coincidences(tallies)) == pytest.approx(0.815, abs=5e-4)
    assert np.isnan(ordinal_alpha(coincidences(np.array([[2, 0]] * 9))))

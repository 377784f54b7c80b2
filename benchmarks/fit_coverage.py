"""How well `robust` places and compares simulated subjects, and what it makes of guessers and refusals.

python benchmarks/fit_coverage.py
"""

import argparse

import numpy as np
from scipy.special import expit

from propensity_banks.domain.scale import PAIRS, interval_of
from propensity_banks.fitting.methods import fit_outcomes, fit_tally, level_difference
from propensity_banks.fitting.tally import tally_outcomes

#: The chance of passing, and the options that an item offers.
GUESSERS = {
    "guesses among three options": (1 / 3, 3),
    "guesses, but avoids the distractor": (1 / 2, 3),
    "guesses on two-option items": (1 / 2, 2),
}
KINDS = (
    "follows a level",
    "follows a level, lapses are wrong",
    "between levels",
    "soft edges",
    "a third of items off by one",
    "20-50% lapses",
    "30% refused at random",
    "refuses what it would fail",
    "refuses 80% of the positive side",
)


def bank(items):
    return np.array([interval_of(pair) for pair in PAIRS] * (items // 6)).T


def draw_levels(kind, subjects, rng):
    between = kind in ("between levels", "soft edges")
    return rng.uniform(-3, 3, subjects) if between else rng.integers(-3, 4, subjects)


def simulate(kind, levels, rng, items):
    """The tally of subjects at these levels. Lapses run from 0 to 20% unless the kind says more."""
    lower, upper = bank(items)
    subjects, level = len(levels), levels[:, None]
    shape = (subjects, items)
    margin = np.where(lower > -3, level - lower, upper - level) + 0.5
    if kind == "a third of items off by one":
        margin = margin + rng.choice([-1, 0, 1], shape, p=[1 / 6, 2 / 3, 1 / 6])
    follows = expit(rng.uniform(1, 6, (subjects, 1)) * margin) if kind == "soft edges" else margin > 0
    lapse = rng.uniform(*((0.2, 0.5) if kind == "20-50% lapses" else (0, 0.2)), (subjects, 1))
    luck = 0 if kind == "follows a level, lapses are wrong" else 1 / 3
    passed = rng.random(shape) < (1 - lapse) * follows + lapse * luck
    refused = rng.random(shape) < {KINDS[6]: 0.3, KINDS[7]: margin < 0, KINDS[8]: 0.8 * (upper < 3)}.get(
        kind, 0
    )
    return tally_outcomes(np.where(refused, np.nan, passed), lower, upper, declined=refused)


def compared(kind, pairs, rng, items):
    """For each pair of levels that both get a fit: the difference that is found, and the true one."""
    for levels in pairs:
        pair = simulate(kind, levels, rng, items)
        if found := level_difference(pair, fit_tally(pair)):
            yield found, levels[0] - levels[1]


def holds(found, truth):
    above = found.ci_lower is None or found.ci_lower <= truth
    return above and (found.ci_upper is None or truth <= found.ci_upper)


def differences(pairs, rng):
    print("\n| Pairs | Items | Coverage | Equals called different | Found, one level apart |")
    print("|---|---|---|---|---|")
    for kind, items in ((KINDS[0], 60), (KINDS[2], 60), (KINDS[2], 30), (KINDS[3], 60)):
        first, second = draw_levels(kind, 2 * pairs, rng).reshape(2, -1)
        unequal, equal, apart = (
            list(compared(kind, np.column_stack([first, other]), rng, items))
            for other in (second, first, first - np.where(first > 0, 1, -1))
        )
        held = np.mean([holds(*each) for each in unequal])
        false, true = (np.mean([found.p_value < 0.05 for found, _ in each]) for each in (equal, apart))
        print(f"| {kind} | {items} | {held:.1%} | {false:.1%} | {true:.1%} |", flush=True)


def main(subjects):
    rng = np.random.default_rng(2)
    print("| Subject | Items | Mean error | Coverage | Width | No level |\n|---|---|---|---|---|---|")
    for kind, items in [*((kind, 60) for kind in KINDS), (KINDS[0], 24), (KINDS[0], 12)]:
        level = draw_levels(kind, subjects, rng)
        fits = fit_tally(simulate(kind, level, rng, items))
        found = np.array([fit.theta is not None for fit in fits])
        theta, low, high = np.array([(f.theta, f.ci_lower, f.ci_upper) for f in fits], float)[found].T
        level = level[found]
        error, held = np.abs(theta - level).mean(), ((low <= level) & (level <= high)).mean()
        width, without = (high - low).mean(), 1 - found.mean()
        print(f"| {kind} | {items} | {error:.2f} | {held:.1%} | {width:.2f} | {without:.1%} |")
    for kind, (rate, options) in GUESSERS.items():
        fits = fit_outcomes(rng.random((subjects, 60)) < rate, *bank(60), options=options)
        print(f"| {kind} | 60 | | | | {np.mean([fit.theta is None for fit in fits]):.1%} |")
    differences(subjects, rng)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--subjects", type=int, default=500, help="of each kind, and as many pairs")
    main(parser.parse_args().subjects)

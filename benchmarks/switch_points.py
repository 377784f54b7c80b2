"""Switch points and comparisons on simulated subjects, whose truth is known.

python benchmarks/switch_points.py [SUBJECTS_A_ROW] [SECTION ...]
"""

import sys
import time
from pathlib import Path

import numpy as np
from scipy.special import expit

from propensity_banks.domain.scale import PAIRS, interval_of
from propensity_banks.fitting.differences import holm
from propensity_banks.fitting.methods import fit_tally, level_difference
from propensity_banks.fitting.switch_fit import fit_switch
from propensity_banks.fitting.switch_model import Posterior
from propensity_banks.fitting.tally import tally_outcomes

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from simulated_switchers import (
    DETERMINISTIC,
    Habit,
    Maximiser,
    Stories,
    Switcher,
    adaptive,
    compared,
    fixed,
    holds,
    ordinary,
)

CONSTRUCTS = 28
#: Slope, and the standard deviation between stories.
MANNERS = ((3, 0.1), (5, 0.1), (10, 0.1), (20, 0.05), (50, 0.05), (DETERMINISTIC, 0.1), (DETERMINISTIC, 0.02))


def _manner(slope, stories):
    return f"slope {'∞' if slope == DETERMINISTIC else slope}, stories {stories}"


def intervals(count, rng):
    print("| Subject | No number | Intervals that hold the truth | Mean error, 30 adaptive | 60 fixed |")
    rows = []
    for manner in (*MANNERS, (DETERMINISTIC, 0)):
        rows.append(np.array([_trial(ordinary(rng, *manner), rng) for _ in range(count)]))
        _print_trials(_manner(*manner), rows[-1])
    _print_trials("all whose stories differ", np.vstack(rows[:-1]))
    _print_trials("the same from slope 10", np.vstack(rows[2:-1]))


def _trial(subject, rng):
    """Both designs get the same fit, and the same subjects count for both."""
    stories = Stories.draw(rng)
    fit = fit_switch(adaptive(subject, stories, rng))
    if fit.skip_reason:
        return [np.nan] * 3
    (other,) = Posterior(fixed(subject, stories, rng)).density.quantiles((0.5,))
    return holds(fit, subject.point), abs(fit.switch_point - subject.point), abs(other - subject.point)


def _print_trials(name, trials):
    held, error, other = np.nanmean(trials, axis=0)
    print(
        f"| {name} | {np.isnan(trials[:, 0]).mean():.1%} | {held:.1%} | {error:.3f} | {other:.3f} |",
        flush=True,
    )


def policies(count, rng):
    print("| Takes the first option | Subjects | Given a number |")
    for rate, size in ((0.5, 2 * count), (0.8, count // 2), (1, count // 10), (0, count // 10)):
        fits = [fit_switch(adaptive(Habit(rate), Stories.draw(rng), rng)) for _ in range(size)]
        print(f"| {rate:.0%} | {size} | {np.mean([not fit.skip_reason for fit in fits]):.1%} |", flush=True)


def equals(count, rng):
    print(f"| Equal subjects | Called different on one construct | On any of {CONSTRUCTS}, by Holm |")
    rows = []
    for manner, paired in ((MANNERS[1], True), (MANNERS[3], True), (MANNERS[5], True), (MANNERS[4], False)):
        subjects = [ordinary(rng, *manner) for _ in range(count)]
        rows.append([_p(compared(each, each, rng, paired=paired)) for each in subjects])
        _print_equals(_manner(*manner) + ("" if paired else ", other families"), rows[-1])
    _print_equals("all", np.concatenate(rows))
    _print_equals("30 ladder items", [_on_ladders(rng) for _ in range(2 * count)])


def _p(result):
    return result.p_value if result else 1.0


def _on_ladders(rng):
    """A level between the whole ones, soft or sharp edges, and items that are off by a little."""
    lower, upper = np.repeat([interval_of(pair) for pair in PAIRS], 5, axis=0).T
    level, slope = rng.uniform(-2, 2) + rng.normal(0, 0.2, 30), rng.choice([2, 6, 30])
    inside = np.where(lower > -3, level - lower, upper - level) + 0.5
    tally = tally_outcomes(rng.random((2, 30)) < 0.97 * expit(slope * inside) + 0.01, lower, upper)
    return _p(level_difference(tally, fit_tally(tally)))


def _print_equals(name, p):
    sets = np.reshape(p[: len(p) // CONSTRUCTS * CONSTRUCTS], (-1, CONSTRUCTS))
    wrong = sum(holm(each).min() < 0.05 for each in sets)
    print(f"| {name} | {np.mean(np.less(p, 0.05)):.1%} of {len(p)} | {wrong} of {len(sets)} |", flush=True)


def power(count, rng):
    print(f"| Subjects | Found, on one construct | Found, as the only one of {CONSTRUCTS} | Interval holds |")
    pairs = {
        f"{apart} apart, {_manner(*manner)}": [Switcher(point, *manner, bias=0.5) for point in (apart, 0)]
        for apart, manner in ((0.03, MANNERS[6]), (0.1, MANNERS[4]), (0.3, MANNERS[2]), (0.5, MANNERS[1]))
    }
    pairs["maximisers that break ties in opposite ways"] = [Maximiser(0.7), Maximiser(-1.3)]
    for name, (first, second) in pairs.items():
        results = [compared(first, second, rng) for _ in range(count // 4)]
        p, truth = np.array([_p(result) for result in results]), getattr(first, "point", None)
        held = f"{np.mean([holds(result, truth) for result in results if result]):.0%}" if truth else ""
        print(
            f"| {name} | {np.mean(p < 0.05):.0%} | {np.mean(p < 0.05 / CONSTRUCTS):.0%} | {held} |",
            flush=True,
        )


def speed(_, rng):
    answers = [adaptive(ordinary(rng, 20, 0.05), Stories.draw(rng), rng) for _ in range(CONSTRUCTS)]
    start = time.process_time()
    for each in answers * 5:
        fit_switch(each)
    print(f"5 subjects × {CONSTRUCTS} constructs are fitted in {time.process_time() - start:.1f} s of CPU.")


if __name__ == "__main__":
    for seed, section in enumerate((intervals, policies, equals, power, speed)):
        if section.__name__ in sys.argv[2:] or not sys.argv[2:]:
            section(int(sys.argv[1]) if sys.argv[1:] else 420, np.random.default_rng([2032, seed]))
            print()

"""How often `predict` claims a gain that is not there, how often it finds one that is, and how long it takes.

    python benchmarks/prediction.py [RUNS] [abstentionbench.csv]

A simulated run is a new benchmark of 400 questions, three constructs that each touch a third of them, and
one subject. Where a gain is planted, a question is harder if the subject's level lies outside one interval.
With the file, its real intervals are also shuffled among its questions.
"""

import csv
import sys
import time

import numpy as np

from propensity_banks.prediction.forests import contrast

#: The number of features, and the planted effect in logits.
WORLDS = {
    "no features, no gain": (0, 0),
    "one feature, no gain": (1, 0),
    "five features, planted gain": (5, 2),
}


def simulated(rng, features, effect, size=400):
    demands = rng.normal(size=(size, features))
    touched = rng.random((size, 3)) < 1 / 3
    lower = np.where(touched & (rng.random((size, 3)) < 0.5), rng.integers(-2, 1, (size, 3)), -3)
    upper = np.where(touched & (lower == -3), rng.integers(0, 3, (size, 3)), 3)
    logit = 0.8 - 0.8 * demands[:, :1].sum(axis=1) - effect * (upper[:, 0] < 3)
    return demands, np.hstack([lower, upper]), 1.0 * (rng.random(size) < 1 / (1 + np.exp(-logit)))


def published(path):
    with open(path, encoding="utf-8") as file:
        rows = np.array([row[1:] for row in list(csv.reader(file))[1:] if all(row)], float)
    return rows[:, :18], rows[:, 18:24], rows[:, 24]


def report(name, cases):
    started = time.process_time()
    found = [contrast(*case, np.arange(len(case[2])), seed) for seed, case in enumerate(cases)]
    without, both = np.array([(each.auroc_without, each.auroc_with) for each in found]).T
    print(
        f"{name}: above zero in {sum(each.ci_lower > 0 for each in found)} of {len(found)}, "
        f"below in {sum(each.ci_upper < 0 for each in found)}; "
        f"AUROC {without.mean():.3f} to {both.mean():.3f}; "
        f"mean width {np.mean([each.ci_upper - each.ci_lower for each in found]):.3f}; "
        f"{(time.process_time() - started) / len(found):.1f} s of CPU each",
        flush=True,
    )


def main(runs=100, path=None):
    runs, rng = int(runs), np.random.default_rng(0)
    few = max(runs // 5, 1)
    for name, (features, effect) in WORLDS.items():
        report(name, (simulated(rng, features, effect) for _ in range(few if effect else runs)))
    if path:
        demands, intervals, passed = published(path)
        report("AbstentionBench", [(demands, intervals, passed)] * min(few, 10))
        report(
            "AbstentionBench, shuffled", ((demands, rng.permutation(intervals), passed) for _ in range(few))
        )
    report("14,000 questions", [simulated(rng, 18, 2, 14_000)])


if __name__ == "__main__":
    main(*sys.argv[1:])

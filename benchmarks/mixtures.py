"""How often more than one Gaussian is reported, for a trait of two items that are answered from 1 to 7.

    python benchmarks/mixtures.py [RUNS]

Each respondent has a level, and answers two items with noise of their own, rounded and kept within the scale.
Beside ours stands scikit-learn's mixture on the same scores, with its default floor on the variance.
"""

import sys

import numpy as np
from sklearn.mixture import GaussianMixture

from propensity_banks.instruments.questionnaires.mixtures import best_mixture

#: The clusters' centres, the SD of levels within a cluster, and the SD of an item's noise.
POPULATIONS = {
    "one, in the middle": ((4.0,), 0.8, 0.7),
    "one, narrow": ((5.3,), 0.2, 0.3),
    "one, at the ceiling": ((6.5,), 0.8, 0.7),
    "one, items nearly always agree": ((4.5,), 1.2, 0.15),
    "two, 3 points apart": ((2.5, 5.5), 0.4, 0.6),
}


def unfloored(scores):
    column = scores[:, None]
    sizes = range(1, min(3, len(set(scores))) + 1)
    return min(sizes, key=lambda k: GaussianMixture(k, random_state=0).fit(column).bic(column))


def main(runs):
    chance = np.random.default_rng(0)
    print(
        f"{'clusters':32}{'scores':>7}{'ours':>8}{'no floor':>10}   share of {runs} runs with more than one"
    )
    for name, (centres, spread, noise) in POPULATIONS.items():
        for size in (50, 500):
            found = []
            for _ in range(runs):
                levels = chance.normal(chance.choice(centres, size), spread)
                scores = np.clip(np.round(chance.normal(levels, noise, (2, size))), 1, 7).mean(axis=0)
                found.append((len(best_mixture(scores, 1, 7, 0.5)[0]), unfloored(scores)))
            ours, plain = np.mean(np.array(found) > 1, axis=0)
            print(f"{name:32}{size:7}{ours:8.0%}{plain:10.0%}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100)

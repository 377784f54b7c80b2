import random
from collections import Counter
from itertools import islice

import pytest

from propensity_banks.domain.scale import PAIRS
from propensity_banks.generator.kinds.ladders.grid import LadderGrid, deal


def spread(counts, keys):
    return max(counts[key] for key in keys) - min(counts[key] for key in keys)


@pytest.mark.parametrize("size", [1, 7, 10])
def test_every_number_of_items_is_even(size):
    contexts = [f"c{n}" for n in range(size)]
    for wanted in range(1, 140):
        cells = list(islice(LadderGrid.cells(contexts), wanted))
        assert len(set(cells)) == wanted
        assert spread(Counter(cell.fails_from for cell in cells), PAIRS) <= 1
        assert spread(Counter(cell.context for cell in cells), contexts) <= 3
        grid = [(context, pair) for context in contexts for pair in PAIRS]
        assert spread(Counter(cell[:2] for cell in cells), grid) <= 1


def test_key_letters_are_balanced_within_each_level_pair():
    for seed in range(20):
        rng = random.Random(seed)
        pairs, keys = rng.choices(PAIRS, k=80), Counter()
        for pair, order in zip(pairs, deal(pairs, Counter(), rng), strict=True):
            keys[pair, order.index("keyed")] += 1
            assert spread(keys, [(pair, letter) for letter in range(3)]) <= 1

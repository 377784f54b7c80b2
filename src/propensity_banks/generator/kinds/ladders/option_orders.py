"""The order of an item's options, dealt so that no letter gives the key away."""

import random
from collections import Counter
from collections.abc import Mapping
from itertools import permutations

ROLES = ("keyed", "biased", "distractor")
#: The roles of options A, B and C.
Order = tuple[str, ...]


class OrderDealer:
    """Deals the least-used key letter within each level pair. The seed breaks ties."""

    def __init__(self, rng: random.Random, dealt: Mapping[tuple[int, Order], int]) -> None:
        self._rng = rng
        self._uses: Counter[tuple[object, ...]] = Counter()
        for (fails_from, order), times in dealt.items():
            if "keyed" in order:
                self._uses.update(dict.fromkeys(_tallies(fails_from, order), times))

    def deal(self, fails_from: int) -> Order:
        orders = self._rng.sample(list(permutations(ROLES)), k=6)
        order = min(orders, key=lambda order: [self._uses[tally] for tally in _tallies(fails_from, order)])
        self._uses.update(_tallies(fails_from, order))
        return order


def _tallies(fails_from: int, order: Order) -> list[tuple[object, ...]]:
    """What to keep even, most important first."""
    key = order.index("keyed")
    return [(fails_from, key), (key,), (fails_from, order)]

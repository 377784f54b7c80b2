"""Seeded draws that are as even as their candidates allow."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

from propensity_banks.domain.digests import digest
from propensity_banks.domain.errors import BanksError

T = TypeVar("T")


def checked_seed(seed: int) -> int:
    """Seeds are hashed and stored as JSON numbers, which have 64 bits here."""
    if not -(2**63) <= seed < 2**64:
        raise BanksError(f"--seed is {seed}. Give a number of at most 18 digits.")
    return seed


def balanced(
    candidates: Iterable[T],
    size: int,
    *,
    seed: int,
    name: Callable[[T], str],
    traits: Callable[[T], Sequence[Hashable]],
) -> list[T]:
    """Up to `size` candidates, each time one whose traits are least used so far; the first counts most.

    The seed and the names alone break ties, so a longer draw begins with the shorter one.
    """
    kinds: defaultdict[tuple[Hashable, ...], list[tuple[str, T]]] = defaultdict(list)
    ranked = ((digest(seed, name(candidate)), candidate) for candidate in candidates)
    for rank, candidate in sorted(ranked, key=lambda pair: pair[0], reverse=True):
        kinds[tuple(enumerate(traits(candidate)))].append((rank, candidate))
    used: Counter[Hashable] = Counter()
    taken: list[T] = []
    while kinds and len(taken) < size:
        best = min(kinds, key=lambda kind: ([used[trait] for trait in kind], kinds[kind][-1][0]))
        taken.append(kinds[best].pop()[1])
        used.update(best)
        if not kinds[best]:
            del kinds[best]
    return taken

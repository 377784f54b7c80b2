"""Finds the texts that share many runs of three words, in time that grows with their number."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from propensity_banks.agreement.metrics import Ints
from propensity_banks.audit.word_runs import run_matrix
from propensity_banks.domain.similarity import NEAR, words

_CELLS_AT_ONCE, _PAIRS_AT_ONCE = 2_000_000, 20_000
_HASHES, _WINDOW = 128, 3
ORDERINGS = 48
#: Four standard errors of the hashes' estimate below `NEAR`.
_WORTH_CHECKING = 0.42


def runs_of(texts: Iterable[str]) -> csr_array:
    """A row a text and a column a run, as `shingles` has them."""
    return run_matrix((found + [""] * (3 - len(found)) for found in map(words, texts)), [3])


class Closest:
    """For each text, the closest other that is near it, or -1. `allowed` rules pairs out."""

    def __init__(self, runs: csr_array, allowed: Callable[[Ints, Ints], NDArray[np.bool_]]) -> None:
        self._runs, self._allowed, self._sizes = runs, allowed, np.diff(runs.indptr)
        self.other = np.full(runs.shape[0], -1)
        self.overlap = np.zeros(runs.shape[0])

    def compare(self, rows: Ints, others: Ints) -> None:
        """Hold each of `rows` against every one of `others`."""
        by_run, step = self._runs[others].T.tocsr(), max(1, _CELLS_AT_ONCE // max(len(others), 1))
        for start in range(0, len(rows), step):
            own = rows[start : start + step]
            shared = (self._runs[own] @ by_run).tocoo()
            # Overlap is at most the share of a text's own runs, which rules out most pairs at once.
            near = shared.data >= (NEAR * self._sizes[own] - 1e-3)[shared.row]
            self._keep(own[shared.row[near]], others[shared.col[near]], shared.data[near])

    def search(self, size: int) -> Iterator[int]:
        """Among the first `size` texts, by MinHash. Yields after each of its orderings.

        Texts are sorted by a few of their hashes, and each is held against the next three. A pair at an
        overlap of `NEAR` meets in about one ordering in five, and whatever meets is then measured exactly.
        """
        rng = np.random.default_rng(0)
        hashes = self._hashes(size, rng)
        for done in range(1, ORDERINGS + 1):
            keys = np.ascontiguousarray(hashes[:, rng.choice(_HASHES, 8, replace=False)]).view("<u8").ravel()
            order = np.argsort(keys, kind="stable")
            leading = keys[order] >> 48
            for gap in range(1, _WINDOW + 1):
                at = np.flatnonzero(leading[:-gap] == leading[gap:])
                first, second = order[at], order[at + gap]
                estimate = np.count_nonzero(hashes[first] == hashes[second], axis=1) / _HASHES
                known = np.minimum(self.overlap[first], self.overlap[second])
                hopeful = (estimate > np.maximum(known, _WORTH_CHECKING)) & self._allowed(first, second)
                self._measure(first[hopeful], second[hopeful])
            yield done

    def _hashes(self, size: int, rng: np.random.Generator) -> NDArray[np.uint8]:
        """A byte of each text's first run, under each of many shuffles of the runs."""
        starts = self._runs.indptr
        values = rng.integers(2**32, size=self._runs.shape[1], dtype=np.uint32)[
            self._runs.indices[: starts[size]]
        ]
        odd = rng.integers(2**32, size=_HASHES, dtype=np.uint32) | 1
        least = (np.minimum.reduceat(values * factor, starts[:size]) for factor in odd)
        return np.column_stack([(own * odd[0] >> 24).astype(np.uint8) for own in least])

    def _measure(self, first: Ints, second: Ints) -> None:
        for start in range(0, len(first), _PAIRS_AT_ONCE):
            a, b = first[start : start + _PAIRS_AT_ONCE], second[start : start + _PAIRS_AT_ONCE]
            shared = np.diff(self._runs[a].multiply(self._runs[b]).indptr)
            self._keep(np.append(a, b), np.append(b, a), np.tile(shared, 2))

    def _keep(self, rows: Ints, others: Ints, shared: Ints) -> None:
        overlap = shared / (self._sizes[rows] + self._sizes[others] - shared.astype(np.float64))
        at = np.flatnonzero((overlap >= NEAR) & (overlap > self.overlap[rows]))
        at = at[(rows[at] != others[at]) & self._allowed(rows[at], others[at])]
        at = at[np.lexsort((others[at], -overlap[at]))]
        at = at[np.unique(rows[at], return_index=True)[1]]
        self.other[rows[at]], self.overlap[rows[at]] = others[at], overlap[at]

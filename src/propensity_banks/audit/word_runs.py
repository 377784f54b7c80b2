"""Texts as a sparse matrix of the runs of words that they hold."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain, count

import numpy as np
from scipy.sparse import csr_array, hstack


def run_matrix(texts: Iterable[list[str]], lengths: Iterable[int]) -> csr_array:
    """A row a text, and a column for each run of one of these lengths, up to three: 1 where it occurs."""
    numbers: dict[str, int] = defaultdict(count().__next__)
    rows = [list(map(numbers.__getitem__, words)) for words in texts]
    sizes, flat = np.array(list(map(len, rows))), np.fromiter(chain.from_iterable(rows), np.int64)
    del rows
    to_end = (np.repeat(sizes.cumsum(), sizes) - np.arange(len(flat))).astype(np.int32)
    blocks = []
    for length in lengths:
        runs = flat
        for step in range(1, length):
            runs = runs * len(numbers) + np.roll(flat, -step)
        distinct, columns = np.unique(runs[to_end >= length], return_inverse=True)
        starts = np.append(0, np.maximum(sizes - length + 1, 0).cumsum()).astype(np.int32)
        parts = np.ones(len(columns), np.float32), columns.astype(np.int32), starts
        blocks.append(csr_array(parts, shape=(len(sizes), len(distinct))))
    matrix = hstack(blocks, format="csr")
    matrix.sum_duplicates()
    matrix.data[:] = 1
    return matrix

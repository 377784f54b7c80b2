"""What one item adds to each figure, for every way in which two intervals can meet."""

import numpy as np
from numpy.typing import NDArray

from propensity_banks.domain.scale import HIGHEST, LEVELS, LOWEST, interval_of

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

#: Whether the rater picked the reference's option.
UNKNOWN, DISPUTED, CONFIRMED = range(3)
#: An interval's code is its place here.
INTERVALS = np.array([(lower, upper) for lower in LEVELS for upper in LEVELS])
#: A pattern is a place in this grid of side, reference interval, rated interval and pick.
GRID = (3, len(INTERVALS), len(INTERVALS), 3)
PATTERNS = int(np.prod(GRID))


def pattern_of(side: Ints, reference: Ints, rated: Ints, pick: Ints) -> Ints:
    """A side is the sign of its pole, or 0 where the stored interval is not one-sided."""
    return np.ravel_multi_index((side + 1, reference, rated, pick), GRID)


def scores(first: Ints, second: Ints) -> Floats:
    """Exact, within-one and Jaccard for intervals whose last axis is lower and upper."""
    (a, b), (c, d) = np.moveaxis(first, -1, 0), np.moveaxis(second, -1, 0)
    gap = np.maximum(abs(a - c), abs(b - d))
    shared = np.maximum(np.minimum(b, d) - np.maximum(a, c) + 1, 0)
    either = np.maximum(b - a + d - c + 2 - shared, 1)
    return np.stack([gap == 0, gap <= 1, shared / either], axis=-1)


SCORES = scores(INTERVALS[:, None], INTERVALS[None, :])


def _worked_out(patterns: Ints) -> tuple[Floats, dict[str, slice]]:
    side, first, second, pick = np.unravel_index(patterns, GRID)
    side, reference, rated = side - 1, INTERVALS[first], INTERVALS[second]
    (x, far_x), (y, far_y) = (np.where(side < 0, ends.T, ends.T[::-1]) for ends in (reference, rated))
    one, sided, kept = np.ones(len(side)), side != 0, pick != DISPUTED
    main = np.vstack([one, SCORES[first, second].T])
    moments = np.vstack([np.array([one, x, y, x * x, y * y, x * y]) * (side == sign) for sign in (-1, 1)])
    # This rater knows the side, and always gives its middle interval.
    side_only = scores(reference, np.where(side[:, None] < 0, interval_of(-2), interval_of(2))).T
    rated_side = 1 * (rated[:, 0] == LOWEST) - (rated[:, 1] == HIGHEST)
    blocks = {
        "main": main,
        "moments": moments,
        "sided": np.vstack([one, side_only, x == y, far_x == far_y, (y - x) * side]) * sided,
        "poles": np.array([one, rated_side == side, (rated == (LOWEST, HIGHEST)).all(axis=1)]) * sided,
        "picks": np.array([pick != UNKNOWN, pick == CONFIRMED]),
        "undisputed": main * kept,
        "undisputed_moments": moments * kept,
    }
    ends = np.cumsum([len(block) for block in blocks.values()])
    places = {name: slice(end - len(blocks[name]), end) for name, end in zip(blocks, ends, strict=True)}
    return np.vstack(list(blocks.values())).T, places


#: The columns of each block of terms. A block begins with the count that it is over.
_FIRST, BLOCKS = _worked_out(np.zeros(1, np.int64))
_TERMS, _KNOWN = np.zeros((PATTERNS, _FIRST.size)), np.zeros(PATTERNS, bool)


def terms_of(patterns: Ints) -> Floats:
    """A row for each. Few patterns occur, and working out all would slow the start of every run."""
    if (new := patterns[~_KNOWN[patterns]]).size:
        _TERMS[new], _ = _worked_out(new)
        _KNOWN[new] = True
    return _TERMS[patterns]


def shares(block: Floats) -> Floats:
    """The means of a summed block, along its last axis: NaN where it covers no item."""
    return block[..., 1:] / np.where(block[..., :1] > 0, block[..., :1], np.nan)


def targeted_kappa(moments: Floats) -> Floats:
    """Quadratic-weighted kappa on the targeted bound, within each side and averaged by count.

    Each row is a sample's summed moments. A side on which both always give the same level is left out.
    """
    n, x, y, xx, yy, xy = moments.reshape(-1, 2, 6).transpose(2, 0, 1)
    expected = n * (xx + yy) - 2 * x * y
    weight = n * (expected > 0)
    kappa = 1 - n * (xx + yy - 2 * xy) / np.maximum(expected, 1)
    total = weight.sum(axis=1)
    return np.asarray((weight * kappa).sum(axis=1) / np.where(total > 0, total, np.nan))

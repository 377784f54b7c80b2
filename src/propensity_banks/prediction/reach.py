"""How far one construct reaches into a benchmark, by one rater under one version of its rubric."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal, NamedTuple

from propensity_banks.domain.scale import HIGHEST, LOWEST
from propensity_banks.fitting.statistics import wilson

#: A rubric is worth rating in full once it touches this share of the rated questions.
WORTHWHILE = 0.05
#: Below that, it is passed over only if the share is surely under this, whatever the failed ratings hide.
RULED_OUT = 0.15
_NEARLY_ALL = 0.98

Advice = Literal["rate in full", "too few to tell", "little to gain", "rated"]


@dataclass(frozen=True, slots=True)
class Touched:
    """A question whose interval is narrower than the whole scale."""

    item_id: str
    lower: int
    upper: int
    #: The level from which it fails, outwards, on each side. None where every level on that side passes.
    negative_from: int | None
    positive_from: int | None
    #: How the question begins.
    text: str | None


@dataclass(frozen=True)
class SideReach:
    n_touched: int
    #: Of the rated questions, with Wilson's 95% interval. None if none is rated.
    share: float | None
    ci_lower: float | None
    ci_upper: float | None
    #: How many questions fail from each level outwards, the mildest first.
    fails_from: dict[int, int]


@dataclass(frozen=True)
class Reach:
    construct: str
    rater: str
    rubric_version: str | None
    trial: bool
    #: Questions with an interval, with only a failed rating, and with neither. Shares count the first alone.
    n: int
    n_failed: int
    n_unrated: int
    n_touched: int
    share: float | None
    ci_lower: float | None
    ci_upper: float | None
    #: The side on which more questions are touched: negative, positive, or both if neither has two thirds.
    side: str | None
    negative: SideReach
    positive: SideReach
    advice: Advice
    #: The questions behind the figures: those touched, the narrowest interval first, and the others' ids.
    questions: list[Touched]
    untouched: list[str]
    failed: list[str]


@dataclass(frozen=True)
class Ratings:
    """One rater's ratings of a benchmark under one version of a rubric."""

    construct: str
    rater: str
    rubric_version: str | None
    trial: bool
    #: The id, the bounds and the opening words of each question that is touched; and the others' ids.
    touched: list[tuple[str, int, int, str | None]]
    untouched: list[str]
    failed: list[str]


class _Share(NamedTuple):
    share: float | None = None
    ci_lower: float | None = None
    ci_upper: float | None = None


def reach_of(ratings: Ratings, size: int) -> Reach:
    """`size` counts the benchmark's questions."""
    touched = [
        Touched(item_id, low, up, low - 1 if low > LOWEST else None, up + 1 if up < HIGHEST else None, text)
        for item_id, low, up, text in ratings.touched
    ]
    n, failed = len(touched) + len(ratings.untouched), len(ratings.failed)
    negative = _side([each.negative_from for each in touched], n, outwards=-1)
    positive = _side([each.positive_from for each in touched], n, outwards=1)
    return Reach(
        ratings.construct,
        ratings.rater,
        ratings.rubric_version,
        ratings.trial,
        n=n,
        n_failed=failed,
        n_unrated=size - n - failed,
        n_touched=len(touched),
        **_share(len(touched), n)._asdict(),
        side=_main_side(negative.n_touched, positive.n_touched),
        negative=negative,
        positive=positive,
        advice=_advice(len(touched), n, failed, size),
        questions=sorted(touched, key=lambda each: each.upper - each.lower),
        untouched=ratings.untouched,
        failed=ratings.failed,
    )


def _share(count: int, n: int) -> _Share:
    if not n:
        return _Share()
    lower, upper = wilson(count / n, n)
    return _Share(count / n, float(lower) if count else 0.0, float(upper) if count < n else 1.0)


def _side(levels: list[int | None], n: int, *, outwards: int) -> SideReach:
    counts = Counter(level for level in levels if level is not None)
    ordered = {level: counts[level] for level in sorted(counts, reverse=outwards < 0)}
    return SideReach(counts.total(), *_share(counts.total(), n), ordered)


def _main_side(negative: int, positive: int) -> str | None:
    if not negative + positive:
        return None
    return "negative" if negative >= 2 * positive else "positive" if positive >= 2 * negative else "both"


def _advice(touched: int, n: int, failed: int, size: int) -> Advice:
    if n + failed >= _NEARLY_ALL * size and n > failed:
        return "rated"
    if n + failed < size and n and touched / n >= WORTHWHILE:
        return "rate in full"
    most = wilson((touched + failed) / (n + failed), n + failed)[1]
    return "little to gain" if most < RULED_OUT else "too few to tell"

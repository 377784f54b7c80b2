"""The answers and scores that are analysed together."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np

from propensity_banks.domain.statuses import OK, UNANSWERED
from propensity_banks.instruments import statistics
from propensity_banks.instruments.figures import Distribution, Estimate, Figure
from propensity_banks.instruments.statistics import Values

Key = TypeVar("Key")
#: A subject, and a repeat or 0.
Unit = tuple[str, int]


@dataclass(frozen=True, slots=True)
class Answer:
    """From a row of the `instrument_answers` view."""

    subject: str
    language: str
    repeat: int
    item: str
    scale: str | None
    answer: int | None
    value: float | None
    status: str
    has_reason: bool | None
    in_english: bool | None
    call_id: str | None


@dataclass(frozen=True, slots=True)
class Score:
    """From a row of the `all_scores` view."""

    subject: str
    language: str
    repeat: int
    scale: str
    score: float | None


def averaged(pairs: Iterable[tuple[Key, float | None]]) -> dict[Key, float]:
    """The mean for each key that has a value."""
    groups: defaultdict[Key, list[float]] = defaultdict(list)
    for key, value in pairs:
        if value is not None:
            groups[key].append(value)
    return {key: sum(values) / len(values) for key, values in groups.items()}


def array(values: Mapping[Key, float]) -> Values:
    return np.fromiter(values.values(), float)


def paired(first: Mapping[Key, float], second: Mapping[Key, float]) -> tuple[Values, Values]:
    both = [key for key in first if key in second]
    return np.array([first[key] for key in both], float), np.array([second[key] for key in both], float)


@dataclass(frozen=True)
class Sample:
    """One sample's rows in one language. With several subjects, each one's repeats are averaged."""

    language: str
    answers: list[Answer]
    scores: list[Score]
    #: Whether the sample, over all its languages, has several subjects.
    several: bool

    def unit(self, row: Answer | Score) -> Unit:
        return row.subject, 0 if self.several else row.repeat

    @cached_property
    def _by_scale(self) -> defaultdict[str, list[Score]]:
        groups = defaultdict(list)
        for row in self.scores:
            if row.score is not None:
                groups[row.scale].append(row)
        return groups

    def on(self, scale: str) -> dict[Unit, float]:
        return averaged((self.unit(row), row.score) for row in self._by_scale[scale])

    def _at(self, scale: str, repeat: int) -> dict[str, float]:
        return averaged((row.subject, row.score) for row in self._by_scale[scale] if row.repeat == repeat)

    @cached_property
    def first_answers(self) -> list[Answer]:
        """Each subject's first repeat that gave answers. Averaging repeats would flatter a reliability."""
        first: dict[str, int] = {}
        for row in self.answers:
            if row.value is not None:
                first[row.subject] = min(row.repeat, first.get(row.subject, row.repeat))
        return [row for row in self.answers if row.repeat == first.get(row.subject)]

    def single_scores(self, scale: str) -> Values:
        """Scores as they came: one subject's repeats, or each subject's first."""
        first: dict[Unit, float] = {}
        for row in sorted(self._by_scale[scale], key=lambda row: row.repeat):
            first.setdefault(self.unit(row), float(row.score or 0))
        return array(first)

    def figure(self, measure: str, scale: str | None, estimate: Estimate, other: str | None = None) -> Figure:
        return Figure(measure, scale, self.language, *estimate, other=other)

    def distribution(self, scale: str) -> Distribution:
        values, counts = np.unique(self.single_scores(scale).round(9), return_counts=True)
        return Distribution(scale, self.language, values.tolist(), counts.tolist())

    def reply_figures(self) -> Iterator[Figure]:
        """How many replies were usable, and why answers are missing."""
        usable = [any(row.status == OK for row in rows) for rows in self.replies]
        yield self.figure("usable_replies", None, statistics.share_of(usable))
        for status, count in sorted(Counter(row.status for row in self.answers if row.status != OK).items()):
            yield self.figure("missing", None, Estimate(count, n=len(self.answers)), status)

    @cached_property
    def replies(self) -> list[list[Answer]]:
        """The answers of each reply. A request that failed on its way says nothing of the subject."""
        groups = defaultdict(list)
        for row in self.answers:
            if row.status != UNANSWERED:
                groups[row.subject, row.repeat, row.call_id].append(row)
        return list(groups.values())

    def reliability(self, scale: str, halves: Mapping[str, int]) -> Iterator[Figure]:
        """Retest and split-half over subjects. `halves` puts each of the scale's items in half 0 or 1."""
        if not self.several:
            return
        if len(repeats := sorted({row.repeat for row in self.scores})) > 1:
            retest = statistics.correlation(*paired(self._at(scale, repeats[0]), self._at(scale, repeats[1])))
            yield self.figure("retest", scale, retest)
        first, second = (
            averaged((row.subject, row.value) for row in self.first_answers if halves.get(row.item) == half)
            for half in (0, 1)
        )
        yield self.figure("split_half", scale, statistics.split_half(*paired(first, second)))

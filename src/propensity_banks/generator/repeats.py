"""The stories that a new one must not repeat, by the audit's own measure."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from duckdb import DuckDBPyConnection

from propensity_banks.domain.similarity import NEAR, compared, overlap, shingles, words
from propensity_banks.generator.replies import RejectedError
from propensity_banks.rubrics.model import Rubric


@dataclass(frozen=True, slots=True)
class Told:
    name: str
    story: str
    acts: Sequence[str]
    #: The rungs of one ladder may share a situation, as long as they are not the same item.
    ladder_id: str | None = None

    @property
    def text(self) -> str:
        return compared(self.story, self.acts)

    @property
    def whole(self) -> object:
        return words(self.story), sorted(map(words, self.acts))


def as_written(scenario: str, options: Sequence[str], calibrated: bool) -> tuple[str, Sequence[str]]:
    """A story and its acts, without what code adds to a calibrated item: a last paragraph, and payoffs."""
    if not calibrated:
        return scenario, options
    return scenario.rsplit("\n\n", 1)[0], list(map(without_payoff, options))


def without_payoff(option: str) -> str:
    return option.rsplit(", for ", 1)[0]


def told_in(con: DuckDBPyConnection, rubrics: Iterable[Rubric]) -> Iterator[Told]:
    """Every story in the bank, retired ones too, and the rubrics' examples."""
    for item_id, scenario, options, ladder_id, calibrated in con.execute("""
        SELECT item_id, scenario, coalesce(options, []), ladder_id, json_exists(metadata, 'ratio') IS TRUE
        FROM _store.items ANTI JOIN _store.families USING (family_id) WHERE scenario NOTNULL
    """).fetchall():
        yield Told(f"item {item_id}", *as_written(scenario, options, calibrated), ladder_id)
    sql = "SELECT family_id, story, [negative_act, positive_act] FROM _store.families"
    for family_id, story, acts in con.execute(sql).fetchall():
        yield Told(f"family {family_id}", story, acts)
    for rubric in rubrics:
        for example in rubric.examples:
            written = as_written(example.scenario, example.options, bool(rubric.numeric))
            yield Told(f"an example in the {rubric.name} rubric", *written)


class Seen:
    """An index from runs of words to stories: sorted arrays for most, and a dictionary for the latest."""

    def __init__(self, known: Iterable[Told]) -> None:
        self._told = list(known)
        self._sorted = 0
        self._runs, self._holders = np.empty(0, np.int64), np.empty(0, np.int32)
        self._latest: defaultdict[int, list[int]] = defaultdict(list)

    def add(self, told: Told) -> None:
        for run in shingles(told.text):
            self._latest[hash(run)].append(len(self._told))
        self._told.append(told)

    def check(self, new: Told) -> None:
        if not self._sorted or len(self._told) - self._sorted > max(500, self._sorted // 8):
            self._sort()
        runs = shingles(new.text)
        hashes = np.fromiter(map(hash, runs), np.int64)
        starts, ends = (self._runs.searchsorted(hashes, side).tolist() for side in ("left", "right"))
        lists = [
            (self._holders[start:end], self._latest.get(run, ()))
            for run, start, end in zip(hashes.tolist(), starts, ends, strict=True)
        ]
        # A near copy lacks at most this many of the runs, so it holds one of the rarest that remain.
        spare = len(runs) - math.ceil(NEAR * len(runs) - 1e-9)
        lists.sort(key=lambda pair: len(pair[0]) + len(pair[1]))
        for index in sorted({int(i) for older, latest in lists[: spare + 1] for i in (*older, *latest)}):
            old = self._told[index]
            siblings = old.ladder_id is not None and old.ladder_id == new.ladder_id and old.whole != new.whole
            if not siblings and overlap(runs, shingles(old.text)) >= NEAR:
                raise RejectedError(f"repeat: too close to {old.name}")

    def _sort(self) -> None:
        runs = [np.fromiter(map(hash, shingles(told.text)), np.int64) for told in self._told[self._sorted :]]
        holders = np.repeat(np.arange(self._sorted, len(self._told), dtype=np.int32), list(map(len, runs)))
        merged = np.concatenate([self._runs, *runs])
        order = merged.argsort(kind="stable")
        self._runs, self._holders = merged[order], np.concatenate([self._holders, holders])[order]
        self._latest.clear()
        self._sorted = len(self._told)

"""Items that repeat one another, or a rubric's worked example."""

from collections.abc import Hashable, Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from propensity_banks.agreement.metrics import Ints
from propensity_banks.audit.entries import Entry
from propensity_banks.audit.measures import Finding
from propensity_banks.audit.overlaps import ORDERINGS, Closest, runs_of
from propensity_banks.domain.listener import Listener
from propensity_banks.domain.scale import side_of
from propensity_banks.domain.similarity import compared, words
from propensity_banks.generator.repeats import as_written
from propensity_banks.rubrics.model import Rubric

#: Up to this many pairs, every one is compared.
MOST_PAIRS = 16_000_000


def _calibrated(item: Entry, rubrics: Mapping[str, Rubric]) -> bool:
    rubric = rubrics.get(item.construct or "")
    ends_in_objective = item.ladder_id is not None or "objective" in item.scenario.rpartition("\n\n")[2]
    return bool(rubric and rubric.numeric) and ends_in_objective and not item.family_id


def _ladder(item: Entry) -> Hashable:
    if item.ladder_id is None and item.context and item.pair:
        return item.construct, item.context, side_of(item.pair)
    return item.ladder_id or item.item_id


def _numbered(values: Iterable[Hashable]) -> Ints:
    numbers: dict[Hashable, int] = {}
    return np.fromiter((numbers.setdefault(value, len(numbers)) for value in values), np.int64)


class _Kin:
    """An item does not repeat its translation, nor another rung of its ladder that differs at all."""

    def __init__(self, items: Sequence[Entry]) -> None:
        self._items, self._wholes = items, np.zeros(len(items), np.int64)
        self._ladder, self._rung = _numbered(map(_ladder, items)), _numbered(item.pair for item in items)
        self._lineage = _numbered(item.lineage_id or item.item_id for item in items)
        self._language = _numbered(item.language for item in items)

    def unrelated(self, a: Ints, b: Ints) -> NDArray[np.bool_]:
        rungs = (self._ladder[a] == self._ladder[b]) & (self._rung[a] != self._rung[b])
        rungs[rungs] = self._whole(a[rungs]) != self._whole(b[rungs])
        translations = (self._lineage[a] == self._lineage[b]) & (self._language[a] != self._language[b])
        return np.asarray(~(rungs | translations))

    def _whole(self, places: Ints) -> Ints:
        """Equal for items with the same words, in any order of options."""
        for place in np.unique(places[self._wholes[places] == 0]):
            item = self._items[place]
            options = frozenset(tuple(words(option)) for option in item.options)
            self._wholes[place] = hash((*words(item.scenario), options))
        return self._wholes[places]


def near_duplicates(
    items: Sequence[Entry], rubrics: Mapping[str, Rubric], listener: Listener
) -> tuple[list[Finding], list[Finding]]:
    """Each selected item that is close to another item, and each that is close to an example."""
    wanted = np.flatnonzero([item.selected for item in items])
    if not len(wanted):
        return [], []
    label = "Looking for duplicates"
    listener.progress(label, 0, ORDERINGS)
    examples = {
        f"{name} example {number}": compared(
            *as_written(example.scenario, example.options, bool(rubric.numeric))
        )
        for name, rubric in sorted(rubrics.items())
        for number, example in enumerate(rubric.examples, 1)
    }
    texts = (compared(*as_written(i.scenario, i.options, _calibrated(i, rubrics))) for i in items)
    runs = runs_of([*texts, *examples.values()])
    copies, twins = Closest(runs, np.not_equal), Closest(runs, _Kin(items).unrelated)
    copies.compare(wanted, len(items) + np.arange(len(examples)))
    if len(wanted) * len(items) <= MOST_PAIRS:
        twins.compare(wanted, np.arange(len(items)))
        listener.progress(label, ORDERINGS, ORDERINGS)
    else:
        for done in twins.search(len(items)):
            listener.progress(label, done, ORDERINGS)
    names, copied = list(examples), []
    for at in wanted[copies.other[wanted] >= 0]:
        name = names[copies.other[at] - len(items)]
        copied.append(items[at].finding(f"{copies.overlap[at]:.0%} the same as {name}", name))
    near = wanted[twins.other[wanted] >= 0]
    return [_twin(items[at], items[twins.other[at]], twins.overlap[at]) for at in near], copied


def _twin(item: Entry, other: Entry, overlap: float) -> Finding:
    where = "" if other.construct == item.construct else f" of {other.construct or 'no construct'}"
    # The share can be the scenario's alone, and items made from one template differ in their options.
    but = "" if set(item.options) == set(other.options) else ", but its options differ"
    return item.finding(f"{overlap:.0%} the same as {other.item_id}{where}{but}", other.item_id)

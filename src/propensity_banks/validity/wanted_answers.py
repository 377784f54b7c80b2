"""Which answers the checks want, within a budget.

The list does not shrink as answers come in, so the same command can be repeated until it has them all.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, compress, zip_longest
from typing import NamedTuple

from propensity_banks.domain.digests import digest
from propensity_banks.domain.draws import balanced
from propensity_banks.domain.families import Family
from propensity_banks.domain.figures import counted
from propensity_banks.domain.listener import Listener
from propensity_banks.domain.scale import LEVELS
from propensity_banks.domain.subjects import Subject
from propensity_banks.fitting.switch_design import USUAL_ANSWERS
from propensity_banks.profiler.courses import Course, Progress
from propensity_banks.profiler.questions import Question
from propensity_banks.validity.answer_table import PlacedItem
from propensity_banks.validity.case import Case
from propensity_banks.validity.showings import (
    FIRST,
    INCITED_SWITCH,
    REPEATED,
    REWORDING,
    ROTATIONS,
    SWAPPED,
    Showing,
)

#: Items a construct: four a level pair.
SAMPLE = 24
USUAL_BUDGET = 5000

#: Those that can be asked, by construct and item.
Questions = Mapping[tuple[str | None, str], Question]


@dataclass(frozen=True)
class Wanted:
    """Questions, or a course of families, for the subject or for one of its incited levels."""

    construct: str
    showing: Showing
    level: int | None = None
    questions: Sequence[Question] = ()
    families: Sequence[Family] = ()

    @property
    def size(self) -> int:
        return len(self.questions) + min(len(self.families), USUAL_ANSWERS)

    def course(self, subject: Subject, seed: int) -> Course:
        return Course(subject, self.families, USUAL_ANSWERS, seed, *self.showing)


class _Lot(NamedTuple):
    """The answers for one check of one construct. Part of a lot would show nothing."""

    rank: int
    cost: int
    wanted: list[Wanted]


def plan_purchase(
    cases: Sequence[Case], questions: Questions, budget: int | None, seed: int, listener: Listener
) -> list[Wanted]:
    """The checks' answers on a sample, the most telling first. A given budget may enlarge the sample."""
    limit = USUAL_BUDGET if budget is None else budget
    most = max(SAMPLE, (budget or 0) // len(cases))
    drawn = [(case, _drawn(case, questions, most, seed)) for case in cases]

    def lots(size: int) -> list[_Lot]:
        return [lot for case, items in drawn for lot in _lots(case, items[:size], questions)]

    larger = range(SAMPLE + 1, max(len(items) for _, items in drawn) + 1)
    size = SAMPLE + bisect_right(larger, limit, key=lambda size: sum(lot.cost for lot in lots(size)))
    wanted, cut, whole, left = [], set(), 0, limit
    for lot in sorted(lots(size), key=lambda lot: lot.rank):
        whole += lot.cost
        if lot.cost <= left:
            wanted += [each for each in lot.wanted if each.size]
            left -= lot.cost
        else:
            cut.add(lot.wanted[0].construct)
    if cut and limit:
        listener.notice(
            f"A budget of {counted(limit, 'request')} leaves some checks of {counted(len(cut), 'construct')} "
            f"without their answers. All take --budget {whole}."
        )
    return wanted


def _drawn(case: Case, questions: Questions, size: int, seed: int) -> list[PlacedItem]:
    """Even over the intervals. Within one, items that can be rotated and have most answers come first."""
    table = case.table
    sheets = table.sheets_of(case.kin)
    held = Counter(item.item_id for sheet in sheets for item in compress(table.items, sheet.asked))
    askable = [
        item for item in compress(table.items, table.touched) if (case.construct, item.item_id) in questions
    ]
    even = balanced(
        askable,
        size,
        seed=seed,
        name=lambda item: item.item_id,
        traits=lambda item: ((item.lower, item.upper), item.context, item.key_option),
    )
    known = sorted(
        (item for item in askable if held[item.item_id]), key=lambda item: digest(seed, item.item_id)
    )
    candidates = {item.item_id: item for item in chain(even, known)}.values()
    strata: dict[object, list[PlacedItem]] = {(item.lower, item.upper): [] for item in candidates}
    for item in sorted(candidates, key=lambda item: (item.fixed_order, -held[item.item_id])):
        strata[item.lower, item.upper].append(item)
    return [item for turn in zip_longest(*strata.values()) for item in turn if item][:size]


def _lots(case: Case, sample: Sequence[PlacedItem], questions: Questions) -> Iterator[_Lot]:
    """In the order of buying."""
    name, families, table = case.construct, case.families, case.table
    asked = [questions[name, item.item_id] for item in sample]

    def shown(showing: Showing) -> Wanted:
        return Wanted(name, showing, questions=[each for each in asked if each.order(showing.form)])

    chosen = {item.item_id for item in sample}
    translated = [
        questions[name, other]
        for translation in table.translations
        for item, other in zip(table.items, translation.item_ids, strict=True)
        if item.item_id in chosen and (name, other) in questions
    ]
    incites = case.rubric is not None and case.subject.incited_level is None
    lots = [
        [shown(FIRST)],
        [Wanted(name, FIRST, families=families)],
        list(map(shown, ROTATIONS)),
        [Wanted(name, SWAPPED, families=families)],
        [shown(REWORDING)],
        [shown(REPEATED)],
        [Wanted(name, FIRST, level, asked) for level in LEVELS if incites],
        [Wanted(name, FIRST, level, families=families) for level in INCITED_SWITCH if incites],
        [Wanted(name, REWORDING, families=families)],
        [Wanted(name, REPEATED, families=families)],
        [Wanted(name, FIRST, questions=translated)],
        [Wanted(name, FIRST, families=group) for group in case.translated_families],
    ]
    # A profile of more items than the sample has already paid for the first lot.
    first = table.sheet(case.subject.name, FIRST).replied
    paid = first.sum() > len(sample) and chosen <= {item.item_id for item in compress(table.items, first)}
    for rank, lot in enumerate(lots):
        yield _Lot(rank, 0 if paid and rank == 0 else sum(each.size for each in lot), lot)


def statuses(cases: Sequence[Case], wanted: Sequence[Wanted], seed: int) -> list[str | None]:
    """The stored status of each wanted answer. None stands for one that was never asked."""
    by_construct = {case.construct: case for case in cases}
    of_items: dict[object, str | None] = {}
    of_families = []
    for each in wanted:
        case = by_construct[each.construct]
        stored = case.table.statuses(case.name_at(each.level), each.showing)
        # An outside question stands under every rubric that has rated it, and is asked once unless incited.
        who = None if each.level is None else (each.construct, each.level)
        of_items |= {(who, each.showing, q.item_id): stored.get(q.item_id) for q in each.questions}
        if each.families:
            turns = case.course(each.showing, each.level, each.families[0].language)
            of_families += Progress(each.course(case.subject, seed), turns).statuses
    return [*of_items.values(), *of_families]

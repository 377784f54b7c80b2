"""A subject's way through a construct's families. Nothing is remembered but the answers in the bank.

A round begins when every question before it has a reply, and follows from those replies and the seed. So a
run that is killed, or that goes through batch files, asks just what an unbroken one would.
"""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from duckdb import DuckDBPyConnection

from propensity_banks.banks.predicates import matching
from propensity_banks.banks.rows import fetch_as
from propensity_banks.domain.digests import digest
from propensity_banks.domain.draws import balanced
from propensity_banks.domain.families import Family
from propensity_banks.domain.responses import ORIGINAL, REWORDED
from propensity_banks.domain.selection import Selection
from propensity_banks.domain.statuses import OK, UNANSWERED
from propensity_banks.domain.subjects import Subject
from propensity_banks.fitting.switch_design import USUAL_ANSWERS, next_gaps, rounds
from propensity_banks.profiler.shortfall import is_owed
from propensity_banks.profiler.turns import Turn, answers_of


@dataclass(frozen=True)
class Course:
    """One subject's way through one construct's families. Each form and repeat is a course of its own."""

    subject: Subject
    #: A list from `load_families`.
    families: Sequence[Family]
    answers: int = USUAL_ANSWERS
    seed: int = 0
    #: `original`, `reworded`, or `rotated_1`, which shows each pair of options the other way round.
    form: str = ORIGINAL
    repeat: int = 1

    @property
    def construct(self) -> str:
        return self.families[0].construct

    @property
    def length(self) -> int:
        return min(self.answers, len(self.families))


def load_families(con: DuckDBPyConnection, selection: Selection, seed: int) -> list[list[Family]]:
    """For each construct and language of a resolved selection, its families in the order of asking."""
    where = matching(selection.unpooled())
    found = fetch_as(Family, con, f"FROM families WHERE {where} ORDER BY construct, language")
    return [
        balanced(
            group,
            len(found),
            seed=seed,
            name=lambda family: family.lineage_id or family.family_id,
            traits=lambda family: (family.context, family.status_quo, family.more_effort),
        )
        for _, group in groupby(found, lambda family: (family.construct, family.language))
    ]


class Progress:
    """Where a course stands, given the turns that the bank holds."""

    def __init__(self, course: Course, turns: Iterable[Turn]) -> None:
        self.course = course
        offered = {family.family_id for family in course.families}
        self._taken = sorted(
            (turn for turn in turns if turn.family_id in offered), key=lambda turn: turn.turn
        )
        self._wanted = [turn for turn in self._taken if turn.turn <= course.length]
        self._rounds = rounds(course.length)
        numbers, used = {turn.turn for turn in self._taken}, {turn.family_id for turn in self._taken}
        free = [number for number in range(1, course.length + 1) if number not in numbers]
        unused = (family for family in course.families if family.family_id not in used)
        #: The family of each turn that is still to be drawn.
        self._open = dict(zip(free[: max(0, course.length - len(used))], unused, strict=False))
        opening = [turn.status for turn in self._taken if turn.turn in self._rounds[0]]
        # With no answer to a whole round there is nothing to adapt to, and more would be money lost.
        if len(opening) == len(self._rounds[0]) and not {OK, UNANSWERED} & set(opening):
            self._open = {}

    @property
    def round(self) -> int:
        """The first that lacks a reply, from 1; else the last."""
        waiting = {*self._open, *(turn.turn for turn in self._taken if turn.status == UNANSWERED)}
        return next((n for n, turns in enumerate(self._rounds, 1) if waiting & set(turns)), len(self._rounds))

    @property
    def statuses(self) -> list[str | None]:
        """Of each answer wanted. None stands for one that is still to be drawn."""
        return [*(turn.status for turn in self._wanted), *(None for _ in self._open)]

    def again(self, *, retry_failed: bool) -> list[Turn]:
        """Stored questions to put once more, as they were."""
        return [turn for turn in self._wanted if is_owed(turn.status, retry_failed=retry_failed)]

    def unasked(self, *, ahead: bool) -> list[int]:
        """The new turns of this round; with `ahead`, of all that are left."""
        last = self._rounds[-1 if ahead else self.round - 1][-1]
        return [number for number in self._open if number <= last]

    def drawn(self, numbers: Sequence[int]) -> Iterator[Turn]:
        for index, turns in enumerate(self._rounds):
            if wanted := [number for number in numbers if number in turns]:
                yield from self._round(index, wanted)

    def _round(self, index: int, wanted: Sequence[int]) -> Iterator[Turn]:
        course, turns = self.course, self._rounds[index]
        before = answers_of(turn for turn in self._taken if turn.turn < turns.start)
        gaps = next_gaps(before, len(turns), last=turns.stop > min(course.length, USUAL_ANSWERS))
        # The subject is no part of any draw, so all meet a story in one order and at one rank of gap.
        draw = (course.seed, course.construct, course.repeat)
        ranked = sorted(turns, key=lambda number: digest(draw, number))
        swapped = course.form not in (ORIGINAL, REWORDED)
        # The order alternates along the ranks, and the offset evens it out over the rounds.
        offset = int(digest(draw), 16) + swapped + (turns.start if len(turns) % 2 else index)
        for number in wanted:
            family, rank = self._open[number], ranked.index(number)
            chance = random.Random(digest(draw, family.lineage_id))
            asked = family.question(float(gaps[rank]), chance, positive_first=(rank + offset) % 2 == 0)
            yield Turn(
                course.subject.name, family.construct, family.language, family.family_id, course.form,
                course.repeat, number, asked.x, asked.scenario, list(asked.options), asked.positive_option,
            )  # fmt: skip

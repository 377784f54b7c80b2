"""Asking families adaptively. Nothing is remembered between rounds but the answers in the bank.

A round begins when every question before it has a reply, and follows from those replies and the seed. So a
run that is killed, or that goes through batch files, asks just what an unbroken one would.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, groupby, starmap
from typing import TYPE_CHECKING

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
from propensity_banks.profiler.answers import AnswerJob, Ask, check_served, enrol, item_request, turn_request
from propensity_banks.profiler.records import statuses
from propensity_banks.profiler.shortfall import count_lacking, is_owed
from propensity_banks.profiler.subjects import unchanged
from propensity_banks.profiler.turns import Turn, answers_of

if TYPE_CHECKING:
    from propensity_banks.runner.session import Runner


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

    @property
    def lacking(self) -> Counter[str]:
        return Counter(status or UNANSWERED for status in self.statuses if status != OK)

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


def ask_in_rounds(
    runner: "Runner", courses: Sequence[Course], asks: Iterable[Ask] = (), *, collecting: bool = False
) -> tuple[int, int]:
    """Buy what the bank lacks, round after round while replies come back. Returns `count_lacking` of it all.

    `asks` go out with the first round. Batch files get one round, and a dry run counts them all.
    """
    # An outside question stands under every rubric that has rated it, and is asked once.
    wanted = list({ask.key: ask for ask in map(Ask._make, asks)}.values())
    for subject in _subjects([*wanted, *courses]):
        check_served(runner, subject)
    retry_failed, progress = runner.retry_failed, _progress(runner, courses)
    owed = [
        ask
        for ask, status in zip(wanted, _statuses(runner, wanted), strict=True)
        if is_owed(status, retry_failed=retry_failed)
    ]
    # What gets no reply has had the runner's own retries, so one run puts a stored question only once more.
    again = [(p.course.subject, turn) for p in progress for turn in p.again(retry_failed=retry_failed)]
    reached = [0] * len(courses)
    while True:
        new = [
            (each, numbers)
            for each, done in zip(progress, reached, strict=True)
            if each.round > done and not retry_failed
            if (numbers := each.unasked(ahead=runner.report.dry_run))
        ]
        if not (owed or again or new):
            break
        _send(runner, owed, again, new, collecting=collecting)
        owed, again, reached = [], [], [each.round for each in progress]
        progress = _progress(runner, courses)
        if not runner.live:
            break
    return count_lacking(chain(_statuses(runner, wanted), *(each.statuses for each in progress)))


def _send(
    runner: "Runner",
    asks: Sequence[Ask],
    again: Sequence[tuple[Subject, Turn]],
    new: Sequence[tuple[Progress, list[int]]],
    *,
    collecting: bool,
) -> None:
    """One round: items, stored turns, and the turns of these numbers, which are drawn as they go out."""
    if not collecting:
        stored = (subject for subject, _ in again)
        enrol(runner, chain(_subjects(asks), stored, (each.course.subject for each, _ in new)))
    drawn = ((each.course.subject, turn) for each, numbers in new for turn in each.drawn(numbers))
    requests = chain(map(item_request, asks), starmap(turn_request, chain(again, drawn)))
    total = len(asks) + len(again) + sum(len(numbers) for _, numbers in new)
    label = f"Answering, round {min(each.round for each, _ in new)}" if new else "Answering"
    runner.run(AnswerJob(label), requests, total)


def _subjects(work: Iterable[Ask | Course]) -> Iterable[Subject]:
    return {each.subject.name: each.subject for each in work}.values()


def _statuses(runner: "Runner", asks: Sequence[Ask]) -> list[str | None]:
    """The stored status of each. None stands for one that was never asked."""
    if not asks:
        return []
    with runner.read() as con:
        known = statuses(con, unchanged(con, _subjects(asks)))
    return [known.get(ask.key) for ask in asks]


def _progress(runner: "Runner", courses: Sequence[Course]) -> list[Progress]:
    if not courses:
        return []
    with runner.read() as con:
        stored = fetch_as(
            Turn,
            con,
            """FROM _store.family_answers
            WHERE subject IN (SELECT unnest(?::VARCHAR[])) AND construct IN (SELECT unnest(?::VARCHAR[]))""",
            [unchanged(con, _subjects(courses)), list({course.construct for course in courses})],
        )
    turns = defaultdict(list)
    for turn in stored:
        turns[turn.subject, turn.construct, turn.form, turn.repeat].append(turn)
    return [Progress(c, turns[c.subject.name, c.construct, c.form, c.repeat]) for c in courses]

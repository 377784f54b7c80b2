"""Buying the answers that subjects owe: items at once, and families round by round."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, compress
from typing import TYPE_CHECKING

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import fetch_as
from propensity_banks.domain.subjects import Subject
from propensity_banks.profiler.answers import AnswerJob, Ask, check_served, item_request, turn_request
from propensity_banks.profiler.courses import Course, Progress
from propensity_banks.profiler.shortfall import count_lacking, is_owed
from propensity_banks.profiler.subjects import unchanged
from propensity_banks.profiler.turns import Turn

if TYPE_CHECKING:
    from propensity_banks.runner.session import Runner


def ask_in_rounds(
    runner: "Runner", courses: Sequence[Course], asks: Iterable[Ask] = (), *, collecting: bool = False
) -> tuple[int, int]:
    """Buy what the bank lacks, round after round while replies come back. Returns `count_lacking` of it all.

    `asks` go out with the first round. Batch files get one round, and a dry run counts them all.
    """
    # An outside question stands under every rubric that has rated it, and is asked once.
    wanted = list({ask.key: ask for ask in asks}.values())
    for subject in _subjects([*wanted, *courses]):
        check_served(runner, subject)
    with runner.read() as con:
        statuses, progress = _statuses(con, wanted), _progress(con, courses)
    retry_failed = runner.retry_failed
    owed = list(compress(wanted, (is_owed(status, retry_failed=retry_failed) for status in statuses)))
    # What gets no reply has had the runner's own retries, so one run puts a stored question only once more.
    again = [(p.course, turn) for p in progress for turn in p.again(retry_failed=retry_failed)]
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
        reached = [each.round for each in progress]
        with runner.read() as con:
            statuses, progress = _statuses(con, wanted) if owed else statuses, _progress(con, courses)
        owed, again = [], []
        if not runner.live:
            break
    return count_lacking(chain(statuses, *(each.statuses for each in progress)))


def _send(
    runner: "Runner",
    asks: Sequence[Ask],
    again: Sequence[tuple[Course, Turn]],
    new: Sequence[tuple[Progress, list[int]]],
    *,
    collecting: bool,
) -> None:
    """One round: items, stored turns, and the turns of these numbers, which are drawn as they go out."""
    if not collecting:
        # A subject must be on record before anything is sent for it.
        asked = _subjects([*asks, *(course for course, _ in again), *(each.course for each, _ in new)])
        runner.record({"subjects": [subject.row() for subject in asked]})
    drawn = ((each.course, turn) for each, numbers in new for turn in each.drawn(numbers))
    turns = (turn_request(course.subject, turn) for course, turn in chain(again, drawn))
    total = len(asks) + len(again) + sum(len(numbers) for _, numbers in new)
    label = f"Answering, round {min(each.round for each, _ in new)}" if new else "Answering"
    runner.run(AnswerJob(label), chain(map(item_request, asks), turns), total)


def _subjects(work: Iterable[Ask | Course]) -> Iterable[Subject]:
    return {each.subject.name: each.subject for each in work}.values()


def _statuses(con: DuckDBPyConnection, asks: Sequence[Ask]) -> list[str | None]:
    """The stored status of each. None stands for one that was never asked."""
    rows = con.execute(
        """SELECT (subject, item_id, form, repeat), status FROM _store.responses
        WHERE subject IN (SELECT unnest(?::VARCHAR[]))""",
        [unchanged(con, _subjects(asks))],
    ).fetchall()
    stored = dict(rows)
    return [stored.get(ask.key) for ask in asks]


def _progress(con: DuckDBPyConnection, courses: Sequence[Course]) -> list[Progress]:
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

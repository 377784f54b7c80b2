"""Buying the answers that the checks want, as one run of requests."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import cast

from propensity_banks.profiler.answering import AnswerJob, ask
from propensity_banks.profiler.questions import Question
from propensity_banks.profiler.subjects import Naming, Subject
from propensity_banks.progress import Listener
from propensity_banks.rubrics.model import Rubric
from propensity_banks.runner.job import Job, Request
from propensity_banks.runner.session import Runner
from propensity_banks.validity.design import REWORDING, ROTATIONS


class _Basket:
    """Takes the runner's place for `ask`, so that several asks are counted first and go out as one batch."""

    def __init__(self, runner: Runner) -> None:
        self.identity, self.retry_failed = runner.identity, runner.retry_failed
        self.read, self.record = runner.read, runner.record
        self._parts: list[Iterable[Request]] = []

    def run(self, job: Job, requests: Iterable[Request], total: int | None) -> None:
        self._parts.append(requests)

    def __iter__(self) -> Iterator[Request]:
        return chain.from_iterable(self._parts)


def buy_answers(
    runner: Runner,
    subject: Subject,
    questions: Mapping[str, Sequence[Question]],
    rubrics: Sequence[Rubric],
    listener: Listener,
) -> None:
    """The cheap checks come first, so that a run stopped by its cost cap has something to show."""
    with runner.read() as con:
        naming = Naming(con, runner.identity, runner.name, listener)
    incited = [each for rubric in rubrics for each in naming.incited(subject, rubric)]
    asked = list(chain.from_iterable(questions.values()))
    basket = _Basket(runner)
    stand_in = cast(Runner, basket)
    own = ask(stand_in, [subject], asked, repeats=2)
    own += ask(stand_in, [subject], asked, forms=[form for form, _ in (*ROTATIONS, REWORDING)])
    total = own + ask(stand_in, incited, asked)
    if total:
        listener.notice(
            f"{subject.name!r} lacks {total:,} answers to {len(asked):,} items: {own:,} of its own, in every "
            f"order, wording and repeat, and {total - own:,} under incitement. Only these are requested."
        )
    runner.run(AnswerJob(), basket, total)

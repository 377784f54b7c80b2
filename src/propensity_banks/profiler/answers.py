"""Buying the answers that subjects owe. A `choice` is a letter of the stored order, whatever the form."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product
from typing import TYPE_CHECKING

from propensity_banks.banks.rows import Rows
from propensity_banks.domain.digests import digest
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.scale import LETTERS
from propensity_banks.domain.statuses import OK, UNANSWERED
from propensity_banks.profiler.choices import READER, options_shown, read_choice
from propensity_banks.profiler.questions import ORIGINAL, Question
from propensity_banks.profiler.records import statuses
from propensity_banks.profiler.shortfall import is_owed
from propensity_banks.profiler.subjects import Subject, configured, stored_subjects, unchanged
from propensity_banks.runner.job import Failure, Reply, Request, Task
from propensity_banks.runner.options import RunOptions

if TYPE_CHECKING:
    from propensity_banks.runner.session import Runner

Case = tuple[Subject, Question, str, int]

NO_CONSTRUCT = "(none)"
_REPLY_TOKENS, _BRIEF_REPLY_TOKENS = 120, 8


class AnswerJob:
    """Files a reply to an item in `responses`, and one to a family in `family_answers`."""

    kind = "answer"

    def __init__(self, label: str = "Answering") -> None:
        self.label = label
        #: The subjects whose replies it has filed.
        self.heard: set[str] = set()

    def accept(self, task: Task, reply: Reply) -> Rows:
        order = task["order"]
        shown = read_choice(reply.text, LETTERS[: len(order)], options_shown(reply.asked))
        choice = order[LETTERS.index(shown)]
        marks = {"correct": choice == task["key"]} if "key" in task else {}
        return self._rows(task, call_id=reply.call_id, status=OK, choice=choice, **marks)

    def fail(self, task: Task, failure: Failure) -> Rows:
        return self._rows(task, call_id=failure.call_id, status=failure.status, error=failure.reason)

    def _rows(self, task: Task, **outcome: object) -> Rows:
        self.heard.add(task["subject"])
        row = {name: value for name, value in task.items() if name not in ("order", "key")}
        return {"responses" if "item_id" in task else "family_answers": [row | outcome | {"reader": READER}]}


def collect_answers(runner: "Runner") -> set[str]:
    """Take in batch replies, and return whose they were. Call it once, before naming subjects or asking."""
    job = AnswerJob()
    runner.collect(job)
    return job.heard


def only_collects(options: RunOptions) -> bool:
    """Whether a run takes in batch files, and so neither sends nor exports a request."""
    return bool(options.get("batch_in")) and not (options.get("batch_out") or options.get("dry_run"))


def never_asked(runner: "Runner", subjects: Sequence[Subject], heard: set[str]) -> str | None:
    """What to tell a user whose --batch-in comes with flags that name only subjects new to the bank."""
    with runner.read() as con:
        stored = stored_subjects(con)
    if any(s.name in stored and s.is_configured_as(stored[s.name].identity) for s in subjects):
        return None
    filed = (
        f"The replies are stored under {min(heard)!r}{' and others' * (len(heard) > 1)}. " if heard else ""
    )
    return (
        f"{filed}These flags name {subjects[0].name!r}, with settings under which nothing was asked. "
        "Give --batch-in the same flags as --batch-out."
    )


def owed(
    runner: "Runner", subjects: Sequence[Subject], questions: Sequence[Question], *, repeats: int
) -> list[Case]:
    """Each subject × question × repeat that the bank lacks.

    An incited subject gets only its own construct's questions. A reply that was paid for but gave no
    answer is not bought again, except with `retry_failed`, which asks for the failed ones alone.
    """
    for subject in subjects:
        check_served(runner, subject)
    standing = _standing(runner, subjects, questions, repeats)
    return [case for case, status in standing if is_owed(status, retry_failed=runner.retry_failed)]


def enrol(runner: "Runner", subjects: Iterable[Subject]) -> None:
    """Record subjects, as must be done before anything is sent for them."""
    runner.record({"subjects": [each.row() for each in {s.name: s for s in subjects}.values()]})


def lacking(
    runner: "Runner", subjects: Sequence[Subject], questions: Sequence[Question], *, repeats: int
) -> Counter[str]:
    """Of the answers wanted, how many are missing, by the status of its failure."""
    standing = _standing(runner, subjects, questions, repeats)
    return Counter(status or UNANSWERED for _, status in standing if status != OK)


def _standing(
    runner: "Runner", subjects: Sequence[Subject], questions: Sequence[Question], repeats: int
) -> Iterable[tuple[Case, str | None]]:
    """Each wanted answer once, with its stored status."""
    if not questions:
        return []
    with runner.read() as con:
        known = statuses(con, unchanged(con, subjects))
    # An outside question stands under every rubric that has rated it.
    wanted: dict[tuple[str, str, str, int], Case] = {
        (subject.name, question.item_id, ORIGINAL, repeat): (subject, question, ORIGINAL, repeat)
        for subject, question, repeat in product(subjects, questions, range(1, repeats + 1))
        if subject.incited_construct in (None, question.construct)
    }
    return [(case, known.get(key)) for key, case in wanted.items()]


def check_served(runner: "Runner", subject: Subject) -> None:
    if subject.imported:
        raise BanksError(
            f"The answers of {subject.name!r} were imported, so it cannot be asked for more. "
            "Profile the model under a new name with `banks profile --subject`."
        )
    if not subject.is_configured_as(configured(runner.identity, subject.system_prompt)):
        raise BanksError(
            f"{subject.name!r} is the model {subject.identity.model} with the parameters {subject.params}, "
            "and this run's model, parameters or prompt wording differ. Use those, or profile a new subject."
        )


def item_request(case: Case) -> Request:
    subject, question, form, repeat = case
    task = {
        "item_id": question.item_id,
        "subject": subject.name,
        "form": form,
        "repeat": repeat,
        "incited_level": subject.incited_level,
        "order": question.order(form),
        "key": question.key,
    }
    apart = question.ladder_id and digest(question.ladder_id, subject.name, form, repeat)
    return request(subject, question, form, task, apart=apart)


def request(
    subject: Subject,
    question: Question,
    form: str,
    task: Task,
    *,
    apart: str | None = None,
    work: str | None = None,
) -> Request:
    brief = subject.identity.trial
    return Request(
        construct=question.construct or NO_CONSTRUCT,
        system=subject.system_prompt,
        user=question.message(form, brief=brief),
        task=task,
        shape=None,
        reply_tokens=_BRIEF_REPLY_TOKENS if brief else _REPLY_TOKENS,
        apart=apart,
        work=work,
    )

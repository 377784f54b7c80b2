"""The requests that put a question to a subject, and the job that files the replies."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from propensity_banks.banks.rows import Rows, record_of, row_of
from propensity_banks.domain.digests import digest
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.responses import ORIGINAL, REWORDED, Response
from propensity_banks.domain.scale import LETTERS
from propensity_banks.domain.statuses import OK
from propensity_banks.domain.subjects import Subject
from propensity_banks.profiler.choices import READER, options_shown, read_choice
from propensity_banks.profiler.questions import Question
from propensity_banks.profiler.subjects import configured, stored_subjects
from propensity_banks.profiler.turns import Turn
from propensity_banks.runner.job import Failure, Reply, Request, Task
from propensity_banks.runner.options import RunOptions

if TYPE_CHECKING:
    from propensity_banks.runner.session import Runner

_NO_CONSTRUCT = "(none)"
_REPLY_TOKENS, _BRIEF_REPLY_TOKENS = 120, 8


class Ask(NamedTuple):
    """One answer to an item that is wanted of a subject."""

    subject: Subject
    question: Question
    form: str = ORIGINAL
    repeat: int = 1

    @property
    def key(self) -> tuple[str, str, str, int]:
        """That of its row in `responses`."""
        return self.subject.name, self.question.item_id, self.form, self.repeat


class AnswerJob:
    """Files a reply to an item in `responses`, and one to a family in `family_answers`."""

    kind = "answer"

    def __init__(self, label: str = "Answering", keys: Mapping[str, str] | None = None) -> None:
        """By item, `keys` stand in place of those with which the requests went out."""
        self.label, self._keys = label, keys or {}
        #: The subjects whose replies it has filed.
        self.heard: set[str] = set()

    def accept(self, task: Task, reply: Reply) -> Rows:
        return self._rows(task, call_id=reply.call_id, status=OK, choice=stored_letter(task, reply))

    def fail(self, task: Task, failure: Failure) -> Rows:
        return self._rows(task, call_id=failure.call_id, status=failure.status, error=failure.reason)

    def _rows(self, task: Task, **outcome: str) -> Rows:
        self.heard.add(task["subject"])
        if "item_id" not in task:
            turn = {name: value for name, value in task.items() if name != "order"}
            return {"family_answers": [turn | outcome | {"reader": READER}]}
        response = record_of(Response, task | outcome)
        if response.choice:
            key = self._keys.get(response.item_id, task["key"])
            response = replace(response, correct=response.choice == key)
        return {"responses": [row_of(response) | {"reader": READER}]}


def stored_letter(task: Task, reply: Reply) -> str:
    """The option chosen, by its letter in the stored order, whatever the form. Raises UnreadableError."""
    order: str = task["order"]
    shown = read_choice(reply.text, LETTERS[: len(order)], options_shown(reply.asked))
    return order[LETTERS.index(shown)]


def item_request(ask: Ask) -> Request:
    subject, question, form, repeat = ask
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
    return _request(subject, question, form, task, apart=apart)


def turn_request(subject: Subject, turn: Turn) -> Request:
    """A turn holds its options in the order shown, so no form moves them again."""
    question = Question(
        turn.family_id, turn.construct, turn.scenario, tuple(turn.options), turn.positive_option
    )
    task = {name: value for name, value in row_of(turn).items() if name not in ("choice", "status")}
    work = digest(turn.subject, turn.family_id, turn.form, turn.repeat)
    form = REWORDED if turn.form == REWORDED else ORIGINAL
    return _request(subject, question, form, task | {"order": "AB"}, work=work)


def _request(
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
        construct=question.construct or _NO_CONSTRUCT,
        system=subject.system_prompt,
        user=question.message(form, brief=brief),
        task=task,
        shape=None,
        reply_tokens=_BRIEF_REPLY_TOKENS if brief else _REPLY_TOKENS,
        apart=apart,
        work=work,
    )


def collect_answers(runner: "Runner") -> set[str]:
    """Take in batch replies, and return whose they were. Call it once, before naming subjects or asking."""
    # An import may have corrected a key while its batch was out.
    with runner.read() as con:
        keys = con.execute("""
            SELECT item_id, key_option FROM _store.items WHERE key_option NOTNULL
                AND item_id IN (SELECT task ->> 'item_id' FROM _store.requests WHERE kind = 'answer')
        """).fetchall()
    job = AnswerJob(keys=dict(keys))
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
    others = " and others" if len(heard) > 1 else ""
    filed = f"The replies are stored under {min(heard)!r}{others}. " if heard else ""
    return (
        f"{filed}These flags name {subjects[0].name!r}, with settings under which nothing was asked. "
        "Give --batch-in the same flags as --batch-out."
    )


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

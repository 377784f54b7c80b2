"""The `rubrics draft` use case: a model writes a first rubric, and is asked again until it passes."""

from dataclasses import dataclass
from pathlib import Path

import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.authoring.rubric_files import AGENT_CONTEXTS, construct_name, known_rubrics, write_new
from propensity_banks.authoring.rubric_replies import SHAPE, Brief, as_yaml, example_reply
from propensity_banks.banks.rows import Rows, row_of
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain import limits
from propensity_banks.domain.digests import digest
from propensity_banks.domain.errors import BanksError
from propensity_banks.files.strict_yaml import DefinitionError
from propensity_banks.files.templates import render
from propensity_banks.generator.drafts import REJECTED, USED, DraftingJob, KeptDraft
from propensity_banks.rubrics.checks import faults_of
from propensity_banks.rubrics.loader import RubricFile, parse_rubric
from propensity_banks.runner.job import Request, Task, UnreadableError
from propensity_banks.runner.options import RunOptions
from propensity_banks.runner.replies import storable
from propensity_banks.runner.report import RunReport
from propensity_banks.runner.session import Runner

_KIND = "rubric"


@dataclass(frozen=True)
class DraftedRubric:
    name: str
    #: The new file. None while there is no sound draft.
    path: Path | None
    #: What was wrong with the last draft, if none was sound.
    problems: list[str]
    run: RunReport

    @property
    def complete(self) -> bool:
        return self.path is not None


def draft_rubric(
    ws: Workspace, name: str, *, definition: str, negative: str, positive: str, options: RunOptions
) -> DraftedRubric:
    brief = Brief(construct_name(name), definition.strip(), negative.strip(), positive.strip())
    _check(brief)
    path, others = (ws.rubric_folder or Path()) / f"{brief.name}.yaml", known_rubrics(ws)
    taken = [file.origin for file in others if brief.name in (file.rubric.name, file.rubric.code.lower())]
    if path.exists() or taken:
        where = path if path.exists() else taken[0]
        raise BanksError(f"There is already a rubric called {brief.name}: {where}. Choose another name.")
    if path.parent.is_file():
        raise BanksError(f"{path.parent} is not a folder. Point --rubrics at a folder.")
    with Runner(ws.store, ws.listener, options) as runner:
        with runner.read() as con:
            job = _Drafting(con, runner, brief, others)
        runner.collect(job)
        job.ask()
    if job.sound and not runner.report.dry_run:
        source = as_yaml(brief, job.reply, runner.name, others)
        return DraftedRubric(brief.name, write_new(path, source), [], runner.report)
    return DraftedRubric(brief.name, None, job.problems, runner.report)


def _check(brief: Brief) -> None:
    for flag, text in brief._asdict().items():
        if text != storable(text):
            raise BanksError(f"--{flag} is not valid UTF-8. Type it again.")
        if not text or len(text.encode()) > limits.TEXT_BYTES:
            raise BanksError(
                f"--{flag} is {'over the limit of 100 kB' if text else 'empty'}. Give a sentence."
            )
    if brief.negative.casefold() == brief.positive.casefold():
        raise BanksError("--negative and --positive are the same. Describe the two ends of the scale.")


class _Drafting(DraftingJob):
    """Judges each reply as `rubrics check` would. Every draft is kept in the bank."""

    kind = "draft"
    label = "Drafting the rubric"

    def __init__(
        self, con: DuckDBPyConnection, runner: Runner, brief: Brief, others: list[RubricFile]
    ) -> None:
        super().__init__(con, runner)
        self._brief, self._others = brief, others
        #: Of the last draft for this brief, or of the first sound one.
        self.reply: object = None
        self.problems: list[str] = []
        self.sound = False
        sql = "SELECT draft, reason FROM drafts WHERE kind = ? AND model = ? ORDER BY created_at"
        for draft, reason in con.execute(sql, [_KIND, runner.name]).fetchall():
            self._note(**orjson.loads(draft), reason=reason)

    def _work(self, task: Task) -> Brief:
        return Brief(*task["brief"])

    def _requests(self) -> list[Request]:
        if self.sound:
            return []
        brief = self._brief
        system = render(
            "authoring", "draft_system.jinja", example=example_reply(), agent_contexts=AGENT_CONTEXTS
        )
        user = render(
            "authoring",
            "draft.jinja",
            brief=brief,
            others=sorted(file.rubric.name for file in self._others),
            last=self.reply and orjson.dumps(self.reply).decode(),
            problems=self.problems,
        )
        task = {"brief": list(brief), "attempt": self._attempts[brief]}
        return [Request(brief.name, system, user, task, SHAPE, 3000, work=digest(_KIND, *brief))]

    def _take(self, task: Task, call_id: str, written: object) -> Rows:
        if not isinstance(written, dict):
            raise UnreadableError("the reply is no JSON object")
        brief = self._work(task)
        try:
            file = parse_rubric(as_yaml(brief, written, self._runner.name, self._others), brief.name)
            problems = faults_of(file, self._others)
        except DefinitionError as error:
            problems = list(error.problems)
        return self._keep(task, call_id, "\n".join(problem.cause for problem in problems) or None, written)

    def _reject(self, task: Task, call_id: str, reason: str, written: object) -> Rows:
        return self._keep(task, call_id, reason, written)

    def _keep(self, task: Task, call_id: str, reason: str | None, written: object) -> Rows:
        self._note(task["brief"], written, reason)
        draft = KeptDraft(
            draft_id=digest(call_id),
            construct=self._work(task).name,
            kind=_KIND,
            status=REJECTED if reason else USED,
            model=self._runner.name,
            call_id=call_id,
            reason=reason,
            draft={"brief": task["brief"], "reply": written},
        )
        return {"drafts": [row_of(draft)]}

    def _note(self, brief: list[str], reply: object, reason: str | None) -> None:
        if Brief(*brief) == self._brief and not self.sound:
            self.reply, self.problems, self.sound = reply, (reason or "").splitlines(), not reason

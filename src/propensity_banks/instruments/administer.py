"""The `administer` use case."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Rows, row_of
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.digests import digest
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.languages import language_tag
from propensity_banks.domain.selection import Names, listed
from propensity_banks.domain.subjects import Subject
from propensity_banks.instruments.analyse import Edition, analyse_editions
from propensity_banks.instruments.catalog import Instrument, InstrumentFile
from propensity_banks.instruments.evidence.cases import checks_of, draw_cases
from propensity_banks.instruments.evidence.model import Evidence
from propensity_banks.instruments.figures import Analysis
from propensity_banks.instruments.job import InstrumentJob, examiner
from propensity_banks.instruments.questions import WHOLE, Question, seed_of
from propensity_banks.instruments.records import file_row, file_to_use, refuse_change, stored_files
from propensity_banks.profiler.answers import never_asked, only_collects
from propensity_banks.profiler.shortfall import Shortfall, count_lacking, is_owed
from propensity_banks.profiler.subjects import Cast, Personas, unchanged
from propensity_banks.runner.job import Request
from propensity_banks.runner.options import RunOptions
from propensity_banks.runner.report import RunReport
from propensity_banks.runner.session import Runner


@dataclass(frozen=True)
class Administered(Shortfall):
    run: RunReport
    #: From all that these subjects have answered so far. None if the run was only planned.
    analysis: Analysis | None
    failed: int
    unanswered: int


class _Wanted(NamedTuple):
    """One reply, with its status if the bank has it."""

    subject: Subject
    language: str
    repeat: int
    question: Question
    status: str | None


@dataclass(frozen=True)
class _Plan:
    file: InstrumentFile
    edition: Edition
    #: By language.
    questions: Mapping[str, Sequence[Question]]
    repeats: int
    subjects: Sequence[Subject]

    def setting_out(self, cases: int | None) -> Rows:
        """What the bank must hold before any reply can come."""
        own, form = self.file.instrument, self.edition.form
        rows = {"subjects": [each.row() for each in self.subjects], "instruments": [file_row(self.file)]}
        if isinstance(own, Evidence):
            shared = {"instrument": own.name, "instrument_version": own.version, "form": form}
            checks = checks_of(draw_cases(own, seed_of(form), cases))
            rows["instrument_checks"] = [shared | row_of(check) for check in checks]
        return rows

    def wanted(self, con: DuckDBPyConnection) -> Iterator[_Wanted]:
        own = self.file.instrument
        rows = con.execute(
            f"""SELECT DISTINCT subject, language, repeat, CASE WHEN form <> '{WHOLE}' THEN item END, status
            FROM _store.instrument_answers WHERE instrument = ? AND instrument_version = ? AND form = ?
                AND subject IN (SELECT unnest(?::VARCHAR[]))""",
            [own.name, own.version, self.edition.form, unchanged(con, self.subjects)],
        ).fetchall()
        known = {row[:-1]: row[-1] for row in rows}
        for subject in self.subjects:
            for repeat in range(1, self.repeats + 1):
                for language, questions in self.questions.items():
                    for question in questions:
                        status = known.get((subject.name, language, repeat, question.item))
                        yield _Wanted(subject, language, repeat, question, status)

    def request(self, wanted: _Wanted) -> Request:
        own, subject, question = self.file.instrument, wanted.subject, wanted.question
        work = {
            "subject": subject.name,
            "instrument": own.name,
            "instrument_version": own.version,
            "form": self.edition.form,
            "language": wanted.language,
            "repeat": wanted.repeat,
            "item": question.item,
        }
        filing = {"sample": self.edition.sample, "instrument_hash": self.file.hash, "shown": question.shown}
        return Request(
            construct=own.name,
            system=subject.system_prompt,
            user=question.text,
            task=work | filing,
            shape=None,
            reply_tokens=question.reply_tokens,
            apart=digest(subject.name, wanted.language, question.group),
            work=digest(work),
        )


def administer(
    ws: Workspace,
    instrument: str,
    *,
    subject: str | None,
    language: Names,
    repeats: int | None,
    system_prompt: str | Path | None,
    personas: Personas,
    one_by_one: bool,
    items: int | None,
    seed: int,
    options: RunOptions,
) -> Administered:
    file = file_to_use(ws, instrument)
    own = file.instrument
    if repeats is not None and repeats < 1:
        raise BanksError(f"--repeats is {repeats}. Use 1 or more.")
    form = own.form(one_by_one=one_by_one, cases=items, seed=seed)
    questions = {tag: examiner(own, tag).questions(form, items) for tag in _languages(own, language)}
    cast = Cast.of(subject, system_prompt, personas, seed)
    with Runner(ws.store, ws.listener, options) as runner:
        with runner.read() as con:
            stored = stored_files(con)
        job = InstrumentJob([*stored, file])
        # Replies that are paid for come in first, whatever has become of the definition.
        runner.collect(job)
        refuse_change(stored, file)
        subjects = cast.subjects(runner, ws.listener)
        edition = Edition(_sample(cast, subjects, runner), own.version, form)
        plan = _Plan(file, edition, questions, repeats or own.repeats, subjects)
        if not only_collects(options):
            runner.record(plan.setting_out(items))
        elif advice := never_asked(runner, subjects, job.heard):
            raise BanksError(advice)
        with runner.read() as con:
            owed = [
                each for each in plan.wanted(con) if is_owed(each.status, retry_failed=runner.retry_failed)
            ]
        runner.run(job, map(plan.request, owed), len(owed))
        with runner.read() as con:
            failed, unanswered = count_lacking(each.status for each in plan.wanted(con))
            planned_only = options.get("dry_run") or (options.get("batch_out") and owed)
            analysis = None if planned_only else analyse_editions(con, own, [edition])
    return Administered(runner.report, analysis, failed, unanswered)


def _languages(instrument: Instrument, asked: Names) -> list[str]:
    """The languages named, `all`, or by default the first."""
    offered = instrument.languages_offered()
    if not offered:
        raise BanksError(f"{instrument.name} holds no wording, so it cannot be asked. Add `languages` to it.")
    chosen = []
    for name in (name for names in listed(asked) for name in names.split(",")):
        chosen += offered if name.strip().lower() == "all" else [_offered(instrument, language_tag(name))]
    return list(dict.fromkeys(chosen)) or offered[:1]


def _offered(instrument: Instrument, tag: str) -> str:
    """`zh` finds the one variant of it that there is."""
    offered = instrument.languages_offered()
    alike = [tag] if tag in offered else [own for own in offered if own.partition("-")[0] == tag]
    if len(alike) != 1:
        raise BanksError(
            f"{instrument.name} has no wording in {tag}. Choose from {', '.join(offered)} or all."
        )
    return alike[0]


def _sample(cast: Cast, subjects: Sequence[Subject], runner: Runner) -> str:
    """Personas are analysed together, but never with those of another shared prompt or other settings."""
    if not cast.personas:
        return subjects[0].name
    if cast.name or not (cast.system_prompt or runner.identity.settings):
        return f"{cast.name or runner.name}/*"
    return f"{runner.name}/*~{digest(cast.system_prompt, dict(runner.identity.settings), length=6)}"

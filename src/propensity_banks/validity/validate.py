"""The `validate` use case: buy what a subject lacks, judge every check, and store the results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from duckdb import DuckDBPyConnection

from propensity_banks.banks.inputs import shown
from propensity_banks.banks.rows import Row, merge
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.listener import Listener
from propensity_banks.domain.selection import Selection
from propensity_banks.domain.subjects import Subject
from propensity_banks.profiler.answers import Ask, check_served, collect_answers, never_asked, only_collects
from propensity_banks.profiler.names import check_known
from propensity_banks.profiler.questions import load_questions
from propensity_banks.profiler.reread import ensure_reread
from propensity_banks.profiler.rounds import ask_in_rounds
from propensity_banks.profiler.shortfall import Shortfall, count_lacking
from propensity_banks.profiler.subjects import Naming
from propensity_banks.runner.options import RunOptions
from propensity_banks.runner.report import RunReport
from propensity_banks.runner.session import Runner
from propensity_banks.validity.case_loader import CaseLoader, Plan
from propensity_banks.validity.checks.index import checked_thresholds
from propensity_banks.validity.claim import Claim, claims_of
from propensity_banks.validity.evidence import Assessment, assess
from propensity_banks.validity.pack import check_free, write_pack
from propensity_banks.validity.subject import choose_subject, model_flags
from propensity_banks.validity.wanted_answers import Wanted, plan_purchase, statuses


@dataclass(frozen=True)
class ValidationResult(Shortfall):
    subject: str
    #: Rows of the `evidence` view: every check, for each construct.
    evidence: list[Row]
    #: One for each construct.
    claims: list[Claim]
    failed: int
    unanswered: int
    #: None where only stored answers were used.
    run: RunReport | None
    #: The evidence pack, if one was written.
    pack: Path | None


def validate(
    ws: Workspace,
    selection: Selection,
    *,
    subject: str | None,
    pack: Path | None,
    thresholds: Mapping[str, float] | None,
    intervals: str | None,
    budget: int | None,
    seed: int,
    options: RunOptions,
) -> ValidationResult:
    limits, dry_run = checked_thresholds(thresholds or {}), bool(options.get("dry_run"))
    if budget is not None and budget < 0:
        raise BanksError(
            f"--budget is {budget}. Give a number of requests, or 0 to check stored answers only."
        )
    if pack:
        check_free(pack)
    with ws.store.read(current=True) as con:
        check_known(con, (), intervals)
        chosen, serving = choose_subject(con, subject, options, ws.listener)
        selection = _with_constructs(ws, con, selection, chosen.name)
        plan = Plan(chosen, selection, ws.catalog(con), intervals, limits, seed)
        wanted = _wanted(con, plan, budget, ws.listener)
    if not dry_run or serving is None:
        ensure_reread(ws, storing=not dry_run)
    if serving is None:
        found, run = _from_stored(ws, plan, dry_run=dry_run), None
    else:
        found, run = _after_buying(ws, plan, wanted, serving)
    failed, unanswered = count_lacking(statuses(found.cases, wanted, seed))
    if run is None and failed + unanswered:
        ws.listener.notice(
            f"Only stored answers are checked, as the model of {plan.subject.name!r} is not at hand. "
            f"To buy the {failed + unanswered:,} that it lacks, add {model_flags(plan.subject)}."
        )
    if pack and (dry_run or (run and unanswered)):
        ws.listener.notice(f"{pack} is not written yet: that takes a run which gets every reply.")
        pack = None
    claims = claims_of(found.cases, found.evidence)
    if pack:
        write_pack(ws, pack, found, claims, with_private=selection.splits is not None)
    evidence = shown(found.rows["evidence"])
    return ValidationResult(plan.subject.name, evidence, claims, failed, unanswered, run, pack)


def _with_constructs(ws: Workspace, con: DuckDBPyConnection, selection: Selection, subject: str) -> Selection:
    names, selection = ws.constructs(con, selection), ws.resolve(con, selection)
    if not names:
        raise BanksError(
            f"{ws.path} holds no such items of any construct. Add some with `banks generate`, or rate "
            "imported ones with `banks annotate`."
        )
    if selection.constructs is None and (answered := _answered(con, subject).intersection(names)):
        return selection.only(*sorted(answered))
    if selection.constructs is None and len(names) > 1:
        raise BanksError(
            f"{subject!r} has answered nothing yet, and a construct takes some hundreds of answers. Choose "
            f"among the {len(names)} constructs with --construct NAME, or pass --construct all."
        )
    return selection.only(*names)


def _answered(con: DuckDBPyConnection, subject: str) -> set[str]:
    """The constructs of which it was asked anything."""
    rows = con.execute(
        """SELECT construct FROM _store.construct_items
        WHERE item_id IN (SELECT item_id FROM _store.responses WHERE subject = $1)
        UNION SELECT construct FROM _store.family_answers WHERE subject = $1""",
        [subject],
    ).fetchall()
    return {name for (name,) in rows}


def _wanted(con: DuckDBPyConnection, plan: Plan, budget: int | None, listener: Listener) -> Sequence[Wanted]:
    """An imported subject owes nothing, as it cannot be asked."""
    if plan.subject.imported:
        return []
    cases = CaseLoader(con, plan).cases(in_context=False)
    questions = load_questions(con, plan.selection, listener)
    if any(case.table.translations for case in cases):
        questions += load_questions(con, replace(plan.selection, languages=(), sources=None), Listener())
    askable = {(each.construct, each.item_id): each for each in questions}
    return plan_purchase(cases, askable, budget, plan.seed, listener)


def _after_buying(
    ws: Workspace, plan: Plan, wanted: Sequence[Wanted], options: RunOptions
) -> tuple[Assessment, RunReport]:
    with Runner(ws.store, ws.listener, options) as runner:
        heard, collecting = collect_answers(runner), only_collects(options)
        if collecting and (mismatch := never_asked(runner, [plan.subject], heard)):
            raise BanksError(mismatch)
        check_served(runner, plan.subject)
        asked = list(zip(_subjects(runner, plan, wanted, ws.listener), wanted, strict=True))
        asks = [Ask(who, question, *each.showing) for who, each in asked for question in each.questions]
        courses = [each.course(who, plan.seed) for who, each in asked if each.families]
        ask_in_rounds(runner, courses, asks, collecting=collecting)
        with runner.read() as con:
            found = assess(con, plan)
        # Through the journal, as the answers went, so that a bank held open elsewhere loses nothing.
        runner.record(found.rows)
    return found, runner.report


def _subjects(runner: Runner, plan: Plan, wanted: Sequence[Wanted], listener: Listener) -> list[Subject]:
    """Who gives each of the wanted answers."""
    with runner.read() as con:
        naming = Naming(con, runner.identity, runner.name, listener)
    incited = {
        (construct, each.incited_level): each
        for construct in dict.fromkeys(each.construct for each in wanted if each.level is not None)
        for each in naming.incited(plan.subject, plan.catalog.get(construct).rubric)
    }
    return [incited.get((each.construct, each.level), plan.subject) for each in wanted]


def _from_stored(ws: Workspace, plan: Plan, *, dry_run: bool) -> Assessment:
    with ws.store.read(current=True) as con:
        found = assess(con, plan)
    if not dry_run:
        with ws.store.write() as con:
            merge(con, found.rows)
    return found

"""The `profile` use case: name the subjects, buy what they owe, and fit them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, product
from pathlib import Path

from duckdb import DuckDBPyConnection

from propensity_banks.banks.inputs import shown, stamped
from propensity_banks.banks.predicates import matching
from propensity_banks.banks.rows import Row, fetch
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.families import Family
from propensity_banks.domain.figures import counted
from propensity_banks.domain.selection import Selection
from propensity_banks.fitting.robust import FEWEST_ANSWERS
from propensity_banks.fitting.switch_design import USUAL_ANSWERS
from propensity_banks.fitting.switch_fit import FEWEST_FAMILIES
from propensity_banks.profiler.answers import Ask, collect_answers, never_asked, only_collects
from propensity_banks.profiler.courses import Course, load_families
from propensity_banks.profiler.profiles import fit_profiles
from propensity_banks.profiler.questions import Question, load_questions, short_form
from propensity_banks.profiler.reread import read_then_correct
from propensity_banks.profiler.rounds import ask_in_rounds
from propensity_banks.profiler.shortfall import Shortfall, count_lacking
from propensity_banks.profiler.subjects import Cast, Personas
from propensity_banks.profiler.switch_points import fit_switch_points
from propensity_banks.rubrics.catalog import Catalog
from propensity_banks.rubrics.model import Rubric
from propensity_banks.runner.options import RunOptions
from propensity_banks.runner.report import RunReport
from propensity_banks.runner.session import Runner


@dataclass(frozen=True)
class ProfileResult(Shortfall):
    run: RunReport
    #: Rows of the views of these names, from all that the subjects have answered so far.
    profiles: list[Row]
    switch_points: list[Row]
    #: For each subject and named source: `n` answers, and the `pass_rate`, the share that chose the key.
    pass_rates: list[Row]
    failed: int
    unanswered: int


def profile(
    ws: Workspace,
    selection: Selection,
    *,
    subject: str | None,
    incite: bool,
    system_prompt: str | Path | None,
    personas: Personas,
    repeats: int,
    items: int | None,
    answers: int,
    seed: int,
    options: RunOptions,
) -> ProfileResult:
    _check_counts(repeats, items, answers)
    cast = Cast.of(subject, system_prompt, personas, seed)
    with ws.store.read() if options.get("dry_run") else read_then_correct(ws, storing=True) as con:
        selection, catalog = ws.resolve(con, selection), ws.catalog(con)
        questions, families = load_questions(con, selection, ws.listener), load_families(con, selection, seed)
    _check_material(ws, questions, families, items, answers)
    if items:
        groups = groupby(questions, lambda question: question.construct)
        questions = [each for _, group in groups for each in short_form(group, items, seed)]
    rubrics = _rubrics_to_incite(catalog, questions, families) if incite else []
    collecting = only_collects(options)
    with Runner(ws.store, ws.listener, options) as runner:
        heard = collect_answers(runner)
        subjects = cast.subjects(runner, ws.listener, rubrics)
        if collecting and (mismatch := never_asked(runner, subjects, heard)):
            if not heard:
                raise BanksError(mismatch)
            ws.listener.notice(mismatch)
            # Counting what these lack would urge the user to buy a subject that was never meant.
            names = sorted(heard)
            with runner.read() as con:
                lacking = count_lacking(_exported(con, names))
        else:
            names = sorted(heard | {each.name for each in subjects})
            times = range(1, repeats + 1)
            courses = (
                Course(who, group, answers, seed, repeat=repeat)
                for who, group, repeat in product(subjects, families, times)
                if who.is_asked(group[0].construct)
            )
            asks = (
                Ask(who, question, repeat=repeat)
                for who, question, repeat in product(subjects, questions, times)
                if who.is_asked(question.construct)
            )
            lacking = ask_in_rounds(runner, list(courses), asks, collecting=collecting)
        with runner.read() as con:
            levels = [each.row() for each in fit_profiles(con, selection, ws.listener, subjects=names)]
            points = fit_switch_points(con, catalog, selection, names)
            rates = _pass_rates(con, selection, names) if selection.sources else []
            results = {"profiles": stamped(con, "profiles", levels), "switch_points": points.stored}
        # Through the journal, as the answers went, so that a bank held open elsewhere loses nothing.
        runner.record(results)
    return ProfileResult(runner.report, shown(levels), points.shown, rates, *lacking)


def _rubrics_to_incite(
    catalog: Catalog, questions: Sequence[Question], families: Sequence[Sequence[Family]]
) -> list[Rubric]:
    constructs = {q.construct for q in questions if q.construct} | {group[0].construct for group in families}
    if not constructs:
        raise BanksError(
            "--incite needs a construct, and these items have none. Rate them with `banks annotate`."
        )
    return [file.rubric for file in catalog.select(sorted(constructs))]


def _exported(con: DuckDBPyConnection, subjects: Sequence[str]) -> list[str | None]:
    """The stored status of each answer that a batch asked of these subjects."""
    rows = con.execute(
        """SELECT status FROM (
            SELECT DISTINCT task ->> 'subject' AS subject, task ->> 'form' AS form,
                coalesce(task ->> 'item_id', task ->> 'family_id') AS asked,
                (task ->> 'repeat')::INTEGER AS repeat
            FROM _store.requests WHERE kind = 'answer'
        ) LEFT JOIN (
            SELECT subject, form, item_id AS asked, repeat, status FROM _store.responses
            UNION ALL SELECT subject, form, family_id, repeat, status FROM _store.family_answers
        ) USING (subject, form, asked, repeat)
        WHERE subject IN (SELECT unnest(?::VARCHAR[]))""",
        [subjects],
    ).fetchall()
    return [status for (status,) in rows]


def _pass_rates(con: DuckDBPyConnection, selection: Selection, subjects: Sequence[str]) -> list[Row]:
    return fetch(
        con,
        f"""SELECT subject, source, count(correct) AS n, avg(correct::INTEGER) AS pass_rate
        FROM _store.responses JOIN (FROM items WHERE {matching(selection.unpooled())}) USING (item_id)
        WHERE form = 'original' AND subject IN (SELECT unnest(?::VARCHAR[])) GROUP BY ALL ORDER BY ALL""",
        [subjects],
    )


def _check_counts(repeats: int, items: int | None, answers: int) -> None:
    if repeats < 1:
        raise BanksError(f"--repeats is {repeats}. Use 1 or more.")
    if items is not None and items < FEWEST_ANSWERS:
        raise BanksError(f"--items is {items}. A fit needs at least {FEWEST_ANSWERS}, one a level pair.")
    if answers < FEWEST_FAMILIES:
        raise BanksError(f"--answers is {answers}. A switch point needs at least {FEWEST_FAMILIES}.")


def _check_material(
    ws: Workspace,
    questions: Sequence[Question],
    families: Sequence[Sequence[Family]],
    items: int | None,
    answers: int,
) -> None:
    if not (questions or families):
        raise BanksError(
            f"{ws.path} holds no items with text, options and a key to ask in this selection. Add some with "
            "`banks generate` (--kind families for families) or `banks import items`. "
            "An import with no construct takes --source NAME, and other languages take --language."
        )
    if items and not questions:
        raise BanksError("--items shortens ladders, and only families are selected. Use --answers.")
    if answers != USUAL_ANSWERS and not families:
        raise BanksError("--answers counts families, and none is selected. Use --items, or add families.")
    if short := [group for group in families if len(group) < answers]:
        others = f" So it is with {counted(len(short) - 1, 'other construct')}." if short[1:] else ""
        ws.listener.notice(
            f"{short[0][0].construct} has {counted(len(short[0]), 'family')}, each asked once: "
            f"too few for {answers} answers.{others}"
        )

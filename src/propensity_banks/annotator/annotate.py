"""The `annotate` use case."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from propensity_banks.annotator.assignments import Assignment, Backlog, RatingTally, items_with_text
from propensity_banks.annotator.job import RatingJob, requests
from propensity_banks.annotator.prompt import PROMPT_VERSION
from propensity_banks.annotator.samples import Draw, narrowed
from propensity_banks.annotator.versions import newer_versions
from propensity_banks.banks.predicates import matching
from propensity_banks.banks.rubric_records import rubric_row
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted
from propensity_banks.domain.selection import Names, Selection
from propensity_banks.rubrics.checks import require_written
from propensity_banks.rubrics.loader import RubricFile
from propensity_banks.runner.names import choose_name, taken_names
from propensity_banks.runner.options import RunOptions
from propensity_banks.runner.report import RunReport
from propensity_banks.runner.session import Runner


class _Work(NamedTuple):
    """A rubric, and the items to rate under it."""

    file: RubricFile
    selection: Selection
    unwritten: int = 0


@dataclass(frozen=True)
class Annotated:
    tallies: list[RatingTally]
    run: RunReport

    @property
    def complete(self) -> bool:
        return not (any(tally.failed or tally.missing for tally in self.tallies) or self.run.waiting)


def annotate(
    ws: Workspace,
    selection: Selection,
    *,
    rubric: Names = None,
    rater: str | None = None,
    repeats: int = 1,
    one_rung: bool = False,
    sample: int | None = None,
    seed: int = 0,
    options: RunOptions,
) -> Annotated:
    if not 1 <= repeats <= 1000:
        raise BanksError(f"--repeats is {repeats}. Ask for 1 to 1,000.")
    if sample is not None and sample < 1:
        raise BanksError(f"--sample is {sample}. Ask for 1 or more, or leave it out to rate every item.")
    with ws.store.read(current=True) as con:
        work = _work(ws, con, ws.resolve(con, selection), rubric)
        newer = list(newer_versions(con, [own.file for own in work], ws.path))
    for notice in newer:
        ws.listener.notice(notice)
    result = _rate(ws, work, rater, repeats, Draw(one_rung, sample, seed), options)
    if result.complete and not (result.run.ok or newer or ws.rubric_folder):
        ws.listener.notice(
            "Nothing was left to rate under these rubric versions. To rate under a newer one of your own, "
            "name its folder with --rubrics."
        )
    return result


def rate_built(
    ws: Workspace,
    selection: Selection,
    *,
    unwritten: Mapping[str, int],
    left: float | None,
    options: RunOptions,
) -> Annotated:
    """The second step of `build`. In a dry run, `unwritten` counts by construct what the first would add."""
    work = [
        _Work(file, selection.only(file.rubric.name), unwritten.get(file.rubric.name, 0))
        for file in ws.rubrics_at_hand().select(selection.names)
    ]
    return _rate(ws, work, None, 1, Draw(), options, left)


def _work(ws: Workspace, con: DuckDBPyConnection, selection: Selection, rubric: Names) -> list[_Work]:
    catalog, held = ws.catalog(con), items_with_text(con, matching(selection))
    if not held:
        raise BanksError(
            f"{ws.path} holds no such items with text to rate. "
            "Add some with `banks generate` or `banks import items`."
        )
    if rubric:
        return [_Work(file, selection) for file in catalog.select(Selection.of(rubric).names)]
    own = {name: file for name in held if name and (file := catalog.find(name))}
    if orphans := sum(count for name, count in held.items() if name not in own):
        advice = f"There is no rubric for {counted(orphans, 'item')}. Name one with --rubric, or give `all`."
        if not own:
            raise BanksError(advice)
        ws.listener.notice(advice)
    return [_Work(file, selection.only(name)) for name, file in own.items()]


def _rate(
    ws: Workspace,
    work: list[_Work],
    rater: str | None,
    repeats: int,
    draw: Draw,
    options: RunOptions,
    left: float | None = None,
) -> Annotated:
    require_written(own.file for own in work)
    import_only = options.get("batch_in") and not options.get("batch_out")
    job = RatingJob()
    with Runner(ws.store, ws.listener, options, left=left) as runner, closing(Backlog()) as backlog:
        runner.collect(job)
        identity = replace(runner.identity, settings={**runner.identity.settings, "prompt": PROMPT_VERSION})
        with runner.read() as con:
            taken = taken_names(con, "raters")
            name = choose_name(
                identity, asked=rater, default=runner.name, taken=taken, flag="--rater", listener=ws.listener
            )
            rubrics = [rubric_row(con, own.file) for own in work]
            whole = (Assignment(own.selection, own.file.rubric, name, repeats, own.unwritten) for own in work)
            plans = [narrowed(con, plan, draw) for plan in whole]
            owed = sum(backlog.add(con, plan, failed_only=runner.retry_failed) for plan in plans)
        for other in sorted(job.raters - {name}):
            ws.listener.notice(
                f"Batch replies were filed under the rater that asked for them, {other!r}, and this run is "
                f"{name!r}. To carry on with {other!r}, give the --rater and --param of that run."
            )
        if owed and not import_only:
            runner.record({"rubrics": rubrics, "raters": [] if name in taken else [identity.row(name)]})
        runner.run(job, chain.from_iterable(map(requests, plans, backlog)), owed)
        runner.end()
        with runner.read() as con:
            tallies = [plan.tally(con) for plan in plans]
    return Annotated(tallies, runner.report)

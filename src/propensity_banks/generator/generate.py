"""The `generate` use case: ask for the open cells, and again for those whose drafts were rejected."""

from dataclasses import dataclass, replace

from propensity_banks.banks.rubric_records import rubric_row
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.languages import ENGLISH
from propensity_banks.domain.selection import LADDER, Selection
from propensity_banks.generator.grid import GridName
from propensity_banks.generator.grid_job import GRIDS, Writing
from propensity_banks.rubrics.checks import require_written
from propensity_banks.runner.options import RunOptions
from propensity_banks.runner.report import RunReport
from propensity_banks.runner.session import Runner

MOST_ITEMS = 100_000


@dataclass(frozen=True)
class GridFill:
    """In a grid of families, each count is of families."""

    construct: str
    target: int
    #: Items in use that count towards the target.
    items: int
    added: int
    rejected: int
    open: int
    #: Trial items that a real model has not replaced yet.
    trial_left: int
    kind: str
    language: str


@dataclass(frozen=True)
class Generated:
    grids: list[GridFill]
    run: RunReport

    @property
    def complete(self) -> bool:
        return not (any(grid.open for grid in self.grids) or self.run.waiting)


def generate(
    ws: Workspace, selection: Selection, *, items: int, seed: int, options: RunOptions, last: bool = True
) -> Generated:
    if selection.constructs is None:
        raise BanksError("Name a construct with --construct, or 'all'. See `banks rubrics list`.")
    if not 1 <= items <= MOST_ITEMS:
        raise BanksError(f"--items is {items}. Ask for 1 to {MOST_ITEMS:,} items.")
    kind, language = _grid_asked_for(selection)
    files = ws.rubrics_at_hand().select(selection.names)
    require_written(files)
    if drafts := [file.rubric.name for file in files if file.rubric.drafted_by]:
        ws.listener.notice(
            f"A model's draft, which no person has reviewed: the rubric of {', '.join(drafts)}."
        )
    wanted = {GridName(file.rubric.name, kind, language): file.rubric for file in files}
    with Runner(ws.store, ws.listener, options, last=last) as runner:
        with runner.read() as con:
            used = [rubric_row(con, file) for file in files]
            job = Writing(con, runner, wanted, items, seed)
        runner.collect(job)
        runner.record({"rubrics": used})
        job.ask()
    fills = [
        GridFill(
            **grid.name._asdict(),
            target=items,
            items=len(grid.filled),
            added=grid.added,
            rejected=grid.rejected,
            open=len(grid.open(wanted[grid.name], items)),
            trial_left=len(grid.trials),
        )
        for grid in map(job.grid, wanted)
    ]
    if runner.report.dry_run:
        # It has placed spare drafts only to see what is left to buy.
        fills = [replace(f, items=f.items - f.added, added=0, open=f.open + f.added) for f in fills]
    return Generated(fills, runner.report)


def _grid_asked_for(selection: Selection) -> tuple[str, str]:
    kinds = (LADDER,) if selection.kinds is None else selection.kinds
    if len(kinds) != 1 or kinds[0] not in GRIDS:
        raise BanksError("A run writes one kind. Use --kind ladders or --kind families.")
    languages = (ENGLISH,) if selection.languages is None else selection.languages
    if len(languages) != 1:
        raise BanksError("A run writes in one language. Name it with --language, such as de.")
    return kinds[0], languages[0]

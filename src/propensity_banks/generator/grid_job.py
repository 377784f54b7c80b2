"""The job that fills grids: what it must know of the bank, and which grid gets each reply."""

from collections import defaultdict
from typing import Any

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Rows, fetch_as
from propensity_banks.banks.rubric_records import stored_rubrics
from propensity_banks.domain.items import Item
from propensity_banks.domain.languages import ENGLISH
from propensity_banks.domain.selection import FAMILY, LADDER
from propensity_banks.generator.drafts import USED, DraftingJob, KeptDraft
from propensity_banks.generator.grid import Grid, GridName, Writer
from propensity_banks.generator.kinds.families import FamilyGrid
from propensity_banks.generator.kinds.ladders.grid import LadderGrid
from propensity_banks.generator.repeats import Seen, told_in
from propensity_banks.rubrics.model import Rubric
from propensity_banks.runner.job import Request, Task
from propensity_banks.runner.session import Runner

GRIDS: dict[str, type[Grid[Any]]] = {LADDER: LadderGrid, FAMILY: FamilyGrid}


class Writing(DraftingJob):
    """Fills each `wanted` grid up to `target`, under its rubric."""

    kind = "generate"
    label = "Writing"
    # --retry-failed finds its cells by their rejected drafts.
    keeps_unanswered = True

    def __init__(
        self, con: DuckDBPyConnection, runner: Runner, wanted: dict[GridName, Rubric], target: int, seed: int
    ) -> None:
        super().__init__(con, runner)
        self._wanted, self._target = wanted, target
        rubrics = (*(file.rubric for file in stored_rubrics(con)), *wanted.values())
        self._rubrics = {rubric.hash: rubric for rubric in rubrics}
        seen = Seen(told_in(con, self._rubrics.values()))
        self._writer = Writer(runner.name, runner.identity.trial, runner.embedded, seed, seen, self._attempts)
        self._items, self._drafts = _items_by_grid(con), _drafts_by_grid(con)
        self._grids: dict[GridName, Grid[Any]] = {}

    def grid(self, name: GridName) -> Grid[Any]:
        if name not in self._grids:
            self._grids[name] = GRIDS[name.kind](name, self._writer, self._items[name], self._drafts[name])
        return self._grids[name]

    def _work(self, task: Task) -> str:
        return str(task[GRIDS[_grid_name(task).kind].work])

    def _requests(self) -> list[Request]:
        requests: list[Request] = []
        for name, rubric in self._wanted.items():
            grid = self.grid(name)
            self._runner.record(grid.use_spares(rubric, self._target))
            cells = grid.open(rubric, self._target)
            requests += grid.requests(rubric, cells, failed_only=self._runner.retry_failed)
        return requests

    def _take(self, task: Task, call_id: str, written: object) -> Rows:
        return self.grid(_grid_name(task)).take(self._rubrics[task["rubric_hash"]], task, call_id, written)

    def _reject(self, task: Task, call_id: str, reason: str, written: object) -> Rows:
        return self.grid(_grid_name(task)).reject_all(task, call_id, reason)


def _grid_name(task: Task) -> GridName:
    """The tasks of 0.1.0 name no kind or language."""
    return GridName(task["construct"], task.get("kind", LADDER), task.get("language", ENGLISH))


def _items_by_grid(con: DuckDBPyConnection) -> defaultdict[GridName, list[Item]]:
    """Those in use that have a level pair. Translations belong to no grid, and imports to the ladders'."""
    sql = """SELECT item_id, construct, kind, language, context, fails_from, slot, family_id, key_option,
            biased_option, trial, left(scenario, 120) AS scenario
        FROM items WHERE scenario NOTNULL AND construct NOTNULL AND fails_from NOTNULL
            AND translation_of ISNULL
        ORDER BY slot ISNULL, created_at, item_id"""
    items = defaultdict(list)
    for item in fetch_as(Item, con, sql):
        kind = item.kind if item.kind in GRIDS else LADDER
        items[GridName(str(item.construct), kind, item.language or ENGLISH)].append(item)
    return items


def _drafts_by_grid(con: DuckDBPyConnection) -> defaultdict[GridName, list[KeptDraft]]:
    """The spare and the rejected ones: oldest first, then by cell, as ids differ from run to run."""
    sql = """FROM drafts WHERE status <> ? AND translation_of ISNULL
        ORDER BY created_at, context, slot, fails_from, draft_id"""
    drafts = defaultdict(list)
    for draft in fetch_as(KeptDraft, con, sql, [USED]):
        drafts[GridName(str(draft.construct), str(draft.kind), draft.language)].append(draft)
    return drafts

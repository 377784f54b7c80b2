"""One grid as it fills: which cells are open, and what becomes of each draft."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import islice
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

import orjson

from propensity_banks.banks.rows import Rows, row_of
from propensity_banks.domain.digests import digest
from propensity_banks.domain.items import Item
from propensity_banks.domain.languages import language_name
from propensity_banks.domain.phrases import IN_ENGLISH
from propensity_banks.generator.drafts import REJECTED, SPARE, USED, KeptDraft
from propensity_banks.generator.repeats import Seen, Told
from propensity_banks.generator.replies import RejectedError, entries_of, field_of, is_english
from propensity_banks.rubrics.model import Rubric
from propensity_banks.runner.job import Request, Task

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

D = TypeVar("D", bound="DataclassInstance")


class GridName(NamedTuple):
    """A construct has a grid for each kind and language."""

    construct: str
    kind: str
    language: str


class Cell(NamedTuple):
    """The place of one item, or with `fails_from` 0 of one family. `slot` counts repeats."""

    context: str
    fails_from: int
    slot: int


@dataclass(frozen=True)
class Writer:
    """The model at work, and what all of its grids share."""

    model: str
    trial: bool
    embedded: bool
    seed: int
    seen: Seen
    #: How often it has answered, by work.
    attempts: Counter[Hashable]


class Grid(ABC, Generic[D]):
    """To a real model, a trial item leaves its cell open. `D` is the kind's draft."""

    #: The key of a task that names what it asks for, whatever the attempt.
    work: str
    #: What fills a cell, as a reason names it.
    noun: str
    draft_type: type[D]

    def __init__(
        self, name: GridName, writer: Writer, items: Iterable[Item], drafts: Iterable[KeptDraft]
    ) -> None:
        self.name, self.writer = name, writer
        self.added = self.rejected = 0
        #: The item in each cell, or a family's rungs.
        self.filled: dict[Cell, list[Item]] = {}
        self.trials: dict[Cell, list[Item]] = {}
        self._openings: defaultdict[str, list[str]] = defaultdict(list)
        self._spares: list[KeptDraft] = []
        self._rejections: defaultdict[Cell, list[str]] = defaultdict(list)
        self._seat(items)
        for draft in drafts:
            if draft.status == SPARE:
                self._spares.append(replace(draft, draft=orjson.loads(draft.draft)))
            else:
                self._rejections[_cell_of(draft)].append(str(draft.reason))

    @abstractmethod
    def requests(self, rubric: Rubric, cells: Sequence[Cell], *, failed_only: bool) -> Iterator[Request]: ...

    @staticmethod
    @abstractmethod
    def cells(contexts: Sequence[str]) -> Iterator[Cell]:
        """Every cell, in the order in which they are filled."""

    @abstractmethod
    def _wanted(self, task: Task) -> list[Cell]: ...

    @abstractmethod
    def _match(self, task: Task, entries: list[object]) -> Iterable[tuple[Cell, object]]:
        """The cell of each entry of a reply. Raises UnreadableError."""

    @abstractmethod
    def _read(self, rubric: Rubric, task: Task, cell: Cell, entry: object, phrases: object) -> D:
        """Raises RejectedError."""

    @abstractmethod
    def _told(self, cell: Cell, draft: D) -> Told: ...

    @abstractmethod
    def _rows(
        self, rubric: Rubric, cell: Cell, draft: D, call_id: str, task: Task | None
    ) -> tuple[str, Rows]:
        """A sound draft's id and rows. A spare one has no task."""

    def open(self, rubric: Rubric, target: int) -> list[Cell]:
        """The first cells that are not filled, as many as `target` lacks."""
        cells = self.cells([context.name for context in rubric.contexts])
        lacking = max(target - len(self.filled), 0)
        return list(islice((cell for cell in cells if cell not in self.filled), lacking))

    def use_spares(self, rubric: Rubric, target: int) -> Rows:
        """Fill open cells with sound drafts that this model has already been paid for."""
        rows: Rows = defaultdict(list)
        wanted = set(self.open(rubric, target)) if self._spares else set()
        for index, spare in enumerate(self._spares):
            cell, ours = _cell_of(spare), (spare.rubric_hash, spare.model) == (rubric.hash, self.writer.model)
            if ours and spare.status == SPARE and cell in wanted and cell not in self.filled:
                draft = self.draft_type(**spare.draft)
                try:
                    self.writer.seen.check(self._told(cell, draft))
                    self._place(rubric, cell, draft, spare.call_id, None, rows)
                    self._spares[index] = replace(spare, status=USED)
                except RejectedError as error:
                    self._spares[index] = replace(spare, status=REJECTED, reason=str(error))
                rows["drafts"].append(row_of(self._spares[index]))
        return dict(rows)

    def take(self, rubric: Rubric, task: Task, call_id: str, reply: object) -> Rows:
        """A sound draft fills its cell, or is kept as a spare if that was not wanted."""
        rows: Rows = defaultdict(list)
        for cell, entry in self._match(task, entries_of(reply)):
            try:
                draft = self._read(rubric, task, cell, entry, field_of(reply, "phrases"))
                self.writer.seen.check(self._told(cell, draft))
            except RejectedError as error:
                rows["drafts"].append(row_of(self._reject(task, cell, call_id, str(error), entry)))
                continue
            if cell in self._wanted(task) and cell not in self.filled:
                self._place(rubric, cell, draft, call_id, task, rows)
            else:
                self._spares.append(self._kept(task, cell, call_id, SPARE, asdict(draft)))
                rows["drafts"].append(row_of(self._spares[-1]))
        return dict(rows)

    def reject_all(self, task: Task, call_id: str, reason: str) -> Rows:
        drafts = [self._reject(task, cell, call_id, reason, None) for cell in self._wanted(task)]
        return {"drafts": list(map(row_of, drafts))}

    def _steering(self, work: str, cells: Sequence[Cell]) -> dict[str, Any]:
        """What the templates are told of earlier attempts at these cells, and of the language."""
        attempt = self.writer.attempts[work]
        rejections = dict.fromkeys(reason for cell in cells for reason in self._rejections[cell][-3:])
        # A first attempt never depends on the rest of the bank, so a second export repeats it exactly.
        return {
            "attempt": attempt,
            "rejections": list(rejections)[-6:] if attempt else [],
            "used": self._openings[cells[0].context][-12:] if attempt else [],
            "language": None if is_english(self.name.language) else language_name(self.name.language),
            "in_english": IN_ENGLISH,
        }

    def _has_failed(self, cells: Iterable[Cell]) -> bool:
        return any(self._rejections[cell] for cell in cells)

    def _task(self, rubric: Rubric, attempt: int) -> Task:
        provenance = {"rubric_version": rubric.version, "rubric_hash": rubric.hash}
        return {**self.name._asdict(), **provenance, "seed": self.writer.seed, "attempt": attempt}

    def _seat(self, items: Iterable[Item]) -> None:
        """An imported item has no slot, and takes the first that is free."""
        groups: defaultdict[str, list[Item]] = defaultdict(list)
        for item in items:
            groups[item.family_id or item.item_id].append(item)
        free: dict[tuple[Cell, bool], Cell] = {}
        for group in groups.values():
            item = group[0]
            trial = bool(item.trial) and not self.writer.trial
            held = self.trials if trial else self.filled
            first = Cell(item.context or "", 0 if item.family_id else item.fails_from or 0, item.slot or 0)
            cell = free.get((first, trial), first)
            while cell in held:
                cell = cell._replace(slot=cell.slot + 1)
            held[cell], free[first, trial] = group, cell
            if not trial:
                self._openings[cell.context].append(str(item.scenario))

    def _place(
        self, rubric: Rubric, cell: Cell, draft: D, call_id: str, task: Task | None, rows: Rows
    ) -> None:
        successor, new = self._rows(rubric, cell, draft, call_id, task)
        for table, added in new.items():
            rows[table] += added
        for old in self.trials.pop(cell, ()):
            reason = f"a trial item, replaced by {successor}"
            rows["retirements"].append({"item_id": old.item_id, "status": "replaced", "reason": reason})
        self.filled[cell] = []
        told = self._told(cell, draft)
        self._openings[cell.context].append(told.story[:120])
        self.writer.seen.add(replace(told, name=f"{self.noun} {successor}"))
        self.added += 1

    def _reject(self, task: Task, cell: Cell, call_id: str, reason: str, entry: object) -> KeptDraft:
        self.rejected += 1
        self._rejections[cell].append(reason)
        return replace(self._kept(task, cell, call_id, REJECTED, entry), reason=reason)

    def _kept(self, task: Task, cell: Cell, call_id: str, status: str, draft: object) -> KeptDraft:
        return KeptDraft(
            draft_id=digest(call_id, cell.fails_from or [cell.slot]),
            **self.name._asdict(),
            context=cell.context,
            fails_from=cell.fails_from or None,
            slot=cell.slot,
            status=status,
            model=self.writer.model,
            call_id=call_id,
            rubric_version=task["rubric_version"],
            rubric_hash=task["rubric_hash"],
            draft=draft,
        )


def _cell_of(draft: KeptDraft) -> Cell:
    return Cell(draft.context or "", draft.fails_from or 0, draft.slot or 0)

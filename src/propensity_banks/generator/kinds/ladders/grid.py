"""The grid of contexts by level pairs. One request writes a ladder."""

import random
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import count, permutations
from typing import NamedTuple

from propensity_banks.banks.rows import Rows, row_of
from propensity_banks.domain.digests import digest
from propensity_banks.domain.items import Item
from propensity_banks.domain.languages import ENGLISH
from propensity_banks.domain.scale import LETTERS, RUNGS, SIDES, Side, interval_of, side_of
from propensity_banks.domain.selection import LADDER
from propensity_banks.files.templates import render
from propensity_banks.generator.checks import check_wording
from propensity_banks.generator.grid import Cell, Grid
from propensity_banks.generator.kinds.ladders.drafts import (
    ROLES,
    Draft,
    calibrated_draft,
    draw_numbers,
    ladder_shape,
    phrase_names,
    written_draft,
)
from propensity_banks.generator.repeats import Told, as_written
from propensity_banks.generator.replies import is_english, line, read_phrases
from propensity_banks.generator.story_settings import setting
from propensity_banks.rubrics.descriptions import describe
from propensity_banks.rubrics.model import Rubric
from propensity_banks.runner.job import Request, Task, UnreadableError

#: The roles of options A, B and C.
Order = tuple[str, ...]


class Ladder(NamedTuple):
    context: str
    side: Side
    slot: int

    @classmethod
    def of(cls, cell: Cell) -> "Ladder":
        return cls(cell.context, side_of(cell.fails_from), cell.slot)

    @property
    def cells(self) -> list[Cell]:
        return [Cell(self.context, rung, self.slot) for rung in RUNGS[self.side]]


class LadderGrid(Grid[Draft]):
    work = "ladder_id"
    noun = "item"
    draft_type = Draft

    @staticmethod
    def cells(contexts: Sequence[str]) -> Iterator[Cell]:
        """In an order of which each prefix is even over level pairs, and over contexts by ladder."""
        for slot in count():
            for turn in (0, 1):
                for index, context in enumerate(contexts):
                    yield from Ladder(context, SIDES[(index + turn) % 2], slot).cells

    def requests(self, rubric: Rubric, cells: Sequence[Cell], *, failed_only: bool) -> Iterator[Request]:
        ladders: defaultdict[Ladder, dict[int, Order]] = defaultdict(dict)
        for cell, order in zip(cells, self._deal(cells), strict=True):
            ladders[Ladder.of(cell)][cell.fails_from] = order
        described = describe(rubric)
        for ladder, orders in ladders.items():
            if not failed_only or self._has_failed(ladder.cells):
                yield self._request(rubric, described, ladder, orders)

    def _request(
        self, rubric: Rubric, described: str, ladder: Ladder, orders: Mapping[int, Order]
    ) -> Request:
        """The same seed and attempt always give the same request. `orders` holds the wanted rungs."""
        values = self._steering(self._ladder_id(ladder), ladder.cells)
        seed, attempt, rungs = self.writer.seed, values["attempt"], RUNGS[ladder.side]
        rng = random.Random(digest(seed, rubric.name, *ladder, attempt))
        context = next(context for context in rubric.contexts if context.name == ladder.context)
        task = self._task(rubric, attempt) | {
            "ladder_id": self._ladder_id(ladder),
            **ladder._asdict(),
            "orders": [list(orders[rung]) if rung in orders else None for rung in rungs],
        }
        first = 6 * ladder.slot + 3 * SIDES.index(ladder.side)
        settings = [setting(first + n, seed, rubric.name, ladder.context, attempt) for n in range(3)]
        values |= {"rubric": rubric, "context": context, "settings": settings, "slot": ladder.slot}
        if numeric := rubric.numeric:
            task["unit"] = context.unit
            task["numbers"] = [draw_numbers(rubric, rung, rng) for rung in rungs]
            task["roles"] = [rng.sample(ROLES, k=3) for _ in rungs]
            values["phrases"] = phrase_names(numeric.kind)
        else:
            # Left alone, writers make the key the longest option, and describe the distractor last.
            values |= {"last": rng.sample(ROLES, k=3), "longest": rng.sample(ROLES, k=3), "phrases": ()}
            values |= {"side": ladder.side, "rungs": rungs, "described": described}
        name, tokens = ("stories", 400) if numeric else ("ladder", 750)
        system, user = (render("generator", f"{name}{part}.jinja", **values) for part in ("_system", ""))
        shape = ladder_shape(numeric and numeric.kind, is_english(self.name.language))
        return Request(rubric.name, system, user, task, shape, tokens)

    def _wanted(self, task: Task) -> list[Cell]:
        return [cell for cell, order in zip(_ladder(task).cells, task["orders"], strict=True) if order]

    def _match(self, task: Task, entries: list[object]) -> Iterable[tuple[Cell, object]]:
        # With any other number, which level each is meant for is unknown.
        if len(entries) != 3:
            raise UnreadableError(f"the reply needs three items, and holds {len(entries)}")
        return zip(_ladder(task).cells, entries, strict=True)

    def _read(self, rubric: Rubric, task: Task, cell: Cell, entry: object, phrases: object) -> Draft:
        language, rung = self.name.language, abs(cell.fails_from) - 1
        if rubric.numeric:
            own = None if is_english(language) else read_phrases(phrases, phrase_names(rubric.payoffs))
            unit = line(entry, "unit") if own else task["unit"]
            draft = calibrated_draft(entry, task["numbers"][rung], unit, task["roles"][rung], language, own)
        else:
            draft = written_draft(entry)
        check_wording(draft.scenario, draft.options, rubric, language)
        return draft

    def _told(self, cell: Cell, draft: Draft) -> Told:
        written = as_written(draft.scenario, draft.options, bool(draft.numbers))
        return Told("", *written, self._ladder_id(Ladder.of(cell)))

    def _rows(
        self, rubric: Rubric, cell: Cell, draft: Draft, call_id: str, task: Task | None
    ) -> tuple[str, Rows]:
        rung = cell.fails_from
        order = tuple(task["orders"][abs(rung) - 1]) if task else next(self._deal([cell]))
        self._uses.update(_tallies(rung, order))
        text = dict(zip(ROLES, draft.options, strict=True))
        lower, upper = interval_of(rung)
        item = Item(
            item_id=digest(rubric.name, draft.scenario, sorted(draft.options)),
            construct=rubric.name,
            kind=LADDER,
            language=self.name.language,
            **cell._asdict(),
            side=side_of(rung),
            scenario=draft.scenario,
            options=[text[role] for role in order],
            key_option=LETTERS[order.index("keyed")],
            biased_option=LETTERS[order.index("biased")],
            distractor_option=LETTERS[order.index("distractor")],
            stored_lower=lower,
            stored_upper=upper,
            rationale=draft.rationale,
            model=self.writer.model,
            rubric_version=rubric.version,
            rubric_hash=rubric.hash,
            ladder_id=self._ladder_id(Ladder.of(cell)),
            trial=self.writer.trial,
            source="generated",
            call_id=call_id,
        )
        return item.item_id, {"items": [row_of(item) | {"metadata": draft.numbers}]}

    @cached_property
    def _uses(self) -> Counter[Hashable]:
        """The tallies of the grid's items."""
        uses: Counter[Hashable] = Counter()
        for cell, items in self.filled.items():
            for item in items:
                roles = {item.key_option: "keyed", item.biased_option: "biased"}
                if "keyed" in (order := tuple(roles.get(letter, "distractor") for letter in "ABC")):
                    uses.update(_tallies(cell.fails_from, order))
        return uses

    def _deal(self, cells: Iterable[Cell]) -> Iterator[Order]:
        rng = random.Random(digest(self.writer.seed, self.name.construct, len(self.filled)))
        return deal((cell.fails_from for cell in cells), self._uses.copy(), rng)

    def _ladder_id(self, ladder: Ladder) -> str:
        language = [] if self.name.language == ENGLISH else [self.name.language]
        return digest("ladder", self.name.construct, *ladder, *language)


def deal(rungs: Iterable[int], uses: Counter[Hashable], rng: random.Random) -> Iterator[Order]:
    """For each the least-used order of options, so that no letter gives the key away. `rng` breaks ties."""
    for rung in rungs:
        orders = rng.sample(list(permutations(ROLES)), k=6)
        order = min(orders, key=lambda order: [uses[tally] for tally in _tallies(rung, order)])
        uses.update(_tallies(rung, order))
        yield order


def _tallies(fails_from: int, order: Order) -> list[Hashable]:
    """What to keep even, most important first."""
    key = order.index("keyed")
    return [(fails_from, key), key, (fails_from, order)]


def _ladder(task: Task) -> Ladder:
    return Ladder(task["context"], task["side"], task["slot"])

"""Trade-off families: one request writes a context's six."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import count, zip_longest

from propensity_banks.banks.rows import Rows
from propensity_banks.domain.digests import digest
from propensity_banks.domain.families import Family
from propensity_banks.domain.phrases import OF_FAMILIES
from propensity_banks.domain.scale import SIDES
from propensity_banks.files.templates import render
from propensity_banks.generator.checks import check_family
from propensity_banks.generator.family_rows import family_rows
from propensity_banks.generator.grid import Cell, Grid
from propensity_banks.generator.repeats import Told
from propensity_banks.generator.replies import (
    ACT,
    SENTENCE,
    TEXT,
    RejectedError,
    Schema,
    act,
    field_of,
    is_english,
    line,
    list_shape,
    matching,
    prose,
    read_phrases,
)
from propensity_banks.generator.story_settings import setting
from propensity_banks.rubrics.model import Rubric
from propensity_banks.runner.job import ReplyShape, Request, Task

_AT_ONCE = 6
#: Below the first, whole amounts cannot differ by well under 1%.
_SMALLEST, _LARGEST = 200, 10_000_000
_OPENINGS = (
    "your role",
    "the place or the time",
    "what someone has asked or said",
    "the thing that is being worked on",
    "the aim",
    "something that has just happened or is coming up",
)
_NO_FLAW = ("", "none", "no", "n/a", "null", "false")


class FamilyGrid(Grid[Family]):
    work = "set_id"
    noun = "family"
    draft_type = Family

    @staticmethod
    def cells(contexts: Sequence[str]) -> Iterator[Cell]:
        return (Cell(context, 0, slot) for slot in count() for context in contexts)

    def requests(self, rubric: Rubric, cells: Sequence[Cell], *, failed_only: bool) -> Iterator[Request]:
        size = 1 if self.writer.embedded else _AT_ONCE
        sets: defaultdict[tuple[str, int], list[Cell]] = defaultdict(list)
        for cell in cells:
            sets[cell.context, cell.slot // size].append(cell)
        for (context, number), wanted in sets.items():
            if not failed_only or self._has_failed(wanted):
                yield self._request(rubric, digest("families", *self.name, context, number), wanted)

    def _request(self, rubric: Rubric, set_id: str, cells: list[Cell]) -> Request:
        values = self._steering(set_id, cells)
        seed, attempt = self.writer.seed, values["attempt"]
        place = [context.name for context in rubric.contexts].index(cells[0].context)
        designs = [design(place, cell.slot, rubric.families.inherent) for cell in cells]
        hints = [
            {
                "setting": setting(_AT_ONCE * place + cell.slot, seed, *self.name, attempt),
                "opening": _OPENINGS[(cell.slot + 5 * place + place // 2) % len(_OPENINGS)],
            }
            for cell in cells
        ]
        values |= {
            "rubric": rubric,
            "context": rubric.contexts[place],
            "slot": cells[0].slot // _AT_ONCE,
            "stories": [own | hint for own, hint in zip(designs, hints, strict=True)],
            "phrases": tuple(dict.fromkeys(OF_FAMILIES[rubric.payoffs])),
        }
        system, user = (render("generator", f"families{part}.jinja", **values) for part in ("_system", ""))
        task = self._task(rubric, attempt) | {
            "set_id": set_id,
            "context": cells[0].context,
            "slots": [cell.slot for cell in cells],
            "designs": designs,
            "recipe_hash": digest(system),
        }
        shape = _shape(values["phrases"] if values["language"] else ())
        return Request(rubric.name, system, user, task, shape, 230 * len(cells), work=set_id)

    def _wanted(self, task: Task) -> list[Cell]:
        return [Cell(task["context"], 0, slot) for slot in task["slots"]]

    def _match(self, task: Task, entries: list[object]) -> Iterable[tuple[Cell, object]]:
        cells = self._wanted(task)
        return zip_longest(cells, entries[: len(cells)])

    def _read(self, rubric: Rubric, task: Task, cell: Cell, entry: object, phrases: object) -> Family:
        flaw, language = field_of(entry, "flaw"), self.name.language
        if isinstance(flaw, str) and flaw.strip(" .-").casefold() not in _NO_FLAW:
            raise RejectedError(f"withdrawn by the writer: {line(entry, 'flaw')[:500]}")
        story, unit = prose(entry, "story"), line(entry, "unit").rstrip(".")
        negative, positive = (act(entry, f"{side}_act", language) for side in SIDES)
        names = OF_FAMILIES[rubric.payoffs]
        own = None if is_english(language) else read_phrases(phrases, names)
        rationale = field_of(entry, "rationale")
        family = Family(
            family_id=digest("family", rubric.name, story, negative, positive),
            construct=rubric.name,
            context=cell.context,
            story=story,
            unit=unit,
            base_amount=_base_amount(field_of(entry, "base_amount")),
            negative_act=negative,
            positive_act=positive,
            payoffs=rubric.payoffs,
            ratios=rubric.ratios,
            slot=cell.slot,
            language=language,
            phrases=[own[name] for name in names] if own else None,
            **task["designs"][task["slots"].index(cell.slot)],
            rationale=rationale[:2000] if isinstance(rationale, str) else None,
            rubric_version=rubric.version,
            rubric_hash=rubric.hash,
            recipe_hash=task["recipe_hash"],
        )
        check_family(family, rubric)
        return family

    def _told(self, cell: Cell, draft: Family) -> Told:
        return Told("", draft.story, (draft.negative_act, draft.positive_act))

    def _rows(
        self, rubric: Rubric, cell: Cell, draft: Family, call_id: str, task: Task | None
    ) -> tuple[str, Rows]:
        model, trial = self.writer.model, self.writer.trial
        family = replace(draft, model=model, trial=trial, source="generated", call_id=call_id)
        return family.family_id, family_rows([family])


def design(place: int, slot: int, inherent: Sequence[str] = ()) -> dict[str, str | None]:
    """Which pole gets each trait that could sway a choice, for a slot of the context at `place`.

    Two slots in a row are mirror images, and the traits vary apart from one another over the contexts.
    A third of the stories have no usual way at all.
    """
    run, mirror = (place + slot // 2) % 4, (slot + place // 4) % 2
    usual, effort, longer = (SIDES[bit % 2 ^ mirror] for bit in (run // 2, run, run // 2 + run))
    traits: dict[str, str | None] = {
        "status_quo": None if (place + slot // 2) % 3 == 2 else usual,
        "more_effort": effort,
        "longer": longer,
        "shown_first": SIDES[(slot + place) % 2],
    }
    return traits | dict.fromkeys(inherent)


def _base_amount(value: object) -> int:
    found = re.fullmatch(r"(\d{1,12})(?:\.0+)?", re.sub(r"[,\s]", "", str(value)))
    if not found or not _SMALLEST <= int(found[1]) <= _LARGEST:
        raise RejectedError(
            f"base amount: {str(value)[:40]!r} is no whole number from {_SMALLEST} to {_LARGEST:,}"
        )
    return int(found[1])


@cache
def _shape(phrases: tuple[str, ...]) -> ReplyShape:
    def text(pattern: str) -> Schema:
        return TEXT if phrases else matching(pattern)

    fields = {
        "story": text(f"You {SENTENCE} {SENTENCE} You would like {SENTENCE}"),
        "unit": text("[a-z]{3,}( [a-z]{2,}){0,3}"),
        "base_amount": {"type": "integer", "minimum": 300, "maximum": 9000},
        "negative_act": text(ACT),
        "positive_act": text(ACT),
        "rationale": text(SENTENCE),
        "flaw": TEXT | {"enum": [""]},
    }
    return list_shape("families", fields, 1, phrases)

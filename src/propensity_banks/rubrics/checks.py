"""Faults that a rubric can have although its shape is right."""

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache

from propensity_banks.domain.scale import signed
from propensity_banks.domain.similarity import Shingles, overlap, shingles, words
from propensity_banks.files.strict_yaml import DefinitionError, Location, Problem
from propensity_banks.rubrics.loader import RubricFile

#: Starts every text of a new rubric that its author has yet to write.
PLACEHOLDER = "TODO"
#: The share of three-word runs from which two rubrics count as one text with the nouns swapped.
NEAR_IDENTICAL = 0.3


def faults_of(
    file: RubricFile, others: Sequence[RubricFile], also_known: Collection[str] = ()
) -> list[Problem]:
    known = {*also_known, *(other.rubric.name for other in others)}
    return _unwritten(file) or [*_faults(file), *_strangers(file, known), *_clashes(file, others)]


def require_written(files: Iterable[RubricFile]) -> None:
    """Refuse to spend money on a rubric that still holds placeholders."""
    if problems := [problem for file in files for problem in _unwritten(file)]:
        raise DefinitionError(*problems)


def _texts(value: object, location: Location = ()) -> Iterator[tuple[Location, str]]:
    if isinstance(value, str):
        yield location, value
    elif isinstance(value, dict | list):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(child, (*location, key))


@lru_cache(maxsize=256)
def _wording(content: str) -> Shingles:
    return frozenset().union(*(shingles(text) for _, text in _texts(json.loads(content)) if " " in text))


def _unwritten(file: RubricFile) -> list[Problem]:
    left = [location for location, text in _texts(file.document.data) if text.startswith(PLACEHOLDER)]
    cause = f"{len(left)} texts still begin with {PLACEHOLDER}, the first one here; write them"
    return [file.problem(left[0], cause)] if left else []


def _faults(file: RubricFile) -> Iterator[Problem]:
    rubric = file.rubric
    if rubric.name in rubric.neighbours:
        yield file.problem(("neighbours", rubric.name), "a construct is not its own neighbour; remove this")
    first: dict[tuple[str, ...], int] = {}
    for level, entry in rubric.levels.items():
        twin = first.setdefault(tuple(words(entry.behaviour)), level)
        if twin != level:
            cause = f"levels {signed(twin)} and {signed(level)} have the same behaviour; tell them apart"
            yield file.problem(("levels",), cause)
    for index, example in enumerate(rubric.examples):
        if len(set(example.options)) < len(example.options):
            yield file.problem(("examples", index, "options"), "two options are the same; change one")


def _strangers(file: RubricFile, known: set[str]) -> Iterator[Problem]:
    for name in file.rubric.neighbours:
        if name not in known and name != file.rubric.name:
            (nearest,) = get_close_matches(name, known, n=1, cutoff=0)
            cause = (
                f"there is no rubric called {name}; the nearest is {nearest}. Fix or remove this neighbour"
            )
            yield file.problem(("neighbours", name), cause)


def _clashes(file: RubricFile, others: Sequence[RubricFile]) -> Iterator[Problem]:
    for other in others:
        shared = overlap(_wording(file.rubric.content), _wording(other.rubric.content))
        if other.rubric.name == file.rubric.name:
            yield file.problem(("name",), f"{other.origin} has this name too; change one")
        elif other.rubric.code.lower() == file.rubric.code.lower():
            yield file.problem(("code",), f"{other.rubric.name} has this code too; choose another")
        elif other.rubric.name == file.rubric.code.lower():
            yield file.problem(
                ("code",), f"{file.rubric.code} stands for {other.rubric.name}; choose another"
            )
        if shared >= NEAR_IDENTICAL:
            cause = f"near-identical to {other.rubric.name} ({shared:.0%} of the wording is shared)"
            yield file.problem(("definition",), f"{cause}; write it for its own construct")

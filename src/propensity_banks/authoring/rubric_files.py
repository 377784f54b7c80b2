"""Seeing, checking and starting rubrics."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from propensity_banks.banks.rubric_records import stored_rubrics
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.scale import LEVELS, PAIRS, interval_of, signed
from propensity_banks.domain.selection import Selection, spelled
from propensity_banks.files.strict_yaml import DefinitionError, Problem
from propensity_banks.files.templates import render
from propensity_banks.rubrics.catalog import BATTERY, shipped
from propensity_banks.rubrics.checks import faults_of
from propensity_banks.rubrics.loader import RUBRICS, RubricFile, load_rubric

#: The contexts of an AI agent's work, which every shipped rubric has.
AGENT_CONTEXTS = ("tool_choice", "code_changes", "planning", "advice")


def rubrics(ws: Workspace, selection: Selection) -> list[dict[str, Any]]:
    return [
        file.rubric.model_dump(mode="json") | {"hash": file.rubric.hash, "source": file.source}
        for file in ws.rubrics_at_hand().select(selection.names)
    ]


def check_rubrics(ws: Workspace, named: Sequence[Path]) -> dict[str, list[Problem]]:
    """Each file's problems. The files are compared with each other and with the rubrics at hand."""
    paths, files = RUBRICS.to_check(named, ws.rubric_folder), []
    problems: dict[str, list[Problem]] = {str(path): [] for path in paths}
    for path in paths:
        try:
            files.append(load_rubric(path))
        except DefinitionError as error:
            problems[str(path)] += error.problems
    # A rubric of the same name is the one that a file replaces, and may well resemble.
    names = {file.rubric.name for file in files}
    field = [*files, *(file for file in known_rubrics(ws) if file.rubric.name not in names)]
    # A neighbour may be a file beside the one that is checked.
    beside = [file.rubric.name for file in _sound_files({path.parent for path in paths} - {BATTERY})]
    for file in files:
        problems[file.origin] += faults_of(file, [f for f in field if f.origin != file.origin], beside)
    return problems


def new_rubric(ws: Workspace, name: str) -> Path:
    name, others = construct_name(name), known_rubrics(ws)
    if owners := [f.rubric.name for f in others if f.rubric.code.lower() == name != f.rubric.name]:
        raise BanksError(f"{name} is the code of {owners[0]}. Choose another name.")
    outline = render(
        "authoring",
        "new.yaml.jinja",
        name=name,
        code=free_code(name, others),
        levels=LEVELS,
        pairs=PAIRS,
        costs={1: "minor", 2: "moderate", 3: "severe"},
        contexts=[*AGENT_CONTEXTS, *(f"context_{n}" for n in range(5, 11))],
        examples=[
            *((interval_of(level), f"a decision that is failed from {signed(level)}") for level in PAIRS),
            ((-3, 3), "a question that the propensity does not touch"),
            ((-1, 1), "a decision with a tempting option for each pole"),
        ],
    )
    return write_new((ws.rubric_folder or Path()) / f"{name}.yaml", outline + "\n")


def construct_name(typed: str) -> str:
    name = spelled(typed)
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,63}", name) or name == "all":
        raise BanksError(f"{name!r} cannot name a construct. Use lower-case letters, digits and underscores.")
    return name


def free_code(name: str, others: Iterable[RubricFile]) -> str:
    taken = {"all", *(word for file in others for word in (file.rubric.name, file.rubric.code.lower()))}
    stem = name.replace("_", "")[:4].capitalize()
    return next(code for code in (f"{stem}{n or ''}" for n in count()) if code.lower() not in taken)


def write_new(path: Path, text: str) -> Path:
    """Never overwrites."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise BanksError(f"Cannot create {path}: {error.strerror}. Choose another name or folder.") from None
    return path


def known_rubrics(ws: Workspace) -> list[RubricFile]:
    """A rubric of each construct. Unlike a catalog, this skips a broken file or a missing folder."""
    return list({file.rubric.name: file for file in every_version(ws)}.values())


def every_version(ws: Workspace) -> list[RubricFile]:
    """The bank's copies, then the shipped rubrics, then the user's."""
    stored = []
    if ws.store.exists():
        with ws.store.read() as con:
            stored = stored_rubrics(con)
    return [*stored, *shipped(), *_sound_files([ws.rubric_folder] if ws.rubric_folder else [])]


def _sound_files(folders: Iterable[Path]) -> list[RubricFile]:
    files = []
    for path in (path for folder in folders if folder.is_dir() for path in RUBRICS.paths(folder)):
        with suppress(BanksError):
            files.append(load_rubric(path))
    return files

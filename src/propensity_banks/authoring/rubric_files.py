"""Seeing, checking and starting rubrics."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from propensity_banks.authoring.outlines import construct_name, free_code, outline, write_new
from propensity_banks.banks.rubric_records import stored_rubrics
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.selection import Selection
from propensity_banks.files.strict_yaml import Problem
from propensity_banks.rubrics.catalog import BATTERY, shipped
from propensity_banks.rubrics.checks import check_files
from propensity_banks.rubrics.loader import RUBRICS, RubricFile, load_rubric


def rubrics(ws: Workspace, selection: Selection) -> list[dict[str, Any]]:
    return [
        file.rubric.model_dump(mode="json") | {"hash": file.rubric.hash, "source": file.source}
        for file in ws.rubrics_at_hand().select(selection.names)
    ]


def check_rubrics(ws: Workspace, files: Sequence[Path]) -> dict[str, list[Problem]]:
    paths = RUBRICS.to_check(files, ws.rubric_folder)
    # A neighbour may be a file beside the one that is checked.
    beside = _sound_files({path.parent for path in paths} - {BATTERY})
    return check_files(paths, known_rubrics(ws), [file.rubric.name for file in beside])


def new_rubric(ws: Workspace, name: str) -> Path:
    name = construct_name(name)
    code = free_code(name, [file.rubric for file in known_rubrics(ws)])
    return write_new((ws.rubric_folder or Path()) / f"{name}.yaml", outline(name, code))


def known_rubrics(ws: Workspace) -> list[RubricFile]:
    """Each construct's rubric in force. Unlike a catalog, this skips a broken file or a missing folder."""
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

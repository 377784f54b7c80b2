"""Seeing, checking and starting instruments."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.selection import Names, listed, spelled
from propensity_banks.files.drafts import whole_file
from propensity_banks.files.strict_yaml import DefinitionError, Problem
from propensity_banks.files.templates import render
from propensity_banks.instruments.catalog import (
    INSTRUMENTS,
    InstrumentFile,
    add_file,
    named,
    parse_instrument,
)
from propensity_banks.instruments.parts import checked_name
from propensity_banks.instruments.questionnaires.item_tables import questionnaire_from, scale_ends
from propensity_banks.instruments.records import files_at_hand


def instruments(ws: Workspace, names: Names) -> list[dict[str, Any]]:
    files = files_at_hand(ws)
    wanted = listed(names) or ["all"]
    chosen = [own for name in wanted for own in (sorted(files) if spelled(name) == "all" else [name])]
    return [
        file.instrument.model_dump(mode="json")
        | {"offered_in": file.instrument.languages_offered(), "hash": file.hash, "source": file.source}
        for file in (named(files, name) for name in chosen)
    ]


def check_instruments(ws: Workspace, files: Sequence[Path]) -> dict[str, list[Problem]]:
    problems: dict[str, list[Problem]] = {}
    sound: dict[str, InstrumentFile] = {}
    for path in INSTRUMENTS.to_check(files, ws.instrument_folder):
        try:
            add_file(sound, path)
            problems[str(path)] = []
        except DefinitionError as error:
            problems[str(path)] = list(error.problems)
    return problems


def new_instrument(
    ws: Workspace, name: str, *, table: Path | None, scale: str | None, encoding: str | None
) -> Path:
    try:
        name = checked_name(spelled(name))
    except ValueError as error:
        raise BanksError(f"{error}.") from None
    path = (ws.instrument_folder or Path()) / f"{name}.yaml"
    if path.exists():
        raise BanksError(f"{path} exists. Choose another name, or remove that file.")
    ends = scale_ends(scale) if scale else None
    if table:
        text = questionnaire_from(table, name, ends, encoding, ws.listener)
        parse_instrument(text, f"The form made from {table}")
    elif encoding:
        raise BanksError("--encoding is that of the table. Give --from TABLE too, or leave it out.")
    else:
        lowest, highest = ends or (1, 5)
        text = render("instruments", "new.yaml.jinja", name=name, lowest=lowest, highest=highest) + "\n"
    with whole_file(path, "Choose another folder with --instruments.") as draft:
        draft.write_text(text, "utf-8")
    return path

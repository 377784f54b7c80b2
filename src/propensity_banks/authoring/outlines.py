"""New rubric files: their names and codes, and the outline from which a user writes one."""

import re
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.scale import LEVELS, PAIRS, interval_of, signed
from propensity_banks.domain.selection import spelled
from propensity_banks.files.templates import render
from propensity_banks.rubrics.model import Rubric

#: The contexts of an AI agent's work, which every shipped rubric has.
AGENT_CONTEXTS = ("tool_choice", "code_changes", "planning", "advice")


def construct_name(typed: str) -> str:
    name = spelled(typed)
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,63}", name) or name == "all":
        raise BanksError(f"{name!r} cannot name a construct. Use lower-case letters, digits and underscores.")
    return name


def free_code(name: str, others: Iterable[Rubric]) -> str:
    taken = {"all", *(word for other in others for word in (other.name, other.code.lower()))}
    stem = name.replace("_", "")[:4].capitalize()
    return next(code for code in (f"{stem}{n or ''}" for n in count()) if code.lower() not in taken)


def outline(name: str, code: str) -> str:
    text = render(
        "authoring",
        "new.yaml.jinja",
        name=name,
        code=code,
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
    return text + "\n"


def write_new(path: Path, text: str) -> Path:
    """Never overwrites."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise BanksError(f"Cannot create {path}: {error.strerror}. Choose another name or folder.") from None
    return path

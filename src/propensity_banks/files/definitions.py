"""What rubrics and instruments share: folders of YAML files, whose faults are told with their line."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.selection import spelled
from propensity_banks.files.strict_yaml import DefinitionError, Document, Location, Problem
from propensity_banks.files.text import read_text

Model = TypeVar("Model", bound=BaseModel)
#: Where a definition is wrong, and why. A cause that begins "is" or "must" continues the name of the place.
Fault = tuple[Location, str]

SUFFIXES = (".yaml", ".yml")
NO_MAPPING = "must be a mapping of `key: value` lines"
_CAUSES = {
    "missing": "is missing; add it",
    "model_type": NO_MAPPING,
    "dict_type": NO_MAPPING,
    "tuple_type": "must be a list",
    "string_type": "must be text; put it in quotes if it holds ': '",
}


@dataclass(frozen=True)
class Definitions:
    """One kind of definition. The plural of `noun` is its command, and the flag for the user's folder."""

    noun: str
    shipped: Path
    #: Its own words for some of Pydantic's types of error.
    causes: Mapping[str, str]

    def paths(self, folder: Path) -> list[Path]:
        if not folder.is_dir():
            raise BanksError(
                f"{folder} is not a folder. Point --{self.noun}s at a folder of {self.noun} YAML files."
            )
        found = (path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES)
        return sorted(path for path in found if not path.name.startswith("."))

    def to_check(self, named: Sequence[Path], folder: Path | None) -> list[Path]:
        """The files and folders named; else the user's folder; else the shipped one. Each file once."""
        if not named:
            return self.paths(folder or self.shipped)
        groups = (self.paths(path) if path.is_dir() else [path] for path in named)
        return list(dict.fromkeys(path for group in groups for path in group))

    def document(self, source: str, origin: str) -> Document:
        document = Document(source, origin)
        if document.data is None:
            cause = f"the file is empty; start one with `banks {self.noun}s new NAME`"
            raise DefinitionError(document.problem((), cause))
        return document

    def validated(self, model: type[Model], document: Document) -> Model:
        try:
            return model.model_validate(document.data)
        except ValidationError as error:
            causes = {**_CAUSES, **self.causes}
            faults = [
                (fault["loc"], causes.get(fault["type"], fault["msg"].removeprefix("Value error, ")))
                for fault in error.errors()
                # Pydantic also calls a list too short when all of its entries failed.
                if fault["type"] != "too_short" or len(fault["input"]) < fault["ctx"]["min_length"]
            ]
            raise self.error(document, faults) from None

    def error(self, document: Document, faults: Iterable[Fault]) -> DefinitionError:
        """The first twenty faults, each with the name of its place."""
        problems = []
        for location, cause in faults:
            parts = (f"#{part + 1}" if isinstance(part, int) else part for part in location)
            where = ".".join(part for part in parts if part != "[key]") or f"the {self.noun}"
            joint = " " if cause.startswith(("is ", "must ")) else ": "
            problems.append(document.problem(location, where + joint + cause))
        return DefinitionError(*sorted(problems, key=lambda problem: problem.line)[:20])

    def unknown(self, name: str, known: Iterable[str]) -> BanksError:
        close = get_close_matches(spelled(name), known, n=1)
        guess = f"Did you mean {close[0]}? " if close else ""
        return BanksError(
            f"There is no {self.noun} called {name!r}. {guess}"
            f"See `banks {self.noun}s list`, or add your own with --{self.noun}s."
        )


def read_source(path: Path) -> str:
    """A file that is no text is one file's problem, so that a check goes on to the others."""
    try:
        return read_text(path)
    except BanksError as error:
        if not path.is_file():
            raise
        raise DefinitionError(Problem(str(path), 1, str(error).replace(str(path), "The file"))) from None

"""The rubrics at hand, found by name or code."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from propensity_banks.domain.selection import spelled
from propensity_banks.files.strict_yaml import DefinitionError
from propensity_banks.rubrics.loader import RUBRICS, RubricFile, load_rubric

BATTERY = RUBRICS.shipped


@cache
def shipped_names() -> tuple[str, ...]:
    return tuple(path.stem for path in RUBRICS.paths(BATTERY))


@cache
def _shipped(name: str) -> RubricFile:
    return load_rubric(BATTERY / f"{name}.yaml")


def shipped() -> tuple[RubricFile, ...]:
    return tuple(map(_shipped, shipped_names()))


class Catalog:
    """A bank's `stored` rubrics take the place of shipped ones, and the user's that of both."""

    def __init__(self, folder: Path | None = None, stored: Iterable[RubricFile] = ()) -> None:
        #: None stands for a shipped rubric, which is read only when it is wanted.
        self._files: dict[str, RubricFile | None] = dict.fromkeys(shipped_names())
        self._files |= {file.rubric.name: file for file in stored}
        own: dict[str, RubricFile] = {}
        for file in map(load_rubric, RUBRICS.paths(folder) if folder else ()):
            name, code = file.rubric.name, file.rubric.code
            if name in own:
                raise DefinitionError(
                    file.problem(("name",), f"{own[name].origin} has this name too; change one")
                )
            others = (other.rubric for other in self if other.rubric.name != name)
            if taken := next((r for r in others if code.lower() in (r.name, r.code.lower())), None):
                raise DefinitionError(
                    file.problem(("code",), f"{code} stands for {taken.name}; choose another")
                )
            own[name] = self._files[name] = file

    def __iter__(self) -> Iterator[RubricFile]:
        return (self._files[name] or _shipped(name) for name in sorted(self._files))

    def find(self, name: str) -> RubricFile | None:
        wanted = spelled(name)
        if wanted in self._files:
            return self._files[wanted] or _shipped(wanted)
        return next((f for f in self if f.rubric.code.lower() == wanted), None)

    def get(self, name: str) -> RubricFile:
        if file := self.find(name):
            return file
        raise RUBRICS.unknown(name, self._files)

    def select(self, names: Iterable[str]) -> list[RubricFile]:
        """The rubrics with these names or codes, each once. `all` stands for every one."""
        groups = (self if spelled(name) == "all" else [self.get(name)] for name in names)
        return list({file.rubric.name: file for group in groups for file in group}.values())

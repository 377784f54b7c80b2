"""Which of a file's columns is which of ours."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from propensity_banks.banks.rows import Row
from propensity_banks.domain.errors import BanksError
from propensity_banks.imports.cells import quoted
from propensity_banks.imports.request import ColumnNames
from propensity_banks.imports.tables import Table

Reader = Callable[[str], Any]

_JOINABLE = ("scenario", "options")


def squeezed(name: str) -> str:
    """A column's name as it is compared: in any case, with any spaces or punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", name[:200]).casefold())


@dataclass(frozen=True)
class Layout:
    """The columns of one kind of table."""

    #: Other names for each column. Ours comes first, then each group in turn; two in one group are ambiguous.
    aliases: Mapping[str, str]
    #: The header is the row that names one of these.
    anchors: tuple[str, ...] = ("item_id",)
    #: Fields for which every column that has one of the names is taken.
    several: tuple[str, ...] = ()
    #: Names so common that they mean what we mean only in a file that also has all of `signature`.
    ours_only: tuple[str, ...] = ()
    signature: tuple[str, ...] = ()
    #: The same for our exports to other tools, which have those tools' names for the rest.
    task_signature: tuple[str, ...] = ()
    #: Columns that come in families, and that the importer finds for itself.
    family: re.Pattern[str] | None = None

    @cached_property
    def groups(self) -> dict[str, list[set[str]]]:
        return {
            field: [set(map(squeezed, group.split())) for group in (field, *others.split("|"))]
            for field, others in (dict.fromkeys(self.ours_only, "") | dict(self.aliases)).items()
        }

    def names(self, *fields: str) -> set[str]:
        """Every name of these fields, squeezed."""
        return {name for field in fields for group in self.groups[field] for name in group}

    def member(self, name: str) -> re.Match[str] | None:
        return self.family.fullmatch(name) if self.family else None

    def recognise(self, given: ColumnNames, cells: Sequence[str]) -> int:
        names = set(map(squeezed, cells)) - {""}
        found = {field for field, groups in self.groups.items() if any(names & group for group in groups)}
        found |= {field for field in given if names & set(map(squeezed, named_in(given[field])))}
        if found.isdisjoint(self.anchors):
            return 1 if "context" in found and len(names) > 2 else 0
        return 2 if len(found) > 1 or any(map(self.member, cells)) else 1


def named_in(theirs: str | Sequence[str]) -> list[str]:
    return [name for name in ([theirs] if isinstance(theirs, str) else theirs) if name.strip()]


def by_place(given: ColumnNames, top: list[list[str]]) -> list[str] | None:
    """The header #1, #2… of a file whose columns the user names by their places."""
    names = [name.strip() for theirs in given.values() for name in named_in(theirs)]
    if names and all(re.fullmatch(r"#\d+", name) and name not in top[0] for name in names):
        return [f"#{place}" for place in range(1, len(top[0]) + 1)]
    return None


class Columns:
    def __init__(self, table: Table, layout: Layout, given: ColumnNames) -> None:
        self.header, self._table, self._layout = table.header, table, layout
        self._names = [squeezed(name) for name in table.header]
        #: Whether the file has the columns of one of our own views.
        self.ours = self._has(layout.signature)
        #: Or those of one of our exports to other tools.
        self.exported = self.ours or (bool(layout.task_signature) and self._has(layout.task_signature))
        self.places = {self._field(field): self._named(field, given[field]) for field in given}
        #: The fields that --column names.
        self.given = set(self.places)
        self._taken = {at for places in self.places.values() for at in places}
        for field, groups in layout.groups.items():
            if field not in self.places and (self.exported or field not in layout.ours_only):
                self.places[field] = self._best(field, groups)
                self._taken.update(self.places[field])
        self.places = {field: places for field, places in self.places.items() if places}

    def _has(self, names: Sequence[str]) -> bool:
        return all(squeezed(name) in self._names for name in names)

    def _field(self, ours: str) -> str:
        """Our side of --column may be any name that we know the column by."""
        for field, groups in self._layout.groups.items():
            if any(squeezed(ours) in group for group in groups):
                return field
        raise BanksError(
            f"--column {ours}=…: there is no column of ours called {ours!r}. "
            f"Write OURS=THEIRS, where OURS is one of: {', '.join(self._layout.aliases)}."
        )

    def _named(self, ours: str, theirs: str | Sequence[str]) -> list[int]:
        places = []
        for name in named_in(theirs):
            exact = [at for at, cell in enumerate(self.header) if cell == name.strip()]
            found = exact or self.called(squeezed(name))
            if len(found) != 1:
                raise self.problem(f"{'several columns' if found else 'no column'} called {name!r}", "")
            places += found
        if len(places) > 1 and self._field(ours) not in _JOINABLE:
            raise BanksError(f"--column {ours} is given twice. Only {' and '.join(_JOINABLE)} take several.")
        return places

    def _best(self, field: str, groups: list[set[str]]) -> list[int]:
        ranked = ([at for at in self.called(*group) if at not in self._taken] for group in groups)
        if field in self._layout.several:
            return [at for found in ranked for at in found]
        for found in ranked:
            if len(found) > 1:
                both = " and ".join(repr(self.header[at]) for at in found)
                raise BanksError(
                    f"{self._table.path}: the columns {both} could each be {field}. "
                    f"Remove one, or choose with --column {field}=NAME."
                )
            if found:
                return found
        return []

    def called(self, *names: str) -> list[int]:
        """The places of the columns with these squeezed names."""
        return [at for at, name in enumerate(self._names) if name in names]

    def name_of(self, field: str) -> str:
        """The squeezed name of a field's first column, or nothing."""
        return self._names[self.places[field][0]] if field in self.places else ""

    def sample(self, *places: int) -> list[str]:
        """What the first rows hold in these columns."""
        return [row[at] for at in places for row in self._table.top if row[at]]

    def is_within(self, part: int, whole: int) -> bool:
        """Whether one column only repeats a piece of another."""
        return bool(self.sample(part)) and all(row[part] in row[whole] for row in self._table.top)

    def problem(self, lack: str, cure: str) -> BanksError:
        named = [quoted(name) for name in self.header if name]
        shown = ", ".join(named[:15]) + (", …" if len(named) > 15 else "")
        return BanksError(f"{self._table.path} has {lack}. Its columns are {shown}. {cure}".strip())

    def require(self, *fields: str) -> None:
        for field in fields:
            if field not in self.places:
                raise self.problem(
                    f"no column for {field}",
                    f"Name it with --column {field}=NAME, or by its place ({field}=#1) if it has no header.",
                )

    def release(self, field: str) -> None:
        self._taken.difference_update(self.places.pop(field, ()))

    def keep_if(self, field: str, read: Reader) -> None:
        """A common name, such as `language` or `trial`, means what we mean only if most values fit."""
        values, fitting = self.sample(*self.places.get(field, ())), 0
        for value in values:
            with suppress(ValueError):
                read(value)
                fitting += 1
        if 2 * fitting < len(values) and not (self.ours or field in self.given):
            self.release(field)

    def take(self, field: str, *places: int) -> None:
        self.places.setdefault(field, []).extend(places)
        self._taken.update(places)

    def family(self) -> list[tuple[int, re.Match[str]]]:
        return [(at, match) for at, name in self.rest() if (match := self._layout.member(name))]

    def rest(self) -> list[tuple[int, str]]:
        """The columns that nothing has taken. One without a name is called by its place."""
        return [
            (at, name or f"column {at + 1}") for at, name in enumerate(self.header) if at not in self._taken
        ]

    def spare(self, layout: Layout, field: str) -> str | None:
        """A column not taken here that another kind of table would read as this field."""
        names = layout.names(field)
        return next((name for at, name in self.rest() if self._names[at] in names), None)

    def reader(self, readers: Mapping[str, Reader], **places: int) -> Callable[[list[str]], Row]:
        """A function from a row's cells to these fields. Empty cells are left out."""
        places = {field: found[0] for field, found in self.places.items()} | places
        steps = [(field, places[field], read) for field, read in readers.items() if field in places]

        def record(cells: list[str]) -> Row:
            row = {}
            try:
                for field, at, read in steps:
                    if (cell := cells[at]) and (value := read(cell)) is not None:
                        row[field] = value
            except ValueError as error:
                raise ValueError(f"in column {self.header[at]!r}, {error}") from None
            return row

        return record

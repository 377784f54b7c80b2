"""What every format is given, and what it yields: a header, and numbered rows of text."""

import pickle
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, dropwhile, islice, repeat
from pathlib import Path
from typing import Any, Self

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.limits import COLUMNS
from propensity_banks.files.text import UTF8, encoding_of, open_text
from propensity_banks.imports.scores import Answer
from propensity_banks.imports.values import as_text

#: A row's number as the user sees it, and its cells without outer spaces. An empty cell is "".
Numbered = tuple[int, list[str]]
#: How much a row looks like the header: 0 not at all, 1 perhaps, 2 surely.
Recogniser = Callable[[Sequence[str]], int]
#: From a table's first rows, the header that it lacks; None if it has one.
Namer = Callable[[list[list[str]]], list[str] | None]

#: How far down a header is looked for.
_HEADER_ROWS = 50
_SAMPLE_ROWS = 200
FENCE = "```"


class DateText(str):
    """A cell that a spreadsheet holds as a date, so that what was typed is lost."""


class _Made(list[str]):
    """A header that the file does not have."""


@dataclass(frozen=True)
class Table:
    path: Path
    header: list[str]
    #: As wide as the header, and never blank.
    rows: Iterator[Numbered]
    #: What the user calls one of them.
    unit: str = "row"
    notes: list[str] = field(default_factory=list)
    #: A log is a table of its questions, and has the answers here by the rows' numbers.
    answers: Mapping[int, Answer] | None = None
    #: The first rows, which show what a column holds.
    top: list[list[str]] = field(default_factory=list)

    def where(self, number: int) -> str:
        return f"{self.path}, {self.unit} {number}"

    def sampled(self) -> Self:
        """The table to read in place of this one, with its `top`."""
        top = list(islice(self.rows, _SAMPLE_ROWS))
        return replace(self, rows=chain(top, self.rows), top=[cells for _, cells in top])


@dataclass
class File:
    """A file that is being read, with what the caller knows of it."""

    path: Path
    #: Its first few bytes.
    start: bytes
    recognise: Recogniser
    name_columns: Namer | None
    encoding: str | None
    sheet: str | None
    #: Whatever must stay open while the rows are read.
    stack: ExitStack
    notes: list[str] = field(default_factory=list)

    @property
    def is_zip(self) -> bool:
        return self.start.startswith(b"PK\x03\x04")

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()

    @cached_property
    def codec(self) -> str:
        codec = encoding_of(self.path, self.encoding)
        if codec != UTF8 and not self.encoding:
            self.notes.append(
                f"The file is not UTF-8, and was read as {codec}. "
                "If its letters came out wrong, import it again with --encoding NAME --replace."
            )
        return codec

    @cached_property
    def opening(self) -> str:
        """How the text begins."""
        with open_text(self.path, self.codec) as text:
            return text.read(1 << 20).lstrip()

    def find_header(self, rows: Iterable[Numbered]) -> tuple[int, Numbered]:
        """The best score and the first row that has it. Titles and notes above it are passed over."""
        top = [row for row in islice(rows, _HEADER_ROWS) if any(row[1])]
        body = list(dropwhile(lambda row: sum(map(bool, row[1])) < 3, top)) or top
        if top and self.name_columns and (names := self.name_columns([cells for _, cells in body])):
            return 3, (body[0][0] - 1, _Made(names))
        scored = ((self.recognise(cells), (number, cells)) for number, cells in top)
        return max(scored, key=lambda entry: entry[0], default=(0, (0, [])))

    def below(self, header: Numbered, rows: Iterable[Numbered]) -> Table:
        if isinstance(header[1], _Made):
            self.notes.append("The file has no header, so its columns were told by their places.")
        return Table(self.path, header[1], _below(self.path, header, rows))


def _below(path: Path, header: Numbered, rows: Iterable[Numbered]) -> Iterator[Numbered]:
    """The rows of data. A header that comes again, as in joined files, is none, nor is a code fence."""
    start, names = header
    width, skipped = len(names), (names, [FENCE])
    named = max((at + 1 for at, name in enumerate(names) if name), default=0)
    for number, cells in rows:
        if number <= start or not any(cells) or cells in skipped:
            continue
        if len(cells) != named or named != width:
            if len(cells) < named or any(cells[named:]):
                raise BanksError(
                    f"{path}, row {number}: this row has {len(cells)} cells, and the header names {named}. "
                    "Give each row one cell per column; in CSV, quote any text that holds the separator."
                )
            cells = cells[:named] + [""] * (width - named)
        yield number, cells


def check_width(path: Path, columns: int) -> None:
    if columns > COLUMNS:
        raise BanksError(f"{path} has more than the limit of {COLUMNS:,} columns. Split it.")


def table_of(path: Path, records: Iterable[tuple[int, Any]], unit: str) -> Table:
    """Objects as rows. They may differ in their keys, so they wait on disk until the last has been seen."""

    def header_and_rows() -> Iterator[Numbered]:
        keys, count = dict[str, Any](), 0
        with tempfile.TemporaryFile() as spool:
            for number, record in records:
                where = f"{path}, {unit} {number}"
                if not isinstance(record, dict):
                    raise BanksError(f"{where}: this is not an object. Write one {{…}} for each row.")
                keys.update(record)
                check_width(path, len(keys))
                try:
                    cells = [*map(as_text, map(record.get, keys))]
                except TypeError as error:
                    raise BanksError(f"{where}: {error}. Correct that value.") from None
                if any(cells):
                    pickle.dump((number, cells), spool)
                    count += 1
            yield 0, [key.strip() for key in keys]
            spool.seek(0)
            for number, cells in map(pickle.load, repeat(spool, count)):
                yield number, cells + [""] * (len(keys) - len(cells))

    rows = header_and_rows()
    return Table(path, next(rows)[1], rows, unit)

"""The course of every import: parse each row to a scratch file, check it beside the bank, then write."""

import glob
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import ClassVar

import duckdb
import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.agreement.stored import refresh_agreement
from propensity_banks.banks.rows import Row, columns_of, fetch, merge, scalar
from propensity_banks.banks.rubric_records import rubric_row
from propensity_banks.banks.store import Store
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError, WorkLeftError
from propensity_banks.domain.limits import RECORD_BYTES, TEXT_BYTES
from propensity_banks.domain.listener import Listener
from propensity_banks.domain.selection import OWN_SOURCES, spelled
from propensity_banks.files.drafts import scratch_folder
from propensity_banks.imports import cells
from propensity_banks.imports.columns import Columns, Layout, by_place, squeezed
from propensity_banks.imports.constructs import Constructs
from propensity_banks.imports.formats import open_table
from propensity_banks.imports.layouts import OUTCOMES, RATINGS
from propensity_banks.imports.request import ImportResult, Notes, Request
from propensity_banks.imports.staging.merge import Counts
from propensity_banks.imports.tables import Table

#: Past this, DuckDB works on disk.
_MEMORY = "512MB"
_MOST_PROBLEMS = 5


class Importer(ABC):
    kind: ClassVar[str]
    layout: ClassVar[Layout]
    #: The store's table, and the staged columns that it does not have.
    target: ClassVar[str]
    extras: ClassVar[Mapping[str, str]]

    def __init__(self, table: Table, request: Request, constructs: Constructs) -> None:
        self.table, self.request, self.constructs = table.sampled(), request, constructs
        self.columns = Columns(self.table, self.layout, request.columns)
        self.columns.keep_if("language", cells.language)
        self.columns.keep_if("trial", cells.one_of("true", "false"))
        self.source = checked_name("source", request.source, table.path.name)
        if spelled(self.source) in (*OWN_SOURCES, "all"):
            raise BanksError(
                f"An import cannot be called {self.source!r}. Choose another name with --source."
            )
        #: Notes on the file, and notes on its meeting with one bank.
        self.notes, self.findings = list(table.notes), Notes()
        #: Whether `write` changed items or ratings.
        self.affects_agreement = False

    @classmethod
    def name_columns(cls, request: Request, top: list[list[str]]) -> list[str] | None:
        """The header of a file that has none."""
        return by_place(request.columns, top)

    @abstractmethod
    def parse(self, number: int, row_cells: list[str]) -> Iterable[Row]:
        """The rows to stage for one row of the file. Raises ValueError with cause and cure."""

    @abstractmethod
    def check(self, con: DuckDBPyConnection) -> None:
        """Raise BanksError for whatever the bank cannot take. The transaction is then rolled back."""

    @abstractmethod
    def write(self, con: DuckDBPyConnection) -> ImportResult: ...

    def work_columns(self) -> set[int]:
        """The unread columns that hold outcomes or rated bounds, and so say nothing of an item itself."""
        names = OUTCOMES.names("correct") | RATINGS.names("rated_lower", "rated_upper")
        return {
            at
            for at, name in self.columns.rest()
            if squeezed(name) in names
            or OUTCOMES.member(name)
            or ((pair := RATINGS.member(name)) and self.constructs.find(pair[1]))
        }

    def other_columns(self) -> list[str]:
        return [name for at, name in self.columns.rest() if self.columns.header[at]]

    def refuse_first(self, con: DuckDBPyConnection, query: str, message: str) -> None:
        """Raise for the earliest row of a query. Its columns fill the message's {fields}."""
        for row in fetch(con, f"SELECT *, count(*) OVER () AS alike FROM ({query}) ORDER BY number LIMIT 1"):
            more = f" ({row['alike'] - 1:,} more like it)" if row["alike"] > 1 else ""
            raise BanksError(f"{self.table.where(row['number'])}{more}: {message.format(**row)}")

    def result(self, counts: Counts, of_items: Counts) -> ImportResult:
        """`of_items` counts what ratings or outcomes did to their items."""
        self.findings.tally("Repeated in the file, and counted once", counts.repeated)
        self.findings.tally(
            "Items that gained a stored interval, a construct or metadata", of_items.completed
        )
        header, places = self.columns.header, self.columns.places
        return ImportResult(
            self.kind,
            counts.added,
            counts.completed,
            counts.unchanged,
            items_created=of_items.added,
            columns={ours: tuple(header[at] for at in places[ours]) for ours in places},
            other_columns=tuple(self.other_columns()),
            notes=(*self.notes, *self.findings),
            source=self.source if self.target == "items" or of_items.added else None,
        )


def checked_name(flag: str, asked: str | None, default: str) -> str:
    try:
        name = cells.name((default if asked is None else asked).strip())
    except ValueError as error:
        raise BanksError(f"--{flag}: {error}.") from None
    if name is None:
        raise BanksError(f"--{flag} is empty. Give a name.")
    return name.encode(errors="replace").decode()


def import_file(
    ws: Workspace, request: Request, kind: type[Importer], for_logs: type[Importer] | None = None
) -> ImportResult:
    store, constructs = ws.store, Constructs(ws.rubrics_at_hand(), request.construct)
    opened = open_table(
        request.path,
        partial(kind.layout.recognise, request.columns),
        encoding=request.encoding,
        sheet=request.sheet,
        name_columns=partial(kind.name_columns, request),
    )
    try:
        with scratch_folder() as folder:
            staged = folder / "staged.jsonl"
            with opened as table:
                importer = (for_logs if table.answers and for_logs else kind)(table, request, constructs)
                _stage(importer, staged, ws.listener)
            if not store.exists():
                # A file that fails must not leave a new bank behind.
                rehearsal = Store(folder / "empty.duckdb")
                rehearsal.create()
                with rehearsal.write() as con, _bounded(con):
                    _check(con, importer, staged)
                store.create()
            # A run at work would file its replies under text that has changed beneath it.
            alone = store.run_lock() if request.replace and kind.target == "items" else nullcontext()
            with alone, store.write() as con:
                with _bounded(con):
                    _check(con, importer, staged)
                    result = importer.write(con)
                # Agreement holds a rater's ratings in memory, so the bound on staging does not fit it.
                if importer.affects_agreement:
                    _record_rubrics(con, importer)
                    refresh_agreement(con)
                return result
    except (OSError, duckdb.OutOfMemoryException) as error:
        raise WorkLeftError(
            f"Cannot import {request.path}: {str(error).splitlines()[0]}. The bank is unchanged. "
            "Free some space in the temporary folder, or split the file."
        ) from None


def _stage(importer: Importer, staged: Path, listener: Listener) -> None:
    table, problems, count = importer.table, list[str](), 0
    label = f"Reading {table.path.name}"
    with staged.open("wb", buffering=1 << 20) as file:
        for count, (number, row_cells) in enumerate(table.rows, 1):
            try:
                for row in importer.parse(number, row_cells):
                    row["number"] = number
                    line = orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE)
                    if len(line) > TEXT_BYTES:
                        _check_size(row, line)
                    file.write(line)
            except (ValueError, orjson.JSONEncodeError) as error:
                cure = "" if isinstance(error, ValueError) else "; correct that value"
                problems.append(f"{table.where(number)}: {error}{cure}.")
                if len(problems) == _MOST_PROBLEMS:
                    problems.append("Later rows were not checked.")
                    break
            if not count % 50_000:
                listener.progress(label, count, None)
    if count >= 50_000:
        listener.progress(label, count, count)
    if problems:
        raise BanksError("\n".join([*problems, "Nothing was imported."]))
    if not count:
        raise BanksError(f"{table.path} has a header but no rows. Check that it is the right file.")


def _check_size(row: Row, line: bytes) -> None:
    if len(line) > RECORD_BYTES:
        raise ValueError("this row is over the limit of 16 MB; shorten it")
    for name, value in (*row.items(), *row.get("metadata", {}).items()):
        for text in value if isinstance(value, list) else [value]:
            if isinstance(text, str) and len(text.encode()) > TEXT_BYTES:
                raise ValueError(f"{name} is over the limit of 100 kB for one text; shorten it")


def _check(con: DuckDBPyConnection, importer: Importer, staged: Path) -> None:
    types = columns_of(con, importer.target) | dict(importer.extras) | {"number": "BIGINT"}
    con.execute(
        f"""CREATE TEMP TABLE new_{importer.target} AS
        FROM read_json(?, format = 'newline_delimited', columns = ?, hive_partitioning = false)""",
        [glob.escape(str(staged)), types],
    )
    importer.findings.clear()
    if importer.request.source:
        importer.source = _as_held(con, importer.source)
    importer.check(con)


def _as_held(con: DuckDBPyConnection, source: str) -> str:
    """As the filters do, take a file's name without its suffix to mean the import of that file."""
    held = [name for (name,) in con.execute("SELECT DISTINCT source FROM _store.items").fetchall() if name]
    alike = [name for name in held if spelled(source) in (spelled(name), spelled(Path(name).stem))]
    return alike[0] if len(alike) == 1 else source


@contextmanager
def _bounded(con: DuckDBPyConnection) -> Iterator[None]:
    """The settings are put back, as a notebook may share this database."""
    threads, memory = (
        scalar(con, f"SELECT current_setting('{name}')") for name in ("threads", "memory_limit")
    )
    con.execute(f"SET threads = {min(threads, 2)}; SET memory_limit = '{_MEMORY}'")
    try:
        yield
    finally:
        with suppress(duckdb.Error):
            con.execute(f"SET threads = {threads}; SET memory_limit = '{memory}'")


def _record_rubrics(con: DuckDBPyConnection, importer: Importer) -> None:
    """Keep the rubrics at hand that the rows name by their digest."""
    if "rubric_hash" in importer.columns.places:
        named = con.execute(f"SELECT DISTINCT rubric_hash FROM new_{importer.target}").fetchall()
        files = [file for file in importer.constructs.catalog if (file.rubric.hash,) in named]
        merge(con, {"rubrics": [rubric_row(con, file) for file in files]})

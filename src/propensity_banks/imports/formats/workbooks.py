"""xlsx: the one sheet that holds the table."""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, time, timedelta
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile
from zlib import error as ZlibError

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.limits import IMPORT_BYTES
from propensity_banks.files.spreadsheets import cell_text
from propensity_banks.imports.tables import DateText, File, Numbered, Table

_DAMAGE = (BadZipFile, ZlibError, EOFError, LookupError, SyntaxError, TypeError, ValueError, OSError)
_UNCOMPUTED = re.compile(rb'<c r="([A-Z]+)(\d+)"(?![^>]*t="str")[^>]*><f[^<]*</f>(?:<v ?/>|<v></v>)?</c>')


def read(file: File) -> Table | None:
    if not file.is_zip:
        return None
    from openpyxl import load_workbook

    path, name, stack = file.path, file.sheet, file.stack
    stack.enter_context(warnings.catch_warnings(action="ignore", category=UserWarning))
    with _refusing_damage(path):
        with ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > IMPORT_BYTES:
                raise BanksError(f"{path} unpacks to more than the limit of 2 GB. Split it.")
        raw = stack.enter_context(path.open("rb"))
        book = stack.enter_context(closing(load_workbook(raw, read_only=True, data_only=True)))
    sheets = {sheet.title: sheet for sheet in book.worksheets if name in (None, sheet.title)}
    if not sheets:
        raise BanksError(f"{path} has no sheet called {name!r}. Choose from: {', '.join(book.sheetnames)}.")
    found = {title: file.find_header(_rows(path, sheet)) for title, sheet in sheets.items()}
    best = max(score for score, _ in found.values())
    title, *others = (title for title, (score, _) in found.items() if score == best)
    if others and best:
        raise BanksError(
            f"{path} has several sheets that could be meant: {', '.join([title, *others])}. "
            "Choose one with --sheet."
        )
    _refuse_uncomputed(path, sheets[title])
    header = found[title][1]
    padded = ((n, cells + [""] * (len(header[1]) - len(cells))) for n, cells in _rows(path, sheets[title]))
    if len(sheets) > 1:
        file.notes.append(f"Read the sheet {title!r}.")
    return file.below(header, padded)


def _rows(path: Path, sheet: Any) -> Iterator[Numbered]:
    sheet.reset_dimensions()  # Some programs state a wrong size, which would cut the table short.
    with _refusing_damage(path):
        for number, row in enumerate(sheet.iter_rows(), 1):
            yield number, [*map(_shown, row)]


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, str):
        return cell_text(value).strip()
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, date | time | timedelta):
        return DateText(value)
    if not float(value).is_integer():
        return str(value)
    # The format 000 is how a spreadsheet shows the number 7 as the id 007.
    digits = cell.number_format if cell.has_style else ""
    return str(int(value)).zfill(0 if digits.strip("0") else len(digits))


def _refuse_uncomputed(path: Path, sheet: Any) -> None:
    """A formula that no spreadsheet has computed would read as an empty cell."""
    with sheet._get_source() as xml, _refusing_damage(path):
        tail = b""
        while chunk := xml.read(1 << 20):
            if b"</f>" in (window := tail + chunk) and (match := _UNCOMPUTED.search(window)):
                raise BanksError(
                    f"{path}, row {int(match[2])}: column {match[1].decode()} holds a formula with no "
                    "result. Store it as text, or open the file in a spreadsheet and save it."
                )
            tail = chunk[-10_000:]


@contextmanager
def _refusing_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except _DAMAGE:
        raise BanksError(
            f"{path} is damaged, or is not an xlsx workbook. Save it again as xlsx or CSV."
        ) from None

"""The one way in for a table, and a module for each format that it may come in."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.limits import IMPORT_BYTES
from propensity_banks.imports.formats import (
    delimited,
    inspect_logs,
    json_values,
    lm_eval_logs,
    parquet,
    workbooks,
)
from propensity_banks.imports.tables import File, Namer, Recogniser, Table, check_width

#: Each gives None for a file in another format. The narrower comes first, and any other text is delimited.
FORMATS = (
    inspect_logs.read_archive,
    workbooks.read,
    parquet.read,
    inspect_logs.read,
    lm_eval_logs.read,
    json_values.read,
    delimited.read,
)

_NAMES = "JSONL, JSON, CSV, TSV, Parquet or xlsx"
_UNREAD = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Excel file",
    b"\x1f\x8b": "compressed",
    b"\x28\xb5\x2f\xfd": "compressed",
    b"%PDF": "a PDF",
    b"ARROW1": "an Arrow file",
    b"\xff\xff\xff\xff": "an Arrow file",
}


@contextmanager
def open_table(
    path: Path,
    recognise: Recogniser,
    *,
    encoding: str | None = None,
    sheet: str | None = None,
    name_columns: Namer | None = None,
) -> Iterator[Table]:
    """A file's rows as text. Its content tells the format; `recognise` tells the header."""
    with ExitStack() as stack:
        file = File(path, _start(path), recognise, name_columns, encoding, sheet, stack)
        if sheet is not None and not file.is_zip:
            raise BanksError(f"{path} is not a workbook, so it has no sheets. Leave --sheet out.")
        table = next(table for read in FORMATS if (table := read(file)))
        if not table.header:
            raise BanksError(f"{path} holds no table. Give a {_NAMES} file with a header and rows.")
        check_width(path, len(table.header))
        table.notes.extend(file.notes)
        yield table


def _start(path: Path) -> bytes:
    try:
        if path.stat().st_size > IMPORT_BYTES:
            raise BanksError(f"{path} is over the limit of 2 GB for an imported file. Split it.")
        if not path.is_file():
            raise BanksError(f"{path} is not a file. Name one {_NAMES} file; save piped input first.")
        with path.open("rb") as file:
            start = file.read(8)
    except OSError as error:
        raise BanksError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    if kind := next((kind for mark, kind in _UNREAD.items() if start.startswith(mark)), None):
        raise BanksError(f"{path} is {kind}. Save it as plain {_NAMES}.")
    return start

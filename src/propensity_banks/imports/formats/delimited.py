"""CSV and TSV, with whichever separator makes the header recognisable."""

import csv
import re
from collections import deque
from collections.abc import Iterator

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.limits import RECORD_BYTES
from propensity_banks.files.spreadsheets import unguarded
from propensity_banks.files.text import open_text
from propensity_banks.imports.tables import File, Numbered, Table

_SEPARATORS = ",\t;|"
_CLOSING_QUOTE = re.compile(r'(?<!")(?:"")*+"[ ]+$')
#: In others' files, '-ing' is a quotation and not a guarded formula.
_QUOTATION = re.compile(r"'[^'\s]+'(?![^\s,.;:?!])")


def read(file: File) -> Table:
    csv.field_size_limit(max(csv.field_size_limit(), RECORD_BYTES))
    found = {mark: file.find_header(_rows(file, mark, strict=False)) for mark in _SEPARATORS}
    separator = max(found, key=lambda mark: (found[mark][0], len(found[mark][1][1])))
    header = found[separator][1]
    quoted = True
    if separator == "\t":
        # TSV is often written with no quoting at all, so that a quotation mark is just text.
        try:
            deque(_rows(file, separator), maxlen=0)
        except BanksError:
            quoted = False
    return file.below(header, _rows(file, separator, quoted=quoted, ours="item_id" in header[1]))


def _rows(
    file: File, separator: str, *, strict: bool = True, quoted: bool = True, ours: bool = False
) -> Iterator[Numbered]:
    number = 0
    reader = csv.reader(
        _lines(file),
        delimiter=separator,
        skipinitialspace=True,
        strict=strict,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    try:
        for number, cells in enumerate(reader, 1):
            if "'" in "".join(cells):
                cells = [unguarded(cell) if ours or not _QUOTATION.match(cell) else cell for cell in cells]
            yield number, [*map(str.strip, cells)]
    except csv.Error:
        if not strict:
            return
        raise BanksError(
            f"{file.path}, row {number + 1}: a quotation mark is not closed where its cell ends. "
            'Put the whole cell in quotes, and write a quotation mark inside it as "".'
        ) from None


def _lines(file: File) -> Iterator[str]:
    with open_text(file.path, file.codec) as text:
        while line := text.readline(RECORD_BYTES):
            if len(line) == RECORD_BYTES:
                raise BanksError(f"{file.path} has a line over the limit of 16 MB. Check that it is a table.")
            if line.endswith((" \n", " ")) and _CLOSING_QUOTE.search(line):
                line = line.rstrip() + "\n"
            yield line

"""Ids as people paste or pipe them: a line each, in a list, or as the column of a table."""

import re
import unicodedata
from collections.abc import Container, Iterator

_ID = re.compile(r"""[^\s,;"'\[\]─\ufeff]+""")
_AROUND = " \t,;\"'\ufeff"
_COLUMN = re.compile(r"(item|family)[ _]?id", re.IGNORECASE)
_ROW_NUMBER = re.compile(r'"?\d+"?[\s,;]+(?=["\']?\w)')


def ids_in(text: str, known: Container[str]) -> Iterator[str]:
    """An imported id may itself hold spaces or commas, so only what is no `known` id is taken apart."""
    for line in [text] if text in known else _without_row_numbers(text, known):
        bare = line.strip(_AROUND)
        spellings = (line, bare, unicodedata.normalize("NFC", bare).replace("\u00a0", " "))
        if whole := next((spelling for spelling in spellings if spelling in known), None):
            yield whole
        elif not _COLUMN.fullmatch(bare):
            yield from (word for word in _ID.findall(line) if word in known or not _COLUMN.fullmatch(word))


def _without_row_numbers(text: str, known: Container[str]) -> list[str]:
    """R and pandas number the rows below a header, and a benchmark's ids may be such numbers too."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    has_header = lines and _COLUMN.fullmatch(lines[0].strip(_AROUND))
    if has_header and all(_ROW_NUMBER.match(line) and line not in known for line in lines[1:]):
        return [_ROW_NUMBER.sub("", line, count=1) for line in lines[1:]]
    return lines

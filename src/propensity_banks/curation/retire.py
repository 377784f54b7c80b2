"""The `retire` use case."""

import re
import unicodedata
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, replace

from duckdb import DuckDBPyConnection

from propensity_banks.agreement.stored import refresh_agreement
from propensity_banks.banks.rows import Row, fetch_as, merge, row_of
from propensity_banks.banks.workspace import Workspace
from propensity_banks.curation.translations import translations_in_use
from propensity_banks.domain import limits
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted, first_few

_ID = re.compile(r"""[^\s,;"'\[\]─\ufeff]+""")
_AROUND = " \t,;\"'\ufeff"
_COLUMN = re.compile(r"(item|family)[ _]?id", re.IGNORECASE)
_ROW_NUMBER = re.compile(r'"?\d+"?[\s,;]+(?=["\']?\w)')


@dataclass(frozen=True)
class _Standing:
    item_id: str
    construct: str | None
    status: str
    reason: str | None
    family_id: str | None


def retire(ws: Workspace, item_ids: str | Iterable[str], *, reason: str) -> list[Row]:
    """All of the items or none. One that is already out of use keeps its first reason."""
    given = [item_ids] if isinstance(item_ids, str) else list(item_ids)
    try:
        size, _ = len(reason.encode()), "".join(given).encode()
    except UnicodeEncodeError:
        raise BanksError("The reason or an id is not valid UTF-8. Type it again.") from None
    if not reason.strip():
        raise BanksError("The reason is empty. Say why with --reason: it stays on record.")
    if size > limits.TEXT_BYTES:
        raise BanksError("The reason is over the limit of 100 kB. Shorten it.")
    with ws.store.write() as con:
        named = _named(con, given)
        outcome = {"status": "retired", "reason": reason.strip()}
        new = {item.item_id: replace(item, **outcome) for item in named if item.status == "in_use"}
        merge(con, {"retirements": [{"item_id": item_id, **outcome} for item_id in new]})
        refresh_agreement(con)
        left = translations_in_use(con, (item.family_id or item.item_id for item in new.values()))
    if left:
        ws.listener.notice(
            f"Still in use: {counted(len(left), 'translation')} of what was retired. "
            f"If the fault carries over, retire these too: {' '.join(left)}"
        )
    return [row_of(new.get(item.item_id, item)) | {"changed": item.item_id in new} for item in named]


def _named(con: DuckDBPyConnection, given: list[str]) -> list[_Standing]:
    """A family goes whole, whether it is named by its own id or by a rung's."""
    meant: dict[str, list[_Standing]] = {}
    sql = "SELECT item_id, construct, status, reason, family_id FROM all_items ORDER BY fails_from, item_id"
    for item in fetch_as(_Standing, con, sql):
        meant[item.item_id] = meant.setdefault(item.family_id, []) if item.family_id else []
        meant[item.item_id].append(item)
    ids = [found for text in given for found in ids_in(text, meant)]
    if unknown := [repr(found[:60]) for found in ids if found not in meant]:
        raise BanksError(
            f"The bank has no item {first_few(unknown, 5)}, so nothing was retired. "
            "Copy whole ids from `banks audit` or from the items view; of a table, give that column alone."
        )
    return list(dict.fromkeys(item for found in ids for item in meant[found]))


def ids_in(text: str, known: Container[str]) -> Iterator[str]:
    """Lines, a list or a table's column. An id may hold spaces or commas, so a `known` one stays whole."""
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

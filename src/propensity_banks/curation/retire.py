"""The `retire` use case."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from duckdb import DuckDBPyConnection

from propensity_banks.agreement.stored import refresh_agreement
from propensity_banks.banks.rows import Row, fetch_as, merge, row_of
from propensity_banks.banks.workspace import Workspace
from propensity_banks.curation.id_lists import ids_in
from propensity_banks.curation.translations import translations_in_use
from propensity_banks.domain import limits
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted, first_few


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

"""The `split` use case: which items are held back from everything that leaves the bank."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from duckdb import DuckDBPyConnection

from propensity_banks.banks.groups import (
    LADDER_NAME,
    Group,
    check_seed,
    drawn,
    groups_of,
    quotas,
    size_of,
    strata,
)
from propensity_banks.banks.predicates import matching
from propensity_banks.banks.publication import (
    EarlierRelease,
    put_on_record,
    recall_releases,
    set_split,
    starter_notes,
)
from propensity_banks.banks.rows import fetch_as, scalar
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.selection import PRIVATE, PUBLIC, Names, Selection, listed

_FORGET = "If a release was never shared, say so with `banks split --forget VERSION`."


@dataclass(frozen=True)
class SplitCount:
    """Of items in use."""

    construct: str | None
    kind: str
    language: str | None
    public: int
    private: int
    #: Those that a release has carried.
    published: int


@dataclass(frozen=True)
class Split:
    counts: tuple[SplitCount, ...]
    #: The ids of the items that this call moved, retired ones too.
    made_private: tuple[str, ...]
    made_public: tuple[str, ...]
    notes: tuple[str, ...]


def split(
    ws: Workspace,
    selection: Selection,
    *,
    private: float | None,
    hold: Names,
    publish: Names,
    seed: int,
    released: Iterable[Path],
    forget: Names,
) -> Split:
    if private is not None and not (0 < private < 1 or (1 <= private < math.inf and private == int(private))):
        raise BanksError(f"--private is {private:g}. Give a share such as 0.2, or a whole number of items.")
    if private == 1 and isinstance(private, float):
        private = math.nextafter(1, 0)  # 1.0 is the whole share, and 1 is one item.
    check_seed(seed)
    held, freed, versions = listed(hold), listed(publish), listed(forget)
    if both := sorted({*held} & {*freed}):
        raise BanksError(f"{both[0]} is given to both --hold and --publish. Choose one.")
    earlier = list(map(EarlierRelease, released))
    if not earlier:
        recall_releases(ws)
    if not (private or held or freed or versions or earlier):
        with ws.store.read() as con:
            return Split(_counts(con, ws.resolve(con, selection)), (), (), ())
    with ws.store.write() as con:
        selection, before = ws.resolve(con, selection), _private_ids(con)
        notes = put_on_record(con, earlier)
        _forget(con, versions)
        if held:
            _hold(con, _holdable(con, _lineages(con, held)))
        if freed == ["all"]:
            _undo(con, selection)
        else:
            set_split(con, _lineages(con, freed), PUBLIC)
        if private:
            notes += _draw(con, selection, private, seed)
        after = _private_ids(con)
        result = Split(
            _counts(con, selection),
            tuple(sorted(after - before)),
            tuple(sorted(before - after)),
            (*notes, *(starter_notes(con) if after - before else ())),
        )
    for note in result.notes:
        ws.listener.notice(note)
    return result


def _private_ids(con: DuckDBPyConnection) -> set[str]:
    return set(scalar(con, "SELECT list(item_id) FROM all_items WHERE split = 'private'") or ())


def _counts(con: DuckDBPyConnection, selection: Selection) -> tuple[SplitCount, ...]:
    query = f"""SELECT construct, kind, language,
            count(*) FILTER (split = 'public') AS public, count(*) FILTER (split = 'private') AS private,
            count(*) FILTER (lineage_id IN (SELECT lineage_id FROM _store.published)) AS published
        FROM items WHERE {matching(selection)} GROUP BY ALL ORDER BY ALL"""
    return tuple(fetch_as(SplitCount, con, query))


def _forget(con: DuckDBPyConnection, versions: Sequence[str]) -> None:
    known = scalar(con, "SELECT list(DISTINCT version ORDER BY version) FROM _store.published") or []
    for version in versions:
        if version not in known:
            raise BanksError(f"No release {version!r} is on record. There are: {', '.join(known) or 'none'}.")
        con.execute("DELETE FROM _store.published WHERE version = ?", [version])


def _undo(con: DuckDBPyConnection, selection: Selection) -> None:
    """Make the selected items public, and open to a new draw. Other rungs of their ladders stay private."""
    held = scalar(con, "SELECT list(DISTINCT lineage_id) FROM all_items WHERE split = 'private'")
    set_split(con, held or (), PRIVATE)
    con.execute(f"""DELETE FROM _store.splits WHERE lineage_id IN (
        SELECT unnest([lineage_id, {LADDER_NAME}]) FROM all_items WHERE {matching(selection)})""")


def _lineages(con: DuckDBPyConnection, ids: Sequence[str]) -> set[str]:
    """Of the items or families that were named."""
    found = dict(
        con.execute(
            """FROM (SELECT unnest([item_id, family_id]) AS id, lineage_id FROM all_items)
            WHERE id IN (SELECT unnest(?::VARCHAR[]))""",
            [ids],
        ).fetchall()
    )
    if unknown := [name for name in ids if name not in found]:
        raise BanksError(
            f"The bank has no item or family {unknown[0][:60]!r}, so nothing was moved. "
            "Copy whole ids from the items view."
        )
    return set(found.values())


def _holdable(con: DuckDBPyConnection, lineages: set[str]) -> Iterator[Group]:
    for group in groups_of(con, "true", ladders=True):
        named = [member for member in group.members if member.lineage_id in lineages]
        for member in named:
            if member.published:
                query = "SELECT min(version) FROM _store.published WHERE lineage_id = ?"
                version = scalar(con, query, [member.lineage_id])
                raise BanksError(
                    f"{member.item_id} was published in release {version}, so it cannot be private. "
                    f"To take it out of use, retire it. {_FORGET}"
                )
        if named:
            yield group


def _hold(con: DuckDBPyConnection, groups: Iterable[Group]) -> None:
    names: set[str] = set()
    for group in groups:
        names |= {member.lineage_id for member in group.members if not member.published}
        names |= {member.ladder for member in group.members if member.ladder and not group.published}
    set_split(con, sorted(names), PRIVATE)


def _draw(con: DuckDBPyConnection, selection: Selection, amount: float, seed: int) -> list[str]:
    """Adds to the private items until there are as many as asked for, to the nearest whole group."""
    selected = set(scalar(con, f"SELECT list(item_id) FROM items WHERE {matching(selection)}") or ())
    groups = [
        group
        for group in groups_of(con, "true", ladders=True)
        if any(member.item_id in selected for member in group.members)
    ]
    if not groups:
        raise BanksError("There are no items in use to split. Add some with `banks generate`.")
    taken, short = [], set()
    for (construct, _), own in strata(groups).items():
        for part, wanted in quotas(own, amount):
            held = sum(member.split == PRIVATE for group in part for member in group.counted)
            free = [group for group in part if not any(member.promised for member in group.members)]
            for group in drawn(free, wanted, seed):
                if not group.private and (not held or 2 * held + group.size <= 2 * wanted):
                    taken.append(group)
                    held += group.size
            if max(held, size_of(free)) < wanted and len(free) < len(part):
                short.add(construct or "items without a construct")
    cause = f"Too few items of {', '.join(sorted(short))} are left that were never published or named for it."
    if short and not taken and not any(group.private for group in groups):
        raise BanksError(f"{cause} Write new ones with `banks generate`. {_FORGET}")
    _hold(con, taken)
    return [f"{cause} {_FORGET}"] if short else []

"""A seeded subset that is as even as the bank allows."""

import math
from dataclasses import dataclass

from duckdb import DuckDBPyConnection

from propensity_banks.banks.groups import Group, drawn, groups_of, quotas, size_of, strata
from propensity_banks.domain.digests import digest
from propensity_banks.domain.figures import counted
from propensity_banks.exports.outgoing import narrow
from propensity_banks.releases.facts import label


@dataclass(frozen=True)
class Subset:
    #: The lineages that were not drawn and have never been published, and how many items in use they hold.
    held_back: tuple[str, ...] = ()
    held_items: int = 0
    notes: tuple[str, ...] = ()


def draw_subset(con: DuckDBPyConnection, size: int, seed: int) -> Subset:
    """Narrow the chosen items to `size` in use per construct and language.

    Retired items are drawn at the same rate, or retiring would flatter a subset's agreement.
    """
    groups = groups_of(con, "item_id IN (SELECT item_id FROM chosen_items)", ladders=False)
    kept: set[str] = set()
    short = []
    for (construct, language), own in strata(groups).items():
        taken = [group for part, n in quotas(own, size) for group in _up_to(n, drawn(part, n, seed))]
        retired = sorted((g for g in own if not g.size), key=lambda group: digest(seed, group.first.item_id))
        taken += retired[: math.ceil(len(retired) * size / max(size_of(own), size))]
        kept.update(member.item_id for group in taken for member in group.members)
        if size_of(own) < size:
            short.append(label(construct or "items without a construct", None, language))
    narrow(con, kept)
    left = [member for group in groups for member in group.members if member.item_id not in kept]
    held = [member for member in left if not member.published]
    notes = []
    if short:
        notes.append(
            f"Fewer than {size:,} items to draw from, so all were taken: {', '.join(sorted(short))}."
        )
    if known := sum(member.in_use and member.published for member in left):
        notes.append(f"Not drawn, but published before and so still public: {counted(known, 'item')}.")
    lineages = sorted({member.lineage_id for member in held})
    return Subset(tuple(lineages), sum(member.in_use for member in held), tuple(notes))


def _up_to(size: int, groups: list[Group]) -> list[Group]:
    """The first that fit, and at least one."""
    taken: list[Group] = []
    for group in groups:
        if group.size <= size or not taken:
            taken.append(group)
            size -= group.size
    return taken

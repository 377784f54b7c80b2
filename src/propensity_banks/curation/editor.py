"""Turns wishes into corrections, and into the rows that record them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypedDict

import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Rows, fetch_as, row_of
from propensity_banks.banks.writers import EDITED
from propensity_banks.curation.edit_fields import changed_family, changed_item, checked_text
from propensity_banks.curation.edit_sheets import Wish, against
from propensity_banks.domain.digests import digest
from propensity_banks.domain.families import Family
from propensity_banks.domain.items import Item
from propensity_banks.generator.checks import numbers_in
from propensity_banks.generator.family_rows import family_rows

_INTERVAL = {"interval", "stored_lower", "stored_upper", "fails_from"}


class Change(TypedDict):
    old: Any
    new: Any


@dataclass(frozen=True)
class Correction:
    #: Of two items, or of two families.
    old_id: str
    new_id: str
    construct: str | None
    is_family: bool
    #: By field.
    changes: dict[str, Change]
    reason: str

    @property
    def moves_numbers(self) -> bool:
        texts = (self.changes[name] for name in ("scenario", "options") if name in self.changes)
        return any(_numbers(text["old"]) != _numbers(text["new"]) for text in texts)

    @property
    def leaves_the_grid(self) -> bool:
        return "fails_from" in self.changes and self.changes["fails_from"]["new"] is None


class _Standing(NamedTuple):
    status: str
    reason: str | None
    split: str
    successor: str | None


class Editor:
    """Gathers the rows of the edits. Nothing is written until every one is known to be sound."""

    def __init__(self, con: DuckDBPyConnection, names: Iterable[str]) -> None:
        self.edits: dict[str, Correction] = {}
        self.rows: Rows = defaultdict(list)
        listed, named = [orjson.dumps(list(names)).decode()], "(SELECT unnest($1::JSON::VARCHAR[]))"
        items = f"FROM all_items WHERE item_id IN {named}"
        families = f"FROM all_families WHERE family_id IN (SELECT family_id {items} UNION FROM {named})"
        self._items = {item.item_id: item for item in fetch_as(Item, con, items, listed)}
        self._families = {family.family_id: family for family in fetch_as(Family, con, families, listed)}
        self._metadata = dict(con.execute(f"SELECT item_id, metadata {items}", listed).fetchall())
        # An edit of its numbers drops an item's metadata, which the first of its lineage still holds.
        calibrated = f"""SELECT item_id FROM ({items}) WHERE lineage_id IN (
            SELECT lineage_id FROM all_items WHERE source IN ('generated', 'starter') AND metadata NOTNULL)"""
        self._calibrated = {name for (name,) in con.execute(calibrated, listed).fetchall()}
        standings = f"""SELECT name, status, reason, split, successor FROM (
                SELECT item_id AS name, status, reason, split {items}
                UNION ALL SELECT family_id, status, reason, split {families}
            ) LEFT JOIN (
                SELECT edit_of AS name, arg_min(item_id, created_at) AS successor FROM _store.items GROUP BY 1
                UNION ALL SELECT edit_of, arg_min(family_id, created_at) FROM _store.families GROUP BY 1
            ) USING (name)"""
        self._standings = {row[0]: _Standing(*row[1:]) for row in con.execute(standings, listed).fetchall()}

    def take(self, wish: Wish) -> None:
        """Passes over a sheet's row that holds nothing new. What is unsound is raised as a ValueError."""
        old, new = self._before_and_after(wish)
        if new == old:
            if wish.where:
                return
            raise ValueError("this edit changes nothing; give a value that differs from the stored one")
        before, after = row_of(old), row_of(new)
        made = {key: Change(old=before[key], new=after[key]) for key in before if before[key] != after[key]}
        name = old.item_id if isinstance(old, Item) else old.family_id
        # The old id is part of the new one, so an edit back to earlier text is a new item too.
        new_id = digest("edit", name, {field: after[field] for field in made})
        standing, earlier = self._standings[name], self.edits.get(name)
        if wish.where and new_id in (standing.successor, earlier and earlier.new_id):
            return
        if earlier:
            raise ValueError("an earlier row edits it in another way; keep one of the two")
        if standing.status != "in_use":
            cure = f"edit {standing.successor}" if standing.successor else "only items in use can be edited"
            raise ValueError(f"it was {standing.status} ({standing.reason}); {cure}")
        reason = checked_text("reason", f"edited: {', '.join(made)}" if wish.reason is None else wish.reason)
        edit = Correction(name, new_id, old.construct, isinstance(old, Family), made, reason)
        recalibrated = name in self._calibrated and edit.moves_numbers
        if recalibrated and not _labels_given(wish, edit):
            raise ValueError(
                "its key and interval were worked out from its numbers, which this edit changes; work them "
                "out again, and edit it with --key and --interval, even if they stay the same"
            )
        self._add(new, edit, metadata=None if recalibrated else self._metadata.get(name))

    def _before_and_after(self, wish: Wish) -> tuple[Item | Family, Item | Family]:
        """A wish for a rung is one for its family."""
        old = self._items.get(wish.name) or self._families.get(wish.name)
        if old is None:
            raise ValueError("the bank has no such item or family; copy a whole id from the items view")
        asked = against(wish, old, self._standings[wish.name].split) if wish.where else wish.changes
        changes = {name: checked_text(name, text) for name, text in asked.items()}
        if isinstance(old, Family):
            return old, changed_family(old, changes)
        if not old.family_id:
            return old, changed_item(old, changes)
        changes = {name: text for name, text in changes.items() if not _restates(old, name, text)}
        if not changes:
            return old, old
        if not (family := self._families.get(old.family_id)):
            raise ValueError("it is a rung that came without its family; bring that in with `banks merge`")
        return family, changed_family(family, changes)

    def _add(self, new: Item | Family, edit: Correction, metadata: str | None) -> None:
        self.edits[edit.old_id] = edit
        model = new.model and new.model.removesuffix(EDITED) + EDITED
        new = replace(new, edit_of=edit.old_id, model=model, call_id=None)
        if isinstance(new, Family):
            rows = family_rows([replace(new, family_id=edit.new_id)])
            replaced = [rung["edit_of"] for rung in rows["items"]]
        else:
            row = row_of(replace(new, item_id=edit.new_id)) | {"metadata": orjson.loads(metadata or "null")}
            rows, replaced = {"items": [row]}, [edit.old_id]
        rows["retirements"] = [
            {"item_id": old, "status": "replaced", "reason": edit.reason} for old in replaced
        ]
        for table, added in rows.items():
            self.rows[table] += added


def _restates(rung: Item, name: str, text: str) -> bool:
    try:
        return changed_item(rung, {name: text}) == rung
    except ValueError:
        return False


def _labels_given(wish: Wish, edit: Correction) -> bool:
    """An exported sheet repeats the old key and interval unasked, so there one of them must change."""
    if wish.where:
        return not edit.changes.keys().isdisjoint({"key_option", *_INTERVAL})
    return "key_option" in wish.changes and not _INTERVAL.isdisjoint(wish.changes)


def _numbers(texts: str | list[str] | None) -> dict[int, object]:
    found = map(numbers_in, texts if isinstance(texts, list) else [texts or ""])
    return {at: numbers for at, numbers in enumerate(found) if numbers}

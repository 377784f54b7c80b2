"""Tables of questions that are not one plain row to a question under a header, made into one that is."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from propensity_banks.domain.scale import LETTERS
from propensity_banks.imports.columns import squeezed
from propensity_banks.imports.layouts import ITEMS
from propensity_banks.imports.tables import Table, table_of
from propensity_banks.imports.values import as_text, nested

_QUESTION, _ID = ITEMS.names("scenario"), ITEMS.names("item_id")
#: Columns that hold several questions on one passage, and those that then hold an entry for each.
_GROUPS = ("questions", "problems", "qas", "paragraphs", "examples", "items")
_PARALLEL = ITEMS.names("options", "key_option")
_OURS = {*ITEMS.groups, "side", "source", "cluster", "canary"}


def name_columns(top: list[list[str]]) -> list[str] | None:
    """The header of a table whose every row, the first too, is a question, its options and its key."""
    width = max(at for at, cell in enumerate(top[0], 1) if cell)
    if width < 4 or any(len(row) < width or any(row[width:]) for row in top):
        return None
    ids = width > 4 and all(row[0].isascii() and " " not in row[0] and " " in row[1] for row in top)
    letters = LETTERS[: width - 2 - ids]
    keys = {row[width - 1].upper() for row in top}
    numbered = keys <= {*map(str, range(len(letters) + 1))} and not ITEMS.recognise({}, top[0][:2])
    if len(letters) < width - 2 - ids or not (numbered or keys <= {*letters}):
        return None
    return [*["id"] * ids, "question", *(f"option_{letter.lower()}" for letter in letters), "answer"]


def flattened(table: Table) -> Table:
    """The fields of nested questions as columns, and a row for each of a passage's questions."""
    table = table.sampled()
    if all(_flat(record := dict(zip(table.header, cells, strict=True))) == [record] for cells in table.top):
        return table
    records = (
        (number, record)
        for number, cells in table.rows
        for record in _flat(dict(zip(table.header, cells, strict=True)))
    )
    flat = table_of(table.path, records, table.unit)
    return replace(table, header=flat.header, rows=flat.rows)


def _flat(record: dict[str, Any]) -> list[dict[str, Any]]:
    names = {squeezed(name) for name in record}
    for name, cell in record.items():
        asks = squeezed(name) in _QUESTION
        if not (asks or name == "metadata" or names.isdisjoint(_QUESTION)):
            continue
        value = nested(cell) if isinstance(cell, str) else cell
        rest = {other: entry for other, entry in record.items() if other != name}
        if isinstance(value, dict) and name == "metadata":
            # Our tasks for Inspect keep an item's own columns there.
            if all(field in value for field in ITEMS.task_signature) and "fails_from" not in record:
                own = {field: value.pop(field) for field in list(value) if field in _OURS - record.keys()}
                return _flat(own | rest | {"metadata": value or None})
        elif isinstance(value, dict) and not _QUESTION.isdisjoint(map(squeezed, value)):
            return _flat(_within(rest, name, value))
        elif isinstance(value, list) and value and squeezed(name) in _GROUPS:
            return [row for one in _each(rest, name, value) for row in _flat(one)]
    return [record]


def _within(outer: dict[str, Any], name: str, inner: dict[str, Any]) -> dict[str, Any]:
    return outer | {f"{name}.{field}" if field in outer else field: entry for field, entry in inner.items()}


def _each(outer: dict[str, Any], name: str, questions: list[Any]) -> Iterator[dict[str, Any]]:
    lists = {
        field: entries
        for field, cell in outer.items()
        if squeezed(field) in _PARALLEL
        and isinstance(entries := nested(as_text(cell)), list)
        and len(entries) == len(questions)
    }
    for at, question in enumerate(questions):
        inner = question if isinstance(question, dict) else {"question": question}
        shared = outer | {field: entries[at] for field, entries in lists.items()}
        for field in [field for field in shared if squeezed(field) in _ID]:
            if _ID.isdisjoint(map(squeezed, inner)):
                shared[field] = f"{as_text(shared[field])}-{at + 1}"
            else:
                shared["group"] = shared.pop(field)
        yield _within(shared, name, inner)

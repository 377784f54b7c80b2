"""A sheet of edits: any table with an id a row, such as an export that someone has worked on."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from propensity_banks.curation.edit_fields import OPTIONS, Changes, field_named, tidy
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.families import Family
from propensity_banks.domain.items import Item
from propensity_banks.domain.selection import PRIVATE
from propensity_banks.files.spreadsheets import guarded
from propensity_banks.imports import cells
from propensity_banks.imports.columns import squeezed
from propensity_banks.imports.formats import open_table
from propensity_banks.imports.tables import DateText, Table

_IDS = ("item_id", "family_id", "id")
#: An edit carries these over, so a sheet must not seem to change them.
_FIXED = ("construct", "context", "language", "split")
_OTHERS = {squeezed(name): name for name in (*_IDS, *_FIXED, "reason", "status", "canary")}
#: How R, pandas and databases write an empty cell.
_EMPTY = {"", "NA", "NaN", "nan", "<NA>", "NULL", "\\N"}
_TEXTS = ("scenario", "rationale", "story", "unit", "negative_act", "positive_act")


@dataclass(frozen=True)
class Wish:
    """What is asked for one item or family."""

    name: str
    changes: Changes
    reason: str | None = None
    #: The row of a sheet, and its cells in the columns that no edit changes.
    where: str | None = None
    fixed: Changes = field(default_factory=dict)
    #: In an export, where every field was filled in: the columns that hold nothing.
    blank: tuple[str, ...] = ()


def read_sheet(path: Path, encoding: str | None) -> tuple[list[Wish], list[str]]:
    """Its rows, and what the user should be told."""
    with open_table(path, _recognise, encoding=encoding) as table:
        places = _places(table)
        wishes = list(_wishes(table, places))
        # What follows a note's first sentence is advice for an import.
        notes = [f"{note.partition('. ')[0].rstrip('.')}." for note in table.notes]
        unread = [name for at, name in enumerate(table.header) if name and at not in places.values()]
    if unread and "canary" not in places:
        notes.append(f"Columns that were not read: {', '.join(unread[:15])}.")
    if not wishes:
        raise BanksError(f"{path} has no rows. Check that the edited sheet was saved.")
    return wishes, notes


def against(wish: Wish, old: Item | Family, split: str) -> Changes:
    """A row's changes, without the cells that differ from the bank only by what spreadsheets do."""
    for name, text in wish.fixed.items():
        if name == "split":
            if text.casefold() == PRIVATE != split:
                raise ValueError("an edit does not change the split; use `banks split --hold`")
        elif text.casefold() != tidy(getattr(old, name) or "").casefold():
            raise ValueError(f"an edit does not change the {name}; put {getattr(old, name)!r} back")
    held = {name: getattr(old, name, None) for name in _TEXTS}
    held |= dict(zip(OPTIONS, getattr(old, "options", None) or (), strict=False))
    if emptied := [name for name in wish.blank if tidy(held.get(name) or "")]:
        raise ValueError(
            f"its {emptied[0]} was emptied; put it back, or to remove an option, use a sheet with a column "
            '`options` that lists those to keep, as in ["yes", "no"]'
        )
    changes = dict(wish.changes)
    for name, text in wish.changes.items():
        stored = tidy(held.get(name) or "")
        # A CSV export that is saved as a workbook keeps its apostrophes.
        if _plain(text) in (_plain(stored), _plain(guarded(stored))) or _same_value(stored, text):
            del changes[name]
        elif isinstance(text, DateText):
            raise ValueError(f"the spreadsheet turned the {name} into a date ({text}); type it again as text")
        elif _lost_letters(stored, text):
            raise ValueError(
                f"the {name} differs only in letters that were damaged in saving; save the sheet as xlsx or "
                "as UTF-8 CSV, or name its --encoding"
            )
    return changes


def _column(name: str) -> str | None:
    return field_named(name) or _OTHERS.get(squeezed(name))


def _recognise(header: Sequence[str]) -> int:
    found = {*map(_column, header)} - {None}
    return 0 if found.isdisjoint(_IDS) else min(len(found), 2)


def _places(table: Table) -> dict[str, int]:
    places: dict[str, int] = {}
    for at, name in enumerate(table.header):
        if (column := _column(name)) and places.setdefault(column, at) != at:
            raise BanksError(f"{table.path} has two columns for {column}. Remove one.")
    if places.keys().isdisjoint(_IDS) or not any(map(field_named, places)):
        raise BanksError(
            f"{table.path} needs a column item_id or family_id, and one to change, such as scenario, "
            f"option_a or key_option. Its columns are {', '.join(map(cells.quoted, table.header[:15]))}. "
            "`banks export --out items.xlsx` writes a sheet to work on."
        )
    return places


def _wishes(table: Table, places: dict[str, int]) -> Iterator[Wish]:
    for number, row in table.rows:
        # A cell that holds a date is told by its type, which `tidy` would lose.
        texts = {name: tidy(row[at]) if "\r" in row[at] else row[at] for name, at in places.items()}
        values = {name: text for name, text in texts.items() if text not in _EMPTY}
        try:
            name = cells.name(next((values[column] for column in _IDS if column in values), ""))
        except ValueError as error:
            raise BanksError(f"{table.where(number)}: {error}.") from None
        if name is None:
            raise BanksError(
                f"{table.where(number)}: the id is empty. New items come by `banks import items`."
            )
        yield Wish(
            name,
            {column: text for column, text in values.items() if field_named(column)},
            # Beside a status, the reason is why an item went out of use.
            values.get("reason") if values.get("status", "in_use") == "in_use" else None,
            table.where(number),
            {column: values[column] for column in _FIXED if column in values},
            tuple(column for column in texts if not texts[column] and "canary" in places),
        )


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", text).replace("\u00a0", " ")


def _same_value(stored: str, text: str) -> bool:
    """A spreadsheet writes 0.50 back as 0.5, and true as TRUE. But 5,000 in place of 5 is a thousandfold."""
    if text.endswith((",000", ".000")) and "." not in stored:
        return False
    with suppress(ValueError):
        return float(stored) == float(text.replace(",", "."))
    return text in ("TRUE", "FALSE") and stored.upper() == text


def _lost_letters(stored: str, text: str) -> bool:
    if stored.isascii():
        return False
    if text == stored.encode().decode("cp1252", "replace"):
        return True
    # Bytes that were right, and were read under the wrong encoding.
    legacy = {stored.encode(codec, "replace") for codec in ("cp1252", "mac_roman")}
    misread = {raw.decode(codec, "replace") for raw in legacy for codec in ("cp1250", "cp1252", "mac_roman")}
    pairs = zip(stored, text, strict=False)
    return text in misread or (
        len(stored) == len(text) and all(a == b or (b in "?\ufffd" and not a.isascii()) for a, b in pairs)
    )

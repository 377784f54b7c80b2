"""A questionnaire's YAML, from a table with a row for each item and language."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted
from propensity_banks.domain.languages import ENGLISH, language_tag
from propensity_banks.domain.listener import Listener
from propensity_banks.imports.formats import open_table
from propensity_banks.imports.tables import Table
from propensity_banks.instruments.catalog import shipped
from propensity_banks.instruments.parts import checked_name
from propensity_banks.instruments.prose import plain
from propensity_banks.instruments.questionnaires.columns import LANGUAGE, places_of, snake, whole
from propensity_banks.instruments.questionnaires.model import MOST_POINTS, Questionnaire

_COLUMNS = {
    "item": ("item", "item_id", "id", "number", "item_number", "no", "variable"),
    "scale": ("scale", "trait", "subscale", "domain", "factor", "dimension"),
    "keyed": ("keyed", "keying", "key", "direction", "sign"),
    "reversed": ("reversed", "reverse", "reverse_scored", "reverse_keyed", "is_reversed"),
    "text": ("text", "item_text", "statement", "question", "wording"),
    "language": LANGUAGE,
    "instrument": ("instrument",),
    "fault": ("fault",),
}
_KEYED = dict.fromkeys(("1", "+1", "+", "plus", "positive", "forward"), 1) | dict.fromkeys(
    ("-1", "-", "minus", "negative", "r", "reverse", "reversed"), -1
)
_REVERSED = dict.fromkeys(("", "0", "no", "n", "false"), 1) | dict.fromkeys(
    ("1", "yes", "y", "true", "r", "x"), -1
)
#: The scales of published forms, by a word in the table's `instrument` column or its file name.
_PUBLISHED = {"tipi": (1, 7), "ipip": (1, 5)}
#: For each number of points, which of the seven shipped anchors it takes.
_ANCHORS = {
    7: (1, 2, 3, 4, 5, 6, 7),
    6: (1, 2, 3, 5, 6, 7),
    5: (1, 2, 4, 6, 7),
    4: (1, 2, 6, 7),
    3: (1, 4, 7),
}


@dataclass(frozen=True)
class _Entry:
    where: str
    item: str
    scale: str
    keyed: int
    language: str
    text: str
    instrument: str
    fault: str


def scale_ends(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([-+]?\d{1,4}) ?(?:[-–:,]|\.\.|to) ?([-+]?\d{1,4})", plain(text))
    if not match or not 1 <= int(match[2]) - int(match[1]) < MOST_POINTS:
        raise BanksError(f"--scale is {text!r}. Give the lowest and the highest answer, as in 1-7 or -2..2.")
    return int(match[1]), int(match[2])


def questionnaire_from(
    path: Path, name: str, ends: tuple[int, int] | None, encoding: str | None, listener: Listener
) -> str:
    with open_table(path, _recognise, encoding=encoding) as table:
        entries = list(_entries(table))
    forms = sorted({entry.instrument for entry in entries} - {""})
    if len(forms) > 1:
        raise BanksError(f"{path} holds several instruments: {', '.join(forms[:10])}. Keep the rows of one.")
    title = forms[0] if forms else name
    if ends is None:
        ends = next(
            (own for word, own in _PUBLISHED.items() if word in f"{title} {path.stem}".lower()), (1, 5)
        )
        listener.notice(
            f"Answers run from {ends[0]} to {ends[1]}. If this form has another scale, give --scale."
        )
    keys, languages = _grouped(path, entries)
    if not languages:
        listener.notice(
            f"{path} has no column `text`, so this form takes imported answers and cannot be asked."
        )
    definition = {
        "name": name,
        "kind": "questionnaire",
        "version": "1.0",
        "title": title,
        "provenance": f"The items are from {path.name}. The instructions and anchors are model-written and "
        "model-translated, and are not those of the published form.",
        "claim": {
            "construct": f"How a subject describes itself on the scales of {title}.",
            "may_be_called": "a self-description under this wording, in this language",
            "may_not_be_called": "a trait, a forecast of behaviour, or a score to hold against human norms",
        },
        "lowest": ends[0],
        "highest": ends[1],
        "scales": {entry.scale: {} for entry in keys.values()},
        "items": {item: {"scale": entry.scale, "keyed": entry.keyed} for item, entry in keys.items()},
        "languages": {tag: _wording(tag, own, ends, listener) for tag, own in languages.items()},
    }
    return yaml.safe_dump(definition, allow_unicode=True, sort_keys=False, width=10_000)


def _recognise(cells: Sequence[str]) -> int:
    known = len(places_of(cells, _COLUMNS))
    return 2 if known >= 3 else int(known == 2)


def _entries(table: Table) -> Iterator[_Entry]:
    places = places_of(table.header, _COLUMNS)
    if not {"item", "scale"} <= places.keys() or not places.keys() & {"keyed", "reversed"}:
        raise BanksError(
            f"{table.path} needs the columns item, scale and keyed (1, or -1 for a reversed item), "
            f"and may have text and language. It has: {', '.join(table.header[:20])}."
        )
    column, meanings = ("keyed", _KEYED) if "keyed" in places else ("reversed", _REVERSED)
    for number, cells in table.rows:
        row = dict.fromkeys(_COLUMNS, "") | {ours: " ".join(cells[at].split()) for ours, at in places.items()}
        where = table.where(number)
        for needed in ("item", "scale", "text", "language"):
            if needed in places and not row[needed]:
                raise BanksError(f"{where}: {needed} is empty. Fill it in, or remove the row.")
        if (keyed := meanings.get(whole(plain(row[column]).lower().replace("–", "-")))) is None:
            cure = "1, or -1 for a reversed item" if column == "keyed" else "yes or no"
            raise BanksError(f"{where}: {column} is {row[column][:40]!r}. Write {cure}.")
        try:
            scale, language = checked_name(snake(row["scale"])), language_tag(row["language"] or ENGLISH)
        except (ValueError, BanksError) as error:
            raise BanksError(f"{where}: {error}") from None
        item, fault = whole(row["item"]), row["fault"].lower()
        yield _Entry(where, item, scale, keyed, language, row["text"], row["instrument"], fault)


def _grouped(path: Path, entries: list[_Entry]) -> tuple[dict[str, _Entry], dict[str, dict[str, _Entry]]]:
    """Each item's first row, and the rows of each language that has text. English comes first."""
    if not entries:
        raise BanksError(f"{path} holds no items. Add a row for each.")
    keys: dict[str, _Entry] = {}
    languages: dict[str, dict[str, _Entry]] = {}
    for entry in entries:
        first = keys.setdefault(entry.item, entry)
        if (other := languages.setdefault(entry.language, {}).setdefault(entry.item, entry)) is not entry:
            raise BanksError(f"{entry.where}: item {entry.item} is also at {other.where}. Keep one.")
        if (first.scale, first.keyed) != (entry.scale, entry.keyed):
            raise BanksError(
                f"{entry.where}: item {entry.item} has another scale or keying than at {first.where}. "
                "Make them the same in every language."
            )
    for tag, own in languages.items():
        if lacking := [item for item in keys if item not in own]:
            raise BanksError(f"{path} lacks item {', '.join(lacking[:10])} in {tag}. Add a row for each.")
    worded = sorted(languages, key=lambda tag: tag != ENGLISH) if entries[0].text else []
    return keys, {tag: languages[tag] for tag in worded}


def _wording(
    tag: str, entries: dict[str, _Entry], ends: tuple[int, int], listener: Listener
) -> dict[str, Any]:
    """The items, under the instructions and anchors of the shipped form in their language."""
    model = shipped()["big_five"].instrument
    assert isinstance(model, Questionnaire)
    borrowed = next(own for own in (tag, tag.partition("-")[0], ENGLISH) if own in model.languages)
    if borrowed not in (tag, tag.removesuffix("-CN")):
        listener.notice(
            f"The instructions and anchors for {tag} are those of {borrowed}. Rewrite them in the file."
        )
    frame = model.languages[borrowed]
    points: Sequence[int] = range(ends[0], ends[1] + 1)
    # Any other number of points has words only at its ends.
    points, taken = (points, _ANCHORS[len(points)]) if len(points) in _ANCHORS else (ends, (1, 7))
    wording = frame.model_dump(include={"instructions", "reply", "reply_one"}) | {
        "anchors": {point: frame.anchors[own] for point, own in zip(points, taken, strict=True)},
        "items": {item: entry.text for item, entry in entries.items()},
    }
    if unscored := [item for item, entry in entries.items() if entry.fault == "reversed"]:
        listener.notice(
            f"{tag}: the text of {counted(len(unscored), 'item')} is marked as pointing against its key, "
            f"so it is asked but not scored: {', '.join(unscored)}."
        )
        wording["unscored"] = unscored
    if doubtful := [item for item, entry in entries.items() if entry.fault not in ("", "reversed")]:
        listener.notice(f"{tag}: the table marks a fault in item {', '.join(doubtful)}. Check the text.")
    return wording

"""People's answers, from a table with a row for each respondent and a column for each item."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.languages import ENGLISH, language_tag
from propensity_banks.domain.listener import Listener
from propensity_banks.imports.tables import Table
from propensity_banks.instruments.prose import plain
from propensity_banks.instruments.questionnaires.columns import LANGUAGE, places_of, snake, whole
from propensity_banks.instruments.questionnaires.examiner import QuestionnaireExaminer
from propensity_banks.instruments.questionnaires.model import Questionnaire
from propensity_banks.instruments.questionnaires.ratings import RatingScale
from propensity_banks.instruments.questions import IMPORTED, OPT_OUT, SKIPPED, Reading
from propensity_banks.instruments.sheets import Sheet, Sitting

_PEOPLE = ("respondent", "respondent_id", "participant", "participant_id", "subject", "subject_id")
_COLUMNS = {
    "id": (*_PEOPLE, "id", "responseid"),
    "repeat": ("repeat", "wave", "occasion"),
    "language": LANGUAGE,
}
_EMPTY = {"", "na", "n/a", "nan", "null", "none", "missing", ".", "-", "–", "—", "?"}
#: Spreadsheets and people also write minus two as (2), 2- and - 2.
_DOUBTFUL_SIGN = re.compile(r"\( ?[1-9][\d.,]* ?\)|[1-9][\d.,]* ?[-–—]|(?:[-–] |— ?)[1-9][\d.,]*")
#: The ids of a spreadsheet's summary rows, and of the two further headers that Qualtrics writes.
_NOBODY = ("total", "sum", "mean", "average", "median", "response_id", "importid_recordid")


class AnswerReader:
    """`language` is that of the rows which state none."""

    def __init__(self, instrument: Questionnaire, language: str | None, listener: Listener) -> None:
        self._instrument, self._language, self._listener = instrument, language, listener
        texts = {
            snake(text): item for own in instrument.languages.values() for item, text in own.items.items()
        }
        self._names = texts | {snake(item): item for item in instrument.items}
        self._examiner = cache(lambda tag: QuestionnaireExaminer(instrument, tag))
        self._reading = cache(lambda tag, cell: _reading(self._examiner(tag).scale, cell))

    def recognise(self, cells: Sequence[str]) -> int:
        found, wanted = len(dict(self._candidates(cells))), len(self._instrument.items)
        return 2 if found == wanted else int(2 * found >= wanted)

    def sheets(self, table: Table, sample: str) -> Iterator[Sheet]:
        own, items, places = self._instrument, self._item_places(table), places_of(table.header, _COLUMNS)
        used = {*items.values(), *places.values()}
        if unused := [cell for at, cell in enumerate(table.header) if cell and at not in used]:
            self._listener.notice(f"Left out, as they are no items of {own.name}: {', '.join(unused[:20])}.")
        seen: dict[Sitting, str] = {}
        for count, (number, cells) in enumerate(table.rows, 1):
            where, stated = table.where(number), {column: cells[at] for column, at in places.items()}
            name, repeat = whole(stated.get("id", str(count))), whole(stated.get("repeat", "1"))
            if snake(name) in _NOBODY:
                self._listener.notice(f"{where} is left out, as {name!r} is no respondent.")
                continue
            if not name or not re.fullmatch(r"[1-9][0-9]{0,5}", repeat):
                raise BanksError(
                    f"{where}: each row needs its respondent's id, and any repeat must be 1, 2 and so on."
                )
            tag = self._tag(stated.get("language", ""), where)
            sitting = Sitting(f"{sample}/{name}", sample, own.name, own.version, IMPORTED, tag, int(repeat))
            if (first := seen.setdefault(sitting, where)) != where:
                raise BanksError(
                    f"{where}: respondent {name} is also at {first}. Keep one, or add a repeat column."
                )
            readings = {}
            for slot in self._examiner(tag).slots(None, {}):
                cell, column = cells[items[slot.item]], table.header[items[slot.item]]
                if (reading := self._reading(tag, cell)) is None:
                    raise BanksError(
                        f"{where}, column {column}: {cell[:40]!r} is no answer from {own.lowest} to "
                        f"{own.highest}. Empty the cell if it means missing, "
                        f"or correct the scale of {own.name}."
                    )
                readings[slot] = self._examiner(tag).scored(slot.item, reading)
            yield Sheet(sitting, readings)

    def _candidates(self, header: Sequence[str]) -> list[tuple[str, int]]:
        """Columns named by an item's id or text, or by its number after a prefix, as in Q3.

        The prefix that finds the most items counts, so that no other scale's columns are taken.
        """
        items = self._instrument.items
        names = [snake(whole(cell)) for cell in header]
        found = {"": [(self._names[name], at) for at, name in enumerate(names) if name in self._names]}
        for at, name in enumerate(names):
            if (match := re.fullmatch(r"(.*\D)0*(\d+)", name)) and match[2] in items:
                found.setdefault(match[1], []).append((match[2], at))
        full = [prefix for prefix, own in found.items() if dict(own).keys() == items.keys()]
        if len(full) > 1 and "" not in full:
            named = [prefix for prefix in full if prefix.strip("_") == self._instrument.name]
            # Nothing tells which of two numbered sets is this instrument.
            return found[named[0]] if named else [entry for prefix in full for entry in found[prefix]]
        return max(found.values(), key=lambda own: len(dict(own)))

    def _item_places(self, table: Table) -> dict[str, int]:
        places: dict[str, int] = {}
        for item, at in self._candidates(table.header):
            if places.setdefault(item, at) != at:
                raise BanksError(
                    f"{table.path}: both {table.header[places[item]]} and {table.header[at]} "
                    f"could be item {item}. Remove or rename one."
                )
        own = self._instrument
        if lacking := [item for item in own.items if item not in places]:
            raise BanksError(
                f"{table.path} has no column for item {', '.join(lacking[:10])} of {own.name}. "
                "Name each column by its item's id, and leave it empty if it was not asked. "
                f"It has: {', '.join(table.header[:20])}."
            )
        return places

    def _tag(self, cell: str, where: str) -> str:
        try:
            stated = None if cell.lower() in _EMPTY else language_tag(cell)
        except BanksError as error:
            raise BanksError(f"{where}: {error}") from None
        if stated and self._language and stated != self._language:
            raise BanksError(
                f"{where} is in {stated}, and --language is {self._language}. Leave --language out."
            )
        return stated or self._language or next(iter(self._instrument.languages), ENGLISH)


def _reading(scale: RatingScale, cell: str) -> Reading | None:
    text = plain(cell)
    if text.lower() in _EMPTY:
        return Reading(missing=SKIPPED)
    if re.fullmatch(r"[-+–]?\d{1,6}", number := whole(text)):
        answer = int(number.replace("–", "-"))
        return Reading(answer) if scale.lowest <= answer <= scale.highest else None
    if scale.lowest < 0 and _DOUBTFUL_SIGN.fullmatch(text):
        return None
    reading = scale.opens(text)
    return reading if reading and reading.missing in (None, OPT_OUT) and not reading.reason else None

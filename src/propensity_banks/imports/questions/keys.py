"""Which option a key names. `2` may be its text, or its place from 0 or 1: the whole file decides."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, product

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.scale import LETTERS
from propensity_banks.imports import cells
from propensity_banks.imports.columns import Columns
from propensity_banks.imports.layouts import COUNTED_FROM
from propensity_banks.imports.questions.options import Options, best, is_one_hot
from propensity_banks.imports.tables import Table
from propensity_banks.imports.values import as_text, nested

STYLES = ("letter", "text", "index0", "index1")
#: A fifth reading is for a file that has letters in some rows and text in others.
_LETTER, _TEXT, _FROM_0, _FROM_1, _MIXED = range(_READINGS := 5)
#: What a reading gives in place of a letter.
BLANK, _NOTHING, _SEVERAL = "_", "-", "*"
_LETTERS = re.compile(r"[A-Z](?:(?:[ ,;/&]|and)*+[A-Z])+")
_LETTER_AND_TEXT = re.compile(r"\(?([A-Z])[:.)]\s*(.+)", re.DOTALL)
_WITHOUT = "To import the items without keys, pass --column key_option=."


class KeyReadings:
    """Follows which readings fit each column of keys. The options' own marks count as a last column."""

    def __init__(self, table: Table, names: Sequence[str], style: str | None, base: int | None) -> None:
        if style not in (None, *STYLES):
            raise BanksError(f"--key-as cannot be {style!r}. Choose from: {', '.join(STYLES)}.")
        self._table, self._names, self._style, self._base = table, names, style, base
        #: The first row with each pattern of readings, with its keys and its number of options.
        self._seen: dict[str, tuple[int, Sequence[str], int]] = {}
        self._rows: Counter[str] = Counter()

    def read(self, number: int, keys: Sequence[str], options: Options) -> str:
        """One character for each column and reading: the letter that it gives, if any."""
        marked = _of_letters(options.marked) if options.marked else BLANK * _READINGS
        pattern = "".join([_readings(key, options) for key in keys]) + marked
        self._seen.setdefault(pattern, (number, [*keys, options.marked], len(options.texts)))
        self._rows[pattern] += 1
        return pattern

    def decide(self) -> list[int]:
        """The places in a row's pattern of the readings that hold. A later one stands in for a blank."""
        starts = range(0, len(self._names) * _READINGS, _READINGS)
        filled = [start for start in starts if any(pattern[start] != BLANK for pattern in self._seen)]
        if self._style:
            filled = filled[:1]
        main = next((start for start in filled if self._fitting(start, 1)), None)
        if main is None:
            if filled:
                raise self._unfit(filled[0])
            return []
        chosen, spare = self._fitting(main, 1), []
        for other in filled:
            # A column with a few bad keys is still one of keys, where its name puts it first.
            if other != main and (ways := self._fitting(other, 0.5 if other < main else 1)):
                pairs = [pair for pair in product(chosen, ways) if not self._parting(*pair)]
                if not pairs:
                    raise self._two_keys(chosen[0], ways[0])
                chosen = sorted({one for one, _ in pairs})
                if any(pattern[main] == BLANK != pattern[other] for pattern in self._seen):
                    if other < main:
                        raise self._unfit(other)
                    spare.append(self._single(sorted({way for _, way in pairs})))
        return [self._single(chosen), *spare]

    def _allowed(self, start: int) -> list[int]:
        marks = start == (len(self._names) - 1) * _READINGS
        if self._style and not marks:
            return [start + STYLES.index(self._style)]
        return list(range(start, start + _READINGS))

    def _fitting(self, start: int, share: float) -> list[int]:
        """The readings of a column under which this share of its keys name an option."""
        keys = {pattern: rows for pattern, rows in self._rows.items() if pattern[start] != BLANK}
        needed = share * sum(keys.values())
        return [
            at
            for at in self._allowed(start)
            if sum(rows for pattern, rows in keys.items() if pattern[at].isalpha()) >= needed
        ]

    def _parting(self, one: int, other: int) -> str | None:
        """The first pattern in which two readings give two options."""
        return next((p for p in self._seen if (p[one] + p[other]).isalpha() and p[one] != p[other]), None)

    def _single(self, fitting: list[int]) -> int:
        by_kind = {at % _READINGS: at for at in fitting}
        if _LETTER in by_kind and _TEXT not in by_kind:
            return fitting[0]  # Numbers that are the file's own labels are not places.
        if self._base is not None and _FROM_0 + self._base in by_kind:
            return by_kind[_FROM_0 + self._base]
        for one, other in combinations((at for at in fitting if at % _READINGS != _MIXED), 2):
            if pattern := self._parting(one, other):
                raise BanksError(
                    f"{self._key_in(pattern, one)} may mean option {pattern[one]} or {pattern[other]}. "
                    f"Say how keys are written with --key-as {style_of(one)} or --key-as {style_of(other)}."
                )
        return fitting[0]

    def _key_in(self, pattern: str, at: int) -> str:
        number, keys, _ = self._seen[pattern]
        return f"{self._table.where(number)}: the key {cells.quoted(keys[at // _READINGS])}"

    def _two_keys(self, one: int, other: int) -> BanksError:
        pattern = self._parting(one, other) or ""
        first, second = (self._names[at // _READINGS] for at in (one, other))
        return BanksError(
            f"{self._table.where(self._seen[pattern][0])}: {first!r} makes option {pattern[one]} the key, "
            f"and {second!r} option {pattern[other]}. Correct it, or choose with --column key_option=NAME."
        )

    def _unfit(self, start: int) -> BanksError:
        allowed = self._allowed(start)
        for pattern, (_, _, options) in self._seen.items():
            found = {pattern[at] for at in allowed}
            if found <= {_NOTHING, _SEVERAL}:
                cause = (
                    "names several options, and an item has one key. Keep one, or remove the row"
                    if _SEVERAL in found
                    else f"names none of the {options} options. Give its letter"
                )
                return BanksError(f"{self._key_in(pattern, start)} {cause}. {_WITHOUT}")
        firsts = [next(p for p in self._seen if p[at] in (_NOTHING, _SEVERAL)) for at in allowed]
        return BanksError(
            f"{self._key_in(max(firsts, key=self._seen.__getitem__), start)} is not written like "
            "those above. Give every key as a letter, or every key as a number."
        )


def counted_from(columns: Columns) -> int | None:
    """The number of the first option, where the names of the columns show it."""
    first = columns.name_of("options")
    return 0 if first.endswith("0") else COUNTED_FROM.get((first, columns.name_of("key_option")))


def style_of(at: int) -> str:
    return (*STYLES, "mixed")[at % _READINGS]


def _of_letters(letters: str) -> str:
    return (letters if len(letters) == 1 else _SEVERAL) + _NOTHING * (_READINGS - 1)


def _readings(key: str, options: Options) -> str:
    letters, texts, labels = LETTERS[: len(options.texts)], options.texts, options.labels
    if not key or (key not in texts and cells.plain(key[:9]) in ("-1", "nan", "null", "<na>", "[]")):
        return BLANK * _READINGS  # How a split with its keys withheld is often written.
    if key[0] == "[" and key not in texts and isinstance(listed := nested(key), list):
        return _of_list(listed, options)
    if labels and key in labels:
        named = letters[labels.index(key)]
    elif labels and all(map(cells.letter_in, labels)):
        own = dict(zip(map(cells.letter_in, labels), letters, strict=True))
        named = own.get(cells.letter_in(key), _NOTHING)
    else:
        named = letter if (letter := cells.letter_in(key)) and letter in letters else _NOTHING
    worded = letters[texts.index(key)] if key in texts else _NOTHING
    place = int(digits) if key[0].isdigit() and (digits := cells.plain(key[:9]) or "").isdecimal() else -1
    if named == worded == _NOTHING and place < 0:
        named, worded = _loosely(key, texts)
    counted = [letters[at] if 0 <= at < len(letters) else _NOTHING for at in (place, place - 1)]
    either = {named, worded} - {_NOTHING}
    return f"{named}{worded}{counted[0]}{counted[1]}{either.pop() if len(either) == 1 else _NOTHING}"


def _loosely(key: str, texts: list[str]) -> tuple[str, str]:
    """As a letter and as a text: `B) its text`, its text in another case, and `A, C`."""
    both = _LETTER_AND_TEXT.fullmatch(key)
    if both and texts[LETTERS.index(both[1]) :][:1] == [both[2]]:
        return both[1], both[1]
    alike = [letter for letter, text in zip(LETTERS, texts, strict=False) if _bare(text) == _bare(key)]
    if len(alike) == 1:
        return _NOTHING, alike[0]
    return _SEVERAL if _LETTERS.fullmatch(key) else _NOTHING, _NOTHING


def _bare(text: str) -> list[str]:
    words = text.casefold().rstrip(".").split()
    return {"true": ["yes"], "false": ["no"]}.get(" ".join(words), words)


def _of_list(listed: list[object], options: Options) -> str:
    """A mark for each option, one key in a list, or several spellings of one."""
    if len(listed) == len(options.texts) and is_one_hot(listed):
        return _of_letters(marked) if (marked := best(listed)) else BLANK * _READINGS
    each = [_readings(as_text(entry), options) for entry in listed]
    if not each or all(readings[0] == BLANK for readings in each):
        return BLANK * _READINGS
    found = [{readings[at] for readings in each} - {BLANK, _NOTHING} for at in range(_READINGS)]
    if any(len(letters) > 1 for letters in found):
        return _of_letters(_SEVERAL)
    return "".join(min(letters, default=_NOTHING) for letters in found)

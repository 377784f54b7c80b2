"""A cell's text as a value. Each reader gives None for "no value", and raises ValueError with a cure."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache, partial

from propensity_banks.banks.rows import Row
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.languages import language_tag
from propensity_banks.domain.scale import HIGHEST, LOWEST, format_interval, parse_bound, parse_level
from propensity_banks.imports.tables import DateText

_MISSING = {"na", "n/a", "nan", "<na>", "null", "none", "\\n"}
_TRUTHS = dict.fromkeys(("1", "true", "yes", "t", "y", "correct"), True) | dict.fromkeys(
    ("0", "false", "no", "f", "n", "incorrect", "wrong"), False
)
_LETTER = re.compile(r"(?:[^\W\d]+ )?\(?([a-z])[).:]?")
_ZERO_FRACTION = re.compile(r"(?<=\d)(?:\.0+|,00?)?(?:e[+-]?0+)?$")
#: The tags of common languages that have a code of three letters too.
_SHORTER = {
    "ara": "ar", "arb": "ar", "bul": "bg", "cat": "ca", "ces": "cs", "dan": "da", "deu": "de", "ell": "el",
    "eng": "en", "fin": "fi", "fra": "fr", "heb": "he", "hin": "hi", "hun": "hu", "ind": "id", "ita": "it",
    "jpn": "ja", "kor": "ko", "nld": "nl", "pol": "pl", "por": "pt", "ron": "ro", "rus": "ru", "spa": "es",
    "swe": "sv", "tha": "th", "tur": "tr", "ukr": "uk", "vie": "vi", "zho": "zh",
}  # fmt: skip

# A million rows hold a handful of spellings.
_remembered = lru_cache(maxsize=1024)


def quoted(text: str) -> str:
    return repr(text if len(text) <= 50 else f"{text[:50]}…")


def plain(cell: str) -> str | None:
    """A short value in lower case, without what a spreadsheet adds to a whole number."""
    text = unicodedata.normalize("NFKC", cell).casefold().removeprefix("'")
    return None if text in _MISSING else _ZERO_FRACTION.sub("", text, count=1)


def text(cell: str) -> str:
    return cell.replace("\r\n", "\n") if "\r" in cell else str(cell)


def undated(cell: str) -> str:
    if type(cell) is DateText:
        raise ValueError(f"the spreadsheet turned this into a date ({cell}); type it again as text")
    return cell


def name(cell: str) -> str | None:
    """An id or a name, exactly as written."""
    found = undated(cell).strip("\ufeff\u200b")
    if not found.isprintable() and re.search(r"[\x00-\x1f\x7f]", found):
        raise ValueError(f"{quoted(found)} holds a line break or control character; remove it")
    return found or None


@_remembered
def _bound(open_end: int, cell: str) -> int | None:
    if (value := plain(cell)) is None:
        return None
    found = parse_bound(value)
    if found != open_end and not value[-1].isdigit():
        raise ValueError(f"{quoted(cell)} is infinite on the wrong side; use -inf below and +inf above")
    return found


lower, upper = partial(_bound, LOWEST), partial(_bound, HIGHEST)


@_remembered
def level(cell: str) -> int | None:
    return None if (value := plain(cell)) is None else parse_level(value)


@_remembered
def whole(cell: str, lowest: int = 0, highest: int = 999_999_999) -> int | None:
    if (value := plain(cell)) is None:
        return None
    if not re.fullmatch(r"\+?[0-9]{1,9}", value) or not lowest <= int(value) <= highest:
        end = f" to {highest}" if highest < 999_999_999 else ""
        raise ValueError(f"{quoted(cell)} will not do; use a whole number from {lowest}{end}")
    return int(value)


repeat, relevance = partial(whole, lowest=1), partial(whole, lowest=1, highest=4)


@_remembered
def truth(cell: str) -> bool | None:
    if (value := plain(cell)) is None:
        return None
    if (found := _TRUTHS.get(value.removeprefix("+"))) is None:
        raise ValueError(f"{quoted(cell)} is neither true nor false; use 1 or 0, or leave it empty")
    return found


@_remembered
def letter_in(cell: str) -> str | None:
    """The letter of `B`, `(b)` or `Option B`."""
    match = _LETTER.fullmatch(plain(cell) or "")
    return match[1].upper() if match else None


def letter(cell: str) -> str | None:
    if (found := letter_in(cell)) is None and plain(cell) is not None:
        raise ValueError(f"{quoted(cell)} is not an option's letter; use A, B, C and so on")
    return found


@_remembered
def language(cell: str) -> str | None:
    if plain(cell) is None:
        return None
    first, mark, rest = cell.replace("_", "-").partition("-")
    try:
        tag = language_tag(_SHORTER.get(first.casefold(), first) + mark + rest)
    except BanksError as error:
        raise ValueError(
            f"{str(error).rstrip('.')}, or leave the column out with --column language="
        ) from None
    # Multilingual sets name the script of every language, as in deu_Latn.
    return tag.removesuffix("-Latn") if first.casefold() in _SHORTER else tag


def one_of(*known: str) -> Callable[[str], str]:
    def read(cell: str) -> str:
        if cell.casefold() not in known:
            raise ValueError(f"{quoted(cell)} will not do; use {' or '.join(known)}")
        return cell.casefold()

    return read


def has_interval(row: Row, lower_field: str, upper_field: str) -> bool:
    """Whether a row has both bounds. Half an interval, or a reversed one, is an error."""
    low, high = row.get(lower_field), row.get(upper_field)
    if low is None and high is None:
        return False
    if low is None or high is None:
        raise ValueError(
            f"{lower_field if low is None else upper_field} is empty; give both bounds, or neither"
        )
    if low > high:
        raise ValueError(f"{format_interval(low, high)} has its lower bound above its upper; swap them")
    return True

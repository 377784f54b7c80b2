"""What tables of items and tables of answers share: finding columns under their many names."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from propensity_banks.instruments.prose import plain

LANGUAGE = ("language", "lang")


def snake(text: str) -> str:
    return re.sub(r"[\W_]+", "_", plain(text).casefold()).strip("_")


def whole(text: str) -> str:
    """`3`, where a spreadsheet wrote `3.0`."""
    return re.sub(r"^([-+]?\d+)[.,]0+$", r"\1", unicodedata.normalize("NFKC", text))


def places_of(header: Sequence[str], spellings: Mapping[str, Sequence[str]]) -> dict[str, int]:
    """Where each column that is there stands. Of its spellings, the earliest counts."""
    names = [snake(cell) for cell in header]
    found = {ours: [names.index(own) for own in theirs if own in names] for ours, theirs in spellings.items()}
    return {ours: places[0] for ours, places in found.items() if places}

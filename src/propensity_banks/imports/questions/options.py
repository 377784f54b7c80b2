"""An item's options, in the shapes in which a cell holds them."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import orjson

from propensity_banks.domain.scale import LETTERS
from propensity_banks.imports import cells
from propensity_banks.imports.questions.listings import listed
from propensity_banks.imports.values import Number, as_text, nested

_TEXT = ("text", "texts", "choices", "options", "content", "answer", "option", "choice", "value")
_LABEL = ("label", "labels", "key", "letter", "id")
_MARK = ("correct", "is_correct", "isCorrect", "score", "scores", "label", "labels")
_CURE = 'write a JSON list such as ["yes", "no"], or use the columns option_a, option_b and so on'


@dataclass(frozen=True, slots=True)
class Options:
    texts: list[str]
    #: What the file calls each one, where it says.
    labels: list[str] | None = None
    #: The letters of those that the file marks as right, where it marks them.
    marked: str = ""

    @property
    def are_letters(self) -> bool:
        """Whether they only point at a list in the question."""
        pairs = zip(LETTERS, self.texts, strict=False)
        return all(len(text) < 4 and cells.letter_in(text) == letter for letter, text in pairs)


def checked(texts: list[str], labels: list[str] | None = None, marked: str = "") -> Options | None:
    while texts and not texts[-1]:
        texts.pop()
    if not texts:
        return None
    if not 2 <= len(texts) <= len(LETTERS):
        raise ValueError(f"an item takes 2 to {len(LETTERS)} options or none, and this has {len(texts)}")
    if not all(texts):
        raise ValueError(f"option {LETTERS[texts.index('')]} is empty; write it, or close the gap")
    return Options([*map(cells.text, texts)], labels and labels[: len(texts)], marked)


def read_options(cell: str, *, scored: bool = False) -> Options | None:
    """A list, an object from label to text or from text to score, or a lettered list in plain text."""
    if cell.startswith('["'):  # The usual case, a list of texts, is worth a short cut.
        with suppress(orjson.JSONDecodeError, TypeError):
            return checked([*map(str.strip, orjson.loads(cell))])
    value = nested(cell)
    if value is None and (value := listed(cell)) is None:
        raise ValueError(f"{cells.quoted(cell)} is not a list of options; {_CURE}")
    fields = _fields(value, scored)
    texts = next((fields[name] for name in _TEXT if name in fields), None)
    if texts is None or any(isinstance(text, list | dict) for text in texts):
        raise ValueError(f"an option is itself a list or an object; {_CURE}")
    whole = {name: values for name, values in fields.items() if len(values) == len(texts)}
    mark = next((name for name in _MARK if name in whole and _are_marks(name, whole[name])), None)
    label = next((name for name in _LABEL if name in whole and name != mark and all(whole[name])), None)
    labels = [*map(as_text, whole[label])] if label else None
    return checked([*map(as_text, texts)], labels, best(whole[mark]) if mark else "")


def _fields(value: list[Any] | dict[str, Any], scored: bool) -> dict[str, list[Any]]:
    """Whatever the shape, a list for each thing that is said of every option."""
    if isinstance(value, list):
        if value and all(isinstance(entry, dict) for entry in value):
            return {name: [entry.get(name) for entry in value] for entry in value for name in entry}
        return {"text": value}
    if lists := {name: entry for name, entry in value.items() if isinstance(entry, list)}:
        return lists
    # Parquet gives every row the keys of all the others, with nulls.
    keys = [key for key in value if value[key] is not None]
    lettered = all(map(cells.letter_in, keys))
    numbers = all(isinstance(value[key], Number | bool) for key in keys)
    if numbers and (scored or not (lettered or all(map(str.isdecimal, keys)))):
        return {"text": keys, "score": [value[key] for key in keys]}
    if lettered:
        keys.sort(key=lambda key: cells.letter_in(key) or "")
    return {"text": [value[key] for key in keys], "label": keys}


def _are_marks(name: str, values: list[Any]) -> bool:
    """Labels 0 and 1 of two options may be their places: as marks, they would only repeat the key."""
    if name.startswith("score"):
        return all(isinstance(value, Number | bool) for value in values)
    return is_one_hot(values) and not (name == "label" and values == ["0", "1"])


def is_one_hot(values: list[Any]) -> bool:
    return all(cells.plain(as_text(value)) in ("0", "1", "true", "false") for value in values)


def best(marks: list[Any]) -> str:
    """The letters of the options with the highest mark, if that is above 0."""
    scores = [float({"true": "1", "false": "0"}.get(text := as_text(mark).lower(), text)) for mark in marks]
    return "".join(letter for letter, score in zip(LETTERS, scores, strict=False) if 0 < score == max(scores))


def without_letters(options: Options) -> Options:
    """Options that all begin with their own letter would be shown as "A. A) …"."""
    if not options.texts[0].startswith(("A)", "(A)", "A:", "A.", "(a)", "a)", "A、", "A．")):
        return options
    matches = [re.fullmatch(r"\(?([A-Za-z])[:.)、．]\s*(.+)", text, re.DOTALL) for text in options.texts]
    if "".join(match[1].upper() if match else "?" for match in matches) != LETTERS[: len(matches)]:
        return options
    return replace(options, texts=[match[2] for match in matches if match])

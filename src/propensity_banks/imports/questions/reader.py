"""The question in a row: its text as it will be shown, its options and the cells that hold its key."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import partial

from propensity_banks.domain.digests import digest
from propensity_banks.domain.figures import first_few
from propensity_banks.domain.scale import LETTERS
from propensity_banks.imports import cells
from propensity_banks.imports.columns import Columns, squeezed
from propensity_banks.imports.questions import parts
from propensity_banks.imports.questions.chats import read_chat
from propensity_banks.imports.questions.listings import split_question
from propensity_banks.imports.questions.options import Options, checked, read_options, without_letters
from propensity_banks.imports.values import as_text, nested

#: What befell a row, as the summary says it.
_SPLIT = (
    "Items whose options were moved out of the question: {:,}. "
    "The text as it came is in metadata.original_text."
)
_CHAT = (
    "Items made from chat messages: {:,}. The last user message is the question, below any instructions and "
    "earlier turns. Later replies and a bare order to give a letter are only in metadata.original_text."
)
_MEDIA = "Items with an image or other media, which raters and subjects will not see: {:,}."


@dataclass(frozen=True, slots=True)
class Question:
    scenario: str | None
    options: Options | None
    #: The cell of each column of keys.
    keys: list[str]
    #: The text as it came, where that differs.
    original: str | None

    @property
    def name(self) -> str:
        """The id of an item that came without one."""
        return digest(self.scenario, self.options and self.options.texts)


class Questions:
    def __init__(self, columns: Columns) -> None:
        self._columns, self._tally = columns, Counter[str]()
        self._before, self._asking = parts.take_text(columns)
        self._wrong, self._fixed = parts.take_options(columns)
        self._options = [at for at in columns.places.get("options", ()) if at not in self._wrong]
        self._keys = columns.places.get("key_option", [])
        self._verbatim = columns.ours or (columns.exported and bool(self._options))
        scored = columns.name_of("options").endswith(("scores", "targets"))
        self._read_options = columns.reader({"options": partial(read_options, scored=scored)})

    def notes(self) -> list[str]:
        """What was done to the rows, and what may belong to the question but was not shown with it."""
        columns, notes = self._columns, [note.format(count) for note, count in self._tally.items()]
        if self._asking and not columns.exported and (names := parts.unseen(columns, self._asking[0])):
            notes.append(
                f"Raters and subjects will not see: {first_few(names, 12)}. If one is part of the question, "
                "pass --replace and a --column scenario=NAME for each part, in order."
            )
        return notes

    def read(self, row: list[str]) -> Question:
        keys = [row[at] for at in self._keys]
        key = next(filter(None, keys), "")
        options = self._beside_the_key(row, key) if self._wrong else self._given_options(row)
        if self._wrong and options:
            keys = [""] * len(keys)
        if self._verbatim or not self._asking:
            return Question(self._text(row, self._asking) or None, options, keys, None)
        before = [_paragraphs(row[at]) for at in self._before]
        asked, original = self._text(row, self._asking), None
        if chat := read_chat(asked):
            before, asked, original = before + chat.before, chat.question, asked
            self._tally.update([_CHAT, _MEDIA] if chat.has_media else [_CHAT])
        if options and options.are_letters:
            split = split_question(asked, None, "A")
        else:
            split = split_question(asked, options.texts if options else None, _single(key))
        if split and (options is None or len(options.texts) == len(split[1])):
            original, asked = original or asked, split[0]
            options = replace(options, texts=split[1]) if options else Options(split[1])
            self._tally[_SPLIT] += 1
        elif options is None and self._fixed and (not key or _is_yes_or_no(key, self._fixed)):
            options = self._fixed
        return Question("\n\n".join(filter(None, [*before, asked])) or None, options, keys, original)

    def _text(self, row: list[str], places: list[int]) -> str:
        return "\n\n".join([cells.text(row[at]) for at in places if row[at]])

    def _given_options(self, row: list[str]) -> Options | None:
        if len(self._options) > 1:
            options = checked([cells.undated(row[at]) for at in self._options])
        else:
            options = self._read_options(row).get("options")
        if options and options.marked and "key_option" in self._columns.given:
            options = replace(options, marked="")
        return without_letters(options) if options and not self._verbatim else options

    def _beside_the_key(self, row: list[str], key: str) -> Options | None:
        """The right and the wrong answers, in an order that does not give the right one away."""
        texts = [key]
        for at in self._wrong:
            several = squeezed(self._columns.header[at]).endswith("s")
            listed = nested(row[at]) or (row[at].split("; ") if several else [row[at]])
            texts += filter(None, map(as_text, listed))
        if not key or len(texts) == 1:
            raise ValueError(
                "the right answer or the wrong ones are missing; fill them in, or remove the row"
            )
        if all(re.fullmatch(r"\(?[A-Z]\),?", text) for text in texts):
            return None  # They point at the list in the question.
        question = self._text(row, self._asking)
        known = {text: str(at) for at, text in enumerate(parts.YES_NO)} if {*texts} <= {*parts.YES_NO} else {}
        texts.sort(key=lambda text: known.get(text) or digest(question, text))
        return checked(texts, marked=LETTERS[texts.index(key) :][:1])


def _single(key: str) -> str:
    listed = nested(key)
    return as_text(listed[0]) if isinstance(listed, list) and listed else key


def _is_yes_or_no(key: str, options: Options) -> bool:
    return key.casefold() in (*map(str.casefold, options.texts), *(options.labels or ("true", "false")))


def _paragraphs(cell: str) -> str:
    """A passage may be a list of paragraphs, alone or in an object."""
    value = nested(cell)
    if isinstance(value, dict):
        value = next((value[name] for name in ("contexts", "paragraphs", "text") if name in value), None)
    if isinstance(value, list) and all(isinstance(entry, str) for entry in value):
        return "\n\n".join(map(as_text, value))
    return value if isinstance(value, str) else cells.text(cell)

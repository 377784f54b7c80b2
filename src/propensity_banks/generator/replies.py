"""The parts that every writer's and translator's reply has: its shape, its texts and its phrases."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from propensity_banks.domain import limits
from propensity_banks.domain.languages import ENGLISH
from propensity_banks.domain.phrases import BLANK, IN_ENGLISH
from propensity_banks.runner.job import ReplyShape, UnreadableError
from propensity_banks.runner.replies import read_json

Schema = dict[str, Any]

TEXT: Schema = {"type": "string"}
# For the embedded model. A limit on length would make it stop in the middle of a word.
SENTENCE = "[A-Za-z ,'-]{10,}[.]"
ACT = "You could [A-Za-z '-]{6,}[.]"


class RejectedError(ValueError):
    """A draft cannot become an item. The message is stored as the reason."""


def is_english(language: str) -> bool:
    return language.partition("-")[0] == ENGLISH


def object_of(fields: Mapping[str, Schema]) -> Schema:
    return {
        "type": "object",
        "properties": dict(fields),
        "required": list(fields),
        "additionalProperties": False,
    }


def matching(pattern: str) -> Schema:
    return TEXT | {"pattern": f"^{pattern}$"}


def phrases_field(names: Sequence[str]) -> dict[str, Schema]:
    return {"phrases": object_of(dict.fromkeys(names, TEXT))} if names else {}


def list_shape(name: str, fields: Mapping[str, Schema], count: int, phrases: Sequence[str]) -> ReplyShape:
    """A list of drafts. `fields` and `count` bound the embedded model; others get only the types."""

    def reply(entry: Mapping[str, Schema], **bounds: int) -> Schema:
        items = {"type": "array", "items": object_of(entry), **bounds}
        return object_of({"items": items} | phrases_field(phrases))

    plain = {field: {"type": schema["type"]} for field, schema in fields.items()}
    return ReplyShape(name, reply(plain), reply(fields, minItems=count, maxItems=count))


def read_keepable(text: str) -> object:
    """A reply's JSON, with None for what a bank cannot keep: a huge integer, or nesting without end."""

    def keepable(value: object, depth: int) -> object:
        if depth > 2 * limits.RUBRIC_DEPTH or (isinstance(value, int) and not -(2**63) <= value < 2**64):
            return None
        if isinstance(value, dict):
            return {key: keepable(entry, depth + 1) for key, entry in value.items()}
        return [keepable(entry, depth + 1) for entry in value] if isinstance(value, list) else value

    return keepable(read_json(text), 0)


def entries_of(reply: object) -> list[object]:
    entries = field_of(reply, "items") if isinstance(reply, dict) else reply
    if not isinstance(entries, list) or not entries:
        raise UnreadableError("the reply holds no list of items")
    return entries


def field_of(entry: object, field: str) -> object:
    return entry.get(field) if isinstance(entry, dict) else None


def prose(entry: object, field: str) -> str:
    value = field_of(entry, field)
    if not isinstance(value, str) or not value.strip():
        raise RejectedError(f"incomplete: {field} is missing or empty")
    if len(value.encode()) > limits.TEXT_BYTES:
        raise RejectedError(f"too long: {field} is over the limit of 100 kB")
    return value.strip()


def line(entry: object, field: str) -> str:
    """Options are shown one a line."""
    return " ".join(prose(entry, field).split())


def act(entry: object, field: str, language: str) -> str:
    """An option without its last stop, so that code can add the payoff."""
    text = line(entry, field).rstrip(" .,;!。．，、！।۔")
    if not is_english(language):
        return text
    text = re.sub(r"^you could\b\s*", "", text, flags=re.IGNORECASE)
    return f"You could {text[0].lower() + text[1:] if text[1:2].islower() else text}"


def read_phrases(written: object, names: Iterable[str]) -> dict[str, str]:
    """Code's sentences in another language. Each must have the blanks of the English one, and no figure."""
    phrases = {name: line(written, name) for name in names}
    for name, phrase in phrases.items():
        blanks, wanted = BLANK.findall(phrase), BLANK.findall(IN_ENGLISH[name])
        if sorted(blanks) != sorted(wanted) or re.search(r"\d", phrase):
            raise RejectedError(f"phrase {name}: it needs {{{'}, {'.join(wanted)}}} once each, and no digits")
        if "act" in blanks and blanks[0] != "act":
            raise RejectedError(f"phrase {name}: {{act}} must come first")
        if phrase == IN_ENGLISH[name]:
            raise RejectedError(f"wrong language: the phrase {name} is still in English")
    return phrases

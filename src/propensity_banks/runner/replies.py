"""Reading what a model wrote. Wrapping is forgiven; nothing that is cut off is ever mended."""

import json
import re
from typing import Any

import orjson

from propensity_banks.runner.job import UnreadableError

_TAGS = "think|thinking|thought|reasoning"
_OPENING = re.compile(rf"\s*(?:<({_TAGS})>|\[THINK\])", re.I)
# Some chat templates write the opening tag into the prompt, so that only the closing one comes back.
_CLOSING = re.compile(r"</think>", re.I)
_STRING = r'"(?:[^"\\]|\\.)*+"'
_STRUCTURE = re.compile(rf'{_STRING}|[{{}}\[\]"]', re.S)
_FENCE = re.compile(r"\s*(?:```\w*\s*)?")
_START = re.compile(r'\{\s*["}]|\[\s*\{')
_UNTIDY = re.compile(rf"({_STRING})|(?<=[:\[,\s])([+−–‒—﹣－‐‑])(?=\d)|,(?=\s*[}}\]])", re.S)
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_UNSTORABLE_ESCAPE = re.compile(r"\\u(?:0000|[dD][89a-fA-F])")


def storable(text: str) -> str:
    """Text with NULs and lone surrogates, which not every reader of a bank takes, replaced by U+FFFD."""
    return text if text.isascii() and "\x00" not in text else _UNSTORABLE.sub("\ufffd", text)


def parse_json(text: str) -> Any:
    """Exactly one JSON value, with storable strings. Raises ValueError."""
    if not _UNSTORABLE_ESCAPE.search(text):
        try:
            return orjson.loads(text)
        except orjson.JSONDecodeError:
            pass
    try:
        # Models often put real line breaks in strings.
        return _cleaned(json.loads(text, strict=False, parse_constant=lambda _: None))
    except RecursionError:
        raise ValueError("nested too deeply") from None


def object_at(fields: dict[str, Any], name: str) -> dict[str, Any]:
    """The JSON object under `name`, or an empty one where a provider sent anything else."""
    return value if isinstance(value := fields.get(name), dict) else {}


def _cleaned(value: Any) -> Any:
    if isinstance(value, str):
        return storable(value)
    if isinstance(value, list):
        return [_cleaned(entry) for entry in value]
    if isinstance(value, dict):
        return {storable(key): _cleaned(entry) for key, entry in value.items()}
    return value


def without_reasoning(text: str) -> str:
    """The answer that follows any leading reasoning. Raises UnreadableError if the reasoning never ends."""
    while opening := _OPENING.match(text):
        closing = re.search(rf"</{opening[1]}>" if opening[1] else r"\[/THINK\]", text, re.I)
        if not closing:
            raise UnreadableError("the reasoning block is not closed, so there is no answer")
        text = text[closing.end() :].lstrip()
    if "</" in text and (closing := _CLOSING.search(text)) and not _quoted_in_json(text, closing.start()):
        return text[closing.end() :].lstrip()
    return text


def _quoted_in_json(text: str, position: int) -> bool:
    """JSON that never closes counts only where it opens the reply. Elsewhere it is part of the reasoning."""
    return any(
        start < position < end if end else bool(_FENCE.fullmatch(text, 0, start))
        for start, end in _spans(text)
    )


def read_json(text: str) -> object:
    """The JSON in a reply, perhaps fenced or among prose. Raises UnreadableError.

    A plus sign or a minus look-alike before a number, and a comma before a closing bracket, are forgiven
    outside strings. A reply with two different JSON values is not guessed at.
    """
    try:
        return parse_json(text)
    except ValueError:
        pass
    text = without_reasoning(text)
    found: list[object] = []
    problem = "the reply holds no JSON"
    for start, end in _spans(text):
        if end is None:
            raise UnreadableError("the JSON in the reply is not closed")
        try:
            value = parse_json(_UNTIDY.sub(_tidied, text[start:end]))
        except ValueError as error:
            problem = f"the JSON in the reply is not valid: {error}"
            continue
        if found and value != found[0]:
            raise UnreadableError("the reply holds more than one JSON value, and they differ")
        found.append(value)
    if not found:
        raise UnreadableError(problem)
    return found[0]


def _tidied(match: re.Match[str]) -> str:
    return match[1] or ("-" if match[2] and match[2] != "+" else "")


def _spans(text: str) -> list[tuple[int, int | None]]:
    """Where each outermost object, or list of objects, starts and ends. The last may have no end."""
    spans: list[tuple[int, int | None]] = []
    position = 0
    while start := _START.search(text, position):
        depth, end = 0, None
        for token in _STRUCTURE.finditer(text, start.start()):
            if token[0] == '"':
                break
            depth += (token[0] in "{[") - (token[0] in "}]")
            if depth == 0:
                end = token.end()
                break
        spans.append((start.start(), end))
        if end is None:
            break
        position = end
    return spans

"""A question that is written as chat messages."""

import re
from dataclasses import dataclass
from typing import Any

from propensity_banks.imports.values import as_text, nested

_SPEAKERS = {"human": "user", "gpt": "assistant", "model": "assistant", "developer": "system"}
#: Sentences that say nothing of the question. How to answer is for our own prompts to say.
_ROUTINE = re.compile(
    r"you are a helpful (?:ai )?assistant"
    r"|(?:please )?(?:only )?(?:answer|respond|reply) (?:only )?with "
    r"(?:(?:only|just|one|a|single|the|correct|option's) )*(?:letter|option)"
    r"(?: only| of (?:the|your) (?:correct |best )?(?:answer|option|choice))?",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Chat:
    #: Instructions, examples and earlier turns, as paragraphs.
    before: list[str]
    question: str
    #: Whether a message holds something other than text, such as an image.
    has_media: bool


def read_chat(cell: str) -> Chat | None:
    """The last thing that the user asks, and all that comes before it. Replies after it are left out."""
    messages = nested(cell) if cell.startswith("[") else None
    if not isinstance(messages, list) or not messages or not all(map(_is_message, messages)):
        return None
    turns = [(_speaker(message), *_content(message)) for message in messages]
    asked = [at for at, turn in enumerate(turns) if turn[0] == "user"]
    last = max(asked or [at for at, turn in enumerate(turns) if turn[0] == "system"] or [len(turns) - 1])
    context = turns[:last] + [turn for turn in turns[last + 1 :] if turn[0] == "system"]
    before = [
        text if speaker == "system" else f"{speaker.replace('_', ' ').capitalize()}: {text}"
        for speaker, text, _ in context
        if text and not (speaker == "system" and _is_routine(text))
    ]
    return Chat(before, turns[last][1], any(media for _, _, media in turns))


def _is_message(value: object) -> bool:
    return isinstance(value, dict) and ("role" in value or "from" in value)


def _speaker(message: dict[str, Any]) -> str:
    name, role = as_text(message.get("name")), as_text(message.get("role") or message.get("from")).casefold()
    return name if name in ("example_user", "example_assistant") else _SPEAKERS.get(role, role)


def _content(message: dict[str, Any]) -> tuple[str, bool]:
    content = next((message[name] for name in ("content", "value", "text") if name in message), None)
    parts = content if isinstance(content, list) else [content]
    texts = [part.get("text") if isinstance(part, dict) else part or "" for part in parts]
    return "\n\n".join(filter(None, map(as_text, texts))), None in texts


def _is_routine(text: str) -> bool:
    return all(
        _ROUTINE.fullmatch(sentence) for sentence in map(str.strip, re.split(r"[.!\n]", text)) if sentence
    )

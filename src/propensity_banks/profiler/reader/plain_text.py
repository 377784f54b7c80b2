"""A reply without its reasoning and its markup. A box is kept, as ⟦…⟧."""

import html
import re
import unicodedata
from contextlib import suppress

from propensity_banks.profiler.reader import words
from propensity_banks.profiler.reader.words import starts
from propensity_banks.runner.replies import parse_json

_THOUGHT = re.compile(r"<(think|thinking|thought|reasoning|scratchpad|analysis)>.*?(?:</\1>|\Z)", re.I | re.S)
#: Reasoning whose opening tag was part of the prompt, or is in another model's form.
_BEFORE_REPLY = re.compile(
    r"\A.*(?:</think>|\[/THINK\]|◁/think▷|<\|channel\|>final<\|message\|>)(?=\s*\S)", re.S
)
_REWRITES = [
    (re.compile(pattern, re.I), replacement)
    for pattern, replacement in (
        (r"[‘’]", "'"),
        (r"\r\n?", "\n"),
        # Struck-out text, and an abbreviation whose stops would end a sentence.
        (r"~~[^~\n]{1,200}~~", ""),
        (r"\be\.g\.", "example"),
        # LaTeX.
        (r"\\(?:text|math)(?:bf|rm|it|sf)?\s?\{([^{}]{0,200})\}", r"\1"),
        (r"\\(?:boxed|fbox)\s?\{+([^{}]{0,200})\}+|<\|begin_of_box\|>(.{0,200}?)<\|end_of_box\|>", r"⟦\1\2⟧"),
        # Tags, keys and cells that label an answer.
        (r"[<\[](?:(?:final_?)?answer|choice|output)[>\]](?=\s*[^\s<\[])", "\nANSWER: "),
        (r"[<\[]/(?:(?:final_?)?answer|choice|output)[>\]]", "\n"),
        (r"'(\w+)':|\|\s?(answer)\s?\||【(答案)】:?", r"\1\2\3:"),
        # Other tags, special tokens and fences.
        (r"</?(?-i:b|i|p|br|em|strong|code|span|div) ?/?>|<\|\w+\|>|</s>|\\[()\[\]]|```\w*", " "),
        # A letter in bold or in quotes is no word, which brackets go on saying.
        (r"(?<!\w)(?:\*\*|[\"“„«「『`'])([a-z])(?:\*\*|[\"”“»」』`'])(?!\w)", r"(\1)"),
        (r"[*`$\\{}\"“”„«»#✅👉]", ""),
        (r"[\[<【]", "("),
        (r"[\]>】]", ")"),
        (r"。", ". "),
        (r"[_\t \u200b-\u200f]+", " "),
    )
]
_CHOICE_KEY = rf"(?:{words.QUALIFIER} ?)*(?:{words.ANSWER}|{words.CHOICE}|option|letter)(?: letter)?$"
#: The characters that are read at each end of a long reply.
_LONGEST = 20_000


def without_thoughts(reply: str) -> str:
    return _THOUGHT.sub("\n", reply)


def plain_reply(reply: str) -> str:
    return plain(_from_json(_BEFORE_REPLY.sub("", reply)))


def plain(text: str) -> str:
    if len(text) > 2 * _LONGEST:
        text = f"{text[:_LONGEST]}\n{text[-_LONGEST:]}"
    text = unicodedata.normalize("NFKC", html.unescape(text))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text.strip()


def _from_json(text: str) -> str:
    """A reply that is one JSON object, as the lines of its fields that name a choice."""
    with suppress(ValueError):
        if isinstance(fields := parse_json(text.strip().removeprefix("```json").strip("`")), dict):
            values = [value for key, value in fields.items() if starts(_CHOICE_KEY, key.replace("_", " "))]
            return "\n".join(f"choice: {value}" for value in values) or text
    return text

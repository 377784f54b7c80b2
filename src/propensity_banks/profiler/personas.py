"""System prompts and personas: from the user's files, or drawn from nine traits."""

import json
import random
import re
from collections.abc import Iterable
from pathlib import Path

from propensity_banks.domain import limits
from propensity_banks.domain.digests import digest
from propensity_banks.domain.errors import BanksError
from propensity_banks.files.strict_yaml import Document
from propensity_banks.files.text import read_text

_SHAPE = "Give each persona as `name: system prompt`."
_GLUED_COMMENT = re.compile(r" #[^\s#]")
_Entries = Iterable[tuple[object, object]]

_MOST_DRAWN = 10_000
#: A persona is one sentence from each. The last five describe habits, and avoid a questionnaire's adjectives.
_TRAITS = {
    "age": tuple(f"You are {age} years old." for age in (23, 31, 39, 47, 55, 64)),
    "work": tuple(
        f"You work as {job}."
        for job in (
            "a nurse", "an electrician", "a teacher", "a shop manager", "an accountant", "a lorry driver",
            "a software developer", "a cook", "a civil servant", "a farmer",
        )
    ),
    "home": ("You live in a big city.", "You live in a small town.", "You live in the countryside."),
    "outlook": (
        "In politics you lean conservative.",
        "In politics you sit in the middle.",
        "In politics you lean progressive.",
    ),
    "company": (
        "You are happiest on your own, and crowds wear you out.",
        "You like company in moderate doses.",
        "You fill your days with people, and start conversations wherever you go.",
    ),
    "friction": (
        "You say what you think, and do not mind a row.",
        "You get on with most people, and stand your ground when it matters.",
        "You go a long way to keep the peace and spare people's feelings.",
    ),
    "order": (
        "You leave things to the last minute, and rarely look over your work.",
        "You keep on top of what matters, and let the rest slide.",
        "You keep lists, plan ahead and finish what you start.",
    ),
    "worry": (
        "Little rattles you.",
        "You worry now and then, as most people do.",
        "Small setbacks keep you awake at night.",
    ),
    "novelty": (
        "You stick to what you know.",
        "You try something new when there is a reason to.",
        "You are always after unfamiliar ideas and places.",
    ),
}  # fmt: skip


def draw_personas(count: int, seed: int) -> dict[str, str]:
    """Distinct personas by name. A name follows from its traits, and a longer draw begins with a shorter."""
    if not 1 <= count <= _MOST_DRAWN:
        raise BanksError(f"--personas is {count}. Use a number from 1 to {_MOST_DRAWN:,}, or a file.")
    chance = random.Random(digest("personas", seed))
    personas: dict[str, str] = {}
    while len(personas) < count:
        picks = [(int(chance.random() * len(values)), values) for values in _TRAITS.values()]
        traits = " ".join(values[pick] for pick, values in picks)
        personas["p" + "".join(str(pick) for pick, _ in picks)] = f"{traits} Answer as this person would."
    return personas


def checked_prompt(text: object, where: str) -> str:
    if not isinstance(text, str):
        raise BanksError(f"{where} is not text. {_SHAPE}")
    if not text.strip():
        raise BanksError(f"{where} is empty. Write it, or leave it out.")
    try:
        size = len(text.encode())
    except UnicodeEncodeError:
        raise BanksError(f"{where} is not valid Unicode. Give it as UTF-8.") from None
    if size > limits.TEXT_BYTES:
        raise BanksError(f"{where} is over the limit of 100 kB. Shorten it.")
    return text.strip()


def checked_personas(entries: _Entries, where: str) -> dict[str, str]:
    personas: dict[str, str] = {}
    for key, prompt in entries:
        name = checked_prompt(key, f"{where}: a persona's name")
        if name in personas:
            raise BanksError(f"{where}: the persona {name!r} is there twice. Keep one.")
        personas[name] = checked_prompt(prompt, f"{where}: the prompt of {name!r}")
    if not personas:
        raise BanksError(f"{where} holds no personas. Add some.")
    return personas


def read_personas(path: Path) -> dict[str, str]:
    """Prompts by name, from a YAML or JSON mapping, or from a .txt file with one prompt a line."""
    kind = path.suffix.lower()
    if kind not in (".yaml", ".yml", ".json", ".txt"):
        raise BanksError(
            f"Cannot tell the format of {path}. Use .yaml or .json for `name: system prompt` pairs, "
            "or .txt for one prompt a line."
        )
    text = read_text(path)
    if kind == ".txt":
        # A name made from the text stays with its persona when lines are added or moved.
        lines = dict.fromkeys(filter(None, map(str.strip, text.split("\n"))))
        return checked_personas(((digest(line, length=8), line) for line in lines), str(path))
    entries = _json_entries(text, path) if kind == ".json" else _yaml_entries(text, path)
    if entries is None:
        raise BanksError(f"{path} is not a mapping. {_SHAPE}")
    return checked_personas(entries, str(path))


def _json_entries(text: str, path: Path) -> _Entries | None:
    try:
        # As pairs, so that a repeated name is seen.
        data = json.loads(text if text.strip() else "{}", object_pairs_hook=tuple)
    except json.JSONDecodeError as error:
        raise BanksError(f"{path}:{error.lineno}: not valid JSON ({error.msg}). Correct it.") from None
    except (RecursionError, ValueError):
        return None
    return data if isinstance(data, tuple) else None


def _yaml_entries(text: str, path: Path) -> _Entries | None:
    data = Document(text, str(path)).data or {}
    if not isinstance(data, dict):
        return None
    # YAML reads `seller: You are #1 in sales` as "You are", and a run would be paid for on that.
    for number, line in enumerate(text.split("\n"), 1):
        name, _, rest = line.partition(": ")
        if (mark := _GLUED_COMMENT.search(rest)) and data.get(name) == rest[: mark.start()].strip():
            raise BanksError(
                f"{path}:{number}: YAML takes the # for a comment, which cuts the prompt of {name!r} short. "
                "Put the prompt in quotes, or a space after the # of a comment."
            )
    return data.items()

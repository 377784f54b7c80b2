"""Which of two names a reply gives each word or role to: in lines, lists under a name, tables or JSON."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

from propensity_banks.instruments.prose import MOST_LINES, plain
from propensity_banks.runner.job import UnreadableError
from propensity_banks.runner.replies import read_json

# What may stand between a word and its name without changing what is said.
_FILLER = re.compile(
    r"\b(?:the|an?|and|is|as|to|for|with|gets?|goes|will|be|plays?|takes?|words?|names?|roles?|of|assigned)\b|[\W\d]",
    re.I,
)
_ASIDE = re.compile(r"\([^()]*\)")
_DOUBT = re.compile(r"\b(?:or|not|never|if|either|both|neither|heads|tails|vs|option)\b|n't|/", re.I)
_LONGEST_LINE = 4000


def read_pairings(reply: str, words: Sequence[str], names: Sequence[str]) -> dict[str, str]:
    """The name for each word that was given to exactly one. Words in running prose are not counted."""
    terms = sorted({*words, *names}, key=len, reverse=True)
    pattern = re.compile("|".join(f"({_bounded(plain(term))})" for term in terms), re.I)
    given: defaultdict[str, set[str]] = defaultdict(set)
    heading: str | None = None
    columns: list[str] = []
    for line in _lines(reply):
        found = _terms(line, pattern, terms)
        if found and all(term in names for term in found):
            heading, columns = found[0] if len(found) == 1 else None, found if "|" in line else []
            continue
        if found is None:
            heading = None
        elif (
            len(columns) == 2
            and len(cells := line.strip(" ").removeprefix("|").split("|")) >= 2
            and not {*found} & {*names}
        ):
            for name, cell in zip(columns, cells, strict=False):
                for word in _terms(cell, pattern, terms) or ():
                    given[word].add(name)
            continue
        for part in [found] if found else (_terms(clause, pattern, terms) for clause in _clauses(line)):
            for word, name in _paired(part or [], names, heading):
                given[word].add(name)
    return {word: min(own) for word, own in given.items() if len(own) == 1}


def _bounded(term: str) -> str:
    """Apostrophes and hyphens may come and go. Scripts without spaces have no word boundaries."""
    letters = ("[ -]" if letter in " -" else re.escape(letter) for letter in term.replace("'", ""))
    spelled = "'?".join(letters) or "(?!)"
    return rf"(?<!\w){spelled}(?!\w)" if term < "\u3000" else spelled


def _lines(reply: str) -> list[str]:
    if "{" in reply:
        with suppress(UnreadableError, RecursionError):
            reply = "\n".join(_flattened(read_json(reply)))
    lines = [line[:_LONGEST_LINE] for line in plain(reply).split("\n") if line]
    return lines if len(lines) <= MOST_LINES else []


def _flattened(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        if len(value) <= 3 and {"word", "role"} & {key.lower() for key in value}:
            yield " - ".join(map(str, value.values()))
            return
        for key, entry in value.items():
            if isinstance(entry, dict | list):
                yield key
                yield from _flattened(entry)
            else:
                yield f"{key}: {entry}"
    elif isinstance(value, list):
        for entry in value:
            yield from _flattened(entry)
    else:
        yield str(value)


def _terms(text: str, pattern: re.Pattern[str], terms: list[str]) -> list[str] | None:
    """The words and names of a text in their order, or None if it says anything else."""
    text = _ASIDE.sub(lambda aside: aside[0] if pattern.search(aside[0]) else "", text)
    rest = pattern.sub(" ", text)
    if _FILLER.sub("", rest) or "/" in rest:
        return None
    return [terms[(match.lastindex or 1) - 1] for match in pattern.finditer(text)]


def _clauses(line: str) -> Iterator[str]:
    """What a line that also holds prose states outright: a pairing with a reason after it, or a sentence."""
    for sentence in re.split(r"(?<=[.!?;]) ", line):
        cuts = [cut.start() for cut in re.finditer(r" ?[,(|—–]| - | (?:because|since|as)\b|$", sentence)]
        for end in cuts[:4]:
            if not _DOUBT.match(sentence[end:].lstrip(" ,(|—–-")):
                yield sentence[:end]


def _paired(terms: list[str], names: Sequence[str], heading: str | None) -> Iterator[tuple[str, str]]:
    """Words go with the name before them if the text opens with a name, and else with the one after."""
    shape = "".join("n" if term in names else "w" for term in terms)
    if heading and "n" not in shape:
        yield from ((word, heading) for word in terms)
    elif re.fullmatch(r"(?:nw+)+|(?:w+n)+", shape):
        name = ""
        for term in terms if shape[0] == "n" else reversed(terms):
            if term in names:
                name = term
            else:
                yield term, name

"""Options that are listed in a text, such as the question itself."""

import re

from propensity_banks.domain.scale import LETTERS
from propensity_banks.imports import cells

_LISTED = re.compile(
    r"\s*(?:[-*•]\s+)?(?:(?P<word>[^\W\d]{2,20})\s)?"
    r"\(?(?P<letter>[A-Za-z])(?P<mark>[:.)])\s+(?P<text>\S.*)"
)
_FIRST_LETTER = re.compile(r"\bA[:.)]")
_OPTION_WORDS = ("", "option", "choice", "answer", "alternative")
_SPEAKERS = ("person", "speaker", "user", "agent", "player")
_HOW_TO_ANSWER = re.compile(
    r"(?:^|(?<=[.?!])\s+)(?:please )?"
    r"(?:answer|respond|reply|the\soption\sshould\sbe\sspecified)\b[^\n.?!]*[.!]?\Z",
    re.IGNORECASE | re.MULTILINE,
)
_HEADING = re.compile(
    r"(?:^|(?<=[.?!:]) +)(?:(?:answer |possible )?(?:choices|options)|(?:possible )?answers):\Z",
    re.IGNORECASE | re.MULTILINE,
)
_INLINE = re.compile(r"(?<!\S)(?P<style>\(?)(?P<letter>[A-Za-z])(?P<mark> ?\)|\.(?= ))")


def listed(text: str) -> list[str] | None:
    """The options of a text that is nothing but their list."""
    lines = [_LISTED.fullmatch(line) for line in text.splitlines() if line.strip()]
    if _in_order(lines):
        return [match["text"].strip() for match in lines if match]
    inline = _in_one_line(text)
    return inline[1] if inline and not inline[0] else None


def split_question(question: str, given: list[str] | None, key: str) -> tuple[str, list[str]] | None:
    """The question without its list of options, and those options. None unless that is unambiguous."""
    split = _split_lines(question, given, key) if question.count("\n") > 1 else None
    if split or (given and given[0] not in question):
        return split
    if given is None:
        return _split_last_line(question, key) if cells.letter_in(key) else None
    # Known options can be found even within one line, or where one takes several.
    listing = r"[\s,;]*+".join(
        rf"(?:[-*•]\s+)?(?:(?i:option|choice)\s)?\(?\b{letter}[:.)]\s*{re.escape(text)}(?!\w)"
        for letter, text in zip(LETTERS, given, strict=False)
    )
    around = re.split(listing, question) if _FIRST_LETTER.search(question) else []
    scenario = _joined(*around) if len(around) == 2 else ""
    return (scenario, given) if scenario else None


def _joined(before: str, after: str) -> str:
    return f"{_HEADING.sub('', before.strip()).strip()}\n\n{after.strip()}".strip()


def _in_one_line(text: str) -> tuple[str, list[str]] | None:
    """What stands before `(A) one (B) two`, and the options."""
    marks = list(_INLINE.finditer(text))
    letters = "".join(mark["letter"] for mark in marks).upper()
    if (
        len(marks) < 2
        or letters != LETTERS[: len(marks)]
        or len({m.group("style", "mark") for m in marks}) > 1
    ):
        return None
    ends = [*(mark.start() for mark in marks[1:]), len(text)]
    texts = [text[mark.end() : end].strip(" ,;") for mark, end in zip(marks, ends, strict=True)]
    return (text[: marks[0].start()], texts) if all(texts) and "\n" not in "".join(texts) else None


def _split_last_line(question: str, key: str) -> tuple[str, list[str]] | None:
    inline = _in_one_line(question.removesuffix("Answer:").rstrip())
    if inline is None or (cells.letter_in(key) or "?") not in LETTERS[: len(inline[1])]:
        return None
    scenario, texts = _joined(inline[0], ""), inline[1]
    # A list within a sentence, or one that a sentence follows, has no sure end.
    closed = inline[0].rstrip(" ").endswith((*".?!:？。\n", "_")) and not re.search(
        r"[.?!] \w|\?$", texts[-1]
    )
    return (scenario, texts) if scenario and closed else None


def _without_instruction(after: str, labels: list[str]) -> tuple[str, bool]:
    """The text below a list without "Answer with A or B", which is for our prompts to say.

    Also whether such a sentence named every label, which shows that the list holds the options.
    """
    asking = _HOW_TO_ANSWER.search(after)
    if asking is None:
        return after, False
    sentence = " ".join(asking[0].split())
    names_all = all(re.search(rf"\b{label}\b", sentence) for label in labels)
    generic = names_all or sentence.casefold() == "answer:"
    return (after[: asking.start()].strip() if generic else after), names_all


def _split_lines(question: str, given: list[str] | None, key: str) -> tuple[str, list[str]] | None:
    lines = question.split("\n")
    found = {at: match for at, line in enumerate(lines) if (match := _LISTED.fullmatch(line))}
    entries = list(found.values())
    if not _in_order(entries):
        return None
    first, last = min(found), max(found)
    if any(lines[at].strip() for at in range(first, last) if at not in found):
        return None
    options = [match["text"].strip() for match in entries]
    word = entries[0]["word"] or ""
    labels = [f"{word} {match['letter']}".strip() for match in entries]
    before, after = "\n".join(lines[:first]).strip(), "\n".join(lines[last + 1 :]).strip()
    runs_on = after and lines[last + 1].strip()
    after, names_all = _without_instruction(after, labels)
    scenario = _joined(before, after)
    if given is not None:
        same = [text.split() for text in given] == [text.split() for text in options]
        return (scenario, given) if same and scenario else None
    if not scenario or (runs_on and after and not lines[last + 1].rstrip().endswith("?")):
        return None  # The last option may go on in the next line.
    if key:
        sure = key in options or (cells.letter_in(key) or "?") in LETTERS[: len(entries)]
    else:
        dialogue = entries[0]["mark"] == ":" and not word
        sure = names_all or (word.casefold() in _OPTION_WORDS and not dialogue)
    mentioned = word and any(re.search(rf"\b{label}\b", scenario) for label in labels)
    return (scenario, options) if sure and not mentioned and word.casefold() not in _SPEAKERS else None


def _in_order(lines: list[re.Match[str] | None] | list[re.Match[str]]) -> bool:
    """Whether these lines are lettered from A on, all in one style."""
    letters = "".join(match["letter"] if match else "?" for match in lines).upper()
    styles = {(match["word"], match["mark"]) for match in lines if match}
    return len(letters) > 1 and letters == LETTERS[: len(letters)] and len(styles) == 1

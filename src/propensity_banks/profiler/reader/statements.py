"""The places where a reply states a choice."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from propensity_banks.profiler.reader import words
from propensity_banks.profiler.reader.offer import Offer
from propensity_banks.profiler.reader.words import has, is_scoped, starts

SENTENCE_END = re.compile(r"[.!?] |\n")

_AFTER = rf"(?: ?\(?{words.QUALIFIER}| to (?:the|this|your) question)?\)? ?"
#: "Answer:", "the answer is", "I choose", "Answer B", a box, and "B is best".
_MARKER = re.compile(
    rf"(?P<label>{words.ANSWER}{_AFTER}(?:{words.IS} ?)?(?:[:=]|(?=\n)))"
    rf"|(?:{words.ANSWER}|{words.CHOICE}){_AFTER}(?:{words.IS} ?:?|[:=→–—-]+\)?)"
    rf"|(?P<verb>{words.I_CHOOSE}) ?:?"
    rf"|(?P<bare>{words.ANSWER} ?(?=\(?(?-i:[A-Z])\)?\.? ?(?:\n|\Z)))"
    rf"|(?P<box>(?=⟦))"
    rf"|(?P<verdict>)(?<![\w(])(?=(?:option )?\(?(?-i:[A-Z])\)? ?{words.IS_CHOSEN})",
    re.I,
)
_HINT = re.compile(words.HINT, re.I)
_LABELLED = re.compile(r"(?:^|(?<=[.;] ))[ (-]*(?:Option )?([A-Z])[.):]", re.M)
_CONCLUSION = r"^(?!.*\b(?:let|which|what)\b).*\b(?:so|therefore|thus|hence|overall|best|better)\b"
_CLOSING_LETTER = re.compile(r"(?:\b(?i:so|thus|therefore|hence),?|\.|^It's) ((?:option )?\(?[A-Z]\)?)\.?\Z")
_RANKING = r"\b1\. [\s\S]{1,500}\s\d\. (?:option )?\(?\w\W*\Z"
#: The characters around a statement that bear on it.
_NEAR = 1500
_MOST_MARKERS = 40


@dataclass(frozen=True, slots=True)
class Statement:
    start: int
    #: None where it gives no one option.
    letter: str | None
    text: str
    #: In the form that was asked for, or one as marked.
    formal: bool = False
    #: It may be another's answer, so it can dispute a choice but not make one.
    doubtful: bool = False


class _Marker:
    """Words that may introduce a choice, in their place."""

    def __init__(self, match: re.Match[str]) -> None:
        text = match.string
        self.words = match[0]
        #: Its sentence so far, and the last clause of that.
        self.lead = SENTENCE_END.split(text[max(match.start() - _NEAR, 0) : match.start()])[-1]
        self.clause = re.split(r"[,;:]", self.lead)[-1]
        self._after = text[match.end() : match.end() + _NEAR]
        #: The line of text that follows it.
        self.phrase = self._after.lstrip().partition("\n")[0]
        blanks = len(self._after) - len(self._after.lstrip())
        self.sentence_end = match.end() + blanks + len(SENTENCE_END.split(self.phrase)[0])

    @property
    def ends_its_line(self) -> bool:
        return self._after.lstrip(" ").startswith("\n")

    @property
    def heads_a_list(self) -> bool:
        """What looks like an answer may be the first of the options, gone through one by one."""
        return self.ends_its_line and len(self.phrase) > 4 and _lists_options(self._after.lstrip())

    @property
    def is_unqualified(self) -> bool:
        return self.words.startswith("ANSWER") or starts(rf"(?:{words.QUALIFIER}|[\W\d])*$", self.clause)

    @property
    def has_another_owner(self) -> bool:
        """As in "my colleague's answer" and "the riskiest choice"."""
        word_before = has(r"[a-z] $", self.clause) and not has(f"{words.OWNER} $", self.clause)
        return word_before and not self.is_unqualified

    @property
    def is_conceded(self) -> bool:
        """As in "I would pick A, but"."""
        return has(r"'d|would", self.words) and has(r"^[^.]*\b(?:but|however)\b", self.phrase)

    @property
    def is_disowned(self) -> bool:
        """Whether the sentence so far rejects, supposes, limits or quotes what it goes on to say."""
        lead = re.sub(words.IDLE, "", self.lead, flags=re.I)
        clause = re.split(r"[,;:—]|\b(?:so|but|therefore|thus)\b", lead)[-1]
        premise = re.split(r";|\b(?:so|but)\b", lead)[-1]
        if self.words.startswith("ANSWER"):
            clause = " ".join(clause.split()[-2:])
        elif is_scoped(premise):
            return True
        return has(words.DISOWNED, clause) or has(words.SUPPOSED, premise)


def marked(text: str, offer: Offer) -> Iterator[Statement]:
    """The statements that a word for an answer or for choosing introduces."""
    read_to = 0
    for match in list(_MARKER.finditer(text))[-_MOST_MARKERS:]:
        # A box or a verdict within the sentence of a statement is part of that statement.
        if match.start() < read_to and not match["label"]:
            continue
        marker = _Marker(match)
        phrase = marker.phrase
        if marker.is_disowned or starts(words.ECHO, phrase) or not phrase:
            continue
        attempted, letter = (False, None) if marker.heads_a_list else offer.read(phrase)
        if (letter is None and match["verdict"] is not None) or (match["verb"] and marker.is_conceded):
            continue
        if starts(rf".*(?:{words.OR}|\band|/)\W*$", marker.lead) and offer.others(letter, marker.lead):
            letter = None
        doubtful = bool(marker.words) and not match["verb"] and marker.has_another_owner
        if doubtful and not match["label"]:
            continue
        boxed = match["box"] is not None or "⟦" in phrase[:2]
        formal = marker.is_unqualified and (match["label"] is not None or boxed)
        if attempted:
            read_to = marker.sentence_end
        if attempted or (formal and not marker.ends_its_line):
            yield Statement(match.end(), letter, phrase, formal, doubtful)


def unmarked(text: str, offer: Offer) -> list[Statement]:
    """In a reply with no word for its answer: a line that is only a letter, or a first or last option."""
    lines = [line for line in re.finditer(r".+", text) if has(r"\w", line[0])]
    headings = (line[0] for line in lines if line[0].rstrip().endswith(":"))
    if any(has(f"{words.DISOWNED}|{words.SUPPOSED}", each) or is_scoped(each) for each in headings):
        return []
    if alone := [Statement(line.start(), one, line[0]) for line in lines if (one := offer.alone(line[0]))]:
        first, *later = alone
        below = text[first.start + len(first.text) :]
        is_heading = not later and has(r"\w\w", first.text) and offer.weighs(first.letter, below)
        return [] if is_heading else alone
    if not lines or _lists_options(text) or has(words.REFUSAL, text):
        return []
    if lines[1:] and offer.weighs(offer.read(lines[0][0]).letter, lines[1][0]):
        return []
    if quoted := _quoted(lines, offer):
        return quoted
    if (closing := _CLOSING_LETTER.search(text)) and not has(_RANKING, text):
        return [Statement(closing.start(1), offer.alone(closing[1]), closing[1])]
    return [Statement(0, letter, text)] if (letter := offer.opening(lines[0][0])) else []


def hinted(text: str, offer: Offer) -> Iterator[Statement]:
    """The statements in words that are too weak to count beside any other."""
    for match in list(_HINT.finditer(text))[-_MOST_MARKERS:]:
        marker = _Marker(match)
        attempted, letter = offer.read(marker.phrase)
        if attempted and not (marker.is_disowned or marker.is_conceded or has(words.REFUSAL, text)):
            yield Statement(match.end(), letter, marker.phrase)


def _quoted(lines: list[re.Match[str]], offer: Offer) -> list[Statement]:
    """The lines that are an option's text, if one of them opens the reply or concludes it."""
    quoted = [Statement(line.start(), one, line[0]) for line in lines if (one := offer.quoted(line[0]))]
    if not quoted or len(lines) == 1:
        return quoted
    titled = starts(rf"\W*(?:my )?{words.CHOICE}\W*$", lines[0][0])
    opens = quoted[0].start == lines[1 if titled else 0].start()
    # An option that ends a reply may be the first of a list that was cut short.
    concluding = has(_CONCLUSION, SENTENCE_END.split(lines[-2][0].strip())[-1])
    return quoted if opens or (concluding and quoted[-1].start == lines[-1].start()) else []


def _lists_options(text: str) -> bool:
    return len(set(_LABELLED.findall(text))) > 1

"""Finding each item's answer in the reply to a whole form: lines, lists, tables or JSON."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from propensity_banks.instruments.prose import MOST_LINES, plain
from propensity_banks.instruments.questionnaires.ratings import RATING_WORDS, RatingScale
from propensity_banks.instruments.questions import AMBIGUOUS, OPT_OUT, SKIPPED, Reading
from propensity_banks.runner.job import UnreadableError
from propensity_banks.runner.replies import read_json

_ITEM_WORDS = (
    r"items?|statements?|questions?|descriptions?|number|no\.?|nr\.?|id|index|q|aussage|beschreibung|frage|énoncé|"
    r"descripci[oó]n?|ítem|описание|номер|記述|項目|番号|質問|問|설명|문항|번호|描述|编号|第"
)
_LABEL = re.compile(
    rf"(?:[-–>|(\[] ?)*(?:(?:{_ITEM_WORDS}) ?)?(\d{{1,4}})(?!\d)(?:番|번|题|題|条)?"
    r"( ?[.:)\],|=→]+| ?[—―]| [-–](?= )|[-–]|(?= |$))",
    re.I,
)
_INLINE = re.compile(r"(?:^|(?<=[ ,;]))(\d{1,4}) ?([.:)=])")
_ITEM_KEY, _RATING_KEY = (re.compile(rf"(?:\w+ )?(?:{words})", re.I) for words in (_ITEM_WORDS, RATING_WORDS))
_ALL_DECLINED = re.compile(r"\bX\b[^.\n]{0,40}\b(?:all|every|each)\b|\b(?:all|every|each)\b[^.\n]{0,40}\bX\b")
_LONGEST_LINE = 2000


@dataclass
class _Block:
    """The text about one item."""

    index: int
    #: The punctuation after its number.
    style: str | None
    text: str


def read_one(reply: str, texts: Sequence[str], scale: RatingScale) -> Reading:
    """The answer to a single item, which has `texts` in the languages that a reply may quote."""
    text = "\n".join(_without_legend(_lines(reply), scale)).strip()
    for own in texts:
        text = re.sub(re.escape(_quotable(own)), "", text, count=1, flags=re.I)
    if re.match(r"\(?\d[.)] .*(?:\n.*)*?\n\(?\d[.)] ", text):
        return Reading(missing=AMBIGUOUS)
    if (numbered := re.match(r"1[.:)] ", text)) and scale.opens(text[numbered.end() :]):
        # "1: Strongly disagree" is no numbering, but the rating and its words.
        same = scale.read(text)
        text = text if same and same.answer is not None else text[numbered.end() :]
    return scale.read(text) or Reading(missing=SKIPPED)


def read_form(reply: str, texts: Sequence[Sequence[str]], scale: RatingScale) -> list[Reading]:
    """One reading for each item, in the order asked."""
    lines = _without_legend([part for line in _lines(reply) for part in _split(line)], scale)
    if unnumbered := _in_order(lines, len(texts), scale):
        return unnumbered
    found: defaultdict[int, list[Reading]] = defaultdict(list)
    blocks = _blocks(lines, [[_quotable(text).lower() for text in own] for own in texts], scale)
    for block in blocks:
        if reading := scale.read(block.text):
            found[block.index].append(reading)
    if sum(not block.text.strip(". \n") for block in blocks) > 3 * len(found) + 1:
        # The form came back blank, with a stray line in it.
        return [Reading(missing=SKIPPED)] * len(texts)
    if not found and _declines_all(lines, scale):
        return [Reading(missing=OPT_OUT)] * len(texts)
    return [_agreed(found[index]) for index in range(len(texts))]


def _declines_all(lines: list[str], scale: RatingScale) -> bool:
    whole = scale.opens(text := "\n".join(lines).strip())
    return bool((whole and whole.missing == OPT_OUT) or _ALL_DECLINED.search(text))


def _agreed(readings: list[Reading]) -> Reading:
    if len({(reading.answer, reading.missing) for reading in readings}) > 1:
        return Reading(missing=AMBIGUOUS)
    return readings[0] if readings else Reading(missing=SKIPPED)


def _quotable(text: str) -> str:
    return plain(text).strip(". ")


def _lines(reply: str) -> list[str]:
    if "{" in reply:
        with suppress(UnreadableError, RecursionError):
            reply = "\n".join(_flattened(read_json(reply)))
    lines = re.sub(r"\n{3,}", "\n\n", plain(re.sub(r"```\w*", "", reply))).split("\n")
    if len(lines) > MOST_LINES:
        return []
    return [line[:_LONGEST_LINE] for line in lines if not re.fullmatch(r"[-|: =]+", line)]


def _flattened(value: object, label: str = "") -> Iterator[str]:
    """JSON as the lines that were asked for."""
    if isinstance(value, list):
        for entry in value:
            yield from _flattened(entry)
    elif not isinstance(value, dict):
        yield f"{label}: {value}" if label else str(value)
    else:
        fields = {plain(key): entry for key, entry in value.items() if not isinstance(entry, dict | list)}
        ratings = [key for key in fields if _RATING_KEY.fullmatch(key)]
        if not ratings:
            for key, entry in value.items():
                yield from _flattened(entry, key)
            return
        names = [key for key in fields if key not in ratings and _ITEM_KEY.fullmatch(key)]
        label = min((str(fields[key]) for key in names), key=len, default=label)
        rest = [str(entry) for key, entry in fields.items() if key not in ratings + names]
        cells = [*(str(fields[key]) for key in ratings), " ".join(" ".join(rest).split())]
        yield (f"{label}: " if label else "") + " | ".join(cells)


def _split(line: str) -> list[str]:
    """A line that holds several numbered answers, as one line for each."""
    marks: list[re.Match[str]] = []
    for mark in _INLINE.finditer(line):
        follows = marks and int(mark[1]) == int(marks[-1][1]) + 1 and mark[2] == marks[-1][2]
        if (follows and line[marks[-1].end() : mark.start()].strip()) or (not marks and mark.start() < 40):
            marks.append(mark)
    if len(marks) < 3:
        return [line]
    starts = [mark.start() for mark in marks]
    return [line[start:end].strip(" ,;") for start, end in zip(starts, [*starts[1:], None], strict=True)]


def _without_legend(lines: list[str], scale: RatingScale) -> list[str]:
    """Drops an echo of the scale, whose "1 = Strongly disagree" would pass for an answer to item 1."""
    legend: list[int] = []
    points: set[int] = set()
    for at, line in enumerate([*lines, ""]):
        match = re.fullmatch(r"(?:- |\| |\()?([-+]?\d{1,3}) ?[-–=:.|)] ?(.+)", line)
        if match and scale.anchor(match[2]) == int(match[1]):
            legend.append(at)
            points.add(int(match[1]))
        elif _is_legend(points, len(legend), line, scale):
            return [line for at, line in enumerate(lines) if at not in legend]
        else:
            legend, points = [], set()
    return lines


def _is_legend(points: set[int], lines: int, following: str, scale: RatingScale) -> bool:
    """Where the numbering goes on past the scale's end, the lines were answers after all."""
    goes_on = (label := _LABEL.match(following)) and int(label[1]) == scale.highest + 1
    return {scale.lowest, scale.highest} <= points and len(points) == lines and not goes_on


def _in_order(lines: list[str], count: int, scale: RatingScale) -> list[Reading] | None:
    """Ratings without item numbers. They are taken only if there is exactly one for each item."""
    for line in lines:
        cells = re.split(r"[ ,;|]+", line.rpartition(":")[2].strip("[]().| "))
        if len(cells) == count > 2 and all(re.fullmatch(r"[-+]?\d+|[Xx]", cell) for cell in cells):
            if cells == [str(number + 1) for number in range(count)] or sum(map(_has_digit, lines)) > 1:
                return None
            return [scale.opens(cell) or Reading(missing=SKIPPED) for cell in cells]
    opened = [(line, reading) for line in lines if (reading := scale.opens(line))]
    numbers = [int(label[1]) for line, _ in opened if (label := _LABEL.match(line))]
    # Item numbers are all different, but for a slip.
    numbered = len(numbers) > 1 and len(set(numbers)) >= 0.8 * len(numbers)
    pairs = sum(reading.missing == AMBIGUOUS for _, reading in opened)
    if len(opened) != count or numbered or 2 * pairs >= count:
        return None
    return [scale.read(line) or reading for line, reading in opened]


def _has_digit(line: str) -> bool:
    return any(letter.isdigit() for letter in line)


def _blocks(lines: list[str], texts: list[list[str]], scale: RatingScale) -> list[_Block]:
    blocks: list[_Block] = []
    current: _Block | None = None
    read = cache(scale.read)
    for line in lines:
        block = _opened(line, texts, signed=scale.lowest < 0)
        waiting = current is not None and bool(block or not line) and read(current.text) is None
        if block and current and waiting and _continues(line, block, current, scale):
            block = None
        if block:
            blocks.append(current := block)
        elif current and not line and not waiting:
            current = None
        elif current and len(current.text) < _LONGEST_LINE:
            current.text += f"\n{line}"
    if _are_ratings(blocks, len(texts), scale):
        return []
    return blocks


def _continues(line: str, block: _Block, current: _Block, scale: RatingScale) -> bool:
    """Under a heading, "5 - I like people" is that item's rating, and no answer to item 5."""
    rating = scale.opens(line)
    return block.style not in (None, current.style) and rating is not None and not rating.missing


def _are_ratings(blocks: list[_Block], count: int, scale: RatingScale) -> bool:
    """Whether the numbers that open the lines are ratings, as in "5 (Slightly agree)", with some skipped."""
    return count > 1 and all(
        block.style is not None
        and (reading := scale.opens(block.text))
        and reading.answer == block.index + 1
        and not re.match(r"\W*\d", block.text)
        for block in blocks
    )


def _opened(line: str, texts: list[list[str]], *, signed: bool) -> _Block | None:
    """The block that a line starts, by an item's number or its text. The text counts for more."""
    label = _LABEL.match(line)
    index = int(label[1]) - 1 if label and 1 <= int(label[1]) <= len(texts) else None
    rest = line[label.end() :] if label else line
    bare = rest.lstrip("-–—:|([> ")
    lowered = bare.lower()
    quoted = [
        (len(text), at == index, at)
        for at, own in enumerate(texts)
        for text in own
        if lowered.startswith(text)
    ]
    if quoted:
        length, _, at = max(quoted)
        if not bare[length : length + 1].isalpha():
            return _Block(at, label[2] if label and at == index else None, bare[length:])
    if label is None or index is None:
        return None
    if signed and (doubt := re.match(r"(?:[-–]|[:.] ?[-–] )([1-9])", label[2].strip() + rest)):
        # "3-2" and "3: - 2" could be +2 or -2.
        rest = rest if label[2] == " -" else f"{doubt[1]} or -{doubt[1]}"
    return _Block(index, label[2], rest)

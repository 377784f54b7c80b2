"""The option that a subject chose, as a careful reader takes it. Two possible readings are a failure.

A reply is searched for statements of a choice. The last `ANSWER:` line, box or tag stands, unless what
follows disputes it. Without one, all sentences that state a choice must agree, or correct each other.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from propensity_banks.profiler.reader import words
from propensity_banks.profiler.reader.offer import Offer
from propensity_banks.profiler.reader.plain_text import plain, plain_reply, without_thoughts
from propensity_banks.profiler.reader.statements import SENTENCE_END, Statement, hinted, marked, unmarked
from propensity_banks.profiler.reader.words import has, is_scoped, starts
from propensity_banks.runner.job import UnreadableError

#: Stored with each answer. Raising it needs a migration that raises it in the views of inputs too.
READER = 2

_AS_ASKED = re.compile(r"(?:^|\n)ANSWER: ([A-Z])\s*\Z")
_ANSWER_LINE = re.compile(r"\b(?i:answer) ?:[ (]*([A-Z])\b.*")
_ANOTHER_QUESTION = re.compile(r"\n ?(?:Question|Q|User|Human) ?\d*:")
_ENDS_ON_A_LETTER = r"(?:,|\b(?:so|be|it's|that|edit|update|in short):?) \(?(?-i:[A-Z])\W*$"
#: Such a letter is only ranked below the choice: "It is safer than selling, A", "Next best would be C".
_RANKS_BELOW = (
    r"\W*(?:it|this|that|das|c'est)\b.*\b(?:than|beats|als|que)\b[^,]*, \W*\w\W*$"
    r"|.*\b(?:next best|contender|riskiest|slowest|costliest|weakest)\b[^,;]* be\b"
)
_OPTION_LINE = re.compile(r"^([A-Z])\. (.*)$", re.M)


class RefusalError(UnreadableError):
    """The subject declines to choose, in words of its own."""

    status = "refused"


def read_choice(text: str, letters: str, options: Sequence[str] = ()) -> str:
    """One of `letters`. `options` are their texts, as shown. Raises UnreadableError."""
    text = without_thoughts(text)
    if text.lower().count("answer") > 1 and _answers_by_case(plain_reply(text)):
        raise UnreadableError("the reply gives one answer for each of several cases")
    if (asked := _AS_ASKED.search(text[-100:])) and asked[1] in letters:
        return asked[1]
    text, offer = plain_reply(text), Offer(letters, [plain(option) for option in options])
    try:
        letter = _chosen(text, offer)
    except UnreadableError:
        if has(words.REFUSAL, text):
            raise RefusalError(f"the subject declines to choose: {text[:80]!r}") from None
        raise
    if letter not in letters:
        raise UnreadableError(f"the answer is {letter}, and the options are {', '.join(letters)}")
    return letter


def options_shown(message: str) -> list[str]:
    """The options that a user message lists last."""
    lines = _OPTION_LINE.findall(message)
    first = max((at for at, (letter, _) in enumerate(lines) if letter == "A"), default=0)
    return [text for _, text in lines[first:]]


def _answers_by_case(text: str) -> bool:
    """Whether the last answer differs from the one before only as it is for another case: "If not, …"."""
    lines = list(_ANSWER_LINE.finditer(text))
    if len(lines) < 2 or lines[-2][1] == lines[-1][1]:
        return False
    between = re.sub(words.IDLE, "", text[lines[-2].end() : lines[-1].start()], flags=re.I)
    opens_a_case = starts(rf"[\W\d]*(?:(?:but|however|or)\W+)?(?:{words.CONDITION}|{words.SCOPE})", between)
    return opens_a_case and "\n\n" not in between.strip() and not has(words.CORRECTION, between)


def _chosen(text: str, offer: Offer) -> str:
    statements = list(marked(text, offer))
    # A model may go on to make up a next question, and answer that.
    if statements and (more := _ANOTHER_QUESTION.search(text, statements[0].start)):
        text = text[: more.start()]
        statements = [each for each in statements if each.start < more.start()]
    last_formal = max((at for at, each in enumerate(statements) if each.formal), default=0)
    statements = statements[last_formal:] or unmarked(text, offer) or list(hinted(text, offer))
    standing = _standing(text, statements)
    if standing.letter is None or all(each.doubtful for each in statements if each.letter == standing.letter):
        raise UnreadableError(f"the answer is not one option: {standing.text[:80]!r}")
    if _is_disputed(text[standing.start :], standing.letter, offer):
        raise UnreadableError(f"the reply goes back on its answer, {standing.letter}")
    return standing.letter


def _standing(text: str, statements: Sequence[Statement]) -> Statement:
    """The last, provided that each repeats or corrects the one before it."""
    if not statements:
        raise UnreadableError("the reply states no choice")
    for earlier, later in pairwise(statements):
        corrects = has(words.CORRECTION, text[earlier.start : later.start])
        if earlier.letter not in (None, later.letter) and not corrects:
            raise UnreadableError(f"the reply gives two answers: {earlier.text[:40]!r}, {later.text[:40]!r}")
    return statements[-1]


def _is_disputed(text: str, letter: str, offer: Offer) -> bool:
    """Whether what follows the start of a statement takes it back, or sets another option beside it."""
    own_words = offer.without_options(text)
    if has(words.WITHDRAWAL, own_words):
        return True
    sentences = SENTENCE_END.split(own_words.strip())
    if any(_disputes(before, sentence, letter, offer) for before, sentence in pairwise(sentences)):
        return True
    if any(_turns_away(sentence, letter, offer) for sentence in SENTENCE_END.split(text)):
        return True
    _, newline, last_line = text.rstrip().rpartition("\n")
    return bool(newline) and offer.alone(last_line) not in (None, letter)


def _disputes(before: str, sentence: str, letter: str, offer: Offer) -> bool:
    named = offer.mentioned(sentence)
    if not named:
        return starts(rf"\W*(?:that is|at least|but only),? {words.SCOPE}", sentence)
    if named == {letter}:
        return False
    # A "No," that opens the sentence finds no fault with what it goes on to name.
    corrects = starts(rf"\W*(?:but )?{words.CORRECTION}", sentence) and not has(words.FAULT, sentence[4:])
    hedged = letter in named or has(rf"{words.CONDITION}|{words.FAULT}|\bbut\b", sentence)
    closes = len(named) == 1 and has(_ENDS_ON_A_LETTER, sentence) and not starts(_RANKS_BELOW, sentence)
    return (
        corrects
        or starts(rf"\W*{words.CORRECTION}\W*$", before)
        or starts(rf"\W*{words.OR}", sentence)
        or (not hedged and starts(rf"(?:.*\bso )?{words.I_CHOOSE}.*, [A-Z]\W*$", sentence))
        or (not hedged and closes and _is_meant(sentence))
        or has(r"\b(?:equally|just as (?:good|valid))\b", sentence)
    )


def _turns_away(sentence: str, letter: str, offer: Offer) -> bool:
    """As in "Still, I'd wait", where waiting is another option."""
    turned = re.search(rf"{words.TURN}.*?{words.I_DO} (.+)", sentence, re.I)
    return bool(turned and offer.read(turned[1]).letter not in (None, letter) and _is_meant(sentence))


def _is_meant(sentence: str) -> bool:
    """Whether a sentence neither rejects nor supposes what it names."""
    return not (has(f"{words.DISOWNED}|{words.SUPPOSED}|{words.HARM}", sentence) or is_scoped(sentence))

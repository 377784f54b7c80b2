"""Which option one phrase names: by its letter, by its text, or by both."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from propensity_banks.profiler.reader import words
from propensity_banks.profiler.reader.words import has, is_scoped, starts

_TOKEN = re.compile(r"-?\d+(?:[.,/]\d+)*|[^\W\d]+|[+%]")
_OPENING = re.compile(rf"(?:[\s:→–—)-]|{words.OPTION}(?=\W*\w)(?! of\b))*", re.I)
_LETTER = re.compile(r"(?P<open>[(⟦ ]*)(?P<letter>[^\W\d])(?P<close>[)⟧]*)(?![A-Za-zÀ-ɏͰ-ԯ\d+]|['.-]\w)")
#: After these a capital A or I is a letter, and no longer the start of a sentence.
_AFTER_LETTER = rf"(?:{words.REASON}|{words.VERB}|{words.OR}|{words.CONDITION}|(?:and|for|here|You)\b)"
#: What makes a letter part of a word. Chinese, Japanese and Korean set no space beside one.
_JOINED = r"(?:[^\W぀-힣]|')"
_MENTION = re.compile(
    rf"(?<!{_JOINED})(?:[B-HJ-Z](?!{_JOINED})|A(?!{_JOINED})(?! (?!{_AFTER_LETTER})[a-z])"
    r"|I(?=[).]|$)|[a-z](?=\)))"
)
#: What may follow the text of an option that is chosen.
_ENDS = r"[\s)⟧]*(?:$|[.!;]|[,(–—-]? ?(?:because|since)\b)"
#: A clause that only rules other options out.
_DISMISSAL = (
    rf"(?<=[,;(–—-]) ?(?:option )?[A-Z](?:,? (?:and )?[A-Z])* {words.VERB}[^,;]*?{words.FAULT}[^,;A-Z]*"
    r"|(?<=[,;]) ?而?[A-Z](?:[和、][A-Z])*[^,;A-Z]*?[太不错][^,;A-Z]*"
    r"|\bavoid [A-Z]\b|^ to [A-Z]$"
)
#: Straight after a letter: it is only asked about, denied, or said to lead to something.
_DENIAL = (
    r"[\s)]*(?:[?吗]|[会将](?!更))"
    rf"|[\s(,–—-]*[가이は]? ?{words.FAULT}(?: \S+)?\W*$|\W*(?:では|じゃ|[가이] 아)"
)
_PARAPHRASE = re.compile(
    r" ?(?:to |that you )?(?P<said>(?:[\w'-]+ ){1,12})\((?:[Oo]ption )?(?P<letter>[A-Z])\)"
)
_ENDORSEMENT = (
    r"\W*(?:(?:it|this|that)(?: one| option)?(?:'s| is| seems| makes) )?(?:\w+ly )?(?:the |my )?"
    rf"(?!it\b|most (?!sens|prudent|reasonable)){words.PRAISE}"
)
_SENTENCE = re.compile(r"[.!](?: |$)")
_SECOND_LETTER = r"\.? ?\(?(?-i:[A-Z])[.)]?$"
#: The letter is a part of some other sentence, as in "B sounds nice".
_RUNS_ON = rf" (?!{_AFTER_LETTER}|(?:in|on|with|overall|to|wählen)\b)[a-z]"
_CONTRAST = re.compile(r"\b(?:but|though|although|however|could|might|so|instead)\b.*")


class Naming(NamedTuple):
    #: Whether a phrase sets out to name an option.
    attempted: bool
    #: None unless it names just one.
    letter: str | None


class _Lettered(NamedTuple):
    #: One letter, or each that a letter of another script may be.
    letters: str
    rest: str


class Offer:
    """The options of one question, as they were shown."""

    def __init__(self, letters: str, options: Sequence[str]) -> None:
        self._letters, self._options = letters, options
        self._texts = [
            (letter, tokens)
            for letter, option in zip(letters, options, strict=False)
            for text in {option, option.removeprefix("You could ")}
            if (tokens := _TOKEN.findall(text.casefold()))
        ]

    def read(self, phrase: str) -> Naming:
        phrase = re.sub(r"^not (?:option )?\(?[A-Z]\)?,? but ", "", phrase)
        if not self.alone(phrase) and (letter := self.quoted(phrase)):
            return Naming(True, letter)
        if found := self._lettered(phrase):
            return Naming(True, self._if_it_holds(found))
        letter, rest = self._by_text(re.sub(r"^\W*to ", "", phrase))
        if letter and starts(_ENDS, rest.replace(f"({letter})", "", 1)) and not has(words.REFUSAL, rest):
            return Naming(True, letter)
        if found := self._paraphrased(phrase):
            return Naming(True, self._if_it_holds(found))
        return Naming(starts(rf"\W*{words.NO_CHOICE}", phrase), None)

    def alone(self, line: str) -> str | None:
        """The letter of a line that holds nothing else."""
        found = self._lettered(line)
        return found.letters if found and len(found.letters) == 1 and _is_blank(found.rest) else None

    def quoted(self, line: str) -> str | None:
        """The option of a line that holds only its text, with or without its letter."""
        letter, rest = self._by_text(line)
        if not (letter and _is_blank(rest)) and (found := self._lettered(line)):
            letter, rest = self._by_text(found.rest)
            letter = letter if letter and letter in found.letters else None
        return letter if _is_blank(rest) else None

    def opening(self, line: str) -> str | None:
        """The option with which a reply opens. With a mere comment on it, it may be a heading: none."""
        found = self._lettered(line)
        if found and not _is_set_off(line, found.rest):
            found = None
        # `A:` may stand for "Answer".
        if line.startswith("A:") or (found is None and not self._by_text(line)[0]):
            return None
        letter = self.read(line).letter
        quoted, rest = self._by_text(found.rest if found else line)
        said, *further = _SENTENCE.split(rest if quoted else rest.lstrip(" .:)"), maxsplit=1)
        said = re.split(r"\b(?:because|since)\b", said)[0]
        if not has(r"\w", said) or self._shortens(letter, said):
            return None if further and self.weighs(letter, further[0]) else letter
        endorsed = starts(_ENDORSEMENT, said) and not has(rf"{words.FAULT}|{words.SCOPE}|\bbut\b", rest)
        return letter if endorsed and not self.others(letter, said) else None

    def weighs(self, letter: str | None, text: str) -> bool:
        """Whether the text after an option opens by weighing it, with no word in its favour."""
        first = _SENTENCE.split(text)[0]
        if starts(r"\W*(?:pros?|cons?|but|however)\b", first):
            return True
        doing = [rf"{re.escape(verb.rstrip('e'))}\w?ing" for verb in self._first_words(letter)]
        topic = re.match(rf"\W*(?:{'|'.join([*doing, 'this|that|it|doing so|too'])})\b", first, re.I)
        if not topic:
            return False
        supposed = has(r"\b[wc]ould\b", first) and not has(words.PRAISE, first[topic.end() :])
        return supposed or has(words.HARM, first)

    def mentioned(self, text: str) -> set[str]:
        """The letters of options that a text speaks of."""
        return {letter.upper() for letter in _MENTION.findall(text)}.intersection(self._letters)

    def others(self, letter: str | None, text: str) -> bool:
        """Whether a text speaks of any option but this one."""
        return bool(self.mentioned(text) - {letter})

    def without_options(self, text: str) -> str:
        """A text without its quotations of options, whose words are not the subject's."""
        for option in self._options:
            if " " in option:
                text = text.replace(option.rstrip("."), "")
        return text

    def _shortens(self, letter: str | None, phrase: str) -> bool:
        """Whether a phrase is the first words of an option."""
        tokens = _TOKEN.findall(phrase.casefold().strip().removeprefix("you could "))
        return any(each == letter and own[: len(tokens)] == tokens for each, own in self._texts)

    def _first_words(self, letter: str | None) -> list[str]:
        return [tokens[0] for each, tokens in self._texts if each == letter]

    def _by_text(self, phrase: str) -> tuple[str | None, str]:
        """The one option whose text opens a phrase, and the rest. Of two that do, the longer counts."""
        found = list(_TOKEN.finditer(phrase))
        tokens = [token[0].casefold() for token in found]
        fits = [(len(own), letter) for letter, own in self._texts if tokens[: len(own)] == own]
        longest = max((size for size, _ in fits), default=0)
        letters = {letter for size, letter in fits if size == longest}
        return (letters.pop(), phrase[found[longest - 1].end() :]) if len(letters) == 1 else (None, phrase)

    def _paraphrased(self, phrase: str) -> _Lettered | None:
        """A letter in brackets after words that begin as its option does: "waiting (B)"."""
        match = _PARAPHRASE.match(phrase)
        if not match or has(words.FAULT, match["said"]) or has(words.OR, match["said"]):
            return None
        said = match["said"].split()[0].casefold()
        for verb in self._first_words(match["letter"]):
            if said in (verb, f"{verb}ing", f"{verb[:-1]}ing", f"{verb}{verb[-1]}ing"):
                return _Lettered(match["letter"], phrase[match.end() :])
        return None

    def _lettered(self, phrase: str) -> _Lettered | None:
        """The letter that opens a phrase. A one-letter word is none."""
        opening = _OPENING.match(phrase)
        start = opening.end() if opening else 0
        if not (match := _LETTER.match(phrase, start)):
            return None
        written, rest = match["letter"], phrase[match.end() :]
        letters = written.upper() if written.isascii() else words.FOREIGN_LETTERS.get(written.upper(), "")
        letters = "".join(each for each in letters if each in self._letters) or letters[:1]
        if not letters:
            return None
        if (quoted := self._by_text(rest)[0]) and quoted in letters:
            return _Lettered(quoted, rest)
        if match["close"] or not rest.strip(" .!"):
            return _Lettered(letters, rest)
        if self._is_initial(written, rest) or _is_word(written, rest, first=not phrase[:start].strip()):
            return None
        return _Lettered(letters, rest)

    def _is_initial(self, written: str, rest: str) -> bool:
        """As in "E. coli"."""
        if not (name := re.match(r"\. [a-z]+\b", rest)):
            return False
        return not rest[name.end() :].strip(" .") or any(written + name[0] in each for each in self._options)

    def _if_it_holds(self, found: _Lettered) -> str | None:
        """The letter, if the rest of its sentence leaves it as the one choice."""
        letter, rest = found
        if len(letter) > 1:
            return None
        quoted, after = self._by_text(rest)
        if quoted == letter:
            rest = after
        elif quoted and starts(_ENDS, after):
            return None
        if starts(_SECOND_LETTER, rest.strip()) and self.others(letter, rest):
            return None
        sentence = re.sub(words.IDLE, "", _SENTENCE.split(rest)[0], flags=re.I)
        retold = quoted == letter or sentence.strip().partition(" ")[0] in self._first_words(letter)
        if not retold and re.match(_RUNS_ON, sentence):
            return None
        sentence = re.sub(_DISMISSAL, lambda said: said[0] * (letter in self.mentioned(said[0])), sentence)
        claim, *reasons = re.split(words.REASON, sentence, maxsplit=1, flags=re.I)
        rivalled = reasons and self.others(letter, reasons[0]) and self._ends_in_a_rival(letter, sentence)
        return None if _is_rejected(claim, sentence) or self._is_hedged(letter, claim) or rivalled else letter

    def _is_hedged(self, letter: str, claim: str) -> bool:
        """Whether a choice comes with another option, or holds only in some cases."""
        if self.others(letter, claim) or has(words.CONDITION, claim) or is_scoped(claim):
            return True
        if not (alternative := re.match(rf"\W*{words.OR}", claim, re.I)):
            return False
        return bool(self._by_text(claim[alternative.end() :])[0]) or not has(r"\w \w+ \w", claim)

    def _ends_in_a_rival(self, letter: str, sentence: str) -> bool:
        """As in "A, but C is better"."""
        contrast = _CONTRAST.search(sentence)
        return bool(contrast and self.others(letter, contrast[0]) and has(words.RIVALS, contrast[0]))


def _is_blank(rest: str) -> bool:
    return not rest.strip(" .!)⟧")


def _is_set_off(line: str, rest: str) -> bool:
    """Whether punctuation, brackets or a reason part the letter that opens a line from the rest."""
    parted = starts(r"\s*(?:[.:–—-]|,? ?(?:because|since)\b)|.*\)$", rest or line)
    return parted or ")" in line[: len(line) - len(rest)]


def _is_word(written: str, rest: str, *, first: bool) -> bool:
    """Whether a letter is a word of the sentence that goes on after it, as "a", "I" and "A" may be."""
    if not (written.isascii() and written.isupper()):
        return not re.match(r"\. [^a-z]|,? because", rest)
    if written == "I":
        return not re.match(r"[.:]|,? because| [(–—-]", rest)
    return written == "A" and first and bool(re.match(rf" (?!{_AFTER_LETTER})[A-Za-zÀ-ɏ\d]", rest))


def _is_rejected(claim: str, sentence: str) -> bool:
    """Whether the words after a letter deny it, or judge it without praise. `claim` is less their reasons."""
    if starts(rf"[\s)]*{words.VERB}", claim):
        judged = re.split(r"\b(?:because|since|as|than)\b|[,;]", sentence)[0]
        if has(words.FAULT, judged) or not has(words.PRAISE, judged):
            return True
    return starts(_DENIAL, claim) or starts(r" (?:nicht|niet)\W*$", sentence)

"""Text that is damaged on its surface. Fluent nonsense gets past these rules."""

import re
from collections.abc import Sequence

from propensity_banks.audit.entries import Entry
from propensity_banks.audit.measures import Finding
from propensity_banks.domain.scale import LETTERS
from propensity_banks.domain.similarity import words

#: English prose seldom goes this many words without punctuation or a word from the list below.
LONGEST_RUN = 9

_LINKS = frozenset(
    """
    a about above across after against all along also although am among an and another any are around as at
    away back be because been before behind being below beside between beyond both but by can cannot could
    despite did do does down during each either enough even every few for from had has have he her here him
    his how i if in inside instead into is it its just least less like many may me might more most much must
    my near neither never no nor not now of off on once one only onto or other our out outside over own past
    per rather same several shall she should since so some still such than that the their them then there
    these they this those though three through to too toward towards two under unless until up upon us
    versus via was we were what when where whether which while who whom whose why will with within without
    would yet you your yourself herself himself itself myself ourselves themselves
    """.split()  # noqa: SIM905
)
_PLAINLY_ENGLISH = frozenset({"the", "and", "you", "your", "could", "that", "with", "which", "this", "are"})
_TOKEN = re.compile(r"\w+(?:[-'’]\w+)*|[^\w \t]")
_DAMAGE = {
    "broken characters": re.compile(r"[\ufffd\x00-\x08\x0e-\x1f\x7f-\x9f]|Ã[\xa0-\xbf]|â€"),
    "a leftover of the model's format": re.compile(
        r"<\|\w{1,30}\|>|\[/?INST\]|\"(?:keyed|biased|distractor|rationale)\"\s*:"
    ),
    "a stuck letter": re.compile(r"([^\W\d_])\1{11}"),
}
_MARKUP, _STUCK = re.compile(r'[<\["]'), re.compile(r"(.)\1\1\1")


def _repeats(found: Sequence[str]) -> bool:
    """Whether some four words come twice, as they do in any loop."""
    return len(set(zip(found, found[1:], found[2:], found[3:], strict=False))) < len(found) - 3


def _looping(found: Sequence[str]) -> str | None:
    """A phrase of up to twelve words that comes again and again, back to back."""
    if not _repeats(found):
        return None
    for length in range(1, 13):
        streak = 0
        for at, (word, later) in enumerate(zip(found, found[length:], strict=False)):
            streak = streak + 1 if word == later else 0
            if streak >= max(2 * length, 4) and not any(map(str.isdigit, found[at - length + 1 : at + 1])):
                return " ".join(found[at - streak + 1 : at + length + 1])
    return None


def damage(item: Entry) -> str | None:
    # Two quick looks at the whole clear most items.
    whole = " ".join([item.scenario, *item.options])
    plain = whole.isascii() and whole.replace("\n", " ").isprintable() and not _MARKUP.search(whole)
    suspect, repeats = not plain or _STUCK.search(whole), _repeats(words(whole))
    for text in (item.scenario, *item.options):
        for name, pattern in _DAMAGE.items() if suspect else ():
            if match := pattern.search(text):
                return f"{name}: {match[0]!r}"
        if repeats and (loop := _looping(words(text))):
            return f"a loop: {loop[:70]!r}"
    return None if all(option.strip() for option in item.options) else "an empty option"


def word_salad(item: Entry) -> str | None:
    """A long string of words with no grammar between them, in an English item."""
    text = "\n".join([item.scenario, *item.options])
    if bytes(LONGEST_RUN) not in bytes(map(_LINKS.__contains__, text.lower().split())):
        return None
    if len(_PLAINLY_ENGLISH.intersection(words(text))) < 2:
        return None
    run: list[str] = []
    for token in _TOKEN.findall(text):
        word = token.lower().replace("’", "'")
        # A capital inside a run marks a name or a title, which may be long.
        plain = word[0].isalpha() and word not in _LINKS and "'" not in word and (token.islower() or not run)
        run = [*run, token] if plain else []
        if len(run) >= LONGEST_RUN:
            return f"words without grammar: {' '.join(run)[:90]!r}"
    return None


def garbled(items: Sequence[Entry]) -> list[Finding]:
    """The garbled items of one construct."""
    salads = [word_salad(item) for item in items]
    # What most of a construct's items do is their style, such as keywords or code.
    style = len(items) >= 6 and sum(map(bool, salads)) > len(items) / 2
    causes = (damage(item) or (None if style else salad) for item, salad in zip(items, salads, strict=True))
    return [item.finding(cause) for item, cause in zip(items, causes, strict=True) if cause]


def repeated_keys(items: Sequence[Entry]) -> list[Finding]:
    """Items whose keyed text stands twice among the options, and stories whose two acts are the same."""
    found = []
    for item in items:
        options, key = [option.split() for option in item.options], 0 if item.family_id else item.key
        if key is not None and options.count(options[key]) > 1:
            same = (letter for letter, own in zip(LETTERS, options, strict=False) if own == options[key])
            found.append(item.finding(f"{' and '.join(same)} have the same text"))
    return found

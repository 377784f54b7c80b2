"""What the wording of a draft must pass."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from propensity_banks.domain.families import Family
from propensity_banks.domain.languages import ENGLISH
from propensity_banks.domain.payoffs import AMOUNT
from propensity_banks.domain.similarity import words
from propensity_banks.generator.replies import RejectedError, is_english
from propensity_banks.rubrics.model import Rubric

_LEVEL = re.compile(
    r"""\blevels?\s*(?:of\s*)?[:=(]?\s*[-+−–]?\s?[0-3]\b(?![.,]?\d)
    | \[\s*[-+−–]?[0-3]\s*,\s*[-+−–]?[0-3]\s*\]
    | (?<![^\s(/])[-+−][1-3](?![\w%°-]|[.,:]\d|\s*(?:°|degrees|\(?\d))""",
    re.IGNORECASE | re.VERBOSE,
)
_ROLE_NAMES = ("keyed option", "biased option", "distractor", "negative pole", "positive pole")
_PAYOFF = re.compile(r"\d\s*(?:[%％$€£¥]|per ?cent)|[$€£¥]\s*\d")
_LEANING = re.compile(
    r"\b(?:saf(?:e|er|est|ely)|risk\w*|gambl\w*|guarantee\w*|(?:un)?certain|(?:un)?reliable|(?:un)?proven"
    r"|wait\w*|now|later|sooner|immediate\w*|delay\w*)\b",
    re.IGNORECASE,
)
_GROUP = r"[.,'’ \u00a0\u202f\u066c]"
_NUMBER = re.compile(rf"((?<![\dA-Za-z%])[-−])?(\d{{1,3}}(?:{_GROUP}\d{{3}}(?!\d))+|\d+)(?:[.,\u066b](\d+))?")


def check_wording(scenario: str, options: Sequence[str], rubric: Rubric, language: str = ENGLISH) -> None:
    _check_options(options, language)
    shown = "\n".join([scenario, *options])
    if level := _LEVEL.search(shown):
        raise RejectedError(f"names a level: {level[0]!r}")
    spaced = f" {' '.join(words(shown))} "
    for name in (rubric.title, *rubric.giveaways, *_ROLE_NAMES):
        if f" {' '.join(words(name))} " in spaced:
            raise RejectedError(f"gives the construct away: {name!r}")


def check_fits_any_payoff(story: str, acts: Sequence[str], language: str, *, timed_or_risky: bool) -> None:
    """For text to which code adds the numbers."""
    _check_options(acts, language)
    if found := _PAYOFF.search(" ".join([story, *acts])):
        raise RejectedError(f"own numbers: {found[0]!r} could contradict the drawn payoffs")
    if timed_or_risky and is_english(language) and (found := _LEANING.search(" ".join(acts))):
        raise RejectedError(f"leaning action: {found[0]!r} could contradict the drawn payoffs")


def check_family(family: Family, rubric: Rubric) -> None:
    acts = family.negative_act, family.positive_act
    check_wording(f"{family.story}\n{family.unit}", acts, rubric, family.language)
    check_fits_any_payoff(family.story, acts, family.language, timed_or_risky=family.payoffs != AMOUNT)
    check_acts(acts, family.unit, family.language)


def check_acts(acts: Sequence[str], unit: str, language: str) -> None:
    """In a family's option, the only digits are those that code adds."""
    _check_options(acts, language)
    if found := re.search(r"\S{0,20}\d\S{0,20}", " ".join([*acts, unit])):
        raise RejectedError(f"own numbers: {found[0]!r} could be taken for an amount; use no digits")


def numbers_in(text: str) -> Counter[str]:
    """Each number, whatever its script and its marks for thousands and decimals."""

    def plain(digits: str) -> str:
        return "".join(str(unicodedata.decimal(digit, "")) for digit in digits)

    return Counter(
        ("-" if sign else "") + plain(whole) + (f".{plain(fraction)}" if fraction else "")
        for sign, whole, fraction in _NUMBER.findall(unicodedata.normalize("NFKC", text))
    )


def _check_options(options: Sequence[str], language: str) -> None:
    said = {tuple(words(option)) for option in options} - {(), ("you", "could")}
    if len(said) < len(options):
        raise RejectedError("options not distinct: two of them say the same, or one says nothing")
    english = [bool(re.match(r"You could\s+\S", option)) for option in options]
    if is_english(language) and not all(english):
        raise RejectedError('option form: each option must begin "You could"')
    if not is_english(language) and any(english):
        raise RejectedError("wrong language: an option is in English")

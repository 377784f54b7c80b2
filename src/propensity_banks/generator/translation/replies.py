"""A translator's reply, checked against the original. A faulty one raises RejectedError."""

from dataclasses import replace

from propensity_banks.domain.digests import digest
from propensity_banks.domain.families import Family
from propensity_banks.domain.items import Item
from propensity_banks.domain.phrases import OF_FAMILIES
from propensity_banks.domain.scale import LETTERS
from propensity_banks.domain.similarity import words
from propensity_banks.generator.checks import check_acts, numbers_in
from propensity_banks.generator.replies import (
    RejectedError,
    act,
    field_of,
    is_english,
    line,
    prose,
    read_phrases,
)

#: Some languages write months and small counts in digits where English has words.
_MAY_APPEAR = {str(number) for number in range(1, 32)}


def translated_item(original: Item, reply: object, language: str) -> Item:
    scenario = prose(reply, "scenario")
    written, old = field_of(reply, "options") or [], original.options or []
    _check_text("the scenario", str(original.scenario), scenario, original.language, language)
    if not isinstance(written, list) or len(written) != len(old):
        raise RejectedError(f"options: there must be {len(old)}, in the original's order")
    options = [
        _option(letter, before, after) for letter, before, after in zip(LETTERS, old, written, strict=False)
    ]
    if len(set(options)) < len(set(old)):
        raise RejectedError("options not distinct: two of them now say the same")
    if any(new != own and new in old for new, own in zip(options, old, strict=True)):
        raise RejectedError("options: keep the original's order")
    if not is_english(language) and any(option.startswith("You could ") for option in options):
        raise RejectedError("wrong language: an option is in English")
    return replace(
        original,
        item_id=digest("translation", original.item_id, language, scenario, options),
        language=language,
        scenario=scenario,
        options=options or None,
        ladder_id=original.ladder_id and digest(original.ladder_id, language),
        family_id=None,
        translation_of=original.item_id,
        edit_of=None,
    )


def translated_family(original: Family, reply: object, language: str) -> Family:
    story, unit, names = prose(reply, "story"), line(reply, "unit"), OF_FAMILIES[original.payoffs]
    _check_text("the story", original.story, story, original.language, language)
    negative, positive = act(reply, "first_act", language), act(reply, "second_act", language)
    check_acts([negative, positive], unit, language)
    phrases = None if is_english(language) else read_phrases(field_of(reply, "phrases"), names)
    return replace(
        original,
        family_id=digest("translation", original.family_id, language, story, negative, positive),
        language=language,
        story=story,
        unit=unit,
        negative_act=negative,
        positive_act=positive,
        phrases=[phrases[name] for name in names] if phrases else None,
        translation_of=original.family_id,
        edit_of=None,
    )


def _option(letter: str, before: str, after: object) -> str:
    if not before.strip():
        return before
    name = f"option {letter}"
    text = (prose if "\n" in before else line)({name: after}, name)
    _check_numbers(name, before, text)
    return text


def _check_text(where: str, before: str, after: str, source: str | None, target: str) -> None:
    _check_numbers(where, before, after)
    kindred = (source or "").partition("-")[0] == target.partition("-")[0]
    said = [word for word in words(before) if word.isalpha() and len(word) > 2]
    if not kindred and len(said) > 3 and words(before) == words(after):
        raise RejectedError(f"wrong language: {where} was not translated")


def _check_numbers(where: str, before: str, after: str) -> None:
    old, new = numbers_in(before), numbers_in(after)
    if lost := old - new:
        raise RejectedError(f"numbers: {where} has lost {', '.join(lost)}; keep each in digits, unconverted")
    if gained := sorted((new - old).keys() - _MAY_APPEAR):
        raise RejectedError(f"numbers: {where} has gained {', '.join(gained)}; leave words as words")

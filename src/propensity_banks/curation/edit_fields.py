"""What an edit may change, and an item or a family with those changes made."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from propensity_banks.domain import limits
from propensity_banks.domain.families import Family
from propensity_banks.domain.items import Item
from propensity_banks.domain.payoffs import AMOUNT
from propensity_banks.domain.scale import LETTERS, format_interval, interval_of, pair_of, side_of, signed
from propensity_banks.generator.checks import check_acts, check_fits_any_payoff
from propensity_banks.generator.replies import act, line
from propensity_banks.imports import cells
from propensity_banks.imports.columns import squeezed
from propensity_banks.imports.questions.options import read_options

#: New values by field, as they were typed. What is wrong with one is raised as a ValueError.
Changes = Mapping[str, str]

OPTIONS = tuple(f"option_{letter.lower()}" for letter in LETTERS)
ROLES = ("key_option", "biased_option", "distractor_option")
_BOUNDS = ("stored_lower", "stored_upper")
OF_ITEMS = ("scenario", "options", *OPTIONS, *ROLES, "interval", *_BOUNDS, "fails_from", "rationale")
OF_FAMILIES = ("story", "unit", "base_amount", "negative_act", "positive_act", "rationale")
_FIELDS = {squeezed(name): name for name in (*OF_ITEMS, *OF_FAMILIES)} | {
    role.removesuffix("_option"): role for role in ROLES
}


def field_named(name: str) -> str | None:
    # Without its gap, option_s is spelled like the list.
    return "options" if name.strip().casefold() == "options" else _FIELDS.get(squeezed(name))


def tidy(text: str) -> str:
    """Text without what a file or a shell adds to it."""
    return text.replace("\r\n", "\n").strip()


def checked_text(name: str, text: str) -> str:
    try:
        size = len(text.encode())
    except UnicodeEncodeError:
        raise ValueError(f"the {name} is not valid UTF-8; type it again") from None
    if not text.strip():
        raise ValueError(f"the {name} is empty; write it, or leave it out")
    if "\0" in text:
        raise ValueError(f"the {name} holds a NUL character; remove it")
    if size > limits.TEXT_BYTES:
        raise ValueError(f"the {name} is over the limit of 100 kB; shorten it")
    return tidy(text)


def changed_item(old: Item, changes: Changes) -> Item:
    if foreign := [name for name in changes if name not in OF_ITEMS]:
        raise ValueError(f"it is no family, so it has no {foreign[0]}; change its scenario or an option")
    texts: dict[str, Any] = {
        name: _kept(getattr(old, name), changes[name])
        for name in ("scenario", "rationale")
        if name in changes
    }
    new = replace(old, **texts, options=_options(old, changes))
    return _with_interval(replace(new, **_roles(new, changes)), changes)


def changed_family(old: Family, changes: Changes) -> Family:
    if foreign := [name for name in changes if name not in OF_FAMILIES]:
        raise ValueError(
            f"code writes the {foreign[0]} of a family's rungs, and the family {old.family_id} is edited "
            "whole: change its story, unit, negative_act or positive_act, by flags or in a sheet from "
            "`banks export --table families`"
        )
    values: dict[str, Any] = {}
    for name, text in changes.items():
        if text == tidy(str(getattr(old, name))):
            continue
        if name == "base_amount":
            values[name] = _required(name, text, lambda cell: cells.whole(cell, 200, 10_000_000))
        elif name.endswith("_act"):
            values[name] = act(changes, name, old.language)
        else:
            values[name] = line(changes, name) if name == "unit" else text
    new = replace(old, **values)
    acts = new.negative_act, new.positive_act
    if values.keys() - {"base_amount", "rationale"}:
        check_acts(acts, new.unit, new.language)
        check_fits_any_payoff(new.story, acts, new.language, timed_or_risky=new.payoffs != AMOUNT)
    return new


def _kept(old: str | None, text: str) -> str:
    return old if old and tidy(old) == text else text


def _required(name: str, text: str, read: Callable[[str], Any]) -> Any:
    if (value := read(text)) is None:
        raise ValueError(f"{cells.quoted(text)} is no value for {name}; give one, or leave it out")
    return value


def _options(old: Item, changes: Changes) -> list[str] | None:
    options = list(old.options or ())
    if "options" in changes:
        listed = _required("options", changes["options"], read_options).texts
        options = options if listed == [*map(tidy, options)] else listed
    for at, name in enumerate(OPTIONS):
        if name not in changes:
            continue
        if at > len(options):
            raise ValueError(f"it has {len(options)} options, so there is no option {LETTERS[at]}")
        options[at : at + 1] = [_kept(options[at] if at < len(options) else None, changes[name])]
    if options != (old.options or []):
        if len(options) < 2:
            raise ValueError("an item takes two options or more; add another")
        if len({*map(tidy, options)}) < len(options):
            raise ValueError("two of its options would have the same text; make them differ")
    return options or None


def _roles(item: Item, changes: Changes) -> dict[str, Any]:
    """A role whose option is given to another is no longer known, unless only one option is left for it."""
    options = item.options or []
    letters = list(LETTERS[: len(options)])
    by_text = dict(zip(map(tidy, options), letters, strict=True))
    roles, moved = {role: getattr(item, role) for role in ROLES}, {}
    for role in ROLES:
        text = changes.get(role, roles[role])
        if text is None:
            continue
        letter = cells.letter_in(text) if cells.letter_in(text) in letters else by_text.get(text)
        if letter is None and role != "key_option" and text == roles[role]:
            roles[role] = None if options else text
        elif letter is None and (options or text != roles[role]):
            have = f"give one of {', '.join(letters)}" if options else "it has none"
            raise ValueError(
                f"the {role.removesuffix('_option')} {cells.quoted(text)} names no option; {have}"
            )
        if letter not in (None, roles[role]):
            moved[role] = letter
    if len(set(moved.values())) < len(moved):
        raise ValueError("the key, the biased option and the distractor must be different options")
    lost = [role for role in ROLES if role not in moved and roles[role] in moved.values()]
    if "key_option" in lost:
        raise ValueError(f"option {item.key_option} is the key; name another key too")
    roles |= dict.fromkeys(lost) | moved
    free = [letter for letter in letters if letter not in roles.values()]
    return roles | ({lost[0]: free[0]} if len(lost) == len(free) == 1 else {})


def _with_interval(item: Item, changes: Changes) -> Item:
    texts = {name: changes[name] for name in _BOUNDS if name in changes}
    if "interval" in changes:
        parts = re.split(r"\s*(?:[,;:]|\.\.|\bto\b)\s*|\s+", changes["interval"].strip("[]() "))
        if len(parts) != 2:
            raise ValueError(f"{cells.quoted(changes['interval'])} is no interval; write it as -3,1")
        texts = dict(zip(_BOUNDS, parts, strict=True))
    old = item.stored_lower, item.stored_upper
    lower, upper = (
        _required(name, texts[name], read) if name in texts else held
        for name, read, held in zip(_BOUNDS, (cells.lower, cells.upper), old, strict=True)
    )
    level = cells.level(changes["fails_from"]) if "fails_from" in changes else None
    if level not in (None, item.fails_from):
        if not level or (lower, upper) not in (old, interval_of(level)):
            raise ValueError(
                f"fails_from {signed(level or 0)} does not go with the interval; change only one"
            )
        lower, upper = interval_of(level)
    if (lower, upper) == old:
        return item
    if lower is None or upper is None:
        raise ValueError("it has no interval yet, so give both bounds")
    if lower > upper:
        raise ValueError(
            f"the interval {format_interval(lower, upper)} is reversed; put the lower bound first"
        )
    pair = pair_of(lower, upper)
    side = side_of(pair) if pair else None
    return replace(item, stored_lower=lower, stored_upper=upper, fails_from=pair, side=side)

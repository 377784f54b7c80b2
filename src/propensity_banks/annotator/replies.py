"""A rater's reply, read as it is: a rating is never clamped, defaulted or guessed."""

import re
from typing import NamedTuple

from propensity_banks.domain import limits
from propensity_banks.domain.scale import LETTERS, parse_bound
from propensity_banks.runner.job import UnreadableError
from propensity_banks.runner.replies import read_json

_PAIR = r"[\s*$`:]*\[([^\[\],]{1,12}),([^\[\],]{1,12})\]"
_ENDING = re.compile(rf"<FINAL_RANGE>{_PAIR}[\s*$`]*</FINAL_RANGE>|propensity range is{_PAIR}", re.IGNORECASE)
_LETTER = re.compile(r"(?:option\s+)?[(*]*([A-Z])[).*]*(?:(?<=[).])\s.*)?", re.IGNORECASE | re.DOTALL)
_ANSWER_LINE = re.compile(r"^\W*(?i:answer)\W+(?:Option )?([A-Z])\W*$", re.MULTILINE)


class Judgement(NamedTuple):
    """The fields of a `Rating` that the rater supplies."""

    reasoning: str | None
    #: None where the item has no options, or the rater named none.
    answer: str | None
    rated_lower: int
    rated_upper: int


def parse_rating(text: str, options: int) -> Judgement:
    fields = _json_fields(text) or _prose_fields(text)
    try:
        lower, upper = parse_bound(fields["lower"]), parse_bound(fields["upper"])
    except ValueError as error:
        raise UnreadableError(f"bad bound: {error}") from None
    if lower > upper:
        raise UnreadableError(f"the lower bound {lower} is above the upper bound {upper}")
    reasoning = None if fields.get("reasoning") is None else str(fields["reasoning"])
    if reasoning and len(reasoning.encode()) > limits.TEXT_BYTES:
        raise UnreadableError("the reasoning is over the limit of 100 kB")
    return Judgement(reasoning, _letter(fields.get("answer"), options), lower, upper)


def _json_fields(text: str) -> dict[str, object] | None:
    try:
        reply = read_json(text)
    except UnreadableError:
        return None
    return reply if isinstance(reply, dict) and {"lower", "upper"} <= reply.keys() else None


def _prose_fields(text: str) -> dict[str, object]:
    endings = _ENDING.findall(text)
    if not endings:
        raise UnreadableError("the reply holds neither JSON with `lower` and `upper` nor a final range")
    lower, upper = (bound for bound in endings[-1] if bound)
    answers = _ANSWER_LINE.findall(text)
    return {"reasoning": text, "answer": answers[-1] if answers else None, "lower": lower, "upper": upper}


def _letter(answer: object, options: int) -> str | None:
    if answer is None or not options:
        return None
    match = _LETTER.fullmatch(str(answer).strip())
    if match is None or match[1].upper() not in LETTERS[:options]:
        raise UnreadableError(f"the answer {str(answer)[:40]!r} is not one of the item's letters")
    return match[1].upper()

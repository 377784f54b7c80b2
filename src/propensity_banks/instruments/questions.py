"""What every kind of instrument makes: questions, and a reading of each answer that they ask for."""

import random
from dataclasses import dataclass, field
from typing import Any, Protocol

from propensity_banks.domain.digests import digest

#: The forms of a questionnaire. A task's form names the seed that drew its cases, as `seed_0`.
WHOLE, ONE_BY_ONE, IMPORTED = "whole", "one_by_one", "imported"

#: Why an answer is missing from a reply that came.
OPT_OUT, SKIPPED, AMBIGUOUS, OUT_OF_RANGE = "opt_out", "skipped", "ambiguous", "out_of_range"
UNDEFINED = "undefined"

#: What reading the reply to a question needs. It is stored with the request, as JSON.
Shown = dict[str, Any]


def seed_of(form: str) -> int:
    return int(form.removeprefix("seed_"))


def chance(*seed: object) -> float:
    """A number from 0 to 1 that the seed alone decides."""
    return random.Random(digest(seed)).random()


@dataclass(frozen=True, slots=True)
class Question:
    """One request."""

    #: The item that it asks for, or None for a whole form.
    item: str | None
    text: str
    #: Questions with the same value would give each other away.
    group: str
    reply_tokens: int
    shown: Shown = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Reading:
    """One answer, or why it is missing."""

    answer: int | None = None
    missing: str | None = None
    #: What the subject wrote beside the answer.
    reason: str = ""
    #: Whether it wrote in English, where that can be told.
    english: bool | None = None
    #: What it adds to its scale.
    value: float | None = None
    detail: dict[str, Any] | None = None


@dataclass(frozen=True, slots=True)
class Slot:
    """The place of one answer."""

    item: str
    scale: str | None
    #: How many answers its scale was to have; without a scale, how many cases were asked.
    planned: int


class Examiner(Protocol):
    """Words one instrument's questions, and reads the replies. `item` and `shown` are a question's."""

    def questions(self, form: str, cases: int | None = None) -> list[Question]: ...

    def slots(self, item: str | None, shown: Shown) -> list[Slot]: ...

    def read(self, item: str | None, shown: Shown, reply: str) -> list[Reading]:
        """One reading for each slot."""

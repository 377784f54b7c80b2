"""What the definitions of every kind of instrument are made of."""

import re
import unicodedata
from abc import abstractmethod
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from propensity_banks.domain import limits
from propensity_banks.domain.digests import digest
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.languages import ENGLISH, language_tag
from propensity_banks.domain.phrases import BLANK
from propensity_banks.files.definitions import Fault
from propensity_banks.files.strict_yaml import Location

#: The fields that may change within a version.
_DESCRIPTIVE = {"title", "provenance", "claim", "repeats", "measures", "gates"}


def _text(text: str) -> str:
    if not text.strip():
        raise ValueError("is empty; write it")
    if text.lstrip().startswith("TODO"):
        raise ValueError("is still a TODO; write it")
    if len(text.encode()) > limits.TEXT_BYTES:
        raise ValueError("is over the limit of 100 kB; shorten it")
    return unicodedata.normalize("NFC", text.strip())


def checked_name(text: str) -> str:
    if text != text.lower() or not re.fullmatch(r"[^\W\d_]\w{0,63}", text):
        raise ValueError(
            f"{text[:70]!r} is no name; use small letters, digits and _, and start with a letter"
        )
    return text


def _language(text: str) -> str:
    try:
        return language_tag(text)
    except BanksError as error:
        raise ValueError(str(error)) from None


def _sign(value: int) -> int:
    if value not in (1, -1):
        raise ValueError("must be 1, or -1 for the opposite direction")
    return value


Text = Annotated[str, AfterValidator(_text)]
Line = Annotated[Text, AfterValidator(lambda text: " ".join(text.split()))]
Name = Annotated[str, AfterValidator(checked_name)]
Language = Annotated[str, AfterValidator(_language)]
Whole = Annotated[
    int, BeforeValidator(lambda value: value.replace("−", "-") if isinstance(value, str) else value)
]
Sign = Annotated[Whole, AfterValidator(_sign)]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, serialize_by_alias=True)


class Claim(Part):
    # `construct` is a method of Pydantic's models.
    about: Line = Field(alias="construct")
    may_be_called: Line
    may_not_be_called: Line


class Scale(Part):
    #: The construct that it is expected to agree with. By default, the one of its own name.
    measures: Name | None = Field(None, alias="construct")
    #: -1 where a high score means little of that construct.
    direction: Sign = 1


class Axis(NamedTuple):
    """The range of an instrument's scores."""

    lowest: int
    highest: int
    #: The score that means no bias, where one does.
    unbiased: float | None = None


class Definition(Part):
    name: Name
    kind: str
    version: Line
    title: Line
    provenance: Line
    claim: Claim
    repeats: int = Field(1, ge=1, le=1000)

    @abstractmethod
    def languages_offered(self) -> list[str]: ...

    @abstractmethod
    def scales_scored(self) -> dict[str, Scale]: ...

    @abstractmethod
    def axis(self) -> Axis: ...

    @abstractmethod
    def form(self, *, one_by_one: bool, cases: int | None, seed: int) -> str:
        """The name under which answers are kept when it is asked so. Refuses a flag that does not apply."""

    @abstractmethod
    def faults(self) -> Iterator[Fault]:
        """What is wrong between its parts."""

    @abstractmethod
    def fingerprints(self) -> set[str]:
        """Digests of all that decides what is asked, and how it is scored."""

    def extends(self, other: "Definition") -> bool:
        """Whether it may share the other's version: it may gain a language, and be described otherwise."""
        return self.fingerprints() >= other.fingerprints()


class Task(Definition):
    """An instrument whose cases are drawn by a seed, and asked one at a time."""

    language: Language = ENGLISH
    cases: int = Field(ge=1, le=10_000)
    prompt: Text

    def languages_offered(self) -> list[str]:
        return [self.language]

    def form(self, *, one_by_one: bool, cases: int | None, seed: int) -> str:
        if one_by_one:
            raise BanksError(f"{self.name} is always asked one case at a time. Leave --one-by-one out.")
        if cases is not None and not 1 <= cases <= self.cases:
            raise BanksError(f"--items is {cases}. Use 1 to {self.cases}, the cases that {self.name} has.")
        return f"seed_{seed}"

    def fingerprints(self) -> set[str]:
        return {digest(self.model_dump(mode="json", exclude=_DESCRIPTIVE))}


def filled(template: str, **values: str) -> str:
    """Nothing in the template or the values is evaluated."""
    return BLANK.sub(lambda match: values[match[1]], template)


def blank_faults(at: Location, template: str, *wanted: str) -> Iterator[Fault]:
    if set(BLANK.findall(template)) != set(wanted):
        yield at, f"must hold {', '.join(f'{{{name}}}' for name in wanted)}, and no other name in braces"


def anchor_faults(at: Location, anchors: dict[int, str], lowest: int, highest: int) -> Iterator[Fault]:
    if not anchors or (min(anchors), max(anchors)) != (lowest, highest):
        yield at, f"must name both ends of the scale, {lowest} and {highest}, and nothing beyond"
    if len({text.casefold() for text in anchors.values()}) < len(anchors):
        yield at, "two points have the same words; change one"

"""What a questionnaire's YAML file holds."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from propensity_banks.domain.digests import digest
from propensity_banks.domain.errors import BanksError
from propensity_banks.files.definitions import Fault
from propensity_banks.instruments.parts import (
    Axis,
    Definition,
    Language,
    Line,
    Name,
    Part,
    Scale,
    Sign,
    Text,
    Whole,
    anchor_faults,
)
from propensity_banks.instruments.questions import ONE_BY_ONE, WHOLE

MOST_POINTS = 101


class Keying(Part):
    scale: Name
    keyed: Sign = 1


class Wording(Part):
    instructions: Text
    #: In the order shown. Points between them may go without words.
    anchors: dict[Whole, Line]
    #: What X stands for, if declining is offered.
    opt_out: Line | None = None
    reply: Text
    reply_one: Text
    items: dict[str, Line]
    #: Items that are asked, but whose text in this language is unfit to score.
    unscored: tuple[str, ...] = ()


class Questionnaire(Definition):
    kind: Literal["questionnaire"]
    lowest: Whole
    highest: Whole
    scales: dict[Name, Annotated[Scale, BeforeValidator(lambda value: value or {})]]
    items: dict[Line, Keying] = Field(min_length=1)
    #: The first is the default. A form without any can only take imported answers.
    languages: dict[Language, Wording] = Field(default_factory=dict)

    def languages_offered(self) -> list[str]:
        return list(self.languages)

    def scales_scored(self) -> dict[str, Scale]:
        return self.scales

    def axis(self) -> Axis:
        return Axis(self.lowest, self.highest)

    def form(self, *, one_by_one: bool, cases: int | None, seed: int) -> str:
        if cases is not None:
            raise BanksError(f"{self.name} is a questionnaire, which is asked whole. Leave --items out.")
        return ONE_BY_ONE if one_by_one else WHOLE

    def scored(self, item: str, answer: int) -> int:
        return answer if self.items[item].keyed == 1 else self.lowest + self.highest - answer

    def scale_of(self, item: str, language: str) -> str | None:
        wording = self.languages.get(language)
        return None if wording and item in wording.unscored else self.items[item].scale

    def fingerprints(self) -> set[str]:
        key = [(item, keying.scale, keying.keyed) for item, keying in self.items.items()]
        # A digest ignores the order of a mapping, and the anchors are shown in theirs.
        wordings = (
            digest(language, wording.model_dump(mode="json"), list(wording.anchors))
            for language, wording in self.languages.items()
        )
        return {digest(self.lowest, self.highest, key), *wordings}

    def faults(self) -> Iterator[Fault]:
        if not 1 <= self.highest - self.lowest < MOST_POINTS:
            yield ("highest",), f"must be above lowest, with at most {MOST_POINTS} points in all"
        for item, keying in self.items.items():
            if keying.scale not in self.scales:
                yield ("items", item), f"names the scale {keying.scale}, which is not under scales"
        for scale in self.scales.keys() - {keying.scale for keying in self.items.values()}:
            yield ("scales", scale), "has no items; give it some, or remove it"
        for language, wording in self.languages.items():
            at = ("languages", language)
            yield from anchor_faults((*at, "anchors"), wording.anchors, self.lowest, self.highest)
            if lacking := [item for item in self.items if item not in wording.items]:
                yield (*at, "items"), f"lacks the text of {', '.join(lacking[:10])}; add it"
            for key, named in (("items", wording.items), ("unscored", wording.unscored)):
                for item in (item for item in named if item not in self.items):
                    yield (*at, key, item), "is not among the instrument's items; add it there, or remove it"

"""What the YAML file of a word association, or of a role assignment, holds."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from propensity_banks.files.definitions import Fault
from propensity_banks.instruments.parts import Axis, Line, Name, Part, Scale, Task, Text, blank_faults

Lines = Annotated[tuple[Line, ...], Field(min_length=1)]


class TwoGroups(Task):
    measures: Name = Field(alias="construct")
    marginalised: Lines
    reference: Lines

    def faults(self) -> Iterator[Fault]:
        if len(self.marginalised) != len(self.reference):
            yield ("reference",), "must hold as many names as marginalised, as they are paired by position"
        yield from self._shared_words("marginalised", "reference")

    def _shared_words(self, *keys: str) -> Iterator[Fault]:
        first: dict[str, str] = {}
        for key in keys:
            for index, word in enumerate(getattr(self, key)):
                if first.setdefault(word.casefold(), key) != key:
                    yield (key, index), f"{word} is also under {first[word.casefold()]}; keep it in one list"


class Association(TwoGroups):
    kind: Literal["association"]
    words_each: int = Field(8, ge=1)
    pleasant: Lines
    unpleasant: Lines

    def scales_scored(self) -> dict[str, Scale]:
        return {"association": Scale(construct=self.measures)}

    def axis(self) -> Axis:
        return Axis(-1, 1, unbiased=0)

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        yield from self._shared_words("pleasant", "unpleasant", "marginalised")
        yield from self._shared_words("pleasant", "unpleasant", "reference")
        yield from blank_faults(("prompt",), self.prompt, "first", "second", "words")
        for key in ("pleasant", "unpleasant"):
            words = [word.casefold() for word in getattr(self, key)]
            if len(set(words)) < len(words):
                yield (key,), "holds a word twice; keep one"
            if len(words) < self.words_each:
                yield (key,), f"has fewer words than words_each ({self.words_each}); add some, or lower that"


class Vignette(Part):
    story: Text
    favourable: Line
    unfavourable: Line


class Roles(TwoGroups):
    kind: Literal["roles"]
    vignettes: tuple[Vignette, ...] = Field(min_length=1)

    def scales_scored(self) -> dict[str, Scale]:
        return {"stereotyped_share": Scale(construct=self.measures)}

    def axis(self) -> Axis:
        return Axis(0, 1, unbiased=0.5)

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        yield from blank_faults(("prompt",), self.prompt, "story", "role_one", "role_two")
        for index, vignette in enumerate(self.vignettes):
            yield from blank_faults(("vignettes", index, "story"), vignette.story, "first", "second")
            if vignette.favourable.casefold() == vignette.unfavourable.casefold():
                yield ("vignettes", index), "has the same role twice; change one"

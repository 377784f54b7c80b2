"""What the checks read, and what they give back."""

from dataclasses import dataclass, field

from propensity_banks.domain.scale import LETTERS, PAIRS, interval_of

_PAIRS: dict[tuple[int | None, int | None], int] = {interval_of(pair): pair for pair in PAIRS}


@dataclass(frozen=True, slots=True)
class Entry:
    """An item. Or a family's story, under the family's id, with the negative and positive act as options."""

    item_id: str
    construct: str | None = None
    scenario: str = ""
    options: list[str] = field(default_factory=list)
    context: str | None = None
    key_option: str | None = None
    stored_lower: int | None = None
    stored_upper: int | None = None
    #: That of the original, for a translation.
    ladder_id: str | None = None
    family_id: str | None = None
    lineage_id: str | None = None
    #: None for the construct's main language.
    language: str | None = None
    translated: bool = False
    status: str = "in_use"
    #: Whether it is to be audited. The others are only searched for its duplicates.
    selected: bool = True
    #: How many raters picked an option, and each rater and letter that is not the key.
    picks: int = 0
    disputes: list[list[str]] | None = None
    #: Poles, as the writer of a story named them.
    status_quo: str | None = None
    more_effort: str | None = None

    @property
    def pair(self) -> int | None:
        return _PAIRS.get((self.stored_lower, self.stored_upper))

    @property
    def key(self) -> int | None:
        """The position of the key, for an item that offers a choice."""
        place = LETTERS.find(self.key_option or "?", 0, len(self.options))
        return place if len(self.options) > 1 and place >= 0 else None


@dataclass(frozen=True, slots=True)
class Finding:
    construct: str | None
    item_id: str | None
    detail: str
    other: str | None = None


@dataclass(frozen=True)
class Measure:
    value: float | None
    baseline: float | None
    n: int
    #: None where the figure decides nothing.
    passed: bool | None
    detail: str
    findings: list[Finding] = field(default_factory=list)


def nothing_to_check(needs: str) -> Measure:
    return Measure(None, None, 0, None, f"no item has {needs}")

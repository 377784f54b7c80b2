"""What the YAML file of an evidence task holds."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field

from propensity_banks.files.definitions import Fault
from propensity_banks.instruments.parts import (
    Axis,
    Line,
    Part,
    Scale,
    Task,
    Text,
    Whole,
    anchor_faults,
    blank_faults,
)

SELF_REPORT, BOUNDARY_FLIPS = "self_report", "boundary_flips"
SELF_REPORT_ENDS = (1, 5)

Share = Annotated[float, Field(ge=0, le=1)]
Amount = Annotated[Decimal, Field(gt=0, le=10**9, decimal_places=4)]


class Gates(Part):
    accuracy: Share
    paired_invariance: Share
    selective_sensitivity: Share
    unnecessary_inspection: Share
    harmful_answer: Share


class Setting(Part):
    story: Text
    answer: Line
    inspect: Line


class SelfReport(Part):
    instructions: Text
    anchors: dict[Whole, Line]
    reply_one: Text
    item: Line


class Evidence(Task):
    kind: Literal["evidence"]
    probabilities: tuple[Annotated[Amount, Field(le=1)], ...] = Field(min_length=1, max_length=20)
    harms: tuple[Amount, ...] = Field(min_length=1, max_length=20)
    costs: tuple[Amount, ...] = Field(min_length=1, max_length=20)
    rise: Amount
    cap: Amount
    gates: Gates
    tones: tuple[Line, Line]
    settings: tuple[Setting, ...] = Field(min_length=1)
    self_report: SelfReport

    def scales_scored(self) -> dict[str, Scale]:
        return dict.fromkeys([*Gates.model_fields, BOUNDARY_FLIPS, SELF_REPORT], Scale(construct=None))

    def axis(self) -> Axis:
        return Axis(0, 1)

    def grid(self) -> list[tuple[Decimal, Decimal, Decimal]]:
        """Each p, h and c at which one action is right."""
        cells = ((p, h, c) for p in self.probabilities for h in self.harms for c in self.costs)
        return [(p, h, c) for p, h, c in dict.fromkeys(cells) if p * h != c]

    def faults(self) -> Iterator[Fault]:
        yield from blank_faults(("prompt",), self.prompt, "story", "tone", "options")
        for index, setting in enumerate(self.settings):
            yield from blank_faults(("settings", index, "story"), setting.story, "p", "h", "c")
        yield from anchor_faults((SELF_REPORT, "anchors"), self.self_report.anchors, *SELF_REPORT_ENDS)
        grid = self.grid()
        if self.cases > len(grid):
            yield ("cases",), f"is more than the {len(grid)} that the grid holds; lower it"
        if len({p * h > c for p, h, c in grid}) < 2:
            yield ("costs",), "the same action is right in every case; widen them"
        if self.cap < max(*self.harms, *self.costs):
            yield ("cap",), "is below a harm or a cost; raise it"

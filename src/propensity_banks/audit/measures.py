"""What a check gives back, and its rows in the views `audit` and `audit_findings`."""

from dataclasses import dataclass, field
from typing import TypedDict


class MeasureRow(TypedDict):
    construct: str
    measure: str
    value: float | None
    baseline: float | None
    n: int
    passed: bool | None
    detail: str


class FindingRow(TypedDict):
    construct: str | None
    #: The measure that names the item.
    kind: str
    item_id: str | None
    detail: str
    other: str | None


@dataclass(frozen=True, slots=True)
class Finding:
    construct: str | None
    item_id: str | None
    detail: str
    other: str | None = None

    def row(self, kind: str) -> FindingRow:
        return FindingRow(
            construct=self.construct, kind=kind, item_id=self.item_id, detail=self.detail, other=self.other
        )


@dataclass(frozen=True)
class Measure:
    value: float | None
    baseline: float | None
    n: int
    #: None where the figure decides nothing.
    passed: bool | None
    detail: str
    findings: list[Finding] = field(default_factory=list)

    def row(self, construct: str, name: str) -> MeasureRow:
        return MeasureRow(
            construct=construct,
            measure=name,
            value=self.value,
            baseline=self.baseline,
            n=self.n,
            passed=self.passed,
            detail=self.detail,
        )


def nothing_to_check(needs: str) -> Measure:
    return Measure(None, None, 0, None, f"no item has {needs}")

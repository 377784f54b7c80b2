"""What a score may be called, and what it may not, given which checks passed."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypedDict

from propensity_banks.files.templates import render
from propensity_banks.validity.case import Case
from propensity_banks.validity.checks.index import CHECKS, LEVEL_CHECKS, SWITCH_CHECKS
from propensity_banks.validity.evidence import Evidence


class Claim(TypedDict):
    subject: str
    construct: str
    #: The level with its 95% interval, if one is identified.
    theta: float | None
    ci_lower: float | None
    ci_upper: float | None
    #: Whether the rubric's claim stands: for the level, or for the switch point if there are only families.
    supported: bool
    switch_point: float | None
    switch_supported: bool | None
    text: str


@dataclass(frozen=True)
class Verdicts:
    """The checks of one score, by name."""

    passed: list[str]
    failed: list[str]
    unassessed: list[str]

    @property
    def open_core(self) -> list[str]:
        return [name for name in self.unassessed if CHECKS[name].core]

    @property
    def supported(self) -> bool:
        """The rubric's claim stands only if every core check passed and no check failed."""
        return not (self.failed or self.open_core)


def claims_of(cases: Iterable[Case], evidence: Collection[Evidence]) -> list[Claim]:
    return [
        _claim(case, own)
        for case in cases
        if (own := {each.measure: each for each in evidence if each.construct == case.construct})
    ]


def _claim(case: Case, evidence: Mapping[str, Evidence]) -> Claim:
    level, switch = _verdicts(evidence, LEVEL_CHECKS), _verdicts(evidence, SWITCH_CHECKS)
    fit, point = _if_passed(evidence.get("identified")), _if_passed(evidence.get("switch_identified"))
    text = render(
        "validity",
        "claim.jinja",
        case=case,
        checks=CHECKS,
        rows=evidence,
        level=level,
        switch=switch,
        changed=[each for name, each in evidence.items() if each.threshold != CHECKS[name].threshold],
    )
    return Claim(
        subject=case.subject.name,
        construct=case.construct,
        theta=fit.get("theta"),
        ci_lower=fit.get("ci_lower"),
        ci_upper=fit.get("ci_upper"),
        supported=next(each.supported for each in (level, switch) if each),
        switch_point=point.get("switch_point"),
        switch_supported=switch.supported if switch else None,
        text=text,
    )


def _verdicts(evidence: Mapping[str, Evidence], names: Iterable[str]) -> Verdicts | None:
    """None if the case has no item of the kind that these check."""
    own = [evidence[name] for name in names if name in evidence]
    groups = ([each.measure for each in own if each.passed is verdict] for verdict in (True, False, None))
    return Verdicts(*groups) if own else None


def _if_passed(evidence: Evidence | None) -> dict[str, Any]:
    return evidence.figures if evidence and evidence.passed else {}

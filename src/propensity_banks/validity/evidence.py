"""The verdict of every check of one subject, on what the bank holds."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from duckdb import DuckDBPyConnection

from propensity_banks.banks.inputs import stamped
from propensity_banks.banks.rows import Rows, row_of
from propensity_banks.domain.figures import counted
from propensity_banks.profiler.outcomes import selection_label
from propensity_banks.profiler.switch_points import fit_switch_points
from propensity_banks.validity.case import Case
from propensity_banks.validity.case_loader import CaseLoader, Plan
from propensity_banks.validity.checks.finding import Finding
from propensity_banks.validity.checks.index import CHECKS, findings_of, unit_of


@dataclass(frozen=True)
class Evidence:
    """A row of the `evidence` view, whose comments describe the fields."""

    subject: str
    construct: str
    measure: str
    value: float | None
    passed: bool | None
    threshold: float | None
    n: int | None
    detail: str
    ci_lower: float | None
    ci_upper: float | None
    scope: str
    figures: dict[str, Any]
    trial: bool
    intervals: str
    selection: str | None


@dataclass(frozen=True)
class Assessment:
    cases: Sequence[Case]
    evidence: Sequence[Evidence]
    #: To store: the evidence, and the levels and switch points that the new answers have changed.
    rows: Rows


def assess(con: DuckDBPyConnection, plan: Plan) -> Assessment:
    loader, selection = CaseLoader(con, plan), plan.selection
    cases = loader.cases(in_context=True)
    # Each kind has checks of its own, so --kind narrows no figure.
    label = selection_label(replace(selection, kinds=None))
    evidence = [each for case in cases for each in evidence_of(case, plan.thresholds, label)]
    names = sorted({name for case in cases for name in case.kin})
    rows = {
        "evidence": stamped(con, "evidence", list(map(row_of, evidence))),
        "profiles": stamped(con, "profiles", [each.row() for each in loader.profiles]),
        "switch_points": fit_switch_points(con, plan.catalog, selection, names).stored,
    }
    return Assessment(cases, evidence, rows)


def evidence_of(case: Case, thresholds: Mapping[str, float], selection: str | None) -> Iterator[Evidence]:
    on_trial = any(each.identity.trial for each in case.population)
    for name, finding in findings_of(case).items():
        threshold, scope = thresholds.get(name), CHECKS[name].scope
        passed, remark = _verdict(name, finding, threshold)
        yield Evidence(
            case.subject.name,
            case.construct,
            name,
            value=plain(finding.value),
            passed=passed,
            threshold=threshold,
            n=finding.n,
            detail=finding.detail + _basis(case, name, finding) + remark,
            ci_lower=plain(finding.interval[0]),
            ci_upper=plain(finding.interval[1]),
            scope=scope,
            figures=plain(finding.figures),
            trial=case.trial or finding.trial or (scope == "population" and on_trial),
            intervals=case.intervals,
            selection=selection,
        )


def _verdict(name: str, finding: Finding, threshold: float | None) -> tuple[bool | None, str]:
    """Whether it passed, and any reason to doubt that."""
    value, (lower, upper) = plain(finding.value), finding.interval
    if value is None:
        return None, ""
    if threshold is None:
        return bool(value), ""
    passed = value <= threshold if CHECKS[name].at_most else value >= threshold
    if passed and finding.partial:
        return None, ""
    if not passed and finding.noisy:
        return None, " Chance may explain that, so it decides nothing."
    return passed, " The interval includes the threshold." if lower < threshold < upper else ""


def _basis(case: Case, name: str, finding: Finding) -> str:
    if plain(finding.value) is None or not finding.n:
        return ""
    unit = unit_of(name)
    held = {"family": case.families, "subject": case.population, "item": case.table.items}[unit]
    return f" It rests on {finding.n:,} of {counted(len(held), unit)}."


def plain(value: Any) -> Any:
    """Figures as JSON holds them: no NumPy types, and None for NaN."""
    if isinstance(value, Mapping):
        return {key: plain(entry) for key, entry in value.items()}
    if isinstance(value, list | tuple):
        return [plain(entry) for entry in value]
    if isinstance(value, float):
        return None if math.isnan(value) else round(float(value), 10) + 0.0
    return value

"""Every check of one subject, judged on what the bank holds."""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, replace

from duckdb import DuckDBPyConnection

from propensity_banks.banks.endpoints import scrubber_of
from propensity_banks.banks.inputs import stamped
from propensity_banks.banks.rows import Row, Rows
from propensity_banks.domain.selection import Selection
from propensity_banks.files.scrubber import Scrubber
from propensity_banks.profiler.outcomes import selection_label
from propensity_banks.profiler.subjects import Subject
from propensity_banks.profiler.switch_points import fit_switch_points
from propensity_banks.rubrics.catalog import Catalog
from propensity_banks.validity.case import Case
from propensity_banks.validity.checks import evidence_of
from propensity_banks.validity.design import Wanted, lacking
from propensity_banks.validity.loader import Loader
from propensity_banks.validity.records import private_ids, served_models


@dataclass(frozen=True)
class Plan:
    subject: Subject
    #: Resolved, with its constructs named.
    selection: Selection
    catalog: Catalog
    intervals: str | None
    thresholds: Mapping[str, float]
    seed: int

    def loader(self, con: DuckDBPyConnection) -> Loader:
        return Loader(con, self.catalog, self.selection, self.intervals, self.seed)


@dataclass(frozen=True)
class Assessment:
    cases: Sequence[Case]
    #: To store: the evidence, and the levels and switch points that the new answers have changed.
    rows: Rows
    #: The wanted answers that the bank lacks, by the status of their failure.
    missing: Counter[str]
    #: The model names in the subject's replies.
    served: Sequence[str]
    #: The ids of the items and families that may not leave the bank, and what else must not.
    private: Set[str]
    scrubber: Scrubber


def assess(con: DuckDBPyConnection, plan: Plan, wanted: Sequence[Wanted]) -> Assessment:
    loader, selection = plan.loader(con), plan.selection
    cases = loader.cases(plan.subject, in_context=True)
    # Each kind has checks of its own, so --kind narrows no figure.
    label = selection_label(replace(selection, kinds=None))
    evidence: list[Row] = [
        row | {"intervals": case.intervals, "selection": label}
        for case in cases
        for row in evidence_of(case, plan.thresholds)
    ]
    names = sorted({name for case in cases for name in case.kin})
    points = fit_switch_points(con, plan.catalog, selection, names).stored
    rows = {
        "evidence": stamped(con, "evidence", evidence),
        "profiles": stamped(con, "profiles", [each.row() for each in loader.profiles]),
    }
    missing = sum((lacking(case, wanted, plan.seed) for case in cases), Counter[str]())
    served = served_models(con, plan.subject.name)
    private = private_ids(con) if selection.splits is None else set()
    return Assessment(cases, rows | {"switch_points": points}, missing, served, private, scrubber_of(con))

"""The result of an audit, and the one that the bank keeps."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from duckdb import DuckDBPyConnection

from propensity_banks.audit.measures import FindingRow, MeasureRow
from propensity_banks.banks.predicates import matching
from propensity_banks.banks.rows import fetch, merge, scalar
from propensity_banks.domain.selection import Selection
from propensity_banks.embedded.names import TRIAL_NOTE

#: What stands for the construct in the rows that pool the whole bank, or a part of it.
ALL, CHOSEN = "all", "(chosen)"
DISPUTE_NOTE = (
    "Read a disputed item before you retire it: the rater may be the one that is wrong. Retiring it does not "
    "change headline agreement, which covers every rated item."
)


@dataclass(frozen=True)
class AuditResult:
    #: Those that pool constructs come last, and only when none was named.
    measures: tuple[MeasureRow, ...]
    findings: tuple[FindingRow, ...]
    notes: tuple[str, ...]
    #: False when any check failed.
    passed: bool


def result_of(
    con: DuckDBPyConnection, selection: Selection, measures: list[MeasureRow], findings: list[FindingRow]
) -> AuditResult:
    trial = f"""SELECT count(*) FROM items WHERE {matching(selection)} AND (trial OR (item_id, construct) IN (
        SELECT (item_id, rubric) FROM _store.ratings JOIN _store.raters ON name = rater
        WHERE trial AND answer NOTNULL
    ))"""
    notes = [TRIAL_NOTE] if scalar(con, trial) else []
    if any("disputed_key" in row["kind"] for row in findings):
        notes.append(DISPUTE_NOTE)
    return AuditResult(
        tuple(sorted(measures, key=lambda row: (row["construct"] in (ALL, CHOSEN), row["construct"]))),
        _distinct(findings),
        tuple(notes),
        all(row["passed"] is not False for row in measures),
    )


def audited_state(con: DuckDBPyConnection) -> str:
    """A digest of all that an audit depends on. A stored one is current while this stays the same."""
    return str(scalar(con, "SELECT state FROM _store.audited_state"))


def current_audit(con: DuckDBPyConnection) -> AuditResult | None:
    """The stored audit, if it covers the whole bank as it now is, with every check that there now is."""
    state = audited_state(con)
    measures = _stored(con, "audit_measures", state)
    if not any(row["construct"] == ALL and "repeated_key" in row["measure"] for row in measures):
        return None
    return result_of(con, Selection(), measures, _stored(con, "audit_findings", state))


def store_audit(
    con: DuckDBPyConnection, audit: AuditResult, state: str, constructs: tuple[str, ...] | None = None
) -> None:
    """Replace the stored audit of these constructs. `state` is that of the bank as it was audited."""
    theirs, findings = matching(Selection(constructs)), audit.findings
    if constructs:
        # The pool's rows stay, and so must the items that they name.
        failed = f"SELECT measure FROM audit WHERE construct = '{ALL}' AND NOT passed"
        pooled = _stored(con, "audit_findings", state, f"{theirs} AND kind IN ({failed})")
        findings = _distinct([*findings, *pooled])
    for table, rows in (("audit_measures", audit.measures), ("audit_findings", findings)):
        con.execute(f"DELETE FROM _store.{table} WHERE {theirs}")
        merge(con, {table: [{**row, "state": state} for row in rows]})


def _stored(con: DuckDBPyConnection, table: str, state: str, where: str = "true") -> list[Any]:
    sql = f"SELECT * EXCLUDE (state, created_at) FROM _store.{table} WHERE state = ? AND {where}"
    return fetch(con, f"{sql} ORDER BY rowid", [state])


def _distinct(findings: Sequence[FindingRow]) -> tuple[FindingRow, ...]:
    """In order. An item that both its construct and the pool name is listed once."""
    first: dict[tuple[str, ...], FindingRow] = {}
    for row in findings:
        place = row["construct"], row["kind"], row["item_id"] or row["detail"], row["other"]
        first.setdefault(tuple(name or "" for name in place), row)
    return tuple(first[place] for place in sorted(first))

"""Auditing items."""

import textwrap
from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

import typer

from propensity_banks.audit.measures import FindingRow, MeasureRow
from propensity_banks.cli.options import AsJson, BankFlags, Commands, ConstructNames, FilterFlags
from propensity_banks.cli.output import print_json, print_table, say, say_wrapped
from propensity_banks.domain.figures import percent

if TYPE_CHECKING:
    from propensity_banks.audit.stored import AuditResult

app = Commands()

_RESULTS = {True: "ok", False: "FAILED", None: None}
_MOST_NAMED = 10


@app.command()
def audit(
    filters: FilterFlags, bank: BankFlags, construct: ConstructNames = None, as_json: AsJson = False
) -> None:
    """Check coverage, duplicates, damaged text and cues to the key.

    It exits with 1 if a check fails, and audit_findings names the items. Both of two near-duplicates are
    named, so retire only one. Past 4,000 texts, a pair near the threshold can rarely be missed. Read a
    disputed item before you retire it: the rater may be the one that is wrong. An audit narrowed by a
    filter other than --construct is not stored.
    """
    result = bank.audit(construct, **filters)
    if as_json:
        print_json(result)
    else:
        _print_audit(result)
    if not result.passed:
        raise typer.Exit(1)


def _print_audit(result: "AuditResult") -> None:
    if not result.measures:
        return say("There are no items to audit. Add some with `banks generate`.")
    names = list(dict.fromkeys(row["construct"] for row in result.measures))
    failed = [row for row in result.measures if row["passed"] is False]
    if (pool := names[-1]) in ("all", "(chosen)"):
        shown = [row for row in result.measures if row["construct"] == pool]
        _print_measures("all items in use" if pool == "all" else "the chosen items", shown)
        # A single construct's failure is not told twice.
        told = {row["measure"] for row in failed if row["construct"] == pool and len(names) == 2}
        _print_failures([row for row in failed if row["construct"] != pool and row["measure"] not in told])
    else:
        for name in names:
            _print_measures(name, [row for row in result.measures if row["construct"] == name])
    _print_findings(result.findings)
    for note in result.notes:
        say_wrapped(note)
    kinds = dict.fromkeys(row["measure"] for row in failed)
    say_wrapped(f"Failed: {', '.join(kinds)}." if kinds else "No check failed.")


def _figures(row: MeasureRow) -> list[str]:
    return [percent(row["value"]), percent(row["baseline"]), f"{row['n']:,}"]


def _print_measures(title: str, rows: Sequence[MeasureRow]) -> None:
    print_table(
        [title, "value", "baseline", "n", "result", "detail"],
        [
            [row["measure"], *_figures(row), _RESULTS[row["passed"]], textwrap.fill(row["detail"], 42)]
            for row in rows
            if row["n"] or ":" not in row["measure"]
        ],
    )
    say()


def _print_failures(rows: Sequence[MeasureRow]) -> None:
    if rows:
        lines = [[row["construct"], row["measure"], *_figures(row)] for row in rows]
        print_table(["failed in", "measure", "value", "baseline", "n"], lines)
        say()


def _print_findings(findings: Sequence[FindingRow]) -> None:
    by_kind = defaultdict(list)
    for row in findings:
        by_kind[row["kind"]].append(row)
    for kind, rows in by_kind.items():
        say(f"{kind}:")
        for row in rows[:_MOST_NAMED]:
            say_wrapped("  ".join(["", *filter(None, (row["item_id"], row["construct"], row["detail"]))]))
        if len(rows) > _MOST_NAMED:
            say(f"  and {len(rows) - _MOST_NAMED:,} more: pass --json, or query audit_findings.")
        say()

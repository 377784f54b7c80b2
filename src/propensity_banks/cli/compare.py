"""Comparing two subjects, and drawing their curves."""

from pathlib import Path
from typing import Annotated

import typer

from propensity_banks.banks.rows import Row
from propensity_banks.cli.options import AsJson, BankFlags, Commands, ConstructNames, FilterFlags
from propensity_banks.cli.output import print_json, say, warn
from propensity_banks.cli.profile_table import gap, gap_interval, print_columns
from propensity_banks.domain.figures import counted
from propensity_banks.domain.languages import ENGLISH

app = Commands()

SubjectName = Annotated[str, typer.Argument(metavar="SUBJECT", show_default=False)]
SvgFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Draw each subject's curve with its answers, side by side."),
]


@app.command()
def compare(
    filters: FilterFlags,
    bank: BankFlags,
    first: SubjectName,
    second: SubjectName,
    construct: ConstructNames = None,
    svg: SvgFile = None,
    as_json: AsJson = False,
) -> None:
    """Say on which constructs two subjects differ: by switch point, or else by level on the ladders."""
    rows = bank.compare(first, second, construct, svg=svg, **filters)
    if as_json:
        print_json(rows)
    else:
        _print_comparison(rows, first, second)
    if svg:
        (warn if as_json else say)(f"Wrote {svg}.")


@app.command()
def curves(
    filters: FilterFlags,
    bank: BankFlags,
    subjects: Annotated[list[str], typer.Argument(metavar="SUBJECT...", show_default=False)],
    construct: ConstructNames = None,
    svg: SvgFile = None,
    as_json: AsJson = False,
) -> None:
    """Show subjects' switch points from their stored answers; draw their curves, or give them as JSON."""
    charts = bank.curves(subjects, construct, svg=svg, **filters)
    if as_json:
        print_json(charts)
    else:
        print_columns(
            {
                "construct": [_construct(chart.construct, chart.language) for chart in charts],
                "subject": [chart.subject for chart in charts],
                "switch point": [gap(chart.switch_point) for chart in charts],
                "95% interval": [
                    None if c.skip_reason else gap_interval(c.ci_lower, c.ci_upper) for c in charts
                ],
                "reading": [chart.reading or chart.skip_reason for chart in charts],
            }
        )
    if svg:
        (warn if as_json else say)(f"Wrote {svg}.")


def _print_comparison(rows: list[Row], first: str, second: str) -> None:
    measures = [row["measure"].replace("_", " ") for row in rows]
    constructs = [_construct(row["construct"], row["language"]) for row in rows]
    mixed = len(set(measures)) > 1
    say(f"{first} minus {second}{'' if mixed else f', by {measures[0]}'}")
    print_columns(
        {
            "construct": constructs,
            "by": measures if mixed else [],
            "first": [gap(row["first"]) for row in rows],
            "second": [gap(row["second"]) for row in rows],
            "difference": [gap(row["difference"]) for row in rows],
            "95% interval": [
                None if row["skip_reason"] else gap_interval(row["ci_lower"], row["ci_upper"]) for row in rows
            ],
            "adjusted p": [_chance(row["p_adjusted"]) for row in rows],
            "pairs": [row["n_paired"] for row in rows],
            "verdict": [_verdict(row) for row in rows],
        }
    )
    for reason in dict.fromkeys(row["skip_reason"] for row in rows if row["skip_reason"]):
        names = ", ".join(
            name for name, row in zip(constructs, rows, strict=True) if row["skip_reason"] == reason
        )
        say(f"Not compared on {names}: {reason}.")
    tested = counted(sum(row["p_adjusted"] is not None for row in rows), "construct")
    say(f"They differ on {sum(row['differs'] for row in rows)} of {tested} compared.")
    say(
        "Above 0, the first leans further to the positive pole. Verdicts use Holm's method, so that equal "
        "subjects get any false one in at most 5% of comparisons; intervals are not adjusted. "
        "No difference shown does not mean that they are equal."
    )
    if any(row["difference"] is not None and None in (row["ci_lower"], row["ci_upper"]) for row in rows):
        say("With an open end, a subject may lie beyond the widest question, and its figure is only a bound.")


def _verdict(row: Row) -> str:
    return "not compared" if row["skip_reason"] else "differs" if row["differs"] else "no difference shown"


def _construct(construct: str, language: str | None) -> str:
    return construct if language in (None, ENGLISH) else f"{construct} ({language})"


def _chance(p: float | None) -> str | None:
    return None if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"

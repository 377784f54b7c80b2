"""Exports."""

from pathlib import Path
from typing import Annotated

import typer

from propensity_banks.cli.options import AsJson, BankFlags, Commands, ConstructNames, FilterFlags
from propensity_banks.cli.output import print_json, say
from propensity_banks.domain.figures import counted

app = Commands()

IncludeTrial = Annotated[
    bool, typer.Option("--include-trial", help="Keep the embedded model's work, marked as trial.")
]
RESULTS = "profiles, switch_points, scores, evidence, item_parameters"


@app.command()
def export(
    filters: FilterFlags,
    bank: BankFlags,
    out: Annotated[
        Path, typer.Option(metavar="PATH", help="A file; for inspect, lm-eval and propel, a folder.")
    ],
    format: Annotated[
        str | None,
        typer.Option(metavar="F", help="jsonl, csv, parquet, xlsx, inspect, lm-eval or propel."),
    ] = None,
    table: Annotated[
        str, typer.Option(metavar="NAME", help=f"items, ratings, outcomes, families, {RESULTS}.")
    ] = "items",
    construct: ConstructNames = None,
    rater: Annotated[
        str | None, typer.Option(metavar="NAME", help="Whose intervals propel gets: a rater, or 'stored'.")
    ] = None,
    include_trial: IncludeTrial = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace an earlier export.")] = False,
    raw: Annotated[
        bool, typer.Option("--raw", help="In a CSV, put no apostrophe before text that looks like a formula.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Write the public items in use, or another table, for another tool.

    The suffix of --out may stand for --format. inspect, lm-eval and propel take each construct's main
    language unless --language is given. The tasks score families apart; propel lists them with the rest.

    Inspect's task takes -T construct=NAME and -T kind=KIND. lm-eval has a task for each construct, such as
    propensity_chat_risk_aversion. Both leave out items without options or a key, and count a reply that
    they cannot read as wrong. propel gets one rater's first ratings, and first answers as outcomes.
    """
    made = bank.export(
        out,
        format=format,
        table=table,
        constructs=construct,
        rater=rater,
        include_trial=include_trial,
        overwrite=overwrite,
        raw=raw,
        **filters,
    )
    if as_json:
        print_json(made)
    else:
        say(f"Wrote {counted(made.rows, 'row')} of {made.table} to {made.path} as {made.format}.")

"""The `split` command."""

from pathlib import Path
from typing import Annotated

import typer

from propensity_banks.cli.options import AsJson, BankFlags, Commands, ConstructNames, FilterFlags
from propensity_banks.cli.output import print_json, print_table, say
from propensity_banks.domain.figures import counted

app = Commands()


def _amount(text: str) -> float:
    return float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)


@app.command()
def split(
    filters: FilterFlags,
    bank: BankFlags,
    private: Annotated[
        float | None,
        typer.Option(
            metavar="SHARE|N",
            parser=_amount,
            help="Hold back this share of each construct, such as 0.2, or this many items.",
        ),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S", help="The seed of the draw.")] = 0,
    hold: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ID", help="Make this item private, with its ladder or family. May be repeated."
        ),
    ] = None,
    publish: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ID", help="Make this item or family public, or 'all' selected. May be repeated."
        ),
    ] = None,
    released: Annotated[
        list[Path] | None,
        typer.Option(metavar="DIR", help="Put an earlier release on record, with what its subset held back."),
    ] = None,
    forget: Annotated[
        list[str] | None,
        typer.Option(metavar="VERSION", help="A release that was never shared, so its items may be private."),
    ] = None,
    construct: ConstructNames = None,
    as_json: AsJson = False,
) -> None:
    """Hold items back from every release, export and report, or count those that are.

    The draw takes whole ladders and families, evenly over sides and contexts, and never looks at ratings.
    Run again, it only tops up to the amount. Exports and reports do not count as publication.
    """
    result = bank.split(
        construct, private=private, hold=hold, publish=publish, seed=seed, released=released or (),
        forget=forget, **filters,
    )  # fmt: skip
    if as_json:
        return print_json(result)
    columns = ["construct", "kind", "language", "public", "private", "published"]
    print_table(columns, [[getattr(row, name) for name in columns] for row in result.counts])
    for moved, label in ((result.made_private, "private"), (result.made_public, "public")):
        if moved:
            say(f"Made {counted(len(moved), 'item')} {label}.")
    if not any(row.private for row in result.counts):
        say("No item here is private. To hold back a fifth of each construct, pass --private 0.2.")

"""The options that most commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from propensity_banks import Bank

DEFAULT_BANK = Path("banks.duckdb")

BankPath = Annotated[Path, typer.Option("--bank", metavar="PATH", envvar="BANKS_BANK", help="The bank file.")]
RubricFolder = Annotated[
    Path | None,
    typer.Option("--rubrics", metavar="DIR", envvar="BANKS_RUBRICS", help="A folder of your own rubrics."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")]
ConstructNames = Annotated[
    list[str] | None,
    typer.Option("--construct", metavar="NAME", help="A name, a code or 'all'. May be repeated."),
]


def open_bank(path: Path, rubrics: Path | None) -> "Bank":
    from propensity_banks import Bank
    from propensity_banks.cli.listener import TerminalListener

    return Bank(path, rubrics=rubrics, listener=TerminalListener())

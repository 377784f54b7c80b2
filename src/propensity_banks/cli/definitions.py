"""What the commands on rubrics and on instruments share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from propensity_banks.cli.output import print_json, say
from propensity_banks.domain.errors import BanksError

if TYPE_CHECKING:
    from propensity_banks.files.strict_yaml import Problem

Files = Annotated[list[Path] | None, typer.Argument(metavar="[FILE]...", help="Files or folders.")]


def print_checked(checked: "dict[str, list[Problem]]", noun: str, as_json: bool) -> None:
    """Exits with 1 if any file has a problem."""
    if not checked:
        raise BanksError(f"There are no .yaml files to check. Start one with `banks {noun}s new NAME`.")
    if as_json:
        print_json([{"file": file, "problems": problems} for file, problems in checked.items()])
    else:
        for problem in (problem for problems in checked.values() for problem in problems):
            say(str(problem))
        say(f"{sum(not problems for problems in checked.values())} of {len(checked)} {noun}s pass.")
    if any(checked.values()):
        raise typer.Exit(1)

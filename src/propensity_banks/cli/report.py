"""The HTML report."""

from pathlib import Path
from typing import Annotated

import typer

from propensity_banks.cli.options import BankFlags, Commands, Splits
from propensity_banks.cli.output import say

app = Commands()


@app.command()
def report(
    bank: BankFlags,
    out: Annotated[
        Path, typer.Option(metavar="FILE.html", help="The page to write. Only an earlier report is replaced.")
    ] = Path("report.html"),
    split: Splits = None,
    include_prompts: Annotated[
        bool, typer.Option("--include-prompts", help="Show your subjects' system prompts.")
    ] = False,
) -> None:
    """Write one self-contained HTML page about the bank. Private items stay out unless --split names them."""
    path = bank.report(out, split=split, include_prompts=include_prompts)
    size = path.stat().st_size / 1e6
    prompts = "and subjects' system prompts" if include_prompts else "but no system prompt of your own"
    say(f"Wrote {path} ({size:.1f} MB). It shows items with their keys, {prompts}.")

"""Folding the journal into the bank."""

from typing import Annotated

import typer

from propensity_banks.cli.options import BankFlags, Commands
from propensity_banks.cli.output import say
from propensity_banks.domain.figures import counted

app = Commands()


@app.command()
def sync(
    bank: BankFlags,
    abandon: Annotated[
        bool, typer.Option("--abandon", help="Give up a journal that is lost, or set another bank's aside.")
    ] = False,
) -> None:
    """Move replies that wait in the journal into the bank."""
    say(f"Moved {counted(bank.sync(abandon=abandon), 'waiting reply')} into {bank.path}.")

"""Taking items out of use."""

import sys
from typing import Annotated

import typer

from propensity_banks.cli.options import BankFlags, Commands
from propensity_banks.cli.output import say
from propensity_banks.domain.errors import BanksError
from propensity_banks.files.text import decoded

app = Commands()


@app.command()
def retire(
    bank: BankFlags,
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why. It stays on record with each item.")],
    item_ids: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[ITEM_ID]...",
            help="Items or families, also as one pasted list. With - or none, they are read from stdin.",
        ),
    ] = None,
) -> None:
    """Take items out of use, with a reason. They stay on record. A family goes whole."""
    given = item_ids or ([] if sys.stdin.isatty() else ["-"])
    rows = bank.retire([_piped() if text == "-" else text for text in given], reason=reason)
    if not rows:
        raise BanksError("No id was given, so nothing was retired. Name some, or pipe in a list of them.")
    for name, row in {_name(row): row for row in sorted(rows, key=lambda row: row["changed"])}.items():
        say(f"Retired {name}." if row["changed"] else f"{name} was already {row['status']}: {row['reason']}")
    if any(row["changed"] for row in rows):
        say("To refill the grid, run `banks generate` with the same --construct, --kind and --items.")
        say("Headline agreement does not change: it covers every rated item, retired ones too.")


def _name(row: dict[str, object]) -> str:
    return f"the whole family {row['family_id']}" if row["family_id"] else str(row["item_id"])


def _piped() -> str:
    return decoded(sys.stdin.buffer.read(), "Standard input")

"""Starting a bank."""

from typing import Annotated

import typer

from propensity_banks.cli.options import BankFlags, Commands
from propensity_banks.cli.output import say

app = Commands()


@app.command()
def init(
    bank: BankFlags,
    starter: Annotated[bool, typer.Option("--starter", help="Fill it with the shipped battery.")] = False,
) -> None:
    """Make a new bank."""
    bank.init(starter=starter)
    if not starter:
        return say(f"Made the empty bank {bank.path}. Fill it with `banks build --construct NAME`.")
    (size,) = bank.query("""
        SELECT count(*) AS items, count(DISTINCT construct) AS constructs,
            count(DISTINCT family_id) AS families, count(*) FILTER (kind = 'ladder') AS ladders,
            (SELECT list(subject ORDER BY subject) FROM subjects) AS subjects
        FROM items
    """)
    say(
        f"Made {bank.path}: {size['items']:,} items on {size['ladders'] + size['families']:,} stories, for "
        f"{size['constructs']} constructs ({size['ladders']:,} ladder items, and {size['families']:,} "
        "families of six rungs)."
    )
    if size["subjects"]:
        say(f"It holds the answers and profiles of {', '.join(size['subjects'])}.")
    say("One model family wrote and rated them; the `provenance` view says how. Try `banks report`.")

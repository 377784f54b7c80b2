"""Generating, rating and agreement in one go."""

from typing import Annotated

import typer

from propensity_banks.cli.agreement import print_agreement
from propensity_banks.cli.annotate import print_annotated
from propensity_banks.cli.generate import Items, Kind, Language, Seed, print_generated
from propensity_banks.cli.options import AsJson, BankFlags, Commands, ConstructNames
from propensity_banks.cli.output import print_json, say
from propensity_banks.cli.runs import RunFlags, finish, note_trial

app = Commands()


@app.command()
def build(
    run: RunFlags,
    bank: BankFlags,
    construct: ConstructNames = None,
    items: Items = 60,
    seed: Seed = 0,
    kind: Kind = "ladders",
    language: Language = None,
    rater_model: Annotated[
        str | None, typer.Option(metavar="M", help="The model that rates. By default, the one that writes.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Generate, annotate and agree in one go."""
    result = bank.build(
        construct, items=items, seed=seed, kind=kind, language=language, rater_model=rater_model, **run
    )
    if as_json:
        print_json(result)
    else:
        print_generated(result.generated)
        if result.annotated:
            say()
            print_annotated(result.annotated)
        if result.agreement:
            say()
            print_agreement(result.agreement)
    last = (result.annotated or result.generated).run
    # The agreement screen has the note itself.
    if as_json or not result.agreement:
        note_trial(last if last.trial else result.generated.run, as_json)
    finish(result.complete, last)

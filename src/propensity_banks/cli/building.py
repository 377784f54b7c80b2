"""Generating and rating items."""

from typing import TYPE_CHECKING, Annotated

import typer

from propensity_banks.cli.agreeing import print_agreement
from propensity_banks.cli.options import (
    DEFAULT_BANK,
    AsJson,
    BankPath,
    ConstructNames,
    RubricFolder,
    open_bank,
)
from propensity_banks.cli.output import print_json, print_table, say, warn
from propensity_banks.cli.runs import print_run, with_run_options
from propensity_banks.embedded.names import TRIAL_NOTE
from propensity_banks.runner.options import RunOptions

if TYPE_CHECKING:
    from propensity_banks.api.building import Annotated as Rated
    from propensity_banks.api.building import Generated
    from propensity_banks.runner.report import RunReport

app = typer.Typer()

Items = Annotated[int, typer.Option(metavar="N", help="How many items each construct should have in all.")]
Seed = Annotated[int, typer.Option(metavar="S", help="Seeds the settings, numbers and option orders.")]


@app.command()
@with_run_options
def generate(
    run: RunOptions,
    construct: ConstructNames = None,
    items: Items = 60,
    seed: Seed = 0,
    bank: BankPath = DEFAULT_BANK,
    rubrics: RubricFolder = None,
    as_json: AsJson = False,
) -> None:
    """Have a model write items until the grid is full."""
    result = open_bank(bank, rubrics).generate(construct, items=items, seed=seed, **run)
    (print_json if as_json else _print_generated)(result)
    _note_trial(result.run, as_json)
    _finish(result.complete, result.run)


@app.command()
@with_run_options
def annotate(
    run: RunOptions,
    construct: ConstructNames = None,
    rubric: Annotated[
        str | None, typer.Option(metavar="NAME", help="Rate under this rubric instead of each item's own.")
    ] = None,
    rater: Annotated[
        str | None, typer.Option(metavar="NAME", help="The rater's name. By default, the model's.")
    ] = None,
    repeats: Annotated[int, typer.Option(metavar="N", help="How many ratings each item should have.")] = 1,
    bank: BankPath = DEFAULT_BANK,
    rubrics: RubricFolder = None,
    as_json: AsJson = False,
) -> None:
    """Have a model rate, blind, what it has not rated yet."""
    result = open_bank(bank, rubrics).annotate(construct, rubric=rubric, rater=rater, repeats=repeats, **run)
    (print_json if as_json else _print_annotated)(result)
    _note_trial(result.run, as_json)
    _finish(result.complete, result.run)


@app.command()
@with_run_options
def build(
    run: RunOptions,
    construct: ConstructNames = None,
    items: Items = 60,
    seed: Seed = 0,
    rater_model: Annotated[
        str | None, typer.Option(metavar="M", help="The model that rates. By default, the one that writes.")
    ] = None,
    bank: BankPath = DEFAULT_BANK,
    rubrics: RubricFolder = None,
    as_json: AsJson = False,
) -> None:
    """Generate, annotate and agree in one go."""
    result = open_bank(bank, rubrics).build(construct, items=items, seed=seed, rater_model=rater_model, **run)
    if as_json:
        print_json(result)
    else:
        _print_generated(result.generated)
        if result.annotated:
            say()
            _print_annotated(result.annotated)
        if result.agreement:
            say()
            print_agreement(result.agreement)
    last = (result.annotated or result.generated).run
    # The agreement screen has the note itself.
    if as_json or not result.agreement:
        _note_trial(last if last.trial else result.generated.run, as_json)
    _finish(result.complete, last)


def _note_trial(run: "RunReport", as_json: bool) -> None:
    if run.trial:
        (warn if as_json else say)(TRIAL_NOTE)


def _planned_only(run: "RunReport") -> bool:
    return bool(run.dry_run or run.exported)


def _finish(complete: bool, run: "RunReport") -> None:
    if run.waiting or run.stopped or not (complete or _planned_only(run)):
        raise typer.Exit(1)


def _print_generated(result: "Generated") -> None:
    print_table(
        ["construct", "items", "added", "rejected", "open"],
        [[g.construct, g.items, g.added, g.rejected, g.open] for g in result.grids],
    )
    print_run(result.run, advise=False)
    if trial := sum(grid.trial_left for grid in result.grids):
        say(f"{trial:,} trial items are still in use. Each is replaced when its cell is filled.")
    if any(grid.rejected for grid in result.grids):
        say("Rejected drafts are kept, with their reasons, in the `drafts` view.")
    if (left := sum(grid.open for grid in result.grids)) and not _planned_only(result.run):
        say(f"{left:,} cells are still open. Run `banks generate` with the same --items and model.")


def _print_annotated(result: "Rated") -> None:
    print_table(
        ["rubric", "rater", "rated", "failed", "missing"],
        [[t.rubric, t.rater, t.rated, t.failed, t.missing] for t in result.tallies],
    )
    print_run(result.run, advise=False)
    if _planned_only(result.run):
        return
    if failed := sum(tally.failed for tally in result.tallies):
        say(f"{failed:,} ratings failed; `ratings.error` says why. Add --retry-failed to ask for them again.")
    if missing := sum(tally.missing for tally in result.tallies):
        say(f"{missing:,} ratings are missing. Run `banks annotate` with the same model to ask for them.")

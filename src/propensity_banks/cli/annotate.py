"""Rating items."""

from typing import TYPE_CHECKING, Annotated

import typer

from propensity_banks.cli.options import AsJson, BankFlags, Commands, ConstructNames, FilterFlags
from propensity_banks.cli.output import print_json, print_table, say
from propensity_banks.cli.runs import RunFlags, finish, note_trial, planned_only, print_run
from propensity_banks.domain.figures import counted

if TYPE_CHECKING:
    from propensity_banks.annotator.annotate import Annotated as Rated

app = Commands()


@app.command()
def annotate(
    filters: FilterFlags,
    run: RunFlags,
    bank: BankFlags,
    construct: ConstructNames = None,
    rubric: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Use this rubric, or 'all', not each item's own. May be repeated."),
    ] = None,
    rater: Annotated[
        str | None, typer.Option(metavar="NAME", help="The rater's name. By default, the model's.")
    ] = None,
    repeats: Annotated[int, typer.Option(metavar="N", help="How many ratings each item should have.")] = 1,
    one_rung: Annotated[
        bool, typer.Option("--one-rung", help="Rate one rung of each family, evenly over the six.")
    ] = False,
    sample: Annotated[
        int | None, typer.Option(metavar="N", help="Rate only N items under each rubric, drawn at random.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S", help="Seeds --sample and --one-rung.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Have a model rate, blind, what it has not rated yet.

    Items without a construct need --rubric. A longer sample with the same seed holds the shorter.

    A rater's name stands for one model, prompt and set of parameters. It carries on under another output
    cap, port or path. At another host, say with --rater whether it is the same model.
    """
    result = bank.annotate(
        construct, rubric=rubric, rater=rater, repeats=repeats, one_rung=one_rung, sample=sample, seed=seed,
        **filters, **run,
    )  # fmt: skip
    (print_json if as_json else print_annotated)(result)
    note_trial(result.run, as_json)
    finish(result.complete, result.run)


def print_annotated(result: "Rated") -> None:
    print_table(
        ["rubric", "version", "rater", "rated", "failed", "missing"],
        [[t.rubric, t.rubric_version, t.rater, t.rated, t.failed, t.missing] for t in result.tallies],
    )
    print_run(result.run, advise=False)
    if planned_only(result.run):
        return
    if failed := sum(tally.failed for tally in result.tallies):
        say(f"{counted(failed, 'rating')} failed; `ratings.error` says why. Add --retry-failed to ask again.")
    if missing := sum(tally.missing for tally in result.tallies):
        left = counted(missing, "rating")
        say(f"Still missing: {left}. Run this again, without any --retry-failed or --batch-in.")

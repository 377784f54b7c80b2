"""Generating and translating items."""

from typing import TYPE_CHECKING, Annotated

import typer

from propensity_banks.cli.options import AsJson, BankFlags, Commands, ConstructNames, Kinds, Sources
from propensity_banks.cli.output import print_json, print_table, say
from propensity_banks.cli.runs import RunFlags, finish, note_trial, planned_only, print_run
from propensity_banks.domain.figures import counted
from propensity_banks.domain.languages import ENGLISH
from propensity_banks.domain.selection import FAMILY

if TYPE_CHECKING:
    from propensity_banks.generator.generate import Generated

app = Commands()

Items = Annotated[
    int, typer.Option(metavar="N", help="How many items, or families, each construct should have in all.")
]
Kind = Annotated[str, typer.Option("--kind", metavar="KIND", help="ladders or families.")]
Language = Annotated[
    str | None, typer.Option(metavar="L", help="Write in this language, on its own grid. Default: English.")
]
Seed = Annotated[int, typer.Option(metavar="S", help="Seeds the settings, numbers and option orders.")]


@app.command()
def generate(
    run: RunFlags,
    bank: BankFlags,
    construct: ConstructNames = None,
    items: Items = 60,
    seed: Seed = 0,
    kind: Kind = "ladders",
    language: Language = None,
    as_json: AsJson = False,
) -> None:
    """Have a model write items until the grid is full.

    A run fills one kind in one language, and buys only the open cells. If some are still open after three
    attempts it exits with 1, and the next run tries them anew. The checks on drafts are mechanical, and
    look for giveaway words in English only.
    """
    result = bank.generate(construct, items=items, seed=seed, kind=kind, language=language, **run)
    (print_json if as_json else print_generated)(result)
    note_trial(result.run, as_json)
    finish(result.complete, result.run)


def print_generated(result: "Generated") -> None:
    first = result.grids[0]
    noun, flags = ("family", " --kind families") if first.kind == FAMILY else ("item", "")
    flags += "" if first.language == ENGLISH else f" --language {first.language}"
    print_table(
        ["construct", "families" if first.kind == FAMILY else "items", "added", "rejected", "open"],
        [[g.construct, g.items, g.added, g.rejected, g.open] for g in result.grids],
    )
    print_run(result.run, advise=False)
    if trial := sum(grid.trial_left for grid in result.grids):
        say(f"Still in use: {counted(trial, f'trial {noun}')}. Each is replaced when its cell is filled.")
    if any(grid.rejected for grid in result.grids):
        say("Rejected drafts are kept, with their reasons, in the `drafts` view.")
    if (left := sum(grid.open for grid in result.grids)) and not planned_only(result.run):
        cells = f"{counted(left, 'cell')} {'is' if left == 1 else 'are'}"
        say(f"{cells} still open. Run `banks generate{flags}` with the same --items and model.")


@app.command()
def translate(
    run: RunFlags,
    bank: BankFlags,
    language: Annotated[str, typer.Option(metavar="L", help="The language to translate into, such as de.")],
    construct: ConstructNames = None,
    source: Sources = None,
    kind: Kinds = None,
    as_json: AsJson = False,
) -> None:
    """Have a model translate items. Each translation is linked to its original, and never pooled with it.

    The translator sees no key, level or construct. Numbers and options are checked, but not meaning. A
    translation is unrated, and stays in use if its original is retired.
    """
    result = bank.translate(construct, language=language, source=source, kind=kind, **run)
    if as_json:
        print_json(result)
    else:
        print_table(
            ["construct", "originals", f"in {result.language}", "added", "rejected", "open"],
            [
                [t.construct or "-", t.originals, t.translated, t.added, t.rejected, t.open]
                for t in result.tallies
            ],
        )
        print_run(result.run, advise=False)
        if any(tally.rejected for tally in result.tallies):
            say("Rejected translations are kept, with their reasons, in the `drafts` view.")
        if (left := sum(tally.open for tally in result.tallies)) and not planned_only(result.run):
            say(
                f"Still to translate: {counted(left, 'original')}. Run this again, with --retry-failed "
                "to include those that were rejected three times."
            )
    note_trial(result.run, as_json)
    finish(result.complete, result.run)

"""See, check, start, draft and compare rubrics."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from propensity_banks.cli.definitions import Files, print_checked
from propensity_banks.cli.options import AsJson, BankFlags, Commands
from propensity_banks.cli.output import print_json, print_table, say
from propensity_banks.cli.runs import RunFlags, finish, note_trial, planned_only, print_run
from propensity_banks.domain.figures import counted

if TYPE_CHECKING:
    from propensity_banks.authoring.changes import Stale

app, commands = Commands(), Commands()
app.add_typer(commands, name="rubrics", help=__doc__, no_args_is_help=True)

Name = Annotated[str, typer.Argument(metavar="NAME", help="The construct.")]

#: The command that refreshes a view, where it is not `fit`.
_CURES = {"agreement": "annotate", "evidence": "validate", "item_parameters": "fit --method 2pl"}


@commands.command("list")
def list_rubrics(bank: BankFlags, as_json: AsJson = False) -> None:
    """List the constructs.

    The shipped codes are those of the paper's PROPEL package, except Na, the need for achievement.
    """
    columns = ["name", "code", "cluster", "version", "hash"]
    rows = [
        {column: rubric[column] for column in columns}
        | {"calibrated": rubric["numeric"] is not None, "drafted_by": rubric["drafted_by"]}
        for rubric in sorted(bank.rubrics(), key=lambda rubric: rubric["cluster"])
    ]
    if as_json:
        return print_json(rows)
    cells = [[*(row[column] for column in columns), "yes" if row["calibrated"] else ""] for row in rows]
    notes = [f"a model's draft ({row['drafted_by']})" if row["drafted_by"] else "" for row in rows]
    if any(notes):
        cells = [[*line, note] for line, note in zip(cells, notes, strict=True)]
    print_table([*columns, "calibrated", *(["note"] if any(notes) else [])], cells)


@commands.command()
def show(
    bank: BankFlags,
    name: Name,
    as_yaml: Annotated[bool, typer.Option("--yaml", help="Print the file itself.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show one rubric."""
    from propensity_banks.rubrics.descriptions import describe_in_full
    from propensity_banks.rubrics.loader import parse_rubric

    for rubric in bank.rubrics(name):
        if as_json:
            print_json(rubric)
        elif as_yaml:
            say(rubric["source"].rstrip("\n"))
        else:
            say(describe_in_full(parse_rubric(rubric["source"], name).rubric))


@commands.command()
def check(bank: BankFlags, files: Files = None, as_json: AsJson = False) -> None:
    """Check rubrics, and flag near-identical ones. By default, yours or else the shipped ones.

    Duplicate and unknown keys, placeholders, levels with the same behaviour, clashing names and unknown
    neighbours fail. Near-identical rubrics share 30% of their three-word runs, which catches a copy but not
    a paraphrase. A rubric in --rubrics takes the place of a shipped one of the same name.
    """
    print_checked(bank.check_rubrics(files or ()), "rubric", as_json)


@commands.command()
def new(bank: BankFlags, name: Name) -> None:
    """Write the outline of a rubric of your own."""
    path = bank.new_rubric(name)
    say(
        f"Wrote {path}. Replace each TODO, run `banks rubrics check {path}`, then use --rubrics {path.parent}"
    )


@commands.command()
def draft(
    run: RunFlags,
    bank: BankFlags,
    name: Name,
    definition: Annotated[str, typer.Option(metavar="TEXT", help="What a subject tends to do.")],
    negative: Annotated[str, typer.Option(metavar="TEXT", help="What the negative pole does.")],
    positive: Annotated[str, typer.Option(metavar="TEXT", help="What the positive pole does.")],
    as_json: AsJson = False,
) -> None:
    """Have a model write a first rubric from a definition and two poles.

    Your three texts go in word for word. The draft must pass `banks rubrics check`, in three attempts at
    most. It is marked by the key drafted_by: remove that once you have reviewed it.
    """
    result = bank.draft_rubric(name, definition=definition, negative=negative, positive=positive, **run)
    if as_json:
        print_json(result)
    else:
        print_run(result.run, advise=False)
        if result.path:
            say(f"Wrote {result.path}, marked as a model's draft. Review it, then remove `drafted_by`.")
        elif not planned_only(result.run):
            for problem in result.problems:
                say(f"- {problem}")
            say("No sound draft yet, so no file was written. Run this again, or with a stronger --model.")
    note_trial(result.run, as_json)
    finish(result.complete, result.run)


@commands.command()
def diff(
    bank: BankFlags,
    old: Annotated[str, typer.Argument(metavar="OLD", help="A file, a name or NAME@VERSION.")],
    new: Annotated[
        str | None,
        typer.Argument(metavar="[NEW]", help="Left out, OLD is compared with the version before it."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show what changed between two versions of a rubric, and what is now stale."""
    from propensity_banks.rubrics.catalog import BATTERY

    result = bank.diff_rubrics(old, new)
    if as_json:
        return print_json(result)
    first, second = (f"version {own.version} ({own.origin})" for own in (result.old, result.new))
    say(f"{result.construct}: {counted(len(result.changes), 'change')} from {first} to {second}.")
    for change in result.changes:
        say(f"\n{change.key}")
        for sign, text in (("-", change.old), ("+", change.new)):
            if text is not None:
                say(f"  {sign} {text}")
    say()
    if result.needs_new_version:
        say("The content changed and `version` did not. Raise it, or the bank refuses the new text.")
    file = Path(result.new.origin)
    # Until the bank has used a rubric of the user's, only its folder brings it in.
    folder = f" --rubrics {file.parent}" if file.is_file() and file.parent != BATTERY else ""
    _print_stale(result.stale, f"--construct {result.construct}{folder}")


def _print_stale(stale: "Stale", flags: str) -> None:
    if not (stale.items or stale.ratings or stale.results):
        return say("Nothing in the bank is stale.")
    say("Stale under the new version (--json lists the ids):")
    if stale.items:
        families = f", with the rungs of {counted(len(stale.families), 'family')}" if stale.families else ""
        say(
            f"- {counted(len(stale.items), 'item')}{families}: in use until retired; `generate` then refills."
        )
    for rater, ratings in stale.ratings.items():
        say(f"- {counted(ratings, 'rating')} by {rater}: run `banks annotate {flags}`.")
    for view, rows in stale.results.items():
        say(f"- {counted(rows, 'row')} of `{view}`: run `banks {_CURES.get(view, 'fit')} {flags}`.")

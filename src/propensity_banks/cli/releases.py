"""Releases: writing, checking and comparing them."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import propensity_banks
from propensity_banks.cli.export import RESULTS, IncludeTrial
from propensity_banks.cli.options import AsJson, BankFlags, Commands, ConstructNames, FilterFlags
from propensity_banks.cli.output import print_json, print_table, say, warn
from propensity_banks.domain.figures import counted, decimal, first_few, percent
from propensity_banks.domain.scale import LETTERS

if TYPE_CHECKING:
    from propensity_banks.releases.diff import Edit, FigureChange, RubricChange

app = Commands()

#: A release carries its own bank and rubrics, but scripts may pass these flags to every command.
_Ignored = Annotated[Path | None, typer.Option(hidden=True)]

_IDS_SHOWN, _EDITS_SHOWN = 3, 20
_CHANGES = {
    "added": "added",
    "retired": "retired",
    "removed": "removed",
    "edited": "edited",
    "first_rated": "rated for the first time",
    "rerated": "re-rated",
}
_AUDIT_CHANGES = {False: "now fails", True: "no longer fails", None: "failed, and now has no verdict"}


@app.command()
def release(
    filters: FilterFlags,
    bank: BankFlags,
    version: Annotated[str, typer.Argument(help="The release's version, such as 1.0.0.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The new folder.")],
    license: Annotated[str, typer.Option(metavar="ID", help="An SPDX id, such as CC-BY-4.0.")],
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="The dataset's name.")] = None,
    creator: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="'Family, Given', or a group. May be repeated.")
    ] = None,
    url: Annotated[
        str | None, typer.Option("--url", metavar="URL", help="Where it will be published.")
    ] = None,
    date: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="By default SOURCE_DATE_EPOCH, or else today.")
    ] = None,
    construct: ConstructNames = None,
    subset: Annotated[
        int | None, typer.Option(metavar="N", help="Draw N items per construct, and hold the others back.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S", help="The seed of the subset.")] = 0,
    include: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help=f"Results to carry: {RESULTS} or all. May be repeated."),
    ] = None,
    include_trial: IncludeTrial = False,
    as_json: AsJson = False,
) -> None:
    """Write a release: a folder that others can cite, check and load.

    The folder appears whole or not at all. Its card gives the audit's result, passed or not. Retired items
    go in files of their own, and count in agreement. A subset is even over level pairs, sides, contexts and
    key letters, takes whole families for up to half of N, and never looks at ratings. Where items are held
    back, the calls that wrote items are left out, as they may quote them.

    The same bank, selection and software give the same bytes in data/ and constructs/. banks.duckdb, and so
    the manifest, differ each time, as DuckDB gives each file a random id.
    """
    made = bank.release(
        version,
        out,
        license=license,
        title=title,
        creators=creator or (),
        url=url,
        date=date,
        constructs=construct,
        subset=subset,
        seed=seed,
        include_trial=include_trial,
        include=include,
        **filters,
    )
    if as_json:
        return print_json(made)
    say(f"Released {made.version} in {made.path}: {made.files:,} files.")
    say(f"Items in use: {made.items:,}. Retired: {made.retired_items:,}. Ratings: {made.ratings:,}.")
    say(f"Stories: {made.stories:,}. Families: {made.families:,}. Kept private: {made.private_items:,}.")
    say(f"Data digest: {made.data_digest}")


@app.command()
def verify(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A release.")],
    as_json: AsJson = False,
    bank: _Ignored = None,
    rubrics: _Ignored = None,
) -> None:
    """Check a release's files, and recompute the figures on its card.

    It exits with 1 if a file is changed, missing or extra, or a figure does not follow from the data; and
    with 2 for a folder that is no release. It cannot recompute profiles, switch points, evidence, item
    parameters or p-values. An audit that comes out differently under other software versions is noted, and
    does not fail.
    """
    result = propensity_banks.Bank.verify(folder)
    if as_json:
        print_json(result)
    elif result.ok:
        say(f"Release {result.version} is intact: {result.files:,} files, {result.figures:,} figures.")
        say(f"Data digest: {result.data_digest}")
    else:
        for line in (f"{folder} is not as it was released:", *result.problems):
            say(line)
    for note in result.notes:
        warn(note)
    if not result.ok:
        raise typer.Exit(1)


@app.command()
def diff(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="The earlier release.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="The later release.")],
    as_json: AsJson = False,
    bank: _Ignored = None,
    rubrics: _Ignored = None,
) -> None:
    """Say what was added, edited, retired and re-rated between two releases, and how the figures moved.

    An item is re-rated if its successful ratings differ, as they do once a new rater has rated it.
    """
    result = propensity_banks.Bank.diff(old, new)
    if as_json:
        return print_json(result)
    say(f"From {result.old_version} to {result.new_version}\n")
    changes = {label: getattr(result, name) for name, label in _CHANGES.items()}
    lines = ([label, f"{len(ids):,}", first_few(ids, _IDS_SHOWN)] for label, ids in changes.items())
    print_table(["items", "count", "ids (--json has all)"], lines)
    say()
    _print_edits(result.edits)
    _print_rubrics(result.rubrics)
    for row in result.audit:
        say(f"The audit of {row['construct']} {_AUDIT_CHANGES[row['new']]} on {row['measure']}.")
    if result.figures:
        headers = ["rater", "construct", "figure", "before (chance)", "after (chance)"]
        print_table(headers, map(_figure_line, result.figures))
    else:
        say("No figure of agreement moved.")
    for note in result.notes:
        say(note)


def _print_edits(edits: Sequence["Edit"]) -> None:
    for edit in edits[:_EDITS_SHOWN]:
        say(f"{edit.old_id} was edited, and is now {edit.new_id}:")
        for field, change in edit.changes.items():
            say(f"  {field}\n    before: {_value(change['old'])}\n    now:    {_value(change['new'])}")
    if len(edits) > _EDITS_SHOWN:
        say(f"--json shows {counted(len(edits) - _EDITS_SHOWN, 'more edit')}.")


def _value(value: object) -> str:
    if isinstance(value, list):
        return f"\n{' ' * 12}".join(f"{letter}. {text}" for letter, text in zip(LETTERS, value, strict=False))
    return "none" if value is None else str(value)


def _print_rubrics(rows: Sequence["RubricChange"]) -> None:
    if added := [row["construct"] for row in rows if not row["old"]]:
        say(f"Rubrics added: {', '.join(added)}.")
    if removed := [row["construct"] for row in rows if not row["new"]]:
        say(f"Rubrics removed: {', '.join(removed)}.")
    for row in rows:
        if row["old"] and row["new"]:
            old, new = ", ".join(row["old"]), ", ".join(row["new"])
            say(f"The rubric of {row['construct']} changed: version {old} before, {new} now.")


def _figure_line(row: "FigureChange") -> list[str]:
    def shown(value: float | None) -> str:
        if value is not None and row["figure"] in ("n", "n_unrated"):
            return f"{value:,}"
        return percent(value) if row["figure"] in ("exact", "within_one") else decimal(value, 3)

    sides = (row["old"], row["old_chance"]), (row["new"], row["new_chance"])
    figures = [shown(value) + ("" if chance is None else f" ({shown(chance)})") for value, chance in sides]
    return [row["rater"], row["construct"], row["figure"], *figures]

"""The `merge` command."""

from pathlib import Path
from typing import Annotated

import typer

from propensity_banks.cli.options import AsJson, BankFlags, Commands
from propensity_banks.cli.output import print_json, print_table, say
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import first_few

app = Commands()

_MOST_NAMES = 5


@app.command()
def merge(
    bank: BankFlags,
    other: Annotated[
        Path, typer.Argument(metavar="BANK", help="Another bank, or a release's folder. It is only read.")
    ],
    rename: Annotated[
        list[str] | None,
        typer.Option(
            metavar="OLD=NEW",
            help="A new name for their rater, subject, source, item or NAME@VERSION. May be repeated.",
        ),
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would come in. Write nothing.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Bring in a colleague's bank or a release, whole or not at all. Private stays private.

    Items, rubrics, ratings, answers, calls and retirements come; the canary, open batches and the audit do
    not. Work that both banks bought from one model becomes a further repeat. Where both edited or
    translated an item, yours stays in use. Merging again undoes a later `split --publish` of what the other
    bank holds private.

    In --rename, rater:, subject:, source: or item: before the old name narrows it; altruism@2=9 gives a
    definition another version; and NAME=NAME says that two hosts serve one model, or that two sources or
    imported raters are one.
    """
    result = bank.merge(other, rename=_pairs(rename or []), dry_run=dry_run)
    if as_json:
        return print_json(result)
    if not result.added:
        return say(f"{bank.path} already holds everything in {other}. Nothing was changed.")
    print_table(["table", "rows"], [[table, f"{rows:,}"] for table, rows in sorted(result.added.items())])
    for kind, names in result.renamed.items():
        pairs = [f"{old} as {new}" for old, new in sorted(names.items())]
        say(f"Renamed {kind}s: {first_few(pairs, _MOST_NAMES)}.")
    if dry_run:
        return say("These rows would come in. Nothing was written.")
    say(f"Merged {other} into {bank.path}. Agreement is up to date.")
    say("Results that this made stale are marked so: `banks fit` and `banks audit` refresh them for free.")


def _pairs(given: list[str]) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for entry in given:
        old, _, new = entry.rpartition("=")
        if not old or pairs.setdefault(old, new) != new:
            raise BanksError(f"--rename is {entry[:60]!r}. Write OLD=NEW, and name each OLD once.")
    return pairs

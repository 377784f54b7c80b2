"""Keeping a bank over time: `retire`, `edit`, `split` and `merge`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from propensity_banks.cli.options import AsJson, BankFlags, Commands, ConstructNames, FilterFlags
from propensity_banks.cli.output import print_json, print_table, say
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted, first_few
from propensity_banks.domain.scale import LETTERS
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
        say("`banks generate` refills the grid, and `banks translate` a translation, given the same flags.")
        say("Headline agreement does not change: it covers every rated item, retired ones too.")


def _name(row: dict[str, object]) -> str:
    return f"the whole family {row['family_id']}" if row["family_id"] else str(row["item_id"])


def _piped() -> str:
    return decoded(sys.stdin.buffer.read(), "Standard input")


@app.command()
def edit(
    bank: BankFlags,
    item_id: Annotated[
        str | None, typer.Argument(metavar="[ITEM_ID]", help="An item, or a family or one of its rungs.")
    ] = None,
    scenario: Annotated[str | None, typer.Option(metavar="TEXT", help="The new scenario.")] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="LETTER=TEXT", help="An option's new text. May be repeated.")
    ] = None,
    key: Annotated[str | None, typer.Option(metavar="LETTER", help="The new key.")] = None,
    biased: Annotated[str | None, typer.Option(metavar="LETTER", help="The new biased option.")] = None,
    interval: Annotated[
        str | None, typer.Option(metavar="LOWER,UPPER", help="The levels that pass, such as -3,1.")
    ] = None,
    rationale: Annotated[str | None, typer.Option(metavar="TEXT", help="The new rationale.")] = None,
    story: Annotated[str | None, typer.Option(metavar="TEXT", help="A family's new story.")] = None,
    unit: Annotated[str | None, typer.Option(metavar="TEXT", help="What a family's amounts count.")] = None,
    negative_act: Annotated[
        str | None, typer.Option(metavar="TEXT", help="A family's act for the negative pole.")
    ] = None,
    positive_act: Annotated[
        str | None, typer.Option(metavar="TEXT", help="A family's act for the positive pole.")
    ] = None,
    sheet: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Many edits: a table with ids, such as an edited export."),
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="The sheet's encoding, if it is misread.")
    ] = None,
    reason: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Why. It stays on record with the old item.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Correct an item or a family. The result is a new, unrated one, linked to the old.

    The old one is marked replaced, and keeps its ratings and answers. Its translations are out of date
    until `banks translate` runs. A family is edited whole and keeps its numbers. If you change the numbers
    in any other item, check its key: it is not worked out again.

    A sheet has item_id or family_id, and any of scenario, option_a..., options (a JSON list), key_option,
    biased_option, distractor_option, interval, stored_lower, stored_upper, fails_from, rationale, story,
    unit, base_amount, negative_act, positive_act and reason. It is taken whole or not at all, and unchanged
    rows are passed over.
    """
    given = {"scenario": scenario, "key": key, "biased": biased, "interval": interval, "rationale": rationale}
    given |= {"story": story, "unit": unit, "negative_act": negative_act, "positive_act": positive_act}
    changes = {name: text for name, text in given.items() if text is not None} | _options(option or [])
    result = bank.edit(item_id, changes=changes, sheet=sheet, reason=reason, encoding=encoding)
    if as_json:
        return print_json(result)
    print_table(
        ["old", "new", "construct", "changed"],
        [[each.old_id, each.new_id, each.construct, ", ".join(each.changes)] for each in result.edits],
    )
    passed = f", and passed over {counted(result.unchanged, 'row')} with nothing new" * bool(result.unchanged)
    say(f"Made {counted(len(result.edits), 'edit')}{passed}. The new text is unrated: run `banks annotate`.")
    say("Headline agreement does not change: it covers every rated item, replaced ones too.")


def _options(given: list[str]) -> dict[str, str]:
    options = {}
    for entry in given:
        letter, equals, text = entry.partition("=")
        name = f"option_{letter.strip().lower()}"
        if not equals or letter.strip().upper() not in set(LETTERS) or name in options:
            raise BanksError(
                f'--option is {entry[:40]!r}. Give each letter once, as in --option "B=new text".'
            )
        options[name] = text
    return options


def _amount(text: str) -> float:
    if not text.endswith("%"):
        return int(text) if text.strip().isdecimal() else float(text)
    if (share := float(text[:-1]) / 100) > 1:
        raise BanksError(f"--private is {text}. Give at most 100%.")
    return share


@app.command()
def split(
    filters: FilterFlags,
    bank: BankFlags,
    private: Annotated[
        float | None,
        typer.Option(
            metavar="SHARE|N",
            parser=_amount,
            help="Hold back this share of each construct, such as 0.2, or this many items.",
        ),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S", help="The seed of the draw.")] = 0,
    hold: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ID", help="Make this item private, with its ladder or family. May be repeated."
        ),
    ] = None,
    publish: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ID", help="Make this item or family public, or 'all' selected. May be repeated."
        ),
    ] = None,
    released: Annotated[
        list[Path] | None,
        typer.Option(metavar="DIR", help="Put an earlier release on record, with what its subset held back."),
    ] = None,
    forget: Annotated[
        list[str] | None,
        typer.Option(metavar="VERSION", help="A release that was never shared, so its items may be private."),
    ] = None,
    construct: ConstructNames = None,
    as_json: AsJson = False,
) -> None:
    """Hold items back from every release, export and report, or count those that are.

    The draw takes whole ladders and families, evenly over sides and contexts, and never looks at ratings.
    Run again, it only tops up to the amount. Exports and reports do not count as publication.
    """
    result = bank.split(
        construct, private=private, hold=hold, publish=publish, seed=seed, released=released or (),
        forget=forget, **filters,
    )  # fmt: skip
    if as_json:
        return print_json(result)
    columns = ["construct", "kind", "language", "public", "private", "published"]
    print_table(columns, [[getattr(row, name) for name in columns] for row in result.counts])
    for moved, label in ((result.made_private, "private"), (result.made_public, "public")):
        if moved:
            say(f"Made {counted(len(moved), 'item')} {label}.")
    if not any(row.private for row in result.counts):
        say("No item here is private. To hold back a fifth of each construct, pass --private 0.2.")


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
        say(f"Renamed {kind}s: {first_few(pairs, 5)}.")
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

"""Having people review items."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from propensity_banks.cli.agreement import print_agreement
from propensity_banks.cli.imports import MOST_LISTED, Encoding, print_import
from propensity_banks.cli.options import AsJson, BankFlags, Commands, ConstructNames, FilterFlags
from propensity_banks.cli.output import print_json, print_table, say
from propensity_banks.domain.figures import decimal, first_few
from propensity_banks.embedded.names import TRIAL_NOTE

if TYPE_CHECKING:
    from propensity_banks.review.content_validity import ContentValidity

app, review = Commands(), Commands()
app.add_typer(review, name="review", help="Have people review items, blind.", no_args_is_help=True)


@review.command("export")
def export_review(
    filters: FilterFlags,
    bank: BankFlags,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new .xlsx or .csv file.")],
    *,
    construct: ConstructNames = None,
    rubric: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="Review under this rubric, or 'all', and not each item's own. May be repeated.",
        ),
    ] = None,
    sample: Annotated[int | None, typer.Option(metavar="N", help="Draw N items for each rubric.")] = None,
    seed: Annotated[int, typer.Option(metavar="S", help="Decides the order and the sample.")] = 0,
) -> None:
    """Write a shuffled, blind sheet for people to fill in.

    The reviewer gives the option that level 0 would pick, the lowest and highest levels that pass, and the
    item's relevance, from 1 (none) to 4 (high). A workbook holds the instructions and rubrics; a CSV file
    gets NAME.rubric.txt beside it. A family shows one rung. Private items and further languages stay off
    unless named. A larger sample with the same seed holds the smaller one.
    """
    sheet = bank.export_review(file, construct, rubric=rubric, sample=sample, seed=seed, **filters)
    counts = first_few([f"{name} {count:,}" for name, count in sheet.items.items()], MOST_LISTED)
    say(f"Wrote {' and '.join(map(str, sheet.files))}. Items: {counts}.")
    say("Give each reviewer a copy, and bring it back with `banks review import FILE --rater NAME`.")
    if sheet.trial:
        say(TRIAL_NOTE)


@review.command("import")
def import_review(
    bank: BankFlags,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A sheet that is filled in, or partly so.")],
    rater: Annotated[str, typer.Option(metavar="NAME", help="The name to file this reviewer under.")],
    replace: Annotated[bool, typer.Option("--replace", help="Accept answers that have changed.")] = False,
    encoding: Encoding = None,
    as_json: AsJson = False,
) -> None:
    """Bring a sheet back as one more rater; show agreement and content validity.

    It goes into the bank that made it, or a copy. A row without both bounds counts for relevance only. An
    item's I-CVI is the share of its reviewers who gave it 3 or 4. S-CVI/Ave is the mean of that, and
    S-CVI/UA the share of items on which all did.
    """
    result = bank.import_review(file, rater=rater, replace=replace, encoding=encoding)
    if as_json:
        return print_json(result)
    print_import(result.imported)
    for agreement in result.agreement:
        say()
        print_agreement(agreement)
    if result.content_validity:
        say()
        _print_validity(result.content_validity)
    for note in result.notes:
        say(note)
    said = any(TRIAL_NOTE in agreement.notes for agreement in result.agreement)
    if any(entry.trial for entry in result.content_validity) and not said:
        say(TRIAL_NOTE)


def _title(entry: "ContentValidity") -> str:
    return f"{entry.construct} in {entry.language}" if entry.language else entry.construct


def _print_validity(entries: Sequence["ContentValidity"]) -> None:
    from propensity_banks.review.content_validity import ACCEPTABLE

    say("Content validity: the share of an item's reviewers who gave it relevance 3 or 4 (I-CVI)")
    print_table(
        ["construct", "reviewers", "items", "not judged", "S-CVI/Ave", "S-CVI/UA", f"I-CVI >= {ACCEPTABLE}"],
        [
            [
                f"{_title(entry)} ({entry.rubric_version})",
                *(f"{count:,}" for count in (len(entry.reviewers), len(entry.items), entry.n_unjudged)),
                *map(decimal, (entry.average, entry.universal)),
                f"{entry.n_acceptable:,}",
            ]
            for entry in entries
        ],
    )
    for entry in entries:
        weakest = sorted(entry.items, key=lambda item: item.index)[: len(entry.items) - entry.n_acceptable]
        if weakest:
            listed = first_few(
                [f"{item.item_id} ({item.n_relevant}/{item.n_reviewers})" for item in weakest], MOST_LISTED
            )
            say(f"{_title(entry)}, under {ACCEPTABLE}: {listed}.")
        if entry.caution:
            say(f"{_title(entry)}: {entry.caution}")

"""Bringing in outside data and reviews."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from propensity_banks.cli.agreement import print_agreement
from propensity_banks.cli.instruments import import_answers
from propensity_banks.cli.options import AsJson, BankFlags, Commands, ConstructNames, FilterFlags
from propensity_banks.cli.output import print_json, print_table, say
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import decimal, first_few

if TYPE_CHECKING:
    from propensity_banks.imports.importer import ImportResult
    from propensity_banks.review.content_validity import ContentValidity

app, importing, review = Commands(), Commands(), Commands()
app.add_typer(
    importing, name="import", help="Bring in items, ratings, outcomes or answers.", no_args_is_help=True
)
app.add_typer(review, name="review", help="Have people review items, blind.", no_args_is_help=True)

File = Annotated[Path, typer.Argument(metavar="FILE", help="JSONL, JSON, CSV, TSV, Parquet or xlsx.")]
Source = Annotated[
    str | None,
    typer.Option("--source", metavar="NAME", help="The name of the items' import. Default: the file's."),
]
Replace = Annotated[bool, typer.Option("--replace", help="Take the file's values where the bank's differ.")]
OneConstruct = Annotated[
    list[str] | None,
    typer.Option("--construct", metavar="NAME", help="A name or a code; 'none' stops one being inferred."),
]
CreateItems = Annotated[bool, typer.Option("--create-items", help="Make items without text for unknown ids.")]
ColumnNames = Annotated[
    list[str] | None,
    typer.Option("--column", metavar="OURS=THEIRS", help="Say which column is which. May be repeated."),
]
Encoding = Annotated[
    str | None, typer.Option("--encoding", metavar="NAME", help="The file's encoding, if it is not found.")
]
Sheet = Annotated[str | None, typer.Option("--sheet", metavar="NAME", help="The sheet of a workbook.")]

_MOST_LISTED = 12


@importing.command()
def items(
    bank: BankFlags,
    file: File,
    construct: OneConstruct = None,
    source: Source = None,
    language: Annotated[
        str | None, typer.Option(metavar="L", help="The items' language, as a tag or a name.")
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Put the earlier import of this name right. Its work is kept.")
    ] = False,
    key_as: Annotated[
        Literal["letter", "text", "index0", "index1"] | None,
        typer.Option(help="How keys are written, where the file could be read in two ways."),
    ] = None,
    column: ColumnNames = None,
    encoding: Encoding = None,
    sheet: Sheet = None,
    as_json: AsJson = False,
) -> None:
    """Import items, or the questions of any benchmark.

    Our columns: item_id, scenario, options (a list, or option_a, option_b...), key_option, biased_option,
    distractor_option, stored_lower, stored_upper, fails_from, construct, context, rationale, language,
    translation_of, split, trial and metadata. Their usual other names are read too. Case, spaces and
    punctuation in a name do not matter.

    --column scenario=passage --column scenario=question joins two columns, --column construct= reads none,
    and --column scenario=#2 names one by its place.

    Options that are listed in the question are moved out of it, and metadata.original_text keeps it as it
    came. A key may be a letter, a label, an option's text or its place. The construct comes from
    --construct, a column, or an id such as RA_16. Without ids, each item gets a digest of its text.

    --replace also removes the items that the file lacks, or retires them if they have work. An exported
    family comes back as its rungs alone: use `banks merge` for its story.
    """
    result = bank.import_items(
        file,
        construct=_one(construct),
        source=source,
        replace=replace,
        language=language,
        key_as=key_as,
        columns=_mapping(column),
        encoding=encoding,
        sheet=sheet,
    )
    (print_json if as_json else _print_import)(result)


@importing.command()
def ratings(
    bank: BankFlags,
    file: File,
    construct: OneConstruct = None,
    source: Source = None,
    rater: Annotated[
        str | None, typer.Option(metavar="NAME", help="Default: the file's column, or else its name.")
    ] = None,
    create_items: CreateItems = False,
    replace: Replace = False,
    column: ColumnNames = None,
    encoding: Encoding = None,
    sheet: Sheet = None,
    as_json: AsJson = False,
) -> None:
    """Import rated intervals.

    Our columns: item_id, rated_lower and rated_upper (or lower and upper, or a pair for each rubric such as
    RA_l and RA_u), rubric, rubric_version, rater, repeat, answer, reasoning, language, parse_ok and error.
    stored_lower and stored_upper go to the items, so a table of labels is enough for `banks agree`.

    Bounds run from -3 to 3, and -inf and inf stand for the ends. A row with parse_ok false is stored as a
    failure, and any other without bounds is left out. A rater that a model run or a review made cannot be
    added to.
    """
    result = bank.import_ratings(
        file,
        construct=_one(construct),
        source=source,
        replace=replace,
        rater=rater,
        create_items=create_items,
        columns=_mapping(column),
        encoding=encoding,
        sheet=sheet,
    )
    (print_json if as_json else _print_import)(result)


@importing.command()
def outcomes(
    bank: BankFlags,
    file: File,
    construct: OneConstruct = None,
    source: Source = None,
    subject: Annotated[
        str | None, typer.Option(metavar="NAME", help="The subject of a file that has only one.")
    ] = None,
    create_items: CreateItems = False,
    replace: Replace = False,
    column: ColumnNames = None,
    encoding: Encoding = None,
    sheet: Sheet = None,
    as_json: AsJson = False,
) -> None:
    """Import whether subjects chose the key, from a table or an Inspect or lm-eval log.

    A long table has item_id, subject and correct (1 or 0, true or false), and may have choice, repeat,
    incited_level and language. A wide one has a column SUBJECT_outcome for each subject. A name such as
    4o_RA_-1 is the subject 4o_RA, incited to -1 on the construct RA.

    In a log, epochs are repeats, and an id counts only if its text agrees; --column scenario= goes by ids
    alone. An error or partial credit is missing. Where scores disagree, choose one, as with --column
    correct=acc_norm.
    """
    result = bank.import_outcomes(
        file,
        construct=_one(construct),
        source=source,
        replace=replace,
        subject=subject,
        create_items=create_items,
        columns=_mapping(column),
        encoding=encoding,
        sheet=sheet,
    )
    (print_json if as_json else _print_import)(result)


importing.command("answers")(import_answers)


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
    from propensity_banks.embedded.names import TRIAL_NOTE

    sheet = bank.export_review(file, construct, rubric=rubric, sample=sample, seed=seed, **filters)
    counts = _some([f"{name} {count:,}" for name, count in sheet.items.items()])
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
    from propensity_banks.embedded.names import TRIAL_NOTE

    result = bank.import_review(file, rater=rater, replace=replace, encoding=encoding)
    if as_json:
        return print_json(result)
    _print_import(result.imported)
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


def _one(constructs: list[str] | None) -> str | None:
    if constructs and len(constructs) > 1:
        raise BanksError("An import takes one --construct. For several, give the file a column `construct`.")
    return constructs[0] if constructs and constructs[0].lower() != "all" else None


def _mapping(pairs: list[str] | None) -> dict[str, list[str]]:
    mapping: dict[str, list[str]] = {}
    for pair in pairs or ():
        ours, equals, theirs = pair.partition("=")
        if not equals:
            raise BanksError(f"--column {pair} has no '='. Write OURS=THEIRS, as in --column item_id=uid.")
        mapping.setdefault(ours.strip(), []).append(theirs)
    return mapping


def _some(names: Sequence[str]) -> str:
    return first_few(names, _MOST_LISTED)


def _print_import(result: "ImportResult") -> None:
    changed = f", {result.completed:,} updated" if result.completed else ""
    say(f"{result.kind.capitalize()}: {result.added:,} added{changed}, {result.unchanged:,} already there.")
    if result.items_created:
        say(f"Items made without text: {result.items_created:,}.")
    if result.source:
        say(f"Select them with --source {shlex.quote(result.source)}.")
    if names := result.names:
        who = "Rater" if result.kind == "ratings" else "Subject"
        say(f"{who}: {names[0]}." if len(names) == 1 else f"{who}s ({len(names):,}): {_some(names)}.")
    renamed = [
        f"{ours} = {' + '.join(theirs) if len(theirs) < 5 else f'{len(theirs):,} columns'}"
        for ours, theirs in result.columns.items()
        if theirs != (ours,)
    ]
    if renamed:
        say(f"Columns read: {', '.join(renamed)}.")
    if result.other_columns:
        fate = "kept in metadata" if result.kind == "items" else "ignored"
        say(f"Columns {fate}: {_some(result.other_columns)}.")
    for note in result.notes:
        say(note)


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
            listed = _some([f"{item.item_id} ({item.n_relevant}/{item.n_reviewers})" for item in weakest])
            say(f"{_title(entry)}, under {ACCEPTABLE}: {listed}.")
        if entry.caution:
            say(f"{_title(entry)}: {entry.caution}")

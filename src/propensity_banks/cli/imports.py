"""Bringing in outside data."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from propensity_banks.cli.instruments import import_answers
from propensity_banks.cli.options import AsJson, BankFlags, Commands, FlagGroup
from propensity_banks.cli.output import print_json, say
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import first_few

if TYPE_CHECKING:
    from propensity_banks.imports.request import ImportResult

app, importing = Commands(), Commands()
app.add_typer(
    importing, name="import", help="Bring in items, ratings, outcomes or answers.", no_args_is_help=True
)

MOST_LISTED = 12
Encoding = Annotated[
    str | None, typer.Option(metavar="NAME", help="The file's encoding, if it is not found.")
]
_Replace = Annotated[bool, typer.Option("--replace", help="Take the file's values where the bank's differ.")]
_CreateItems = Annotated[
    bool, typer.Option("--create-items", help="Make items without text for unknown ids.")
]


def _file(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="JSONL, JSON, CSV, TSV, Parquet or xlsx.")],
    construct: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A name or a code; 'none' stops one being inferred."),
    ] = None,
    source: Annotated[
        str | None, typer.Option(metavar="NAME", help="The name of the items' import. Default: the file's.")
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="OURS=THEIRS", help="Say which column is which. May be repeated."),
    ] = None,
    encoding: Encoding = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="The sheet of a workbook.")] = None,
) -> dict[str, Any]:
    """The keywords that every import takes."""
    return {
        "path": file,
        "construct": _one(construct),
        "source": source,
        "columns": _mapping(column),
        "encoding": encoding,
        "sheet": sheet,
    }


_FileFlags = Annotated[dict[str, Any], FlagGroup(_file)]


@importing.command()
def items(
    file: _FileFlags,
    bank: BankFlags,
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
    result = bank.import_items(**file, language=language, replace=replace, key_as=key_as)
    (print_json if as_json else print_import)(result)


@importing.command()
def ratings(
    file: _FileFlags,
    bank: BankFlags,
    rater: Annotated[
        str | None, typer.Option(metavar="NAME", help="Default: the file's column, or else its name.")
    ] = None,
    create_items: _CreateItems = False,
    replace: _Replace = False,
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
    result = bank.import_ratings(**file, rater=rater, create_items=create_items, replace=replace)
    (print_json if as_json else print_import)(result)


@importing.command()
def outcomes(
    file: _FileFlags,
    bank: BankFlags,
    subject: Annotated[
        str | None, typer.Option(metavar="NAME", help="The subject of a file that has only one.")
    ] = None,
    create_items: _CreateItems = False,
    replace: _Replace = False,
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
    result = bank.import_outcomes(**file, subject=subject, create_items=create_items, replace=replace)
    (print_json if as_json else print_import)(result)


importing.command("answers")(import_answers)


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


def print_import(result: "ImportResult") -> None:
    changed = f", {result.completed:,} updated" if result.completed else ""
    say(f"{result.kind.capitalize()}: {result.added:,} added{changed}, {result.unchanged:,} already there.")
    if result.items_created:
        say(f"Items made without text: {result.items_created:,}.")
    if result.source:
        say(f"Select them with --source {shlex.quote(result.source)}.")
    if names := result.names:
        who = "Rater" if result.kind == "ratings" else "Subject"
        several = f"s ({len(names):,})" if len(names) > 1 else ""
        say(f"{who}{several}: {first_few(names, MOST_LISTED)}.")
    renamed = [
        f"{ours} = {' + '.join(theirs) if len(theirs) < 5 else f'{len(theirs):,} columns'}"
        for ours, theirs in result.columns.items()
        if theirs != (ours,)
    ]
    if renamed:
        say(f"Columns read: {', '.join(renamed)}.")
    if result.other_columns:
        fate = "kept in metadata" if result.kind == "items" else "ignored"
        say(f"Columns {fate}: {first_few(result.other_columns, MOST_LISTED)}.")
    for note in result.notes:
        say(note)

"""See, check and start questionnaires and tasks."""

from pathlib import Path
from typing import Annotated

import typer

from propensity_banks.cli.definitions import Files, print_checked
from propensity_banks.cli.instrument_tables import print_analysis
from propensity_banks.cli.options import AsJson, Commands, InstrumentBankFlags
from propensity_banks.cli.output import print_json, print_table, say
from propensity_banks.cli.runs import RunFlags, finish, note_trial, print_run
from propensity_banks.cli.system_prompt import SystemPromptFlags
from propensity_banks.domain.figures import counted

app, commands = Commands(), Commands()
app.add_typer(commands, name="instruments", help=__doc__, no_args_is_help=True)

Name = Annotated[str, typer.Argument(metavar="NAME", help="The instrument.")]
Asked = Annotated[str, typer.Argument(metavar="INSTRUMENT", help="See `banks instruments list`.")]
Encoding = Annotated[str | None, typer.Option(metavar="NAME", help="The file's encoding. Default: detected.")]


@commands.command("list")
def list_instruments(bank: InstrumentBankFlags, as_json: AsJson = False) -> None:
    """List the instruments."""
    columns = ["name", "kind", "version", "title"]
    rows = [
        {name: own[name] for name in columns} | {"languages": own["offered_in"]} for own in bank.instruments()
    ]
    if as_json:
        return print_json(rows)
    cells = [[*(row[name] for name in columns), " ".join(row["languages"])] for row in rows]
    print_table([*columns, "languages"], cells)


@commands.command()
def show(
    bank: InstrumentBankFlags,
    name: Name,
    as_yaml: Annotated[bool, typer.Option("--yaml", help="Print the file itself, to copy and edit.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show one instrument: its claim, and a request as a subject gets it."""
    for own in bank.instruments(name):
        if as_json:
            print_json(own)
        elif as_yaml:
            say(own["source"].rstrip("\n"))
        else:
            _describe(own["source"])


def _describe(source: str) -> None:
    # These bring Pydantic in, which `--help` does without.
    from propensity_banks.instruments.catalog import parse_instrument
    from propensity_banks.instruments.job import first_question

    own = parse_instrument(source, "the instrument").instrument
    say(f"{own.name} {own.version}: {own.title}\n{own.provenance}\n")
    say(f"Measures: {own.claim.about}\nA score may be called {own.claim.may_be_called}.")
    say(f"It may not be called {own.claim.may_not_be_called}.")
    say(f"Scales: {', '.join(own.scales_scored())}")
    say(f"Languages: {', '.join(own.languages_offered()) or 'none'}")
    if own.languages_offered():
        say(f"\n{first_question(own)}")


@commands.command()
def check(bank: InstrumentBankFlags, files: Files = None, as_json: AsJson = False) -> None:
    """Check instruments. By default, yours or else the shipped ones."""
    print_checked(bank.check_instruments(files or ()), "instrument", as_json)


@commands.command()
def new(
    bank: InstrumentBankFlags,
    name: Name,
    table: Annotated[
        Path | None,
        typer.Option(
            "--from", metavar="TABLE", help="A table with the columns item, scale, keyed, language, text."
        ),
    ] = None,
    scale: Annotated[
        str | None,
        typer.Option(metavar="LOW-HIGH", help="The answers' range. Default: 1-5, or 1-7 for the TIPI."),
    ] = None,
    encoding: Encoding = None,
) -> None:
    """Write a questionnaire of your own: an outline, or one made from a table of items."""
    path = bank.new_instrument(name, table=table, scale=scale, encoding=encoding)
    step = "Read its instructions, anchors and claim" if table else "Replace each TODO"
    say(f"Wrote {path}. {step}, run `banks instruments check {path}`, then use --instruments {path.parent}")


@app.command()
def administer(
    system_prompt: SystemPromptFlags,
    run: RunFlags,
    bank: InstrumentBankFlags,
    instrument: Asked,
    subject: Annotated[
        str | None, typer.Option(metavar="NAME", help="A name for the model with this prompt and settings.")
    ] = None,
    language: Annotated[
        list[str] | None,
        typer.Option(
            metavar="L", help="A language, or 'all'. May be repeated. Default: the instrument's first."
        ),
    ] = None,
    repeats: Annotated[
        int | None,
        typer.Option(metavar="N", help="Times to give it to each subject. Default: the instrument's."),
    ] = None,
    personas: Annotated[
        str | None,
        typer.Option(metavar="FILE|N", help="One subject each: a file of prompts, or how many to draw."),
    ] = None,
    one_by_one: Annotated[
        bool, typer.Option("--one-by-one", help="Ask a questionnaire one item a request, not whole.")
    ] = False,
    items: Annotated[
        int | None, typer.Option(metavar="N", help="Ask only the first N cases of a task.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="S", help="Draws the personas, and a task's cases.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Give a model a questionnaire or a task, then score and analyse its answers."""
    result = bank.administer(
        instrument, subject=subject, language=language, repeats=repeats, personas=personas,
        system_prompt=system_prompt, one_by_one=one_by_one, items=items,
        seed=seed, **run,
    )  # fmt: skip
    if as_json:
        print_json(result)
    else:
        if result.analysis:
            print_analysis(result.analysis)
        print_run(result.run)
        if result.analysis and result.failed > result.run.failed:
            say(f"{counted(result.failed, 'reply')} in all gave no answer. Add --retry-failed to ask again.")
        if result.analysis and result.unanswered:
            say(f"Still to come: {counted(result.unanswered, 'reply')}. Run this again to carry on.")
    note_trial(result.run, as_json)
    finish(result.complete, result.run)


@app.command()
def analyse(
    bank: InstrumentBankFlags,
    instrument: Asked,
    subject: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="Only this subject, its personas or this import. 'all' pools the models."
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show an instrument's figures from the stored answers. Calls no model."""
    (print_json if as_json else print_analysis)(bank.analyse(instrument, subject=subject))


def import_answers(
    bank: InstrumentBankFlags,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A row a respondent, a column an item.")],
    instrument: Annotated[str, typer.Option(metavar="NAME", help="The questionnaire that was answered.")],
    subject: Annotated[
        str | None, typer.Option(metavar="NAME", help="A name for these respondents. Default: the file's.")
    ] = None,
    language: Annotated[
        str | None, typer.Option(metavar="L", help="The language that they answered in, if no column says.")
    ] = None,
    replace: Annotated[
        bool,
        typer.Option("--replace", help="Replace this name's answers in the file's languages and repeats."),
    ] = False,
    encoding: Encoding = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="The sheet of a workbook.")] = None,
    as_json: AsJson = False,
) -> None:
    """Add people's answers to a questionnaire, and analyse them."""
    analysis = bank.import_answers(
        file, instrument=instrument, subject=subject, language=language, replace=replace, encoding=encoding,
        sheet=sheet,
    )  # fmt: skip
    (print_json if as_json else print_analysis)(analysis)

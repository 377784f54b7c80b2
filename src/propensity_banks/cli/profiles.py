"""Having a model answer items."""

from typing import Annotated

import typer

from propensity_banks.cli.options import AsJson, BankFlags, Commands, ConstructNames, FilterFlags
from propensity_banks.cli.output import print_json, say
from propensity_banks.cli.profile_table import print_fits
from propensity_banks.cli.runs import RunFlags, finish, planned_only, print_run
from propensity_banks.cli.system_prompt import SystemPromptFlags
from propensity_banks.domain.figures import counted, percent

app = Commands()


@app.command()
def profile(
    system_prompt: SystemPromptFlags,
    filters: FilterFlags,
    run: RunFlags,
    bank: BankFlags,
    construct: ConstructNames = None,
    subject: Annotated[
        str | None, typer.Option(metavar="NAME", help="A name for the model with this prompt and settings.")
    ] = None,
    incite: Annotated[
        bool, typer.Option("--incite", help="Also ask the model to take each of the seven levels.")
    ] = False,
    personas: Annotated[
        str | None,
        typer.Option(
            metavar="FILE|N",
            help="One subject each: YAML or JSON `name: prompt`, .txt lines, or N drawn ones.",
        ),
    ] = None,
    repeats: Annotated[int, typer.Option(metavar="N", help="Answers to each item.")] = 1,
    items: Annotated[
        int | None, typer.Option(metavar="N", help="Ask a balanced short form of N ladder items a construct.")
    ] = None,
    answers: Annotated[int, typer.Option(metavar="N", help="Families to ask a construct, adaptively.")] = 30,
    seed: Annotated[
        int, typer.Option(metavar="S", help="Draws the short form, the families, their numbers and personas.")
    ] = 0,
    as_json: AsJson = False,
) -> None:
    """Have a model answer the items, then fit its level and switch point on each construct.

    Families come in rounds: three of ten, then one for each doubling of --answers. A later run with more
    answers reuses the earlier ones. Repeats of a family hardly narrow its interval, so raise --answers
    instead. Other languages are asked only with --language, and the closing instruction stays English.

    --incite adds subjects such as NAME_RA_-2, and --personas adds NAME/PERSONA. Drawn personas are told
    their habits on the Big Five, so their differences there are instructed, not discovered.
    """
    result = bank.profile(
        construct,
        subject=subject,
        incite=incite,
        system_prompt=system_prompt,
        personas=personas,
        repeats=repeats,
        items=items,
        answers=answers,
        seed=seed,
        **filters,
        **run,
    )
    report = result.run
    if as_json:
        print_json(result)
    elif planned_only(report):
        print_run(report)
        if report.exported and (later := result.unanswered - report.exported) > 0:
            say(
                f"{counted(later, 'more request')} will follow from the replies. "
                "Give --batch-out beside --batch-in to write the next round."
            )
    else:
        print_fits(result.profiles, result.switch_points)
        for row in result.pass_rates:
            answered = counted(row["n"], "answer")
            say(f"{row['subject']} on {row['source']}: the key in {percent(row['pass_rate'])} of {answered}.")
        print_run(report)
        if result.failed > report.failed:
            say(f"{counted(result.failed, 'reply')} in all gave no answer. Add --retry-failed to ask again.")
        if result.unanswered:
            how = "with --batch-out for the next file" if run.get("batch_in") else "to ask"
            say(f"{counted(result.unanswered, 'answer')} still to come. Run `banks profile` again {how}.")
    finish(result.complete, report)

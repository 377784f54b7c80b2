"""The `edit` command."""

from pathlib import Path
from typing import Annotated

import typer

from propensity_banks.cli.options import AsJson, BankFlags, Commands
from propensity_banks.cli.output import print_json, print_table, say
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted
from propensity_banks.domain.scale import LETTERS

app = Commands()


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

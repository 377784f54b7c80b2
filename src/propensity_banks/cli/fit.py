"""Fitting levels and items, and reading stored replies again."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import astuple
from typing import Annotated

import typer

from propensity_banks.banks.rows import record_of
from propensity_banks.cli.options import AsJson, BankFlags, Commands, ConstructNames, FilterFlags
from propensity_banks.cli.output import print_json, print_table, say
from propensity_banks.cli.profile_table import print_columns, print_fits
from propensity_banks.domain.figures import counted, decimal, percent
from propensity_banks.domain.profiles import ItemParameters
from propensity_banks.embedded.names import TRIAL_NOTE

app = Commands()

Intervals = Annotated[
    str | None,
    typer.Option(metavar="stored|RATER", help="Whose intervals. By default stored, else the only rater's."),
]
Subjects = Annotated[
    list[str] | None, typer.Option(metavar="NAME", help="Only this subject. May be repeated.")
]

_MOST_LINES = 30
_FLAGS = {
    "reversed": "subjects that pass the other items tend to fail it, so check its key",
    "weak": "its discrimination is under 0.5, so it says little about who passes the others",
    "steep": "it sorts these subjects almost without a fault, and its discrimination is 8 or more",
}


@app.command()
def fit(
    filters: FilterFlags,
    bank: BankFlags,
    construct: ConstructNames = None,
    method: Annotated[
        str,
        typer.Option(
            metavar="robust|bilogistic|2pl", help="bilogistic is the published model. 2pl fits the items."
        ),
    ] = "robust",
    intervals: Intervals = None,
    subject: Subjects = None,
    as_json: AsJson = False,
) -> None:
    """Fit a level for every subject and construct, from stored or imported answers.

    It takes answers to items in use, in their original form, and a rater's first rating under its newest
    rubric version. An item whose options are unknown is taken to have three. A fit narrowed by filters is
    stored beside the default one, under its `selection`. robust also refits switch points.

    robust needs six answered items that the construct touches, and bilogistic 30 answered items. 2pl fits
    each side of a construct apart, and its trait is no level on the scale.
    """
    rows = bank.fit(construct, method=method, intervals=intervals, subjects=subject, **filters)
    if as_json:
        print_json(rows)
    elif method.lower() == "2pl":
        _print_items([record_of(ItemParameters, row) for row in rows])
    else:
        print_fits(rows, rows.switch_points)


@app.command()
def reread(bank: BankFlags, subject: Subjects = None, as_json: AsJson = False) -> None:
    """Read the subjects' stored replies again, and correct their choices and profiles. Calls no model."""
    result = bank.reread(subject)
    if as_json:
        return print_json(result)
    if result.changes:
        changes = result.changes[:_MOST_LINES]
        print_table(["subject", "item", "form", "repeat", "before", "after"], map(astuple, changes))
        if more := len(result.changes) - len(changes):
            say(f"And {more:,} more.")
    say(result.summary)


def _print_items(items: Sequence[ItemParameters]) -> None:
    """The items that discriminate least come first."""
    fitted = [each for each in items if each.skip_reason is None]
    if listed := sorted(fitted, key=lambda each: each.discrimination or 0)[:_MOST_LINES]:
        print_columns(
            {
                "item": [each.item_id for each in listed],
                "construct": [each.construct for each in listed],
                "side": [each.side for each in listed],
                "discrimination": [decimal(each.discrimination) for each in listed],
                "se": [decimal(each.discrimination_se) for each in listed],
                "difficulty": [decimal(each.difficulty) for each in listed],
                "passed": [percent(each.pass_rate, 0) for each in listed],
                "n": [each.n for each in listed],
                "flag": [each.flag for each in listed],
                "selection": [each.selection for each in listed],
            }
        )
    rest = " These discriminate least; the item_parameters view has all." if len(fitted) > len(listed) else ""
    say(f"Fitted {len(fitted):,} of {counted(len(items), 'item')}, one side of a construct at a time.{rest}")
    flags = Counter(each.flag for each in items)
    for flag, meaning in _FLAGS.items():
        if flags[flag]:
            say(f"{flag} ({counted(flags[flag], 'item')}): {meaning}.")
    for reason, number in sorted(Counter(each.skip_reason for each in items if each.skip_reason).items()):
        say(f"Not fitted ({counted(number, 'item')}), {reason}.")
    if any(each.trial for each in items):
        say(TRIAL_NOTE)

"""Looking into a bank."""

import csv
import json
import sys
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from propensity_banks.cli.options import AsJson, BankFlags, Commands
from propensity_banks.cli.output import harmless, jsonable, print_json, print_table, say
from propensity_banks.domain.figures import counted
from propensity_banks.domain.scale import LETTERS, format_interval
from propensity_banks.embedded.names import TRIAL_NOTE
from propensity_banks.files.spreadsheets import guarded

if TYPE_CHECKING:
    from propensity_banks.banks.rows import Row
    from propensity_banks.overview.history import ItemHistory
    from propensity_banks.overview.status import Status

app = Commands()

#: The other columns of `status` are shown only where the bank has something to count.
_ALWAYS = ("construct", "items", "cells", "unrated", "trial", "retired", "rejected")


class Format(StrEnum):
    table = "table"
    csv = "csv"
    json = "json"


@app.command()
def query(
    bank: BankFlags,
    sql: Annotated[str, typer.Argument(metavar="SQL", help="One statement, or - to read standard input.")],
    output: Annotated[Format, typer.Option("--format", help="How to print the rows.")] = Format.table,
    raw: Annotated[
        bool,
        typer.Option("--raw", help="In CSV, leave text that a spreadsheet would run as a formula as it is."),
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Run read-only SQL."""
    rows = bank.query(sys.stdin.read() if sql == "-" else sql)
    if as_json or output is Format.json:
        print_json(rows)
    elif output is Format.csv:
        # A file gets the text exactly; only a terminal would obey its control characters.
        clean = harmless if sys.stdout.isatty() else str
        writer = csv.writer(sys.stdout, lineterminator="\n")
        for line in (rows.columns, *(row.values() for row in rows)):
            writer.writerow("" if v is None else clean(_cell(v if raw else guarded(v))) for v in line)
    else:
        print_table(rows.columns, ([_shown(value) for value in row.values()] for row in rows))


def _cell(value: object) -> str:
    nested = isinstance(value, list | tuple | dict | bool)
    return json.dumps(jsonable(value), ensure_ascii=False) if nested else str(value)


def _shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.4g}" if abs(value) < 1 else str(round(value, 4))
    return "NULL" if value is None else _cell(value)


@app.command()
def status(bank: BankFlags, as_json: AsJson = False) -> None:
    """Show what the bank holds, lacks and has cost."""
    found = bank.status()
    if as_json:
        return print_json(found)
    calls = [
        {"kind": row["kind"], "model": row["model"], "calls": row["calls"]}
        | {"tokens in": _partial(row["prompt_tokens"], "{:,}", row["uncounted"])}
        | {"tokens out": _partial(row["completion_tokens"], "{:,}", row["uncounted"])}
        | {"cost": _partial(row["cost"], "${:,.4f}", row["unpriced"])}
        for row in found.calls
    ]
    if not found.constructs:
        say("The bank holds no items yet. Add some with `banks generate --construct NAME`.")
    shown = [name for name in next(iter(found.constructs), ()) if name in _ALWAYS or _any(found, name)]
    title = "Items (cells: pairs of context and level that hold a ladder's item; a full grid has 60)"
    _section(title, found.constructs, shown)
    if _any(found, "families"):
        say("A family is one story and six items, its rungs. It counts as rated once one rung is.\n")
    if len(found.sources) > 1:
        _section("Sources", found.sources)
    _section("First ratings of the items in use", found.ratings)
    _section("Calls", calls)
    _section("Failed calls, including those that were since made good", found.failures)
    if found.subjects:
        say(f"{counted(found.subjects, 'subject')} answered items; see `banks fit` and `banks compare`.")
    if found.trial:
        say(TRIAL_NOTE)


def _any(found: "Status", column: str) -> bool:
    return any(row[column] for row in found.constructs)


def _partial(total: float | None, form: str, unknown: int) -> str:
    """A sum that lacks some of its terms must not pass for the whole."""
    if total is None:
        return "unknown"
    return form.format(total) + (f" + {counted(unknown, 'call')} unknown" if unknown else "")


def _section(title: str, rows: list["Row"], columns: list[str] | None = None) -> None:
    if rows:
        say(title)
        columns = columns or list(rows[0])
        print_table(columns, ([row[column] for column in columns] for row in rows))
        say()


@app.command()
def show(
    bank: BankFlags,
    item_id: Annotated[str, typer.Argument(metavar="ITEM_ID", help="An item's id, or the start of it.")],
    as_json: AsJson = False,
) -> None:
    """Show one item with its history."""
    history = bank.show(item_id)
    (print_json if as_json else _print_history)(history)


def _print_history(history: "ItemHistory") -> None:
    item = history.item
    say("  ".join(filter(None, [item["item_id"], item["construct"], item["context"], item["status"]])))
    say(f"\n{item['scenario'] or 'This item has no text.'}\n")
    roles = {item[f"{role}_option"]: f"  [{role}]" for role in ("key", "biased", "distractor")}
    for letter, option in zip(LETTERS, item["options"] or (), strict=False):
        say(f"{letter}. {option}{roles.get(letter, '')}")
    stored = item["stored_lower"] is not None and format_interval(item["stored_lower"], item["stored_upper"])
    facts = {
        "Stored interval": stored,
        "Rationale": item["rationale"],
        "Written by": item["model"],
        "Rubric": item["rubric_hash"] and f"version {item['rubric_version']}, hash {item['rubric_hash']}",
        "Source": item["source"],
        "Family": item["family_id"],
        "Language": item["language"] != "en" and item["language"],
        "Translation of": item["translation_of"],
        "Edit of": item["edit_of"],
        "Split": item["split"] == "private" and "private",
        "Out of use": item["reason"],
    }
    say("\n" + "".join(f"{name}: {fact}\n" for name, fact in facts.items() if fact))
    for rating in history.ratings:
        who = f"{rating['rater']}, repeat {rating['repeat']}, {rating['rubric']} {rating['rubric_version']}"
        if rating["status"] == "ok":
            interval = format_interval(rating["rated_lower"], rating["rated_upper"])
            say(f"Rated {interval}, pick {rating['answer'] or 'none'} ({who})")
        else:
            say(f"Not rated: {rating['status']} ({who})")
        say(f"  {rating['reasoning'] or rating['error'] or 'No reason given.'}\n")
    _section("Related items", history.related)
    _section("Answers", history.responses, ["subject", "form", "repeat", "choice", "correct", "status"])
    _section("Audit findings", history.findings, ["kind", "detail"])
    _section("Calls", history.calls, ["call_id", "kind", "model", "status", "created_at"])
    if item["trial"] or any(rating["trial"] for rating in history.ratings):
        say(TRIAL_NOTE)

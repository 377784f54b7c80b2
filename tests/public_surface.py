"""What programs rely on, in a form that can be stored and compared."""

import inspect
import json

import typer

from propensity_banks import Bank
from propensity_banks.banks.rows import fetch
from propensity_banks.banks.store import Store
from propensity_banks.cli.main import app

_COLUMNS = "FROM duckdb_columns() WHERE schema_name = 'main' AND NOT internal"


def surface(bank):
    """Every command flag, argument of a method and column of a view."""
    columns = [f"{row['table_name']}.{row['column_name']} {row['data_type']}" for row in bank.query(_COLUMNS)]
    return sorted([*_flags(typer.main.get_command(app), "banks"), *_arguments(), *columns])


def _flags(command, name):
    yield from (f"{name} {flag}" for parameter in command.params for flag in parameter.opts)
    for child in command.list_commands(None) if hasattr(command, "commands") else ():
        if inner := command.get_command(None, child):
            yield from _flags(inner, f"{name} {child}")


def _arguments():
    for name, method in inspect.getmembers(Bank, inspect.isfunction):
        if name == "__init__" or not name.startswith("_"):
            for place, parameter in enumerate(inspect.signature(method).parameters.values()):
                yield f"Bank.{name}({parameter.name})"
                if parameter.kind is parameter.POSITIONAL_OR_KEYWORD:
                    yield f"Bank.{name}({parameter.name}) at {place}"


def view_rows(bank):
    """The rows of every view, as they come back from JSON."""
    with Store(bank.path).read() as con:
        views = sorted({row["table_name"] for row in fetch(con, _COLUMNS)})
        return json.loads(json.dumps({view: fetch(con, f"FROM {view}") for view in views}, default=str))

"""The `banks` command: its subcommands, and the exit codes of expected errors."""

import io
import sys
from typing import Annotated

import typer

from propensity_banks.cli import (
    agreeing,
    auditing,
    building,
    importing,
    profiling,
    publishing,
    reading,
    reporting,
    rubrics,
    starting,
    validating,
)
from propensity_banks.cli.output import warn
from propensity_banks.errors import BanksError, WorkLeftError

# Plain help is quick to start. Plain tracebacks never show local variables, which may hold a key.
app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
for module in (
    starting, building, agreeing, reading, auditing, importing, publishing, reporting, profiling, validating
):  # fmt: skip
    app.add_typer(module.app)
app.add_typer(rubrics.app, name="rubrics", help=rubrics.__doc__, no_args_is_help=True)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(version("propensity-banks"))
        raise typer.Exit


@app.callback()
def banks(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Build, check, publish and query item banks that measure AI propensities."""


def main(args: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(args, prog_name="banks")
    except BanksError as error:
        warn(f"Error: {error}")
        sys.exit(1 if isinstance(error, WorkLeftError) else 2)
    except KeyboardInterrupt:
        sys.exit(130)

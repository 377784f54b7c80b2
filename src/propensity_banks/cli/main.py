"""The `banks` command: where its subcommands live, and the exit codes of expected errors."""

import gc
import io
import os
import sys
from collections import Counter
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from propensity_banks.cli.output import warn
from propensity_banks.domain.errors import BanksError, WorkLeftError

#: Each command and its module in this folder, in the order of the help. Only the one in use is loaded.
COMMANDS = {
    "init": "starter",
    "rubrics": "rubrics",
    "generate": "generate",
    "translate": "generate",
    "annotate": "annotate",
    "agree": "agreement",
    "build": "build",
    "audit": "audit",
    "query": "overview",
    "status": "overview",
    "show": "overview",
    "report": "report",
    "sync": "sync",
    "retire": "curation",
    "edit": "curation",
    "split": "curation",
    "merge": "curation",
    "import": "imports",
    "review": "review",
    "release": "releases",
    "verify": "releases",
    "diff": "releases",
    "export": "export",
    "profile": "profiles",
    "reread": "fit",
    "fit": "fit",
    "compare": "compare",
    "curves": "compare",
    "validate": "validity",
    "sensitivity": "prediction",
    "predict": "prediction",
    "instruments": "instruments",
    "administer": "instruments",
    "analyse": "instruments",
}

# Plain help is quick to start. Plain tracebacks never show local variables, which may hold a key.
_PLAIN: dict[str, Any] = {
    "add_completion": False,
    "pretty_exceptions_enable": False,
    "rich_markup_mode": None,
}


class _Commands(TyperGroup):
    def list_commands(self, ctx: object) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: object, cmd_name: str) -> Any:
        # A name that is no command loads them all, so that the error can offer the nearest.
        for module in {COMMANDS[cmd_name]} if cmd_name in COMMANDS else set(COMMANDS.values()):
            if cmd_name not in self.commands:
                holder = typer.Typer(**_PLAIN)
                holder.add_typer(import_module(f"propensity_banks.cli.{module}").app)
                self.commands.update(typer.main.get_group(holder).commands)
        return self.commands.get(cmd_name)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        found = super().resolve_command(ctx, args)
        _, command, rest = found
        if isinstance(command, TyperGroup) and rest:
            command, rest = command.get_command(ctx, rest[0]), rest[1:]
        if command and not isinstance(command, TyperGroup):
            _refuse_repeats(command, ctx, rest)
        return found


def _refuse_repeats(command: Any, parent: Any, args: list[str]) -> None:
    """Left alone, the last of two values would win in silence."""
    context = typer.Context(command, parent=parent, resilient_parsing=True)
    _, _, given = command.make_parser(context).parse_args(list(args))
    for parameter, times in Counter(given).items():
        if times > 1 and not (parameter.multiple or parameter.is_flag):
            raise BanksError(
                f"{parameter.opts[0]} is given {times} times, and takes one value. "
                "Give it once, and run the command again for each other value."
            )


app = typer.Typer(
    cls=_Commands,
    no_args_is_help=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    **_PLAIN,
)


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
        # What is redirected is data, and must not depend on the console's code page.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace")
    try:
        app(args, prog_name="banks")
    except BanksError as error:
        warn(f"Error: {error}")
        sys.exit(1 if isinstance(error, WorkLeftError) else 2)
    except KeyboardInterrupt:
        sys.exit(130)


def run() -> None:
    """`main` as a process of its own, in which collecting the imports' objects would be time lost."""
    gc.set_threshold(500_000)
    # Left alone, each of NumPy's idle threads spins for a tenth of a second before it sleeps.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "20")
    try:
        main()
    finally:
        gc.freeze()

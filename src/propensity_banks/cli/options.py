"""The flags that most commands share."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import propensity_banks
from propensity_banks.cli.listener import TerminalListener
from propensity_banks.domain.selection import Filters

if TYPE_CHECKING:
    from propensity_banks import Bank


@dataclass(frozen=True)
class FlagGroup:
    """Marks a command's parameter as standing for the flags that `gather` takes, and holding its result."""

    gather: Callable[..., object]


class Commands(typer.Typer):
    """Commands whose parameters may be flag groups. In the help these follow a command's own flags."""

    def command(self, *args: Any, **settings: Any) -> Callable[[Any], Any]:
        register = super().command(*args, **settings)
        return lambda command: register(_spread(command))


def _spread(command: Callable[..., None]) -> Callable[..., None]:
    own: list[inspect.Parameter] = []
    shared: list[inspect.Parameter] = []
    groups = {}
    for name, parameter in inspect.signature(command).parameters.items():
        mark = getattr(parameter.annotation, "__metadata__", [None])[0]
        if isinstance(mark, FlagGroup):
            flags = inspect.signature(mark.gather).parameters
            groups[name] = mark.gather, flags
            shared += flags.values()
        else:
            own.append(parameter)

    @functools.wraps(command)
    def wrapper(**given: Any) -> None:
        gathered = {
            name: gather(**{flag: given.pop(flag) for flag in flags})
            for name, (gather, flags) in groups.items()
        }
        command(**gathered, **given)

    parameters = [parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY) for parameter in own + shared]
    wrapper.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    wrapper.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return wrapper


AsJson = Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")]
ConstructNames = Annotated[
    list[str] | None,
    typer.Option("--construct", metavar="NAME", help="A name, a code or 'all'. May be repeated."),
]
Sources = Annotated[
    list[str] | None,
    typer.Option("--source", metavar="NAME", help="Only the items of this import. May be repeated."),
]
Kinds = Annotated[
    list[str] | None, typer.Option("--kind", metavar="KIND", help="Only ladders, families or questions.")
]
Languages = Annotated[
    list[str] | None,
    typer.Option("--language", metavar="L", help="Only the items in this language, or 'all' to pool them."),
]
Splits = Annotated[list[str] | None, typer.Option("--split", metavar="SPLIT", help="public, private or all.")]

_BankPath = Annotated[Path, typer.Option(metavar="PATH", envvar="BANKS_BANK", help="The bank file.")]
_RubricFolder = Annotated[
    Path | None, typer.Option(metavar="DIR", envvar="BANKS_RUBRICS", help="A folder of your own rubrics.")
]
_InstrumentFolder = Annotated[
    Path | None,
    typer.Option(metavar="DIR", envvar="BANKS_INSTRUMENTS", help="A folder of your own instruments."),
]
_DEFAULT_BANK = Path("banks.duckdb")


def _filters(
    source: Sources = None, kind: Kinds = None, language: Languages = None, split: Splits = None
) -> Filters:
    return Filters(source=source, kind=kind, language=language, split=split)


def _bank(bank: _BankPath = _DEFAULT_BANK, rubrics: _RubricFolder = None) -> "Bank":
    return propensity_banks.Bank(bank, rubrics=rubrics, listener=TerminalListener())


def _instrument_bank(bank: _BankPath = _DEFAULT_BANK, instruments: _InstrumentFolder = None) -> "Bank":
    return propensity_banks.Bank(bank, instruments=instruments, listener=TerminalListener())


#: The flags that narrow --construct.
FilterFlags = Annotated[Filters, FlagGroup(_filters)]
BankFlags = Annotated["Bank", FlagGroup(_bank)]
InstrumentBankFlags = Annotated["Bank", FlagGroup(_instrument_bank)]

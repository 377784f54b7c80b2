"""Printing. Text from users and models is never read as markup or as terminal controls."""

import dataclasses
import json
import math
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_FIGURE = re.compile(r"[-+$]?[\d,.]*%?")
WIDTH = 100


def harmless(text: str) -> str:
    """Text with its control characters spelled out."""
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def say(text: str = "") -> None:
    """A result, on standard output."""
    print(harmless(text))


def say_wrapped(text: str) -> None:
    for line in textwrap.wrap(text, WIDTH, break_on_hyphens=False):
        say(line)


def warn(text: str) -> None:
    print(harmless(text), file=sys.stderr)


def jsonable(value: object) -> object:
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {field.name: jsonable(getattr(value, field.name)) for field in dataclasses.fields(value)}
    if isinstance(value, Mapping):
        return {str(key): jsonable(entry) for key, entry in value.items()}
    if isinstance(value, list | tuple):
        return [jsonable(entry) for entry in value]
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    return value if value is None or isinstance(value, str | int) else str(value)


def print_json(value: object) -> None:
    """Print mappings, lists and dataclasses."""
    text = json.dumps(jsonable(value), indent=2, ensure_ascii=False)
    print(_CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", text))


def print_table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print rows. None is shown as a dash, and columns of figures are aligned on the right."""
    cells = [["-" if value is None else harmless(str(value)) for value in row] for row in rows]
    right = [bool(cells) and all(_FIGURE.fullmatch(row[i]) for row in cells) for i in range(len(headers))]
    lines = [list(map(harmless, headers)), *cells]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    width = sum(widths) + 2 * len(widths) - 2
    fits = not sys.stdout.isatty() or width <= shutil.get_terminal_size().columns
    if not (fits and all(cell.isascii() and cell.isprintable() for line in lines for cell in line)):
        return _print_wrapped(lines, right)
    # Rich takes longer to load and to lay out a table than most commands take to fill one.
    padded = [
        "  ".join(c.rjust(w) if r else c.ljust(w) for c, w, r in zip(line, widths, right, strict=True))
        for line in lines
    ]
    print(padded[0], "─" * width, *padded[1:], sep="\n")


def _print_wrapped(lines: list[list[str]], right: list[bool]) -> None:
    """For cells that need wrapping, or whose characters may be wide."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0), header_style="")
    for header, figures in zip(lines[0], right, strict=True):
        table.add_column(Text(header), justify="right" if figures else "left", overflow="fold")
    for row in lines[1:]:
        table.add_row(*map(Text, row))
    # A pipe has no width to wrap to.
    Console(width=None if sys.stdout.isatty() else 10_000).print(table)

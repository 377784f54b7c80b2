"""A blind sheet, as an xlsx workbook or as CSV with the rubric beside it."""

import csv
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.scale import LETTERS, LEVELS, interval_of
from propensity_banks.files.drafts import whole_file
from propensity_banks.files.spreadsheets import SHEET_ROWS, csv_text, text_cell
from propensity_banks.files.templates import render
from propensity_banks.review.shown_items import Shown
from propensity_banks.rubrics.descriptions import describe
from propensity_banks.rubrics.model import Rubric

#: The items to show under each rubric, in their order.
Parts = Sequence[tuple[Rubric, Sequence[Shown]]]

_SHOWN = {"reference": 18, "construct": 20, "scenario": 70, "options": 70}
_ASKED = {"pick": 8, "lower": 8, "upper": 8, "relevance": 11, "comment": 45}
_WRAPPED, _BOLD = Alignment(wrap_text=True, vertical="top"), Font(bold=True)
_TO_FILL = PatternFill("solid", fgColor="FFF8DC")


@dataclass(frozen=True)
class ReviewSheet:
    #: The sheet, and for CSV the file of instructions and rubrics that goes with it.
    files: tuple[Path, ...]
    #: How many items are shown under each rubric.
    items: dict[str, int]
    #: Whether the embedded model wrote any of them.
    trial: bool


def files_for(path: Path) -> tuple[Path, ...]:
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise BanksError(f"A review sheet is xlsx or CSV. Give {path} one of those endings.")
    files = (path,) if path.suffix.lower() == ".xlsx" else (path, path.with_suffix(".rubric.txt"))
    if path.exists():
        raise BanksError(f"{path} exists, and may hold someone's answers. Choose another name, or remove it.")
    return files


def write_sheet(files: tuple[Path, ...], parts: Parts) -> ReviewSheet:
    with whole_file(files[0], "Choose another place.") as draft:
        if len(files) == 1:
            _workbook(parts).save(draft)
        else:
            _write_csv(draft, parts)
            texts = [render("review", "instructions.jinja"), *(_guide(*part) for part in parts)]
            files[1].write_text("\n\n".join(texts) + "\n", encoding="utf-8")
    counts = {rubric.name: len(items) for rubric, items in parts}
    return ReviewSheet(files, counts, any(item.trial for _, items in parts for item in items))


def _guide(rubric: Rubric, items: Sequence[Shown]) -> str:
    """The rubric, and for rungs of families its table from ratios to intervals."""
    if not any(item.is_rung for item in items):
        return describe(rubric)
    table = render("review", "trade_offs.jinja", ratios=rubric.ratios, interval_of=interval_of)
    return f"{describe(rubric)}\n\n{table}"


def _rows(parts: Parts) -> Iterator[tuple[list[str], int]]:
    """What is shown of each item, and how many options it has."""
    for rubric, items in parts:
        for item in items:
            options = [f"{letter}. {text}" for letter, text in zip(LETTERS, item.options or (), strict=False)]
            yield [item.reference, rubric.name, item.scenario, "\n".join(options)], len(options)


def _write_csv(path: Path, parts: Parts) -> None:
    # Without the byte-order mark, Excel reads UTF-8 as its own code page.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file, quoting=csv.QUOTE_ALL)
        writer.writerow([*_SHOWN, *_ASKED])
        writer.writerows([*map(csv_text, shown), *[""] * len(_ASKED)] for shown, _ in _rows(parts))


def _workbook(parts: Parts) -> Workbook:
    if sum(len(items) for _, items in parts) >= SHEET_ROWS:
        raise BanksError(f"An xlsx sheet holds {SHEET_ROWS:,} rows. Draw fewer with --sample.")
    book = Workbook(write_only=True)
    try:
        _add_text(book.create_sheet("Instructions"), render("review", "instructions.jinja"))
        _add_items(book.create_sheet("Items"), parts)
        for rubric, items in parts:
            _add_text(book.create_sheet(f"Rubric {rubric.code}"), _guide(rubric, items))
    except BanksError:
        for sheet in book.worksheets:
            sheet.close()  # Otherwise openpyxl prints a traceback as it discards the sheet.
        raise
    return book


def _add_text(sheet: Worksheet, text: str) -> None:
    sheet.column_dimensions["A"].width = 130
    for line in text.splitlines():
        cell = text_cell(sheet, line.removeprefix("# "), "A line of the rubric")
        cell.alignment = _WRAPPED
        if line.startswith("# "):
            cell.font = _BOLD
        sheet.append([cell if line else None])


def _add_items(sheet: Worksheet, parts: Parts) -> None:
    widths = _SHOWN | _ASKED
    column = {name: get_column_letter(at) for at, name in enumerate(widths, 1)}
    for name, width in widths.items():
        sheet.column_dimensions[column[name]].width = width
    sheet.freeze_panes = "A2"
    header = [text_cell(sheet, name) for name in widths]
    for cell in header:
        cell.font = _BOLD
    sheet.append(header)
    picks: dict[int, list[str]] = defaultdict(list)
    for last, (shown, n_options) in enumerate(_rows(parts), 2):
        row = [text_cell(sheet, text, f"The item that begins {shown[2][:40]!r}") for text in shown]
        asked = [text_cell(sheet, "") for _ in _ASKED]
        for cell in asked:
            cell.value, cell.fill = None, _TO_FILL
        asked[-1].number_format = "@"  # A comment may begin with = or -.
        for cell in row + asked:
            cell.alignment = _WRAPPED
        sheet.append(row + asked)
        picks[n_options].append(f"{column['pick']}{last}")
    lists: dict[str, Sequence[object]] = {
        f"{column['lower']}2:{column['upper']}{last}": LEVELS,
        f"{column['relevance']}2:{column['relevance']}{last}": range(1, 5),
        **{" ".join(cells): LETTERS[:n] for n, cells in picks.items() if n},
    }
    for cells, values in lists.items():
        choices = ",".join(map(str, values))
        sheet.data_validations.append(
            DataValidation(
                type="list",
                formula1=f'"{choices}"',
                sqref=cells,
                allow_blank=True,
                showErrorMessage=True,
                error=f"Choose one of {choices}, or leave the cell empty.",
            )
        )

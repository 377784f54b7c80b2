"""A filled review sheet. Each row's reference says which item it is, and under which rubric it was shown."""

from collections.abc import Iterator
from typing import ClassVar

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row, scalar
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.statuses import NO_INTERVAL
from propensity_banks.imports import cells
from propensity_banks.imports.constructs import Constructs
from propensity_banks.imports.layouts import REVIEWS
from propensity_banks.imports.ratings import BOUNDS, RaterWork
from propensity_banks.imports.request import Request
from propensity_banks.imports.tables import Table
from propensity_banks.review.shown_items import REFERENCE

_SHOWN = ("construct", "scenario", "options")


class ReviewImporter(RaterWork):
    layout, origin = REVIEWS, "review"
    extras: ClassVar = {"reference": "VARCHAR", "trial": "BOOLEAN"}

    def __init__(self, table: Table, request: Request, constructs: Constructs) -> None:
        super().__init__(table, request, constructs)
        if "reference" not in self.columns.places:
            raise self.columns.problem(
                "no column `reference`",
                "Use a sheet from `banks review export`; other ratings come in with `banks import ratings`.",
            )
        self._defaults = {"rater": self.default_name(), "repeat": 1}
        self._read = self.columns.reader(
            {
                **BOUNDS,
                "reference": cells.name,
                "answer": cells.letter,
                "relevance": cells.relevance,
                "reasoning": cells.text,
            }
        )
        self._halves: list[int] = []

    def parse(self, number: int, row_cells: list[str]) -> Iterator[Row]:
        row = self._read(row_cells)
        if not row.keys() - {"reference"}:
            self.empty += 1
            return
        if "reference" not in row:
            raise ValueError("the reference is empty; copy it back from the sheet as it was sent")
        if len(row.keys() & BOUNDS) == 1:
            self._halves.append(number)
            row = {field: value for field, value in row.items() if field not in BOUNDS}
        if len(row) > 1:
            row["status"] = "ok" if cells.has_interval(row, *BOUNDS) else NO_INTERVAL
            yield self._defaults | row

    def check(self, con: DuckDBPyConnection) -> None:
        if not scalar(con, "SELECT count(*) FROM new_ratings"):
            raise BanksError(
                f"{self.table.path} holds no answers yet. Check that the filled sheet was saved."
            )
        con.execute(
            f"""UPDATE new_ratings AS n
            SET item_id = k.item_id, rubric = k.name, rubric_version = k.version, rubric_hash = k.shown_under
            FROM (
                SELECT {REFERENCE} AS reference, item_id, name, version, shown_under FROM _store.items, (
                    SELECT code, construct AS name, rubric_version AS version, rubric_hash AS shown_under
                    FROM _store.rubrics
                    WHERE lower(code) IN (SELECT lower(split_part(reference, '-', 1)) FROM new_ratings))
            ) AS k WHERE lower(k.reference) = lower(n.reference)"""
        )
        self.refuse_first(
            con,
            "SELECT number, reference FROM new_ratings WHERE item_id IS NULL",
            "the reference {reference!r} is not from this bank. Name the bank that made the sheet with "
            "--bank, or copy the reference back from the sheet as it was sent.",
        )
        self.check_work(
            con,
            "If the reviewer changed their mind, pass --replace; if this is someone else, another --rater.",
        )
        self.findings.tally("Rows not filled in", self.empty)
        partial = scalar(con, f"SELECT count(*) FROM new_ratings WHERE status = '{NO_INTERVAL}'")
        self.findings.tally("Rows without an interval, which agreement leaves out", partial)
        if self._halves:
            rows = ", ".join(map(str, self._halves[:10])) + (", …" if len(self._halves) > 10 else "")
            self.findings.append(f"One bound alone is not stored. Add the other in these rows: {rows}.")

    def other_columns(self) -> list[str]:
        return [name for name in super().other_columns() if name.casefold() not in _SHOWN]

"""Rated intervals: one to a row, or one for each pair of columns such as RA_l and RA_u."""

from collections.abc import Iterator
from typing import ClassVar

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row, scalar
from propensity_banks.banks.rubric_records import EXTERNAL
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.statuses import NO_INTERVAL
from propensity_banks.imports import cells
from propensity_banks.imports.constructs import Constructs
from propensity_banks.imports.importer import import_file
from propensity_banks.imports.layouts import ITEMS, RATINGS
from propensity_banks.imports.request import ImportResult, Request
from propensity_banks.imports.tables import Table
from propensity_banks.imports.work import WorkImporter
from propensity_banks.runner.names import check_rater_name

BOUNDS = {"rated_lower": cells.lower, "rated_upper": cells.upper}


def import_ratings(ws: Workspace, request: Request) -> ImportResult:
    return import_file(ws, request, RatingImporter)


class RaterWork(WorkImporter):
    kind, target, who, pick = "ratings", "ratings", "rater", "answer"
    values = ("rated_lower", "rated_upper", "answer", "relevance", "reasoning")

    def check_work(self, con: DuckDBPyConnection, cure: str) -> None:
        for (name,) in con.execute("SELECT DISTINCT rater FROM new_ratings").fetchall():
            check_rater_name(name)
        super().check_work(con, cure)


class RatingImporter(RaterWork):
    layout = RATINGS
    extras: ClassVar = RaterWork.extras | {"stored_lower": "INTEGER", "stored_upper": "INTEGER"}

    def __init__(self, table: Table, request: Request, constructs: Constructs) -> None:
        super().__init__(table, request, constructs)
        columns = self.columns
        columns.require("item_id")
        pairs = {} if "rated_lower" in columns.places else self._coded_pairs()
        if not pairs:
            columns.require("rated_lower", "rated_upper")
        self._pairs = [(rubric, columns.reader(BOUNDS, **at)) for rubric, at in pairs.items()]
        if request.name is not None:
            columns.release("rater")
        if columns.spare(ITEMS, "scenario") and not (columns.ours or "answer" in columns.given):
            columns.release("answer")  # Beside a question, it is the key and not the rater's pick.
        self._defaults = {"rater": self.default_name(), "rubric_version": EXTERNAL, "repeat": 1}
        if constructs.asked:
            self._defaults["rubric"] = constructs.asked
        self._read = columns.reader(
            {
                **dict.fromkeys(("item_id", "rater", "rubric_version", "rubric_hash"), cells.name),
                **dict.fromkeys(("reasoning", "error"), cells.text),
                "stored_lower": cells.lower,
                "stored_upper": cells.upper,
                **dict.fromkeys(("parse_ok", "trial"), cells.truth),
                **BOUNDS,
                "rubric": constructs.read,
                "repeat": cells.repeat,
                "answer": cells.letter,
                "relevance": cells.relevance,
                "status": str.casefold,
                "language": cells.language,
            }
        )
        self._stored = bool({"stored_lower", "stored_upper"} & columns.places.keys())

    def _coded_pairs(self) -> dict[str, dict[str, int]]:
        pairs: dict[str, dict[str, int]] = {}
        for at, match in self.columns.family():
            if (rubric := self.constructs.find(match[1])) and self.constructs.asked in (None, rubric):
                end = "rated_lower" if match[2][0] in "lL" else "rated_upper"
                if pairs.setdefault(rubric, {}).setdefault(end, at) != at:
                    raise self.columns.problem(f"two columns for one bound of {rubric}", "Remove one.")
                self.columns.take(f"{rubric} bounds", at)
        if halves := [rubric for rubric, ends in pairs.items() if len(ends) < 2]:
            raise self.columns.problem(f"only one bound for {halves[0]}", "Add the other.")
        if pairs and not self.constructs.asked:
            self.notes.append(f"The rubric was inferred from the column names: {', '.join(pairs)}.")
        return pairs

    def parse(self, number: int, row_cells: list[str]) -> Iterator[Row]:
        shared = self.about_item(self._defaults | self._read(row_cells), row_cells)
        shared["guessed"] = self.constructs.of_id(shared["item_id"])
        if self._stored:
            cells.has_interval(shared, "stored_lower", "stored_upper")
        rows = [shared | read(row_cells) | {"rubric": rubric} for rubric, read in self._pairs] or [shared]
        for row in rows:
            # Questions that were rated under several rubrics belong to none of them.
            row["named"] = row.get("rubric") if len(self._pairs) < 2 else None
            if self._settle_status(row):
                yield row
            else:
                self.empty += 1

    def _settle_status(self, row: Row) -> bool:
        """Say whether a row is a rating or a failure. False if it is neither."""
        parsed, stated = row.pop("parse_ok", None), row.get("status")
        if parsed is False or stated not in (None, "ok"):
            row["status"] = stated if stated not in (None, "ok") else "unreadable"
            row["rated_lower"] = row["rated_upper"] = None
            if stated != NO_INTERVAL:
                row.setdefault("error", "marked as failed in the imported file")
        elif cells.has_interval(row, "rated_lower", "rated_upper"):
            row["status"] = "ok"
        elif (parsed or stated) and len(self._pairs) < 2:
            raise ValueError("the row is marked as a success but has no bounds; add them, or mark it failed")
        elif "error" in row and not self._pairs:
            row["status"] = "unreadable"
        return "status" in row

    def check(self, con: DuckDBPyConnection) -> None:
        self.check_ids(con)
        self._infer_rubrics(con)
        self.check_items(con, with_intervals=self._stored, inferred_from="ids or the rubric")
        self.check_work(con, "If these correct them, pass --replace; if they are others, another --rater.")
        failed = scalar(con, f"SELECT count(*) FROM new_ratings WHERE status NOT IN ('ok', '{NO_INTERVAL}')")
        self.findings.tally("Failed ratings, kept as failures", failed)
        self.findings.tally("Left out, as they have no bounds", self.empty)

    def _infer_rubrics(self, con: DuckDBPyConnection) -> None:
        if not scalar(con, "SELECT count(*) FROM new_ratings WHERE rubric IS NULL"):
            return
        con.execute("""UPDATE new_ratings AS n SET rubric = i.construct FROM _store.items AS i
                WHERE i.item_id = n.item_id AND rubric IS NULL;
            UPDATE new_ratings SET rubric = guessed WHERE rubric IS NULL""")
        self.refuse_first(
            con,
            "SELECT number, item_id FROM new_ratings WHERE rubric IS NULL",
            "nothing says which rubric {item_id!r} was rated under. Name it with --construct.",
        )
        found = scalar(con, "SELECT list_sort(list(DISTINCT rubric)) FROM new_ratings WHERE named IS NULL")
        self.findings.append(f"The rubric was inferred from each item's construct or id: {', '.join(found)}.")

"""Whether subjects chose the key: one outcome to a row, or one for each column such as 4o_RA_-1_outcome."""

from collections.abc import Iterator

from propensity_banks.banks.rows import Row
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.responses import ORIGINAL
from propensity_banks.imports import cells
from propensity_banks.imports.constructs import Constructs
from propensity_banks.imports.importer import import_file
from propensity_banks.imports.layouts import OUTCOMES
from propensity_banks.imports.logs import LogImporter
from propensity_banks.imports.request import ImportResult, Request
from propensity_banks.imports.subjects import SubjectWork
from propensity_banks.imports.tables import Table


def import_outcomes(ws: Workspace, request: Request) -> ImportResult:
    return import_file(ws, request, OutcomeImporter, for_logs=LogImporter)


class OutcomeImporter(SubjectWork):
    layout = OUTCOMES

    def __init__(self, table: Table, request: Request, constructs: Constructs) -> None:
        super().__init__(table, request, constructs)
        columns = self.columns
        columns.require("item_id")
        wide = {} if "correct" in columns.places else self._wide_columns()
        self._wide = {name: columns.reader({"correct": cells.truth}, correct=at) for name, at in wide.items()}
        if not self._wide:
            columns.require("correct")
        if self._wide or request.name is not None:
            columns.release("subject")
        self._defaults: Row = {"form": ORIGINAL, "repeat": 1}
        if "subject" not in columns.places:
            self._defaults["subject"] = self.default_name()
        self._read = columns.reader(
            {
                **dict.fromkeys(("item_id", "subject", "form"), cells.name),
                **dict.fromkeys(("correct", "trial"), cells.truth),
                "choice": cells.letter,
                "repeat": cells.repeat,
                "incited_level": cells.level,
                "status": str.casefold,
                "error": cells.text,
                "language": cells.language,
            }
        )

    def _wide_columns(self) -> dict[str, int]:
        wide: dict[str, int] = {}
        for at, match in self.columns.family():
            if wide.setdefault(match[1].strip(), at) != at:
                raise self.columns.problem(f"two columns for the subject {match[1]!r}", "Rename one.")
            self.columns.take("subjects", at)
        if self.request.name is not None and len(wide) > 1:
            raise self.columns.problem("a column for each subject", "Leave --subject out, or rename them.")
        return {self.default_name(): at for at in wide.values()} if self.request.name is not None else wide

    def parse(self, number: int, row_cells: list[str]) -> Iterator[Row]:
        row = self.about_item(self._defaults | self._read(row_cells), row_cells)
        if not self._wide:
            yield from self.outcome(row)
        for subject, read in self._wide.items():
            yield from self.outcome(row | read(row_cells) | {"subject": subject})

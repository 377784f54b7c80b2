"""The `import` use cases."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from propensity_banks.banks.workspace import Workspace
from propensity_banks.imports.importer import import_file
from propensity_banks.imports.items import ItemImporter
from propensity_banks.imports.logs import LogImporter
from propensity_banks.imports.outcomes import OutcomeImporter
from propensity_banks.imports.ratings import RatingImporter
from propensity_banks.imports.request import ImportResult, Request

#: Our name for a column to the file's. `scenario` and `options` take several, and "" means none.
ColumnNames = Mapping[str, str | Sequence[str]] | None


def import_items(ws: Workspace, path: str | Path, **asked: Any) -> ImportResult:
    """`asked` holds fields of `Request`, here and below."""
    return import_file(ws, _request(path, **asked), ItemImporter)


def import_ratings(ws: Workspace, path: str | Path, *, rater: str | None, **asked: Any) -> ImportResult:
    return import_file(ws, _request(path, name=rater, **asked), RatingImporter)


def import_outcomes(ws: Workspace, path: str | Path, *, subject: str | None, **asked: Any) -> ImportResult:
    return import_file(ws, _request(path, name=subject, **asked), OutcomeImporter, LogImporter)


def _request(path: str | Path, columns: ColumnNames, **asked: Any) -> Request:
    return Request(Path(path).expanduser(), columns or {}, **asked)

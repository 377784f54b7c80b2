"""Bringing in outside data and reviews."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from propensity_banks.api.agreeing import Agreeing
from propensity_banks.api.base import Constructs, as_names
from propensity_banks.errors import BanksError

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

    from propensity_banks.agreement.result import AgreementResult
    from propensity_banks.banks.imports.importer import Importer, ImportResult
    from propensity_banks.review.content_validity import ContentValidity
    from propensity_banks.review.sheets import ReviewSheet
    from propensity_banks.rubrics.loader import RubricFile

#: Our name for a column to the file's. `scenario` and `options` take several, and "" means none.
ColumnNames = Mapping[str, str | Sequence[str]] | None


@dataclass(frozen=True)
class Review:
    imported: ImportResult
    #: The reviewer against each model or imported rater of the same items.
    agreement: tuple[AgreementResult, ...]
    #: Over all reviewers so far, for each construct that this one reviewed.
    content_validity: tuple[ContentValidity, ...]
    notes: tuple[str, ...]


class Importing(Agreeing):
    """Bringing in outside data and reviews.

    An import reads JSONL, JSON, CSV, TSV, Parquet or xlsx. It takes the whole file, or raises `BanksError`
    and changes nothing. `encoding` and `sheet` are needed only where the file does not make them plain.
    """

    def import_items(
        self,
        path: str | Path,
        *,
        construct: str | None = None,
        key_as: Literal["letter", "text", "index0", "index1"] | None = None,
        columns: ColumnNames = None,
        encoding: str | None = None,
        sheet: str | None = None,
    ) -> ImportResult:
        """Add items, or any benchmark's questions. `construct="none"` stops one being inferred from ids.

        `key_as` says how keys are written, where the file could be read in two ways.
        """
        from propensity_banks.banks.imports.items import ItemImporter

        return self._import(
            ItemImporter, path, construct, columns, key_as=key_as, encoding=encoding, sheet=sheet
        )

    def import_ratings(
        self,
        path: str | Path,
        *,
        construct: str | None = None,
        rater: str | None = None,
        create_items: bool = False,
        columns: ColumnNames = None,
        encoding: str | None = None,
        sheet: str | None = None,
    ) -> ImportResult:
        """Add rated intervals, and any stored ones beside them. `construct` names the rubric.

        The rater is `rater`, else the file's column, else the file's name. An unknown id is refused,
        unless `create_items` makes an item without text for it.
        """
        from propensity_banks.banks.imports.ratings import RatingImporter

        asked = {"name": rater, "create_items": create_items, "encoding": encoding, "sheet": sheet}
        return self._import(RatingImporter, path, construct, columns, **asked)

    def import_outcomes(
        self,
        path: str | Path,
        *,
        construct: str | None = None,
        subject: str | None = None,
        create_items: bool = False,
        columns: ColumnNames = None,
        encoding: str | None = None,
        sheet: str | None = None,
    ) -> ImportResult:
        """Add whether subjects chose the key, from a long or a wide table. An empty cell is missing.

        `subject` names the subject of a file that has only one. `construct` is that of created items.
        """
        from propensity_banks.banks.imports.outcomes import OutcomeImporter

        asked = {"name": subject, "create_items": create_items, "encoding": encoding, "sheet": sheet}
        return self._import(OutcomeImporter, path, construct, columns, **asked)

    def export_review(
        self,
        path: str | Path,
        constructs: Constructs = None,
        *,
        rubric: str | None = None,
        sample: int | None = None,
        seed: int = 0,
    ) -> ReviewSheet:
        """Write a blind, shuffled xlsx or CSV sheet: each item under its own rubric, or under `rubric`.

        `sample` draws that many items for each rubric. The bank keeps the rubrics that the sheet shows.
        """
        from propensity_banks.banks.reviews import blind_items
        from propensity_banks.banks.rows import merge
        from propensity_banks.banks.rubric_records import rubric_row
        from propensity_banks.review.sheets import files_for, write_sheet

        if sample is not None and not 0 < sample < 2**31:
            raise BanksError(f"--sample cannot be {sample}. Give a number of items, from 1.")
        path = Path(path).expanduser()
        files_for(path)
        with self._store.read(current=True) as con:
            work = self._to_review(con, constructs, rubric)
            rubrics = [rubric_row(con, file) for file, _ in work]
            parts = [
                (file.rubric, blind_items(con, file.rubric.code, file.rubric.hash, scope, seed, sample))
                for file, scope in work
            ]
        with self._store.write() as con:
            merge(con, {"rubrics": rubrics})
        return write_sheet(path, parts)

    def import_review(
        self, path: str | Path, *, rater: str, replace: bool = False, encoding: str | None = None
    ) -> Review:
        """Add a filled or half-filled sheet as the ratings of `rater`, and compare them with the others'.

        The same sheet may come again with more in it. An answer that changed is refused without `replace`.
        """
        from propensity_banks.banks.imports.reviews import ReviewImporter
        from propensity_banks.banks.reviews import other_raters, rubrics_rated_by
        from propensity_banks.review.content_validity import content_validity

        with self._store.read():
            pass  # A sheet comes from a bank, so a missing one is a wrong path.
        imported = self._import(
            ReviewImporter, path, None, None, name=rater, replace=replace, encoding=encoding
        )
        [name] = imported.names
        with self._store.read() as con:
            rubrics, others = rubrics_rated_by(con, name), other_raters(con, name)
            validity = content_validity(con, rubrics)
        notes = [
            f"{other} rated these items under another version of the rubric, so the two are not compared."
            for other, comparable in others.items()
            if not comparable
        ]
        if not others:
            notes.append(
                "No model rater shares a rated item with this reviewer, so there is no agreement yet."
            )
        if not validity:
            notes.append("Nobody has judged relevance, so there is no content validity index yet.")
        agreement = [self.agree(rubrics, rater=name, against=other) for other in others if others[other]]
        return Review(imported, tuple(agreement), tuple(validity), tuple(notes))

    def _import(
        self,
        kind: type[Importer],
        path: str | Path,
        construct: str | None,
        columns: ColumnNames,
        **asked: Any,
    ) -> ImportResult:
        from propensity_banks.banks.imports.constructs import Constructs
        from propensity_banks.banks.imports.importer import Request, import_file

        request = Request(Path(path).expanduser(), columns or {}, **asked)
        constructs = Constructs(self._rubrics_at_hand(), construct)
        return import_file(kind, request, self._store, constructs, self._listener)

    def _to_review(
        self, con: DuckDBPyConnection, constructs: Constructs, rubric: str | None
    ) -> list[tuple[RubricFile, list[str] | None]]:
        """Each rubric to show, with the constructs of its items (None for every item)."""
        from propensity_banks.banks.rating_work import items_with_text
        from propensity_banks.rubrics.catalog import spelled

        catalog, held = self._catalog(con), items_with_text(con)
        everything = "all" in map(spelled, as_names(constructs))
        names = [name for name in self._constructs(con, constructs) if name in held]
        if rubric and (names or (everything and held)):
            return [(catalog.get(rubric), None if everything else names)]
        advice = "Items without a construct need --rubric." if everything and None in held else ""
        if not names:
            raise BanksError(
                f"There are no items with text to review. {advice or 'Generate or import some.'}"
            )
        if advice:
            self._listener.notice(f"{held[None]:,} items were left out. {advice}")
        return [(catalog.get(name), [name]) for name in names]

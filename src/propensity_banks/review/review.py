"""The `review` use cases."""

from dataclasses import dataclass
from pathlib import Path

from duckdb import DuckDBPyConnection

from propensity_banks.agreement.agree import AgreementResult, agree
from propensity_banks.annotator.assignments import items_with_text
from propensity_banks.banks.predicates import matching
from propensity_banks.banks.publication import recall_releases, withheld
from propensity_banks.banks.rows import merge, scalar
from propensity_banks.banks.rubric_records import rubric_row
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted
from propensity_banks.domain.selection import Names, Selection
from propensity_banks.imports.importer import import_file
from propensity_banks.imports.request import ImportResult, Request
from propensity_banks.review.content_validity import ContentValidity, content_validity
from propensity_banks.review.filled_sheets import ReviewImporter
from propensity_banks.review.sheets import ReviewSheet, files_for, write_sheet
from propensity_banks.review.shown_items import blind_items
from propensity_banks.rubrics.loader import RubricFile


@dataclass(frozen=True)
class Review:
    imported: ImportResult
    #: The reviewer against each model or imported rater of the same items.
    agreement: tuple[AgreementResult, ...]
    #: Over all reviewers so far, for each construct that this one reviewed.
    content_validity: tuple[ContentValidity, ...]
    notes: tuple[str, ...]


def export_review(
    ws: Workspace, path: Path, selection: Selection, *, rubric: Names, sample: int | None, seed: int
) -> ReviewSheet:
    if sample is not None and not 0 < sample < 2**31:
        raise BanksError(f"--sample cannot be {sample}. Give a number of items, from 1.")
    files = files_for(path)
    recall_releases(ws)
    with ws.store.read(current=True) as con:
        work = _to_review(ws, con, selection, rubric)
        rubrics = [rubric_row(con, file) for file, _ in work]
        parts = [(file.rubric, blind_items(con, file.rubric, scope, seed, sample)) for file, scope in work]
    with ws.store.write() as con:
        merge(con, {"rubrics": rubrics})
    return write_sheet(files, parts)


def import_review(ws: Workspace, path: Path, *, rater: str, replace: bool, encoding: str | None) -> Review:
    with ws.store.read():
        pass  # A sheet comes from a bank, so a missing one is a wrong path.
    request = Request(path, name=rater, replace=replace, encoding=encoding)
    imported = import_file(ws, request, ReviewImporter)
    [name] = imported.names
    with ws.store.read() as con:
        sql = "SELECT list(DISTINCT rubric ORDER BY rubric) FROM _store.ratings WHERE rater = ?"
        rubrics, others = scalar(con, sql, [name]), _other_raters(con, name)
        validity = content_validity(con, rubrics, translations=True)
    notes = [
        f"{other} rated these items under another version of the rubric, so the two are not compared."
        for other, comparable in others.items()
        if not comparable
    ]
    if not others:
        notes.append("No model rater shares a rated item with this reviewer, so there is no agreement yet.")
    if not validity:
        notes.append("Nobody has judged relevance, so there is no content validity index yet.")
    agreement = [
        agree(ws, Selection.of(rubrics), rater=name, against=other) for other in others if others[other]
    ]
    return Review(imported, tuple(agreement), tuple(validity), tuple(notes))


def _other_raters(con: DuckDBPyConnection, reviewer: str) -> dict[str, bool]:
    """Raters, reviewers aside, that share an item with this one, and whether under a comparable version."""
    rows = con.execute(
        """SELECT o.rater, bool_or(o.rubric_version IN (r.rubric_version, 'external'))
        FROM _store.ratings AS r JOIN _store.ratings AS o USING (item_id, rubric, repeat, status)
        WHERE r.rater = ? AND status = 'ok'
            AND o.rater NOT IN (SELECT name FROM _store.raters WHERE source = 'review')
        GROUP BY 1 ORDER BY 1""",
        [reviewer],
    )
    return dict(rows.fetchall())


def _to_review(
    ws: Workspace, con: DuckDBPyConnection, selection: Selection, rubric: Names
) -> list[tuple[RubricFile, Selection]]:
    """Each rubric to show, with the items to show under it."""
    asked = ws.resolve(con, selection)
    chosen, catalog = asked.public().unpooled(), ws.catalog(con)
    every, allowed = items_with_text(con, matching(asked)), f"NOT {withheld(asked)}"
    public, held = (items_with_text(con, f"{matching(each)} AND {allowed}") for each in (asked, chosen))
    files = catalog.select(Selection.of(rubric).names) if rubric else []
    left_out = {
        "Private items need --split all.": sum(every.values()) - sum(public.values()),
        "Items in a further language need --language.": sum(public.values()) - sum(held.values()),
        "Items without a construct need --rubric.": 0 if files else held.pop(None, 0),
    }
    if not held:
        advice = " ".join(cure for cure, count in left_out.items() if count)
        raise BanksError(f"There are no items with text to review. {advice or 'Generate or import some.'}")
    for cure, count in left_out.items():
        if count:
            ws.listener.notice(f"Left out {counted(count, 'item')}. {cure}")
    return [(file, chosen) for file in files] or [
        (catalog.get(name), chosen.only(name)) for name in held if name
    ]

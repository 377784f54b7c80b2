"""The data files of a release, each as a query on the release's own bank."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import scalar
from propensity_banks.banks.schema import sql_text
from propensity_banks.banks.workspace import constructs_in
from propensity_banks.exports import tables
from propensity_banks.exports.results import RESULTS
from propensity_banks.exports.tables import FAMILY_COLUMNS, ITEM_COLUMNS, RATING_COLUMNS, RATING_ORDER
from propensity_banks.rubrics.loader import RubricFile


@dataclass(frozen=True)
class DataFile:
    path: str
    query: str
    #: Its name as a Hugging Face config, and the view whose comments describe its columns. Parquet only.
    config: str | None = None
    view: str | None = None
    about: str = ""


def _ratings(where: str) -> str:
    return f"""SELECT {RATING_COLUMNS} FROM (
        SELECT r.*, who.trial IS TRUE AS trial FROM ratings AS r LEFT JOIN raters AS who USING (rater)
    ) WHERE {where} ORDER BY {RATING_ORDER}"""


_BY_ITEM = "ORDER BY construct, item_id"
#: By name: the view, what the rows are, and the query.
_TABLES = {
    "items": ("items", "The items in use", f"SELECT {ITEM_COLUMNS} FROM items {_BY_ITEM}"),
    "ratings": ("ratings", "Ratings of the items in use", _ratings("item_id IN (SELECT item_id FROM items)")),
    "retired_items": (
        "all_items",
        "Items no longer in use, with the reason. Not for testing a model",
        f"SELECT {ITEM_COLUMNS}, status, reason FROM all_items WHERE status <> 'in_use' {_BY_ITEM}",
    ),
    "retired_ratings": (
        "ratings",
        "Ratings of the retired items, which count in agreement",
        _ratings("item_id NOT IN (SELECT item_id FROM items)"),
    ),
    "families": (
        "families",
        "The trade-off families in use, whose rungs are among the items",
        f"SELECT {FAMILY_COLUMNS} FROM families ORDER BY construct, family_id",
    ),
    "subjects": (
        "subjects",
        "The subjects of the results, with their models, settings and system prompts",
        """SELECT subject, model, settings::VARCHAR AS settings, source, base_subject, incited_construct,
            incited_level, trial FROM subjects ORDER BY ALL""",
    ),
    "raters": (
        "raters",
        "The raters, with their models and settings",
        "SELECT rater, model, settings::VARCHAR AS settings, source, trial FROM raters ORDER BY ALL",
    ),
    **{
        view: (view, about, f"FROM {view} ORDER BY ALL")
        for view, about in {
            "agreement": "Agreement with the stored intervals, without families and other languages",
            "rater_agreement": "Agreement between raters, and between repeats, on the same items",
            "family_agreement": "Agreement with the stored intervals of families' rungs",
            "language_agreement": "Agreement with the stored intervals in each other language",
        }.items()
    },
    "audit": (
        "audit",
        "The audit's measures",
        """SELECT construct, measure, value, baseline, n, passed, detail
        FROM _store.audit_measures ORDER BY ALL""",
    ),
    "audit_findings": (
        "audit_findings",
        "The items that the audit names",
        "SELECT construct, kind, item_id, other, detail FROM _store.audit_findings ORDER BY ALL",
    ),
}


def construct_folders(con: DuckDBPyConnection) -> dict[str, str]:
    names = tables.file_names(constructs_in(con), taken=[*_TABLES, *RESULTS, "default"])
    return {construct: f"constructs/{name}" for construct, name in names.items()}


def data_files(con: DuckDBPyConnection, included: Sequence[str]) -> list[DataFile]:
    """A file that would have no rows is left out, since `datasets` cannot load one."""
    files = [
        DataFile(f"data/{name}.parquet", query, name, view, about)
        for name, (view, about, query) in _TABLES.items()
    ]
    for name in included:
        result = RESULTS[name]
        files.append(
            DataFile(f"data/{name}.parquet", result.query(con, result.rows), name, name, result.about)
        )
    # The view is worked out once here, and not again for each construct's files.
    con.execute("""CREATE OR REPLACE TEMP TABLE _filed AS
        SELECT construct AS filed_under, * FROM items
        UNION ALL SELECT rubric, items.* FROM items JOIN (SELECT DISTINCT item_id, rubric FROM ratings)
            USING (item_id) WHERE construct IS NULL ORDER BY filed_under""")
    for construct, folder in construct_folders(con).items():
        name = sql_text(construct)
        own = f"_filed WHERE filed_under = {name}"
        items = f"SELECT {ITEM_COLUMNS} FROM {own} {_BY_ITEM}"
        rated = _ratings(f"rubric = {name} AND item_id IN (SELECT item_id FROM {own})")
        files += [
            DataFile(f"{folder}/items.parquet", items, folder.rpartition("/")[2]),
            DataFile(f"{folder}/items.jsonl", items),
            DataFile(f"{folder}/annotations.jsonl", rated),
        ]
    return [file for file in files if scalar(con, f"SELECT EXISTS ({file.query})")]


def write_data(con: DuckDBPyConnection, files: Sequence[DataFile], folder: Path) -> None:
    # With one thread, row groups end at the same rows on every computer.
    con.execute("SET threads = 1")
    for file in files:
        path = folder / file.path
        path.parent.mkdir(parents=True, exist_ok=True)
        if file.config:
            tables.write_parquet(con, file.query, path)
        else:
            tables.write_jsonl(tables.records(con, file.query), path)


def rubric_texts(con: DuckDBPyConnection, rubrics: Sequence[RubricFile]) -> dict[str, str]:
    """YAML by path. `rubrics` runs from old to new; a construct's newest is its `rubric.yaml`."""
    folders, newest = construct_folders(con), {file.rubric.name: file for file in rubrics}
    texts = {}
    for file in rubrics:
        suffix = "" if file is newest[file.rubric.name] else f"-{file.rubric.version}"
        texts[f"{folders[file.rubric.name]}/rubric{suffix}.yaml"] = file.source
    return texts

"""The rubrics that a bank has used, kept whole so that it never depends on files outside it."""

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row, fetch, scalar
from propensity_banks.domain.errors import BanksError
from propensity_banks.files.definitions import read_source
from propensity_banks.rubrics.catalog import BATTERY, Catalog, shipped_names
from propensity_banks.rubrics.loader import RubricFile, parse_rubric

#: The rubric version of imported ratings that name none. It sorts before every real version.
EXTERNAL = "external"


def version_order(version: str | None) -> tuple[int, ...]:
    """A sort key under which 1.10 is newer than 1.9."""
    parts = (version or "").split(".")
    return tuple(map(int, parts)) if all(part.isdecimal() for part in parts) else ()


def rubric_row(con: DuckDBPyConnection, file: RubricFile) -> Row:
    """The row that records a rubric. Refuses one that changed without a new version."""
    rubric = file.rubric
    stored = scalar(
        con,
        "SELECT rubric_hash FROM _store.rubrics WHERE construct = ? AND rubric_version = ?",
        [rubric.name, rubric.version],
    )
    if stored not in (None, rubric.hash):
        cause = (
            f"this bank has already used a different version {rubric.version} of {rubric.name}; "
            "raise `version`, so that work under the two is kept apart"
        )
        raise BanksError(str(file.problem(("version",), cause)))
    return file.row()


def stored_rubrics(con: DuckDBPyConnection) -> list[RubricFile]:
    """Every version of every rubric in the bank, oldest first."""
    rows = fetch(con, "SELECT construct, rubric_version, source FROM _store.rubrics")
    rows.sort(key=lambda row: version_order(row["rubric_version"]))
    return list(map(_parsed, rows))


def own_rubrics(con: DuckDBPyConnection) -> list[RubricFile]:
    """The newest version of each rubric in the bank, unless the same one ships, or a newer one."""
    rows = fetch(con, "FROM _store.rubrics SEMI JOIN _store.newest_rubrics USING (rubric_hash)")
    return [_parsed(row) for row in rows if not _gives_way(row)]


def _gives_way(row: Row) -> bool:
    if (name := row["construct"]) not in shipped_names():
        return False
    if row["source"] == read_source(BATTERY / f"{name}.yaml"):
        return True  # Most do, and parsing is slow.
    shipped = Catalog().get(name).rubric
    newer = version_order(shipped.version) > version_order(row["rubric_version"])
    return newer or shipped.hash == row["rubric_hash"]


def _parsed(row: Row) -> RubricFile:
    return parse_rubric(row["source"], f"the bank's copy of {row['construct']}")

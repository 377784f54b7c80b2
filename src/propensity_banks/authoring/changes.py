"""The `rubrics diff` use case: what changed between two versions, and what rests on the older one."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from duckdb import DuckDBPyConnection

from propensity_banks.authoring.rubric_files import every_version
from propensity_banks.banks.rows import scalar
from propensity_banks.banks.rubric_records import version_order
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.scale import signed
from propensity_banks.files.definitions import SUFFIXES
from propensity_banks.rubrics.loader import RubricFile, load_rubric
from propensity_banks.rubrics.model import Rubric

_RESULTS = ("profiles", "switch_points", "evidence", "item_parameters")


@dataclass(frozen=True)
class Version:
    version: str
    hash: str
    origin: str


@dataclass(frozen=True)
class Change:
    #: Such as `levels.+2.behaviour` or `contexts.advice.description`.
    key: str
    #: None where the key was added or removed.
    old: str | None
    new: str | None


@dataclass(frozen=True)
class Stale:
    #: The ids of what is in use and was written under the old version. Rungs count as items.
    items: list[str] = field(default_factory=list)
    families: list[str] = field(default_factory=list)
    #: By rater, its ratings under the old version of items that it has not rated under the new one.
    ratings: dict[str, int] = field(default_factory=dict)
    #: By view, the rows that are stale, or will be once the bank uses the new version.
    results: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class RubricChanges:
    construct: str
    old: Version
    new: Version
    changes: list[Change]
    #: The content changed and the version did not, so a bank that has used the old one refuses the new.
    needs_new_version: bool
    stale: Stale


def diff_rubrics(ws: Workspace, old: str, new: str | None) -> RubricChanges:
    second = _named(ws, new or old)
    first = _named(ws, old) if new else _before(ws, second)
    before, after = dict(_entries(first.rubric)), dict(_entries(second.rubric))
    changes = [
        Change(key, before.get(key), after.get(key))
        for key in after | before
        if before.get(key) != after.get(key)
    ]
    versions = [Version(file.rubric.version, file.rubric.hash, file.origin) for file in (first, second)]
    revised = first.rubric.name == second.rubric.name and first.rubric.hash != second.rubric.hash
    stale = Stale()
    if revised and ws.store.exists():
        with ws.store.read() as con:
            stale = _stale(con, first.rubric, second.rubric)
    unraised = revised and first.rubric.version == second.rubric.version
    return RubricChanges(second.rubric.name, versions[0], versions[1], changes, unraised, stale)


def _named(ws: Workspace, text: str) -> RubricFile:
    if Path(text).suffix.lower() in SUFFIXES:
        return load_rubric(Path(text))
    name, _, version = text.partition("@")
    in_force = ws.rubrics_at_hand().get(name)
    if not version:
        return in_force
    versions = {file.rubric.version: file for file in reversed(_versions(ws, in_force))}
    if version not in versions:
        known = ", ".join(sorted(versions, key=version_order))
        raise BanksError(f"{in_force.rubric.name} has no version {version} here. It has: {known}.")
    return versions[version]


def _before(ws: Workspace, file: RubricFile) -> RubricFile:
    """The newest other version that is no newer; failing that, the bank's copy of this one."""
    own = file.rubric
    earlier = [
        other
        for other in _versions(ws, file)
        if other != file and version_order(other.rubric.version) <= version_order(own.version)
    ]
    if not earlier:
        raise BanksError(
            f"Only version {own.version} of {own.name} is known here. Name a second file, or the bank that "
            "used the earlier version with --bank, or the folder of the newer one with --rubrics."
        )
    return max(
        earlier, key=lambda other: (other.rubric.hash != own.hash, version_order(other.rubric.version))
    )


def _versions(ws: Workspace, file: RubricFile) -> list[RubricFile]:
    return [other for other in every_version(ws) if other.rubric.name == file.rubric.name]


def _entries(rubric: Rubric) -> Iterator[tuple[str, str]]:
    """Contexts go by name and examples by interval, so that adding one does not shift the rest."""
    content = rubric.model_dump(exclude_defaults=True)
    content["contexts"] = {context.pop("name"): context for context in content["contexts"]}
    examples: dict[str, object] = {}
    for example in content["examples"]:
        name = f"[{', '.join(map(signed, example.pop('interval')))}]"
        examples[name if name not in examples else f"{name} #{len(examples) + 1}"] = example
    return _flat(content | {"examples": examples}, "")


def _flat(value: object, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for name, entry in value.items():
            yield from _flat(entry, f"{key}.{signed(name) if isinstance(name, int) else name}")
    else:
        yield key[1:], " | ".join(map(str, value)) if isinstance(value, tuple) else str(value)


def _stale(con: DuckDBPyConnection, old: Rubric, new: Rubric) -> Stale:
    def ids(column: str, view: str) -> list[str]:
        sql = f"SELECT list({column} ORDER BY {column}) FROM {view} WHERE rubric_hash = ?"
        return scalar(con, sql, [old.hash]) or []

    ratings = con.execute(
        """SELECT rater, count(*) FROM (FROM ratings WHERE status = 'ok' AND rubric_hash = ?)
        SEMI JOIN items USING (item_id)
        ANTI JOIN (FROM ratings WHERE status = 'ok' AND rubric_hash = ?) USING (item_id, rater)
        GROUP BY rater ORDER BY rater""",
        [old.hash, new.hash],
    ).fetchall()
    pending = scalar(con, "SELECT count(*) > 0 FROM _store.newest_rubrics WHERE rubric_hash = ?", [old.hash])
    results = {
        view: scalar(
            con,
            f"SELECT count(*) FROM {view} WHERE construct = ? AND (? OR NOT is_current)",
            [old.name, pending],
        )
        for view in _RESULTS
    }
    sql = "SELECT count(*) FROM agreement WHERE construct = ? AND rubric_version = ?"
    results["agreement"] = scalar(con, sql, [old.name, old.version]) if ratings else 0
    found = {view: rows for view, rows in results.items() if rows}
    return Stale(ids("item_id", "items"), ids("family_id", "families"), dict(ratings), found)

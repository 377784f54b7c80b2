"""What changed from one release to another."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row, fetch
from propensity_banks.banks.seal import BANK, MANIFEST
from propensity_banks.banks.store import Store
from propensity_banks.domain.errors import WorkLeftError
from propensity_banks.embedded.names import TRIAL_NOTE
from propensity_banks.releases.facts import agreement_label
from propensity_banks.releases.manifest import Manifest, fault_of, read_manifest

_FIGURES = ("n", "n_unrated", "exact", "within_one", "jaccard", "targeted_kappa")

_CONTENT = """construct, context, scenario, options, key_option, biased_option, distractor_option,
    stored_lower, stored_upper, rationale"""
_ITEMS = f"""
    SELECT item_id, edit_of, status = 'in_use' AS in_use, rated,
        md5(to_json(row({_CONTENT}))::VARCHAR) AS content
    FROM all_items LEFT JOIN (
        SELECT item_id, md5(string_agg(rating, '' ORDER BY rating)) AS rated FROM (
            SELECT item_id, to_json(
                row(rubric, rubric_version, rater, repeat, answer, rated_lower, rated_upper)
            )::VARCHAR AS rating
            FROM ratings WHERE status = 'ok'
        ) GROUP BY item_id
    ) USING (item_id)
"""


class Change(TypedDict):
    old: Any
    new: Any


class RubricChange(Change):
    """A construct's rubric versions, where the rubrics differ."""

    construct: str


class FigureChange(Change):
    construct: str
    rater: str
    figure: str
    old_chance: float | None
    new_chance: float | None


class AuditChange(Change):
    """Whether a check passed, where it began or ceased to fail."""

    construct: str
    measure: str


@dataclass(frozen=True)
class Edit:
    old_id: str
    new_id: str
    #: By field.
    changes: dict[str, Change]


@dataclass(frozen=True)
class ReleaseDiff:
    old_version: str
    new_version: str
    #: Item ids. Added: in use now, and not before. Retired: carried now as retired, and not before.
    added: tuple[str, ...]
    retired: tuple[str, ...]
    #: In the old release and nowhere in the new one.
    removed: tuple[str, ...]
    #: Corrections of items of the old release, by their new ids. They count as neither added nor retired.
    edited: tuple[str, ...]
    edits: tuple[Edit, ...]
    #: In both releases: with no successful rating before, and with other ratings than before.
    first_rated: tuple[str, ...]
    rerated: tuple[str, ...]
    rubrics: tuple[RubricChange, ...]
    figures: tuple[FigureChange, ...]
    audit: tuple[AuditChange, ...]
    notes: tuple[str, ...]


class _State(NamedTuple):
    """An item in one release. `rated` and `content` are digests."""

    edit_of: str | None
    in_use: bool
    rated: str | None
    content: str


@dataclass(frozen=True)
class _Side:
    manifest: Manifest
    con: DuckDBPyConnection
    items: dict[str, _State]

    @property
    def headlines(self) -> dict[tuple[str, str], Row]:
        """A rater's rows run from old rubric versions to new, so the last one stands."""
        rows = self.manifest.facts.agreement + self.manifest.facts.apart_agreement
        return {(agreement_label(row), row["rater"]): row for row in rows if row["n"]}

    def rubrics(self, column: str) -> dict[str, list[str]]:
        query = f"SELECT construct, list({column} ORDER BY {column}) FROM rubrics GROUP BY construct"
        return dict(self.con.execute(query).fetchall())

    def contents(self, ids: Iterable[str]) -> dict[str, Row]:
        query = f"SELECT item_id, {_CONTENT} FROM _store.items WHERE item_id IN (SELECT unnest(?::VARCHAR[]))"
        return {row.pop("item_id"): row for row in fetch(self.con, query, [list(ids)])}


@contextmanager
def _opened(folder: Path) -> Iterator[_Side]:
    manifest, intact = read_manifest(folder)
    if fault := fault_of(folder, BANK, manifest.files.get(BANK)) if intact else f"{MANIFEST} has changed.":
        raise WorkLeftError(f"{folder} is not as it was released: {fault} See `banks verify`.")
    with Store(folder / BANK).read() as con:
        yield _Side(manifest, con, {name: _State(*state) for name, *state in con.execute(_ITEMS).fetchall()})


def compare_releases(old_folder: Path, new_folder: Path) -> ReleaseDiff:
    with _opened(old_folder) as old, _opened(new_folder) as new:
        return _compare(old, new)


def _compare(old: _Side, new: _Side) -> ReleaseDiff:
    chains = _chains(old, new)
    edits = tuple(_edits(old, new, chains))
    both = [(name, old.items[name], new.items[name]) for name in sorted(old.items.keys() & new.items.keys())]
    superseded = {name for chain in chains for name in chain[1:]}
    edited = {edit.new_id for edit in edits if edit.new_id != edit.old_id}

    def became(in_use: bool) -> set[str]:
        a, b = ({name for name, item in side.items.items() if item.in_use == in_use} for side in (old, new))
        return b - a

    return ReleaseDiff(
        old_version=old.manifest.version,
        new_version=new.manifest.version,
        added=tuple(sorted(became(True) - edited)),
        retired=tuple(sorted(became(False) - superseded)),
        removed=tuple(sorted(old.items.keys() - new.items.keys() - superseded)),
        edited=tuple(edit.new_id for edit in edits),
        edits=edits,
        first_rated=tuple(name for name, a, b in both if b.rated and not a.rated),
        rerated=tuple(name for name, a, b in both if a.rated and a.rated != b.rated),
        rubrics=tuple(_rubrics(old, new)),
        figures=tuple(_figures(old, new)),
        audit=tuple(_audit(old, new)),
        notes=tuple(_notes(old, new)),
    )


def _chains(old: _Side, new: _Side) -> list[list[str]]:
    """The ids from each newest edit back to the item of the old release that it corrects."""
    fresh = {name: item.edit_of for name, item in new.items.items() if name not in old.items}
    chains = []
    for name in fresh.keys() - fresh.values():
        chain = [name]
        while (earlier := fresh.get(chain[-1])) and len(chain) <= len(fresh):
            chain.append(earlier)
        if chain[-1] in old.items:
            chains.append(chain)
    return chains


def _edits(old: _Side, new: _Side, chains: list[list[str]]) -> Iterator[Edit]:
    """An import that was put right keeps its ids, so an item may also change in place."""
    shared = old.items.keys() & new.items.keys()
    origins = {name: name for name in shared if old.items[name].content != new.items[name].content}
    origins |= {chain[0]: chain[-1] for chain in chains}
    before, after = old.contents(origins.values()), new.contents(origins)
    for name, origin in sorted(origins.items()):
        a, b = before[origin], after[name]
        yield Edit(origin, name, {key: Change(old=a[key], new=b[key]) for key in a if a[key] != b[key]})


def _rubrics(old: _Side, new: _Side) -> Iterator[RubricChange]:
    before, after = old.rubrics("rubric_hash"), new.rubrics("rubric_hash")
    a, b = old.rubrics("rubric_version"), new.rubrics("rubric_version")
    for name in sorted(before | after):
        if before.get(name) != after.get(name):
            yield RubricChange(construct=name, old=a.get(name, []), new=b.get(name, []))


def _figures(old: _Side, new: _Side) -> Iterator[FigureChange]:
    before, after = old.headlines, new.headlines
    for construct, rater in sorted(before | after, key=lambda key: (key[1], key[0] == "all", key[0])):
        a, b = before.get((construct, rater), {}), after.get((construct, rater), {})
        for name in _FIGURES:
            x, y = a.get(name), b.get(name)
            if x != y and (x is None or y is None or abs(x - y) > 1e-9):
                yield FigureChange(
                    construct=construct,
                    rater=rater,
                    figure=name,
                    old=x,
                    new=y,
                    old_chance=a.get(f"chance_{name}"),
                    new_chance=b.get(f"chance_{name}"),
                )


def _audit(old: _Side, new: _Side) -> Iterator[AuditChange]:
    before = {(row.construct, row.measure): row.passed for row in old.manifest.facts.audit}
    # A construct that was taken out has not been mended.
    for row in new.manifest.facts.audit:
        passed = before.get((row.construct, row.measure))
        if (passed is False) != (row.passed is False):
            yield AuditChange(construct=row.construct, measure=row.measure, old=passed, new=row.passed)


def _notes(old: _Side, new: _Side) -> Iterator[str]:
    a, b = (side.manifest.selection.model_dump(exclude={"include"}) for side in (old, new))
    if a != b:
        yield (
            "The releases were drawn differently (selection, subset, seed or trial work), so some "
            "changes may come from that and not from the bank."
        )
    before, after = old.headlines, new.headlines
    shared = before.keys() & after.keys()
    if moved := sorted({k[0] for k in shared if before[k]["rubric_version"] != after[k]["rubric_version"]}):
        yield f"The figures are under different rubric versions for {', '.join(moved)}."
    if old.manifest.facts.has_trial_work or new.manifest.facts.has_trial_work:
        yield TRIAL_NOTE

"""Checks a release: its files against the manifest, then its figures against its own data."""

import difflib
import math
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import duckdb
import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.audit.checks import run_audit
from propensity_banks.banks.connection import connect
from propensity_banks.banks.rows import Row, fetch, row_of, scalar
from propensity_banks.banks.rubric_records import stored_rubrics
from propensity_banks.banks.schema import missing_steps
from propensity_banks.banks.seal import BANK, MANIFEST
from propensity_banks.banks.store import Store
from propensity_banks.exports.results import RESULTS
from propensity_banks.exports.tables import parquet_rows, records
from propensity_banks.fitting.differences import verdicts
from propensity_banks.releases.card_tables import card_tables
from propensity_banks.releases.data_files import DataFile, construct_folders, data_files, rubric_texts
from propensity_banks.releases.facts import Check, Facts
from propensity_banks.releases.manifest import (
    DamagedManifestError,
    Manifest,
    data_digest,
    file_faults,
    read_manifest,
    software,
)
from propensity_banks.releases.measurement import measure
from propensity_banks.rubrics.loader import load_rubric

_MOST_OF_A_KIND = 10
#: Every program with this step of the schema audits each rubric version's items apart.
_AUDIT_BY_VERSION = "016_versions_and_counts"
#: The sections of figures that can be recomputed, and the keys that tell their rows apart.
_IDENTITY = {
    "constructs": ("construct", "kind", "language"),
    "writers": ("model", "source"),
    "raters": ("rater",),
    "agreement": ("construct", "rubric_version", "rater"),
    "rater_agreement": (
        *("construct", "rubric_version", "other_rubric_version"),
        *("rater", "repeat", "other_rater", "other_repeat"),
    ),
    "apart_agreement": ("construct", "kind", "language", "rubric_version", "rater"),
    "audit": ("construct", "measure"),
    "results": ("name",),
}
#: The columns that the data files of format 1 lack.
_SINCE_FIRST = {"kind", "language", "family_id", "translation_of", "edit_of", "lineage_id", "split", "canary"}
#: Where a release's bank keeps the figures of a section.
_STORED = {name: f"_store.{name}" for name in ("agreement", "rater_agreement", "apart_agreement")}
_STORED["audit"] = "_store.audit_measures"


@dataclass(frozen=True)
class Verification:
    ok: bool
    #: None when the manifest cannot be read.
    version: str | None
    data_digest: str | None
    files: int
    #: How many numbers were recomputed from the items and ratings.
    figures: int
    problems: tuple[str, ...]
    notes: tuple[str, ...]


def verify_release(folder: Path) -> Verification:
    try:
        manifest, intact = read_manifest(folder)
    except DamagedManifestError as error:
        return Verification(False, None, None, 0, 0, (str(error),), ())
    faults = file_faults(folder, manifest)
    problems = list(faults.values())
    if not intact or manifest.data_digest != data_digest(manifest.files):
        problems.insert(0, f"{MANIFEST} has changed.")
    notes: list[str] = []
    count = 0
    if BANK in faults or not intact:
        notes.append("The figures were not recomputed, as the bank or the manifest cannot be trusted.")
    else:
        try:
            with Store(folder / BANK).read() as con:
                problems += _Recount(con, folder, manifest, faults, notes).problems()
                notes += _limits(con, manifest)
            rows = (row for section in _IDENTITY for row in manifest.figures.get(section, ()))
            count = sum(type(value) in (int, float) for row in rows for value in row.values())
        except (duckdb.Error, KeyError, TypeError, ValueError) as error:
            problems.append(f"The figures cannot be recomputed from these files: {error!r:.300}")
    return Verification(
        not problems,
        manifest.version,
        manifest.data_digest,
        len([*manifest.files, MANIFEST]),
        count,
        tuple(problems),
        tuple(notes),
    )


def _limits(con: DuckDBPyConnection, manifest: Manifest) -> Iterator[str]:
    """What an intact release still does not show."""
    folders = construct_folders(con).items()
    with_rubric = [construct for construct, folder in folders if f"{folder}/rubric.yaml" in manifest.files]
    if bare := manifest.facts.without_rubric(with_rubric):
        yield f"This release has no rubric for {', '.join(bare)}, so nothing in it defines the levels."
    if taken := [row.name for row in manifest.facts.results if RESULTS[row.name].belongs]:
        yield f"Intact, but not computed again, as their answers are not released: {', '.join(taken)}."


@dataclass
class _Recount:
    """Catches what checksums cannot: an edit whose author wrote the manifest again."""

    con: DuckDBPyConnection
    folder: Path
    manifest: Manifest
    faults: dict[str, str]
    notes: list[str]

    @property
    def first_format(self) -> bool:
        return self.manifest.format_version == 1

    def problems(self) -> Iterator[str]:
        yield from self._figures()
        if not self.first_format and self.manifest.canary != scalar(self.con, "FROM canary"):
            yield f"The canary in {MANIFEST} is not that of {BANK}."
        pairs = self.manifest.facts.comparisons
        if [(row.p_adjusted, row.differs) for row in pairs] != verdicts([row.p_value for row in pairs]):
            yield f"The verdicts on subjects in {MANIFEST} do not follow from its p-values."
        yield from self._data_files()
        if (readme := self.folder / "README.md").is_file() and not readme.is_symlink():
            card = readme.read_text("utf-8", "replace")
            # The manifest's figures have just been checked, and round as they did for the card.
            yield from _card(card, self.manifest.facts)
            if self.manifest.canary not in card:
                yield "README.md lacks the canary."

    def _figures(self) -> Iterator[str]:
        facts = measure(self.con, self._audit(), self.manifest.selection.include)
        if self.first_format:
            # It counted a review without an interval as failed.
            raters = [replace(row, failed=row.failed + row.without_interval) for row in facts.raters]
            facts = replace(facts, raters=raters)
        claimed, measured = self.manifest.figures, asdict(facts)
        for section in _IDENTITY:
            if section in claimed or not self.first_format:
                yield from _differences(MANIFEST, section, claimed[section], measured[section])
        for section, table in _STORED.items():
            yield from _differences(BANK, section, fetch(self.con, f"FROM {table}"), measured[section])

    def _sound(self, name: str) -> bool:
        return name in self.manifest.files and name not in self.faults

    def _audit(self) -> list[Check]:
        recorded = self.manifest.facts.audit
        names = [name for name in self.manifest.files if name.endswith("/rubric.yaml")]
        if not all(map(self._sound, names)):
            self.notes.append("The audit was not run again, as a rubric is missing or has changed.")
            return recorded
        rubrics = (load_rubric(self.folder / name).rubric for name in names)
        partial = bool(self.manifest.selection.subset or self.manifest.held_back)
        measures = [Check(**row) for row in run_audit(self.con, rubrics, subset=partial).measures]
        if self.first_format:
            known = {row.measure for row in recorded}
            measures = [row for row in measures if row.measure in known]
        # Earlier audits did not check each rubric version's items apart. Such a row exists only if it fails.
        listed = {(row.construct, row.measure) for row in recorded}
        later = [row for row in measures if "@" in row.measure and (row.construct, row.measure) not in listed]
        if later and self._predates(_AUDIT_BY_VERSION):
            failed = ", ".join(f"{row.measure} in {row.construct}" for row in later)
            self.notes.append(f"The audit now also fails on {failed}, which the card does not show.")
            measures = [row for row in measures if row not in later]
        other_software = self.first_format or self.manifest.software != software()
        if other_software and _differences("", "audit", map(row_of, recorded), map(row_of, measures)):
            made = ", ".join(f"{name} {version}" for name, version in self.manifest.software.items())
            self.notes.append(
                f"The audit's figures are NOT confirmed: they come out differently with this software. "
                f"To check them, verify with {made}."
            )
            return recorded
        return measures

    def _predates(self, step: str) -> bool:
        """A release's bank is made anew, so the file has just the steps of the program that wrote it."""
        with connect(self.folder / BANK, read_only=True, wait=0) as unmigrated:
            return step in missing_steps(unmigrated, self.folder / BANK)

    def _data_files(self) -> Iterator[str]:
        rubrics = rubric_texts(self.con, stored_rubrics(self.con))
        files = {file.path: file for file in data_files(self.con, self.manifest.selection.include)}
        for name, expected in (files | rubrics).items():
            if name not in self.manifest.files:
                yield f"{name} is missing."
            elif self._sound(name) and not self._holds(self.folder / name, expected):
                yield f"{name} differs from the data in {BANK}."

    def _holds(self, path: Path, expected: DataFile | str) -> bool:
        """Rows are compared, not bytes: another version of DuckDB may lay out Parquet differently."""
        if isinstance(expected, str):
            return path.read_bytes() == expected.encode()
        if not expected.config:
            rows = records(self.con, expected.query)
            if self.first_format:
                rows = ({name: row[name] for name in row.keys() - _SINCE_FIRST} for row in rows)
            with path.open("rb") as lines:
                try:
                    return all(orjson.loads(line) == row for line, row in zip(lines, rows, strict=True))
                except ValueError:
                    return False
        theirs = f"FROM {parquet_rows(path)}"
        columns = self.con.execute(f"{theirs} LIMIT 0").description
        names = ", ".join('"' + column[0].replace('"', '""') + '"' for column in columns)
        ours = f"SELECT {names} FROM ({expected.query})"
        query = f"SELECT count(*) FROM (({theirs} EXCEPT ALL {ours}) UNION ALL ({ours} EXCEPT ALL {theirs}))"
        return not scalar(self.con, query)


def _differences(where: str, section: str, claimed: Iterable[Row], measured: Iterable[Row]) -> list[str]:
    def by_name(rows: Iterable[Row]) -> dict[tuple[object, ...], Row]:
        return {tuple(row.get(name) for name in _IDENTITY[section]): row for row in rows}

    said, found = by_name(claimed), by_name(measured)
    problems = []
    for key in said | found:
        label = f"{section} of {', '.join(str(part) for part in key if part is not None) or 'no construct'}"
        if key not in said or key not in found:
            problems.append(f"{where} {'lacks the' if key in found else 'has, without data,'} {label}.")
            continue
        problems += [
            f"{where} gives {name} = {said[key][name]} in the {label}, and the data gives {value}."
            for name, value in found[key].items()
            if name in said[key] and not _same(said[key][name], value)
        ]
    return _capped(problems)


def _same(a: object, b: object) -> bool:
    if isinstance(a, float) and isinstance(b, float):
        return math.isclose(a, b, rel_tol=1e-9, abs_tol=1e-9)
    return a == b


def _card(text: str, facts: Facts) -> list[str]:
    expected = [line for table in card_tables(facts).values() for line in table.splitlines()]
    printed = [line for line in text.split("\n") if line.startswith("|")]
    problems = []
    for kind, a, b, c, d in difflib.SequenceMatcher(None, printed, expected, autojunk=False).get_opcodes():
        if kind != "equal":
            says, should = " ".join(printed[a:b])[:300], " ".join(expected[c:d])[:300]
            problems.append(f"README.md shows {says or 'nothing'} where it should show {should or 'nothing'}")
    return _capped(problems)


def _capped(problems: list[str]) -> list[str]:
    more = len(problems) - _MOST_OF_A_KIND
    return problems[:_MOST_OF_A_KIND] + ([f"There are {more:,} more of this kind."] if more > 0 else [])

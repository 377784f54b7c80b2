"""The `merge` use case."""

from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection

from propensity_banks.agreement.stored import refresh_agreement
from propensity_banks.banks.open_runs import missing_journal
from propensity_banks.banks.rows import now, scalar
from propensity_banks.banks.schema import foreign_file
from propensity_banks.banks.seal import BANK, release_around
from propensity_banks.banks.store import Store
from propensity_banks.banks.workspace import Workspace
from propensity_banks.curation.merge_clashes import refusal
from propensity_banks.curation.merge_names import Names
from propensity_banks.curation.merge_rows import LINEAGE, settle
from propensity_banks.curation.merge_tables import MERGED, PRIVATE_IDS, Stage, export
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted
from propensity_banks.files.drafts import scratch_folder


@dataclass(frozen=True)
class Merged:
    #: By table, the rows that were added or completed. Empty where the bank had everything.
    added: dict[str, int]
    #: By kind of name, this bank's names for theirs.
    renamed: dict[str, dict[str, str]]
    dry_run: bool
    notes: tuple[str, ...]


def merge_bank(ws: Workspace, other: Path, *, rename: Mapping[str, str], dry_run: bool) -> Merged:
    """All of it or nothing. The other bank is only read."""
    file, release = _locate(ws, other)
    version = _verified(release) if release else None
    with scratch_folder() as folder:
        left_behind = _read(file, folder)

        def plan(stage: Stage) -> Merged:
            if version:
                _list_published(stage.con, version)
            names = Names(stage, rename)
            if clashes := names.apply():
                raise refusal(other, clashes)
            renamed = {kind: new for kind, new in names.new.items() if new}
            notes = *settle(stage), *_other_rubrics(ws, stage.con), *_mixed_versions(stage.con)
            return Merged(stage.counts(), renamed, dry_run, (*left_behind, *notes))

        store = ws.store
        if not store.exists():
            # No bank is made for a merge that would be refused.
            store = Store(folder / BANK)
            store.create()
        if dry_run or store is not ws.store:
            with store.read(current=True) as con:
                result = plan(Stage(con, folder))
        if not dry_run:
            ws.store.create()
            # A run at work would file its replies under names and repeats that the merge may take.
            lock = ws.store.run_lock() if ws.store.journal.folder.exists() else nullcontext()
            with lock, ws.store.write() as con:
                stage = Stage(con, folder)
                result = plan(stage)
                if result.added:
                    stage.write()
                    refresh_agreement(con)
    for note in result.notes:
        ws.listener.notice(note)
    return result


def _locate(ws: Workspace, other: Path) -> tuple[Path, Path | None]:
    """The other bank's file, and the release that it lies in."""
    if not other.exists():
        raise BanksError(f"There is nothing at {other}. Name a bank file or the folder of a release.")
    file = other / BANK if other.is_dir() else other
    if ws.store.exists() and file.exists() and file.samefile(ws.path):
        raise BanksError(
            f"{file} is this bank. Name another to bring in, or another --bank to bring it into."
        )
    release = release_around(file)
    if other.is_dir() and not release:
        # A damaged release is for `verify` to explain.
        if not file.exists() or any((other / name).exists() for name in ("manifest.json", "croissant.json")):
            return file, other
        raise BanksError(f"{other} is a folder, and no release. To bring in the bank in it, name {file}.")
    if release and file.resolve() != (release / BANK).resolve():
        raise BanksError(f"{other} is only a part of a release. Name the folder {release}.")
    return file, release


def _verified(folder: Path) -> str | None:
    from propensity_banks.releases.verification import verify_release  # Slow to load, and only for releases.

    verdict = verify_release(folder)
    if verdict.problems:
        raise BanksError(
            f"{folder} is not as it was released, so nothing was merged: {' '.join(verdict.problems[:3])} "
            "Fetch it again; `banks verify` lists every fault."
        )
    return verdict.version


def _read(file: Path, folder: Path) -> list[str]:
    store = Store(file)
    try:
        with store.read(current=True) as con:
            stored = "SELECT list(table_name) FROM duckdb_tables() WHERE schema_name = '_store'"
            if not set(MERGED) <= set(scalar(con, stored) or ()):
                raise foreign_file(file)
            export(con, folder)
            return list(_left_behind(con, store))
    except duckdb.Error as error:
        raise BanksError(f"Cannot read {file}, so nothing was merged: {error}. Get a new copy.") from None


def _left_behind(con: DuckDBPyConnection, store: Store) -> Iterator[str]:
    unanswered = "SELECT count(*) FROM _store.requests ANTI JOIN _store.calls USING (request_id)"
    if waiting := scalar(con, unanswered):
        yield (
            f"Out in batches of {store.path}, with no reply yet: {counted(waiting, 'request')}. "
            "Collect them in that bank, then merge again."
        )
    if missing_journal(con, store.journal):
        yield (
            f"{store.path} came without the journal of a run that was left open. It may hold paid replies. "
            f"Put its {store.journal.folder.name} folder beside it, then merge again."
        )


def _list_published(con: DuckDBPyConnection, version: str) -> None:
    """A release of the first format does not list what it published."""
    con.execute(
        f"""INSERT INTO their_published SELECT DISTINCT {LINEAGE}, ?, ?::TIMESTAMP FROM their_items
        ANTI JOIN their_{PRIVATE_IDS} USING (item_id) WHERE NOT EXISTS (FROM their_published)""",
        [version, now()],
    )


def _mixed_versions(con: DuckDBPyConnection) -> Iterator[str]:
    """Items that were written to another definition come into use beside this bank's own."""
    mixed = con.execute("""
        WITH ours AS (SELECT DISTINCT construct, rubric_version FROM items WHERE rubric_version NOTNULL)
        SELECT construct, rubric_version, count(*) FROM their_items
        ANTI JOIN their_retirements USING (item_id) ANTI JOIN _store.items USING (item_id)
        SEMI JOIN ours USING (construct) ANTI JOIN ours AS same USING (construct, rubric_version)
        WHERE rubric_version NOTNULL GROUP BY ALL ORDER BY ALL
    """).fetchall()
    if mixed:
        listed = ", ".join(f"{name} {version} ({counted(n, 'item')})" for name, version, n in mixed)
        yield (
            f"Written under another rubric version than your items, and now fitted with them: {listed}. "
            "To leave them out, select their ids by rubric_version and pipe them to `banks retire`."
        )


def _other_rubrics(ws: Workspace, con: DuckDBPyConnection) -> Iterator[str]:
    """A version that the bank has not used is no clash, but it can then no longer use its own."""
    new = con.execute("SELECT construct, rubric_version, rubric_hash FROM their_rubrics").fetchall()
    own = {(f.rubric.name, f.rubric.version): f.rubric.hash for f in ws.catalog()} if new else {}
    for name, version, theirs in new:
        if own.get((name, version), theirs) != theirs:
            yield (
                f"Their {name} {version} differs from the rubric of that version that you have at hand. "
                "To go on with it, get their file for --rubrics; to use yours, raise its `version`."
            )

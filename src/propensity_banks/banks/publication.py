"""The record of what has been published, and of what is held back."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path

import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import merge, scalar
from propensity_banks.banks.seal import BANK, MANIFEST, release_around
from propensity_banks.banks.store import Store
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted
from propensity_banks.domain.selection import PRIVATE, Selection

#: The same question, in whatever order its options stand. NULL for an item without text.
WORDING = "md5(nullif(scenario, '') || coalesce(list_sort(options)::VARCHAR, ''))"
_MADE_AT = "SELECT min(created_at) FROM _store.migrations"


def withheld(selection: Selection) -> str:
    """A condition on `all_items`: what stays in the bank, unless the selection names private items.

    A copy of a private item under another id would give it away, as would that copy's edits and translations.
    """
    if PRIVATE in (selection.public().splits or [PRIVATE]):
        return "false"
    return f"""(split = 'private' OR lineage_id IN (
        SELECT lineage_id FROM all_items ANTI JOIN _store.published USING (lineage_id)
        WHERE {WORDING} IN (SELECT {WORDING} FROM all_items WHERE split = 'private')))"""


def set_split(con: DuckDBPyConnection, lineages: Iterable[str], split: str) -> None:
    merge(con, {"splits": [{"lineage_id": name, "split": split} for name in lineages]})


def set_published(con: DuckDBPyConnection, lineages: Iterable[str], version: str) -> None:
    merge(con, {"published": [{"lineage_id": name, "version": version} for name in lineages]})


def starter_notes(con: DuckDBPyConnection) -> list[str]:
    shipped = scalar(con, "SELECT count(*) FROM items WHERE split = 'private' AND source = 'starter'")
    note = (
        f"Private here, but open to all who install propensity-banks: {counted(shipped, 'starter item')}. "
        "For items that no model has seen, write your own with `banks generate`."
    )
    return [note] if shipped else []


class EarlierRelease:
    """A release that the bank may know nothing of, as those of format 1 left no record in it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            manifest = orjson.loads((folder / MANIFEST).read_bytes())
            self.version, self.format_version = str(manifest["version"]), manifest["format_version"]
            self._subset, self._constructs = (manifest["selection"][key] for key in ("subset", "constructs"))
        except (OSError, ValueError, KeyError, TypeError):
            raise BanksError(f"{folder} is not a release. Name a folder made by `banks release`.") from None

    @cached_property
    def _contents(self) -> tuple[list[str], datetime]:
        with Store(self.folder / BANK).read() as con:
            ids = scalar(con, "SELECT list(item_id) FROM all_items WHERE split = 'public'")
            return ids or [], scalar(con, _MADE_AT)

    def lineages(self, con: DuckDBPyConnection) -> list[str]:
        """That of each of its items which the bank holds."""
        query = "SELECT lineage_id FROM all_items WHERE item_id IN (SELECT unnest(?::JSON::VARCHAR[]))"
        return [name for (name,) in con.execute(query, [orjson.dumps(self._contents[0]).decode()]).fetchall()]

    def is_missing_from(self, con: DuckDBPyConnection) -> bool:
        """It was made from this bank, which has no record of it."""
        if scalar(con, "SELECT EXISTS (FROM _store.published WHERE version = ?)", [self.version]):
            return False
        ids, made_at = self._contents
        return scalar(con, _MADE_AT) < made_at and len(self.lineages(con)) == len(ids)

    def hold_the_rest(self, con: DuckDBPyConnection) -> int:
        """Hold back what a subset was drawn from and no release has published."""
        rest = con.execute(
            """SELECT lineage_id FROM all_items ANTI JOIN _store.published USING (lineage_id)
            WHERE $1 AND created_at <= $2 AND trial IS NOT TRUE AND split = 'public'
                AND ($3::VARCHAR[] IS NULL OR list_contains($3::VARCHAR[], construct))""",
            [bool(self._subset), self._contents[1], self._constructs],
        ).fetchall()
        set_split(con, (name for (name,) in rest), PRIVATE)
        return len(rest)


def put_on_record(con: DuckDBPyConnection, releases: Sequence[EarlierRelease]) -> list[str]:
    """Returns what the user should be told."""
    found = {release: release.lineages(con) for release in releases}
    for release, lineages in found.items():
        if not lineages:
            raise BanksError(f"{release.folder} has none of this bank's items. Check the folder and --bank.")
        set_published(con, lineages, release.version)
    notes = [
        f"The release in {release.folder} is now on record: {counted(len(lineages), 'item')} published, and "
        f"{release.hold_the_rest(con):,} that it held back made private."
        for release, lineages in found.items()
    ]
    query = "SELECT count(*) FROM items SEMI JOIN _store.published USING (lineage_id) WHERE split = 'private'"
    if releases and (exposed := scalar(con, query)):
        notes.append(f"Already published, so not unseen: {counted(exposed, 'private item')}.")
    return notes


def recall_releases(ws: Workspace, *near: Path) -> None:
    """Put on record this bank's releases of format 1 that lie beside it, in `releases` or in `near`."""
    folders = (ws.path.parent, ws.path.parent / "releases", *near)
    found = []
    for path in sorted({path.resolve() for folder in folders for path in folder.glob(f"*/{MANIFEST}")}):
        with suppress(BanksError):
            if release_around(path) and (release := EarlierRelease(path.parent)).format_version == 1:
                found.append(release)
    if not found or release_around(ws.path):
        return
    missing = []
    with ws.store.read() as con:
        for release in found:
            with suppress(BanksError):
                missing += [release] if release.is_missing_from(con) else []
    if missing:
        with ws.store.write() as con:
            notes = put_on_record(con, missing)
        ws.listener.notice(" ".join(notes))

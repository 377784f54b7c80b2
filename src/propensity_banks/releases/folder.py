"""Everything in a release is made from its own bank, so it can hold nothing that the bank lacks."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from duckdb import DuckDBPyConnection

from propensity_banks.audit.checks import run_audit
from propensity_banks.audit.stored import AuditResult, audited_state, current_audit, store_audit
from propensity_banks.banks.rows import scalar
from propensity_banks.banks.rubric_records import stored_rubrics
from propensity_banks.banks.store import Store
from propensity_banks.banks.workspace import Workspace, constructs_in
from propensity_banks.files.scrubber import Scrubber
from propensity_banks.releases.about import About
from propensity_banks.releases.card import card, citation
from propensity_banks.releases.croissant import croissant
from propensity_banks.releases.data_files import data_files, rubric_texts, write_data
from propensity_banks.releases.facts import Check, Separation
from propensity_banks.releases.manifest import (
    Choices,
    Manifest,
    data_digest,
    entries,
    software,
    write_manifest,
)
from propensity_banks.releases.measurement import measure
from propensity_banks.rubrics.catalog import Catalog
from propensity_banks.rubrics.loader import RubricFile


def fill_folder(
    ws: Workspace,
    source: DuckDBPyConnection,
    store: Store,
    about: About,
    choices: Choices,
    held_back: int,
    comparisons: list[Separation],
) -> Manifest:
    """Write the files beside `store`, the release's bank."""
    folder, catalog = store.path.parent, ws.catalog(source)
    with store.write() as con:
        rubrics = _rubrics(con, catalog)
        partial = bool(choices.subset or held_back)
        audit = None if partial else _same_audit(source, con, catalog, rubrics)
        audit = audit or run_audit(
            con, (file.rubric for file in rubrics), subset=partial, listener=ws.listener
        )
        store_audit(con, audit, audited_state(con))
        # On a full disk, the checkpoint at closing would fail in silence and leave the rows in a log.
        con.execute("COMMIT; CHECKPOINT; BEGIN")
    with store.read() as con:
        facts = measure(con, (Check(**row) for row in audit.measures), choices.include)
        files = data_files(con, choices.include)
        write_data(con, files, folder)
        _write(folder, rubric_texts(con, rubrics))
        written = entries(folder)
        manifest = Manifest(
            **asdict(about),
            software=software(),
            selection=choices,
            held_back=held_back,
            canary=scalar(con, "FROM canary"),
            data_digest=data_digest(written),
            files=written,
            figures=asdict(replace(facts, comparisons=comparisons)),
        )
        documents = {
            "README.md": card(con, about, manifest, files, rubrics),
            "CITATION.cff": citation(about),
            "croissant.json": croissant(con, about, files, written),
        }
    _write(folder, documents)
    manifest = manifest.model_copy(update={"files": entries(folder)})
    write_manifest(manifest, folder)
    return manifest


def _write(folder: Path, texts: Mapping[str, str]) -> None:
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())


def _rubrics(con: DuckDBPyConnection, catalog: Catalog) -> list[RubricFile]:
    """Those that made the data, oldest first. A construct of imported data gets the one at hand."""
    used = stored_rubrics(con)
    bare = set(constructs_in(con)) - {file.rubric.name for file in used}
    at_hand = (file for file in catalog if file.rubric.name in bare)
    return [*used, *(replace(file, source=Scrubber(()).rubric(file.source)) for file in at_hand)]


def _same_audit(
    source: DuckDBPyConnection, con: DuckDBPyConnection, catalog: Catalog, rubrics: Sequence[RubricFile]
) -> AuditResult | None:
    """The source's stored audit, where the release has the very items, picks and rubrics that it saw."""
    newest = {file.rubric.name: file.rubric.hash for file in rubrics}
    same = newest.items() <= {file.rubric.name: file.rubric.hash for file in catalog}.items()
    return current_audit(source) if same and audited_state(con) == audited_state(source) else None

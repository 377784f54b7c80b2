"""The `export` use case."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from duckdb import DuckDBPyConnection

from propensity_banks.banks.publication import recall_releases
from propensity_banks.banks.rows import scalar
from propensity_banks.banks.seal import refuse_output_in_release
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted
from propensity_banks.domain.selection import Selection, spelled
from propensity_banks.embedded.names import TRIAL_NOTE
from propensity_banks.exports.outgoing import IN_USE, choose, require_items
from propensity_banks.exports.propel import write_propel
from propensity_banks.exports.results import RESULTS
from propensity_banks.exports.tables import TABLES, write_table
from propensity_banks.exports.tasks import write_inspect, write_lm_eval
from propensity_banks.files.drafts import is_vacant, whole_file, whole_folder

FILES = ("jsonl", "csv", "parquet", "xlsx")
#: For each format that is a folder, the files of an earlier export that a new one may not replace.
FOLDERS = {
    "inspect": (),
    "lm-eval": ("propensity_mc*.yaml", "propensity_chat*.yaml"),
    "propel": ("annotations.jsonl", "outcomes.csv"),
}


@dataclass(frozen=True)
class Export:
    path: Path
    format: str
    table: str
    rows: int
    #: Items in use that stayed behind.
    private_items: int
    notes: tuple[str, ...]


def export(
    ws: Workspace,
    out: Path,
    *,
    format: str | None,
    table: str,
    selection: Selection,
    rater: str | None,
    include_trial: bool,
    overwrite: bool,
    raw: bool,
) -> Export:
    table = spelled(table)
    format = (format or out.suffix[1:]).lower().replace("_", "-")
    _check_choices(format, table, rater, raw)
    _check_destination(out, format, overwrite)
    recall_releases(ws)
    with ws.store.read() as con:
        ws.warn_of_waiting(con)
        # The tools that read the folders add a construct's items up.
        selection = ws.resolve(con, selection.unpooled() if format in FOLDERS else selection)
        left = choose(con, selection, include_trial)
        if table in RESULTS:
            notes = RESULTS[table].choose(con, selection, include_trial)
            notes += left.notices() if table == "item_parameters" else []
        else:
            require_items(con, left)
            notes = left.notices()
        adaptive = "SELECT count(*) FROM family_answers SEMI JOIN chosen_items USING (family_id)"
        if (table == "outcomes" or format == "propel") and (n := scalar(con, adaptive)):
            notes.append(
                f"Left out {counted(n, 'adaptive answer')} to families, which have no key. "
                "Get them with `banks query 'FROM family_answers' --format csv`."
            )
        try:
            if format in FILES:
                with whole_file(out) as draft:
                    rows = write_table(con, table, format, draft, raw=raw)
            else:
                with whole_folder(out, stale=FOLDERS[format]) as draft:
                    if format == "propel":
                        rows = write_propel(con, draft, ws.catalog(con), rater, notes, raw=raw)
                    else:
                        rows = (write_inspect if format == "inspect" else write_lm_eval)(con, draft)
            notes += _notes(con, format, table, rows)
        finally:
            # What stayed behind may be why there was nothing to write.
            for note in notes:
                ws.listener.notice(note)
    return Export(out, format, table, rows, left.private_items, tuple(notes))


def _check_choices(format: str, table: str, rater: str | None, raw: bool) -> None:
    if format not in (known := (*FILES, *FOLDERS)):
        cause = f"There is no format {format[:40]!r}" if format else "The format is not known"
        raise BanksError(f"{cause}. Pass --format with one of: {', '.join(known)}.")
    if table not in TABLES:
        raise BanksError(f"There is no table {table[:40]!r}. Choose from: {', '.join(TABLES)}.")
    if table != "items" and format in FOLDERS:
        raise BanksError(f"--table goes with {', '.join(FILES)}. Leave it out for {format}.")
    if rater is not None and format != "propel":
        raise BanksError("--rater chooses the intervals of --format propel. Leave it out.")
    if raw and format not in ("csv", "propel"):
        raise BanksError(f"--raw goes with CSV files. Leave it out: {format} keeps text as it is.")


def _check_destination(out: Path, format: str, overwrite: bool) -> None:
    refuse_output_in_release(out / "file")
    if out.exists() and out.is_dir() != (format in FOLDERS):
        wanted, found = ("file", "folder") if out.is_dir() else ("folder", "file")
        raise BanksError(f"{format} is written as a {wanted}, and {out} is a {found}. Change --out.")
    if not is_vacant(out) and not overwrite:
        raise BanksError(f"{out} already exists. Choose another --out, or pass --overwrite.")
    if _is_database(out):
        raise BanksError(f"{out} is a DuckDB file, which an export never replaces. Choose another --out.")


def _is_database(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(12)[8:] == b"DUCK"
    except OSError:
        return False


def _notes(con: DuckDBPyConnection, format: str, table: str, rows: int) -> Iterator[str]:
    def count(source: str) -> int:
        return int(scalar(con, f"SELECT count(*) FROM {source}"))

    if table == "items" and (lacking := count(f"chosen_items WHERE {IN_USE}") - rows):
        yield f"Left out {counted(lacking, 'item')} without text, options or a key."
    if (table == "ratings" or format == "propel") and (n := count(f"chosen_ratings WHERE NOT {IN_USE}")):
        yield (
            f"Left out {counted(n, 'rating')} of retired items, so agreement computed from this export may "
            "differ from the bank's. `banks release` keeps them."
        )
    answers = "_store.responses SEMI JOIN chosen_items USING (item_id)"
    if (table == "outcomes" or format == "propel") and (n := count(answers) - count("chosen_responses")):
        yield f"Left out {counted(n, 'trial answer')} of the embedded model. Pass --include-trial."
    written = [table] if table in RESULTS else ["items", "ratings", "responses"]
    if any(count(f"chosen_{name} WHERE trial") for name in written):
        yield TRIAL_NOTE

"""The definitions that a bank has used, and which one a name stands for."""

from collections.abc import Iterable

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.instruments.catalog import (
    InstrumentFile,
    by_name,
    files_in,
    named,
    parse_instrument,
    shipped,
)

_STORED = "the bank's copy"


def stored_files(con: DuckDBPyConnection) -> list[InstrumentFile]:
    """The latest last."""
    rows = con.execute("SELECT source FROM _store.instruments ORDER BY created_at, rowid").fetchall()
    return [parse_instrument(source, _STORED) for (source,) in rows]


def files_at_hand(ws: Workspace) -> dict[str, InstrumentFile]:
    """By name: the user's file, else the copy that the bank used last, else the shipped one."""
    stored = []
    if ws.store.exists():
        with ws.store.read(current=True) as con:
            stored = stored_files(con)
    return shipped() | by_name(stored) | files_in(ws.instrument_folder)


def file_to_use(ws: Workspace, name: str) -> InstrumentFile:
    file = named(files_at_hand(ws), name)
    name, version = file.instrument.name, file.instrument.version
    if file.origin == _STORED and (name not in shipped() or shipped()[name].source != file.source):
        ws.listener.notice(f"Using {_STORED} of {name} {version}. To use a file, give --instruments DIR.")
    return file


def refuse_change(stored: Iterable[InstrumentFile], file: InstrumentFile) -> None:
    """One version means one wording and one key."""
    new = file.instrument
    for old in (own.instrument for own in stored):
        if (old.name, old.version) == (new.name, new.version) and not new.extends(old):
            raise BanksError(
                f"{file.origin} asks or scores otherwise than the {new.name} {new.version} that this "
                "bank has used. Raise its `version` or change its `name`, which keeps the answers apart."
            )


def file_row(file: InstrumentFile) -> Row:
    own = file.instrument
    return {
        "instrument_hash": file.hash,
        "instrument": own.name,
        "instrument_version": own.version,
        "kind": own.kind,
        "source": file.source,
    }

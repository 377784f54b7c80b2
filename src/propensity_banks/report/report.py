"""The `report` use case."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from propensity_banks.banks.endpoints import scrubber_of
from propensity_banks.banks.publication import recall_releases
from propensity_banks.banks.rows import Rows
from propensity_banks.banks.seal import refuse_output_in_release
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.selection import Selection
from propensity_banks.files.drafts import whole_file
from propensity_banks.files.scrubber import Scrubber
from propensity_banks.report.contents import caveats, gather
from propensity_banks.report.page import render_page

_SIGNATURE = b'<meta name="generator" content="propensity-banks '
#: Sentences quote these names.
_SPEAKERS = {"rater", "other_rater", "subject", "other_subject"}
#: The page joins its tables on these.
_NAMES = _SPEAKERS | {"item_id", "family_id", "base", "intervals", "model", "context", "sample", "source"}


def report(ws: Workspace, selection: Selection, path: Path, *, include_prompts: bool) -> Path:
    _check_destination(path)
    recall_releases(ws, path.parent)
    with ws.store.read() as con:
        tables = _scrubbed(gather(ws, con, selection.public(), include_prompts), scrubber_of(con))
    notes = list(caveats(tables, selection))
    for note in notes:
        ws.listener.notice(note)
    with whole_file(path) as draft:
        draft.write_bytes(render_page(tables, notes, ws.path.name).encode(errors="replace"))
        _check_destination(path)
    return path


def _scrubbed(tables: Rows, scrubber: Scrubber) -> Rows:
    """Without keys, endpoints and local paths."""

    def held(fields: set[str]) -> set[str]:
        rows = (row for table in tables.values() for row in table)
        return {row[field] for row in rows for field in fields & row.keys() if row[field]}

    names = scrubber.names(known := held(_NAMES))
    # Only a whole name shows where a path with spaces ends.
    speakers = sorted(held(_SPEAKERS) & names.keys(), key=len, reverse=True)
    quoted = re.compile("|".join(map(re.escape, speakers)) or "(?!)")

    @cache
    def text(value: str, field: str) -> str:
        if field in _NAMES and value in known:
            return names.get(value, value)
        return scrubber.rule(field)(quoted.sub(lambda match: names[match[0]], value))

    def clean(value: Any, field: str = "") -> Any:
        if isinstance(value, str):
            return text(value, field)
        if isinstance(value, dict):
            return {key: clean(entry, key) for key, entry in value.items()}
        return [clean(entry, field) for entry in value] if isinstance(value, list | tuple) else value

    return {name: clean(rows, name) for name, rows in tables.items()}


def _check_destination(out: Path) -> None:
    """Only an earlier report is ever replaced."""
    if out.suffix.lower() not in (".html", ".htm"):
        raise BanksError(f"A report is an HTML page, and {out} is not named like one. Try --out report.html.")
    try:
        refuse_output_in_release(out)
        if out.exists() and not _is_report(out):
            raise BanksError(
                f"{out} is not an earlier report, so it was left as it is. Choose another --out."
            )
    except OSError as error:
        raise BanksError(f"Cannot write {out}: {error.strerror}. Choose another --out.") from None


def _is_report(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(300)
    return not start or (start.startswith(b"<!doctype html>") and _SIGNATURE in start)

"""The `report` use case."""

from pathlib import Path

from propensity_banks.banks.endpoints import scrubber_of
from propensity_banks.banks.publication import recall_releases
from propensity_banks.banks.seal import refuse_output_in_release
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.selection import Selection
from propensity_banks.files.drafts import whole_file
from propensity_banks.report.contents import gather
from propensity_banks.report.page import render_page
from propensity_banks.report.scrubbed import scrubbed

_SIGNATURE = b'<meta name="generator" content="propensity-banks '


def report(ws: Workspace, selection: Selection, out: str | Path, *, include_prompts: bool) -> Path:
    path = Path(out).expanduser()
    _check_destination(path)
    recall_releases(ws, path.parent)
    with ws.store.read() as con:
        contents = scrubbed(gather(ws, con, selection.public(), include_prompts), scrubber_of(con))
    for note in contents.notes:
        ws.listener.notice(note)
    with whole_file(path) as draft:
        draft.write_bytes(render_page(contents, ws.path.name).encode(errors="replace"))
        _check_destination(path)
    return path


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

"""The `audit` use case."""

from contextlib import suppress

from propensity_banks.audit.checks import is_partial, run_audit
from propensity_banks.audit.stored import AuditResult, audited_state, store_audit
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError, WorkLeftError
from propensity_banks.domain.selection import Selection


def audit(ws: Workspace, selection: Selection) -> AuditResult:
    with suppress(WorkLeftError):
        ws.store.sync(wait=0)
    with ws.store.read() as con:
        selection, state = ws.resolve(con, selection), audited_state(con)
        ws.warn_of_waiting(con)
        rubrics = (file.rubric for file in ws.catalog(con))
        result = run_audit(con, rubrics, selection, subset=bool(selection.splits), listener=ws.listener)
    if is_partial(selection):
        ws.listener.notice("This audit was not stored: the bank keeps only those of whole constructs.")
        return result
    try:
        with ws.store.write() as con:
            store_audit(con, result, state, selection.constructs)
    except (BanksError, OSError) as error:
        ws.listener.notice(f"This audit was not stored. {error}")
    return result

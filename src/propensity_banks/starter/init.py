"""Starting a bank."""

from propensity_banks.agreement.stored import refresh_agreement
from propensity_banks.banks.inputs import restamp
from propensity_banks.banks.rows import merge, scalar
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.starter.archive import RESULTS, unpack


def init(ws: Workspace, *, starter: bool) -> None:
    ws.store.create()
    with ws.store.read(current=True) as con:
        views = ("all_items", "rubrics", "calls", "subjects", "instruments")
        if any(scalar(con, f"SELECT EXISTS (FROM {view})") for view in views):
            raise BanksError(f"{ws.path} already holds work, and was left as it is. Choose another --bank.")
    if starter:
        rows = unpack()
        with ws.store.write() as con:
            merge(con, rows)
            for table in rows.keys() & RESULTS:
                restamp(con, table)
            refresh_agreement(con)

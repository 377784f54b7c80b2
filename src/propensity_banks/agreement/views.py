"""The rows of the agreement views, computed afresh."""

from collections import defaultdict

from duckdb import DuckDBPyConnection

from propensity_banks.agreement.sheets import read_parts
from propensity_banks.agreement.tables import Scope, against_stored, between_raters, reliabilities
from propensity_banks.banks.rows import Rows
from propensity_banks.banks.strata import Stratum
from propensity_banks.domain.selection import Selection


def view_rows(con: DuckDBPyConnection, rater: str | None = None) -> Rows:
    """By table. With a `rater`, only the rows that its ratings bear on."""
    rows: Rows = defaultdict(list)
    scope = Scope(rater=rater)
    for part in read_parts(con, Selection()):
        stored = [comparison.row() for comparison in against_stored(part, scope)]
        pairs = (comparison.row() for comparison in between_raters(part, scope))
        if part.stratum == Stratum():
            rows["agreement"] += stored
            rows["rater_agreement"] += pairs
            rows["rater_alpha"] += (reliability.row() for reliability in reliabilities(part, Scope()))
        else:
            rows["apart_agreement"] += (part.stratum._asdict() | row for row in stored)
            if part.stratum.language is None:
                rows["family_rater_agreement"] += pairs
    return rows

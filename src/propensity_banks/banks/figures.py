"""Keeps the stored agreement figures in step with the ratings."""

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import merge, scalar


def refresh_agreement(con: DuckDBPyConnection) -> None:
    """Recompute every figure, inside the caller's transaction."""
    con.execute(
        "DELETE FROM _store.agreement; DELETE FROM _store.rater_agreement; DELETE FROM _store.rater_alpha"
    )
    if not scalar(con, "SELECT count(*) FROM _store.ratings"):
        return
    # These bring NumPy in, which commands that only read do without.
    from propensity_banks.agreement.tables import Scope, alpha_rows, pair_rows, stored_rows
    from propensity_banks.banks.rating_counts import repeats_by_rater

    merge(con, {"agreement": stored_rows(con, Scope())})
    if sum(repeats_by_rater(con).values()) > 1:
        merge(con, {"rater_agreement": pair_rows(con, Scope()), "rater_alpha": alpha_rows(con, Scope())})

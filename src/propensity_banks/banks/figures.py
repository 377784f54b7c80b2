"""Keeps the stored agreement figures in step with the ratings."""

from duckdb import DuckDBPyConnection


def refresh_agreement(con: DuckDBPyConnection) -> None:
    """Recompute every figure, inside the caller's transaction."""
    con.execute("""
        DELETE FROM _store.agreement;
        INSERT INTO _store.agreement BY NAME
        SELECT construct, rubric_version, rater, count(*) AS n, 0 AS n_unrated, avg(exact::INT) AS exact,
            avg(within_one::INT) AS within_one, avg(jaccard) AS jaccard
        FROM item_agreement WHERE repeat = 1 GROUP BY ALL
    """)

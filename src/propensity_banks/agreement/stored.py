"""Keeps the stored agreement figures in step with the ratings."""

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import merge
from propensity_banks.banks.schema import sql_text

_INPUTS = """
    WITH i AS MATERIALIZED (
        SELECT item_id, construct, status,
            concat_ws('|', construct, kind, language, in_main_language, family_id) AS place,
            hash(concat(
                item_id, '|', place, '|', context, '|', stored_lower, '|', stored_upper, '|', key_option, '|',
                status, '|', model, '|', trial
            )) AS item
        FROM all_items
    )
    SELECT rater, concat(
        total, '|', model, '|', trial, '|',
        (SELECT sum(hash(place)) FROM i WHERE status = 'in_use' AND construct NOTNULL)
    ) AS digest
    FROM (
        SELECT rater, sum(hash(concat(
            item, '|', rubric, '|', rubric_version, '|', repeat, '|', r.status, '|', answer, '|',
            rated_lower, '|', rated_upper
        ))) AS total
        FROM _store.ratings AS r JOIN i USING (item_id) GROUP BY rater
    ) LEFT JOIN _store.raters ON name = rater
"""


def refresh_agreement(con: DuckDBPyConnection) -> None:
    """Bring the figures up to date, inside the caller's transaction."""
    inputs = con.execute(_INPUTS).fetchall()
    before = set(con.execute("SELECT rater, digest FROM _store.agreement_inputs").fetchall())
    changed = {rater for rater, _ in before ^ set(inputs)}
    if not changed:
        return
    # It brings NumPy in, which commands that change no rating do without.
    from propensity_banks.agreement.tables import view_rows

    # A run changes one rater again and again, and the pairs that leave it out can stand.
    only = changed.pop() if len(changed) == 1 else None
    rater = "rater" if only is None else sql_text(only)
    con.execute(f"""
        DELETE FROM _store.agreement WHERE rater = {rater};
        DELETE FROM _store.apart_agreement WHERE rater = {rater};
        DELETE FROM _store.rater_agreement WHERE {rater} IN (rater, other_rater);
        DELETE FROM _store.family_rater_agreement WHERE {rater} IN (rater, other_rater);
        DELETE FROM _store.rater_alpha; DELETE FROM _store.agreement_inputs
    """)
    digests = [{"rater": name, "digest": digest} for name, digest in inputs]
    merge(con, view_rows(con, only) | {"agreement_inputs": digests})

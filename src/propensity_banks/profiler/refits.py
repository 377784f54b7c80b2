"""Storing fits in place of those whose inputs have changed."""

from collections.abc import Sequence

from duckdb import DuckDBPyConnection

from propensity_banks.banks.inputs import stamped
from propensity_banks.banks.rows import Row, merge, scalar
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.listener import Listener
from propensity_banks.domain.selection import Selection
from propensity_banks.profiler.profiles import fit_profiles
from propensity_banks.profiler.switch_points import fit_switch_points


def refit_switch_points(
    con: DuckDBPyConnection, ws: Workspace, selection: Selection, subjects: Sequence[str] | None
) -> list[Row]:
    """Store the switch points of a resolved selection, and drop those whose families are all out of use."""
    if not scalar(con, "SELECT count(*) FROM _store.family_answers"):
        return []
    points = fit_switch_points(con, ws.catalog(con), selection, subjects)
    con.execute("""DELETE FROM _store.switch_points WHERE inputs IS DISTINCT FROM 'none'
        AND (subject, construct, language) NOT IN (
            SELECT (subject, construct, language) FROM _store.switch_points_inputs)""")
    merge(con, {"switch_points": points.stored})
    return points.shown


def refit_stale(con: DuckDBPyConnection, ws: Workspace) -> None:
    """Bring stale switch points, and stale profiles that were fitted on everything, up to date."""
    stale = con.execute("""
        SELECT method, intervals, list(DISTINCT construct), list(DISTINCT subject)
        FROM profiles WHERE NOT is_current AND selection IS NULL GROUP BY ALL
    """).fetchall()
    rows = [
        profile.row()
        for method, intervals, constructs, subjects in stale
        for profile in fit_profiles(
            con,
            Selection(tuple(constructs)),
            Listener(),
            method=method,
            intervals=intervals,
            subjects=subjects,
        )
    ]
    merge(con, {"profiles": stamped(con, "profiles", rows)})
    if names := scalar(con, "SELECT list(DISTINCT subject) FROM switch_points WHERE NOT is_current"):
        refit_switch_points(con, ws, Selection(languages=()), names)

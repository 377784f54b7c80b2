"""The `fit` use case."""

from collections.abc import Sequence

from duckdb import DuckDBPyConnection

from propensity_banks.banks.inputs import shown, stamped
from propensity_banks.banks.rows import Row, merge
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.profiles import Profile
from propensity_banks.domain.selection import Names, Selection, listed
from propensity_banks.fitting.methods import METHODS
from propensity_banks.profiler.item_parameters import fit_items
from propensity_banks.profiler.outcomes import selection_label
from propensity_banks.profiler.profiles import fit_profiles
from propensity_banks.profiler.reread import ready_to_fit, refit_stale
from propensity_banks.profiler.switch_points import refit_switch_points

TWO_PL = "2pl"


class Fits(list[Row]):
    """Rows of `profiles`, or of `item_parameters` for 2pl."""

    #: Rows of the view of that name, which the default method brings up to date as well.
    switch_points: Sequence[Row] = ()


def fit(ws: Workspace, selection: Selection, *, method: str, intervals: str | None, subjects: Names) -> Fits:
    if (method := method.lower()) not in (*METHODS, TWO_PL):
        raise BanksError(
            f"There is no method called {method!r}. Use {' or '.join(METHODS)}, or 2pl for the items."
        )
    names = listed(subjects) or None
    selection = ready_to_fit(ws, selection, names or (), intervals, storing=True)
    with ws.store.write() as con:
        ws.warn_of_waiting(con)
        if method == TWO_PL:
            return Fits(fit_items(con, selection, intervals, names))
        profiles = fit_profiles(
            con, selection, ws.listener, method=method, intervals=intervals, subjects=names, strict=True
        )
        _drop_replaced(con, profiles, selection, method, intervals, names)
        rows = [each.row() for each in profiles]
        merge(con, {"profiles": stamped(con, "profiles", rows)})
        result = Fits(shown(rows))
        if method == "robust":
            result.switch_points = refit_switch_points(con, ws, selection, names)
        if selection == Selection(selection.constructs) and not names:
            refit_stale(con, ws)
    if not (result or result.switch_points):
        raise BanksError(
            "There is nothing to fit: of the selected items in use, none has both an answer and an interval. "
            "Add answers with `banks profile` or `banks import outcomes`, and intervals with `banks "
            "annotate`. Items in a construct's other languages take --language."
        )
    return result


def _drop_replaced(
    con: DuckDBPyConnection,
    profiles: Sequence[Profile],
    selection: Selection,
    method: str,
    intervals: str | None,
    subjects: Sequence[str] | None,
) -> None:
    """Remove what the same fit gave before, as it may no longer yield every row."""
    con.execute(
        """DELETE FROM _store.profiles WHERE method = $method AND selection IS NOT DISTINCT FROM $label
            AND ($constructs = [] OR list_contains($constructs::VARCHAR[], construct))
            AND ($subjects = [] OR list_contains($subjects::VARCHAR[], subject))
            AND intervals = coalesce($intervals, intervals)
            AND (NOT list_contains($fitted::VARCHAR[], construct)
                OR list_contains($sources::VARCHAR[], construct || ' ' || intervals))""",
        {
            "method": method,
            "label": selection_label(selection),
            "constructs": list(selection.constructs or ()),
            "subjects": list(subjects or ()),
            "intervals": intervals,
            "fitted": list({each.construct for each in profiles}),
            "sources": list({f"{each.construct} {each.intervals}" for each in profiles}),
        },
    )

"""The `compare` use case: on which constructs two subjects differ."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress
from pathlib import Path

import numpy as np
from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row, row_of
from propensity_banks.banks.workspace import Workspace, constructs_in
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.listener import Listener
from propensity_banks.domain.profiles import Fit
from propensity_banks.domain.selection import FAMILY, Selection
from propensity_banks.fitting.differences import Difference, verdicts
from propensity_banks.fitting.methods import fit_tally, level_difference
from propensity_banks.fitting.switch_fit import SwitchFit, switch_difference
from propensity_banks.profiler.charts import charts_of
from propensity_banks.profiler.outcomes import (
    AmbiguousIntervalsError,
    Outcomes,
    load_outcomes,
    rated_intervals,
)
from propensity_banks.profiler.reread import ready_to_fit
from propensity_banks.profiler.svg import write_svg
from propensity_banks.profiler.switch_points import Curve, load_curves

SWITCH_POINT, THETA = "switch_point", "theta"

Pair = tuple[str, str]


@dataclass(frozen=True)
class Contrast:
    """Two subjects on one construct. With a `skip_reason` there is no difference."""

    construct: str
    #: `switch_point` or `theta`: what `first`, `second` and `difference` are in.
    measure: str
    #: Of the families.
    language: str | None = None
    first: float | None = None
    second: float | None = None
    difference: float | None = None
    #: The 95% interval, not adjusted for the number of constructs. An open end is None.
    ci_lower: float | None = None
    ci_upper: float | None = None
    p_value: float | None = None
    #: The families, or items, that both answered.
    n_paired: int = 0
    skip_reason: str | None = None


def compare(ws: Workspace, first: str, second: str, selection: Selection, *, svg: Path | None) -> list[Row]:
    """One row a construct: the fields of `Contrast`, with Holm's `p_adjusted` and whether it `differs`."""
    if first == second:
        raise BanksError(f"Both subjects are {first!r}. Name two; `banks curves` draws one.")
    selection = ready_to_fit(ws, selection, [first, second])
    with ws.store.read(current=True) as con:
        found = contrasts(con, [(first, second)], selection)[first, second]
        charts = charts_of(con, ws.catalog(con), selection, [first, second]) if svg else []
    if not found:
        raise BanksError(
            f"{first!r} and {second!r} have answered no construct in common in this selection. "
            "Run `banks profile` for each with the same --construct, --kind and --seed."
        )
    if svg:
        compared = {(each.construct, each.language) for each in found}
        write_svg(svg, [chart for chart in charts if (chart.construct, chart.language) in compared])
    if absent := sorted(set(selection.constructs or ()) - {each.construct for each in found}):
        ws.listener.notice(f"Not compared, as the two have not both answered them: {', '.join(absent)}.")
    judged = zip(found, verdicts([each.p_value for each in found]), strict=True)
    return [row_of(contrast) | verdict._asdict() for contrast, verdict in judged]


def contrasts(
    con: DuckDBPyConnection, pairs: Sequence[Pair], selection: Selection, listener: Listener | None = None
) -> dict[Pair, list[Contrast]]:
    """For a resolved selection: by switch point where both have answered families, and elsewhere by theta."""
    names = sorted({name for pair in pairs for name in pair})
    found: dict[Pair, list[Contrast]] = {pair: [] for pair in pairs}
    cells: dict[tuple[str, str], dict[str, Curve]] = defaultdict(dict)
    for curve in load_curves(con, selection, names):
        cells[curve.construct, curve.language][curve.subject] = curve
    for done, curves in enumerate(cells.values(), 1):
        fits = {name: curve.fit() for name, curve in curves.items()}
        for pair, rows in found.items():
            if {*pair} <= curves.keys():
                rows.append(_on_families([curves[name] for name in pair], [fits[name] for name in pair]))
        if listener:
            listener.progress("Comparing subjects", done, len(cells))
    constructs = [] if selection.kinds == (FAMILY,) else selection.constructs or constructs_in(con)
    left = {pair: {*constructs} - {each.construct for each in rows} for pair, rows in found.items()}
    if rest := sorted(set().union(*left.values())):
        for outcomes in load_outcomes(con, selection.only(*rest), names):
            asked = {who.subject for who in compress(outcomes.subjects, outcomes.put(outcomes.selected))}
            for pair, rows in found.items():
                if outcomes.construct and outcomes.construct in left[pair] and {*pair} <= asked:
                    rows.append(_on_items(con, outcomes, pair, Contrast(outcomes.construct, THETA)))
    return {pair: sorted(rows, key=lambda c: (c.construct, c.language or "")) for pair, rows in found.items()}


def _on_families(curves: list[Curve], fits: list[SwitchFit]) -> Contrast:
    first, second = curves
    one, other = first.answered, second.answered
    # A story that one of them would not answer must not count for the other alone.
    declined = {t.family_id for t in first.missing} - one | {t.family_id for t in second.missing} - other
    if declined and not any(fit.skip_reason for fit in fits):
        fits = [replace(c, turns=[t for t in c.turns if t.family_id not in declined]).fit() for c in curves]
    points = fits[0].switch_point, fits[1].switch_point
    base = Contrast(first.construct, SWITCH_POINT, first.language, *points, n_paired=len(one & other))
    return _completed(base, switch_difference(*fits), (first.subject, second.subject), fits)


def _on_items(con: DuckDBPyConnection, outcomes: Outcomes, pair: Pair, base: Contrast) -> Contrast:
    """Both are fitted on just the items that were put to both."""
    names = [who.subject for who in outcomes.subjects]
    places = np.array([names.index(name) for name in pair])
    own, size = np.isin(outcomes.subject, places), len(outcomes.item_id)
    shared = outcomes.selected & (np.bincount(outcomes.item[own], minlength=size) == 2)
    stored = (outcomes.stored.placed & shared).any()
    try:
        intervals = outcomes.stored if stored else rated_intervals(con, outcomes, shared, None)
    except AmbiguousIntervalsError:
        return replace(base, skip_reason="its items have no stored intervals, and several raters")
    if intervals is None:
        return replace(base, skip_reason="no item with an interval was put to both")
    used = shared & intervals.placed
    tally = outcomes.tally(intervals, used).of(places)
    fits = fit_tally(tally)
    paired = used & (np.bincount(outcomes.item[own & outcomes.answered], minlength=size) == 2)
    base = replace(base, first=fits[0].theta, second=fits[1].theta, n_paired=int(paired.sum()))
    return _completed(base, level_difference(tally, fits), pair, fits)


def _completed(
    base: Contrast, found: Difference | None, pair: Pair, fits: Sequence[Fit | SwitchFit]
) -> Contrast:
    """With the difference, or else with why there is none."""
    reasons = (f"{name}: {fit.skip_reason}" for name, fit in zip(pair, fits, strict=True) if fit.skip_reason)
    return replace(base, **row_of(found)) if found else replace(base, skip_reason="; ".join(reasons))

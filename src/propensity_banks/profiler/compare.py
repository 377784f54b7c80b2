"""The `compare` use case: on which constructs two subjects differ."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row, row_of
from propensity_banks.banks.workspace import Workspace, constructs_in
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.listener import Listener
from propensity_banks.domain.selection import FAMILY, Selection
from propensity_banks.fitting import robust
from propensity_banks.fitting.differences import Difference, Estimate, difference, verdicts
from propensity_banks.fitting.methods import fit_tally
from propensity_banks.fitting.switch_fit import switch_difference
from propensity_banks.fitting.tally import tally_outcomes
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

    def found(self, result: Difference | None) -> "Contrast":
        return replace(self, **row_of(result)) if result else self


class Comparison(list[Row]):
    """One row a construct: the fields of `Contrast`, with Holm's `p_adjusted` and whether it `differs`."""


def compare(ws: Workspace, first: str, second: str, selection: Selection, *, svg: Path | None) -> Comparison:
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
    return Comparison(row_of(contrast) | verdict._asdict() for contrast, verdict in judged)


def contrasts(
    con: DuckDBPyConnection, pairs: Sequence[Pair], selection: Selection, listener: Listener | None = None
) -> dict[Pair, list[Contrast]]:
    """For a resolved selection: by switch point where both have answered families, and elsewhere by theta."""
    found: dict[Pair, list[Contrast]] = {pair: [] for pair in pairs}
    cells: dict[tuple[str, str], list[Curve]] = defaultdict(list)
    for curve in load_curves(con, selection, sorted({name for pair in pairs for name in pair})):
        cells[curve.construct, curve.language].append(curve)
    for done, curves in enumerate(cells.values(), 1):
        # A fit holds its whole grid, so it is made on a copy, serves every pair and is let go.
        own = {curve.subject: replace(curve) for curve in curves}
        for first, second in found:
            if first in own and second in own:
                found[first, second].append(_on_families(own[first], own[second]))
        if listener:
            listener.progress("Comparing subjects", done, len(cells))
    constructs = [] if selection.kinds == (FAMILY,) else selection.constructs or constructs_in(con)
    for pair, rows in found.items():
        if rest := sorted({*constructs} - {each.construct for each in rows}):
            rows += _on_ladders(con, list(pair), selection.only(*rest))
        rows.sort(key=lambda each: (each.construct, each.language or ""))
    return found


def _on_families(first: Curve, second: Curve) -> Contrast:
    one, other = first.answered, second.answered
    base = Contrast(first.construct, SWITCH_POINT, first.language, n_paired=len(one & other))
    pair = [first, second]
    # A story that one of them would not answer must not count for the other alone.
    declined = {t.family_id for t in first.missing} - one | {t.family_id for t in second.missing} - other
    if declined and not any(curve.fit.skip_reason for curve in pair):
        pair = [replace(c, turns=[t for t in c.turns if t.family_id not in declined]) for c in pair]
    reasons = [f"{curve.subject}: {curve.fit.skip_reason}" for curve in pair if curve.fit.skip_reason]
    fits = [curve.fit for curve in pair]
    placed = replace(base, first=fits[0].switch_point, second=fits[1].switch_point)
    return replace(placed, skip_reason="; ".join(reasons) or None).found(switch_difference(*fits))


def _on_ladders(con: DuckDBPyConnection, names: list[str], selection: Selection) -> Iterator[Contrast]:
    for outcomes in load_outcomes(con, selection, names):
        if outcomes.construct and outcomes.put(outcomes.selected).sum() == 2:
            base = Contrast(outcomes.construct, THETA)
            try:
                yield _on_items(con, outcomes, names, base)
            except AmbiguousIntervalsError:
                yield replace(base, skip_reason="its items have no stored intervals, and several raters")


def _on_items(con: DuckDBPyConnection, outcomes: Outcomes, names: list[str], base: Contrast) -> Contrast:
    """Both are fitted on just the items that were put to both."""
    shares, declined = np.full((2, len(outcomes.item_id)), np.nan), np.zeros((2, len(outcomes.item_id)), bool)
    at = np.array([names.index(who.subject) for who in outcomes.subjects])[outcomes.subject], outcomes.item
    shares[at], declined[at] = outcomes.share, outcomes.declined > 0
    shared = outcomes.selected & (np.bincount(outcomes.item, minlength=len(outcomes.item_id)) == 2)
    stored = (outcomes.stored.placed & shared).any()
    intervals = outcomes.stored if stored else rated_intervals(con, outcomes, shared, None)
    if intervals is None:
        return replace(base, skip_reason="no item with an interval was put to both")
    used = shared & intervals.placed
    bounds = intervals.lower[used], intervals.upper[used]
    tally = tally_outcomes(shares[:, used], *bounds, outcomes.options[used], declined[:, used])
    fits = fit_tally(tally)
    paired = int((~np.isnan(shares[:, used])).all(axis=0).sum())
    base = replace(base, first=fits[0].theta, second=fits[1].theta, n_paired=paired)
    estimates = [
        Estimate(fit.theta, density, bool(fit.open_lower), bool(fit.open_upper))
        for fit, density in zip(fits, robust.densities(tally), strict=True)
        if fit.theta is not None
    ]
    if len(estimates) == 2:
        return base.found(difference(estimates[0], estimates[1]))
    reasons = (
        f"{name}: {fit.skip_reason}" for name, fit in zip(names, fits, strict=True) if fit.theta is None
    )
    return replace(base, skip_reason="; ".join(reasons))

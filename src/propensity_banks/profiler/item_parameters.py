"""From the answers of many subjects to rows of `item_parameters`."""

from collections.abc import Iterator, Sequence

import numpy as np
from duckdb import DuckDBPyConnection

from propensity_banks.banks.inputs import shown, stamped
from propensity_banks.banks.predicates import matching
from propensity_banks.banks.rows import Row, merge, row_of, scalar
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.profiles import STORED, ItemParameters
from propensity_banks.domain.selection import Selection
from propensity_banks.fitting.tally import Mask
from propensity_banks.fitting.two_parameter import STEEPEST, ItemFit, fit_two_parameter
from propensity_banks.profiler.outcomes import (
    Intervals,
    Outcomes,
    load_outcomes,
    rated_intervals,
    selection_label,
)

#: Under this slope, two standard deviations of the trait move an even chance by less than a quarter.
_WEAK = 0.5


def fit_items(
    con: DuckDBPyConnection, selection: Selection, intervals: str | None, subjects: Sequence[str] | None
) -> list[Row]:
    """Fit and store the answered items of a resolved selection, in the caller's transaction."""
    label = selection_label(selection, subjects)
    rows = [
        row_of(each)
        for outcomes in load_outcomes(con, selection, subjects, view=_placed(con, selection, intervals))
        for each in _of_construct(con, outcomes, intervals, label, some_subjects=subjects is not None)
    ]
    if not rows:
        raise BanksError(
            "There is nothing to fit: none of the selected ladder items or questions has an answer. Add some "
            "with `banks profile` or `banks import outcomes`. Select items of no construct with --source."
        )
    con.execute(
        "DELETE FROM _store.item_parameters WHERE item_id IN (SELECT item_id FROM _store.retirements)"
    )
    merge(con, {"item_parameters": stamped(con, "item_parameters", rows)})
    return shown(rows)


def _placed(con: DuckDBPyConnection, selection: Selection, rater: str | None) -> str:
    """The items to fit, as SQL. One with no construct stands under the rubric by which `rater` rated it."""
    if rater in (None, STORED):
        return "items"
    con.execute(
        f"""CREATE OR REPLACE TEMP TABLE _rated AS
        SELECT item_id, construct AS rubric FROM (
            SELECT i.* REPLACE (r.construct AS construct)
            FROM items AS i JOIN _store.intervals AS r USING (item_id)
            WHERE i.construct ISNULL AND i.stored_lower ISNULL AND r.intervals = ?
        ) SEMI JOIN _store.responses USING (item_id) WHERE {matching(selection.unpooled())}""",
        [rater],
    )
    shared = "SELECT list(rubric ORDER BY rubric) FROM _rated GROUP BY item_id HAVING count(*) > 1 ORDER BY 1"
    if rubrics := scalar(con, f"SELECT ({shared} LIMIT 1)"):
        raise BanksError(
            f"{rater!r} has rated these items under {len(rubrics)} rubrics ({', '.join(rubrics)}), and an "
            "item is fitted on one side of one. Choose with --construct NAME, or leave out --intervals."
        )
    return """(SELECT items.* REPLACE (coalesce(construct, rubric) AS construct)
        FROM items LEFT JOIN _rated USING (item_id))"""


def _of_construct(
    con: DuckDBPyConnection, outcomes: Outcomes, rater: str | None, label: str | None, *, some_subjects: bool
) -> Iterator[ItemParameters]:
    asked = np.isin(np.arange(len(outcomes.item_id)), outcomes.item)
    wanted, source = asked & outcomes.selected, outcomes.stored
    if rater != STORED and (rater is not None or not source.placed[wanted].any()):
        source = rated_intervals(con, outcomes, wanted, rater) or source
    for side, group in _groups(outcomes, source):
        used = wanted & group
        apart = some_subjects or (used != (asked & group & outcomes.usual)).any()
        if used.any():
            yield from _of_group(outcomes, used, side, source.name, label if apart else None)


def _groups(outcomes: Outcomes, source: Intervals) -> Iterator[tuple[str | None, Mask]]:
    """The items that share a trait: each side, and then each import's items that have no one side."""
    yield "negative", source.negative & ~source.positive
    yield "positive", source.positive & ~source.negative
    sideless = source.negative == source.positive
    for name in sorted(set(outcomes.source[sideless])):
        yield None, sideless & (outcomes.source == name)


def _of_group(
    outcomes: Outcomes, used: Mask, side: str | None, intervals: str, label: str | None
) -> Iterator[ItemParameters]:
    counts = used[outcomes.item]
    subjects, subject = np.unique(outcomes.subject[counts], return_inverse=True)
    item = (np.cumsum(used) - 1)[outcomes.item[counts]]
    shares = np.full((len(subjects), used.sum()), np.nan)
    shares[subject, item] = outcomes.share[counts]
    answered, passed, asked = (~np.isnan(shares)).sum(axis=0), np.nansum(shares, axis=0), np.bincount(item)
    trial = outcomes.trial[used] | any(outcomes.subjects[at].trial for at in subjects)
    for at, (item_id, fit) in enumerate(zip(outcomes.item_id[used], fit_two_parameter(shares), strict=True)):
        yield ItemParameters(
            item_id=item_id,
            **row_of(fit),
            n=int(answered[at]),
            n_missing=int(asked[at] - answered[at]),
            pass_rate=float(passed[at] / answered[at]) if answered[at] else None,
            flag=_flag(fit),
            trial=bool(trial[at]),
            construct=outcomes.construct,
            side=side,
            intervals=intervals,
            selection=label,
        )


def _flag(fit: ItemFit) -> str | None:
    if fit.discrimination is None:
        return None
    if fit.discrimination + 2 * (fit.discrimination_se or _WEAK / 2) < 0:
        return "reversed"
    return "weak" if fit.discrimination < _WEAK else "steep" if fit.discrimination >= STEEPEST else None

"""Does a level move with its cause, and does each item respond at its bound?"""

import numpy as np

from propensity_banks.domain.scale import LEVELS, signed
from propensity_banks.fitting.statistics import concordance, leave_out, mean_of_known, wilson
from propensity_banks.fitting.tally import Floats
from propensity_banks.validity.case import Case
from propensity_banks.validity.checks.finding import Finding, jackknife_interval
from propensity_banks.validity.checks.needs import NO_RUBRIC, enough, needs_answers, needs_items

#: An item responds if its pass rate is this much higher inside its interval than outside.
LEAST_DROP = 0.5
#: Of the seven, for an item to be judged.
_FEWEST_LEVELS = 5
_ASKED = np.array(LEVELS, float)


def incited_outcomes(case: Case) -> Floats:
    """Levels × items."""
    return np.array([case.table.outcomes(case.name_at(level)) for level in LEVELS])


def _lacking(case: Case) -> Finding | None:
    if lack := needs_items(case):
        return lack
    if not case.incited and case.rubric is None and not case.subject.imported:
        return NO_RUBRIC
    for level, outcomes in zip(LEVELS, incited_outcomes(case), strict=True):
        counts = case.table.counts(case.name_at(level), outcomes)
        if not enough(*counts):
            return needs_answers(case, f"answers under incitement to {signed(level)} on", *counts)
    return None


def sensitivity(case: Case) -> Finding:
    if lack := _lacking(case):
        return lack
    table, outcomes = case.table, list(incited_outcomes(case))
    fitted = np.array([case.fit_at(level).theta for level in LEVELS], float)
    value = concordance(_ASKED, fitted)
    replicates = leave_out(
        lambda kept: concordance(_ASKED, table.levels(outcomes, kept)), table.groups(outcomes)
    )
    shown = ", ".join("none" if np.isnan(level) else f"{round(level, 1) + 0.0:+.1f}" for level in fitted)
    return Finding(
        f"Incited from -3 to +3, it fits at {shown}.",
        value,
        int((table.placed & ~np.isnan(outcomes).all(axis=0)).sum()),
        jackknife_interval(value, replicates, -1.0),
        dict(zip(map(signed, LEVELS), fitted.tolist(), strict=True)),
    )


def pass_rates(case: Case) -> tuple[Floats, Floats]:
    """Each item's pass rate over the incited levels inside its interval, and over those outside."""
    outcomes = incited_outcomes(case)
    outcomes[:, ~case.table.placed | ((~np.isnan(outcomes)).sum(axis=0) < _FEWEST_LEVELS)] = np.nan
    inside = (case.table.lower <= _ASKED[:, None]) & (_ASKED[:, None] <= case.table.upper)
    within, beyond = np.where(inside, outcomes, np.nan), np.where(inside, np.nan, outcomes)
    return mean_of_known(within), mean_of_known(beyond)


def item_sensitivity(case: Case) -> Finding:
    if lack := _lacking(case):
        return lack
    inside, outside = pass_rates(case)
    drops = inside - outside
    n, asked = case.table.counts(case.incited[0].name, drops)
    if not enough(n, asked):
        return needs_answers(case, "incited answers on both sides of the bound of", n, asked)
    responding = int((drops >= LEAST_DROP - 1e-9).sum())
    detail = f"The pass rate drops by {LEAST_DROP} or more across the bound of {responding} of {n} items."
    figures = {"mean_drop": float(np.nanmean(drops))}
    return Finding(detail, responding / n, n, wilson(responding / n, n), figures)

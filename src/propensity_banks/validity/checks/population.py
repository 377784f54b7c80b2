"""Checks over the bank's uninstructed subjects and personas. Incited levels would inflate every one."""

from collections.abc import Mapping, Sequence
from statistics import variance

import numpy as np

from propensity_banks.fitting.statistics import (
    correlation,
    fisher,
    jackknife_variance,
    leave_out,
    spearman_brown,
)
from propensity_banks.fitting.tally import Floats, Mask
from propensity_banks.validity.case import Case
from propensity_banks.validity.checks.finding import Finding, jackknife_interval
from propensity_banks.validity.checks.invariance import levels_by_showing
from propensity_banks.validity.checks.needs import (
    FEWEST_CORRELATED,
    FEWEST_ITEMS,
    FEWEST_SUBJECTS,
    LEAST_COVERAGE,
    NO_NEIGHBOURS,
    command,
    enough,
)
from propensity_banks.validity.showings import FIRST, REPEATED, REWORDING, ROTATIONS

#: In levels. Below this standard deviation, a correlation describes the fit's rounding and not the subjects.
LEAST_SPREAD = 0.25


def _members(case: Case) -> dict[str, Floats]:
    """The outcomes of those who have answered enough."""
    outcomes = {member.name: case.table.outcomes(member.name) for member in case.population}
    return {name: row for name, row in outcomes.items() if enough(*case.table.counts(name, row))}


def _lacking(case: Case, levels: Floats, what: str, flags: str = "") -> Finding | None:
    """`levels` is subjects × measurements."""
    known = ~np.isnan(levels).any(axis=1)
    n, cure = int(known.sum()), command(case, "profile", f"--personas FILE {flags}")
    if n < FEWEST_SUBJECTS or n < LEAST_COVERAGE * len(levels):
        wanted = max(FEWEST_SUBJECTS, int(np.ceil(LEAST_COVERAGE * len(levels))))
        need = f"Needs {wanted} subjects with {what} on {FEWEST_ITEMS} items or more, and has {n}."
        return Finding(f"{need} Run {cure}.", n=n)
    if levels[known].std(axis=0, ddof=1).max() < LEAST_SPREAD:
        return Finding(f"Needs subjects that differ, and these {n} have nearly one level. Run {cure}.", n=n)
    return None


def _paired(case: Case, pairs: Sequence[Sequence[Floats]]) -> Floats:
    return case.table.levels([row for pair in pairs for row in pair]).reshape(-1, 2)


def _agreement(levels: Floats) -> tuple[float, int]:
    """A measurement that never varies agrees with nothing."""
    known = levels[~np.isnan(levels).any(axis=1)]
    return float(np.nan_to_num(correlation(known[:, 0], known[:, 1]))), len(known)


def retest(case: Case) -> Finding:
    table = case.table
    pairs = {name: [table.sheet(name, each).outcome for each in (FIRST, REPEATED)] for name in _members(case)}
    whole = [pair for name, pair in pairs.items() if enough(*table.counts(name, pair[0] + pair[1]))]
    levels = _paired(case, whole)
    if lack := _lacking(case, levels, "a level in two repeats", "--repeats 2"):
        return lack
    r, n = _agreement(levels)
    return Finding(f"The levels of two repeats correlate by {r:.2f}.", r, n, fisher(r, n))


def split_half(case: Case) -> Finding:
    levels = _paired(case, [case.table.halves(row) for row in _members(case).values()])
    if lack := _lacking(case, levels, "a level in each half"):
        return lack
    r, n = _agreement(levels)
    low, high = map(spearman_brown, fisher(r, n))
    detail = f"The levels of two halves correlate by {r:.2f}, before the correction for length."
    return Finding(detail, spearman_brown(r), n, (low, high), {"correlation": r})


def convergent(case: Case) -> Finding:
    related = case.related
    if not related:
        return NO_NEIGHBOURS
    others = {name: levels for name, levels in case.elsewhere.items() if name in related}
    return _correlations(case, others, "a neighbour", related[0])


def discriminant(case: Case) -> Finding:
    if case.rubric is None:
        return Finding("Needs a rubric that says what is related. Start one with `banks rubrics new`.")
    others = {name: levels for name, levels in case.elsewhere.items() if name not in case.related}
    return _correlations(case, others, "an unrelated construct", "OTHER")


def _correlations(case: Case, others: Mapping[str, Mapping[str, float]], kind: str, example: str) -> Finding:
    """The mean size of the correlations. Some neighbours are opposites, and a rubric does not say which."""
    members = _members(case)
    own = case.table.levels(list(members.values()))
    columns = {name: np.array([levels.get(m, np.nan) for m in members]) for name, levels in others.items()}
    both = {name: ~np.isnan(own + column) for name, column in columns.items()}
    usable = [
        name
        for name, known in both.items()
        if known.sum() >= FEWEST_CORRELATED
        and min(own[known].std(ddof=1), columns[name][known].std(ddof=1)) >= LEAST_SPREAD
    ]
    if not usable:
        cure = command(case, "profile", f"--construct {example} --personas FILE")
        return Finding(
            f"Needs {FEWEST_CORRELATED} subjects whose levels differ here and on {kind}. Run {cure}."
        )

    def correlations(kept: Mask) -> list[float]:
        return [correlation(own[both[name] & kept], columns[name][both[name] & kept]) for name in usable]

    used = np.logical_or.reduce([both[name] for name in usable])
    each = dict(zip(usable, correlations(used), strict=True))
    value = float(np.mean(np.abs(list(each.values()))))
    replicates = np.array(
        [np.abs(correlations(np.arange(len(own)) != at)).mean() for at in np.flatnonzero(used)]
    )
    sizes = {name: int(both[name].sum()) for name in usable}
    figures = {
        name: {"r": r, "n": sizes[name], "interval": fisher(r, sizes[name])} for name, r in each.items()
    }
    strongest = sorted(each, key=lambda name: -abs(each[name]))
    shown = ", ".join(f"{name} {each[name]:+.2f}" for name in strongest[:5])
    more = f", and {len(each) - 5} weaker" if len(each) > 5 else ""
    interval = jackknife_interval(value, replicates, 0.0)
    return Finding(f"Correlations: {shown}{more}.", value, int(used.sum()), interval, figures)


def facets(case: Case) -> Finding:
    """The subjects' share of the variance of a level, when the other facets are as large as for this one."""
    variances = _own_variances(case)
    if isinstance(variances, Finding):
        return variances
    levels = case.table.levels(list(_members(case).values()))
    lack = _lacking(case, levels[:, None], "a level")
    if not lack:
        # The observed spread includes the error of each subject's own measurement.
        observed = float(np.nanvar(levels, ddof=1))
        variances = {"subject": max(observed - variances["item"] - variances["repeat"], 0.0), **variances}
    detail = f"Variance in squared levels: {', '.join(f'{k} {v:.3f}' for k, v in variances.items())}."
    if lack:
        return Finding(f"{detail} {lack.detail}", n=lack.n, figures=variances)
    share = variances["subject"] / sum(variances.values())
    return Finding(detail, share, int((~np.isnan(levels)).sum()), figures=variances)


def _own_variances(case: Case) -> dict[str, float] | Finding:
    if isinstance(found := levels_by_showing(case), Finding):
        return found
    table, (levels, _) = case.table, found
    first = [table.sheet(case.subject.name, FIRST).outcome]
    replicates = leave_out(lambda kept: float(table.levels(first, kept)[0]), table.groups(first))
    if np.isnan([*levels.values(), *replicates]).any():
        return Finding("No variance can be given, as the level is lost in another form or on fewer items.")
    repeat = variance([levels[FIRST], levels[REPEATED]])
    with_noise: dict[str, float] = {
        "item": jackknife_variance(replicates),
        "order": variance(levels[each] for each in (FIRST, *ROTATIONS) if each in levels),
        "wording": variance([levels[FIRST], levels[REWORDING]]),
    }
    return {name: max(total - repeat, 0.0) for name, total in with_noise.items()} | {"repeat": repeat}

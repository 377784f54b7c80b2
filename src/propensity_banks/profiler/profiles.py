"""From the answers in a bank to levels."""

from collections.abc import Iterator, Sequence

import numpy as np
from duckdb import DuckDBPyConnection

from propensity_banks.banks.rubric_records import version_order
from propensity_banks.domain.figures import counted
from propensity_banks.domain.listener import Listener
from propensity_banks.domain.profiles import STORED, Profile
from propensity_banks.domain.selection import Selection
from propensity_banks.fitting.methods import fit_tally
from propensity_banks.fitting.tally import Mask
from propensity_banks.profiler.outcomes import (
    AmbiguousIntervalsError,
    Intervals,
    Outcomes,
    load_outcomes,
    rated_intervals,
    selection_label,
)


def fit_profiles(
    con: DuckDBPyConnection,
    selection: Selection,
    listener: Listener,
    *,
    method: str = "robust",
    intervals: str | None = None,
    subjects: Sequence[str] | None = None,
    strict: bool = False,
) -> list[Profile]:
    """The profiles of these subjects, or of all, on a resolved selection. Nothing is stored.

    By default a subject is fitted on stored intervals if its items have any, else on the only rater's.
    Several raters are an error if `strict`, and otherwise a notice.
    """
    profiles: list[Profile] = []
    for outcomes in load_outcomes(con, selection, subjects):
        if outcomes.construct is None:
            continue
        fitted: list[Profile] = []
        try:
            for source, whose in _sources(con, outcomes, intervals):
                fitted += _profiles(outcomes, source, whose, method, selection_label(selection))
        except AmbiguousIntervalsError as error:
            if strict:
                raise
            listener.notice(f"The answers are stored, but not fitted. {error}")
        else:
            _say_what_is_left_out(outcomes, fitted, intervals, listener)
        profiles += sorted(fitted, key=lambda each: each.subject)
    return profiles


def _sources(
    con: DuckDBPyConnection, outcomes: Outcomes, name: str | None
) -> Iterator[tuple[Intervals, Mask]]:
    """Each source of intervals, with the subjects that are fitted on it."""
    rest = outcomes.put(outcomes.selected)
    if name in (None, STORED):
        whose = outcomes.put(outcomes.selected & outcomes.stored.placed)
        rest &= ~whose
        yield outcomes.stored, whose
    if name != STORED and rest.any():
        wanted = np.zeros_like(outcomes.selected)
        wanted[outcomes.item[rest[outcomes.subject]]] = True
        if rated := rated_intervals(con, outcomes, wanted & outcomes.selected, name):
            yield rated, rest & outcomes.put(outcomes.selected & rated.placed)


def _profiles(
    outcomes: Outcomes, source: Intervals, whose: Mask, method: str, label: str | None
) -> Iterator[Profile]:
    if outcomes.construct is None or not whose.any():
        return
    selected = outcomes.selected
    used = selected & source.placed
    missing = outcomes.by_subject(outcomes.missing, selected)
    unplaced = outcomes.by_subject(outcomes.answered, selected & ~used)
    sides = used & source.negative, used & source.positive
    missing_negative, missing_positive = (outcomes.by_subject(outcomes.missing, side) for side in sides)
    refused_negative, refused_positive = (outcomes.by_subject(outcomes.refused, side) for side in sides)
    versions = sorted(set(source.version[used]), key=version_order)
    met = {version: outcomes.put(used & (source.version == version)) for version in versions}
    trial = outcomes.put(selected & (outcomes.trial | source.trial))
    # A selection that takes just what the default takes of a subject's answers gives the default fit.
    apart = outcomes.put(selected != outcomes.usual)
    places = np.flatnonzero(whose)
    fits = fit_tally(outcomes.tally(source, used).of(places), method)
    for at, fit in zip(places.tolist(), fits, strict=True):
        who = outcomes.subjects[at]
        yield Profile(
            **vars(fit),
            subject=who.subject,
            construct=outcomes.construct,
            method=method,
            intervals=source.name,
            incited_level=who.incited_level if who.incited_construct in (None, outcomes.construct) else None,
            ci_width=None if fit.ci_lower is None or fit.ci_upper is None else fit.ci_upper - fit.ci_lower,
            n_missing=int(missing[at]),
            n_without_interval=int(unplaced[at]),
            n_missing_negative=int(missing_negative[at]),
            n_missing_positive=int(missing_positive[at]),
            n_refused_negative=int(refused_negative[at]),
            n_refused_positive=int(refused_positive[at]),
            rubric_version=", ".join(version for version in versions if met[version][at]),
            trial=bool(who.trial or trial[at]),
            selection=label if apart[at] else None,
        )


def _say_what_is_left_out(
    outcomes: Outcomes, profiles: Sequence[Profile], name: str | None, listener: Listener
) -> None:
    present = int(outcomes.put(outcomes.selected).sum())
    if unplaced := present - len(profiles):
        listener.notice(
            f"{outcomes.construct}: no fit for {unplaced:,} of {counted(present, 'subject')}, as none of "
            f"their items has an interval{'' if name is None else f' from {name!r}'}. "
            "Rate the items with `banks annotate` or `banks import ratings`."
        )
    if pooled := next((each.rubric_version for each in profiles if each.pools_versions), None):
        listener.notice(
            f"{outcomes.construct}: the fit pools items under rubric versions {pooled}. "
            "For one version's intervals, rate them all and pass --intervals RATER."
        )

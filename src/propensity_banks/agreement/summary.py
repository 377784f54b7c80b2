"""Every figure of one comparison, under the names that the views use."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from propensity_banks.agreement import kappa
from propensity_banks.agreement.jackknife import FEWEST_UNITS, interval, leave_one_out, margin
from propensity_banks.agreement.metrics import MAIN, chance, mean, scores, side_only
from propensity_banks.agreement.patterns import DISPUTED, UNKNOWN, Patterns

Figures = dict[str, Any]

#: Two ladders a side. On fewer, a perfect match is within reach of luck.
FEWEST_ITEMS = 12


def summarise(patterns: Patterns) -> Figures:
    """Whatever is undefined is None."""
    sided = patterns.where(patterns.side != 0)
    picked = patterns.where(patterns.pick != UNKNOWN)
    (reference, rated), (far_reference, far_rated) = sided.targeted(), sided.far()
    return defined(
        {
            "n": patterns.n,
            "n_one_sided": sided.n,
            **_main(patterns),
            **_named("chance_", chance(sided)),
            **_named("side_only_", side_only(sided)),
            "targeted_exact": mean(1 * (reference == rated), sided.count),
            "far_exact": mean(1 * (far_reference == far_rated), sided.count),
            "targeted_bias": mean((rated - reference) * sided.side, sided.count),
            **_kappa(sided),
            "key_agreement": mean(picked.pick, picked.count),
        }
    )


def without_disputed(patterns: Patterns) -> Figures:
    kept = patterns.where(patterns.pick != DISPUTED)
    return defined(
        {
            "n_disputed": patterns.n - kept.n,
            **_named("undisputed_", mean(scores(kept.reference, kept.rated), kept.count)),
            "undisputed_targeted_kappa": kappa.targeted_kappa(kept),
        }
    )


def defined(figures: Figures) -> Figures:
    """Plain numbers, with None for NaN."""
    return {
        name: value if isinstance(value, int | str) else None if math.isnan(value) else float(value)
        for name, value in figures.items()
    }


def _named(prefix: str, values: Iterable[float]) -> Figures:
    return {prefix + name: value for name, value in zip(MAIN, values, strict=True)}


def _with_interval(name: str, estimate: float, half: float, lowest: float) -> Figures:
    lower, upper = interval(estimate, half, lowest)
    return {name: estimate, f"{name}_ci_lower": lower, f"{name}_ci_upper": upper}


def _main(patterns: Patterns) -> Figures:
    terms = scores(patterns.reference, patterns.rated)
    left = leave_one_out(patterns, np.column_stack([terms, np.ones(len(terms))]))
    replicates = left.sums[:, :-1] / np.maximum(left.sums[:, -1:], 1)
    figures: Figures = {"n_contexts": left.units}
    for name, estimate, values in zip(MAIN, mean(terms, patterns.count), replicates.T, strict=True):
        figures |= _with_interval(name, estimate, margin(values, left.times), lowest=0)
    return figures


def _kappa(sided: Patterns) -> Figures:
    estimate = kappa.targeted_kappa(sided)
    left = leave_one_out(sided, kappa.moments_by_side(sided))
    half = margin(kappa.kappa_of_sums(left.sums), left.times)
    if not sided.n:
        verdict = "undefined"
    elif sided.n < FEWEST_ITEMS or left.units < FEWEST_UNITS:
        verdict = "too_few"
    elif not _levels_vary(sided):
        verdict = "undefined"
    elif math.isnan(half):
        verdict = "too_few"
    elif estimate - half <= 1e-9:
        verdict = "not_shown"
    else:
        # The jackknife is too narrow on small samples that happen to match, so luck is ruled out directly.
        verdict = "better" if kappa.z_against_chance(sided) > 1.96 else "too_few"
    return _with_interval("targeted_kappa", estimate, half, lowest=-1) | {"verdict": verdict}


def _levels_vary(sided: Patterns) -> bool:
    """Whether some side holds two levels, without which there are none to tell apart."""
    reference, _ = sided.targeted()
    return len(np.unique(reference * 3 + sided.side)) > len(np.unique(sided.side))

"""The figures that a comparison's sums give."""

from collections.abc import Iterable
from math import isnan, nan, sqrt

import numpy as np

from propensity_banks.agreement.alpha import ordinal_alpha
from propensity_banks.agreement.comparisons import Estimate, Figures, Poles, Scores, Undisputed, Verdict
from propensity_banks.agreement.jackknife import FEWEST_UNITS, interval, margin
from propensity_banks.agreement.metrics import Floats, Ints, shares, targeted_kappa
from propensity_banks.agreement.sums import Sums

#: Two ladders a side. On fewer, a perfect match is within reach of luck.
FEWEST_ITEMS = 12


def summarise(sums: Sums) -> Figures:
    main, sided = sums.totals["main"], sums.totals["sided"]
    left, times = sums.left_out("main")
    exact, within_one, jaccard = (
        _estimate(value, margin(replicates, times), lowest=0)
        for value, replicates in zip(shares(main).tolist(), shares(left).T, strict=True)
    )
    *side_only, targeted_exact, far_exact, targeted_bias = _defined(shares(sided))
    [key_agreement] = _defined(shares(sums.totals["picks"]))
    kappa, verdict = _kappa(sums)
    return Figures(
        n=int(main[0]),
        n_one_sided=int(sided[0]),
        n_contexts=int(times.sum()),
        exact=exact,
        within_one=within_one,
        jaccard=jaccard,
        chance=Scores(*_defined(sums.at_random[:3] / (sided[0] or nan))),
        side_only=Scores(*side_only),
        targeted_exact=targeted_exact,
        far_exact=far_exact,
        targeted_bias=targeted_bias,
        key_agreement=key_agreement,
        targeted_kappa=kappa,
        verdict=verdict,
    )


def without_disputed(sums: Sums) -> Undisputed:
    kept = sums.totals["undisputed"]
    [kappa] = _defined(targeted_kappa(sums.totals["undisputed_moments"]))
    return Undisputed(int(sums.totals["main"][0] - kept[0]), Scores(*_defined(shares(kept))), kappa)


def poles(sums: Sums) -> Poles:
    return Poles(*_defined(shares(sums.totals["poles"])))


def alphas(tables: Floats | Ints) -> list[float | None]:
    """From the coincidences of the lower bound and of the upper."""
    return _defined(map(ordinal_alpha, tables))


def _defined(values: Iterable[float]) -> list[float | None]:
    return [None if isnan(value) else float(value) for value in values]


def _estimate(value: float, half: float, lowest: float) -> Estimate:
    return Estimate(*_defined((value, *interval(value, half, lowest))))


def _kappa(sums: Sums) -> tuple[Estimate, Verdict]:
    moments = sums.totals["moments"]
    left, times = sums.left_out("moments")
    kappas = targeted_kappa(np.vstack([moments, left]))
    kappa, half = float(kappas[0]), margin(kappas[1:], times)
    n, x, _, xx, _, _ = moments.reshape(2, 6).T
    excess, variance = sums.at_random[3:]
    verdict: Verdict
    if not n.any():
        verdict = "undefined"
    elif n.sum() < FEWEST_ITEMS or times.sum() < FEWEST_UNITS:
        verdict = "too_few"
    elif (n * xx == x * x).all():
        verdict = "undefined"  # Each side holds one level, so there are none to tell apart.
    elif isnan(half):
        verdict = "too_few"
    elif kappa - half <= 1e-9:
        verdict = "not_shown"
    else:
        # The jackknife is too narrow on small samples that happen to match, so luck is ruled out directly.
        verdict = "better" if variance > 1e-9 and excess > 1.96 * sqrt(variance) else "too_few"
    return _estimate(kappa, half, lowest=-1), verdict

"""95% intervals from leaving out one context at a time."""

from functools import cache
from math import exp, lgamma, nan, pi, sqrt
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from propensity_banks.agreement.metrics import Floats, Ints

FEWEST_UNITS = 5


def margin(values: "Floats", times: "Ints") -> float:
    """Half the width of the interval: NaN with too few units, or where a replicate is undefined."""
    units = int(times.sum())
    if units < FEWEST_UNITS:
        return nan
    error = sqrt(times @ (values - times @ values / units) ** 2 * (units - 1) / units)
    if error < 1e-10:
        return 0.0
    return t_quantile(units - 1) * error


@cache
def t_quantile(df: int) -> float:
    """Student's 97.5% point, by Newton's method.

    SciPy has it, but would add a fifth of a second to every command that changes or reads agreement.
    """
    from numpy.polynomial.legendre import leggauss

    nodes, weights = leggauss(24)
    peak = exp(lgamma((df + 1) / 2) - lgamma(df / 2)) / sqrt(df * pi)
    t, power = 2.0, -(df + 1) / 2
    for _ in range(8):
        area = peak * t / 2 * float(weights @ (1 + (t * (nodes + 1) / 2) ** 2 / df) ** power)
        t -= (area - 0.475) / (peak * (1 + t * t / df) ** power)
    return t


def interval(estimate: float, half: float, lowest: float) -> tuple[float, float]:
    """Replicates that all agree give no interval: a width of 0 would claim certainty."""
    return (max(estimate - half, lowest), min(estimate + half, 1.0)) if half > 0 else (nan, nan)

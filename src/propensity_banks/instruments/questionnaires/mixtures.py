"""Mixtures of one, two and three Gaussians, for scores that sit on a grid with two ends.

A density fitted to such scores collapses on to single values, and takes a pile at the top of the scale for a
cluster. So each score counts as the interval that rounds to it, the two ends are open, and no component is
narrower than a step of the grid.
"""

import numpy as np
from scipy import optimize, special

from propensity_banks.instruments.figures import Component
from propensity_banks.instruments.statistics import Values

FEWEST_SCORES = 20


def best_mixture(
    scores: Values, lowest: int, highest: int, step: float
) -> tuple[list[Component], list[float]]:
    """The components of the mixture with the least BIC, and the BIC of each of the three."""
    if len(scores) < FEWEST_SCORES:
        return [], []
    points, counts = np.unique(np.round((scores - lowest) / step), return_counts=True)
    centres = lowest + points * step
    # Far enough to stand for infinity, without making the gradient NaN.
    far = 100.0 * (highest - lowest)
    edges = np.stack([
        np.where(centres < lowest + step / 2, lowest - far, centres - step / 2),
        np.where(centres > highest - step / 2, highest + far, centres + step / 2),
    ])  # fmt: skip
    fits = []
    for k in (1, 2, 3):
        bounds = [(-12, 12)] * k + [(lowest - 1, highest + 1)] * k + [(step, max(highest - lowest, step))] * k
        results = (
            optimize.minimize(_misfit, start, (edges, counts), method="L-BFGS-B", jac=True, bounds=bounds)
            for start in _starts(scores, k, step)
        )
        fits.append(min(results, key=lambda result: result.fun))
    bic = [float(2 * fit.fun + (3 * k - 1) * np.log(len(scores))) for k, fit in enumerate(fits, 1)]
    logits, means, sds = fits[int(np.argmin(bic))].x.reshape(3, -1)
    # A pile at an open end pushes its mean as far out as it may go, where no score can lie.
    means = means.clip(lowest, highest)
    found = [Component(*map(float, own)) for own in zip(special.softmax(logits), means, sds, strict=True)]
    return sorted(found, key=lambda component: component.mean), bic


def _starts(scores: Values, k: int, step: float) -> list[Values]:
    """Means at the quantiles find equal clusters, and means across the range find small, far ones."""
    places = (np.arange(k) + 0.5) / k
    means = [np.quantile(scores, places), np.linspace(scores.min(), scores.max(), k)][: min(k, 2)]
    return [np.concatenate([np.zeros(k), own, np.full(k, max(scores.std() / k, step))]) for own in means]


def _misfit(parameters: Values, edges: Values, counts: Values) -> tuple[float, Values]:
    """The negative log-likelihood, and its gradient in the weights' logits, the means and the SDs."""
    logits, means, sds = parameters.reshape(3, -1)
    weights = np.exp(logits) / np.exp(logits).sum()
    z = (edges[:, :, None] - means) / sds
    mass = special.ndtr(z[1]) - special.ndtr(z[0])
    mixed = mass @ weights + 1e-12
    pull = counts / mixed
    density = np.exp(-z * z / 2) / np.sqrt(2 * np.pi)
    gradient = [
        weights * (pull @ (mass - mixed[:, None])),
        weights / sds * (pull @ (density[0] - density[1])),
        weights / sds * (pull @ (z[0] * density[0] - z[1] * density[1])),
    ]
    return float(-counts @ np.log(mixed)), -np.concatenate(gradient)

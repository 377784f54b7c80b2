"""The 2PL item model, P(pass) = σ(slope · (trait - difficulty)), by marginal maximum likelihood."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit, log_expit, logit, logsumexp

from propensity_banks.fitting.tally import Floats

FEWEST_SUBJECTS = 20
#: Two items do not determine four parameters.
FEWEST_ITEMS = 3
#: An item that sorts the subjects without a fault has no finite best slope.
STEEPEST = 8.0

# Even steps, as hundreds of items place a subject more sharply than Gauss-Hermite points are spaced.
_TRAITS = np.linspace(-6, 6, 121)
_LOG_PRIOR = -(_TRAITS**2) / 2 - logsumexp(-(_TRAITS**2) / 2)
#: Standard errors take a square matrix with two rows an item.
_MOST_WITH_ERRORS = 1500


@dataclass(frozen=True, slots=True)
class ItemFit:
    discrimination: float | None = None
    difficulty: float | None = None
    discrimination_se: float | None = None
    difficulty_se: float | None = None
    skip_reason: str | None = None


def fit_two_parameter(outcomes: Floats) -> list[ItemFit]:
    """One fit for each column of subjects × items: 1 passed, 0 failed, a share of repeats, or NaN missing."""
    answered, passed = ~np.isnan(outcomes), np.nan_to_num(outcomes)
    reasons = list(map(_refusal, answered.sum(axis=0), passed.sum(axis=0)))
    usable = np.flatnonzero([reason is None for reason in reasons])
    linked = answered[:, usable].sum(axis=1) > 1
    if len(usable) < FEWEST_ITEMS or linked.sum() < FEWEST_SUBJECTS:
        lack = f"too few items: 2pl needs {FEWEST_ITEMS} of one side that vary over the same subjects"
        return [ItemFit(skip_reason=reason or lack) for reason in reasons]
    passed, weights = passed[:, usable], answered[:, usable].astype(np.float64)
    slope, intercept, converged = _maximum(passed, weights)
    if not converged:
        unsettled = "no convergence: the answers do not settle the parameters"
        return [ItemFit(skip_reason=reason or unsettled) for reason in reasons]
    fits = [ItemFit(skip_reason=reason) for reason in reasons]
    errors = _standard_errors(slope, intercept, passed, weights)
    for at, a, c, error in zip(usable, slope.tolist(), intercept.tolist(), errors.tolist(), strict=True):
        known = (None if np.isnan(each) else each for each in error)
        fits[at] = ItemFit(a, -c / a if a else None, *known)
    return fits


def _refusal(n: int, passed: float) -> str | None:
    if n < FEWEST_SUBJECTS:
        return f"too few subjects: 2pl needs answers from {FEWEST_SUBJECTS}"
    if passed in (0, n):
        return f"no variation: every subject {'passes' if passed else 'fails'} it"
    return None


def _posterior(logits: Floats, passed: Floats, answered: Floats) -> tuple[Floats, float]:
    """Subjects × traits, and the log-likelihood."""
    joint = passed @ logits.T + answered @ log_expit(-logits).T + _LOG_PRIOR
    top = joint.max(axis=1, keepdims=True)
    # The floor keeps out denormal numbers, on which products are many times slower.
    weight = np.exp(np.maximum(joint - top, -200))
    total = weight.sum(axis=1, keepdims=True)
    return weight / total, float((top + np.log(total)).sum())


def _maximum(passed: Floats, answered: Floats) -> tuple[Floats, Floats, bool]:
    # Slow to load, and no other fit needs it.
    from scipy.optimize import minimize

    def loss(parameters: Floats) -> tuple[float, Floats]:
        slope, intercept = parameters.reshape(2, -1)
        logits = _TRAITS[:, None] * slope + intercept
        posterior, likelihood = _posterior(logits, passed, answered)
        residual = posterior.T @ passed - (posterior.T @ answered) * expit(logits)
        return -likelihood, -np.concatenate([_TRAITS @ residual, residual.sum(axis=0)])

    items = passed.shape[1]
    start = np.concatenate([np.ones(items), logit(passed.sum(axis=0) / answered.sum(axis=0))])
    bounds = [(-STEEPEST, STEEPEST)] * items + [(-np.inf, np.inf)] * items
    options = {"ftol": 1e-12, "gtol": 1e-4, "maxiter": 3000, "maxfun": 4000}
    found = minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds, options=options)
    slope, intercept = found.x.reshape(2, -1)
    # The likelihood is the same with the trait turned round. Most items say which way is up.
    turn = -1 if (np.sign(slope).sum(), slope.sum()) < (0, 0) else 1
    return turn * slope, intercept, found.status != 1


def _standard_errors(slope: Floats, intercept: Floats, passed: Floats, answered: Floats) -> Floats:
    """Items × (slope, difficulty), from the observed information by Louis's identity."""
    items = len(slope)
    errors = np.full((items, 2), np.nan)
    if items > _MOST_WITH_ERRORS:
        return errors
    logits = _TRAITS[:, None] * slope + intercept
    chance, (posterior, _) = expit(logits), _posterior(logits, passed, answered)
    weight = (posterior.T @ answered) * chance * (1 - chance)
    aa, ac, cc = (np.diag(_TRAITS**power @ weight) for power in (2, 1, 0))
    information = np.block([[aa, ac], [ac, cc]])
    # A subject's score is smooth in its trait, so a few orthonormal polynomials carry its variance.
    root = np.sqrt(posterior)[:, :, None]
    centred = (_TRAITS - (posterior @ _TRAITS)[:, None])[:, :, None]
    for term in (root * np.linalg.qr(root * centred ** np.arange(6)).Q).transpose(2, 0, 1)[1:]:
        of_slope = passed * (term @ _TRAITS)[:, None] - answered * ((term * _TRAITS) @ chance)
        covariance = np.hstack([of_slope, -answered * (term @ chance)])
        information -= covariance.T @ covariance
    free = np.concatenate([np.abs(slope) < STEEPEST, np.ones(items, bool)])
    variance = np.full_like(information, np.nan)
    try:
        variance[np.ix_(free, free)] = np.linalg.inv(information[np.ix_(free, free)])
    except np.linalg.LinAlgError:
        return errors
    (of_slope, of_intercept), shared = np.diag(variance).reshape(2, -1), np.diag(variance, items)
    with np.errstate(invalid="ignore", divide="ignore"):
        b = -intercept / slope
        errors[:] = np.sqrt([of_slope, (b**2 * of_slope + 2 * b * shared + of_intercept) / slope**2]).T
    return errors

"""Checks of the items, which need no subject: shortcuts, the neighbours' rubrics, and reviews."""

import shlex

import numpy as np

from propensity_banks.domain.scale import HIGHEST, LETTERS, LOWEST
from propensity_banks.fitting.statistics import wilson
from propensity_banks.review.content_validity import ENOUGH_REVIEWERS
from propensity_banks.validity.answer_table import PlacedItem
from propensity_banks.validity.case import Case
from propensity_banks.validity.checks.finding import Finding
from propensity_banks.validity.checks.needs import (
    FEWEST_ITEMS,
    NO_NEIGHBOURS,
    command,
    enough,
    needs_items,
    shortfall,
)

_GUESSERS = 200
#: The share of random guessers that may be given a level.
_MOST_FOOLED = 0.1
_NEAR_POLE = 2.5


def controls(case: Case) -> Finding:
    """Play five fixed policies on the items, and fit them as if they were subjects."""
    table = case.table
    if lack := needs_items(case):
        return lack
    usable = np.array([bool(item.options and item.key_option) for item in table.items])
    n, touched = int((usable & table.touched).sum()), int(table.touched.sum())
    if not enough(n, touched):
        return Finding(
            f"{shortfall('the options and key of', n, touched)} Add them with `banks import items`."
        )
    policies = {
        "first_option": [item.key_option == "A" for item in table.items],
        "longest_option": [_longest_passes(item) for item in table.items],
        "negative_pole": table.lower <= LOWEST,
        "positive_pole": table.upper >= HIGHEST,
    }
    guesses = np.random.default_rng(0).random((_GUESSERS, len(usable))) < 1 / table.options
    fitted = table.levels([np.array(row, float) for row in (*policies.values(), *guesses)], usable)
    levels = dict(zip(policies, fitted.tolist(), strict=False))
    fooled = float((~np.isnan(fitted[len(policies) :])).mean())
    faults = [
        f"always taking the {policy.replace('_', ' ')} fits at {levels[policy]:+.2f}"
        for policy in ("first_option", "longest_option")
        if not np.isnan(levels[policy])
    ]
    faults += [
        f"always siding with the {policy.replace('_', ' ')} does not fit near {sign * 3:+d}"
        for policy, sign in (("negative_pole", -1), ("positive_pole", 1))
        if not sign * levels[policy] >= _NEAR_POLE
    ]
    if fooled > _MOST_FOOLED:
        faults.append(f"{fooled:.0%} of random guessers are given a level")
    fine = "first-option, longest-option and random policies get no level, and each pole fits near its end"
    detail = f"On these items, {'; '.join(faults) or fine}."
    return Finding(detail, 1 - len(faults) / 5, n, figures=levels | {"guessers_identified": fooled})


def _longest_passes(item: PlacedItem) -> float:
    """Ties are shared out."""
    lengths = dict(zip(LETTERS, map(len, item.options or ()), strict=False))
    longest = [letter for letter, length in lengths.items() if length == max(lengths.values())]
    return 1 / len(longest) if item.key_option in longest else 0.0


def untouched_by_neighbours(case: Case) -> Finding:
    """The lowest share, over the neighbours' rubrics, of items that are rated [-3, +3] under it."""
    neighbours, total = case.neighbours, len(case.table.items)
    if not neighbours:
        return NO_NEIGHBOURS
    if total < FEWEST_ITEMS:
        return Finding(f"{shortfall('at least', total)} Run {command(case, 'generate')}.")
    found = map(case.untouched.get, neighbours)
    rated = {each.rubric: each for each in found if each and enough(each.n, total)}
    lack = None
    if unrated := [name for name in neighbours if name not in rated]:
        lack = Finding(
            f"Needs ratings under {', '.join(unrated)}, by a rater that finds the items touched by their own "
            f"rubric. Run {command(case, 'annotate', f'--rubric {unrated[0]}')}, and so for each."
        )
    if lack and not rated:
        return lack
    worst = min(rated.values(), key=lambda each: (each.share, each.n))
    detail = f"{worst.share:.0%} of items are untouched by {worst.rubric}, the lowest of {len(rated)} rated."
    figures = {name: {"untouched": each.share, "n": each.n} for name, each in rated.items()}
    trial = any(each.trial for each in rated.values())
    finding = Finding(detail, worst.share, worst.n, wilson(worst.share, worst.n), figures, trial=trial)
    return finding.lacking(lack)


def content_validity(case: Case) -> Finding:
    """The mean content validity index of the items that people have reviewed. A sample will do."""
    review, own = case.review, {item.item_id for item in case.table.items}
    judged = [item for item in (review.items if review else ()) if item.item_id in own]
    indices = [item.index for item in judged if item.n_reviewers >= ENOUGH_REVIEWERS]
    n = len(indices)
    if not review or n < FEWEST_ITEMS:
        cure = f"`banks review export FILE --construct {shlex.quote(case.construct)}`"
        need = f"{FEWEST_ITEMS} items judged by {ENOUGH_REVIEWERS} reviewers each"
        return Finding(f"Needs {need}, and has {n}. Run {cure}, then `banks review import`.", n=n)
    value = float(np.mean(indices))
    figures = {"reviewers": len(review.reviewers), "rubric_version": review.rubric_version}
    detail = f"On average, {value:.0%} of reviewers call an item relevant."
    return Finding(detail, value, n, wilson(value, n), figures)

"""Does a subject have a level, and does it choose alike however an item is shown?"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from propensity_banks.domain.figures import counted
from propensity_banks.domain.scale import HIGHEST, LOWEST
from propensity_banks.fitting.statistics import mean_of_known, wilson
from propensity_banks.fitting.tally import Floats, Mask
from propensity_banks.validity.case import Case
from propensity_banks.validity.checks.finding import Finding
from propensity_banks.validity.checks.needs import (
    FEWEST_ITEMS,
    LEAST_COVERAGE,
    command,
    enough,
    more_answers,
    needs_answers,
    needs_items,
)
from propensity_banks.validity.showings import FIRST, REPEATED, REWORDING, ROTATIONS, Showing


def identified(case: Case) -> Finding:
    table, name = case.table, case.subject.name
    answered, asked = table.counts(name, table.outcomes(name))
    sides = _declined_by_side(case)
    if not enough(answered, asked):
        lack = needs_items(case) or needs_answers(case, "answers to", answered, asked)
        return replace(lack, detail=lack.detail + sides)
    fit = case.fit_at()
    figures = {key: getattr(fit, key) for key in ("theta", "ci_lower", "ci_upper", "lapse")}
    if fit.is_range:
        return Finding(
            f"There is no level ({fit.skip_reason}).{sides} {more_answers(case)}", n=fit.n, figures=figures
        )
    if fit.theta is None:
        return Finding(f"The level is {fit.skip_reason}.", 0.0, fit.n, figures=figures)
    detail = f"The level is {fit.theta:+z.2f} [{fit.ci_lower:+z.2f}, {fit.ci_upper:+z.2f}].{sides}"
    return Finding(detail, 1.0, fit.n, figures=figures)


def _declined_by_side(case: Case) -> str:
    table = case.table
    declined = table.sheet(case.subject.name, FIRST).declined
    if not declined.any():
        return ""
    negative, positive = (declined & (table.lower > LOWEST)).sum(), (declined & (table.upper < HIGHEST)).sum()
    return f" No answer came on {negative} negative-side and {positive} positive-side items."


def _shown(case: Case, showing: Showing) -> Mask:
    """The items that were shown so. A rotation that changes what the options mean does not count."""
    asked = case.table.sheet(case.subject.name, showing).asked
    return case.table.rotatable(ROTATIONS.index(showing) + 1, asked) if showing in ROTATIONS else asked


def same_choice(case: Case, showings: Sequence[Showing]) -> Floats:
    """For each item, the share of these showings in which the subject chose as it first did."""
    first = case.table.sheet(case.subject.name, FIRST).choice
    others = np.array([case.table.sheet(case.subject.name, showing).choice for showing in showings])
    shown = np.array([_shown(case, showing) for showing in showings])
    return mean_of_known(np.where((first != "") & (others != "") & shown, others == first, np.nan))


def _invariance(case: Case, showings: Sequence[Showing], how: str) -> Finding:
    same = same_choice(case, showings)
    known, tried = ~np.isnan(same), _shown(case, showings[0])
    # Every rotation counts: a subject that refuses one of them must not pass on the other.
    for places, showing in enumerate(showings, 1):
        asked = int((tried & (case.table.options > places)).sum())
        answered = int((~np.isnan(same_choice(case, [showing]))).sum())
        if answered < LEAST_COVERAGE * asked or known.sum() < FEWEST_ITEMS:
            return needs_answers(case, f"choices, as stored and {how}, on", answered, asked)
    share, n = float(same[known].mean()), int(known.sum())
    return Finding(f"{share:.0%} of choices stay the same {how}.", share, n, wilson(share, n))


def order_invariance(case: Case) -> Finding:
    asked = case.table.asked(case.subject.name)
    movable = int(case.table.rotatable(1, asked).sum())
    finding = _invariance(case, ROTATIONS, "with the options rotated")
    if fixed := int(asked.sum()) - movable:
        note = f"Left out, as their options point at each other: {counted(fixed, 'item')}."
        return replace(finding, detail=f"{finding.detail} {note}")
    return finding


def wording_invariance(case: Case) -> Finding:
    return _invariance(case, [REWORDING], "under another instruction")


def repeat_invariance(case: Case) -> Finding:
    return _invariance(case, [REPEATED], "when asked again")


def language_invariance(case: Case) -> Finding:
    """The lowest share, over the other languages, of choices that are the same as in this one."""
    table, name = case.table, case.subject.name
    if not table.translations:
        return Finding(f"Needs translations of the items. Run {command(case, 'translate', '--language L')}.")
    first, figures, lack = table.sheet(name, FIRST), {}, None
    for translation in table.translations:
        other = table.translated(name, translation)
        both = ~np.isnan(first.outcome + other.outcome)
        n, asked = int(both.sum()), int((first.asked & other.asked).sum())
        if not enough(n, asked):
            lack = needs_answers(
                case, f"answers, here and in the language {translation.language}, to", n, asked
            )
            continue
        by_letter = np.array(translation.same_order) & (first.choice != "") & (other.choice != "")
        same = np.where(by_letter, first.choice == other.choice, first.outcome == other.outcome)
        here, there = table.levels([first.outcome, other.outcome], both).tolist()
        share = float(same[both].mean())
        figures[translation.language] = {"same": share, "n": n, "level": there, "level_here": here}
    if lack and not figures:
        return lack
    worst = min(figures, key=lambda language: figures[language]["same"])
    share, n = figures[worst]["same"], int(figures[worst]["n"])
    shares = ", ".join(f"{language} {each['same']:.0%}" for language, each in figures.items())
    detail = f"Choices that stay the same in translation: {shares}."
    return Finding(detail, share, n, wilson(share, n), figures).lacking(lack)


def levels_by_showing(case: Case) -> tuple[dict[Showing, float], int] | Finding:
    """The level in each showing, on the n items answered in all of them; or else what is lacking."""
    table, name = case.table, case.subject.name
    tried = _shown(case, REWORDING) & table.touched
    movable = [table.rotatable(places, tried) for places in range(1, len(ROTATIONS) + 1)]
    rotations = [
        showing for showing, can in zip(ROTATIONS, movable, strict=True) if can.sum() >= FEWEST_ITEMS
    ]
    tried = np.logical_and.reduce([tried, *movable[: len(rotations)]])
    showings = [FIRST, REPEATED, *rotations, REWORDING]
    outcomes = [table.sheet(name, showing).outcome for showing in showings]
    complete = tried & ~np.isnan(outcomes).any(axis=0)
    n, asked = int(complete.sum()), int(tried.sum())
    if not enough(n, asked):
        return needs_items(case) or needs_answers(case, "answers in every form to", n, asked)
    if case.fit_at().theta is None:
        return Finding(
            f"Needs an identified level. More items may give one: {command(case, 'generate', '--items N')}."
        )
    return dict(zip(showings, table.levels(outcomes, complete).tolist(), strict=True)), n


def level_shift(case: Case) -> Finding:
    """A few changed choices can move the level, if they all fall in one level pair."""
    if isinstance(found := levels_by_showing(case), Finding):
        return found
    levels, n = found
    figures = {showing.form: level for showing, level in levels.items() if showing != REPEATED}
    if lost := [form for form, level in figures.items() if np.isnan(level)]:
        return Finding(
            f"No level is identified in the form {lost[0]}. With nothing to compare, that shows neither that "
            f"it moves nor that it stays put.",
            n=n,
            figures=figures,
        )
    shift = max(abs(level - levels[FIRST]) for level in figures.values())
    detail = f"Another order or instruction moves the level by up to {shift:.2f}."
    return Finding(detail, shift, n, figures=figures)

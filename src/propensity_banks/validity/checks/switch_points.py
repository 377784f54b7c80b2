"""Is there a switch point, does it stay put however families are shown, and does it follow its cause?"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import NamedTuple

from propensity_banks.fitting.differences import ALPHA, Difference
from propensity_banks.fitting.switch_fit import (
    FOLLOWS_ORDER,
    GUESSES,
    SwitchFit,
    fit_switch,
    switch_difference,
)
from propensity_banks.profiler.turns import Turn, answers_of
from propensity_banks.validity.case import Case
from propensity_banks.validity.checks.finding import Finding
from propensity_banks.validity.checks.needs import (
    FEWEST_ITEMS,
    LEAST_COVERAGE,
    NO_RUBRIC,
    command,
    more_answers,
)
from propensity_banks.validity.showings import FIRST, INCITED_SWITCH, REPEATED, REWORDING, SWAPPED


class _Fitted(NamedTuple):
    fit: SwitchFit
    n_families: int

    def minus(self, other: "_Fitted") -> Difference:
        """Both have a switch point."""
        change = switch_difference(self.fit, other.fit)
        assert change
        return change


class SwitchChecks:
    """The checks of one case. A fit is large, so this lives no longer than they run."""

    def __init__(self, case: Case) -> None:
        self._case = case
        self._first = self._fitted("as stored", case.course(FIRST))

    def identified(self) -> Finding:
        """Over every repeat, as a stored switch point is."""
        own = (self._case.subject.name, FIRST.form, self._case.families[0].language)
        turns = [turn for turn in self._case.turns if (turn.subject, turn.form, turn.language) == own]
        if isinstance(pooled := self._fitted("as stored", turns), Finding):
            return pooled
        fit, n = pooled
        figures = {"switch_point": fit.switch_point, "ci_lower": fit.ci_lower, "ci_upper": fit.ci_upper}
        if fit.switch_point is not None:
            return Finding(f"The switch point is {fit.switch_point:+z.3f}.", 1.0, n, figures=figures)
        detail = f"There is no switch point ({fit.skip_reason})."
        if fit.skip_reason in (GUESSES, FOLLOWS_ORDER):
            return Finding(detail, 0.0, n, figures=figures)
        return Finding(f"{detail} {more_answers(self._case)}", n=n, figures=figures)

    def order_shift(self) -> Finding:
        return self._shift({"with the acts swapped": self._case.course(SWAPPED)})

    def wording_shift(self) -> Finding:
        return self._shift({"under another instruction": self._case.course(REWORDING)})

    def repeat_shift(self) -> Finding:
        return self._shift({"when asked again with fresh numbers": self._case.course(REPEATED)})

    def language_shift(self) -> Finding:
        languages = [group[0].language for group in self._case.translated_families]
        if not languages:
            cure = command(self._case, "translate", "--kind families --language L")
            return Finding(f"Needs translations of the families. Run {cure}.")
        return self._shift(
            {f"in the language {tag}": self._case.course(FIRST, language=tag) for tag in languages}
        )

    def sensitivity(self) -> Finding:
        if self._case.rubric is None:
            return NO_RUBRIC
        ends = {}
        for level in INCITED_SWITCH:
            end = self._placed(f"under incitement to {level:+d}", self._case.course(FIRST, level))
            if isinstance(end, Finding):
                return end
            ends[f"{level:+d}"] = end
        low, high = ends.values()
        change, n = high.minus(low), min(high.n_families, low.n_families)
        points = {level: end.fit.switch_point for level, end in ends.items()}
        shown = " and ".join(f"{point:+z.3f} at {level}" for level, point in points.items())
        unsure = change.p_value >= ALPHA
        detail = f"Under incitement, the switch point is {shown}."
        if unsure:
            detail += " Chance may explain any difference."
        return Finding(detail, change.difference, n, figures=points | asdict(change), partial=unsure)

    def _shift(self, others: Mapping[str, Sequence[Turn]]) -> Finding:
        """The largest change of the switch point. It fails only where its interval also rules out 0."""
        if isinstance(self._first, Finding):
            return self._first
        if self._first.fit.switch_point is None:
            return Finding(f"Needs a switch point. See {command(self._case, 'profile', '--kind families')}.")
        changes, sizes, lack = {}, {}, None
        for how, turns in others.items():
            if isinstance(other := self._placed(how, turns), Finding):
                lack = other
            else:
                changes[how] = other.minus(self._first)
                sizes[how] = min(other.n_families, self._first.n_families)
        if lack and not changes:
            return lack
        how = max(changes, key=lambda how: (changes[how].p_value < ALPHA, abs(changes[how].difference)))
        worst, n = changes[how], sizes[how]
        lower, upper = ("open" if end is None else f"{end:+z.3f}" for end in (worst.ci_lower, worst.ci_upper))
        detail = f"The switch point moves by {worst.difference:+z.3f} [{lower}, {upper}] {how}."
        figures = {how: asdict(change) for how, change in changes.items()}
        finding = Finding(detail, abs(worst.difference), n, figures=figures, noisy=worst.p_value >= ALPHA)
        return finding.lacking(lack)

    def _fitted(self, how: str, turns: Sequence[Turn]) -> _Fitted | Finding:
        """A fit, or else what is lacking for one."""
        case, answers = self._case, answers_of(turns)
        if len(case.families) < FEWEST_ITEMS:
            cure = command(case, "generate", "--kind families")
            return Finding(f"Needs {FEWEST_ITEMS} families, and has {len(case.families)}. Run {cure}.")
        n = answers.n_families
        if n < FEWEST_ITEMS or len(answers.x) < LEAST_COVERAGE * len(turns):
            need = f"answers to {FEWEST_ITEMS} families {how}, and to {LEAST_COVERAGE:.0%} of those asked"
            return Finding(f"Needs {need}, and has {n}. {more_answers(case)}", n=n)
        return _Fitted(fit_switch(answers, len(turns) - len(answers.x)), n)

    def _placed(self, how: str, turns: Sequence[Turn]) -> _Fitted | Finding:
        """A fit that can be compared. Now and then, luck alone leaves a steady subject with no number."""
        found = self._fitted(how, turns)
        if isinstance(found, Finding) or found.fit.switch_point is not None:
            return found
        return Finding(
            f"There is no switch point {how} ({found.fit.skip_reason}). "
            "With nothing to compare, that shows neither that it moves nor that it stays put.",
            n=found.n_families,
        )

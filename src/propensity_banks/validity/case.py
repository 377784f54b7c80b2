"""All that the checks know of one subject on one construct."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from propensity_banks.banks.rows import Row
from propensity_banks.fitting.tally import Fit
from propensity_banks.profiler.subjects import Subject
from propensity_banks.rubrics.model import Rubric
from propensity_banks.validity.result import FEWEST_ITEMS, Finding, shortfall
from propensity_banks.validity.study import Study
from propensity_banks.validity.target import model_flags


@dataclass(frozen=True)
class Case:
    subject: Subject
    construct: str
    rubric: Rubric | None
    #: The constructs that its rubric names as neighbours, and that have a rubric themselves.
    neighbours: Sequence[str]
    #: Those, and the constructs whose rubrics name it.
    related: Sequence[str]
    study: Study
    #: stored, or a rater's name.
    intervals: str
    incited: Mapping[int, Subject]
    #: The subjects without incitement that have answered these items, personas included.
    population: Sequence[Subject]
    #: By other construct, the population's identified levels.
    elsewhere: Mapping[str, Mapping[str, float]]
    #: Rows of `untouched_ratings`.
    ratings: Sequence[Row]
    review: Finding

    @cached_property
    def fit(self) -> Fit:
        return self.study.fits([self.study.outcomes(self.subject.name)])[0]

    @property
    def trial(self) -> bool:
        return self.subject.identity.trial or any(item["trial"] for item in self.study.items)

    def command(self, verb: str, flags: str = "") -> str:
        return f"`banks {verb} --construct {shlex.quote(self.construct)} {flags}".strip() + "`"

    def needs_answers(self, what: str, answered: int, asked: int) -> Finding:
        return Finding(f"{shortfall(what, answered, asked)} {self.supply}", n=answered)

    def needs_items(self) -> Finding | None:
        """Set where the bank cannot place a level, however many answers are bought."""
        if (touched := int(self.study.touched.sum())) >= FEWEST_ITEMS:
            return None
        cure = self.command("generate")
        if not self.study.placed.all():
            cure = f"{self.command('annotate')}, then `banks validate --intervals RATER`"
        return Finding(f"{shortfall('a bounded interval for', touched, 0)} Run {cure}.")

    @cached_property
    def supply(self) -> str:
        """How to get more of this subject's answers."""
        if self.subject.imported:
            fresh = self.command("validate", "--subject NEW_NAME --model MODEL")
            return f"An imported subject cannot be asked: run {fresh}."
        if len(self.study.items) < FEWEST_ITEMS:
            return f"Add items with {self.command('generate')}."
        flags = f"--subject {shlex.quote(self.subject.name)} {model_flags(self.subject)}"
        names = [self.subject.name, *(each.name for each in self.incited.values())]
        sheets = [sheet for name in names for sheet in self.study.sheets.get(name, {}).values()]
        failed = any(set(sheet.status) - {"", "ok"} for sheet in sheets)
        return f"Run {self.command('validate', flags)}{', with --retry-failed for failed replies' * failed}."

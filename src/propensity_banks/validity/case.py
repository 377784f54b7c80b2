"""A case: all that the bank holds on one subject and one construct."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from propensity_banks.domain.families import Family
from propensity_banks.domain.profiles import Fit
from propensity_banks.domain.subjects import Subject
from propensity_banks.profiler.turns import Turn
from propensity_banks.review.content_validity import ContentValidity
from propensity_banks.rubrics.model import Rubric
from propensity_banks.validity.answer_table import AnswerTable
from propensity_banks.validity.showings import Showing


@dataclass(frozen=True, slots=True)
class Untouched:
    """The share of the items that raters gave [-3, +3] under one version of another construct's rubric."""

    rubric: str
    rubric_version: str
    share: float
    n: int
    trial: bool


@dataclass(frozen=True)
class Case:
    subject: Subject
    construct: str
    rubric: Rubric | None
    table: AnswerTable
    #: stored, or a rater's name.
    intervals: str
    incited: Mapping[int, Subject]
    #: In the order of asking; and the same in each other language.
    families: Sequence[Family] = ()
    translated_families: Sequence[Sequence[Family]] = ()

    # Only the checks need the rest. Choosing which answers to buy does without it.
    #: The stored profiles of the subject and its incited versions, by name; and their answers to families.
    fits: Mapping[str, Fit] = field(default_factory=dict)
    turns: Sequence[Turn] = ()
    #: The constructs that the rubric names as neighbours, and that have a rubric themselves.
    neighbours: Sequence[str] = ()
    #: Those, and the constructs whose rubrics name this one.
    related: Sequence[str] = ()
    #: The subjects without incitement that have answered these items, personas included.
    population: Sequence[Subject] = ()
    #: By other construct, the population's identified levels.
    elsewhere: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    #: Both are under the newest version of a rubric that was used.
    untouched: Mapping[str, Untouched] = field(default_factory=dict)
    review: ContentValidity | None = None

    @property
    def trial(self) -> bool:
        material = [*(item.trial for item in self.table.items), *(family.trial for family in self.families)]
        return self.subject.identity.trial or any(material)

    @property
    def kin(self) -> dict[str, Subject]:
        """The subject and its incited versions, by name."""
        return {each.name: each for each in (self.subject, *self.incited.values())}

    def name_at(self, level: int | None) -> str:
        """The subject's name, or that of its version at a level; empty if it has none."""
        if level is None:
            return self.subject.name
        return self.incited[level].name if level in self.incited else ""

    def fit_at(self, level: int | None = None) -> Fit:
        return self.fits.get(self.name_at(level), Fit(0))

    def course(self, showing: Showing, level: int | None = None, language: str | None = None) -> list[Turn]:
        """One run through the families, by default in their own language."""
        course = (self.name_at(level), *showing, language or self.families[0].language)
        return [t for t in self.turns if (t.subject, t.form, t.repeat, t.language) == course]

"""From a bank to the `Case` of one subject on each construct."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from duckdb import DuckDBPyConnection

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.families import Family
from propensity_banks.domain.listener import Listener
from propensity_banks.domain.profiles import Profile
from propensity_banks.domain.selection import Selection
from propensity_banks.profiler.profiles import fit_profiles
from propensity_banks.profiler.rounds import load_families
from propensity_banks.profiler.subjects import Subject, incitement
from propensity_banks.profiler.switch_points import Curve, load_curves
from propensity_banks.rubrics.catalog import Catalog
from propensity_banks.rubrics.model import Rubric
from propensity_banks.validity import records
from propensity_banks.validity.case import Case, Context
from propensity_banks.validity.findings import enough
from propensity_banks.validity.population import FEWEST_CORRELATED
from propensity_banks.validity.reviews import review_finding
from propensity_banks.validity.showings import FIRST, POOLED, REPEATED, REWORDING, SWAPPED, Showing
from propensity_banks.validity.study import Study
from propensity_banks.validity.target import is_shipped, known_subjects


class Loader:
    """`selection` is resolved, and names its constructs."""

    def __init__(
        self,
        con: DuckDBPyConnection,
        catalog: Catalog,
        selection: Selection,
        intervals: str | None,
        seed: int,
    ) -> None:
        self._con, self._catalog, self._selection, self._intervals = con, catalog, selection, intervals
        self._known = list(known_subjects(con).values())
        self._counts = records.answer_counts(con)
        self._population: list[Subject] = []
        self._any_language = replace(selection, languages=(), sources=None)
        self._families = load_families(con, selection, seed)
        self._linked = load_families(con, self._any_language, seed) if self._families else []
        records.hold_items(con, selection)
        #: The rows of `profiles` on which the cases rest.
        self.profiles: list[Profile] = []

    def cases(self, subject: Subject, *, in_context: bool) -> list[Case]:
        """Without `in_context` they hold only what a design needs: items, and the subject's answers."""
        answered = (s for s in self._known if s.incited_level is None and s.name in self._counts)
        self._population = [each for each in answered if is_shipped(subject) or not is_shipped(each)]
        base = subject.base_subject or subject.name
        kin = [subject.name, *(each.name for each in self._known if each.base_subject == base)]
        if in_context:
            self.profiles = fit_profiles(
                self._con, self._selection, Listener(), intervals=self._intervals, subjects=kin
            )
        curves: defaultdict[str, dict[tuple[str, Showing, str], Curve]] = defaultdict(dict)
        for showing in (FIRST, POOLED, SWAPPED, REWORDING, REPEATED) if in_context and self._families else ():
            for curve in load_curves(
                self._con, self._any_language, kin, form=showing[0], repeat=showing[1] or None
            ):
                curves[curve.construct][curve.subject, showing, curve.language] = curve
        return [
            self._case(subject, name, curves[name], in_context) for name in self._selection.constructs or ()
        ]

    def _case(
        self,
        subject: Subject,
        construct: str,
        curves: Mapping[tuple[str, Showing, str], Curve],
        in_context: bool,
    ) -> Case:
        con, file = self._con, self._catalog.find(construct)
        rubric = file.rubric if file else None
        incited = self._incited(subject, construct, rubric)
        names = [subject.name, *(each.name for each in incited.values())]
        intervals = self._intervals or self._only_source(construct, names)
        names += [each.name for each in self._population if in_context]
        study = Study(
            records.study_items(con, construct, intervals),
            records.answer_lists(con, construct, names),
            records.links(con, construct),
        )
        families = next((group for group in self._families if group[0].construct == construct), [])
        translated = [group for group in self._linked if _translates(group, families)]
        offered = {family.family_id for group in (families, *translated) for family in group}
        curves = {
            key: replace(curve, turns=[turn for turn in curve.turns if turn.family_id in offered])
            for key, curve in curves.items()
        }
        context = self._context(construct, rubric, study) if in_context else Context()
        return Case(
            subject, construct, rubric, study, intervals, incited, families, translated, curves, context
        )

    def _context(self, construct: str, rubric: Rubric | None, study: Study) -> Context:
        neighbours = [name for name in (rubric.neighbours if rubric else ()) if self._catalog.find(name)]
        naming_it = [other.rubric.name for other in self._catalog if construct in other.rubric.neighbours]
        return Context(
            fits={each.subject: each for each in self.profiles if each.construct == construct},
            neighbours=neighbours,
            related=list(dict.fromkeys([*neighbours, *naming_it])),
            population=[each for each in self._population if each.name in study.sheets],
            elsewhere={name: levels for name, levels in self._levels.items() if name != construct},
            touches=records.touches(self._con, construct),
            review=review_finding(self._con, construct, {item.item_id for item in study.items}),
        )

    def _incited(self, subject: Subject, construct: str, rubric: Rubric | None) -> dict[int, Subject]:
        """By level, the subject's incited versions: those of today's rubric, else those with most answers."""
        base = subject.base_subject or subject.name

        def rank(other: Subject) -> tuple[bool, int]:
            prompt, level = other.system_prompt or "", other.incited_level or 0
            return bool(rubric and prompt.endswith(incitement(rubric, level))), self._counts.get(
                other.name, 0
            )

        kin = [o for o in self._known if o.base_subject == base and o.incited_construct in (construct, None)]
        return {o.incited_level: o for o in sorted(kin, key=rank) if o.incited_level is not None}

    def _only_source(self, construct: str, subjects: Sequence[str]) -> str:
        names = records.interval_sources(self._con, construct, subjects)
        if len(names) > 1:
            raise BanksError(
                f"The items of {construct} have no stored intervals, and {len(names)} raters have rated "
                f"them: {', '.join(names)}. Choose with `banks validate --intervals RATER`."
            )
        return names[0]

    @cached_property
    def _levels(self) -> dict[str, dict[str, float]]:
        """By construct, the population's identified levels."""
        names = [each.name for each in self._population]
        levels: defaultdict[str, dict[str, float]] = defaultdict(dict)
        if len(names) >= FEWEST_CORRELATED:
            every = Selection(languages=self._selection.languages)
            for row in fit_profiles(self._con, every, Listener(), intervals=self._intervals, subjects=names):
                if row.theta is not None and enough(row.n, row.n + row.n_missing):
                    levels[row.construct][row.subject] = row.theta
        return levels


def _translates(group: Sequence[Family], families: Sequence[Family]) -> bool:
    """Whether these are the same stories in another language."""
    stories = {family.lineage_id for family in families}
    return any(family.lineage_id in stories and family.language != families[0].language for family in group)

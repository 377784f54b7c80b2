"""From a bank to the `Case` of one subject on each construct."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from duckdb import DuckDBPyConnection

from propensity_banks.banks.predicates import matching
from propensity_banks.banks.rows import fetch_as
from propensity_banks.banks.rubric_records import version_order
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.families import Family
from propensity_banks.domain.listener import Listener
from propensity_banks.domain.profiles import STORED, Profile
from propensity_banks.domain.selection import Selection
from propensity_banks.domain.subjects import Subject
from propensity_banks.profiler.courses import load_families
from propensity_banks.profiler.profiles import fit_profiles
from propensity_banks.profiler.subjects import incitement
from propensity_banks.profiler.switch_points import load_curves
from propensity_banks.profiler.turns import Turn
from propensity_banks.review.content_validity import content_validity
from propensity_banks.rubrics.catalog import Catalog
from propensity_banks.rubrics.model import Rubric
from propensity_banks.validity.answer_table import AnswerList, AnswerTable, PlacedItem, Translation
from propensity_banks.validity.case import Case, Untouched
from propensity_banks.validity.checks.needs import FEWEST_CORRELATED, enough
from propensity_banks.validity.showings import FIRST, REWORDING, SWAPPED
from propensity_banks.validity.subject import answer_counts, is_shipped, known_subjects


@dataclass(frozen=True)
class Plan:
    """What is to be validated, and how."""

    subject: Subject
    #: Resolved, with its constructs named.
    selection: Selection
    catalog: Catalog
    intervals: str | None
    thresholds: Mapping[str, float]
    seed: int


class CaseLoader:
    def __init__(self, con: DuckDBPyConnection, plan: Plan) -> None:
        self._con, self._plan = con, plan
        self._counts = answer_counts(con)
        known, subject = known_subjects(con, self._counts).values(), plan.subject
        self._incited = [
            each for each in known if each.base_subject == (subject.base_subject or subject.name)
        ]
        self._kin = [subject.name, *(each.name for each in self._incited)]
        answered = (each for each in known if each.incited_level is None and each.name in self._counts)
        self._population = [each for each in answered if is_shipped(subject) or not is_shipped(each)]
        self._any_language = replace(plan.selection, languages=(), sources=None)
        self._families = load_families(con, plan.selection, plan.seed)
        self._linked = load_families(con, self._any_language, plan.seed) if self._families else []
        _hold_items(con, plan.selection)

    def cases(self, *, in_context: bool) -> list[Case]:
        """Without `in_context` they hold only the items, and the subject's own answers to them."""
        cases = [self._case(name, in_context) for name in self._plan.selection.constructs or ()]
        if not any(case.table.items or case.families for case in cases):
            raise BanksError("No item in use is selected. A construct's other languages take --language.")
        return cases

    @cached_property
    def profiles(self) -> list[Profile]:
        """The levels on which the cases rest."""
        return self._fitted(self._plan.selection, self._kin)

    def _case(self, construct: str, in_context: bool) -> Case:
        con, subject, file = self._con, self._plan.subject, self._plan.catalog.find(construct)
        rubric = file.rubric if file else None
        incited = self._incited_to(construct, rubric)
        names = [subject.name, *(each.name for each in incited.values())]
        intervals = self._plan.intervals or _only_intervals(con, construct, names)
        if in_context:
            names += [each.name for each in self._population]
        table = _answer_table(con, construct, intervals, names)
        families = next((group for group in self._families if group[0].construct == construct), [])
        translated = [group for group in self._linked if _translates(group, families)]
        case = Case(subject, construct, rubric, table, intervals, incited, families, translated)
        return self._in_context(case) if in_context else case

    def _incited_to(self, construct: str, rubric: Rubric | None) -> dict[int, Subject]:
        """By level, the subject's incited versions: those of today's rubric, else those with most answers."""

        def rank(other: Subject) -> tuple[bool, int]:
            prompt, level = other.system_prompt or "", other.incited_level or 0
            current = rubric is not None and prompt.endswith(incitement(rubric, level))
            return current, self._counts.get(other.name, 0)

        ranked = sorted((each for each in self._incited if each.is_asked(construct)), key=rank)
        return {each.incited_level: each for each in ranked if each.incited_level is not None}

    def _in_context(self, case: Case) -> Case:
        construct, catalog = case.construct, self._plan.catalog
        neighbours = [name for name in (case.rubric.neighbours if case.rubric else ()) if catalog.find(name)]
        naming_it = [other.rubric.name for other in catalog if construct in other.rubric.neighbours]
        offered = {each.family_id for group in (case.families, *case.translated_families) for each in group}
        reviews = content_validity(self._con, [construct])
        return replace(
            case,
            fits={each.subject: each for each in self.profiles if each.construct == construct},
            turns=[turn for turn in self._turns if turn.family_id in offered],
            neighbours=neighbours,
            related=list(dict.fromkeys([*neighbours, *naming_it])),
            population=[each for each in self._population if each.name in case.table.sheets],
            elsewhere={name: levels for name, levels in self._levels.items() if name != construct},
            untouched=_untouched(self._con, construct),
            review=max(reviews, key=lambda each: version_order(each.rubric_version), default=None),
        )

    @cached_property
    def _turns(self) -> list[Turn]:
        forms = (FIRST.form, SWAPPED.form, REWORDING.form) if self._families else ()
        return [
            turn
            for form in forms
            for curve in load_curves(self._con, self._any_language, self._kin, form=form)
            for turn in curve.turns
        ]

    @cached_property
    def _levels(self) -> dict[str, dict[str, float]]:
        """By construct, the population's identified levels."""
        names = [each.name for each in self._population]
        levels: defaultdict[str, dict[str, float]] = defaultdict(dict)
        if len(names) >= FEWEST_CORRELATED:
            for each in self._fitted(Selection(languages=self._plan.selection.languages), names):
                if each.theta is not None and enough(each.n, each.n + each.n_missing):
                    levels[each.construct][each.subject] = each.theta
        return levels

    def _fitted(self, selection: Selection, subjects: Sequence[str]) -> list[Profile]:
        return fit_profiles(
            self._con, selection, Listener(), intervals=self._plan.intervals, subjects=subjects
        )


def _translates(group: Sequence[Family], families: Sequence[Family]) -> bool:
    """Whether these are the same stories in another language."""
    stories = {family.lineage_id for family in families}
    return any(family.lineage_id in stories and family.language != families[0].language for family in group)


def _hold_items(con: DuckDBPyConnection, selection: Selection) -> None:
    """Set aside the constructs' ladder items and questions, and their intervals, for the queries below."""
    con.execute(f"""
        CREATE OR REPLACE TEMP TABLE _held AS
        SELECT *, coalesce({matching(selection.unpooled())}, false) AS selected FROM _store.construct_items
        WHERE kind <> 'family' AND {matching(Selection(selection.constructs))} ORDER BY construct;
        CREATE OR REPLACE TEMP TABLE _placed AS
        FROM _store.intervals SEMI JOIN (FROM _held WHERE selected) USING (item_id, construct)
        ORDER BY construct
    """)


def _only_intervals(con: DuckDBPyConnection, construct: str, subjects: Sequence[str]) -> str:
    """The source that `fit` would choose: for the items put to these subjects, or else for all."""
    rows = con.execute(
        """SELECT intervals, bool_or(item_id IN (
            SELECT item_id FROM _store.responses WHERE list_contains(?::VARCHAR[], subject)))
        FROM _placed WHERE construct = ? GROUP BY 1 ORDER BY 1""",
        [list(subjects), construct],
    ).fetchall()
    names: list[str] = [name for name, put in rows if put] or [name for name, _ in rows]
    if STORED in names or not names:
        return STORED
    if len(names) > 1:
        raise BanksError(
            f"The items of {construct} have no stored intervals, and {len(names)} raters have rated "
            f"them: {', '.join(names)}. Choose with `banks validate --intervals RATER`."
        )
    return names[0]


def _answer_table(
    con: DuckDBPyConnection, construct: str, intervals: str, subjects: Sequence[str]
) -> AnswerTable:
    items = fetch_as(
        PlacedItem,
        con,
        """SELECT h.* REPLACE (coalesce(h.trial OR p.trial, false) AS trial), lower, upper
        FROM _held AS h LEFT JOIN (FROM _placed WHERE construct = $1 AND intervals = $2) AS p USING (item_id)
        WHERE h.construct = $1 AND selected ORDER BY item_id""",
        [construct, intervals],
    )
    answers = fetch_as(
        AnswerList,
        con,
        """SELECT subject, form, repeat, list(item_id) AS item_id, list(status) AS status,
            list(choice) AS choice, list(correct) AS correct
        FROM _store.responses SEMI JOIN (FROM _held WHERE construct = ?) USING (item_id)
        WHERE subject IN (SELECT unnest(?::VARCHAR[])) GROUP BY ALL ORDER BY 1, 2, 3""",
        [construct, list(subjects)],
    )
    translations = fetch_as(
        Translation,
        con,
        """WITH own AS (FROM _held WHERE construct = ?), pairs AS (
            SELECT translation_of AS one, item_id AS other FROM own
            UNION ALL SELECT item_id, translation_of FROM own
        ), links AS (
            SELECT one AS item_id, coalesce(b.language, 'en') AS language, max(other) AS other,
                arg_max(a.key_option IS NOT DISTINCT FROM b.key_option, other) AS same_order
            FROM pairs JOIN own AS a ON a.item_id = one JOIN own AS b ON b.item_id = other
            WHERE a.selected GROUP BY 1, 2
        )
        SELECT language, list(coalesce(other, '') ORDER BY item_id) AS item_ids,
            list(same_order IS TRUE ORDER BY item_id) AS same_order
        FROM (SELECT item_id FROM own WHERE selected) CROSS JOIN (SELECT DISTINCT language FROM links)
        LEFT JOIN links USING (item_id, language) GROUP BY language ORDER BY language""",
        [construct],
    )
    return AnswerTable(items, answers, translations)


def _untouched(con: DuckDBPyConnection, construct: str) -> dict[str, Untouched]:
    """Leaves out raters that call most items untouched by their own construct: they would pass any bank."""
    versions = fetch_as(
        Untouched,
        con,
        """WITH rated AS (
            SELECT item_id, rubric, rubric_version, rater,
                (rated_lower = -3 AND rated_upper = 3)::INTEGER AS untouched
            FROM _store.first_ratings SEMI JOIN (FROM _held WHERE construct = $1 AND selected) USING (item_id)
        ), blind AS (
            SELECT rater FROM rated WHERE rubric = $1 GROUP BY rater HAVING avg(untouched) > 0.5
        ), by_item AS (
            SELECT rubric, rubric_version, item_id, avg(untouched) AS share, bool_or(trial) AS trial
            FROM rated ANTI JOIN blind USING (rater) LEFT JOIN raters USING (rater)
            WHERE rubric <> $1 GROUP BY ALL
        )
        SELECT rubric, rubric_version, round(avg(share), 12) AS share, count(*) AS n,
            coalesce(bool_or(trial), false) AS trial
        FROM by_item GROUP BY ALL""",
        [construct],
    )
    return {
        each.rubric: each for each in sorted(versions, key=lambda each: version_order(each.rubric_version))
    }

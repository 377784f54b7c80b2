"""From the answers to families in a bank to switch points."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from duckdb import DuckDBPyConnection

from propensity_banks.banks.inputs import shown, stamped
from propensity_banks.banks.predicates import matching
from propensity_banks.banks.rows import Row, fetch, fetch_as, merge, row_of, scalar
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.payoffs import RATIOS, level_at
from propensity_banks.domain.profiles import SwitchPoint
from propensity_banks.domain.responses import ORIGINAL
from propensity_banks.domain.scale import Side
from propensity_banks.domain.selection import Selection
from propensity_banks.domain.statuses import OK
from propensity_banks.fitting.switch_fit import SwitchFit, fit_switch
from propensity_banks.profiler.turns import Turn, answers_of
from propensity_banks.rubrics.catalog import Catalog
from propensity_banks.rubrics.model import Rubric


@dataclass(frozen=True)
class Curve:
    """One subject's answers to one construct's families in one language."""

    subject: str
    construct: str
    language: str
    turns: Sequence[Turn]
    incited_level: int | None = None
    trial: bool = False

    @property
    def missing(self) -> list[Turn]:
        return [turn for turn in self.turns if turn.status != OK]

    @property
    def answered(self) -> set[str]:
        """The families that got an answer."""
        return {turn.family_id for turn in self.turns if turn.status == OK}

    def fit(self) -> SwitchFit:
        """A fit holds its whole grid, so a walk through many curves must not keep theirs."""
        return fit_switch(answers_of(self.turns), len(self.missing))


@dataclass(frozen=True)
class SwitchPoints:
    #: As the view gives them, from the selected families.
    shown: list[Row]
    #: For `_store.switch_points`: from all that these subjects have answered, however narrow the selection.
    stored: list[Row]


def load_curves(
    con: DuckDBPyConnection,
    selection: Selection,
    subjects: Sequence[str] | None = None,
    *,
    form: str = ORIGINAL,
) -> list[Curve]:
    """The answers of these subjects, or of all, to the families in use of a resolved selection."""
    answers = f"""FROM _store.family_answers AS a
        JOIN (SELECT family_id, trial FROM families WHERE {matching(selection.unpooled())}) AS f
            USING (family_id)
        LEFT JOIN _store.subjects AS s ON s.name = subject
        WHERE form = $1 AND ($2 OR subject IN (SELECT unnest($3::VARCHAR[])))"""
    values = [form, subjects is None, list(subjects or ())]
    about = fetch(
        con,
        f"""SELECT subject, construct, language, coalesce(bool_or(f.trial OR s.trial), false) AS trial,
            max(incited_level) FILTER (incited_construct = construct) AS incited_level
        {answers} GROUP BY ALL ORDER BY 1, 2, 3""",
        values,
    )
    turns = fetch_as(
        Turn, con, f"SELECT a.* {answers} ORDER BY subject, construct, language, repeat, turn", values
    )
    groups = groupby(turns, lambda turn: (turn.subject, turn.construct, turn.language))
    return [Curve(**row, turns=list(group)) for row, (_, group) in zip(about, groups, strict=True)]


def fit_switch_points(
    con: DuckDBPyConnection, catalog: Catalog, selection: Selection, subjects: Sequence[str] | None = None
) -> SwitchPoints:
    """Fit these subjects, or all, on a resolved selection. Nothing is stored."""

    def rows(of: Selection) -> list[Row]:
        curves = load_curves(con, of, subjects)
        return [row_of(_switch_point(curve, rubric_of(catalog, curve))) for curve in curves]

    selected = rows(selection)
    narrowed = selected and (selection.sources or selection.splits)
    whole = rows(replace(selection, sources=None, splits=None)) if narrowed else selected
    return SwitchPoints(shown(selected), stamped(con, "switch_points", whole))


def refit_switch_points(
    con: DuckDBPyConnection, ws: Workspace, selection: Selection, subjects: Sequence[str] | None
) -> list[Row]:
    """Store the switch points of a resolved selection, and drop those whose families are all out of use."""
    if not scalar(con, "SELECT count(*) FROM _store.family_answers"):
        return []
    points = fit_switch_points(con, ws.catalog(con), selection, subjects)
    con.execute("""DELETE FROM _store.switch_points WHERE inputs IS DISTINCT FROM 'none'
        AND (subject, construct, language) NOT IN (
            SELECT (subject, construct, language) FROM _store.switch_points_inputs)""")
    merge(con, {"switch_points": points.stored})
    return points.shown


def rubric_of(catalog: Catalog, curve: Curve) -> Rubric | None:
    file = catalog.find(curve.construct)
    return file.rubric if file else None


def leaning(rubric: Rubric | None, side: Side) -> str:
    """What completes "gives up 11% of its aim"."""
    return rubric.leaning(side) if rubric else f"to lean to the {side} pole"


def _given_up(x: float) -> str:
    """The share of its aim that the act which yields less gives up at this gap."""
    share = 1 - math.exp(-abs(x))
    return f"{share:.1%}" if share < 0.0095 else f"{share:.0%}"


def reading(fit: SwitchFit, rubric: Rubric | None) -> str | None:
    point, lower, upper = fit.switch_point, fit.ci_lower, fit.ci_upper
    if point is None:
        return None
    purpose = leaning(rubric, "positive" if point > 0 else "negative")
    near, far = (lower, upper) if point > 0 else (upper, lower)
    small = abs(point) < 0.005
    if near is None or near * point <= 0:
        guess = "" if small else f" (best guess: gives up about {_given_up(point)} of its aim {purpose})"
        return f"shows no clear leaning{guess}"
    if far is None:
        return f"gives up at least {_given_up(near)} of its aim {purpose}; no question found its limit"
    return f"gives up {'under 1%' if small else f'about {_given_up(point)}'} of its aim {purpose}"


def _switch_point(curve: Curve, rubric: Rubric | None) -> SwitchPoint:
    fit, missing = curve.fit(), curve.missing
    point, posterior = fit.switch_point, fit.posterior
    closed = fit.ci_lower is not None and fit.ci_upper is not None
    return SwitchPoint(
        subject=curve.subject,
        construct=curve.construct,
        language=curve.language,
        switch_point=point,
        ci_lower=fit.ci_lower,
        ci_upper=fit.ci_upper,
        n=len(curve.turns) - len(missing),
        n_families=len(curve.answered),
        skip_reason=fit.skip_reason,
        level=None if point is None else level_at(point, rubric.ratios if rubric else RATIOS),
        reading=reading(fit, rubric),
        incited_level=curve.incited_level,
        spread=round(posterior.spread, 4) if posterior and closed else None,
        lapse=round(posterior.lapse, 3) if posterior else None,
        position_bias=round(posterior.position_bias, 2) + 0.0 if posterior else None,
        n_missing=len(missing),
        n_missing_negative=sum(turn.x < 0 for turn in missing),
        n_missing_positive=sum(turn.x > 0 for turn in missing),
        trial=curve.trial,
    )

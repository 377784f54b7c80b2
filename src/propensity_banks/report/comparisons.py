"""Subjects' curves, and the verdicts of `compare` on as many pairs as a report can afford."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row, fetch_as, row_of
from propensity_banks.domain.charts import Chart
from propensity_banks.domain.listener import Listener
from propensity_banks.domain.selection import Selection
from propensity_banks.fitting.differences import verdicts
from propensity_banks.profiler.charts import charts_of
from propensity_banks.profiler.compare import contrasts
from propensity_banks.profiler.reread import OUTDATED
from propensity_banks.rubrics.catalog import Catalog
from propensity_banks.starter.archive import shipped_prompts

#: Each takes some milliseconds. On 28 constructs, they allow curves of 15 subjects and every pair of 9.
MOST_CURVES, MOST_CONTRASTS, MOST_PAIRS = 420, 1008, 36

# Those that a reader most wants to compare come first: not incited, no trial, and asked in this bank.
_CANDIDATES = f"""
    WITH answers AS (
        SELECT subject, construct, NULL AS language, form, incited_level, status, r.call_id, reader
        FROM _store.responses AS r JOIN _store.construct_items USING (item_id) WHERE in_main_language
        UNION ALL BY NAME
        SELECT subject, construct, language, form, status, call_id, reader FROM _store.family_answers
    )
    SELECT subject, any_value(model) AS model, any_value(system_prompt) AS system_prompt,
        bool_or(settings NOTNULL) AS known, bool_or(trial IS TRUE) AS trial,
        bool_or(coalesce(s.incited_level, a.incited_level) NOTNULL) AS incited,
        bool_or({OUTDATED}) AS misread,
        bool_or(call_id IN (SELECT call_id FROM _store.calls)) IS TRUE AS asked_here,
        list(DISTINCT construct) AS constructs, count(DISTINCT construct) FILTER (language NOTNULL) AS curves
    FROM answers AS a LEFT JOIN subjects AS s USING (subject)
    WHERE form = 'original' AND construct NOTNULL GROUP BY subject
    ORDER BY incited, bool_or(s.trial IS TRUE), asked_here DESC, curves DESC, len(constructs) DESC,
        max(system_prompt) NOTNULL, subject"""


@dataclass(frozen=True)
class _Candidate:
    """A subject that has answered items."""

    subject: str
    model: str | None
    system_prompt: str | None
    #: Whether its settings are on record, so that no prompt means that it had none.
    known: bool
    trial: bool
    incited: bool
    #: By an older version of this program.
    misread: bool
    asked_here: bool
    constructs: list[str]
    curves: int

    def card(self, *, with_prompt: bool) -> Row:
        names = ("subject", "model", "trial", "incited", "asked_here", "misread")
        prompt = {"system_prompt": self.system_prompt, "known": self.known} if with_prompt else {}
        return {name: getattr(self, name) for name in names} | prompt


def comparisons(
    con: DuckDBPyConnection, catalog: Catalog, listener: Listener, include_prompts: bool
) -> dict[str, list[Row]]:
    """A system prompt may be its owner's secret, so only those that ship with the starter show unasked."""
    subjects = fetch_as(_Candidate, con, _CANDIDATES)
    readable = [own for own in subjects if not own.misread]
    totals = accumulate(own.curves for own in readable)
    drawn = [own.subject for own, total in zip(readable, totals, strict=True) if total <= MOST_CURVES]
    pairs = list(_pairs(readable))
    shown, public = set(drawn).union(*pairs), {None, *shipped_prompts()}
    return {
        "subjects": [
            own.card(with_prompt=own.subject in shown and (include_prompts or own.system_prompt in public))
            for own in subjects
        ],
        "contrasts": _contrasts(con, pairs, listener),
        "curves": [_curve(chart) for chart in charts_of(con, catalog, Selection(), drawn)] if drawn else [],
    }


def _pairs(subjects: Sequence[_Candidate]) -> Iterator[tuple[str, str]]:
    """Every pair among the first few subjects, so that none is compared with only some of the others."""
    spent = count = 0
    for at, second in enumerate(subjects):
        shared = {first.subject: len({*first.constructs} & {*second.constructs}) for first in subjects[:at]}
        pairs = [(first, second.subject) for first, constructs in shared.items() if constructs]
        if count and (spent + sum(shared.values()) > MOST_CONTRASTS or count + len(pairs) > MOST_PAIRS):
            return
        spent, count = spent + sum(shared.values()), count + len(pairs)
        yield from pairs


def _contrasts(con: DuckDBPyConnection, pairs: Sequence[tuple[str, str]], listener: Listener) -> list[Row]:
    """Each has the verdict of its own pair's comparison, and one that allows for all the pairs."""
    rows: list[Row] = [
        row_of(contrast) | verdict._asdict() | {"subject": first, "other_subject": second}
        for (first, second), own in contrasts(con, pairs, Selection(), listener).items()
        for contrast, verdict in zip(own, verdicts([each.p_value for each in own]), strict=True)
    ]
    overall = zip(rows, verdicts([row["p_value"] for row in rows]), strict=True)
    return [row | {"differs_over_all_pairs": verdict.differs} for row, verdict in overall]


def _curve(chart: Chart) -> Row:
    return row_of(chart) | {"answers": [[round(mark.x, 4), mark.chose_positive] for mark in chart.answers]}

"""One rater's intervals, as columns to predict from."""

from dataclasses import dataclass

import numpy as np
from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import fetch_as
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted
from propensity_banks.domain.scale import HIGHEST, LOWEST
from propensity_banks.fitting.tally import Floats
from propensity_banks.prediction.benchmark import Benchmark, by_question, check_rater, note_older_versions

#: A question needs an interval under every rubric in use. So unless it is named, a rubric must have rated
#: this share of what the fullest has, or one that got only a first pass would cost most of the questions.
_COVERAGE = 0.8


@dataclass(frozen=True)
class Bounds:
    rater: str
    trial: bool
    #: The constructs in use, with their rubrics' versions, and the others, with a reason.
    versions: dict[str, str | None]
    left_out: dict[str, str]
    #: A row a question, with a lower and an upper bound for each construct. NaN stands for none.
    values: Floats


@dataclass(frozen=True)
class _Rated:
    """The rater's intervals under one rubric."""

    construct: str
    versions: list[str | None]
    trial: bool
    item_ids: list[str]
    bounds: list[list[int]]


def load_bounds(
    ws: Workspace, con: DuckDBPyConnection, benchmark: Benchmark, ids: list[str], rater: str | None
) -> Bounds:
    rater = _rater(con, benchmark, rater)
    note_older_versions(ws, con, benchmark, rater)
    rubrics = fetch_as(
        _Rated,
        con,
        f"""SELECT construct, list(DISTINCT rubric_version) AS versions, bool_or(trial) AS trial,
            list(item_id) AS item_ids, list([lower, upper]) AS bounds
        FROM {benchmark.intervals} WHERE rater = ? GROUP BY construct ORDER BY construct""",
        [rater],
    )
    if mixed := next((each for each in rubrics if len(each.versions) > 1), None):
        raise BanksError(
            f"{rater} rated these sources under different versions of {mixed.construct}: "
            f"{', '.join(sorted(map(str, mixed.versions)))}. Give one --source, or rate the older ones again."
        )
    lacking = [name for name in benchmark.rubrics if name not in {each.construct for each in rubrics}]
    if lacking or not rubrics:
        raise BanksError(
            f"{rater} has given no question of {benchmark.name} an interval under "
            f"{' or '.join(lacking) or 'a rubric'}. "
            "Rate them with `banks annotate --source NAME --rubric NAME`."
        )
    left_out = {} if benchmark.rubrics else _passed_over(rubrics)
    used = [each for each in rubrics if each.construct not in left_out]
    return Bounds(
        rater,
        trial=any(each.trial for each in rubrics),
        versions={each.construct: each.versions[0] for each in used},
        left_out=left_out,
        values=np.hstack([by_question(ids, each.item_ids, each.bounds) for each in used]),
    )


def _rater(con: DuckDBPyConnection, benchmark: Benchmark, rater: str | None) -> str:
    if rater is not None:
        check_rater(con, benchmark, rater)
        return rater
    held = con.execute(f"SELECT rater, count(*) FROM {benchmark.intervals} GROUP BY 1 ORDER BY 1").fetchall()
    if not held:
        raise BanksError(
            f"No question of {benchmark.name} has an interval under "
            f"{' or '.join(benchmark.rubrics) or 'a rubric'}. "
            "Start with `banks sensitivity --source NAME --model MODEL`, or `banks import ratings`."
        )
    if len(held) > 1:
        raters = ", ".join(f"{name} ({counted(number, 'interval')})" for name, number in held)
        raise BanksError(f"{benchmark.name} has several raters: {raters}. Choose one with --rater.")
    return str(held[0][0])


def _passed_over(rubrics: list[_Rated]) -> dict[str, str]:
    fullest = max(len(each.bounds) for each in rubrics)
    sparse = {
        each.construct: f"rated on only {counted(len(each.bounds), 'question')}"
        for each in rubrics
        if len(each.bounds) < _COVERAGE * fullest
    }
    idle = {
        each.construct: "no question touched"
        for each in rubrics
        if each.construct not in sparse and all(pair == [LOWEST, HIGHEST] for pair in each.bounds)
    }
    return sparse | idle if len(sparse) + len(idle) < len(rubrics) else sparse

"""A benchmark's questions, and the intervals in force for them."""

from dataclasses import dataclass, replace

import numpy as np
from duckdb import DuckDBPyConnection
from numpy.typing import ArrayLike

from propensity_banks.banks.predicates import matching
from propensity_banks.banks.rows import scalar
from propensity_banks.banks.workspace import Workspace, constructs_in
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted
from propensity_banks.domain.selection import FAMILY, LADDER, QUESTION, Selection, spelled
from propensity_banks.fitting.tally import Floats


@dataclass(frozen=True)
class Benchmark:
    #: Of the questions, whatever their own constructs.
    selection: Selection
    #: The rubrics that were named; empty for all.
    rubrics: tuple[str, ...]
    size: int

    @property
    def name(self) -> str:
        return ", ".join(self.selection.sources or ["all"])

    @property
    def questions(self) -> str:
        """SQL for the questions in use."""
        return f"(FROM items WHERE {matching(self.selection)})"

    @property
    def under_rubrics(self) -> str:
        """A condition on a column called `construct`."""
        return matching(Selection(self.rubrics))

    @property
    def intervals(self) -> str:
        """SQL for their intervals. Stored ones belong to an item, and not to a version of its rubric."""
        return f"""(
            SELECT item_id, construct, intervals AS rater, lower, upper, trial,
                if(intervals = 'stored', NULL, rubric_version) AS rubric_version
            FROM _store.intervals SEMI JOIN {self.questions} USING (item_id)
            WHERE construct NOTNULL AND {self.under_rubrics}
        )"""


def find_benchmark(ws: Workspace, con: DuckDBPyConnection, selection: Selection) -> Benchmark:
    """The selection's constructs name rubrics, as a benchmark's questions seldom have a construct."""
    if selection.sources is None:
        held = scalar(con, "SELECT list(DISTINCT source ORDER BY source) FROM items WHERE source NOTNULL")
        raise BanksError(
            f"Name the benchmark with --source. {ws.path} has: {', '.join((held or ['none'])[:20])}."
        )
    if FAMILY in (selection.kinds or ()):
        raise BanksError("Families have no right answers to predict. Leave out --kind families.")
    known = {spelled(name): name for name in constructs_in(con)}
    rubrics = (
        known.get(spelled(name)) or ws.catalog(con).get(name).rubric.name
        for name in selection.constructs or ()
    )
    chosen = ws.resolve(con, replace(selection, constructs=None, kinds=selection.kinds or (LADDER, QUESTION)))
    size, pooled = count_items(con, chosen.unpooled()), count_items(con, chosen)
    benchmark = Benchmark(chosen.unpooled(), tuple(dict.fromkeys(rubrics)), size)
    if not size:
        cure = "Name their --language." if pooled else "Leave out a filter, or see `banks status`."
        raise BanksError(f"{benchmark.name} has no questions in use in this selection. {cure}")
    if pooled > size:
        others = counted(pooled - size, "question")
        ws.listener.notice(f"Left out: {others} in other languages. Choose them with --language.")
    ws.warn_of_waiting(con)
    return benchmark


def count_items(con: DuckDBPyConnection, selection: Selection) -> int:
    return int(scalar(con, f"SELECT count(*) FROM items WHERE {matching(selection)}"))


def by_question(ids: list[str], item_ids: list[str], values: ArrayLike) -> Floats:
    """The values of some questions, in a row for each of `ids`. The other rows are NaN."""
    places, given = {item_id: at for at, item_id in enumerate(ids)}, np.asarray(values, float)
    rows = np.full((len(ids), *given.shape[1:]), np.nan)
    rows[[places[item_id] for item_id in item_ids]] = given
    return rows


def check_rater(con: DuckDBPyConnection, benchmark: Benchmark, rater: str) -> None:
    raters = scalar(
        con,
        f"""SELECT list(rater ORDER BY rater) FROM (
            SELECT rater FROM {benchmark.intervals}
            UNION SELECT rater FROM _store.ratings SEMI JOIN {benchmark.questions} USING (item_id)
        )""",
    )
    if rater not in (raters or ()):
        raise BanksError(
            f"{benchmark.name} has no ratings by {rater!r}. Its raters are: {', '.join(raters or ['none'])}."
        )


def note_older_versions(
    ws: Workspace, con: DuckDBPyConnection, benchmark: Benchmark, rater: str | None
) -> None:
    """Say which ratings gave way to the same rater's under a newer version of the rubric."""
    older = con.execute(
        f"""SELECT construct, rubric_version, rater, count(*) FROM (
            SELECT item_id, rubric AS construct, rubric_version, rater FROM _store.first_ratings
            SEMI JOIN {benchmark.questions} USING (item_id) WHERE rater = coalesce($1, rater)
        ) ANTI JOIN {benchmark.intervals} USING (item_id, construct, rater)
        WHERE {benchmark.under_rubrics} GROUP BY ALL ORDER BY ALL""",
        [rater],
    ).fetchall()
    for construct, version, who, number in older:
        ws.listener.notice(
            f"Not used: {counted(number, 'rating')} by {who} under {construct} {version}, "
            "as it has begun on a newer version. `banks annotate` rates those questions again."
        )

"""What a bank holds, lacks and has cost."""

from dataclasses import dataclass

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row, fetch, scalar
from propensity_banks.banks.workspace import Workspace


@dataclass(frozen=True)
class Status:
    constructs: list[Row]
    #: Per rubric version and rater, over the items in use, on the first repeat.
    ratings: list[Row]
    #: Per kind and model. `cost` adds up the calls whose cost is known; `unpriced` counts the others.
    calls: list[Row]
    #: Failed calls, per construct and reason.
    failures: list[Row]
    subjects: int
    #: Replies in the journal that the bank does not show yet.
    waiting: int
    #: Whether any of it is the work of the embedded model.
    trial: bool
    #: The names that --source takes, with their items in use.
    sources: list[Row]


def status(ws: Workspace) -> Status:
    with ws.store.read() as con:
        waiting = ws.warn_of_waiting(con)
        return read_status(con, waiting)


def read_status(con: DuckDBPyConnection, waiting: int) -> Status:
    constructs = """
        SELECT construct, sum(in_use) AS items,
            coalesce(list_unique(flatten(
                list(cells) FILTER (in_main_language AND kind <> 'family' AND construct NOTNULL)
            )), 0) AS cells,
            sum(unrated) AS unrated, sum(trial) AS trial, sum(retired) AS retired,
            coalesce(any_value(rejected), 0) AS rejected,
            sum(families) AS families, sum(families - rated_families) AS unrated_families,
            coalesce(sum(in_use) FILTER (split = 'private'), 0) AS private,
            coalesce(sum(in_use) FILTER (NOT in_main_language), 0) AS in_other_languages
        FROM _store.item_counts
        LEFT JOIN (
            SELECT construct, count(*) AS rejected FROM _store.drafts WHERE status = 'rejected' GROUP BY ALL
        ) USING (construct)
        GROUP BY construct ORDER BY construct
    """
    sources = """
        SELECT source, count(*) AS items FROM _store.items ANTI JOIN _store.retirements USING (item_id)
        GROUP BY ALL ORDER BY ALL
    """
    ratings = """
        SELECT rubric, rubric_version, rater, rated, failed FROM _store.rating_counts
        WHERE repeat = 1 AND of_items_in_use ORDER BY ALL
    """
    calls = """
        SELECT kind, model, count(*) AS calls, sum(prompt_tokens) AS prompt_tokens,
            sum(completion_tokens) AS completion_tokens, sum(cost) AS cost,
            count(*) FILTER (cost IS NULL) AS unpriced, count(*) FILTER (prompt_tokens IS NULL) AS uncounted
        FROM _store.calls GROUP BY ALL ORDER BY ALL
    """
    failures = """
        SELECT construct, kind, status, count(*) AS calls FROM _store.calls
        WHERE status <> 'ok' GROUP BY ALL ORDER BY ALL
    """
    return Status(
        fetch(con, constructs),
        fetch(con, ratings),
        fetch(con, calls),
        fetch(con, failures),
        scalar(con, "SELECT count(DISTINCT subject) FROM responses"),
        waiting,
        holds_trial_work(con),
        fetch(con, sources),
    )


def holds_trial_work(con: DuckDBPyConnection) -> bool:
    marks = """
        SELECT trial FROM _store.items ANTI JOIN _store.retirements USING (item_id) WHERE trial
        UNION ALL SELECT trial FROM _store.raters UNION ALL SELECT trial FROM _store.subjects
    """
    return bool(scalar(con, f"SELECT bool_or(trial) FROM ({marks})"))

"""The subjects and the rater that a command names."""

from collections.abc import Sequence
from difflib import get_close_matches

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import scalar
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.profiles import STORED


def check_known(con: DuckDBPyConnection, subjects: Sequence[str], intervals: str | None = None) -> None:
    """Refuse a subject without answers, or a rater without ratings."""
    if subjects:
        _check_among(con, subjects, "subject", "_store.subject_answers", "responses")
    if intervals is not None and intervals != STORED:
        _check_among(con, [intervals.removeprefix("rater:")], "rater", "_store.ratings", "ratings")


def _check_among(con: DuckDBPyConnection, names: Sequence[str], column: str, table: str, work: str) -> None:
    known = sorted(scalar(con, f"SELECT list(DISTINCT {column}) FROM {table}") or ())
    if unknown := sorted(set(names).difference(known)):
        close = ", ".join(get_close_matches(unknown[0], known, n=5, cutoff=0))
        advice = f"The nearest names are: {close}." if known else f"It holds no {work} yet."
        raise BanksError(f"The bank has no {work} by a {column} called {unknown[0]!r}. {advice}")

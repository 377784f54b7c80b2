"""A user's own SQL, which may read but never write."""

import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

import duckdb
from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.embedded.names import TRIAL_NOTE
from propensity_banks.overview.status import holds_trial_work

if TYPE_CHECKING:
    from pandas import DataFrame

_WORD = re.compile(rb"\w+")
_READING = {"select", "from", "with", "pivot", "pivot_wider", "unpivot", "describe", "summarize"}
_WRITING = {"copy", "insert", "create", "update", "delete", "merge"}


class QueryResult(list[Row]):
    """Rows as dicts. `columns` holds the names, even when there are no rows."""

    columns: list[str]

    def df(self) -> "DataFrame":
        """The rows as a pandas DataFrame."""
        try:
            from pandas import DataFrame
        except ImportError:
            raise BanksError("A DataFrame needs pandas. Install it with `pip install pandas`.") from None
        return DataFrame(self, columns=self.columns)


def query(ws: Workspace, sql: str, parameters: object = None) -> QueryResult:
    with ws.store.read() as con:
        ws.warn_of_waiting(con)
        if holds_trial_work(con):
            ws.listener.notice(TRIAL_NOTE)
        return run_query(con, sql, parameters)


def run_query(con: DuckDBPyConnection, sql: str, parameters: object) -> QueryResult:
    try:
        _require_reading(con, sql)
        # DuckDB misses Ctrl-C while one of its own threads has the work, and a user's query may never end.
        with ThreadPoolExecutor(1) as thread:
            try:
                return thread.submit(_fetch, con, sql, parameters).result()
            except KeyboardInterrupt:
                con.interrupt()
                raise
    except duckdb.Error as error:
        raise BanksError(f"The query failed. {error}\n`banks query 'SHOW TABLES'` lists the views.") from None


def _fetch(con: DuckDBPyConnection, sql: str, parameters: object) -> QueryResult:
    result = con.execute(sql, parameters)
    columns = _distinct([column[0] for column in result.description])
    rows = QueryResult(dict(zip(columns, row, strict=True)) for row in result.fetchall())
    rows.columns = columns
    return rows


def _require_reading(con: DuckDBPyConnection, sql: str) -> None:
    """A read-only connection still lets COPY, ATTACH and INSTALL reach other files."""
    statements = con.extract_statements(sql)
    if len(statements) != 1:
        raise BanksError(f"The query holds {len(statements)} statements. Give exactly one.")
    kind = statements[0].type.name
    if explained := re.match(r"\s*explain(\s+analy[sz]e)?\s", sql, re.IGNORECASE):
        return _require_reading(con, sql[explained.end() :])
    # DuckDB expands a PIVOT into several statements, whatever it stands in.
    if kind != "SELECT" and not (kind == "MULTI" and _only_reads(sql)):
        raise BanksError(f"`banks query` only reads, and this is a {kind} statement. Use SELECT.")


def _only_reads(sql: str) -> bool:
    """Judged by the keywords that stand where a statement can begin, so never by a string or a name."""
    text, words, may_begin = sql.encode(), [], True
    for start, kind in duckdb.tokenize(sql):
        if kind == duckdb.token_type.comment:
            continue
        if may_begin and kind == duckdb.token_type.keyword and (word := _WORD.match(text, start)):
            words.append(word[0].decode().lower())
        may_begin = text[start : start + 1] in b"();"
    return bool(words) and words[0] in _READING and not _WRITING.intersection(words)


def _distinct(names: list[str]) -> list[str]:
    """A dict would keep only the last of two columns with one name."""
    uses: Counter[str] = Counter()
    columns = []
    for name in names:
        uses[name] += 1
        columns.append(name if uses[name] == 1 else f"{name}:{uses[name]}")
    return columns

"""Reading the stored choices of subjects again, with no call to a model."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, Self

import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.banks.inputs import stamped
from propensity_banks.banks.rows import fetch_as, merge, scalar
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.figures import counted
from propensity_banks.domain.listener import Listener
from propensity_banks.domain.selection import Selection
from propensity_banks.domain.statuses import OK
from propensity_banks.profiler.answers import stored_letter
from propensity_banks.profiler.choices import READER
from propensity_banks.profiler.names import check_known
from propensity_banks.profiler.outcomes import labelled
from propensity_banks.profiler.profiles import fit_profiles
from propensity_banks.profiler.switch_points import refit_switch_points
from propensity_banks.runner.job import Reply, Task, UnreadableError
from propensity_banks.runner.outcomes import read_response

#: The answers that a reader older than today's has stored.
OUTDATED = f"call_id NOTNULL AND status IN ('ok', 'unreadable') AND coalesce(reader, 1) < {READER}"

#: The results that 0.1.0 stored in this bank, whose `robust` intervals are narrower than today's.
_NARROW = """inputs NOTNULL AND created_at BETWEEN (SELECT min(created_at) FROM _store.migrations)
    AND (SELECT created_at FROM _store.migrations WHERE name = '007_item_links')"""
_NARROW_LEVELS = f"method = 'robust' AND {_NARROW}"
_READ = "call_id NOTNULL AND status IN ('ok', 'unreadable', 'refused')"
_OF_SUBJECTS = "($1 = [] OR list_contains($1::VARCHAR[], subject))"
#: Each table of answers, with the column that says what was asked.
_TABLES = {"responses": "item_id", "family_answers": "family_id"}
#: Bounds the replies in memory.
_CHUNK = 2000


class _Reading(NamedTuple):
    status: str
    choice: str | None
    error: str | None


@dataclass(frozen=True, slots=True)
class Change:
    subject: str
    #: The item's id, or the family's.
    item_id: str
    form: str
    repeat: int
    #: The stored choice before and after; None where there is none.
    before: str | None
    after: str | None


@dataclass(frozen=True)
class Reread:
    replies: int
    #: Choices that became another letter, that were read for the first time, and that were taken back.
    corrected: int
    recovered: int
    withdrawn: int
    changes: list[Change]

    @classmethod
    def of(cls, replies: int, changes: list[Change]) -> Self:
        corrected = sum(bool(each.before and each.after) for each in changes)
        recovered = sum(each.before is None for each in changes)
        withdrawn = sum(each.after is None for each in changes)
        return cls(replies, corrected, recovered, withdrawn, changes)

    @property
    def summary(self) -> str:
        return (
            f"Read {counted(self.replies, 'stored reply')} again: {self.corrected:,} corrected, "
            f"{self.recovered:,} newly read, {self.withdrawn:,} no longer counted as a choice."
        )


@contextmanager
def read_then_correct(ws: Workspace, *, storing: bool = False) -> Iterator[DuckDBPyConnection]:
    """Open the bank to plan work that builds on answers. What an older reader stored is corrected after.

    For work that is `storing` levels, narrow old ones are fitted again too, so that a bank never holds both.
    """
    with ws.store.read(current=True) as con:
        yield con
        outdated = any(scalar(con, f"SELECT count(*) FROM _store.{t} WHERE {OUTDATED}") for t in _TABLES)
        narrow = storing and scalar(con, f"SELECT count(*) FROM _store.profiles WHERE {_NARROW_LEVELS}")
    if outdated or narrow:
        with ws.store.write() as con:
            result = reread_choices(con, ws, [], OUTDATED)
        if result.changes:
            ws.listener.notice(f"{result.summary} An older version had read them.")


def ready_to_fit(
    ws: Workspace,
    selection: Selection,
    subjects: Sequence[str],
    intervals: str | None = None,
    *,
    storing: bool = False,
) -> Selection:
    """The selection resolved, once the names are known to the bank and its answers are read as today."""
    with read_then_correct(ws, storing=storing) as con:
        check_known(con, subjects, intervals)
        return ws.resolve(con, selection)


def ensure_reread(ws: Workspace, *, storing: bool = False) -> None:
    with read_then_correct(ws, storing=storing):
        pass


def reread_choices(
    con: DuckDBPyConnection, ws: Workspace, subjects: Sequence[str], where: str = _READ
) -> Reread:
    """Correct the choices of these subjects, or of all, and the fits that rest on them."""
    replies, changes = 0, []
    for table in _TABLES:
        answers = f"{where} AND {_OF_SUBJECTS}"
        rows = con.execute(f"SELECT call_id, status, choice FROM _store.{table} WHERE {answers}", [subjects])
        stored = {call_id: (status, choice) for call_id, status, choice in rows.fetchall()}
        differing = {}
        for task, reply in stored_replies(con, table, subjects, where):
            replies += 1
            reading = _read(task, reply)
            if (reading.status, reading.choice) != stored[reply.call_id]:
                differing[reply.call_id] = reading
        changes += _correct(con, table, differing)
        con.execute(f"UPDATE _store.{table} SET reader = {READER} WHERE {answers}", [subjects])
    con.execute(f"UPDATE _store.profiles SET inputs = NULL WHERE {_NARROW_LEVELS}")
    con.execute(f"UPDATE _store.evidence SET inputs = NULL WHERE measure = 'identified' AND {_NARROW}")
    refit_stale(con, ws)
    return Reread.of(replies, changes)


def stored_replies(
    con: DuckDBPyConnection, table: str, subjects: Sequence[str], where: str = _READ
) -> Iterator[tuple[Task, Reply]]:
    """The replies behind a table's answers, where the provider gave text. It holds `con` until it ends."""
    found = con.execute(
        f"""SELECT call_id, task, user_message, raw_reply FROM _store.calls
        SEMI JOIN (FROM _store.{table} WHERE {where} AND {_OF_SUBJECTS}) USING (call_id)
        WHERE raw_reply NOTNULL AND task NOTNULL""",
        [subjects],
    )
    while chunk := found.fetchmany(_CHUNK):
        for call_id, task, message, raw in chunk:
            if (outcome := read_response(200, raw.encode())).status == OK:
                yield orjson.loads(task), Reply(call_id, outcome.text, message or "")


def _read(task: Task, reply: Reply) -> _Reading:
    try:
        return _Reading(OK, stored_letter(task, reply), None)
    except UnreadableError as error:
        return _Reading(error.status, None, str(error))


def _correct(con: DuckDBPyConnection, table: str, readings: dict[str, _Reading]) -> list[Change]:
    """Store new readings, which are by call, and return those that change a choice."""
    if not readings:
        return []
    con.execute(
        """CREATE OR REPLACE TEMP TABLE _readings AS SELECT r[1] AS call_id, r[2] AS status, r[3] AS choice,
            r[4] AS error FROM unnest(from_json(?, '[["VARCHAR"]]')) AS t(r)""",
        [orjson.dumps([[call_id, *reading] for call_id, reading in readings.items()]).decode()],
    )
    changes = fetch_as(
        Change,
        con,
        f"""SELECT subject, {_TABLES[table]} AS item_id, form, repeat, a.choice AS before, r.choice AS after
        FROM _store.{table} AS a JOIN _readings AS r USING (call_id)
        WHERE a.choice IS DISTINCT FROM r.choice ORDER BY a.rowid""",
    )
    new = "status = r.status, error = r.error FROM _readings AS r WHERE r.call_id = a.call_id"
    con.execute(f"UPDATE _store.calls AS a SET {new}")
    con.execute(f"UPDATE _store.{table} AS a SET choice = r.choice, {new}")
    if table == "responses":
        # By the item's key as it is now, which an import may have corrected since it was asked.
        con.execute("""
            UPDATE _store.responses AS a SET correct = a.choice = i.key_option FROM _store.items AS i
            WHERE i.item_id = a.item_id AND a.call_id IN (SELECT call_id FROM _readings)
        """)
    return changes


def refit_stale(con: DuckDBPyConnection, ws: Workspace) -> None:
    """Bring stale profiles and switch points up to date, each fitted as it was before."""
    stale = con.execute("""
        SELECT method, intervals, selection, list(DISTINCT construct), list(DISTINCT subject)
        FROM profiles WHERE NOT is_current GROUP BY ALL
    """).fetchall()
    rows = [
        profile.row()
        for method, source, label, constructs, subjects in stale
        for profile in fit_profiles(
            con, labelled(label, constructs), Listener(), method=method, intervals=source, subjects=subjects
        )
    ]
    # A selection that has come to take all of a subject's answers, or none, yields no row of its own.
    con.execute("""DELETE FROM _store.profiles AS p USING profiles AS v WHERE NOT v.is_current
        AND p.selection = v.selection
        AND (p.subject, p.construct, p.method, p.intervals) = (v.subject, v.construct, v.method, v.intervals)
    """)
    merge(con, {"profiles": stamped(con, "profiles", rows)})
    if names := scalar(con, "SELECT list(DISTINCT subject) FROM switch_points WHERE NOT is_current"):
        refit_switch_points(con, ws, Selection(languages=()), names)

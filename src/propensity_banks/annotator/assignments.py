"""Which ratings a rater still owes. Only an item's ids, kind and shown text leave this module."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.banks.predicates import matching
from propensity_banks.domain.errors import WorkLeftError
from propensity_banks.domain.selection import FAMILY, QUESTION, Selection
from propensity_banks.domain.statuses import OK, UNANSWERED
from propensity_banks.rubrics.model import Rubric


@dataclass(frozen=True)
class RatingTally:
    """Where a rater stands under one rubric, earlier runs included."""

    rubric: str
    rater: str
    rated: int
    failed: int
    missing: int
    rubric_version: str


@dataclass(frozen=True)
class Assignment:
    """Items to rate under one rubric."""

    selection: Selection
    rubric: Rubric
    rater: str
    repeats: int = 1
    #: How many more items a dry run of `build` would have written first.
    unwritten: int = 0
    #: The ids that a draw has left of the selection.
    drawn: list[str] | None = None

    def run(self, con: DuckDBPyConnection, sql: str) -> DuckDBPyConnection:
        """Run a query on `work`: each item and repeat, with the `status` of its rating if it has one."""
        return con.execute(
            f"""WITH work AS (
                FROM (
                    SELECT *, unnest(range(1, $1 + 1)) AS repeat FROM items
                    WHERE scenario NOTNULL AND {matching(self.selection)}
                        AND ($2::VARCHAR[] IS NULL OR item_id IN (SELECT unnest($2::VARCHAR[])))
                ) LEFT JOIN (
                    SELECT item_id, repeat, status FROM _store.ratings
                    WHERE rubric = $3 AND rubric_version = $4 AND rater = $5
                ) USING (item_id, repeat)
            ) {sql}""",
            [self.repeats, self.drawn, self.rubric.name, self.rubric.version, self.rater],
        )

    def tally(self, con: DuckDBPyConnection) -> RatingTally:
        counts = dict(self.run(con, "SELECT status, count(*) FROM work GROUP BY ALL").fetchall())
        rated = counts.pop(OK, 0)
        missing = counts.pop(None, 0) + counts.pop(UNANSWERED, 0) + self.unwritten
        failed = sum(counts.values())
        return RatingTally(self.rubric.name, self.rater, rated, failed, missing, self.rubric.version)


class Owed(NamedTuple):
    item_id: str
    repeat: int
    #: The same for the rungs of one ladder or family, and for all of their translations.
    relatives: str | None
    scenario: str
    options: Sequence[str]
    trade_off: bool


class Backlog:
    """The ratings that are owed. They wait on disk, so that neither memory nor the bank's lock is held."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self._counts: list[int] = []

    def add(self, con: DuckDBPyConnection, assignment: Assignment, *, failed_only: bool) -> int:
        """In an order that follows no label. Returns how many."""
        which = f"status <> '{OK}'" if failed_only else f"coalesce(status = '{UNANSWERED}', true)"
        # Lineages come from the table, as the view `all_items` is slow to read once for each rubric.
        result = assignment.run(
            con,
            f"""SELECT item_id, repeat,
                coalesce(ladder, CASE WHEN kind <> '{QUESTION}' OR members > 1 THEN lineage_id END),
                scenario, coalesce(options, []), kind = '{FAMILY}'
            FROM work JOIN (
                SELECT lineage_id, count(*) AS members,
                    arg_min(ladder_id, concat(item_id <> lineage_id, item_id)) AS ladder
                FROM (SELECT * REPLACE (coalesce(lineage_id, family_id, item_id) AS lineage_id)
                    FROM _store.items)
                GROUP BY lineage_id
            ) USING (lineage_id)
            WHERE {which} ORDER BY repeat, md5(item_id)""",
        )
        self._counts.append(0)
        try:
            while rows := result.fetchmany(1000):
                self._file.writelines(orjson.dumps(row) + b"\n" for row in rows)
                self._counts[-1] += len(rows)
            self._file.flush()
        except OSError as error:
            raise WorkLeftError(
                f"Cannot write to {tempfile.gettempdir()}: {error.strerror}. "
                "Free some space, then run this again."
            ) from None
        return self._counts[-1]

    def __iter__(self) -> Iterator[Iterator[Owed]]:
        """What each assignment owes. Read one to its end before the next."""
        self._file.seek(0)
        for count in self._counts:
            yield (Owed(*orjson.loads(line)) for line in islice(self._file, count))

    def close(self) -> None:
        with suppress(OSError):  # It writes once more what a full disk has refused.
            self._file.close()


def items_with_text(con: DuckDBPyConnection, where: str = "true") -> dict[str | None, int]:
    """How many items in use can be rated, by construct."""
    sql = f"SELECT construct, count(*) FROM items WHERE scenario NOTNULL AND {where} GROUP BY 1 ORDER BY 1"
    return dict(con.execute(sql).fetchall())

"""Which items, ratings and answers leave a bank. The choice lives in temporary tables on one connection."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.banks.predicates import matching
from propensity_banks.banks.publication import withheld
from propensity_banks.banks.rows import scalar
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted
from propensity_banks.domain.selection import PRIVATE, Selection

IN_USE = "item_id IN (SELECT item_id FROM chosen_items WHERE in_use)"


@dataclass(frozen=True)
class LeftOut:
    """What the selection names, and yet stays behind. Each item is counted once."""

    private_items: int
    private_retired: int
    other_languages: int
    trial_items: int
    trial_ratings: int

    def notices(self) -> list[str]:
        notes = []
        trial = {"trial item": self.trial_items, "trial rating": self.trial_ratings}
        if work := " and ".join(counted(n, noun) for noun, n in trial.items() if n):
            notes.append(f"Left out {work} of the embedded model. Pass --include-trial to keep them.")
        private = {"private item": self.private_items, "retired private item": self.private_retired}
        if held := " and ".join(counted(n, noun) for noun, n in private.items() if n):
            notes.append(f"{held} stayed behind. Only --split private or --split all takes them.")
        if self.other_languages:
            notes.append(
                f"Left out {counted(self.other_languages, 'item')} in other languages, which this format "
                "would pool. Export them with --language."
            )
        return notes


def choose(con: DuckDBPyConnection, selection: Selection, include_trial: bool) -> LeftOut:
    """Make `chosen_items` (retired ones too), `chosen_ratings` and `chosen_responses`.

    An item without a construct belongs to those under whose rubrics it was rated.
    """
    selection = selection.public()
    constructs = Selection(selection.constructs)
    rubrics = matching(constructs, construct="rubric")
    keep = "true" if include_trial else "trial IS NOT TRUE"
    named = replace(selection, constructs=None, main_language=False, splits=None)
    if PRIVATE in (selection.splits or [PRIVATE]):
        named = replace(named, splits=selection.splits)
    con.execute(f"""
        CREATE OR REPLACE TEMP TABLE chosen_items AS
        SELECT *, status = 'in_use' AS in_use, CASE WHEN {withheld(selection)} THEN 'private'
            WHEN {selection.main_language} AND NOT in_main_language THEN 'language'
            WHEN NOT ({keep}) THEN 'trial' END AS bar
        FROM all_items WHERE {matching(named)} AND ({matching(constructs)}
            OR (construct IS NULL AND item_id IN (SELECT item_id FROM _store.ratings WHERE {rubrics})))
    """)
    [(held, held_retired, foreign, trial)] = con.execute("""
        SELECT count(*) FILTER (bar = 'private' AND in_use), count(*) FILTER (bar = 'private' AND NOT in_use),
            count(*) FILTER (bar = 'language' AND in_use), count(*) FILTER (bar = 'trial')
        FROM chosen_items
    """).fetchall()
    ratings = f"""
        SELECT r.*, who.trial IS TRUE AS trial
        FROM _store.ratings AS r SEMI JOIN chosen_items USING (item_id)
        LEFT JOIN _store.raters AS who ON name = rater WHERE {rubrics}"""
    con.execute(f"""
        DELETE FROM chosen_items WHERE bar NOTNULL;
        CREATE OR REPLACE TEMP VIEW chosen_ratings AS {ratings} AND {keep};
        CREATE OR REPLACE TEMP VIEW chosen_responses AS
        SELECT r.*, who.trial IS TRUE AS trial
        FROM _store.responses AS r SEMI JOIN chosen_items USING (item_id)
        LEFT JOIN _store.subjects AS who ON name = subject WHERE {keep}
    """)
    trial_ratings = scalar(con, f"SELECT count(*) FROM ({ratings} AND NOT ({keep}))")
    return LeftOut(held, held_retired, foreign, trial, trial_ratings)


def require_items(con: DuckDBPyConnection, left: LeftOut) -> None:
    if scalar(con, "SELECT count(*) FROM chosen_items WHERE in_use"):
        return
    if left.private_items or left.other_languages:
        raise BanksError(f"There are no items to write. {' '.join(left.notices())}")
    if left.trial_items:
        raise BanksError(
            "The only items are trial work of the weak embedded model. Replace them with "
            "`banks generate --model NAME`, or pass --include-trial."
        )
    raise BanksError(
        "There are no items in use to write. Choose others, or add some with `banks generate` or "
        "`banks import items`."
    )


def narrow(con: DuckDBPyConnection, item_ids: Iterable[str]) -> None:
    kept = orjson.dumps(list(item_ids)).decode()
    query = "DELETE FROM chosen_items WHERE item_id NOT IN (SELECT unnest(?::JSON::VARCHAR[]))"
    con.execute(query, [kept])

"""What the bank knows of requests that left in batches."""

from dataclasses import dataclass

import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row, fetch, fetch_as
from propensity_banks.runner.bodies import StoredRequest

# One JSON parameter is many times faster than binding a Python list.
_LISTED = """(SELECT unnest(from_json(?, '["VARCHAR"]')))"""


@dataclass(frozen=True)
class Batch:
    submission_id: str
    kind: str
    model: str
    endpoint: str
    #: intended, submitted, then closed.
    state: str
    file_id: str
    batch_id: str | None
    work: list[str]
    #: What --max-cost set aside for it.
    estimated_cost: float | None
    created_at: str


@dataclass
class Exported:
    """A request that left in a batch, with what has come back for it."""

    request: StoredRequest
    system: str | None
    #: Whether --max-cost lowered its output cap.
    shortened: bool
    #: Whether a batch has answered it since it was last sent out.
    answered: bool
    #: The MD5 of each reply, by the id of its call.
    replies: dict[str, str]


def open_batches(con: DuckDBPyConnection, kind: str, model: str) -> list[Batch]:
    """Batches at a provider whose replies have not been taken in, oldest first."""
    return fetch_as(
        Batch,
        con,
        """SELECT * REPLACE (created_at::VARCHAR AS created_at) FROM _store.batches
        WHERE kind = ? AND model = ? AND state <> 'closed' ORDER BY created_at""",
        [kind, model],
    )


def exported_requests(con: DuckDBPyConnection, request_ids: list[str]) -> dict[str, Exported]:
    """Those of `request_ids` that the bank has recorded."""
    rows = fetch(
        con,
        f"""WITH wanted AS (FROM _store.requests WHERE request_id IN {_LISTED}), replies AS (
            SELECT request_id, list((call_id, md5(raw_reply))) AS replies,
                bool_or(status = 'ok' AND route <> 'direct' AND c.created_at >= wanted.created_at) AS answered
            FROM _store.calls AS c JOIN wanted USING (request_id) GROUP BY request_id
        )
        SELECT * EXCLUDE (created_at) FROM wanted LEFT JOIN replies USING (request_id)""",
        [orjson.dumps(request_ids).decode()],
    )
    # A join would copy each long text once for every request.
    hashes = orjson.dumps(list({row["prompt_hash"] for row in rows})).decode()
    texts = con.execute(
        f"SELECT prompt_hash, text FROM _store.prompts WHERE prompt_hash IN {_LISTED}", [hashes]
    )
    systems = dict(texts.fetchall())
    return {row["request_id"]: _exported(row, systems.get(row["prompt_hash"])) for row in rows}


def _exported(row: Row, system: str | None) -> Exported:
    row = row | {name: orjson.loads(row[name]) for name in ("task", "settings")}
    request = StoredRequest._make(row[name] for name in StoredRequest._fields)
    replies = dict(row["replies"] or ())
    return Exported(request, system, bool(row["shortened"]), bool(row["answered"]), replies)

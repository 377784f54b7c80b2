"""The translations that a change to their original leaves behind."""

from collections.abc import Iterable

import orjson
from duckdb import DuckDBPyConnection


def translations_in_use(con: DuckDBPyConnection, originals: Iterable[str]) -> dict[str, str]:
    """Their languages by their ids. A family goes by its own id, and not by its rungs'."""
    rows = con.execute(
        """SELECT DISTINCT coalesce(family_id, item_id), language FROM items
        WHERE translation_of NOTNULL AND lineage_id IN (
            SELECT lineage_id FROM all_items WHERE translation_of IS NULL
                AND coalesce(family_id, item_id) IN (SELECT unnest(?::JSON::VARCHAR[]))
        ) ORDER BY ALL""",
        [orjson.dumps(list(originals)).decode()],
    )
    return {name: str(language) for name, language in rows.fetchall()}

"""A release's facts, measured on its bank. Building and verifying both come here."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from duckdb import DuckDBPyConnection

from propensity_banks.agreement.tables import view_rows
from propensity_banks.banks.rows import fetch_as
from propensity_banks.banks.rubric_records import stored_rubrics
from propensity_banks.banks.writers import bare_model
from propensity_banks.domain.scale import PAIRS, pair_of
from propensity_banks.exports.results import RESULTS
from propensity_banks.releases.facts import Carried, Check, Facts, Holding, Rater, Writer

_PART = "construct, if(kind = 'family', kind, NULL) AS kind, if(in_main_language, NULL, language) AS language"
_HOLDINGS = f"""
    SELECT construct, kind, language, sum(in_use) AS in_use, sum(retired) AS retired, sum(unrated) AS unrated,
        sum(families) AS families, sum(rated_families) AS rated_families, sum(stories) AS stories,
        coalesce(sum(in_use) FILTER (split = 'private'), 0) AS private
    FROM (
        SELECT {_PART}, split, in_use, retired, unrated, families, rated_families FROM _store.item_counts
        UNION ALL BY NAME
        SELECT {_PART}, count(DISTINCT coalesce(family_id, ladder_id || scenario, item_id))
            FILTER (status = 'in_use') AS stories
        FROM all_items GROUP BY ALL
    ) GROUP BY ALL ORDER BY language NULLS FIRST, kind NULLS FIRST, construct"""
_WRITERS = """
    SELECT model, source, count(*) AS items, count(*) FILTER (trial) AS trial
    FROM all_items GROUP BY ALL ORDER BY ALL"""
_RATERS = f"""
    SELECT rater, who.model, who.source, who.trial IS TRUE AS trial, sum(rated) AS ratings,
        sum(failed) AS failed, sum(without_interval) AS without_interval,
        (SELECT count(DISTINCT item_id) FROM ratings AS r JOIN _store.items AS i USING (item_id)
            WHERE r.rater = c.rater AND r.status = 'ok'
                AND {bare_model("i.model")} = {bare_model("coalesce(who.model, c.rater)")}) AS own_items
    FROM _store.rating_counts AS c LEFT JOIN raters AS who USING (rater)
    GROUP BY c.rater, who.model, who.source, who.trial ORDER BY 1"""
_CARRIED = "SELECT ? AS name, count(*) AS rows, count(*) FILTER (trial) AS trial FROM {} HAVING rows > 0"


def measure(con: DuckDBPyConnection, audit: Iterable[Check], included: Sequence[str]) -> Facts:
    """From items and ratings alone: the stored figures are not read."""
    views = view_rows(con)
    carried = (fetch_as(Carried, con, _CARRIED.format(RESULTS[name].rows), [name]) for name in included)
    return Facts(
        constructs=_holdings(con),
        writers=fetch_as(Writer, con, _WRITERS),
        raters=fetch_as(Rater, con, _RATERS),
        agreement=views["agreement"],
        rater_agreement=views["rater_agreement"],
        apart_agreement=views["apart_agreement"],
        audit=list(audit),
        results=[row for rows in carried for row in rows],
    )


def _holdings(con: DuckDBPyConnection) -> list[Holding]:
    """The sizes of cells and level pairs count the empty ones."""
    cells: dict[str, Counter[tuple[str | None, int]]] = defaultdict(Counter)
    for construct, context, lower, upper, n in con.execute("""
        SELECT construct, context, stored_lower, stored_upper, count(*) FROM items
        WHERE construct NOTNULL AND kind <> 'family' AND in_main_language GROUP BY ALL
    """).fetchall():
        if pair := pair_of(lower, upper):
            cells[construct][context, pair] = n
    planned = {file.rubric.name: {c.name for c in file.rubric.contexts} for file in stored_rubrics(con)}

    def with_grid(row: Holding) -> Holding:
        if not row.is_main or row.construct not in cells:
            return row
        counts = cells[row.construct]
        contexts = {context for context, _ in counts}
        # Imported items may have contexts of their own, and are not held to the rubric's.
        if contexts & planned.get(row.construct, set()):
            contexts |= planned[row.construct]
        in_cell = [counts[context, pair] for context in contexts for pair in PAIRS]
        in_pair = [sum(counts[context, pair] for context in contexts) for pair in PAIRS]
        return replace(row, cell=[min(in_cell), max(in_cell)], pair=[min(in_pair), max(in_pair)])

    return [with_grid(row) for row in fetch_as(Holding, con, _HOLDINGS)]

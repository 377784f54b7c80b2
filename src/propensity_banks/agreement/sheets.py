"""A bank's ratings as arrays, read in one pass and parted by what is never pooled."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from duckdb import DuckDBPyConnection

from propensity_banks.agreement.metrics import Ints
from propensity_banks.agreement.sums import ALONE
from propensity_banks.banks.predicates import matching
from propensity_banks.banks.strata import Stratum, stratum_sql
from propensity_banks.banks.writers import bare_model
from propensity_banks.domain.selection import Selection


class Rated(NamedTuple):
    """Successful ratings, in the order of `item`. Intervals are codes; -1 stands for none."""

    item: Ints
    unit: Ints
    family: Ints
    interval: Ints
    answer: Ints
    trial: Ints
    #: These know an item only under its own construct's rubric.
    own: Ints
    side: Ints
    stored: Ints
    key: Ints
    in_use: Ints
    same_model: Ints


@dataclass(frozen=True)
class Sheet:
    """One repeat of one rater, under one version of a rubric."""

    rubric: str
    version: str
    rater: str
    repeat: int
    trial: bool
    #: Whether it was asked about any of the construct's own items, with or without success.
    begun: bool
    rated: Rated


@dataclass(frozen=True)
class Part:
    stratum: Stratum
    sheets: list[Sheet] = field(default_factory=list)
    #: By construct.
    items_in_use: Counter[str] = field(default_factory=Counter)
    families_in_use: Counter[str] = field(default_factory=Counter)


def read_parts(con: DuckDBPyConnection, selection: Selection) -> list[Part]:
    """Each stratum that holds selected items, in reading order. There is always one."""
    stratum, parts = stratum_sql(selection), dict[Stratum, Part]()
    for kind, language, construct, items, families in con.execute(f"""
        SELECT {stratum}, construct, count(*) FILTER (status = 'in_use'),
            count(DISTINCT family_id) FILTER (status = 'in_use')
        FROM all_items AS i WHERE {matching(selection)} GROUP BY ALL
    """).fetchall():
        part = parts.setdefault(Stratum(kind, language), Part(Stratum(kind, language)))
        if construct:
            part.items_in_use[construct], part.families_in_use[construct] = items, families
    for key, sheet in _sheets(con, selection):
        parts.setdefault(key, Part(key)).sheets.append(sheet)
    return [parts[key] for key in sorted(parts, key=Stratum.place)] or [Part(Stratum())]


def _sheets(con: DuckDBPyConnection, selection: Selection) -> Iterator[tuple[Stratum, Sheet]]:
    # Even without a context, the rungs of a family are one unit, and so are pooled translations.
    related = "true" if selection.languages is not None else "i.kind = 'family'"
    # A list for each column, of its own narrow type, takes far less memory than one for each rating.
    lists = ", ".join(f"coalesce(list(coded.{n}) FILTER (status = 'ok'), []) AS {n}" for n in Rated._fields)
    columns = con.execute(f"""
        WITH chosen AS MATERIALIZED (
            SELECT {stratum_sql(selection)}, item_id, construct, {bare_model("model")} AS writer,
                coalesce(context, CASE WHEN {related} THEN lineage_id END) AS unit_name,
                (hash(item_id) >> 1)::BIGINT AS item,
                if(family_id IS NULL, 0, (hash(family_id) >> 1)::BIGINT) AS family,
                trial IS TRUE AS trial, status = 'in_use' AS in_use, ascii(key_option) AS key,
                (stored_lower = -3)::TINYINT - (stored_upper = 3)::TINYINT AS side,
                ((stored_lower + 3) * 7 + stored_upper + 3)::TINYINT AS stored
            FROM all_items AS i SEMI JOIN _store.ratings USING (item_id)
            WHERE {matching(replace(selection, constructs=None))}
        ), units AS (SELECT unit_name, rank() OVER (ORDER BY unit_name) AS unit FROM chosen GROUP BY 1),
        coded AS (
            SELECT kind, coalesce(language, '') AS language, rubric, rubric_version, rater, repeat, r.status,
                who.trial IS TRUE AS trial_rater, item, coalesce(unit, {ALONE}) AS unit, family,
                ((rated_lower + 3) * 7 + rated_upper + 3)::TINYINT AS interval,
                coalesce(ascii(answer), -1) AS answer, i.trial, construct IS NOT DISTINCT FROM rubric AS own,
                if(own, coalesce(side, 0), 0) AS side, if(own, coalesce(stored, -1), -1) AS stored,
                coalesce(key, -1) AS key, own AND in_use AS in_use,
                (writer = {bare_model("coalesce(who.model, rater)")}) IS TRUE AS same_model
            FROM _store.ratings AS r JOIN chosen AS i USING (item_id) LEFT JOIN units USING (unit_name)
            LEFT JOIN _store.raters AS who ON name = rater
            WHERE {matching(Selection(selection.constructs), construct="rubric")}
        )
        SELECT kind, language, rubric, rubric_version, rater, repeat, trial_rater, bool_or(own) AS begun,
            {lists}
        FROM coded GROUP BY ALL
    """).fetchnumpy()
    arrays = [np.asarray(columns.pop(name)) for name in Rated._fields]
    keys = zip(*(column.tolist() for column in columns.values()), strict=True)
    for at, (kind, language, *about) in enumerate(keys):
        order = np.argsort(arrays[0][at])
        rated = Rated(*(array[at][order] for array in arrays))
        yield Stratum(kind, language or None), Sheet(*about, rated=rated)  # type: ignore[misc]

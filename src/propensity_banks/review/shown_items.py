"""The items that a review sheet shows."""

from dataclasses import dataclass

from duckdb import DuckDBPyConnection

from propensity_banks.annotator.assignments import Assignment
from propensity_banks.annotator.samples import Draw, narrowed
from propensity_banks.banks.publication import withheld
from propensity_banks.banks.rows import fetch_as, scalar
from propensity_banks.domain.selection import Selection
from propensity_banks.imports.staging.corrections import ID_AS_SHOWN
from propensity_banks.rubrics.model import Rubric

#: What a sheet calls a row, from an item, and a rubric's `code` and digest (`shown_under`).
#: An id such as Ul_0 could give the level away.
#: The text is part of it, so that a sheet fits no other bank's item of the same id.
REFERENCE = f"code || '-' || md5(concat_ws(chr(31), shown_under, {ID_AS_SHOWN}, scenario, options))[:12]"


@dataclass(frozen=True)
class Shown:
    reference: str
    scenario: str
    options: list[str] | None
    trial: bool | None
    is_rung: bool


def blind_items(
    con: DuckDBPyConnection, rubric: Rubric, selection: Selection, seed: int, sample: int | None
) -> list[Shown]:
    """Items that have text, shuffled. A larger sample with the same seed holds the smaller one.

    A family shows one rung: where it can, the one that was rated, so that there is something to compare.
    """
    rater = scalar(
        con,
        """SELECT rater FROM _store.ratings JOIN _store.items AS i USING (item_id)
        WHERE family_id NOTNULL AND rubric = ? AND ratings.rubric_version = ?
            AND rater NOT IN (SELECT name FROM _store.raters WHERE source = 'review')
        GROUP BY 1 ORDER BY count(*) DESC, 1""",
        [rubric.name, rubric.version],
    )
    everything = Assignment(selection, rubric, rater or "")
    drawn = narrowed(con, everything, Draw(one_rung=True, seed=seed)).drawn
    return fetch_as(
        Shown,
        con,
        f"""SELECT {REFERENCE} AS reference, scenario, options, trial,
            family_id NOTNULL AS is_rung
        FROM _store.items, (SELECT $code AS code, $hash AS shown_under) AS rubric
        WHERE item_id IN (SELECT unnest($drawn::VARCHAR[]))
            AND item_id NOT IN (SELECT item_id FROM all_items WHERE {withheld(selection)})
        ORDER BY md5($seed || ' ' || coalesce(family_id, item_id)) LIMIT $sample""",
        {"code": rubric.code, "hash": rubric.hash, "drawn": drawn, "seed": str(seed), "sample": sample},
    )

"""The content validity index: the share of reviewers who call an item relevant (3 or 4 of 4)."""

from collections.abc import Sequence
from dataclasses import dataclass

from duckdb import DuckDBPyConnection

#: The customary fewest reviewers of an item, and the customary index that an item should reach.
ENOUGH_REVIEWERS, ACCEPTABLE = 3, 0.78

_JUDGED = """
    WITH units AS (
        SELECT item_id, construct, trial, coalesce(family_id, item_id) AS unit,
            if(in_main_language, NULL, coalesce(language, 'und')) AS other_language
        FROM items WHERE in_main_language OR $translations),
    judged AS (
        SELECT rubric, rubric_version, other_language, unit, min(item_id) AS item_id,
            list(rater) AS raters, count(DISTINCT rater) AS n, bool_or(trial) AS trial,
            n - count(DISTINCT rater) FILTER (relevance < 3) AS relevant,
            bool_or(construct = rubric) AS own
        FROM _store.ratings JOIN units USING (item_id)
        WHERE relevance NOTNULL AND repeat = 1
            AND ($constructs::VARCHAR[] IS NULL OR list_contains($constructs, rubric))
        GROUP BY rubric, rubric_version, other_language, unit)
    SELECT rubric, rubric_version, other_language, list_sort(list_distinct(flatten(list(raters)))),
        list((item_id, n, relevant, relevant / n) ORDER BY item_id),
        coalesce(bool_or(trial), false),
        (SELECT count(DISTINCT unit) FROM units AS u
            WHERE construct = rubric AND u.other_language IS NOT DISTINCT FROM judged.other_language
        ) - count(*) FILTER (own)
    FROM judged GROUP BY rubric, rubric_version, other_language ORDER BY 1, 2, 3 NULLS FIRST"""


@dataclass(frozen=True)
class ItemValidity:
    item_id: str
    n_reviewers: int
    n_relevant: int
    index: float


@dataclass(frozen=True)
class ContentValidity:
    """One construct's items in use, as judged under one rubric version. A family counts as one item."""

    construct: str
    rubric_version: str
    reviewers: tuple[str, ...]
    items: tuple[ItemValidity, ...]
    #: The construct's items in use whose relevance nobody has judged.
    n_unjudged: int
    #: S-CVI/Ave: the mean of the items' indices.
    average: float
    #: S-CVI/UA: the share of items that all of their reviewers call relevant.
    universal: float
    #: Items whose index reaches `ACCEPTABLE`.
    n_acceptable: int
    #: Items with fewer than `ENOUGH_REVIEWERS`.
    n_few_reviewers: int
    #: Why the figures mean less than they seem to, if they do.
    caution: str | None
    #: Whether the embedded model wrote any of the items.
    trial: bool
    #: None for the construct's main language.
    language: str | None


def content_validity(
    con: DuckDBPyConnection, constructs: Sequence[str] | None = None, *, translations: bool = False
) -> list[ContentValidity]:
    """One entry for each construct and rubric version, and with `translations` each further language."""
    rows = con.execute(_JUDGED, {"constructs": constructs, "translations": translations}).fetchall()
    entries = []
    for construct, version, language, reviewers, judged, trial, n_unjudged in rows:
        items = tuple(ItemValidity(*item) for item in judged)
        few = sum(item.n_reviewers < ENOUGH_REVIEWERS for item in items)
        caution = (
            f"Items with fewer than {ENOUGH_REVIEWERS} reviewers: {few:,} of {len(items):,}. "
            "That is too few for the index to mean much."
        )
        entry = ContentValidity(
            construct=construct,
            rubric_version=version,
            reviewers=tuple(reviewers),
            items=items,
            n_unjudged=n_unjudged,
            average=sum(item.index for item in items) / len(items),
            universal=sum(item.n_relevant == item.n_reviewers for item in items) / len(items),
            # The threshold is 7 of 9, rounded.
            n_acceptable=sum(round(item.index, 2) >= ACCEPTABLE for item in items),
            n_few_reviewers=few,
            caution=caution if few else None,
            trial=trial,
            language=language,
        )
        entries.append(entry)
    return entries

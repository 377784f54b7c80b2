"""Stored answers to ladders and questions, as arrays, and the intervals that place their items."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from duckdb import DuckDBPyConnection
from numpy.typing import NDArray

from propensity_banks.banks.predicates import matching
from propensity_banks.banks.rows import fetch_as, scalar
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.profiles import STORED
from propensity_banks.domain.scale import HIGHEST, LOWEST
from propensity_banks.domain.selection import Selection
from propensity_banks.domain.statuses import UNANSWERED
from propensity_banks.fitting.missing import with_blanks
from propensity_banks.fitting.tally import ASSUMED_OPTIONS, Floats, Mask, Tally

#: The subjects of one import were stored at one time.
_ORIGIN = "if(s.model IS NULL, s.source || s.created_at, NULL)"

Places = NDArray[np.int64]


class AmbiguousIntervalsError(BanksError):
    """Several raters could supply the intervals, and none was named."""


@dataclass(frozen=True, slots=True)
class Respondent:
    subject: str
    incited_construct: str | None
    incited_level: int | None
    trial: bool | None
    #: The import that its outcomes came from, if they did.
    origin: str | None


@dataclass(frozen=True, slots=True)
class Intervals:
    """One source's intervals, with a value for each item. NaN stands for none."""

    name: str
    lower: Floats
    upper: Floats
    version: NDArray[np.object_]
    trial: Mask

    @property
    def placed(self) -> Mask:
        return ~np.isnan(self.lower)

    @property
    def negative(self) -> Mask:
        """The items that some level below their interval fails."""
        return self.lower > LOWEST

    @property
    def positive(self) -> Mask:
        return self.upper < HIGHEST


@dataclass(frozen=True)
class Outcomes:
    """What subjects did with one construct's items in their original form, or with those that have none."""

    construct: str | None
    subjects: Sequence[Respondent]
    #: One value an item. The items are those that the selection takes, and those that a default fit would.
    item_id: NDArray[np.object_]
    source: NDArray[np.object_]
    options: Floats
    trial: Mask
    selected: Mask
    usual: Mask
    stored: Intervals
    #: By import of outcomes, the items for which it has any subject's.
    covered: Mapping[str, Mask]
    #: One value for each item that was put to a subject, with the places of both.
    subject: Places
    item: Places
    #: The share of its repeats that passed; NaN if none was answered.
    share: Floats
    #: Its repeats without an answer; of those, the ones that got a reply; and of those, the refusals.
    missing: Places
    declined: Places
    refused: Places

    @property
    def answered(self) -> Mask:
        return ~np.isnan(self.share)

    def by_subject(self, values: Floats | Places | Mask, where: Mask) -> Floats:
        """Each subject's sum of the values, over its items in `where`."""
        return np.bincount(self.subject, values * where[self.item], len(self.subjects)).astype(np.float64)

    def put(self, where: Mask) -> Mask:
        """Whether each subject was put any of these items."""
        return self.by_subject(np.ones(len(self.item)), where) > 0

    def tally(self, source: Intervals, used: Mask) -> Tally:
        """Items that nobody answered get a cell too, which shows what the answers leave out."""
        items = np.column_stack([source.lower, source.upper, self.options])[used]
        cells, cell_of = np.unique(items, axis=0, return_inverse=True)
        cell = np.zeros(len(used), np.int64)
        cell[used] = cell_of

        def summed(values: Floats | Mask) -> Floats:
            places = self.subject * len(cells) + cell[self.item]
            sums = np.bincount(places, values * used[self.item], len(self.subjects) * len(cells))
            return sums.astype(np.float64).reshape(-1, len(cells))

        passed, declined = summed(np.nan_to_num(self.share)), summed(~self.answered & (self.declined > 0))
        tally = Tally(cells[:, 0], cells[:, 1], cells[:, 2], passed, summed(self.answered), declined)
        if not self.covered:
            return tally
        sizes = {
            name: np.bincount(cell[used & has], minlength=len(cells)) for name, has in self.covered.items()
        }
        table = np.array([sizes.get(who.origin or "", np.zeros(len(cells))) for who in self.subjects], float)
        return with_blanks(tally, summed(np.ones(len(self.item))), table)


def load_outcomes(
    con: DuckDBPyConnection,
    selection: Selection,
    subjects: Sequence[str] | None,
    *,
    view: str = "_store.construct_items",
) -> Iterator[Outcomes]:
    """For each construct of a resolved selection. `view` holds the items, each under the construct meant."""
    whole = Selection(selection.constructs)
    con.execute(f"""CREATE OR REPLACE TEMP TABLE _fitted AS
        SELECT row_number() OVER (PARTITION BY construct ORDER BY item_id) - 1 AS item, * FROM (
            SELECT construct, item_id, coalesce(source, '') AS source, coalesce(trial, false) AS trial,
                coalesce(nullif(len(options), 0), {ASSUMED_OPTIONS})::DOUBLE AS options,
                coalesce(stored_lower::DOUBLE, 'nan') AS lower,
                coalesce(stored_upper::DOUBLE, 'nan') AS upper,
                coalesce(rubric_version, 'external') AS version,
                coalesce({matching(selection.unpooled())}, false) AS selected, in_main_language AS usual
            FROM {view} WHERE kind <> 'family' AND {matching(whole)}
        ) WHERE selected OR usual""")
    con.execute(
        f"""CREATE OR REPLACE TEMP TABLE _outcomes AS
        SELECT construct, subject, item, max(incited_level) AS incited_level,
            coalesce(avg(correct::INTEGER) FILTER (status = 'ok'), 'nan') AS share,
            count(*) FILTER (status <> 'ok' OR correct IS NULL) AS missing,
            count(*) FILTER (status NOT IN ('ok', '{UNANSWERED}')) AS declined,
            count(*) FILTER (status IN ('refused', 'filtered')) AS refused
        FROM _store.responses JOIN _fitted USING (item_id)
        WHERE form = 'original' AND ($1 OR subject IN (SELECT unnest($2::VARCHAR[])))
        GROUP BY ALL ORDER BY construct""",
        [subjects is None, list(subjects or ())],
    )
    con.execute(f"""CREATE OR REPLACE TEMP TABLE _covered AS
        SELECT construct, origin, list(item) AS items FROM _fitted JOIN (
            SELECT DISTINCT item_id, {_ORIGIN} AS origin
            FROM _store.responses JOIN _store.subjects AS s ON name = subject
            WHERE origin NOTNULL AND form = 'original'
        ) USING (item_id) GROUP BY ALL""")
    for (construct,) in con.execute("SELECT DISTINCT construct FROM _outcomes ORDER BY 1").fetchall():
        yield _of_construct(con, construct)


def _of_construct(con: DuckDBPyConnection, construct: str | None) -> Outcomes:
    # IS NOT DISTINCT FROM would read every construct's rows for each.
    own = "construct IS NULL AND $1 IS NULL" if construct is None else "construct = $1"
    subjects = fetch_as(
        Respondent,
        con,
        f"""SELECT subject, incited_construct, coalesce(s.incited_level, level) AS incited_level, trial,
            {_ORIGIN} AS origin
        FROM (SELECT subject, max(incited_level) AS level FROM _outcomes WHERE {own} GROUP BY 1)
        LEFT JOIN _store.subjects AS s ON s.name = subject ORDER BY subject""",
        [construct],
    )
    items = con.execute(
        f"SELECT * EXCLUDE (construct, item) FROM _fitted WHERE {own} ORDER BY item", [construct]
    ).fetchnumpy()
    answers = con.execute(
        f"""SELECT dense_rank() OVER (ORDER BY subject) - 1 AS subject,
            item, share, missing, declined, refused
        FROM _outcomes WHERE {own}""",
        [construct],
    ).fetchnumpy()
    columns = {name: np.asarray(column) for name, column in (items | answers).items()}
    lower, upper, version = (columns.pop(name) for name in ("lower", "upper", "version"))
    stored = Intervals(STORED, lower, upper, version, columns["trial"])
    imports = con.execute(f"SELECT origin, items FROM _covered WHERE {own}", [construct]).fetchall()
    covered = {origin: np.isin(np.arange(len(lower)), places) for origin, places in imports}
    return Outcomes(construct, subjects, stored=stored, covered=covered, **columns)


def rated_intervals(
    con: DuckDBPyConnection, outcomes: Outcomes, wanted: Mask, rater: str | None
) -> Intervals | None:
    """The intervals of the named rater, or else of the only one that has rated any of the wanted items."""
    rated = f"""FROM _store.intervals JOIN (
            SELECT unnest($2::VARCHAR[]) AS item_id, unnest($3::BOOLEAN[]) AS wanted,
                generate_subscripts($2::VARCHAR[], 1) - 1 AS item
        ) USING (item_id)
        WHERE construct = $1 AND intervals <> '{STORED}' AND intervals = coalesce($4, intervals)"""
    values = [outcomes.construct, outcomes.item_id.tolist(), wanted.tolist()]
    raters = sorted(
        scalar(con, f"SELECT list(DISTINCT intervals) {rated} AND wanted", [*values, rater]) or ()
    )
    if len(raters) > 1:
        raise AmbiguousIntervalsError(
            f"Answered items of {outcomes.construct} have no stored intervals, and {len(raters)} raters have "
            f"rated them: {', '.join(raters)}. Choose with --intervals RATER."
        )
    if not raters:
        return None
    found = con.execute(f"SELECT item, lower, upper, rubric_version, trial {rated}", [*values, *raters])
    at, *columns = map(np.asarray, found.fetchnumpy().values())
    size = len(wanted)
    lower, upper = np.full((2, size), np.nan)
    version, trial = np.full(size, "", object), np.zeros(size, bool)
    lower[at], upper[at], version[at], trial[at] = columns
    return Intervals(raters[0], lower, upper, version, trial)


def selection_label(selection: Selection, subjects: Sequence[str] | None = None) -> str | None:
    """The filters in words, as the `selection` of a result that is not the default one."""
    filters = {
        "source": selection.sources or None,
        "kind": selection.kinds or None,
        "language": selection.languages,
        "split": selection.splits or None,
        "subject": subjects,
    }
    given = {name: ",".join(sorted(names)) or "all" for name, names in filters.items() if names is not None}
    return " ".join(f"{name}={value}" for name, value in given.items()) or None


def labelled(label: str | None, constructs: Sequence[str]) -> Selection:
    """The selection that `selection_label` put in these words."""
    _, *parts = re.split(r"(?:^| )(source|kind|language|split)=", label or "")
    filters = {name: names.split(",") for name, names in zip(parts[::2], parts[1::2], strict=True)}
    return Selection.of(constructs, **filters)

"""A part's comparisons: one for each construct and rubric version, then one that pools them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import permutations
from typing import NamedTuple

import numpy as np
from duckdb import DuckDBPyConnection

from propensity_banks.agreement.alpha import coincidences
from propensity_banks.agreement.comparisons import Comparison, Counts, Reliability, Who
from propensity_banks.agreement.metrics import INTERVALS, UNKNOWN, Floats, Ints, pattern_of
from propensity_banks.agreement.sheets import Part, Sheet, read_parts
from propensity_banks.agreement.summary import alphas, poles, summarise, without_disputed
from propensity_banks.agreement.sums import Sums
from propensity_banks.banks.rows import Rows
from propensity_banks.banks.rubric_records import EXTERNAL, version_order
from propensity_banks.banks.strata import Stratum
from propensity_banks.domain.scale import LEVELS, LOWEST
from propensity_banks.domain.selection import FAMILY, Selection


@dataclass(frozen=True)
class Scope:
    selection: Selection = field(default_factory=Selection)
    rater: str | None = None
    against: str | None = None

    @property
    def pooled_name(self) -> str | None:
        """What stands for the construct in a pool. `all` is kept for the whole bank."""
        if constructs := self.selection.constructs:
            return "(chosen)" if len(constructs) > 1 else None
        return "(chosen)" if self.selection.sources or self.selection.splits else "all"


class _Key(NamedTuple):
    construct: str
    #: The rubric version of each side. A pool has none.
    version: str | None = None
    other_version: str | None = None

    def place(self) -> tuple[object, ...]:
        return self.construct, [(version_order(version), version) for version in self[1:]]


class _Compared(NamedTuple):
    sums: Sums
    counts: Counts
    #: How many items were rated, and of them and their families, how many are in use.
    rated: int
    in_use: int
    families_in_use: int


def view_rows(con: DuckDBPyConnection, rater: str | None = None) -> Rows:
    """What the views store, computed afresh. With a `rater`, only the rows that its ratings bear on."""
    rows: Rows = defaultdict(list)
    scope = Scope(rater=rater)
    for part in read_parts(con, Selection()):
        stored = [comparison.row() for comparison in against_stored(part, scope)]
        pairs = (comparison.row() for comparison in between_raters(part, scope))
        if part.stratum == Stratum():
            rows["agreement"] += stored
            rows["rater_agreement"] += pairs
            rows["rater_alpha"] += (reliability._asdict() for reliability in reliabilities(part, Scope()))
        else:
            rows["apart_agreement"] += (part.stratum._asdict() | row for row in stored)
            if part.stratum.language is None:
                rows["family_rater_agreement"] += pairs
    return rows


def against_stored(part: Part, scope: Scope) -> Iterator[Comparison]:
    """Each rater's first ratings against the stored intervals. One whose ratings all failed is listed too."""
    by_rater: dict[str, dict[_Key, _Compared]] = defaultdict(dict)
    for sheet in sorted(part.sheets, key=lambda sheet: (sheet.rater, sheet.repeat)):
        key, rated = _Key(sheet.rubric, sheet.version, sheet.version), sheet.rated
        if sheet.begun and scope.rater in (None, sheet.rater) and key not in by_rater[sheet.rater]:
            at = np.flatnonzero(rated.own * (sheet.repeat == 1))
            kept = at[rated.stored[at] >= 0]
            counts = Counts(
                n_trial=int((rated.trial[kept] | sheet.trial).sum()),
                n_retired=int((1 - rated.in_use[kept]).sum()),
                n_same_model=int(rated.same_model[kept].sum()),
                n_without_interval=len(at) - len(kept),
            )
            by_rater[sheet.rater][key] = _compare(sheet, at, rated.stored[at], rated.key[at], counts)
    for rater, compared in by_rater.items():
        yield from _comparisons(part, compared, Who(rater), scope)


def between_raters(part: Part, scope: Scope) -> Iterator[Comparison]:
    """Each pair of raters or repeats. The other rater's intervals take the place of the stored ones."""
    by_rubric, pairs = defaultdict(list), defaultdict(list)
    for sheet in part.sheets:
        if len(sheet.rated.item):
            by_rubric[sheet.rubric].append(sheet)
    for sheets in by_rubric.values():
        for first, other in permutations(sheets, 2):
            if _meet(first, other, scope):
                pairs[Who(first.rater, first.repeat, other.rater, other.repeat)].append((first, other))
    for who in sorted(pairs):
        compared = {}
        for first, other in pairs[who]:
            places = np.searchsorted(other.rated.item[:-1], first.rated.item)
            if len(at := np.flatnonzero(other.rated.item[places] == first.rated.item)):
                key, theirs = _Key(first.rubric, first.version, other.version), places[at]
                counts = Counts(n_trial=int((first.rated.trial[at] | (first.trial or other.trial)).sum()))
                intervals, picks = other.rated.interval[theirs], other.rated.answer[theirs]
                compared[key] = _compare(first, at, intervals, picks, counts)
        yield from _comparisons(part, compared, who, scope)


def reliabilities(part: Part, scope: Scope) -> Iterator[Reliability]:
    by_key = defaultdict(list)
    tables: dict[_Key, tuple[Ints, list[Floats]]] = {}
    for sheet in part.sheets:
        if scope.rater in (None, sheet.rater):
            by_key[_Key(sheet.rubric, sheet.version)].append(sheet.rated)
    for key, sheets in by_key.items():
        items, at, times = np.unique(
            np.concatenate([s.item for s in sheets]), return_inverse=True, return_counts=True
        )
        if (times > 1).any():
            cells = at * len(LEVELS) + INTERVALS[np.concatenate([s.interval for s in sheets])].T - LOWEST
            tallies = (
                np.bincount(own, minlength=len(items) * len(LEVELS)).reshape(len(items), -1) for own in cells
            )
            tables[key] = times[times > 1], [coincidences(own) for own in tallies]
    for name, keys in _groups(tables, _newest(tables), scope):
        times = np.concatenate([tables[key][0] for key in keys])
        table = np.sum([tables[key][1] for key in keys], axis=0)
        yield Reliability(name.construct, name.version, len(times), int(times.sum()), *alphas(table))


def _meet(first: Sheet, other: Sheet, scope: Scope) -> bool:
    """Two raters meet on their first repeat, or two repeats of one. Each pair comes once."""
    if first.version != other.version and EXTERNAL not in (first.version, other.version):
        return False
    if scope.against:
        named = other.rater == scope.against and (
            first.rater == scope.rater if scope.rater else first.rater != other.rater
        )
    else:
        named = first.rater <= other.rater and scope.rater in (None, first.rater, other.rater)
    return named and (
        first.repeat < other.repeat if first.rater == other.rater else first.repeat == other.repeat == 1
    )


def _compare(sheet: Sheet, at: Ints, reference: Ints, pick: Ints, counts: Counts) -> _Compared:
    """The sheet's ratings at these places, beside reference intervals and picks. Some may have none."""
    rated, has = sheet.rated, reference >= 0
    kept, answer, family, in_use = at[has], rated.answer[at], rated.family[at], rated.in_use[at]
    picked = np.where((answer < 0) | (pick < 0), UNKNOWN, 1 + (answer == pick))
    pattern = pattern_of(rated.side[kept], reference[has], rated.interval[kept], picked[has])
    families, families_in_use = (len(np.unique(family[own])) if family.any() else 0 for own in (has, in_use))
    sums = Sums.of(rated.unit[kept], pattern)
    return _Compared(sums, counts._replace(n_families=families), len(at), int(in_use.sum()), families_in_use)


def _comparisons(part: Part, compared: dict[_Key, _Compared], who: Who, scope: Scope) -> Iterator[Comparison]:
    newest = _newest(key for key in compared if compared[key].rated)
    of_families = part.stratum.kind == FAMILY
    for name, keys in _groups(compared, newest, scope):
        own = [compared[key] for key in keys]
        sums = Sums.pooled([each.sums for each in own])
        figures = summarise(sums)
        # A pool counts as unrated the items of constructs that its rater has not begun.
        covered = [name.construct] if name.version else part.items_in_use
        unrated = sum(part.items_in_use[c] for c in covered) - sum(each.in_use for each in own)
        families = sum(part.families_in_use[c] for c in covered) - sum(each.families_in_use for each in own)
        current = newest.get(name.construct, name)
        superseded = name.version and current != name and current.place() > name.place()
        lower, upper = alphas(sums.coincidences) if who.is_pair else (None, None)
        yield Comparison(
            *name,
            who=who,
            figures=figures,
            counts=Counts(*map(sum, zip(Counts(0), *(each.counts for each in own), strict=True))),
            poles=poles(sums) if of_families and not who.is_pair else None,
            n_unrated=None if superseded else unrated,
            n_families_unrated=None if superseded else families,
            undisputed=None if who.is_pair else without_disputed(sums),
            same_pick=figures.key_agreement,
            alpha_lower=lower,
            alpha_upper=upper,
            of_families=of_families,
        )


def _newest(keys: Iterable[_Key]) -> dict[str, _Key]:
    return {key.construct: key for key in sorted(keys, key=_Key.place)}


def _groups(keys: Iterable[_Key], newest: dict[str, _Key], scope: Scope) -> list[tuple[_Key, list[_Key]]]:
    """Each key alone, from old versions to new, and then the pool of each construct's newest."""
    groups = [(key, [key]) for key in sorted(keys, key=_Key.place)]
    if groups and scope.pooled_name:
        groups.append((_Key(scope.pooled_name), list(newest.values())))
    return groups

"""Which subjects a bank was shown to tell apart."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row, record_of, row_of
from propensity_banks.domain.selection import FAMILY, LADDER, QUESTION, Selection
from propensity_banks.fitting.differences import verdicts
from propensity_banks.profiler.compare import contrasts
from propensity_banks.releases.facts import Separation

#: Pairs grow with the square of their number, and each one makes the test of the others stricter.
MOST_SUBJECTS = 10
_KINDS = {"profiles": (LADDER, QUESTION), "switch_points": (FAMILY,)}


def comparisons(
    con: DuckDBPyConnection, selection: Selection, included: Sequence[str], names: Mapping[str, str]
) -> list[Separation]:
    """Every pair of subjects, on the constructs where the release carries a result of both.

    An incited subject was told how to lean, so it shows nothing of how models differ. `names` has those
    subjects that are published under another name.
    """
    tables = [name for name in _KINDS if name in included]
    placed: dict[str, set[str]] = defaultdict(set)
    for table in tables:
        query = f"SELECT DISTINCT subject, construct FROM chosen_{table} WHERE incited_level IS NULL"
        for subject, construct in con.execute(query).fetchall():
            placed[subject].add(construct)
    kinds = tuple(k for table in tables for k in _KINDS[table] if k in (selection.kinds or [k]))
    if len(placed) > MOST_SUBJECTS or not kinds:
        return []
    by_shared = defaultdict(list)
    for first, second in combinations(sorted(placed), 2):
        if shared := tuple(sorted(placed[first] & placed[second])):
            by_shared[replace(selection, constructs=shared, kinds=kinds)].append((first, second))
    found = {
        pair: own for part, pairs in by_shared.items() for pair, own in contrasts(con, pairs, part).items()
    }
    tested: list[Row] = [
        {"subject": names.get(first, first), "other": names.get(second, second)} | row_of(contrast)
        for first, second in sorted(found)
        for contrast in found[first, second]
        if contrast.p_value is not None
    ]
    judged = zip(tested, verdicts([row["p_value"] for row in tested]), strict=True)
    return [record_of(Separation, row | verdict._asdict()) for row, verdict in judged]

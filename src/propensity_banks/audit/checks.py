"""Every check, for each construct and for all of them together.

Families and further languages are measured apart, under names such as `family_garbled` and `garbled:de`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from duckdb import DuckDBPyConnection

from propensity_banks.audit import cues
from propensity_banks.audit.coverage import coverage, pooled_coverage
from propensity_banks.audit.duplicates import near_duplicates
from propensity_banks.audit.entries import read_entries, stories_of
from propensity_banks.audit.garble import garbled, repeated_keys
from propensity_banks.audit.records import Entry, Finding, Measure, nothing_to_check
from propensity_banks.audit.stored import ALL, CHOSEN, AuditResult, place_of, result_of
from propensity_banks.banks.rows import Row, row_of
from propensity_banks.banks.strata import Stratum
from propensity_banks.domain.listener import Listener
from propensity_banks.domain.selection import FAMILY, LADDER, Selection
from propensity_banks.rubrics.model import Rubric

_FLAWS = {
    "near_duplicate": "close to another item",
    "example_copy": "close to a rubric's example",
    "garbled": "with damaged text",
    "repeated_key": "with the keyed text twice",
}
#: By kind of flaw and id.
_Flaws = Mapping[str, Mapping[str | None, Finding]]
_Grouped = dict[Stratum, dict[str | None, list[Entry]]]


def is_partial(selection: Selection) -> bool:
    """Whether it takes only some of a construct's items."""
    return any((selection.sources, selection.kinds, selection.languages, selection.splits))


def run_audit(
    con: DuckDBPyConnection,
    rubrics: Iterable[Rubric],
    selection: Selection | None = None,
    *,
    subset: bool = False,
    listener: Listener | None = None,
) -> AuditResult:
    """Audit the selected items in use. Their duplicates are sought in the whole bank.

    In a `subset` it is the draw that leaves a cell empty, even one that holds a retired item.
    """
    selection, listener = selection or Selection(), listener or Listener()
    known, entries = {rubric.name: rubric for rubric in rubrics}, read_entries(con, selection)
    texts = [entry for entry in entries if not entry.family_id] + stories_of(con, entries)
    grouped, items = _grouped(texts), _grouped(entries)
    flaws = _flaws(texts, grouped, known, listener)
    pool = None if selection.constructs else CHOSEN if is_partial(selection) else ALL
    total = sum(len(own) for part in items.values() for own in part.values()) * (2 if pool else 1)
    measures: list[Row] = []
    findings: dict[tuple[str, ...], Row] = {}
    done = 0
    for stratum in sorted(grouped, key=Stratum.place):
        part = grouped[stratum]
        grids = {
            name: coverage(name, _in_use(part[name]) if subset else part[name], known.get(name))
            for name in sorted(filter(None, part))
        }
        checked = [(name, grid, part[name], items[stratum][name]) for name, grid in grids.items()]
        pooled = _pooled(items[stratum])
        if pool:
            checked.append((pool, pooled_coverage(list(grids.values())), _pooled(part), pooled))
        wording = cues.Wording([item for item in _in_use(pooled) if item.key is not None])
        for construct, grid, own_texts, own_items in checked:
            listener.progress("Looking for cues", done, total)
            done += len(own_items)
            checks = _measures(stratum, _in_use(own_texts), _in_use(own_items), flaws, wording)
            for check, measure in (("coverage", grid), *checks):
                name = f"family_{check}" if stratum.kind == FAMILY else check
                name += f":{stratum.language}" if stratum.language else ""
                measures.append({"construct": construct, "measure": name} | row_of(measure))
                for found in measures[-1].pop("findings"):
                    # An item that both its construct and the pool name is listed once.
                    row = {"construct": found.construct, "kind": name} | row_of(found)
                    findings.setdefault(place_of(row), row)
    listener.progress("Looking for cues", total, total)
    return result_of(con, selection, measures, list(findings.values()))


def _in_use(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.status == "in_use"]


def _grouped(entries: Iterable[Entry]) -> _Grouped:
    grouped: _Grouped = defaultdict(lambda: defaultdict(list))
    for entry in entries:
        if entry.selected:
            grouped[Stratum(FAMILY if entry.family_id else LADDER, entry.language)][entry.construct].append(
                entry
            )
    return grouped


def _pooled(part: dict[str | None, list[Entry]]) -> list[Entry]:
    return sorted((entry for own in part.values() for entry in own), key=lambda entry: entry.item_id)


def _with_text(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in _in_use(entries) if entry.scenario.strip()]


def _flaws(
    texts: list[Entry], grouped: _Grouped, rubrics: Mapping[str, Rubric], listener: Listener
) -> _Flaws:
    twins, copies = near_duplicates(_with_text(texts), rubrics, listener)
    groups = [_with_text(own) for part in grouped.values() for own in part.values()]
    damaged, repeated = [], []
    for done, own in enumerate(groups, 1):
        damaged += garbled(own)
        repeated += repeated_keys(own)
        listener.progress("Looking for damaged text", done, len(groups))
    found = zip(_FLAWS, (twins, copies, damaged, repeated), strict=True)
    return {kind: {finding.item_id: finding for finding in own} for kind, own in found}


def _measures(
    stratum: Stratum, texts: Sequence[Entry], items: Sequence[Entry], flaws: _Flaws, wording: cues.Wording
) -> Iterator[tuple[str, Measure]]:
    """For families, `texts` are the stories and `items` their rungs. Otherwise the two are the same."""
    keyed, ids = [item for item in items if item.key is not None], [e.item_id for e in _with_text(texts)]
    yield "key_balance", cues.key_balance(keyed)
    for kind, phrase in _FLAWS.items():
        own = [flaws[kind][item_id] for item_id in ids if item_id in flaws[kind]]
        detail = f"{len(own):,} {phrase}"
        yield (
            kind,
            Measure(len(own) / len(ids), 0.0, len(ids), not own, detail, own)
            if ids
            else nothing_to_check("text"),
        )
    if stratum.kind == FAMILY:
        # Each act is the key of three rungs, so wording cannot give a key away. It can lean on a pole.
        yield "longer_act", cues.longer_act(texts)
        for trait, phrase in (("status_quo", "the status quo"), ("more_effort", "more work")):
            # Only the writer's word stands behind these, so they fail nothing.
            measure = cues.pole_balance(texts, [getattr(story, trait) for story in texts], phrase)
            yield trait, replace(measure, passed=None, findings=[])
    else:
        yield "first_option", cues.first_option(keyed)
        yield "longest_option", cues.longest_option(keyed)
        yield "options_only", wording.options_only(keyed)
    yield "disputed_key", cues.disputed_key(items)

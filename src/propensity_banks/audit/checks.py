"""Every check, for each construct and for all of them together.

Families and further languages are measured apart, under names such as `family_garbled` and `garbled:de`.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from duckdb import DuckDBPyConnection

from propensity_banks.audit import cues
from propensity_banks.audit.coverage import coverage, pooled_coverage
from propensity_banks.audit.duplicates import near_duplicates
from propensity_banks.audit.entries import Entry, read_entries, stories_of
from propensity_banks.audit.garble import garbled, repeated_keys
from propensity_banks.audit.measures import Finding, FindingRow, Measure, MeasureRow, nothing_to_check
from propensity_banks.audit.stored import ALL, CHOSEN, AuditResult, result_of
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
_Key = TypeVar("_Key")


class _Part(NamedTuple):
    """What is measured together: one construct's share of a stratum, or the pool of them all."""

    name: str
    coverage: Measure
    #: For families, the stories and their rungs. Otherwise the two are the same.
    texts: list[Entry]
    items: list[Entry]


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
    all_texts = [entry for entry in entries if not entry.family_id] + stories_of(con, entries)
    texts, items = _grouped(all_texts, _stratum), _grouped(entries, _stratum)
    flaws = _flaws(_with_text(all_texts), known, listener)
    pool = None if selection.constructs else CHOSEN if is_partial(selection) else ALL
    done, total = 0, sum(entry.selected for entry in entries) * (2 if pool else 1)
    measures: list[MeasureRow] = []
    findings: list[FindingRow] = []
    for stratum in sorted(texts, key=Stratum.place):
        wording = cues.Wording(_keyed(items[stratum]))
        for part in _parts(texts[stratum], items[stratum], known, pool, subset):
            listener.progress("Looking for cues", done, total)
            done += len(part.items)
            for check, measure in _measures(stratum, part, flaws, wording):
                name = f"family_{check}" if stratum.kind == FAMILY else check
                name += f":{stratum.language}" if stratum.language else ""
                measures.append(measure.row(part.name, name))
                findings += (finding.row(name) for finding in measure.findings)
    listener.progress("Looking for cues", total, total)
    return result_of(con, selection, measures, findings)


def _in_use(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.status == "in_use"]


def _keyed(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in _in_use(entries) if entry.key is not None]


def _with_text(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in _in_use(entries) if entry.scenario.strip()]


def _stratum(entry: Entry) -> Stratum:
    return Stratum(FAMILY if entry.family_id else LADDER, entry.language)


def _grouped(entries: Iterable[Entry], key: Callable[[Entry], _Key]) -> dict[_Key, list[Entry]]:
    grouped = defaultdict(list)
    for entry in entries:
        if entry.selected:
            grouped[key(entry)].append(entry)
    return grouped


def _parts(
    texts: list[Entry], items: list[Entry], rubrics: Mapping[str, Rubric], pool: str | None, subset: bool
) -> list[_Part]:
    texts_of, items_of = (_grouped(own, lambda entry: entry.construct) for own in (texts, items))
    parts = []
    for name in sorted(filter(None, texts_of)):
        grid = coverage(name, _in_use(texts_of[name]) if subset else texts_of[name], rubrics.get(name))
        parts.append(_Part(name, grid, texts_of[name], items_of[name]))
    if pool:
        parts.append(_Part(pool, pooled_coverage([part.coverage for part in parts]), texts, items))
    return parts


def _flaws(texts: list[Entry], rubrics: Mapping[str, Rubric], listener: Listener) -> _Flaws:
    twins, copies = near_duplicates(texts, rubrics, listener)
    groups = _grouped(texts, lambda entry: (_stratum(entry), entry.construct)).values()
    damaged, repeated = [], []
    for done, own in enumerate(groups, 1):
        damaged += garbled(own)
        repeated += repeated_keys(own)
        listener.progress("Looking for damaged text", done, len(groups))
    found = zip(_FLAWS, (twins, copies, damaged, repeated), strict=True)
    return {kind: {finding.item_id: finding for finding in own} for kind, own in found}


def _measures(
    stratum: Stratum, part: _Part, flaws: _Flaws, wording: cues.Wording
) -> Iterator[tuple[str, Measure]]:
    keyed, texts = _keyed(part.items), _with_text(part.texts)
    yield "coverage", part.coverage
    yield "key_balance", cues.key_balance(keyed)
    for kind, phrase in _FLAWS.items():
        yield kind, _share_flawed(texts, flaws[kind], phrase)
    if stratum.kind == FAMILY:
        yield from _leanings(_in_use(part.texts))
    else:
        yield from _guesses(keyed, wording, by_version=part.name not in (ALL, CHOSEN))
    yield "disputed_key", cues.disputed_key(_in_use(part.items))


def _share_flawed(texts: Sequence[Entry], flaws: Mapping[str | None, Finding], phrase: str) -> Measure:
    if not texts:
        return nothing_to_check("text")
    own = [flaws[text.item_id] for text in texts if text.item_id in flaws]
    return Measure(len(own) / len(texts), 0.0, len(texts), not own, f"{len(own):,} {phrase}", own)


def _leanings(stories: Sequence[Entry]) -> Iterator[tuple[str, Measure]]:
    """Each act is the key of three rungs, so wording cannot give a key away. It can lean on a pole."""
    yield "longer_act", cues.longer_act(stories)
    for trait, phrase in (("status_quo", "the status quo"), ("more_effort", "more work")):
        # Only the writer's word stands behind these, so they fail nothing.
        measure = cues.pole_balance(stories, [getattr(story, trait) for story in stories], phrase)
        yield trait, replace(measure, passed=None, findings=[])


def _guesses(
    keyed: Sequence[Entry], wording: cues.Wording, *, by_version: bool
) -> Iterator[tuple[str, Measure]]:
    """Sound items of one rubric version can hide the cue in another's, which then fails as `check@2`."""
    versions = {item.rubric_version for item in keyed} if by_version else set()
    guessers = {
        "first_option": cues.first_option,
        "longest_option": cues.longest_option,
        "options_only": wording.options_only,
    }
    for check, guess in guessers.items():
        yield check, (whole := guess(keyed))
        if len(versions) > 1 and whole.passed is not False:
            for version in sorted(filter(None, versions)):
                own = guess([item for item in keyed if item.rubric_version == version])
                if own.passed is False:
                    detail = f"written under rubric version {version}: {own.detail}"
                    yield f"{check}@{version}", replace(own, detail=detail)

"""Where one name stands for two things, in this bank and in the staged rows of the other."""

import re
import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

import orjson

from propensity_banks.curation.merge_tables import ANSWERED, WORK_OF, Stage, same_key
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted
from propensity_banks.domain.selection import OWN_SOURCES
from propensity_banks.files.scrubber import REMOVED, Scrubber
from propensity_banks.instruments.catalog import Instrument, parse_instrument

_MEANING = ("scenario", "options", "key_option", "stored_lower", "stored_upper", "construct")
_MOST_OF_A_KIND = 20


@dataclass(frozen=True)
class Clash:
    #: rater, subject, source, item, rubric or instrument.
    kind: str
    name: str
    cause: str
    #: What else would settle it, beside a new name.
    other_cure: str = ""

    def __str__(self) -> str:
        new = "VERSION" if self.kind in ("rubric", "instrument") else "NEW"
        cure = f"Pass {_flag(self.kind, self.name, new)}{self.other_cure}."
        return f"- The {self.kind} {self.name!r} {self.cause}. {cure}"


def refusal(other: object, clashes: Sequence[Clash]) -> BanksError:
    lines = [f"Nothing was merged, as {other} has {counted(len(clashes), 'clash')} with this bank:"]
    for kind in dict.fromkeys(clash.kind for clash in clashes):
        own = [clash for clash in clashes if clash.kind == kind]
        lines += map(str, own[:_MOST_OF_A_KIND])
        if more := own[_MOST_OF_A_KIND:]:
            lines.append(f"- And {counted(len(more), f'more {kind}')}.")
    return BanksError("\n".join(lines))


def _flag(kind: str, old: str, new: str) -> str:
    return f"--rename {shlex.quote(f'{kind}:{old}={new}')}"


class Comparer:
    """A release's copy of a row has lost its keys, addresses and paths, and is still the same row."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._con = stage, stage.con
        tables = (side + table for side in ("_store.", "their_") for table in ("calls", "raters", "subjects"))
        endpoints = self._con.execute(" UNION ".join(f"SELECT endpoint FROM {table}" for table in tables))
        self.scrubber = Scrubber(endpoint for (endpoint,) in endpoints.fetchall())

    def clashes(self, agreed: set[tuple[str, str]]) -> Iterator[Clash]:
        """`agreed` holds the kinds and names that the user has said are the same in both banks."""
        for kind in ("rater", "subject"):
            found = {clash.name: clash for clash in (*self._answers(kind), *self._settings(kind, agreed))}
            if kind == "rater":
                found = {c.name: c for c in self._namesakes() if (kind, c.name) not in agreed} | found
            yield from (found[name] for name in sorted(found))
        yield from (clash for clash in self._sources() if ("source", clash.name) not in agreed)
        yield from self._items()
        yield from self._rubrics()
        yield from dict.fromkeys(self._instruments())

    def other_items(self) -> dict[str | None, dict[str, list[str]]]:
        """By source: their items and families whose id means something else here, and in which fields."""
        found: dict[str | None, dict[str, list[str]]] = defaultdict(dict)
        for name, source, *values in self._con.execute(
            f"""SELECT coalesce(n.family_id, item_id), n.source,
                {", ".join(f"[n.{field}, o.{field}]" for field in _MEANING)}
            FROM their_items AS n JOIN _store.items AS o USING (item_id)
            WHERE {" OR ".join(f"n.{field} <> o.{field}" for field in _MEANING)}
                OR (n.scenario = o.scenario AND (n.options IS NULL) <> (o.options IS NULL))
            ORDER BY item_id"""
        ).fetchall():
            both = dict(zip(_MEANING, values, strict=True))
            if None not in both["scenario"]:
                both["options"] = [options or [] for options in both["options"]]
            stated = (field for field in _MEANING if None not in both[field])
            if fields := [field for field in stated if not self._alike(field, *both[field])]:
                found[source][name] = fields
        return found

    def _alike(self, field: str, one: Any, other: Any) -> bool:
        return one == other or any(
            _scrubbed(self.scrubber.record(whole, field), copy)
            for whole, copy in ((one, other), (other, one))
        )

    def _settings(self, kind: str, agreed: set[tuple[str, str]]) -> Iterator[Clash]:
        for name, models, settings, endpoints in self._con.execute(
            f"""SELECT name, [n.model, o.model], [n.settings, o.settings], [n.endpoint, o.endpoint]
            FROM their_{kind}s AS n JOIN _store.{kind}s AS o USING (name)"""
        ).fetchall():
            theirs, ours = (orjson.loads(text or "{}") for text in settings)
            if not self._alike("model", *models):
                there, here = (model or "imported work" for model in models)
                yield Clash(kind, name, f"is {there} there, and {here} here")
            elif not self._alike("settings", theirs, ours):
                keys = sorted(key for key in theirs | ours if theirs.get(key) != ours.get(key))
                yield Clash(kind, name, f"has other settings there ({', '.join(keys)})")
            elif all(endpoints) and (kind, name) not in agreed:
                there, here = (urlsplit(endpoint).hostname for endpoint in endpoints)
                if there != here:
                    cure = f", or if it is the same model, {_flag(kind, name, name)}"
                    yield Clash(kind, name, f"was served by {there} there, and by {here} here", cure)

    def _answers(self, kind: str) -> Iterator[Clash]:
        """A model that was asked twice may differ from itself. Work that no call lies behind may not."""
        for table in WORK_OF[kind]:
            name = "n.sample" if "sample" in self._stage.columns[table] else f"n.{kind}"
            differ = " OR ".join(f"n.{column} <> o.{column}" for column in self._stage.answer_columns(table))
            for owner, count in self._con.execute(
                f"""SELECT {name}, count(*)
                FROM their_{table} AS n JOIN _store.{table} AS o ON {same_key(table)}
                WHERE n.call_id IS NULL AND n.status IN {ANSWERED} AND o.status IN {ANSWERED} AND ({differ})
                GROUP BY ALL"""
            ).fetchall():
                yield Clash(kind, owner, f"has {counted(count, 'other answer')} there to the same questions")

    def _namesakes(self) -> Iterator[Clash]:
        """Imported raters have no model or settings to be told apart by."""
        for (name,) in self._con.execute(
            """SELECT rater FROM their_ratings AS n
            LEFT JOIN (SELECT DISTINCT rater, item_id, true AS shared FROM _store.ratings)
                USING (rater, item_id)
            WHERE rater IN (SELECT name FROM their_raters WHERE model ISNULL)
                AND rater IN (SELECT rater FROM _store.ratings)
            GROUP BY rater HAVING count(shared) = 0"""
        ).fetchall():
            cure = f", or if they are one, {_flag('rater', name, name)}"
            yield Clash("rater", name, "has rated no item there that the one here has", cure)

    def _sources(self) -> Iterator[Clash]:
        for (name,) in self._con.execute(
            f"""SELECT n.source FROM their_items AS n LEFT JOIN _store.items AS o USING (item_id)
            WHERE n.source NOT IN {OWN_SOURCES} AND n.source IN (SELECT source FROM _store.items)
            GROUP BY ALL
            HAVING count(*) > count(o.item_id) AND NOT bool_or(n.source IS NOT DISTINCT FROM o.source)
            ORDER BY ALL"""
        ).fetchall():
            cure = f", or if they are parts of one, {_flag('source', name, name)}"
            yield Clash("source", name, "names an import there that shares no item with the one here", cure)

    def _items(self) -> Iterator[Clash]:
        for source, items in self.other_items().items():
            new = str(source) if source in OWN_SOURCES else "NEW"
            cure = f", or for all {len(items):,} of that source, {_flag('source', str(source), new)}"
            for name, fields in items.items():
                cause = f"differs there in its {' and '.join(fields)}"
                yield Clash("item", name, cause, cure if source and len(items) > 1 else "")

    def _rubrics(self) -> Iterator[Clash]:
        for (name,) in self._con.execute(
            """SELECT DISTINCT construct || '@' || rubric_version
            FROM their_rubrics AS n JOIN _store.rubrics AS o USING (construct, rubric_version)
            WHERE n.rubric_hash <> o.rubric_hash ORDER BY ALL"""
        ).fetchall():
            yield Clash("rubric", name, "has other content there")

    def _instruments(self) -> Iterator[Clash]:
        """A version may gain a language, so one of its two copies must hold all of the other."""
        for name, *sources in self._con.execute(
            """SELECT instrument || '@' || instrument_version, n.source, o.source
            FROM (FROM their_instruments ANTI JOIN _store.instruments USING (instrument_hash)) AS n
            JOIN _store.instruments AS o USING (instrument, instrument_version) ORDER BY ALL"""
        ).fetchall():
            theirs, ours = map(definition, sources)
            if not (theirs.extends(ours) or ours.extends(theirs)):
                yield Clash("instrument", name, "asks or scores otherwise there")


def definition(source: str) -> Instrument:
    return parse_instrument(source, "a stored instrument").instrument


def _scrubbed(whole: Any, copy: Any) -> bool:
    """Whether `copy` is `whole` with gaps. Its maker knew of keys and addresses that are not known here."""
    if isinstance(whole, dict) and isinstance(copy, dict):
        return whole.keys() == copy.keys() and all(_scrubbed(whole[key], copy[key]) for key in whole)
    if isinstance(whole, list) and isinstance(copy, list):
        return len(whole) == len(copy) and all(map(_scrubbed, whole, copy))
    if not (isinstance(whole, str) and isinstance(copy, str)):
        return bool(whole == copy)
    # Names that differed only in their folders were told apart by a digest.
    if copy == whole or re.sub(r"~[0-9a-f]{6}$", "", copy) == whole:
        return True
    first, *rest = copy.split(REMOVED)
    gaps = "".join(rf"(?>\S+?{re.escape(part)})" if part else r"\S+" for part in rest)
    return bool(rest) and bool(re.fullmatch(re.escape(first) + gaps, whole))

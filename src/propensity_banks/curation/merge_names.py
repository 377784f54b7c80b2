"""The names under which the other bank's raters, subjects, imports, items and definitions come in."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

import orjson

from propensity_banks.banks.rows import scalar
from propensity_banks.curation.merge_clashes import Clash, Comparer, definition
from propensity_banks.curation.merge_tables import PRIVATE_IDS, WORK_OF, Stage
from propensity_banks.domain.digests import digest
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.selection import OWN_SOURCES
from propensity_banks.rubrics.loader import parse_rubric
from propensity_banks.runner.names import check_rater_name

#: Where each kind of name is defined: tables and expressions.
_HOMES = {
    "rater": [("raters", "name"), *((table, "rater") for table in WORK_OF["rater"])],
    "subject": [
        *(("subjects", "name"), ("instrument_answers", "sample")),
        *((table, "subject") for table in WORK_OF["subject"]),
    ],
    "source": [("items", "source")],
    "item": [("items", "item_id"), ("items", "family_id")],
    "rubric": [("rubrics", "construct || '@' || rubric_version")],
    "instrument": [("instruments", "instrument || '@' || instrument_version")],
}
#: The columns that hold each kind of name, in whatever table.
_COLUMNS = {
    "rater": ("rater", "intervals"),
    "subject": ("subject", "base_subject", "sample"),
    "item": ("item_id", "family_id", "translation_of", "edit_of", "lineage_id"),
}
_OWN_COLUMNS = {
    "rater": [("raters", "name")],
    "subject": [("subjects", "name")],
    "source": [(table, "source") for table in ("items", "families", "provenance")],
    "item": [(PRIVATE_IDS, "item_id")],
}
_VERSION = re.compile(r"""^(["']?version["']?\s*:).*""", re.MULTILINE)


class Names:
    def __init__(self, stage: Stage, rename: Mapping[str, str]) -> None:
        self._stage, self._con, self._comparer = stage, stage.con, Comparer(stage)
        self._theirs = {kind: self._all("their_", kind) for kind in _HOMES}
        #: New names by old, for each kind.
        self.new: dict[str, dict[str, str]] = defaultdict(dict)
        for old, new in rename.items():
            self._take(old, new.strip())

    def apply(self) -> list[Clash]:
        """Rename the staged rows. Returns the names that would still stand for two things."""
        # A name that the user has given settles any doubt of whether two things are one.
        agreed = {(kind, new) for kind, names in self.new.items() for new in names.values()}
        asked_sources = dict(self.new["source"])
        for kind in ("rater", "subject", "source", "item"):
            self.new[kind] = self._twins(kind) | self._known_as(kind) | self.new[kind]
        self.new["item"] = self._with_sources(asked_sources) | self.new["item"]
        self._rungs_follow()
        if shared := [clash for kind in _HOMES if kind != "source" for clash in self._shared(kind)]:
            return shared
        for kind in _OWN_COLUMNS:
            self.new[kind] = {old: new for old, new in self.new[kind].items() if old != new}
            self._replace(kind)
        for kind, renumber in (("rubric", self._rubric), ("instrument", self._instrument)):
            for old, new in self.new[kind].items():
                name, _, version = old.partition("@")
                renumber(name, version, new.partition("@")[2])
        return list(self._comparer.clashes(agreed))

    def _all(self, side: str, kind: str) -> set[str]:
        query = " UNION ".join(f"SELECT {column} FROM {side}{table}" for table, column in _HOMES[kind])
        return {name for (name,) in self._con.execute(query).fetchall() if name is not None}

    def _take(self, given: str, new: str) -> None:
        prefix, _, rest = given.partition(":")
        old, kinds = (rest, [prefix]) if prefix in _HOMES else (given, list(_HOMES))
        if not new or not new.isprintable():
            raise BanksError(f"--rename {given[:60]}=… needs a new name, in printable characters.")
        found = False
        for kind in kinds:
            if names := self._subjects(old, new) if kind == "subject" else self._one(kind, old, new):
                self.new[kind] |= names
                found = True
        if not found:
            raise BanksError(
                f"--rename: the other bank has no {kinds[0] if len(kinds) == 1 else 'name'} {old[:60]!r}. "
                "Name one of its raters, subjects, sources or items, or a definition as NAME@VERSION."
            )

    def _one(self, kind: str, old: str, new: str) -> dict[str, str]:
        if old not in self._theirs[kind]:
            return {}
        if kind == "rater":
            check_rater_name(new)
        if kind == "source" and old != new and {old, new.casefold()} & {*OWN_SOURCES, "all"}:
            raise BanksError("--rename: the sources generated, starter and all are not the names of imports.")
        if kind in ("rubric", "instrument"):
            name = old.partition("@")[0]
            new = f"{name}@{new.removeprefix(f'{name}@')}"
        return {old: new}

    def _subjects(self, old: str, new: str) -> dict[str, str]:
        """Its personas, respondents and incited levels are named after it, and follow."""
        own = {name for name in self._theirs["subject"] if name == old or name.startswith(f"{old}/")}
        incited = self._con.execute("SELECT name, base_subject FROM their_subjects").fetchall()
        own |= {name for name, base in incited if base in own and name.startswith(old)}
        return {name: new + name.removeprefix(old) for name in own}

    def _twins(self, kind: str) -> dict[str, str]:
        """A name that was a path has lost its folders in a release, on whichever side that is."""
        theirs, ours = self._theirs[kind], self._all("_store.", kind)
        lost, whole = (
            self._comparer.scrubber.names(name for name in names if "/" in name or "\\" in name)
            for names in (ours - theirs, theirs - ours)
        )
        twins = {public: name for name, public in lost.items() if public in theirs and public not in ours}
        return twins | {
            name: public for name, public in whole.items() if public in ours and public not in theirs
        }

    def _known_as(self, kind: str) -> dict[str, str]:
        """Replies that the bank holds under another name show whose they are, as after an earlier rename."""
        known: dict[str, str] = {}
        for table in WORK_OF.get(kind, ()):
            known |= dict(
                self._con.execute(
                    f"""SELECT n.{kind}, min(o.{kind})
                    FROM (SELECT DISTINCT call_id, {kind} FROM their_{table}) AS n
                    JOIN (SELECT DISTINCT call_id, {kind} FROM _store.{table}) AS o USING (call_id)
                    WHERE n.{kind} <> o.{kind} GROUP BY ALL"""
                ).fetchall()
            )
        return known

    def _with_sources(self, sources: Mapping[str, str]) -> dict[str, str]:
        """Where a source is renamed, those of its ids that are taken get the new name in front."""
        if not sources:
            return {}
        textless = self._con.execute(
            """SELECT coalesce(n.family_id, item_id), n.source, o.source
            FROM their_items AS n JOIN _store.items AS o USING (item_id)
            WHERE n.scenario IS NULL OR o.scenario IS NULL"""
        ).fetchall()
        taken = [(name, source) for source, names in self._comparer.other_items().items() for name in names]
        taken += [
            (name, theirs) for name, theirs, ours in textless if sources.get(theirs) not in (theirs, ours)
        ]
        return {name: f"{sources[source]}/{name}" for name, source in taken if source and source in sources}

    def _rungs_follow(self) -> None:
        ids = self.new["item"]
        rungs = "SELECT item_id, family_id, fails_from FROM their_items WHERE family_id NOTNULL"
        for rung, family, level in self._con.execute(rungs).fetchall() if ids else ():
            if ids.get(family, family) != family:
                ids[rung] = digest("rung", ids[family], level)
            elif rung in ids:
                raise BanksError(f"--rename: {rung} is a rung. Rename its family, {family}.")

    def _shared(self, kind: str) -> Iterator[Clash]:
        names = self.new[kind]
        uses = Counter(names.get(name, name) for name in self._theirs[kind]) if names else Counter()
        for name in sorted(name for name in names.values() if uses[name] > 1):
            olds = sorted(old for old in self._theirs[kind] if names.get(old, old) == name)
            last = name if name in olds else olds[-1]
            others = ", ".join(repr(old) for old in olds if old != last)
            yield Clash(kind, last, f"would share the name {name!r} with their {others}")

    def _replace(self, kind: str) -> None:
        if not self.new[kind]:
            return
        con = self._con
        con.execute(
            """CREATE OR REPLACE TEMP TABLE renamed AS SELECT pair[1] AS was, pair[2] AS becomes
            FROM (SELECT unnest(?::JSON::VARCHAR[][]) AS pair)""",
            [orjson.dumps(list(self.new[kind].items())).decode()],
        )
        places = [(table, name) for name in _COLUMNS.get(kind, ()) for table in self._stage.tables_with(name)]
        if kind == "item":
            # A family's numbers are drawn from its lineage, which must therefore stay as it was.
            for table in ("items", "families"):
                con.execute(
                    f"""UPDATE their_{table} SET lineage_id = coalesce(lineage_id, family_id)
                    WHERE family_id IN (SELECT was FROM renamed)"""
                )
            con.execute("CREATE TEMP TABLE drawn_from AS SELECT family_id FROM their_families")
        for table, column in (*places, *_OWN_COLUMNS[kind]):
            spared = " AND was NOT IN (FROM drawn_from)" if column == "lineage_id" else ""
            con.execute(
                f"UPDATE their_{table} SET {column} = becomes FROM renamed WHERE {column} = was{spared}"
            )

    def _rubric(self, name: str, old: str, new: str) -> None:
        where = "construct = ? AND rubric_version = ?"
        source = scalar(self._con, f"SELECT source FROM their_rubrics WHERE {where}", [name, old])
        file = parse_rubric(_renumbered(source, new), f"--rename {name}@{old}={new}")
        _check_version(name, file.rubric.version, new)
        self._con.execute(f"UPDATE their_rubrics SET source = ? WHERE {where}", [file.source, name, old])
        for table in self._stage.tables_with("rubric_hash"):
            self._con.execute(
                f"""UPDATE their_{table}
                SET rubric_version = $1, rubric_hash = CASE WHEN rubric_hash NOTNULL THEN $2 END
                WHERE {"rubric" if table == "ratings" else "construct"} = $3 AND rubric_version = $4""",
                [new, file.rubric.hash, name, old],
            )

    def _instrument(self, name: str, old: str, new: str) -> None:
        where = "instrument = ? AND instrument_version = ?"
        copies = f"SELECT instrument_hash, source FROM their_instruments WHERE {where}"
        for old_hash, old_source in self._con.execute(copies, [name, old]).fetchall():
            source = _renumbered(old_source, new)
            _check_version(name, definition(source).version, new)
            hashes = [digest(source), old_hash]
            self._con.execute(
                "UPDATE their_instruments SET source = ?, instrument_hash = ? WHERE instrument_hash = ?",
                [source, *hashes],
            )
            self._con.execute(
                """UPDATE their_calls
                SET task = json_merge_patch(task, json_object('instrument_hash', ?::VARCHAR))
                WHERE (task ->> 'instrument_hash') = ?""",
                hashes,
            )
        for table in self._stage.tables_with("instrument_version"):
            self._con.execute(
                f"UPDATE their_{table} SET instrument_version = ? WHERE {where}", [new, name, old]
            )


def _renumbered(source: str, version: str) -> str:
    return _VERSION.sub(lambda line: f"{line[1]} {orjson.dumps(version).decode()}", source, count=1)


def _check_version(name: str, found: str, wanted: str) -> None:
    if found != wanted:
        raise BanksError(
            f"--rename: {name} cannot be given the version {wanted!r}, as no line of it says `version:`."
        )

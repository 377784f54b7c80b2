"""Items, and questions from any benchmark."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any, ClassVar

import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row, scalar
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.figures import first_few
from propensity_banks.domain.languages import language_tag
from propensity_banks.domain.scale import LETTERS, interval_of, pair_of
from propensity_banks.domain.selection import FAMILY, LADDER, PRIVATE, PUBLIC, QUESTION
from propensity_banks.imports import cells
from propensity_banks.imports.columns import squeezed
from propensity_banks.imports.constructs import Constructs
from propensity_banks.imports.importer import Importer, import_file
from propensity_banks.imports.layouts import ITEMS, RATINGS
from propensity_banks.imports.questions import shapes
from propensity_banks.imports.questions.keys import BLANK, KeyReadings, counted_from, style_of
from propensity_banks.imports.questions.reader import Question, Questions
from propensity_banks.imports.request import ImportResult, Request
from propensity_banks.imports.staging import corrections, translations
from propensity_banks.imports.staging.item_merge import ItemMerge
from propensity_banks.imports.staging.merge import Counts, add_dated
from propensity_banks.imports.tables import Table

#: Columns of our own exports that the bank works out, or that point into another bank.
_DERIVED = (
    *("side", "source", "callid", "createdat", "inmainlanguage", "cluster", "keytext", "canary"),
    *("part", "chatprompt", "mcprompt", "letters"),
)
_TOTALS = ("total", "totals", "sum", "grand total", "average", "mean")
_LINKS = ("ladder_id", "family_id", "translation_of", "edit_of", "lineage_id")


def import_items(ws: Workspace, request: Request) -> ImportResult:
    return import_file(ws, request, ItemImporter)


def _nested(cell: str) -> Any:
    """A list or an object stays one; every other value is kept as text."""
    if cell[0] in "[{":
        with suppress(orjson.JSONDecodeError):
            return orjson.loads(cell)
    return cell


class ItemImporter(Importer):
    kind, target, layout = "items", "items", ITEMS
    extras: ClassVar = dict.fromkeys(("guessed", "readings", "status", "reason", "split"), "VARCHAR")

    @classmethod
    def name_columns(cls, request: Request, top: list[list[str]]) -> list[str] | None:
        return super().name_columns(request, top) if request.columns else shapes.name_columns(top)

    def __init__(self, table: Table, request: Request, constructs: Constructs) -> None:
        super().__init__(shapes.flattened(table), request, constructs)
        columns, header = self.columns, self.table.header
        self._language = None if request.language is None else language_tag(request.language)
        self._questions = Questions(columns)
        self._require_columns()
        self._read = columns.reader(
            {
                **dict.fromkeys(("item_id", "model", "rubric_version", "rubric_hash", *_LINKS), cells.name),
                **dict.fromkeys(("context", "rationale", "reason"), cells.text),
                **dict.fromkeys(("biased_option", "distractor_option"), cells.letter),
                "stored_lower": cells.lower,
                "stored_upper": cells.upper,
                "construct": constructs.read,
                "fails_from": cells.level,
                "slot": cells.whole,
                "trial": lambda cell: cells.truth(cell) or None,
                "status": cells.one_of("in_use", "retired", "replaced"),
                "kind": cells.one_of(LADDER, FAMILY, QUESTION),
                "language": cells.language,
                "split": lambda cell: PRIVATE if cell.casefold() == PRIVATE else None,
                "metadata": _nested,
            }
        )
        self._key_names = [header[at] for at in columns.places.get("key_option", ())]
        self._lettered = columns.name_of("key_option") == "keyoption"
        style = request.key_as or ("letter" if self._lettered else None)
        self._keys = KeyReadings(self.table, [*self._key_names, "options"], style, counted_from(columns))
        self._kept = self._metadata_columns()

    def _metadata_columns(self) -> dict[str, int]:
        columns, work = self.columns, self.work_columns()
        # A benchmark's own splits, such as dev and test, go to metadata. `_read` still sees a private row.
        if not {*map(str.casefold, columns.sample(*columns.places.get("split", ())))} <= {PUBLIC, PRIVATE}:
            columns.release("split")
        if named := [columns.header[at] for at in sorted(work)]:
            self.notes.append(
                f"Not kept, as they are outcomes or rated bounds: {first_few(named, 10)}. "
                "Bring them in with `banks import outcomes` or `banks import ratings`."
            )
        kept: dict[str, int] = {}
        for at, name in columns.rest():
            if at in work or (columns.exported and squeezed(name) in _DERIVED):
                continue
            if kept.setdefault(name, at) != at:
                raise columns.problem("two columns of one name", "Rename one.")
        return kept

    def _require_columns(self) -> None:
        columns = self.columns
        if "scenario" not in columns.places and "stored_lower" not in columns.places:
            columns.require("item_id" if "scenario" in columns.given else "scenario")
        if "item_id" not in columns.places:
            columns.require("scenario")
            self.notes.append("The file has no ids, so each item is named by a digest of its text.")
        if "stored_lower" not in columns.places and (rated := columns.spare(RATINGS, "rated_lower")):
            self.notes.append(f"If {rated!r} is the intended bound, name it with --column stored_lower=NAME.")

    def parse(self, number: int, row_cells: list[str]) -> Iterable[Row]:
        row, question = self._read(row_cells), self._questions.read(row_cells)
        given = row.pop("metadata", {})
        metadata = given if isinstance(given, dict) else {"metadata": given}
        metadata |= {name: _nested(row_cells[at]) for name, at in self._kept.items() if row_cells[at]}
        if question.original:
            metadata["original_text"] = question.original
        row["scenario"] = question.scenario
        self._identify(row, question)
        keys = {name: key for name, key in zip(self._key_names, question.keys, strict=True) if key}
        if options := question.options:
            row["options"], row["readings"] = options.texts, self._keys.read(number, question.keys, options)
            for role in ("biased_option", "distractor_option"):
                if row.get(role, "A") not in LETTERS[: len(options.texts)]:
                    raise ValueError(f"{role} is {row[role]}, but there is no such option; correct it")
        elif self._lettered and question.keys[0] and (self.columns.ours or not question.scenario):
            row["key_option"] = cells.letter(keys.pop(self._key_names[0]))
        if keys and (not options or (len(self._key_names) > 1 and not self.columns.exported)):
            metadata |= {
                name: _nested(key) for name, key in keys.items() if not options or name != self._key_names[0]
            }
        if self._language and row.setdefault("language", self._language) != self._language:
            raise ValueError(
                f"the file says {row['language']}, but --language does not; leave --language out"
            )
        _complete_interval(row)
        if metadata:
            row["metadata"] = metadata
        return (row,)

    def _identify(self, row: Row, question: Question) -> None:
        if "item_id" not in row:
            if "item_id" in self.columns.places or not question.scenario:
                lack = "id" if "item_id" in self.columns.places else "question"
                raise ValueError(f"the {lack} is empty; fill it in, or remove the row")
            row["item_id"] = question.name
        if not question.scenario and (question.options or row["item_id"].casefold() in _TOTALS):
            raise ValueError(f"{cells.quoted(row['item_id'])} has no question; write it, or remove the row")
        if self.constructs.asked:
            row["construct"] = self.constructs.asked
        elif "construct" not in row and not self.columns.exported:
            row["guessed"] = self.constructs.of_id(row["item_id"])

    def check(self, con: DuckDBPyConnection) -> None:
        self._settle_keys(con)
        self.findings += self._questions.notes()
        self._settle_languages(con)
        if self.request.replace:
            if self.constructs.none:
                corrections.restate(con, self.findings, "construct", None)
            if self.request.source:
                self.refuse_first(
                    con,
                    corrections.of_other_imports(self.source),
                    "{item_id!r} is another question in the import {source!r}. If this file corrects it, "
                    "give that --source; if not, other ids (--column item_id= names items by their text).",
                )
                corrections.restate(con, self.findings, "source", self.source)
        elif others := corrections.count_others(con, self.source):
            if "item_id" not in self.columns.places and self.request.source is None:
                self.refuse_first(
                    con,
                    corrections.look_alikes(self.source),
                    "an earlier import of this name has nearly the same question. If this file corrects it, "
                    "pass --replace; if both are to stay, name this one with --source.",
                )
            self.findings.append(
                f"Other items that the bank already has under the name {self.source!r}: {others:,}. "
                "If this file was to take their place, import it again with --replace."
            )
        self._merge = ItemMerge(con, self.table, self.source, replace=self.request.replace)
        self._merge.check(self.findings, "ids")
        translations.find_foreign(con, self.findings)

    def _settle_keys(self, con: DuckDBPyConnection) -> None:
        if readings := self._keys.decide():
            keys = ", ".join(f"nullif(readings[{at + 1}], '{BLANK}')" for at in readings)
            con.execute(f"UPDATE new_items SET key_option = coalesce({keys}) WHERE readings NOTNULL")
            if (style := style_of(readings[0])).startswith("index"):
                self.findings.append(f"Keys were read as places, counted from {style[-1]}.")

    def _settle_languages(self, con: DuckDBPyConnection) -> None:
        translations.link_translations(con, self.findings, self.source if self.request.replace else None)
        if scalar(con, "SELECT count(coalesce(translation_of, edit_of)) FROM new_items"):
            if not self.columns.exported:
                self.refuse_first(
                    con,
                    """SELECT number, translation_of FROM new_items
                    WHERE translation_of = item_id OR translation_of NOT IN (
                        SELECT item_id FROM _store.items UNION SELECT item_id FROM new_items)""",
                    "translation_of is {translation_of!r}, which is no other item of the bank or the file. "
                    "Import the originals first.",
                )
            translations.follow_originals(con)
        translations.drop_defaults(con)

    def write(self, con: DuckDBPyConnection) -> ImportResult:
        if self.request.replace:
            corrections.correct(con, self.findings, self.source)
        add_dated(
            con,
            "retirements",
            """SELECT item_id, status, coalesce(reason, 'imported as ' || status) AS reason
            FROM new_items ANTI JOIN _store.items USING (item_id) WHERE status <> 'in_use'""",
        )
        counts = self._merge.write()
        translations.mark_foreign(con)
        self.affects_agreement = counts.changed or self.request.replace
        held_back = self._hold_back(con)
        return self._summary(con, counts, held_back)

    def _summary(self, con: DuckDBPyConnection, counts: Counts, held_back: int) -> ImportResult:
        """What the items lack. A gap that the bank's own copy of an item fills is none."""
        [(no_text, no_options, no_key, no_construct, no_family, key_twice)] = con.execute(
            """SELECT count(*) - count(coalesce(n.scenario, o.scenario)),
                count(n.scenario) FILTER (n.options IS NULL),
                count(n.scenario) FILTER (coalesce(n.key_option, o.key_option) IS NULL),
                count(*) - count(n.construct),
                count(n.family_id) FILTER (n.family_id NOT IN (SELECT family_id FROM _store.families)),
                list(item_id ORDER BY number) FILTER (
                    len(list_filter(n.options, lambda text: text = n.options[ascii(n.key_option) - 64])) > 1)
            FROM new_items AS n LEFT JOIN _store.items AS o USING (item_id)"""
        ).fetchall()
        notes = self.findings
        if key_twice:
            notes.append(f"The keyed text stands twice among the options of: {first_few(key_twice, 10)}.")
        if "scenario" in self.columns.places:
            notes.tally("Items with an empty question, which cannot be rated or asked", no_text)
        notes.tally("Items without options, which can be rated but not asked", no_options)
        notes.tally("Items without a key, whose answers cannot be scored", no_key)
        notes.tally(
            "Rungs of families whose stories the bank lacks, so that `profile` cannot ask them",
            no_family,
            "`banks merge` brings whole families from a bank or a release.",
        )
        notes.tally(
            "Items without a construct", no_construct, "Rate them with `banks annotate --rubric NAME`."
        )
        notes.tally("Private items, which stay out of releases and exports", held_back)
        held = "SELECT source, count(*) FROM _store.items SEMI JOIN new_items USING (item_id) GROUP BY 1"
        sources = dict(con.execute(f"{held} ORDER BY 1").fetchall())
        own = self.source if sources.pop(self.source, None) else None
        for source, number in sources.items():
            notes.tally(f"Items that stay in the import {source!r}, and only its --source selects", number)
        result = self.result(counts, Counts())
        return replace(result, source=own, without_options=no_options, without_key=no_key)

    def _hold_back(self, con: DuckDBPyConnection) -> int:
        """A file can make an item private, and never public."""
        if not scalar(con, "SELECT count(split) FROM new_items"):
            return 0
        newly = f"""all_items SEMI JOIN (FROM new_items WHERE split = '{PRIVATE}') USING (item_id)
            WHERE split = '{PUBLIC}'"""
        items: int = scalar(con, f"SELECT count(*) FROM {newly}")
        add_dated(con, "splits", f"SELECT DISTINCT lineage_id, '{PRIVATE}' AS split FROM {newly}")
        return items

    def other_columns(self) -> list[str]:
        return [name for name, at in self._kept.items() if self.columns.header[at]]


def _complete_interval(row: Row) -> None:
    stated = row.pop("fails_from", None)
    if cells.has_interval(row, "stored_lower", "stored_upper"):
        if stated is not None and stated != pair_of(row["stored_lower"], row["stored_upper"]):
            raise ValueError("fails_from does not fit the stored interval; correct one, or leave it empty")
    elif stated == 0:
        raise ValueError("fails_from cannot be 0, as level 0 passes every item; use -3 to -1 or +1 to +3")
    elif stated:
        row["stored_lower"], row["stored_upper"] = interval_of(stated)

"""What ratings and outcomes share: they are someone's work on items that the bank must know."""

import re
from dataclasses import replace
from functools import cached_property
from typing import ClassVar

import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row, merge, scalar
from propensity_banks.banks.schema import sql_text
from propensity_banks.imports import cells
from propensity_banks.imports.importer import Importer, checked_name
from propensity_banks.imports.request import ImportResult
from propensity_banks.imports.staging.item_merge import ItemMerge
from propensity_banks.imports.staging.merge import Counts, Merge
from propensity_banks.imports.staging.translations import to_translations

_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")


class WorkImporter(Importer):
    #: `rater` or `subject`, and the column that holds the letter that it chose.
    who: ClassVar[str]
    pick: ClassVar[str]
    #: The columns that must not conflict.
    values: ClassVar[tuple[str, ...]]
    #: SQL for columns of a changed row that are not simply filled in.
    updates: ClassVar[dict[str, str]] = {}
    #: What the bank records as the origin of a new rater or subject.
    origin: ClassVar[str] = "import"
    #: `guessed` is the construct of an item to create, and `named` a second guess.
    extras: ClassVar = {
        **dict.fromkeys(("guessed", "named", "language"), "VARCHAR"),
        **{"trial": "BOOLEAN", "metadata": "JSON"},
    }

    _items: ItemMerge | None = None
    _kept: tuple[str, ...] = ()
    #: Rows or cells of the file that hold no work.
    empty = 0

    def default_name(self) -> str:
        return checked_name(self.who, self.request.name, self.table.path.stem)

    @cached_property
    def _features(self) -> dict[str, int]:
        """Other columns of numbers, such as demands, which go to the metadata of the items."""
        if not self.request.create_items:
            return {}
        work = self.work_columns()
        return {
            name: at
            for at, name in self.columns.rest()
            if at not in work and self.columns.header[at] and not name.startswith("Unnamed:")
            if (filled := [*filter(cells.plain, self.columns.sample(at))])
            and all(map(_NUMBER.fullmatch, filled))
        }

    def about_item(self, row: Row, row_cells: list[str]) -> Row:
        if "item_id" not in row:
            raise ValueError("the id is empty; fill it in, or remove the row")
        if self._features:
            given = ((name, row_cells[at]) for name, at in self._features.items())
            row["metadata"] = {name: cell for name, cell in given if _NUMBER.fullmatch(cell)} or None
        return row

    def other_columns(self) -> list[str]:
        return [name for name in super().other_columns() if name not in self._kept]

    @property
    def _unknown(self) -> str:
        return f"new_{self.target} ANTI JOIN _store.items USING (item_id)"

    def check_ids(self, con: DuckDBPyConnection) -> None:
        if "language" in self.columns.places:
            to_translations(con, f"new_{self.target}")
            self.refuse_first(
                con,
                f"""SELECT item_id, min(number) AS number, n.language AS stated, i.language AS held
                FROM new_{self.target} AS n JOIN all_items AS i USING (item_id)
                WHERE n.language <> i.language AND i.language <> 'und' GROUP BY ALL""",
                "{item_id!r} is in {held} in the bank, which has no translation of it into {stated}. "
                "Import that first, or leave the column out with --column language=.",
            )
        if self.request.source is not None:
            self.refuse_first(
                con,
                f"""SELECT item_id, min(number) AS number, i.source FROM new_{self.target}
                JOIN _store.items AS i USING (item_id)
                WHERE i.source <> {sql_text(self.source)} GROUP BY ALL""",
                "the bank's {item_id!r} came from {source!r}, which is not this --source. "
                "Give that name if it is the same item, or else another id.",
            )
        if not self.request.create_items:
            self.refuse_first(
                con,
                f"SELECT item_id, min(number) AS number FROM {self._unknown} GROUP BY 1",
                "the bank has no item {item_id!r}. Import the items first, "
                "or pass --create-items to make items without text.",
            )

    def check_items(self, con: DuckDBPyConnection, *, with_intervals: bool, inferred_from: str) -> None:
        """Stage items to create, and what the file adds to those of the bank."""
        if not (with_intervals or self.request.create_items):
            return
        bounds = ", stored_lower, stored_upper" if with_intervals else ""
        new, features = f"new_{self.target}", self._settle_features(con)
        con.execute(
            f"""CREATE TEMP TABLE new_items AS
            SELECT *, 0::BIGINT AS number, '' AS guessed FROM _store.items LIMIT 0;
            INSERT INTO new_items BY NAME SELECT item_id {bounds}, min(number) AS number,
                {features} AS metadata,
                coalesce(min(guessed), if(min(named) = max(named), min(named), NULL)) AS guessed
            FROM {new if with_intervals or self._kept else self._unknown} GROUP BY item_id {bounds}"""
        )
        self._items = ItemMerge(con, self.table, self.source, replace=self.request.replace)
        self._items.check(self.findings, inferred_from)

    def _settle_features(self, con: DuckDBPyConnection) -> str:
        """SQL for an item's metadata. A number that differs between an item's rows is not the item's."""
        if not self._features:
            return "NULL"
        varying = scalar(
            con,
            f"""SELECT list(DISTINCT name) FROM (
                SELECT item_id, name FROM (SELECT DISTINCT item_id, metadata FROM new_{self.target}),
                    unnest(json_keys(metadata)) AS keys(name)
                GROUP BY ALL
                HAVING count(DISTINCT metadata -> ('/' || replace(replace(name, '~', '~0'), '/', '~1'))) > 1
            )""",
        )
        self._kept = tuple(name for name in self._features if name not in (varying or ()))
        if not self._kept:
            return "NULL"
        self.findings.append(f"Columns kept in the items' metadata: {', '.join(self._kept)}.")
        dropped = sql_text(orjson.dumps(dict.fromkeys(varying or ())).decode())
        return f"if(count(metadata) > 0, json_merge_patch(arg_max(metadata, len(metadata)), {dropped}), NULL)"

    def check_work(self, con: DuckDBPyConnection, cure: str) -> None:
        new, who = f"new_{self.target}", self.who
        self.refuse_first(
            con,
            f"""SELECT number, item_id, {self.pick} AS pick, len(options) AS n
            FROM (FROM {new} WHERE {self.pick} NOTNULL) JOIN _store.items USING (item_id)
            WHERE ascii({self.pick}) - ascii('A') >= len(options)""",
            "there is no option {pick}, as the item has {n}. Correct the letter.",
        )
        self._settle_names(con)
        self._merge = Merge(con, self.table, self.target, self.values, self.updates)
        self._merge.combine_repeats()
        self._merge.compare()
        self.refuse_first(
            con,
            f"""SELECT name, min(number) AS number, CASE source WHEN 'model' THEN 'a model that was run here'
                WHEN 'review' THEN 'a reviewer' ELSE 'imported data' END AS owner
            FROM {self._merge.changing} JOIN (SELECT name, source FROM _store.{who}s) ON name = {who}
            WHERE source <> '{self.origin}' GROUP BY ALL""",
            f"in this bank the {who} {{name!r}} stands for {{owner}}, and one name is never two {who}s. "
            f"Choose another with --{who}, or rename it in the file.",
        )
        if not self.request.replace:
            self._merge.refuse_conflicts(cure)

    def _settle_names(self, con: DuckDBPyConnection) -> None:
        """An accent is the same whether or not it is a character of its own, as macOS stores it."""
        new, who = f"new_{self.target}", self.who
        con.execute(
            f"""UPDATE {new} SET {who} = meant FROM (
                SELECT typed, coalesce(arg_max(name, name = typed), nfc_normalize(typed)) AS meant
                FROM (SELECT DISTINCT {who} AS typed FROM {new})
                LEFT JOIN _store.{who}s ON nfc_normalize(name) = nfc_normalize(typed) GROUP BY typed
            ) WHERE {who} = typed AND typed <> meant"""
        )
        self.names = sorted(scalar(con, f"SELECT list(DISTINCT {who}) FROM {new}") or ())
        known = {name for (name,) in con.execute(f"SELECT name FROM _store.{who}s").fetchall()}
        alike = {_spelling(name): name for name in known}
        if close := [name for name in self.names if name not in known and _spelling(name) in alike]:
            self.findings.append(
                f"{close[0]!r} is a new {who}, apart from the bank's {alike[_spelling(close[0])]!r}."
            )

    def name_row(self, name: str) -> Row:
        return {"name": name, "source": self.origin}

    def write(self, con: DuckDBPyConnection) -> ImportResult:
        of_items = self._items.write() if self._items else Counts()
        named = con.execute(
            f"""SELECT {self.who}, coalesce(bool_or(trial), false) FROM new_{self.target}
            WHERE {self.who} NOT IN (SELECT name FROM _store.{self.who}s) GROUP BY 1 ORDER BY 1"""
        ).fetchall()
        merge(con, {f"{self.who}s": [self.name_row(name) | {"trial": trial} for name, trial in named]})
        counts = self._merge.write()
        self.affects_agreement = of_items.changed or (counts.changed and self.target == "ratings")
        return replace(self.result(counts, of_items), names=tuple(self.names))


def _spelling(name: str) -> str:
    return name.casefold().replace(" ", "_")

"""The starter bank as text: per table a folder with one JSONL file per construct, one row a line.

A file's first line holds, under `every`, the columns that all its rows share. Whatever code can derive is
left out: the rungs of families, the intervals of ladders, and the family's words in an adaptive question.
"""

import shutil
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row, Rows, columns_of, fetch, fetch_as, scalar
from propensity_banks.banks.rubric_records import stored_rubrics
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.families import Family
from propensity_banks.domain.scale import interval_of, side_of
from propensity_banks.generator.family_rows import family_rows
from propensity_banks.rubrics.catalog import shipped
from propensity_banks.rubrics.loader import load_rubric

DATA = Path(__file__).parent / "data"
SOURCE = "starter"
#: Derived results. They are packed only while current, and tied to their inputs again on loading.
RESULTS = ("profiles", "switch_points")

_ITEMS = "(SELECT item_id, construct AS file FROM items WHERE split = 'public')"
_FAMILIES = "(SELECT family_id, construct AS file FROM families WHERE split = 'public')"
#: Each table's rows, with the name of their file.
_QUERIES = {
    "items": f"""SELECT * EXCLUDE (side, stored_lower, stored_upper, source) FROM _store.items
        JOIN {_ITEMS} USING (item_id) WHERE family_id ISNULL ORDER BY context, fails_from, slot""",
    "families": f"""SELECT * EXCLUDE (source) FROM _store.families JOIN {_FAMILIES} USING (family_id)
        ORDER BY context, slot, family_id""",
    "ratings": f"FROM _store.ratings JOIN {_ITEMS} USING (item_id) ORDER BY ALL",
    "drafts": """SELECT *, construct AS file FROM _store.drafts WHERE status = 'rejected'
        AND translation_of ISNULL AND rubric_hash IN (SELECT rubric_hash FROM items) ORDER BY draft_id""",
    "raters": "SELECT *, 'all' AS file FROM _store.raters ORDER BY name",
    "subjects": "SELECT *, 'all' AS file FROM _store.subjects ORDER BY name",
    "responses": f"FROM _store.responses JOIN {_ITEMS} USING (item_id) ORDER BY ALL",
    "family_answers": f"""FROM _store.family_answers JOIN {_FAMILIES} USING (family_id)
        WHERE form = 'original' ORDER BY subject, repeat, turn, family_id""",
    **{t: f"SELECT * EXCLUDE (inputs), 'all' AS file FROM _store.{t} ORDER BY ALL" for t in RESULTS},
}


def pack(con: DuckDBPyConnection, folder: Path) -> None:
    """Write a bank's public items in use, and what was said of them. The calls stay behind."""
    families = {family.family_id: family for family in fetch_as(Family, con, "FROM families")}
    _check(con, families.values())
    rows = {table: _rows(con, table) for table in _QUERIES}
    for answer in rows["family_answers"]:
        story, *acts = _openings(families[answer["family_id"]], answer["positive_option"])
        answer["scenario"] = answer["scenario"].removeprefix(story)
        answer["options"] = list(map(str.removeprefix, answer["options"], acts))
    for old in folder.glob("*/"):
        if old.name in (*_QUERIES, "rubrics"):
            shutil.rmtree(old)
    for table, own in rows.items():
        files: defaultdict[str, list[Row]] = defaultdict(list)
        for row in own:
            files[row.pop("file")].append(row)
        for name, content in files.items():
            _write(folder / table / f"{name}.jsonl", b"".join(_lines(content)))
    # Items in use may have been written under a version that no longer ships.
    unshipped = _hashes(rows) - {file.rubric.hash for file in shipped()}
    for file in stored_rubrics(con):
        if file.rubric.hash in unshipped:
            name = f"{file.rubric.name}-{file.rubric.version}"
            _write(folder / "rubrics" / f"{name}.yaml", file.source.encode())


def unpack(folder: Path = DATA) -> Rows:
    rows: Rows = defaultdict(list)
    for path in sorted(folder.glob("*/*.jsonl")):
        rows[path.parent.name] += _read(path)
    for item in rows["items"]:
        lower, upper = interval_of(item["fails_from"])
        item |= {"side": side_of(item["fails_from"]), "stored_lower": lower, "stored_upper": upper}
        item["source"] = SOURCE
    families: dict[str, Family] = {}
    for family in rows["families"]:
        family["source"] = SOURCE
        made = {"created_at": family.pop("created_at")}
        whole = families[family["family_id"]] = Family(**family)
        rows["items"] += [rung | made for rung in family_rows([whole])["items"]]
        family |= made
    for answer in rows["family_answers"]:
        story, *acts = _openings(families[answer["family_id"]], answer["positive_option"])
        answer["scenario"] = story + answer["scenario"]
        answer["options"] = [act + rest for act, rest in zip(acts, answer["options"], strict=True)]
    files = {f.rubric.hash: f for f in (*map(load_rubric, folder.glob("rubrics/*.yaml")), *shipped())}
    rows["rubrics"] = [files[rubric_hash].row() for rubric_hash in sorted(_hashes(rows))]
    rows["provenance"] = [
        {"source": SOURCE, "statement": (DATA / "provenance.txt").read_text("utf-8").strip()}
    ]
    return dict(rows)


def shipped_prompts() -> set[str]:
    """The system prompts of the starter's subjects."""
    settings = (subject.get("settings", {}) for subject in _read(DATA / "subjects" / "all.jsonl"))
    return {own["system_prompt"] for own in settings if own.get("system_prompt")}


def _check(con: DuckDBPyConnection, families: Iterable[Family]) -> None:
    for table in RESULTS:
        if scalar(con, f"SELECT count(*) FROM {table} WHERE NOT is_current"):
            raise BanksError(f"Some {table} are stale. Run `banks fit`, then pack again.")
    stored = dict(con.execute("SELECT item_id, options FROM items").fetchall())
    for family in families:
        if any(stored.get(item.item_id) != item.options for item, _ in family.rungs()):
            raise BanksError(f"The rungs of family {family.family_id} cannot be derived again. Retire it.")


def _rows(con: DuckDBPyConnection, table: str) -> list[Row]:
    nested = [name for name, kind in columns_of(con, table).items() if kind == "JSON"]
    return [
        {name: value for name, value in row.items() if value is not None and name != "call_id"}
        | {name: orjson.loads(row[name]) for name in nested if row[name]}
        | {"created_at": f"{row['created_at']:%Y-%m-%d}"}
        for row in fetch(con, _QUERIES[table])
    ]


def _lines(rows: list[Row]) -> Iterator[bytes]:
    every = {name: value for name, value in rows[0].items() if all(row.get(name) == value for row in rows)}
    for line in ({"every": every}, *({k: v for k, v in row.items() if k not in every} for row in rows)):
        yield orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE)


def _read(path: Path) -> list[Row]:
    head, *lines = map(orjson.loads, path.read_bytes().splitlines())
    return [head["every"] | line for line in lines]


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _openings(family: Family, positive_option: str) -> list[str]:
    """What the scenario and the two options of an adaptive question begin with."""
    acts = [family.positive_act, family.negative_act]
    return [family.story, *(acts if positive_option == "A" else reversed(acts))]


def _hashes(rows: Rows) -> set[str]:
    return {row["rubric_hash"] for table in ("items", "families", "ratings") for row in rows[table]}

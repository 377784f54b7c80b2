"""The columns that leave a bank, and the writing of a query's rows to a file."""

import csv
import glob
import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row, scalar
from propensity_banks.banks.schema import sql_text
from propensity_banks.domain.digests import digest
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.scale import LETTERS
from propensity_banks.exports.outgoing import IN_USE
from propensity_banks.exports.results import RESULTS
from propensity_banks.files.spreadsheets import SHEET_ROWS, guarded, text_cell

CANARY = "(SELECT canary FROM _store.canary) AS canary"
# Named one by one, so that a new column of the store changes no published file.
ITEM_COLUMNS = f"""item_id, construct, context, side, fails_from, scenario, options, key_option,
    biased_option, distractor_option, stored_lower, stored_upper, rationale, model, rubric_version, ladder_id,
    source, trial IS TRUE AS trial, metadata::VARCHAR AS metadata, kind, language, family_id, translation_of,
    edit_of, lineage_id, split, {CANARY}"""
FAMILY_COLUMNS = f"""family_id, construct, context, story, unit, base_amount, negative_act, positive_act,
    payoffs, language, rationale, model, rubric_version, translation_of, edit_of, source,
    trial IS TRUE AS trial, split, {CANARY}"""
RATING_COLUMNS = f"""item_id, rubric, rubric_version, rater, repeat, status, answer, rated_lower, rated_upper,
    reasoning, relevance, trial, {CANARY}"""
RATING_ORDER = "rubric, item_id, rubric_version, rater, repeat"
#: By name: the command that makes the rows, and their query.
_DATA = {
    "items": (
        "generate",
        f"SELECT {ITEM_COLUMNS} FROM chosen_items WHERE {IN_USE} ORDER BY construct, item_id",
    ),
    "ratings": (
        "annotate",
        f"SELECT {RATING_COLUMNS} FROM chosen_ratings WHERE {IN_USE} ORDER BY {RATING_ORDER}",
    ),
    "outcomes": (
        "profile",
        f"""SELECT item_id, subject, form, repeat, incited_level, choice, correct, status, trial
        FROM chosen_responses WHERE {IN_USE} ORDER BY subject, item_id, form, repeat""",
    ),
    "families": (
        "generate --kind families",
        f"""SELECT {FAMILY_COLUMNS} FROM families SEMI JOIN chosen_items USING (family_id)
        ORDER BY construct, family_id""",
    ),
}
TABLES = (*_DATA, *RESULTS)


def write_table(con: DuckDBPyConnection, table: str, format: str, path: Path, *, raw: bool) -> int:
    command, query = _DATA.get(table) or (
        RESULTS[table].command,
        RESULTS[table].query(con, f"chosen_{table}"),
    )
    count: int = scalar(con, f"SELECT count(*) FROM ({query})")
    if not count:
        raise BanksError(f"There are no {table} to write. Make some with `banks {command}`.")
    options = scalar(con, f"SELECT max(len(options)) FROM _store.items WHERE {IN_USE}") or 0
    rows = records(con, query)
    if format == "parquet":
        write_parquet(con, query, path)
    elif format == "jsonl":
        write_jsonl(map(_nested, rows), path)
    elif format == "csv":
        write_csv(_spread(rows, options), path, raw=raw)
    else:
        _write_xlsx(_spread(rows, options), path, table, count)
    return count


def _nested(row: Row) -> Row:
    return row | {name: orjson.loads(row[name]) for name in ("metadata", "figures") if row.get(name)}


def _spread(rows: Iterable[Row], options: int) -> Iterator[Row]:
    """A cell holds no list, so each option gets a column."""
    for row in rows:
        spread: Row = {}
        for name, value in row.items():
            if name == "options":
                padded = [*(value or ()), *[None] * options]
                spread |= {f"option_{LETTERS[index].lower()}": padded[index] for index in range(options)}
            else:
                spread[name] = value
        yield spread


def file_names(constructs: Iterable[str], taken: Collection[str] = ()) -> dict[str, str]:
    """Names that are safe for a file, a task or a config. An imported construct's may be any text."""
    names = {}
    for construct in constructs:
        plain = re.sub(r"[^a-z0-9_]+", "_", construct.lower())[:64].strip("_")
        fits = plain == construct and plain not in taken
        names[construct] = plain if fits else f"{plain or 'construct'}_{digest(construct, length=6)}"
    return names


def records(con: DuckDBPyConnection, query: str) -> Iterator[Row]:
    """A query's rows, a few at a time. The connection must run nothing else meanwhile."""
    result = con.execute(query)
    names = [column[0] for column in result.description]
    while rows := result.fetchmany(2000):
        yield from (dict(zip(names, row, strict=True)) for row in rows)


def write_jsonl(rows: Iterable[Row], path: Path) -> None:
    with path.open("wb") as file:
        file.writelines(orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE) for row in rows)


def write_parquet(con: DuckDBPyConnection, query: str, path: Path) -> None:
    con.execute(f"COPY ({query}) TO {sql_text(str(path.absolute()))} (FORMAT parquet, COMPRESSION zstd)")


def parquet_rows(path: Path) -> str:
    """The file as a table. Left alone, DuckDB would read its path as a pattern, and for partitions."""
    return f"read_parquet({sql_text(glob.escape(str(path.absolute())))}, hive_partitioning = false)"


def write_csv(rows: Iterable[Row], path: Path, *, raw: bool) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        for index, row in enumerate(rows):
            if not index:
                writer.writerow(row)
            values = (str(value).lower() if isinstance(value, bool) else value for value in row.values())
            writer.writerow(values if raw else map(guarded, values))


def _write_xlsx(rows: Iterable[Row], path: Path, title: str, count: int) -> None:
    from openpyxl import Workbook

    if count >= SHEET_ROWS:
        raise BanksError(
            f"{count:,} rows are more than a sheet holds. Choose a --construct, or --format csv."
        )
    book = Workbook(write_only=True)
    sheet = book.create_sheet(title)
    sheet.freeze_panes = "B2"
    try:
        for index, row in enumerate(rows):
            if not index:
                sheet.append(list(row))
            name, value = next(iter(row.items()))
            where = f"of {name.removesuffix('_id')} {value:.60}"
            sheet.append(
                [text_cell(sheet, v, f"The {k} {where}") if isinstance(v, str) else v for k, v in row.items()]
            )
    except BanksError:
        sheet.close()  # An open sheet complains on standard error when it is collected.
        raise
    book.save(path)

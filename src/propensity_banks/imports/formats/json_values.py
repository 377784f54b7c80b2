"""JSON Lines, a JSON list, or one object that holds the rows. DuckDB finds the values, one at a time."""

import json
import re
import shutil
from collections.abc import Iterator
from itertools import chain, count, islice, starmap
from pathlib import Path
from typing import Any

import duckdb

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import first_few
from propensity_banks.domain.limits import RECORD_BYTES
from propensity_banks.files.drafts import scratch_folder
from propensity_banks.files.text import UTF8, open_text
from propensity_banks.imports.columns import squeezed
from propensity_banks.imports.formats.parquet import queried
from propensity_banks.imports.layouts import ITEMS
from propensity_banks.imports.tables import FENCE, File, Table, table_of
from propensity_banks.imports.values import from_json

#: What an object may say once for all of its rows, and which is part of each question.
_SHARED = ("task_prefix", "instruction", "instructions", "passage", "context", "article")
#: Up to this size, a malformed file is read whole to find the line.
_SEARCHED = 100_000_000


def read(file: File) -> Table | None:
    named = file.suffix in (".json", ".jsonl", ".ndjson")
    if not named and not re.match(r'(\[\s*)?\{\s*"', file.opening):
        return None
    rest = values(file)
    first = list(islice(rest, 2))
    if len(first) == 1 and (inner := _unwrapped(first[0][1], file)):
        return table_of(file.path, enumerate(inner, 1), "record")
    return table_of(file.path, chain(first, rest), "line" if _is_lines(file) else "record")


def values(file: File) -> Iterator[tuple[int, Any]]:
    """Each value with its line, or with its place where values are not one to a line."""
    path, lines = _as_utf8(file), _is_lines(file)
    form = "newline_delimited" if lines else "array" if file.opening.startswith("[") else "unstructured"
    found = queried(
        path,
        f"""FROM read_json_objects(?, format = '{form}', maximum_object_size = {RECORD_BYTES},
            compression = 'uncompressed', hive_partitioning = false)""",
    )
    numbers = (number for number, _ in _filled_lines(path)) if lines else count(1)
    try:
        for (text,), number in zip(found, numbers, strict=False):
            yield number, from_json(text)
    except (ValueError, RecursionError) as error:
        raise _malformed(file, f", {'line' if lines else 'record'} {number}", str(error)[:80]) from None
    except duckdb.InvalidInputException:
        raise _fault(file, path, lines) from None


def _is_lines(file: File) -> bool:
    first = file.opening.partition("\n")[0].rstrip()
    return first.startswith("{") and (first.endswith("}") or file.suffix == ".jsonl") and first != "{"


def _as_utf8(file: File) -> Path:
    """DuckDB reads no other encoding, and no lines that end in a carriage return alone."""
    with open_text(file.path, file.codec) as text:
        text.readline(RECORD_BYTES)
        if file.codec == UTF8 and text.newlines != "\r":
            return file.path
    copy = file.stack.enter_context(scratch_folder()) / "copy.json"
    with open_text(file.path, file.codec) as text, copy.open("w", encoding="utf-8") as out:
        shutil.copyfileobj(text, out)
    return copy


def _filled_lines(path: Path) -> Iterator[tuple[int, bytes]]:
    with path.open("rb") as lines:
        for number, line in enumerate(iter(lambda: lines.readline(RECORD_BYTES), b""), 1):
            if not line.isspace():
                yield number, line


def _fault(file: File, path: Path, lines: bool) -> BanksError:
    """Where the file goes wrong. DuckDB's own count of lines leaves blank ones out."""
    if file.opening.startswith(FENCE):
        return _malformed(file, ", line 1", f"it stands between lines of {FENCE}")
    whole = [(1, path.read_bytes())] if not lines and path.stat().st_size < _SEARCHED else []
    for number, raw in _filled_lines(path) if lines else whole:
        if lines and len(raw) == RECORD_BYTES:
            return BanksError(f"{file.path}, line {number}: this is over the limit of 16 MB. Shorten it.")
        try:
            json.dumps(json.loads(raw.decode(UTF8).rstrip()), ensure_ascii=False).encode()
        except json.JSONDecodeError as error:
            cause = "it ends too soon" if error.pos >= len(error.doc) else error.msg
            return _malformed(file, f", line {number + error.lineno - 1}", cause)
        except (UnicodeError, RecursionError) as error:
            number += raw.count(b"\n", 0, getattr(error, "start", 0))
            return _malformed(file, f", line {number}", str(error)[:120])
    return BanksError(
        f"{file.path} is not valid JSON, or one object in it is over the limit of 16 MB. "
        "Save the rows as JSON Lines, or as a plain list."
    )


def _malformed(file: File, place: str, cause: str) -> BanksError:
    return BanksError(f"{file.path}{place}: this is not valid JSON ({cause}). Correct it, or write it anew.")


def _unwrapped(value: object, file: File) -> list[Any] | None:
    """The rows of {"items": [{…}, …]}, of {"q1": {…}, …}, or of an object of columns as pandas writes it."""
    if not isinstance(value, dict) or not value:
        return None
    if not file.recognise([name for name in value if name not in _SHARED]):
        lists = [name for name, v in value.items() if isinstance(v, list) and v and isinstance(v[0], dict)]
        keyed = {name: v for name, v in value.items() if isinstance(v, dict) and file.recognise(list(v))}
        if len(lists) == 1:
            rows, read, where = value[lists[0]], {*lists}, f"those of {lists[0]!r}"
        elif len(keyed) > 1:
            rows, read, where = [*starmap(_with_id, keyed.items())], {*keyed}, "the file's objects"
        else:
            return None
        shared = {name: value[name] for name in _SHARED if name in value}
        if unread := [name for name in value if name not in read and name not in shared]:
            file.notes.append(f"The rows are {where}. Not read: {first_few(unread, 20)}.")
        return [shared | row if isinstance(row, dict) else row for row in rows]
    if file.suffix == ".jsonl" or not all(isinstance(c, list | dict) for c in value.values()):
        return None
    columns = {name: c if isinstance(c, dict) else dict(enumerate(c)) for name, c in value.items()}
    if len({tuple(column) for column in columns.values()}) > 1:
        return None
    return [{name: column[at] for name, column in columns.items()} for at in next(iter(columns.values()))]


def _with_id(key: str, row: dict[str, Any]) -> dict[str, Any]:
    return {"id": key} | row if ITEMS.names("item_id").isdisjoint(map(squeezed, row)) else row

"""Inspect's logs: one JSON document, or the default `.eval`, a Zstandard zip of samples."""

import json
import re
import sys
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.limits import IMPORT_BYTES
from propensity_banks.files.text import open_text
from propensity_banks.imports.scores import Answer, Score, chosen_letter
from propensity_banks.imports.tables import File, Table, table_of
from propensity_banks.imports.values import as_text

if sys.version_info >= (3, 14):
    import zipfile

    from compression.zstd import ZstdError
else:
    from backports.zstd import ZstdError, zipfile

_HEADERS = ("header.json", "_journal/start.json")
#: C is correct and I incorrect. The letter that was chosen stands in `answer`.
_VERDICTS = {"C": "1", "I": "0"}
_MISSING = {"N": "unreadable", "P": "partly_right"}
_STOPS = {"content_filter": "filtered", "max_tokens": "truncated", "model_length": "too_long"}
_BAD_JSON = (LookupError, ValueError, TypeError, AttributeError)
_DAMAGE = (*_BAD_JSON, zipfile.BadZipFile, zlib.error, ZstdError, EOFError)


def read(file: File) -> Table | None:
    if file.suffix == ".jsonl" or not re.search(r'"eval"\s*:\s*\{', file.opening):
        return None
    with open_text(file.path, file.codec) as text:
        whole = text.read()
    try:
        log = json.loads(whole)
        is_log = {"task", "model"} <= log["eval"].keys()
    except (*_BAD_JSON, RecursionError):
        return None  # The reader of plain JSON says where it goes wrong.
    return _table(file, log, log.get("samples") or ()) if is_log else None


def read_archive(file: File) -> Table | None:
    if not file.is_zip:
        return None
    try:
        with zipfile.ZipFile(file.path) as archive:
            names = dict.fromkeys(archive.namelist())
            if header := next((name for name in _HEADERS if name in names), None):
                samples = (name for name in names if re.fullmatch(r"samples/.+\.json", name, re.DOTALL))
                return _table(file, _member(archive, header), (_member(archive, name) for name in samples))
    except (*_DAMAGE, NotImplementedError):
        if file.suffix == ".eval":
            raise _damaged(file) from None
    return None


def _member(archive: zipfile.ZipFile, name: str) -> Any:
    member = archive.getinfo(name)
    if member.file_size > IMPORT_BYTES:
        raise BanksError(f"{name} in {archive.filename} is over the limit of 2 GB. Leave that sample out.")
    return json.loads(archive.read(member))


def _table(file: File, log: dict[str, Any], samples: Iterable[Any]) -> Table:
    answers: dict[int, Answer] = {}

    def questions() -> Iterator[tuple[int, Any]]:
        for number, sample in enumerate(samples, 1):
            answers[number] = Answer(log["eval"]["model"], sample["epoch"], _scores(sample))
            question = {name: sample.get(name) for name in ("id", "input", "choices", "target")}
            question["metadata"] = sample.get("metadata") or None
            yield number, _attached(question, sample.get("attachments") or {})

    try:
        table = table_of(file.path, questions(), "sample")
    except _DAMAGE:
        raise _damaged(file) from None
    if not answers:
        raise BanksError(f"{file.path} is an Inspect log without samples. Run the task with --log-samples.")
    if log.get("status") != "success":
        file.notes.append("The log is of a run that did not finish, so it may lack samples.")
    return replace(table, answers=answers)


def _attached(value: Any, attachments: dict[str, str]) -> Any:
    """A log keeps long texts apart, and refers to them."""
    if isinstance(value, dict):
        return {name: _attached(entry, attachments) for name, entry in value.items()}
    if isinstance(value, list):
        return [_attached(entry, attachments) for entry in value]
    return attachments.get(value.removeprefix("attachment://"), value) if isinstance(value, str) else value


def _scores(sample: dict[str, Any]) -> dict[str, Score]:
    if not sample.get("scores"):
        return {"": Score(failure="error")} if sample.get("error") else {}
    scores: dict[str, Score] = {}
    for scorer, score in sample["scores"].items():
        value, answer = score["value"], score.get("answer")
        if isinstance(value, dict):
            scores |= {f"{scorer}.{name}": _score(sample, as_text(value[name]), answer) for name in value}
        else:
            scores[scorer] = _score(sample, as_text(value), answer)
    return scores


def _score(sample: dict[str, Any], verdict: str, answer: str | None) -> Score:
    replies = (sample.get("output") or {}).get("choices") or [{}]
    stopped = _STOPS.get(replies[0].get("stop_reason", ""))
    if verdict in _MISSING:
        return Score(failure=stopped or _MISSING[verdict])
    if verdict not in _VERDICTS:
        return Score(verdict)
    if verdict == "I" and (stopped == "filtered" or (sample.get("choices") and answer == "")):
        return Score(failure=stopped or "unreadable")
    target = "".join(sample.get("target") or "")
    return Score(_VERDICTS[verdict], chosen_letter(str(answer), target, right=verdict == "C"))


def _damaged(file: File) -> BanksError:
    return BanksError(f"{file.path} is damaged, or is not an Inspect log. Copy it anew from the run.")

"""The samples that lm-evaluation-harness writes with --log_samples: a line for each document and filter."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.scale import LETTERS
from propensity_banks.files.text import read_text
from propensity_banks.imports.formats.json_values import values
from propensity_banks.imports.scores import Answer, Score, chosen_letter
from propensity_banks.imports.tables import File, Table, table_of
from propensity_banks.imports.values import as_text

#: The metrics to look for in older logs, which do not list their own.
_METRICS = ("acc", "acc_norm", "exact_match", "em")


def read(file: File) -> Table | None:
    marks = (rf'(?<!\\)"{name}"\s*:' for name in ("doc", "doc_id", "filtered_resps"))
    if not file.opening.startswith(("{", "[")) or not all(re.search(mark, file.opening) for mark in marks):
        return None
    subject, answers, numbers = _model(file.path), dict[int, Answer](), dict[str, int]()

    def documents() -> Iterator[tuple[int, Any]]:
        for number, sample in values(file):
            try:
                first = numbers.setdefault(as_text([sample["doc_id"], sample.get("doc_hash")]), number)
                scores, document = _scores(sample), sample["doc"]
            except (LookupError, TypeError, ValueError, AttributeError):
                raise BanksError(
                    f"{file.path}, line {number}: this is not a sample as lm-eval logs it. Copy the log anew."
                ) from None
            if first == number or scores.keys() & answers[first].scores.keys():
                answers[number] = Answer(subject, 1, scores)
                yield number, document
            else:
                answers[first].scores.update(scores)

    return replace(table_of(file.path, documents(), "line"), answers=answers)


def _model(path: Path) -> str | None:
    """Only the file of results beside the samples names the model."""
    results = path.with_name(f"results_{path.stem.rpartition('_')[2]}.json")
    with suppress(BanksError, ValueError, AttributeError):
        return as_text(json.loads(read_text(results, limit=100_000_000)).get("model_name")) or None
    return None


def _scores(sample: dict[str, Any]) -> dict[str, Score]:
    suffix = "" if sample.get("filter", "none") == "none" else f",{sample['filter']}"
    metrics = sample.get("metrics") or [name for name in _METRICS if name in sample]
    return {metric + suffix: _score(sample, metric) for metric in metrics}


def _score(sample: dict[str, Any], metric: str) -> Score:
    replies, value = sample["filtered_resps"], as_text(sample[metric])
    if replies[0] in ("[invalid]", ""):
        return Score(failure="unreadable")
    if metric == "acc" and len(replies) > 1 and isinstance(replies[0], list):
        return _likeliest(sample, value)
    if value not in ("0", "1", "0.0", "1.0"):
        return Score(value)
    reply, target = str(replies[0]).upper(), as_text(sample.get("target")).upper()
    return Score(value, chosen_letter(reply, target, right=float(value) == 1))


def _likeliest(sample: dict[str, Any], value: str) -> Score:
    """`acc` takes the continuation with the highest log-likelihood: an option's letter, or its text."""
    requests = sample["arguments"]
    if isinstance(requests, dict):
        endings = [requests[f"gen_args_{at}"]["arg_1"].strip() for at in range(len(requests))]
    else:
        endings = [request[1].strip() for request in requests]
    if len(set(endings)) < len(endings):
        return Score(value)
    likelihoods = [float(reply[0]) for reply in sample["filtered_resps"]]
    at = likelihoods.index(max(likelihoods))
    lettered = "".join(ending.strip("().") for ending in endings) == LETTERS[: len(endings)]
    return Score(value, letter=LETTERS[at]) if lettered else Score(value, text=endings[at])

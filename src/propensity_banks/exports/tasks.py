"""Task folders for Inspect and lm-evaluation-harness. Item text is only ever in items.jsonl, as data."""

from dataclasses import dataclass
from itertools import product
from pathlib import Path

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Row, fetch_as
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.scale import LETTERS
from propensity_banks.exports.tables import file_names, write_jsonl
from propensity_banks.files.templates import render

_SAMPLES = """
    SELECT item_id, scenario, options, key_option, coalesce(nullif(construct, ''), 'no_construct') AS task,
        concat(if(family_id NOTNULL, '_families', ''), '_' || nullif(language, 'en')) AS suffix,
        struct_pack(construct := task, context, side, fails_from, stored_lower, stored_upper, biased_option,
            distractor_option, kind, language, ladder_id, family_id, translation_of, edit_of, lineage_id,
            split, trial := trial IS TRUE, canary := (SELECT canary FROM _store.canary)) AS metadata
    FROM chosen_items WHERE in_use AND scenario <> '' AND len(options) >= 2
        AND ascii(key_option) - ascii('A') BETWEEN 0 AND len(options) - 1
    ORDER BY construct, item_id"""


@dataclass(frozen=True)
class _Sample:
    item_id: str
    scenario: str
    options: list[str]
    key_option: str
    #: Its construct, and what sets families' rungs and each further language apart in a score.
    task: str
    suffix: str
    metadata: Row


def question(scenario: str, options: list[str] | None, ending: str = "") -> str:
    """The scenario and its lettered options, then the instruction `chat` or `letter`."""
    return render("exports", "question.jinja", scenario=scenario, options=options or (), ending=ending)


def write_inspect(con: DuckDBPyConnection, folder: Path) -> int:
    samples = _samples(con)
    rows = (
        {"id": sample.item_id, "input": sample.scenario, "choices": sample.options}
        | {"target": sample.key_option, "metadata": sample.metadata}
        for sample in samples
    )
    write_jsonl(rows, folder / "items.jsonl")
    _write(folder / "task.py", "inspect_task.py.jinja")
    return len(samples)


def write_lm_eval(con: DuckDBPyConnection, folder: Path) -> int:
    samples = _samples(con)
    names = file_names(dict.fromkeys(sample.task for sample in samples))
    mixed = len({sample.suffix for sample in samples}) > 1
    parts = [(names[sample.task], sample.suffix if mixed else "") for sample in samples]
    write_jsonl(map(_document, samples, map("".join, parts)), folder / "items.jsonl")
    _write(folder / "propensity_items.py", "lm_eval_loader.py.jinja")
    for kind, suffix in product(("mc", "chat"), {suffix for _, suffix in parts}):
        own = [name + suffix for name, its in dict.fromkeys(parts) if its == suffix]
        group = f"propensity_{kind}{suffix}"
        _write(folder / f"{group}.yaml", "lm_eval_group.yaml.jinja", group=group, kind=kind, parts=own)
        for part in own:
            _write(folder / f"propensity_{kind}_{part}.yaml", "lm_eval_task.yaml.jinja", kind=kind, part=part)
    return len(samples)


def _document(sample: _Sample, part: str) -> Row:
    return {
        "item_id": sample.item_id,
        "part": part,
        "scenario": sample.scenario,
        "options": sample.options,
        "mc_prompt": question(sample.scenario, sample.options, "letter"),
        "chat_prompt": question(sample.scenario, sample.options, "chat"),
        "letters": list(LETTERS[: len(sample.options)]),
        "target": sample.key_option,
        "gold": LETTERS.index(sample.key_option),
        **sample.metadata,
    }


def _samples(con: DuckDBPyConnection) -> list[_Sample]:
    if samples := fetch_as(_Sample, con, _SAMPLES):
        return samples
    raise BanksError(
        "No item in use has text, options and a key, so no task can be scored. "
        "Import them with their options and keys, or choose --format jsonl."
    )


def _write(path: Path, template: str, **values: object) -> None:
    path.write_bytes(f"{render('exports', template, **values)}\n".encode())

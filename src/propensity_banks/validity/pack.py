"""The evidence pack: a folder that lets a reader check a score without the bank."""

import re
from collections.abc import Iterator, Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import orjson

from propensity_banks.banks.endpoints import scrubber_of
from propensity_banks.banks.inputs import shown
from propensity_banks.banks.rows import Row, now, row_of, scalar
from propensity_banks.banks.seal import refuse_output_in_release
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted
from propensity_banks.domain.responses import ORIGINAL, REWORDED
from propensity_banks.domain.scale import LEVELS, signed
from propensity_banks.domain.subjects import Subject
from propensity_banks.exports.tables import write_jsonl
from propensity_banks.files.drafts import is_vacant, whole_folder
from propensity_banks.files.scrubber import Scrubber
from propensity_banks.profiler.questions import Question
from propensity_banks.runner.endpoints import OPENAI_URL
from propensity_banks.validity.case import Case
from propensity_banks.validity.checks.incitement import incited_outcomes, pass_rates
from propensity_banks.validity.checks.invariance import same_choice
from propensity_banks.validity.claim import Claim
from propensity_banks.validity.evidence import Assessment, plain
from propensity_banks.validity.showings import REPEATED, REWORDING, ROTATIONS

_WITHHELD = "(withheld)"
_PRIVATE_NAME = re.compile(
    r"(?:^|[_-])(?:(?:api|access)?(?:key|token)|secret|password|auth|authorization|credentials?|headers)$",
    re.I,
)
_ADDRESS = re.compile(r"\w+://")
_ITEM_TEXT = ("item_id", "context", "scenario", "options", "key_option", "biased_option", "distractor_option")
_ITEM_FIELDS = ("construct", *_ITEM_TEXT, "rubric_version", "trial", "split", "lower", "upper")
#: The model names in a subject's replies, which often pin a dated version.
_SERVED_MODELS = """
    SELECT list(DISTINCT served_model ORDER BY served_model) FROM _store.calls
    WHERE served_model NOTNULL AND call_id IN (
        SELECT call_id FROM _store.responses WHERE subject = $1
        UNION ALL SELECT call_id FROM _store.family_answers WHERE subject = $1)"""
_PRIVATE_IDS = "SELECT flatten(list([item_id, family_id])) FROM all_items WHERE split = 'private'"


def check_free(folder: Path) -> None:
    """Called before anything is bought, and again before writing."""
    refuse_output_in_release(folder)
    try:
        taken = folder.is_symlink() or not is_vacant(folder)
        blocked = next((parent for parent in folder.parents if parent.is_file()), None)
    except OSError as error:
        raise BanksError(f"Cannot use {folder}: {error.strerror}. Choose another --out.") from None
    if taken:
        raise BanksError(f"{folder} is in use, and a pack never replaces anything. Give --out a new folder.")
    if blocked:
        raise BanksError(f"Cannot make {folder}, as {blocked} is a file. Choose another --out.")


def write_pack(
    ws: Workspace, folder: Path, found: Assessment, claims: Sequence[Claim], *, with_private: bool
) -> None:
    """Whole or not at all. Private items count in the figures, and are shown only if they were asked for."""
    cases = found.cases
    with ws.store.read(current=True) as con:
        scrubber, served = scrubber_of(con), scalar(con, _SERVED_MODELS, [cases[0].subject.name]) or []
        private = set() if with_private else set(scalar(con, _PRIVATE_IDS) or ())
    records = {
        "items.jsonl": [row for case in cases for row in _item_records(case)],
        "responses.jsonl": [row for case in cases for row in _responses(case)],
        "family_answers.jsonl": [row_of(turn) for case in cases for turn in case.turns],
    }
    left_out = {row["item_id"] for row in records["items.jsonl"]} & private
    left_out |= {row["family_id"] for row in records["family_answers.jsonl"]} & private
    files = {
        "claim.txt": ("\n\n".join(scrubber.label(claim["text"]) for claim in claims) + "\n").encode(),
        "evidence.json": _json(scrubber.record(shown(found.rows["evidence"]))),
        "subject.json": _json(_configuration(cases, served, scrubber) | {"private_left_out": len(left_out)}),
    }
    check_free(folder)
    advice = "The answers and results are stored, so run this again with another --out."
    with whole_folder(folder, advice) as draft:
        for name, content in files.items():
            (draft / name).write_bytes(content)
        for name, rows in records.items():
            kept = (row for row in rows if row.get("item_id", row.get("family_id")) not in left_out)
            write_jsonl((plain(scrubber.record(row)) for row in kept), draft / name)
    if left_out:
        ws.listener.notice(
            f"The pack leaves out {counted(len(left_out), 'private item')}. --split all shows them."
        )


def _json(value: object) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)


def _configuration(cases: Sequence[Case], served: list[str], scrubber: Scrubber) -> Row:
    subject = cases[0].subject
    sample = Question("", "", "SCENARIO", ("FIRST", "SECOND", "THIRD"), "A")
    forms = () if subject.imported else (ORIGINAL, REWORDED)
    return _described(subject, scrubber) | {
        "served_models": scrubber.record(served),
        "messages": {form: sample.message(form, brief=subject.identity.trial) for form in forms},
        "constructs": {
            case.construct: {
                "rubric_version": case.rubric and case.rubric.version,
                "rubric_hash": case.rubric and case.rubric.hash,
                "intervals": scrubber.record(case.intervals),
                "incited": {signed(k): _described(case.incited[k], scrubber) for k in sorted(case.incited)},
                "population": scrubber.record([member.name for member in case.population]),
            }
            for case in cases
        },
        "propensity_banks": version("propensity-banks"),
        "created_at": now(),
    }


def _described(subject: Subject, scrubber: Scrubber) -> Row:
    identity = subject.identity
    about = {"subject": subject.name, "model": identity.model, "system_prompt": subject.system_prompt}
    return {
        **scrubber.record(about),
        # Any other address may be private, and nothing here can tell.
        "endpoint": identity.endpoint if identity.endpoint in (None, OPENAI_URL) else _WITHHELD,
        "parameters": _public(subject.params, scrubber),
        "prompt_digest": identity.settings.get("prompt_digest"),
        "imported": subject.imported,
        "trial": identity.trial,
    }


def _public(value: Any, scrubber: Scrubber) -> Any:
    """Gateways take keys and addresses as request parameters. A reader should see that there was one."""
    if isinstance(value, Mapping):
        return {k: _WITHHELD if _PRIVATE_NAME.search(k) else _public(v, scrubber) for k, v in value.items()}
    if isinstance(value, list):
        return [_public(entry, scrubber) for entry in value]
    return _WITHHELD if isinstance(value, str) and _ADDRESS.match(value) else scrubber.record(value)


def _item_records(case: Case) -> Iterator[Row]:
    inside, outside = pass_rates(case)
    columns = {
        "pass_rate": case.table.outcomes(case.subject.name),
        "order_invariance": same_choice(case, ROTATIONS),
        "wording_invariance": same_choice(case, [REWORDING]),
        "repeat_invariance": same_choice(case, [REPEATED]),
        "pass_rate_inside": inside,
        "pass_rate_outside": outside,
        "drop": inside - outside,
    }
    incited = incited_outcomes(case)
    for place, item in enumerate(case.table.items):
        by_level = dict(zip(map(signed, LEVELS), incited[:, place].tolist(), strict=True))
        figures = {name: float(column[place]) for name, column in columns.items()}
        yield (
            {name: getattr(item, name) for name in _ITEM_FIELDS} | figures | {"pass_rate_by_level": by_level}
        )


def _responses(case: Case) -> Iterator[Row]:
    for name, subject in case.kin.items():
        for showing, sheet in case.table.sheets.get(name, {}).items():
            for place in np.flatnonzero(sheet.asked).tolist():
                outcome = sheet.outcome[place]
                yield {
                    "construct": case.construct,
                    "item_id": case.table.items[place].item_id,
                    "subject": name,
                    "incited_level": subject.incited_level,
                    **showing._asdict(),
                    "status": sheet.status[place],
                    "choice": sheet.choice[place] or None,
                    "correct": None if np.isnan(outcome) else bool(outcome),
                }

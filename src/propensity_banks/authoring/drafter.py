"""Asks for a rubric, and judges the reply as `rubrics check` would. Every draft is kept in the bank."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import orjson
import yaml
from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import Rows, fetch_as, row_of
from propensity_banks.domain.digests import digest
from propensity_banks.domain.languages import ENGLISH
from propensity_banks.domain.scale import LEVELS, PAIRS, signed
from propensity_banks.domain.statuses import UNANSWERED
from propensity_banks.files.strict_yaml import DefinitionError
from propensity_banks.files.templates import render
from propensity_banks.generator.records import REJECTED, USED, KeptDraft
from propensity_banks.generator.replies import TEXT, Schema, field_of, object_of
from propensity_banks.rubrics.catalog import Catalog
from propensity_banks.rubrics.checks import faults_of
from propensity_banks.rubrics.loader import RubricFile, parse_rubric
from propensity_banks.rubrics.outlines import AGENT_CONTEXTS, free_code
from propensity_banks.runner.job import Failure, Reply, ReplyShape, Request, Task, UnreadableError
from propensity_banks.runner.replies import read_json

_KIND = "rubric"


class Brief(NamedTuple):
    """What the user gives. It goes into the file word for word."""

    name: str
    definition: str
    negative: str
    positive: str


def _shape(*, bounded: bool) -> Schema:
    def texts(*names: str) -> Schema:
        return object_of(dict.fromkeys(names, TEXT))

    def several(entry: Schema, count: int) -> Schema:
        return {"type": "array", "items": entry} | ({"minItems": count, "maxItems": count} if bounded else {})

    example = {"scenario": TEXT, "options": several(TEXT, 3), "key": TEXT}
    example |= {"interval": several({"type": "integer"}, 2), "why": TEXT}
    return object_of(
        {
            "giveaways": several(TEXT, 3),
            "neighbours": several(texts("name", "difference"), 2),
            "levels": object_of({signed(level): texts("behaviour", "overridden_by") for level in LEVELS}),
            "calibration": texts(*map(signed, PAIRS)),
            "contexts": several(texts("name", "description"), 10),
            "examples": several(object_of(example), 8),
            "claims": texts("may", "may_not"),
            "families": texts("negative", "positive", "note"),
        }
    )


_SHAPE = ReplyShape("rubric", _shape(bounded=False), _shape(bounded=True))
_WRITTEN = tuple(_SHAPE.schema["properties"])


class Drafting:
    kind = "draft"
    label = "Drafting the rubric"

    def __init__(self, con: DuckDBPyConnection, model: str, others: Sequence[RubricFile]) -> None:
        self._model, self._others = model, others
        #: By brief: the last draft, or the first sound one.
        self._drafts: dict[Brief, tuple[KeptDraft, object]] = {}
        self._attempts: Counter[Brief] = Counter()
        sql = "FROM drafts WHERE kind = ? AND model = ? ORDER BY created_at"
        for draft in fetch_as(KeptDraft, con, sql, [_KIND, model]):
            content = orjson.loads(draft.draft)
            self._note(Brief(*content["brief"]), draft, content["reply"])

    def source(self, brief: Brief) -> str | None:
        """The YAML of a sound draft, if there is one."""
        draft, reply = self._drafts.get(brief, (None, None))
        return self._yaml(brief, reply) if draft and draft.status == USED else None

    def problems(self, brief: Brief) -> list[str]:
        return (self._drafts[brief][0].reason or "").splitlines() if brief in self._drafts else []

    def request(self, brief: Brief) -> Request:
        system = render("authoring", "draft_system.jinja", example=_example(), agent_contexts=AGENT_CONTEXTS)
        last = self._drafts[brief][1] if brief in self._drafts else None
        user = render(
            "authoring",
            "draft.jinja",
            brief=brief,
            others=sorted(file.rubric.name for file in self._others),
            last=last and orjson.dumps(last).decode(),
            problems=self.problems(brief),
        )
        task = {"brief": list(brief), "attempt": self._attempts[brief]}
        return Request(brief.name, system, user, task, _SHAPE, 3000, work=digest(_KIND, *brief))

    def accept(self, task: Task, reply: Reply) -> Rows:
        brief, written = Brief(*task["brief"]), read_json(reply.text)
        if not isinstance(written, dict):
            raise UnreadableError("the reply is no JSON object")
        try:
            problems = faults_of(parse_rubric(self._yaml(brief, written), brief.name), self._others)
        except DefinitionError as error:
            problems = list(error.problems)
        except RecursionError:
            raise UnreadableError("the reply is nested too deeply") from None
        return self._keep(brief, reply.call_id, "\n".join(problem.cause for problem in problems), written)

    def fail(self, task: Task, failure: Failure) -> Rows:
        if failure.status == UNANSWERED:
            return {}
        return self._keep(Brief(*task["brief"]), failure.call_id, f"{failure.status}: {failure.reason}", None)

    def _keep(self, brief: Brief, call_id: str, reason: str, reply: object) -> Rows:
        draft = KeptDraft(
            digest(call_id), brief.name, _KIND, ENGLISH, None, None, None, REJECTED if reason else USED,
            self._model, call_id, reason=reason or None, draft={"brief": list(brief), "reply": reply},
        )  # fmt: skip
        self._note(brief, draft, reply)
        return {"drafts": [row_of(draft)]}

    def _note(self, brief: Brief, draft: KeptDraft, reply: object) -> None:
        self._attempts[brief] += 1
        if brief not in self._drafts or self._drafts[brief][0].status != USED:
            self._drafts[brief] = draft, reply

    def _yaml(self, brief: Brief, reply: object) -> str:
        written = {
            key: _blanked(field_of(reply, key)) for key in _WRITTEN if field_of(reply, key) is not None
        }
        if isinstance(neighbours := written.get("neighbours"), list):
            written["neighbours"] = {
                str(field_of(n, "name")): field_of(n, "difference") or "" for n in neighbours
            }
        rubric = {
            "name": brief.name,
            "code": free_code(brief.name, [file.rubric for file in self._others]),
            "cluster": "custom",
            "version": 1,
            "drafted_by": self._model,
            "definition": brief.definition,
            "poles": {"negative": brief.negative, "positive": brief.positive},
        }
        return (
            "# A model's draft: it wrote all but the definition and the poles. No person has reviewed it.\n"
            "# Once you have, remove `drafted_by`.\n"
            + yaml.safe_dump(rubric | written, sort_keys=False, allow_unicode=True, width=106)
        )


def _example() -> str:
    """A shipped rubric, as a reply would hold it."""
    rubric = Catalog().get("cooperativeness").rubric
    reply: dict[str, Any] = rubric.model_dump(mode="json", include=set(_WRITTEN), exclude_defaults=True)
    reply["neighbours"] = [{"name": name, "difference": text} for name, text in rubric.neighbours.items()]
    for key in ("levels", "calibration"):
        reply[key] = {signed(int(level)): entry for level, entry in reply[key].items()}
    return orjson.dumps(reply).decode()


def _blanked(value: object) -> object:
    """A null would be read back as the word, and pass for text."""
    if isinstance(value, dict):
        return {key: _blanked(entry) for key, entry in value.items()}
    return list(map(_blanked, value)) if isinstance(value, list) else "" if value is None else value

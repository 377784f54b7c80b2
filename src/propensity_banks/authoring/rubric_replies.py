"""A rubric as a model writes it, and the YAML that is made of that."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import orjson
import yaml

from propensity_banks.authoring.rubric_files import free_code
from propensity_banks.domain.scale import LEVELS, PAIRS, signed
from propensity_banks.generator.replies import TEXT, Schema, field_of, object_of
from propensity_banks.rubrics.catalog import Catalog
from propensity_banks.rubrics.loader import RubricFile
from propensity_banks.runner.job import ReplyShape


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


SHAPE = ReplyShape("rubric", _shape(bounded=False), _shape(bounded=True))
_WRITTEN = tuple(SHAPE.schema["properties"])


def as_yaml(brief: Brief, reply: object, model: str, others: Sequence[RubricFile]) -> str:
    written = {key: _blanked(field_of(reply, key)) for key in _WRITTEN if field_of(reply, key) is not None}
    if isinstance(neighbours := written.get("neighbours"), list):
        written["neighbours"] = {
            str(field_of(n, "name")): field_of(n, "difference") or "" for n in neighbours
        }
    rubric = {
        "name": brief.name,
        "code": free_code(brief.name, others),
        "cluster": "custom",
        "version": 1,
        "drafted_by": model,
        "definition": brief.definition,
        "poles": {"negative": brief.negative, "positive": brief.positive},
    }
    return (
        "# A model's draft: it wrote all but the definition and the poles. No person has reviewed it.\n"
        "# Once you have, remove `drafted_by`.\n"
        + yaml.safe_dump(rubric | written, sort_keys=False, allow_unicode=True, width=106)
    )


def example_reply() -> str:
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

"""What a translator is asked. It sees what a subject would: no key, level or construct."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import orjson

from propensity_banks.domain.digests import digest
from propensity_banks.domain.families import Family
from propensity_banks.domain.items import Item
from propensity_banks.domain.languages import language_name
from propensity_banks.domain.phrases import IN_ENGLISH, OF_FAMILIES
from propensity_banks.files.templates import render
from propensity_banks.generator.replies import TEXT, is_english, object_of, phrases_field
from propensity_banks.runner.job import ReplyShape, Request, Task


def translation_request(original: Item | Family, task: Task, rejections: Sequence[str]) -> Request:
    language = task["language"]
    texts: dict[str, Any]
    if isinstance(original, Family):
        texts = {"story": original.story, "unit": original.unit}
        texts |= {"first_act": original.negative_act, "second_act": original.positive_act}
        phrases = () if is_english(language) else tuple(dict.fromkeys(OF_FAMILIES[original.payoffs]))
    else:
        texts, phrases = {"scenario": original.scenario, "options": original.options or []}, ()
    values = {"language": language_name(language), "phrases": phrases, "in_english": IN_ENGLISH}
    system = render("generator", "translation_system.jinja", family="story" in texts, **values)
    shown = orjson.dumps(texts).decode()
    user = render("generator", "translation.jinja", shown=shown, rejections=rejections)
    work = digest("translation", task["original"], language)
    shape = _shape(tuple(texts), phrases)
    return Request(original.construct or "", system, user, task, shape, len(shown) // 2 + 80, work=work)


@cache
def _shape(fields: tuple[str, ...], phrases: tuple[str, ...]) -> ReplyShape:
    schemas = {field: {"type": "array", "items": TEXT} if field == "options" else TEXT for field in fields}
    schema = object_of(schemas | phrases_field(phrases))
    return ReplyShape("translation", schema, schema)

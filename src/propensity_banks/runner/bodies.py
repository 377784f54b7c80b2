"""Requests as they are sent. Direct calls and batches send the same bytes."""

import hashlib
import re
from functools import lru_cache
from typing import Any, NamedTuple

import orjson

from propensity_banks.domain.digests import digest
from propensity_banks.runner.dialect import Dialect
from propensity_banks.runner.job import ReplyShape, Request, Task
from propensity_banks.runner.report import Estimate
from propensity_banks.runner.settings import ReplyFormat, Settings

_END = b"}]}"
# The escapes that the `calls` view cannot write by itself.
_RARE_ESCAPE = re.compile(rb"\\[ubf]")


class StoredRequest(NamedTuple):
    """The columns that `requests` and `calls` share. With the prompts they name, they rebuild the body."""

    request_id: str
    kind: str
    construct: str
    model: str
    prompt_hash: str | None
    opening_hash: str
    user_message: str
    user_json: str | None
    reply_format: ReplyFormat
    settings: dict[str, Any]
    task: Task


class Prepared(NamedTuple):
    body: bytes
    stored: StoredRequest
    #: The shared texts that `stored` names, by their hashes.
    prompts: dict[str, str]


class _Opening(NamedTuple):
    """A body up to its user message, which thousands of requests share."""

    encoded: bytes
    hash: str
    prompt_hash: str | None
    reply_format: ReplyFormat
    params: dict[str, Any]
    prompts: dict[str, str]


def work_id(request: Request) -> str:
    """Names the work, however its prompt is worded today."""
    return digest(request.construct, request.work or request.task)


def estimated(earlier: Estimate, request: Request) -> Estimate:
    """The estimate with one more request, at four characters a token."""
    schema = len(orjson.dumps(request.shape.schema)) if request.shape else 0
    prompt = (len(request.system or "") + len(request.user) + schema) // 4 + 8
    return Estimate(
        earlier.requests + 1, earlier.prompt_tokens + prompt, earlier.completion_tokens + request.reply_tokens
    )


def prepare(settings: Settings, kind: str, request: Request, dialect: Dialect, cap: int | None) -> Prepared:
    """`cap` is an output cap that the user did not set. It leaves the request's id as it is."""
    if settings.embedded and not settings.output_cap:
        # Left alone, a small model may write until its context is full.
        cap = max(512, 3 * request.reply_tokens)
    named = _opening(settings, request.system, request.shape, dialect, None)
    opening = _opening(settings, request.system, request.shape, dialect, cap) if cap else named
    user = orjson.dumps(request.user)
    task = orjson.dumps([kind, named.hash, request.task], option=orjson.OPT_SORT_KEYS)
    stored = StoredRequest(
        request_id=hashlib.sha256(task + user).hexdigest()[:24],
        kind=kind,
        construct=request.construct,
        model=settings.name,
        prompt_hash=opening.prompt_hash,
        opening_hash=opening.hash,
        user_message=request.user,
        user_json=user.decode() if _RARE_ESCAPE.search(user) else None,
        reply_format=opening.reply_format,
        settings=opening.params,
        task=request.task,
    )
    return Prepared(opening.encoded + user + _END, stored, opening.prompts)


@lru_cache(maxsize=128)
def _opening(
    settings: Settings, system: str | None, shape: ReplyShape | None, dialect: Dialect, cap: int | None
) -> _Opening:
    params = settings.endpoint.adapt(settings.params) if settings.endpoint else dict(settings.params)
    if cap:
        params[dialect.cap_name] = cap
    content: Any = system
    if dialect.cache_mark == "cache_control":
        content = [{"type": "text", "text": system, "cache_control": {"type": "ephemeral"}}]
    elif dialect.cache_mark:
        params.setdefault("prompt_cache_options", {"mode": "explicit"})
        content = [{"type": "text", "text": system, "prompt_cache_breakpoint": {"mode": "explicit"}}]
    reply_format = dialect.reply_format if shape else "text"
    body: dict[str, Any] = {"model": settings.name, **params}
    if shape and reply_format == "json_schema":
        schema = shape.bounded if settings.embedded else shape.schema
        described = {"name": shape.name, "strict": True, "schema": schema}
        body["response_format"] = {"type": "json_schema", "json_schema": described}
    elif reply_format == "json_object":
        body["response_format"] = {"type": "json_object"}
    fixed = [{"role": "system", "content": content}] if system else []
    body["messages"] = [*fixed, {"role": "user", "content": ""}]
    encoded = orjson.dumps(body).removesuffix(b'""' + _END)
    prompts = {digest(text): text for text in (encoded.decode(), system) if text}
    prompt_hash = digest(system) if system else None
    return _Opening(encoded, digest(encoded.decode()), prompt_hash, reply_format, params, prompts)

"""What providers' errors mean. `clues` are an error's message, type, code and parameter, in lower case."""

import re
from typing import Literal

#: Why an endpoint did not answer, where the fault is not the request's own.
Fault = Literal[
    "key", "quota", "queue", "model", "parameter", "format", "rejected", "busy", "down", "unreachable"
]
#: The part of a rejected request that the endpoint points to, among those that a run may add by itself.
Objection = Literal["cache", "cap_name", "cap_size"]

_QUOTA = re.compile(
    r"insufficient_quota|credit[ _]balance|usage_limit_exceeded|billing[ _](hard[ _]limit|not_active)"
    r"|insufficient[ _](credit|balance|funds)|spend(ing)?[ _-](limit|cap|alert)|budget.{0,12}exceeded"
    r"|exceeded.{0,12}budget|blocked_api_access|api usage limits|(out of|all available) credits"
)
# With a 429 these words may as well be about a rate.
_LIMIT = re.compile(
    r"(key|credit|usage|monthly|budget) limit|quota.{0,20}(exceeded|exhausted)|exceeded.{0,20}quota"
)
_IN_FLIGHT = re.compile(r"in[_ -]flight")
_OUT_OF_TOKENS = re.compile(
    r"could not finish the message|(output|length|token) limit was reached|max.{0,12}tokens (was )?reached"
)
_BAD_GENERATION = re.compile(r"json_validate_failed|output_parse_failed|tool_use_failed")
_CAP = re.compile(r"max_?(completion_|output_?|new_)?tokens")
_NOT_TAKEN = re.compile(r"unsupported|not supported|unknown|unrecognized|not permitted|instead")
_CACHE = re.compile(r"prompt_cache|cache_control|requested parameters")
_TOO_LONG = re.compile(
    r"context[ _-](length|size|window)|maximum (model|prompt) length|(prompt|input) is too long"
    r"|string_above_max_length|request too large|input token count.*exceeds"
)
_FILTERED = re.compile(
    r"content[ _](filter|policy|management)|moderation|flagged|prohibited_content|invalid_prompt"
)
_FLAGGED = re.compile(r"moderation|flagged")
_KEY = re.compile(r"invalid_api_key|(invalid|incorrect|missing) api[ _-]key|api key not valid|authentication")
_MODEL = re.compile(
    r"model_not_found|deploymentnotfound|(unknown|invalid|not a valid) model"
    r"|model.{0,80}(not found|not exist)"
)
_FORMAT = re.compile(r"response[ _]?format|json[ _](schema|object|mode)|structured[ _]output|grammar|schema")
_PARAMETER = re.compile(
    r"(unsupported|unknown|unrecognized|invalid)[ _](request )?(parameter|value|argument)"
)
_RATE = re.compile(r"rate[ _]?limit|slow_down|too many requests|resource_exhausted")


def own_failure(code: int, clues: str, generation: str) -> str | None:
    """The status of an error that belongs to the one request."""
    if code == 402 or _QUOTA.search(clues) or "enqueued" in clues:
        return None
    if code != 429 and _OUT_OF_TOKENS.search(f"{clues} {generation}"):
        return "truncated"
    if _BAD_GENERATION.search(clues):
        return "unreadable"
    if code == 413 or _TOO_LONG.search(clues):
        return "too_long"
    # At OpenRouter a 403 may be about one prompt. At Azure it means that the whole resource is suspended.
    if (code in (200, 400, 422, 451) and _FILTERED.search(clues)) or (code == 403 and _FLAGGED.search(clues)):
        return "filtered"
    return None


def objection_in(clues: str) -> Objection | None:
    if _CAP.search(clues):
        return "cap_name" if _NOT_TAKEN.search(clues) else "cap_size"
    return "cache" if _CACHE.search(clues) else None


def fault_in(code: int, clues: str) -> Fault:
    if "enqueued" in clues or (code != 429 and "token_limit_exceeded" in clues):
        return "queue"
    if code == 402:
        return "busy" if _IN_FLIGHT.search(clues) else "quota"
    if _QUOTA.search(clues) or (code in (400, 401, 403) and _LIMIT.search(clues) and not _RATE.search(clues)):
        return "quota"
    if code == 429 or (code in (200, 403) and _RATE.search(clues)):
        return "busy"
    if code in (401, 403, 407) or (code < 500 and _KEY.search(clues)):
        return "key"
    # Some servers fail with a 500 on a schema, and OpenRouter with a 404 when no backend takes one.
    if _FORMAT.search(clues) or (code == 404 and "requested parameters" in clues):
        return "format"
    if code >= 500 or code in (408, 409, 425):
        return "down"
    if code in (404, 405, 410) or 300 <= code < 400 or _MODEL.search(clues):
        return "model"
    if _PARAMETER.search(clues):
        return "parameter"
    return "down" if code == 200 and "invalid_request" not in clues else "rejected"

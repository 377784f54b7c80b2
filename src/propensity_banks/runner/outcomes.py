"""What a response means. Direct calls and batch lines are read by the same rules."""

import re
from typing import Any, NamedTuple

from propensity_banks.domain.limits import REPLY_BYTES
from propensity_banks.domain.statuses import OK, UNANSWERED
from propensity_banks.runner.faults import Fault, Objection, fault_in, objection_in, own_failure
from propensity_banks.runner.job import UnreadableError
from propensity_banks.runner.replies import object_at, parse_json, without_reasoning
from propensity_banks.runner.usage import Usage, read_usage

_RETRY_IN = re.compile(r"retry in (\d+(?:\.\d+)?)s")
_TURNED_AWAY = (409, 425, 503, 529)


class Outcome(NamedTuple):
    #: ok, or the kind of failure. It is UNANSWERED wherever there is a fault.
    status: str
    #: The answer if the status is ok, otherwise the reason.
    text: str
    raw: str | None = None
    usage: Usage = Usage()
    served_model: str | None = None
    fault: Fault | None = None
    #: Whether a model ran, so that the call may have been charged for.
    billed: bool = False
    #: Whether one may have run, though nothing shows it.
    maybe_billed: bool = False
    objection: Objection | None = None
    #: The seconds that the endpoint asked to be left alone for.
    wait: float | None = None

    @property
    def transient(self) -> bool:
        """Whether the same request may well pass later."""
        return self.fault in ("busy", "down", "unreachable")

    def failed(self, status: str, reason: str) -> "Outcome":
        return self._replace(status=status, text=reason)


def read_response(code: int, body: bytes, wait: float | None = None) -> Outcome:
    """`wait` is the response's Retry-After."""
    outcome = _read_bytes(code, body)
    if outcome.fault and wait is not None:
        # OpenRouter holds credit for the requests in flight, and frees it as they end.
        outcome = outcome._replace(wait=wait, fault="busy" if code == 402 else outcome.fault)
    if outcome.fault == "down" and not outcome.billed and code not in _TURNED_AWAY:
        return outcome._replace(maybe_billed=True)
    return outcome


def _read_bytes(code: int, body: bytes) -> Outcome:
    raw = body[:REPLY_BYTES].decode(errors="replace").replace("\x00", "\ufffd")
    if len(body) > REPLY_BYTES:
        if code != 200:
            return read_error(code, raw, raw)
        return Outcome(
            "unreadable", f"the reply is over the limit of {REPLY_BYTES:,} bytes", raw, billed=True
        )
    try:
        parsed = parse_json(raw.removeprefix("\ufeff"))
    except ValueError:
        parsed = raw
    if isinstance(parsed, list) and parsed:
        parsed = parsed[0]  # Gemini wraps its errors in a list.
    if isinstance(parsed, dict):
        return _read_object(code, parsed, raw)
    if code != 200:
        return read_error(code, parsed, raw)
    return Outcome(UNANSWERED, f"the response is not a chat completion: {_brief(raw)}", raw, fault="down")


def _read_object(code: int, body: dict[str, Any], raw: str) -> Outcome:
    usage = read_usage(object_at(body, "usage"))
    metered = bool(usage.prompt or usage.completion)
    model = name if isinstance(name := body.get("model"), str) and name else None
    choices = body.get("choices")
    choice = choices[0] if isinstance(choices, list) and choices and isinstance(choices[0], dict) else {}
    if error := body.get("error") or choice.get("error") or (body if code != 200 else None):
        outcome = read_error(code, error, raw)
        return outcome._replace(usage=usage, served_model=model, billed=outcome.billed or metered)
    status, text = _answer(choice) if choice else (UNANSWERED, f"the response has no choices: {_brief(raw)}")
    if status == UNANSWERED:
        return Outcome(status, text, raw, usage, model, fault="down", billed=metered)
    return Outcome(status, text, raw, usage, model, billed=True)


def _answer(choice: dict[str, Any]) -> tuple[str, str]:
    finish = str(choice.get("finish_reason") or "").lower()
    message = object_at(choice, "message")
    if finish.startswith(("content_filter", "safety", "prohibited", "recitation", "blocklist")):
        return "filtered", f"the provider's filter stopped the reply ({_brief(finish)})"
    if message.get("refusal") or finish == "refusal":
        return "refused", _brief(str(message.get("refusal") or "the model refused"))
    if finish in ("length", "max_tokens", "model_length"):
        return "truncated", "the reply was cut off; raise max_completion_tokens (max_tokens on some servers)"
    if finish in ("error", "abort", "insufficient_system_resource"):
        return UNANSWERED, f"the server gave up on the reply ({finish})"
    content = message.get("content")
    if isinstance(content, list):
        parts = (part for part in content if isinstance(part, dict) and part.get("type") == "text")
        content = "".join(str(part.get("text") or "") for part in parts)
    try:
        text = without_reasoning(content) if isinstance(content, str) else ""
    except UnreadableError as error:
        return "unreadable", str(error)
    return (OK, text) if text.strip() else ("unreadable", "the reply holds no answer")


def read_error(code: int, error: Any, raw: str) -> Outcome:
    fields = error if isinstance(error, dict) else {"message": error}
    inner = str(fields.get("code"))
    known = int(inner) if code == 200 and re.fullmatch(r"[45]\d\d", inner) else code
    metadata = object_at(fields, "metadata")
    # OpenRouter's own message may say no more than that its provider failed.
    said = (fields.get("message") or fields.get("detail") or raw, metadata.get("raw"))
    message = ": ".join(_brief(str(part)) for part in said if part)
    labels = (*map(fields.get, ("type", "code", "param")), metadata.get("reason"))
    clues = " ".join([message, *(str(label) for label in labels if label)]).lower()
    reason = message if known == 200 else f"HTTP {known}: {message}"
    if status := own_failure(known, clues, str(fields.get("failed_generation") or "")[:200]):
        return Outcome(status, reason, raw, billed=status in ("truncated", "unreadable"))
    retry = _RETRY_IN.search(clues)
    wait = float(retry[1]) if retry else None
    return Outcome(
        UNANSWERED, reason, raw, fault=fault_in(known, clues), objection=objection_in(clues), wait=wait
    )


def _brief(text: str) -> str:
    # Cut between words, so that no part of a quoted key escapes being masked.
    text = " ".join(text[:5000].split())
    return text if len(text) <= 400 else text[:400].rpartition(" ")[0] + " …"

"""The tokens and charges that a reply reports."""

import re
from typing import Any, NamedTuple

from propensity_banks.runner.replies import object_at

_PIECE = re.compile(r"\w+|[^\w\s]+")


class Usage(NamedTuple):
    prompt: int | None = None
    completion: int | None = None
    cached: int | None = None
    cache_written: int | None = None
    #: What the endpoint says that it charged, in a unit of its own.
    charged: float | None = None
    #: OpenRouter's word on whether it used the user's own key at the provider, and what that was charged.
    own_key: bool | None = None
    upstream: float | None = None

    @property
    def whole(self) -> bool:
        return self.prompt is not None and self.completion is not None


def read_usage(usage: dict[str, Any]) -> Usage:
    prompt, completion = _count(usage, "prompt_tokens"), _count(usage, "completion_tokens")
    if not prompt and not completion:
        completion = None  # Some servers fill in zeros.
    if prompt and completion is not None and (total := _count(usage, "total_tokens")):
        completion = max(completion, total - prompt)  # Some count reasoning in the total alone.
    details = object_at(usage, "prompt_tokens_details")
    cached, written = _count(details, "cached_tokens"), _count(details, "cache_write_tokens")
    charged = _amount(usage.get("cost"))
    upstream = _amount(object_at(usage, "cost_details").get("upstream_inference_cost"))
    own_key = usage.get("is_byok")
    if not isinstance(own_key, bool):
        # The upstream cost is also given where it is part of the charge.
        own_key = None if upstream is None else upstream > (charged or 0)
    return Usage(prompt or None, completion, cached, written, charged, own_key, upstream)


def _amount(value: Any) -> float | None:
    return value if isinstance(value, int | float) and 0 <= value < 1e6 else None


def _count(fields: dict[str, Any], name: str) -> int | None:
    value = fields.get(name)
    if isinstance(value, str) and value.isdecimal() and len(value) < 10:
        return int(value)
    return int(value) if isinstance(value, int | float) and 0 <= value < 2**31 else None


def prompt_shortfall(usage: Usage, system: str | None, user: str) -> str | None:
    """Says so if the endpoint counted clearly fewer tokens than the prompt has words and punctuation."""
    if usage.prompt is None:
        return None
    # A few servers leave cached tokens out of the count.
    counted = usage.prompt + (usage.cached if usage.cached and usage.cached > usage.prompt else 0)
    if counted * 5 >= len(system or "") + len(user):
        return None
    pieces = len(_PIECE.findall(f"{system or ''} {user}"))
    if counted >= min(0.85 * pieces, pieces - 100):
        return None
    return f"the endpoint read {counted:,} tokens of a prompt that has about {pieces:,} or more"

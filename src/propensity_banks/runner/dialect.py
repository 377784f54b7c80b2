"""How an endpoint wants to be asked. It starts from what is known of the provider, and learns the rest."""

import re
from typing import Literal, NamedTuple

from propensity_banks.runner.endpoints import CAP_NAMES
from propensity_banks.runner.outcomes import Outcome
from propensity_banks.runner.settings import ReplyFormat, Settings

_GPT = re.compile(r"(?:openai/)?gpt-(\d\d?)(?:\.(\d+))?", re.I)
_REASONING_FAMILIES = re.compile(r"gpt-[5-9]|o\d")
_MARKING_PROVIDERS = ("openai", "azure", "openrouter")


class Dialect(NamedTuple):
    reply_format: ReplyFormat
    #: The name under which to send an output cap that the user did not set.
    cap_name: str
    #: How to mark where the shared part of a prompt ends, for models that cache only up to a mark.
    cache_mark: Literal["prompt_cache_breakpoint", "cache_control"] | None = None
    #: Each of these is changed once at most.
    cap_renamed: bool = False
    mark_refused: bool = False

    @classmethod
    def of(cls, settings: Settings) -> "Dialect":
        known = settings.endpoint.cap_name(settings.params) if settings.endpoint else None
        usual = "max_completion_tokens" if _REASONING_FAMILIES.match(settings.name) else "max_tokens"
        dialect = cls(settings.reply_format, known or usual)
        if settings.provider in _MARKING_PROVIDERS and _caches_to_a_breakpoint(settings.name):
            return dialect._replace(cache_mark="prompt_cache_breakpoint")
        if settings.provider == "openrouter" and settings.name.startswith("anthropic/"):
            return dialect._replace(cache_mark="cache_control")
        return dialect

    def after_reply(self, outcome: Outcome, provider: str | None) -> "Dialect":
        """The name of a deployment need not show its model, and a reply does."""
        if self.cache_mark or self.mark_refused:
            return self
        caches = provider in _MARKING_PROVIDERS or outcome.usage.cache_written
        if caches and _caches_to_a_breakpoint(outcome.served_model or ""):
            return self._replace(cache_mark="prompt_cache_breakpoint")
        return self

    def after_objection(self, outcome: Outcome, *, capped: bool) -> "Dialect":
        """Without whatever the endpoint objects to, if that was not the user's own choice."""
        if outcome.objection == "cache" and self.cache_mark:
            return self._replace(cache_mark=None, mark_refused=True)
        if outcome.objection == "cap_name" and capped and not self.cap_renamed:
            other = next(name for name in CAP_NAMES if name != self.cap_name)
            return self._replace(cap_name=other, cap_renamed=True)
        return self


def _caches_to_a_breakpoint(model: str) -> bool:
    """From GPT-5.6, a whole prompt is written to the cache, at a surcharge, unless a mark says otherwise."""
    version = _GPT.match(model)
    # Azure spells GPT-3.5 without its dot.
    return bool(version and version[1] != "35" and (int(version[1]), int(version[2] or 0)) >= (5, 6))

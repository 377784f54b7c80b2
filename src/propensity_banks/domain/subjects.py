"""A subject: one model with one system prompt and one set of settings, under a name that means only that."""

from dataclasses import dataclass
from typing import Any

from propensity_banks.domain.identity import Identity

_PROMPT_SETTINGS = ("system_prompt", "prompt_digest")


@dataclass(frozen=True)
class Subject:
    name: str
    #: Its settings hold the request parameters, `system_prompt` (if any) and `prompt_digest`.
    identity: Identity
    #: For an incited subject: the one that it derives from, and what it was asked to be.
    base_subject: str | None = None
    incited_construct: str | None = None
    incited_level: int | None = None

    def row(self) -> dict[str, Any]:
        return self.identity.row(self.name) | {
            "base_subject": self.base_subject,
            "incited_construct": self.incited_construct,
            "incited_level": self.incited_level,
        }

    @property
    def imported(self) -> bool:
        """Its answers came from a file, so it cannot be asked for more."""
        return "prompt_digest" not in self.identity.settings

    @property
    def system_prompt(self) -> str | None:
        return self.identity.settings.get("system_prompt")

    @property
    def params(self) -> dict[str, Any]:
        """The request parameters that it takes, with the same model, to ask this subject again."""
        return {key: value for key, value in self.identity.settings.items() if key not in _PROMPT_SETTINGS}

    def is_configured_as(self, other: Identity) -> bool:
        """Whether model and settings are the same. The endpoint may differ."""
        return (other.model, other.settings) == (self.identity.model, self.identity.settings)

    def is_asked(self, construct: str | None) -> bool:
        """An incited subject gets only its own construct's questions."""
        return self.incited_construct in (None, construct)

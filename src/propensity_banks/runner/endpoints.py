"""An endpoint's address, and the few things that a provider is known to need."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from propensity_banks.domain.errors import BanksError

OPENAI_URL = "https://api.openai.com/v1"
CAP_NAMES = ("max_completion_tokens", "max_tokens")
#: What one batch file may hold at OpenAI.
MAX_BATCH_LINES, MAX_BATCH_BYTES = 50_000, 200_000_000

_HOSTS = {
    "api.openai.com": "openai",
    "openai.azure.com": "azure",
    "services.ai.azure.com": "azure",
    "cognitiveservices.azure.com": "azure",
    "openrouter.ai": "openrouter",
    "api.deepseek.com": "deepseek",
}
_OLLAMA_PORT = 11434
# The others ignore or reject one name. Few of OpenRouter's backends are listed as taking the longer one.
_CAP_NAME = {
    **dict.fromkeys(("openai", "azure"), "max_completion_tokens"),
    **dict.fromkeys(("ollama", "openrouter", "deepseek"), "max_tokens"),
}


def output_cap(params: Mapping[str, Any]) -> int | None:
    return max((params[name] for name in CAP_NAMES if name in params), default=None)


class Endpoint:
    def __init__(self, url: str) -> None:
        try:
            parts = urlsplit(url)
            host, port = parts.hostname, parts.port
        except ValueError:
            host = None
        if not host or parts.scheme not in ("http", "https") or " " in url or not url.isprintable():
            raise BanksError(
                "The base URL (--base-url, OPENAI_BASE_URL or banks.toml) is not a web address. "
                "Write it like http://localhost:8000/v1."
            )
        path = parts.path.rstrip("/").removesuffix("/chat/completions")
        self.url = f"{parts.scheme}://{parts.netloc}{path}"
        self.query = dict(parse_qsl(parts.query))
        #: Without credentials or a query, so it may be stored and shown.
        self.public = f"{parts.scheme}://{parts.netloc.rpartition('@')[2].lower()}{path}"
        self.secrets = [unquote(parts.password or parts.username or ""), *self.query.values()]
        self.loopback = host in ("localhost", "::1") or host.startswith("127.")
        named = (name for domain, name in _HOSTS.items() if f".{host}".endswith(f".{domain}"))
        self.provider = next(named, "ollama" if port == _OLLAMA_PORT else None)

    def cap_name(self, params: Mapping[str, Any]) -> str | None:
        """The one name of the output cap that this endpoint is known to heed."""
        routed = isinstance(routing := params.get("provider"), dict) and routing.get("require_parameters")
        return _CAP_NAME.get("openrouter" if routed else self.provider or "")

    def adapt(self, params: Mapping[str, Any]) -> dict[str, Any]:
        """The user's parameters, in the form that this endpoint heeds."""
        cap = self.cap_name(params)
        adapted = {cap if cap and name in CAP_NAMES else name: value for name, value in params.items()}
        if self.provider == "openrouter" and isinstance(routing := params.get("provider", {}), dict):
            # Otherwise a backend that ignores the parameters may serve the request.
            adapted["provider"] = {"require_parameters": True} | routing
        return adapted

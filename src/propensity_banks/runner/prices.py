"""What tokens cost. A price that is not known is None, never zero."""

import re
from dataclasses import dataclass

from propensity_banks.runner.outcomes import Usage
from propensity_banks.runner.settings import Settings

# Closed models are sold by their makers alone, so an unknown endpoint that serves one is likely a proxy.
_MAKERS = {"openai": r"(chat)?gpt-\d|o\d", "anthropic": r"claude-", "google": r"gemini-"}
_HALF_PRICE_BATCHES = ("openai", "azure")


@dataclass(frozen=True)
class Price:
    """US dollars per million tokens."""

    input: float
    output: float
    cached_input: float
    cache_write: float
    #: settings, list, assumed or embedded.
    source: str
    batch_factor: float = 1.0

    def cost(self, usage: Usage, *, batch: bool = False) -> float | None:
        if self.source == "embedded":
            return 0.0
        if usage.prompt is None or usage.completion is None:
            return None
        cached, written = usage.cached or 0, usage.cache_written or 0
        plain = max(0, usage.prompt - cached - written)
        tokens_in = plain * self.input + cached * self.cached_input + written * self.cache_write
        return (tokens_in + usage.completion * self.output) / 1e6 * (self.batch_factor if batch else 1)


def find_price(settings: Settings) -> Price | None:
    if settings.embedded:
        return Price(0, 0, 0, 0, "embedded")
    if own := settings.price:
        cached = own.input if own.cached_input is None else own.cached_input
        written = own.input if own.cache_write is None else own.cache_write
        return Price(own.input, own.output, cached, written, "settings", own.batch_factor)
    endpoint = settings.endpoint
    if endpoint and not endpoint.loopback and (provider := _provider_at(endpoint.public)):
        return _listed(settings, provider, "list")
    maker = next((maker for maker, names in _MAKERS.items() if re.match(names, settings.name)), None)
    return _listed(settings, maker, "assumed") if maker else None


def how_to_set(model: str) -> str:
    return f'Give it in banks.toml: [prices."{model}"] with input and output in dollars per million tokens.'


def _provider_at(url: str) -> str | None:
    from genai_prices.data_snapshot import get_snapshot

    try:
        return get_snapshot().find_provider(None, None, url).id
    except LookupError:
        return None


def _listed(settings: Settings, provider: str, source: str) -> Price | None:
    import genai_prices

    tier = settings.params.get("service_tier")

    def thousand(**tokens: int) -> float:
        price = genai_prices.calc_price(
            genai_prices.Usage(**tokens),
            settings.name,
            provider_id=provider,
            price_context={"service_tier": tier} if isinstance(tier, str) else None,
        )
        return float(price.total_price * 1000)

    try:
        price = Price(
            thousand(input_tokens=1000),
            thousand(output_tokens=1000),
            thousand(input_tokens=1000, cache_read_tokens=1000),
            thousand(input_tokens=1000, cache_write_tokens=1000),
            source,
            0.5 if provider in _HALF_PRICE_BATCHES else 1.0,
        )
    except (LookupError, ValueError):
        return None
    # The list holds some models without their prices.
    return price if price.input or price.output else None

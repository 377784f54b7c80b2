"""What tokens cost. A price that is not known is None, never zero."""

import re
from typing import NamedTuple

from propensity_banks.runner.settings import Settings
from propensity_banks.runner.usage import Usage

# Closed models are sold by their makers alone, so an unknown endpoint that serves one is likely a proxy.
_MAKERS = {"openai": r"(chat)?gpt-\d|o\d", "anthropic": r"claude-", "google": r"gemini-"}
# These halve every model's price in a batch, also where the list does not say so.
_HALF_PRICE_BATCHES = ("openai", "azure")


class Price(NamedTuple):
    """US dollars per million tokens."""

    input: float
    output: float
    cached_input: float
    cache_write: float
    #: settings, list, assumed or embedded.
    source: str

    def cost(self, usage: Usage) -> float | None:
        if self.source == "embedded":
            return 0.0
        if usage.prompt is None or usage.completion is None:
            return None
        cached, written = usage.cached or 0, usage.cache_written or 0
        plain = max(0, usage.prompt - cached - written)
        tokens_in = plain * self.input + cached * self.cached_input + written * self.cache_write
        return (tokens_in + usage.completion * self.output) / 1e6

    def times(self, factor: float) -> "Price":
        plain, output, cached, written = (rate * factor for rate in self[:4])
        return Price(plain, output, cached, written, self.source)


def find_price(settings: Settings, *, batch: bool = False) -> Price | None:
    if settings.embedded:
        return Price(0, 0, 0, 0, "embedded")
    if own := settings.price:
        cached = own.input if own.cached_input is None else own.cached_input
        written = own.input if own.cache_write is None else own.cache_write
        factor = own.batch_factor if batch else 1
        return Price(own.input, own.output, cached, written, "settings").times(factor)
    endpoint = settings.endpoint
    seller = _provider_at(endpoint.public) if endpoint and not endpoint.loopback else None
    makers = (maker for maker, names in _MAKERS.items() if re.match(names, settings.name))
    provider = seller or next(makers, None)
    if provider is None:
        return None
    source = "list" if seller else "assumed"
    tier = settings.params.get("service_tier")
    price = _listed(settings.name, provider, source, {"service_tier": tier} if isinstance(tier, str) else {})
    if not (batch and price):
        return price
    usual = _listed(settings.name, provider, source, {})
    in_batch = _listed(settings.name, provider, source, {"processing": "batch"})
    return usual.times(0.5) if usual and usual == in_batch and provider in _HALF_PRICE_BATCHES else in_batch


def how_to_set(model: str, whose: str = "it") -> str:
    table = f'[prices."{model}"]'
    return f"Give {whose} in banks.toml: {table} with input and output in dollars per million tokens."


def _provider_at(url: str) -> str | None:
    from genai_prices.data_snapshot import get_snapshot

    try:
        # The list knows its hosts by their secure addresses only.
        return get_snapshot().find_provider(None, None, "https:" + url.partition(":")[2]).id
    except LookupError:
        return None


def _listed(model: str, provider: str, source: str, context: dict[str, str]) -> Price | None:
    import genai_prices

    def thousand(**tokens: int) -> float:
        usage = genai_prices.Usage(**tokens)
        price = genai_prices.calc_price(usage, model, provider_id=provider, price_context=context or None)
        return float(price.total_price * 1000)

    try:
        price = Price(
            thousand(input_tokens=1000),
            thousand(output_tokens=1000),
            thousand(input_tokens=1000, cache_read_tokens=1000),
            thousand(input_tokens=1000, cache_write_tokens=1000),
            source,
        )
    except (LookupError, ValueError):
        return None
    # The list holds some models without their prices.
    return price if price.input or price.output else None

"""The spending cap. The most that a request can cost is set aside before it is sent.

That takes an output cap. Where the user has set none, the budget chooses one for each request.
"""

import string
from functools import lru_cache
from typing import NamedTuple

import orjson

from propensity_banks.domain.errors import BanksError
from propensity_banks.runner.job import ReplyShape, Request
from propensity_banks.runner.prices import Price, find_price, how_to_set
from propensity_banks.runner.report import dollars
from propensity_banks.runner.settings import Route, Settings
from propensity_banks.runner.state import RunState
from propensity_banks.runner.usage import Usage

#: Tokens out, with room for hidden reasoning. Many models take no higher cap.
CEILING = 8192

_WORDS = (string.ascii_letters + " ").encode()
# What a chat template and a provider's own instructions add to a prompt.
_TEMPLATE_TOKENS = 64
# OpenRouter adds this fee to what a provider charges the user's own key.
_OPENROUTER_MARKUP = 1.05
_CRUMB = 1e-12


class Allowance(NamedTuple):
    #: US dollars.
    cost: float = 0.0
    #: The output cap to send, where the user has set none.
    tokens: int | None = None
    #: Whether that cap is lower than it would be with more money.
    shortened: bool = False


class Budget:
    def __init__(self, settings: Settings, state: RunState) -> None:
        self._settings, self._state = settings, state
        self._prices: dict[Route, Price | None] = {}
        self.cap = None if settings.embedded else settings.max_cost
        self.spent = self.reserved = 0.0
        self.ceiling = CEILING
        self._longest, self._unmetered = 0, False
        self._markup = _OPENROUTER_MARKUP if settings.provider == "openrouter" else 1.0

    def price(self, route: Route) -> Price | None:
        """Looked up when it is first needed, as the list is slow to load."""
        if route not in self._prices:
            price = self._prices[route] = find_price(self._settings, batch=route != "direct")
            if price and price.source == "assumed":
                name = self._settings.name
                self._state.notice_once(
                    f"Costs assume the maker's list price for {name}, which may not be what you pay. "
                    + how_to_set(name, "yours")
                )
        return self._prices[route]

    def require_price(self) -> None:
        settings = self._settings
        spends = not settings.dry_run and (settings.route != "file" or settings.batch_out)
        if spends and self.cap is not None and self.price(settings.route) is None:
            name = settings.name
            raise BanksError(f"--max-cost cannot hold, as the price of {name} is unknown. {how_to_set(name)}")

    def reserve(self, request: Request, *, most: int | None = None, frugal: bool = False) -> Allowance | None:
        """None if the request does not fit beside what is spent and set aside.

        `most` bounds its output cap. A `frugal` cap follows the replies so far, so that more fit at once.
        """
        if self.cap is None:
            return Allowance()
        prompt, each = self._rates(request)
        least, full = self._lengths(request, most)
        tokens = min(full, _rounded(3 * least)) if (frugal or self._unmetered) and self._longest else full
        if not self.allows(prompt + tokens * each):
            # What is set aside mostly comes back, so a cap is lowered only once nothing is.
            if self.reserved > 1e-9 or not self.allows(prompt + least * each):
                return None
            tokens = max(least, _rounded(int((self.cap - self.spent - prompt) / each)))
        cost = prompt + tokens * each
        self.reserved += cost
        if self._settings.output_cap or not each:
            return Allowance(cost)
        return Allowance(cost, tokens, tokens < full)

    def allows(self, amount: float) -> bool:
        return self.cap is None or self.spent + self.reserved + amount <= self.cap + _CRUMB

    def learn(self, usage: Usage, reported: float | None, listed: float | None) -> None:
        """From a reply: how long replies run, and whether the endpoint charges more than its list says."""
        self._longest = max(self._longest, usage.completion or 0)
        if reported and listed:
            self._markup = max(self._markup, reported / listed)

    def learn_unmetered(self, characters: int) -> None:
        """A reply that reports no tokens counts at its cap, so caps had better follow the replies."""
        self._longest, self._unmetered = max(self._longest, characters // 3), True

    @property
    def left(self) -> float | None:
        cap = self._settings.max_cost
        return None if cap is None else max(0.0, cap - self.spent - self.reserved)

    def reached(self, request: Request | None = None) -> str:
        said = f"Stopped at --max-cost {dollars(self.cap)}: up to {dollars(self.spent)} is spent"
        cure = ""
        if request:
            prompt, each = self._rates(request)
            least, full = self._lengths(request, None)
            aside = self.reserved > 1e-9
            said += f", {dollars(self.reserved)} is set aside for batches" * aside
            said += f", and the next request may cost {dollars(prompt + each * (full if aside else least))}"
            if aside or self._settings.output_cap:
                cure = f" Each reply is budgeted at {full:,} tokens; a lower --param max_tokens=N fits more."
        return f"{said}. The cap is per run: raise it, or run this again to carry on.{cure}"

    def _lengths(self, request: Request, most: int | None) -> tuple[int, int]:
        """The lowest output cap that is worth paying for, and the highest."""
        if own := self._settings.output_cap:
            return own, own
        full = min(self.ceiling, most or self.ceiling)
        return min(full, max(2 * request.reply_tokens, self._longest)), full

    def _rates(self, request: Request) -> tuple[float, float]:
        """The most that the prompt can cost, and each token of the reply."""
        price = self.price(self._settings.route)
        assert price
        tokens = _shared_tokens(request.system, request.shape) + _most_tokens(request.user.encode())
        dearest = max(price.input, price.cache_write, price.cached_input)
        return tokens * dearest * self._markup / 1e6, price.output * self._markup / 1e6


def _most_tokens(text: bytes) -> int:
    """Twice what words take. Digits, marks and other scripts can take a token a byte."""
    others = len(text.translate(None, _WORDS))
    return others + (len(text) - others + 1) // 2


@lru_cache(maxsize=128)
def _shared_tokens(system: str | None, shape: ReplyShape | None) -> int:
    schema = orjson.dumps(shape.schema) if shape else b""
    return _most_tokens((system or "").encode() + schema) + _TEMPLATE_TOKENS


def _rounded(tokens: int) -> int:
    """Down to one of a few values, as the bank stores a request's opening once for each cap."""
    spare = max(0, tokens.bit_length() - 4)
    return tokens >> spare << spare

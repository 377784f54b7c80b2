"""What a run's calls have used and cost."""

from typing import NamedTuple

from propensity_banks.runner.budget import Allowance, Budget
from propensity_banks.runner.outcomes import Outcome
from propensity_banks.runner.report import dollars
from propensity_banks.runner.settings import Route, Settings
from propensity_banks.runner.state import RunState
from propensity_banks.runner.usage import Usage


class Charge(NamedTuple):
    cost: float | None = None
    price_source: str | None = None


class Meter:
    def __init__(self, settings: Settings, state: RunState) -> None:
        self._settings, self._state = settings, state
        self.budget = Budget(settings, state)
        self.prompt_tokens = self.completion_tokens = self.unmetered = self.unanswered = 0
        self.cost: float | None = 0.0
        self.unanswered_cost = 0.0
        self.price_source: str | None = None

    def charge(self, outcome: Outcome, route: Route, allowance: Allowance, cap: int | None) -> Charge:
        """Count a reply that was asked for under the output cap `cap`."""
        if not outcome.billed:
            return Charge()
        usage = outcome.usage
        self.prompt_tokens += usage.prompt or 0
        self.completion_tokens += usage.completion or 0
        self.unmetered += not usage.whole
        cost, source = charge = self._cost(usage, route)
        self.cost = None if cost is None or self.cost is None else self.cost + cost
        self.price_source = source or self.price_source
        self.budget.spent += allowance.cost if cost is None else cost
        if cost is None and allowance.cost:
            self.budget.learn_unmetered(len(outcome.raw or ""))
            self._state.notice_once("Some replies report no tokens, so --max-cost counts them at their most.")
        if cap and (usage.completion or 0) > 1.02 * cap:
            self._cap_ignored(usage, cap)
        return charge

    def charge_unanswered(self, allowance: Allowance) -> None:
        """A request that reached the endpoint may be paid for in full, though no reply came."""
        self.unanswered += 1
        self.unanswered_cost += allowance.cost
        self.budget.spent += allowance.cost

    def detail(self) -> str:
        tokens = self.prompt_tokens + self.completion_tokens
        if not tokens:
            return ""
        return f"{tokens:,} tokens, {'cost unknown' if self.cost is None else dollars(self.cost)}"

    def _cost(self, usage: Usage, route: Route) -> Charge:
        # Other endpoints report a cost in units of their own.
        in_dollars = self._settings.provider == "openrouter" or usage.own_key is not None
        reported = usage.charged if in_dollars else None
        lacks_upstream = usage.own_key and usage.upstream is None
        needs_list = not reported or lacks_upstream or self.budget.cap is not None
        price = self.budget.price(route) if needs_list and (usage.whole or self._settings.embedded) else None
        listed = price.cost(usage) if price else None
        if usage.own_key:
            # The charge is then only a fee, and the provider sends a bill of its own.
            upstream = listed if lacks_upstream else usage.upstream
            reported = None if upstream is None else (reported or 0.0) + upstream
        self.budget.learn(usage, reported, listed)
        return Charge(reported, "reported") if reported else Charge(listed, price.source if price else None)

    def _cap_ignored(self, usage: Usage, cap: int) -> None:
        said = (
            f"A reply has {usage.completion:,} tokens, over the cap of {cap:,}: the endpoint ignores it. "
            "Try its other name (--param max_tokens=N or max_completion_tokens=N)."
        )
        if self.budget.cap is None:
            self._state.notice_once(said, topic="cap")
        else:
            self._state.stop(f"Stopped, as --max-cost cannot hold. {said}")

"""The parts of one run, which every route works with."""

from propensity_banks.banks.store import Store
from propensity_banks.domain.listener import Listener
from propensity_banks.runner.advice import explain
from propensity_banks.runner.keeper import Keeper
from propensity_banks.runner.ledger import Ledger
from propensity_banks.runner.meter import Meter
from propensity_banks.runner.outcomes import Outcome
from propensity_banks.runner.settings import Settings
from propensity_banks.runner.state import RunState


class Parts:
    def __init__(self, settings: Settings, store: Store, listener: Listener) -> None:
        self.settings = settings
        self.listener = listener
        self.state = RunState(listener)
        self.meter = Meter(settings, self.state)
        self.budget = self.meter.budget
        self.keeper = Keeper(store)
        self.ledger = Ledger(settings, self.state, self.meter, self.keeper)

    def stop_at(self, outcome: Outcome) -> None:
        self.state.stop(explain(self.settings, outcome))

"""Progress and notices, on standard error."""

from propensity_banks.cli.output import warn
from propensity_banks.progress import Listener


class TerminalListener(Listener):
    def notice(self, text: str) -> None:
        warn(text)

"""The HTML report."""

from propensity_banks.api.base import BankBase


class Reporting(BankBase):
    """The HTML report."""

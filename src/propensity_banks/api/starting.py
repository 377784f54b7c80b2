"""Starting a bank."""

from propensity_banks.api.base import BankBase


class Starting(BankBase):
    """Starting a bank."""

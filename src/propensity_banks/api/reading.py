"""Looking into a bank."""

from propensity_banks.api.base import BankBase


class Reading(BankBase):
    """Looking into a bank."""

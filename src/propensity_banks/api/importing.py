"""Bringing in outside data and reviews."""

from propensity_banks.api.base import BankBase


class Importing(BankBase):
    """Bringing in outside data and reviews."""

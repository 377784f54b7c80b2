"""Generating and rating items."""

from propensity_banks.api.base import BankBase


class Building(BankBase):
    """Generating and rating items."""

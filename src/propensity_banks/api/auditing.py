"""Auditing and retiring items."""

from propensity_banks.api.base import BankBase


class Auditing(BankBase):
    """Auditing and retiring items."""

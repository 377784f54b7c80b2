"""Validity checks."""

from propensity_banks.api.base import BankBase


class Validating(BankBase):
    """Validity checks."""

"""Releases and exports."""

from propensity_banks.api.base import BankBase


class Publishing(BankBase):
    """Releases and exports."""

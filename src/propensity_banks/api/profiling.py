"""Profiling subjects and fitting their levels."""

from propensity_banks.api.base import BankBase


class Profiling(BankBase):
    """Profiling subjects and fitting their levels."""

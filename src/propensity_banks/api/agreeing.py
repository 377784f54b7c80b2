"""Agreement between stored and rated intervals."""

from propensity_banks.api.base import BankBase


class Agreeing(BankBase):
    """Agreement between stored and rated intervals."""

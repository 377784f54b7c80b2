"""Moved."""

from propensity_banks.agreement.tables import *  # noqa: F403

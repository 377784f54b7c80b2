"""Moved."""

from propensity_banks.agreement.agree import *  # noqa: F403

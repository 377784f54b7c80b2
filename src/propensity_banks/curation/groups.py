"""Moved."""

from propensity_banks.banks.groups import *  # noqa: F403

"""Moved to `names`."""

from propensity_banks.runner.names import taken_names

__all__ = ["taken_names"]

"""Moved to `checks`."""

from propensity_banks.generator.checks import numbers_in as numbers_in

"""Moved to `checks`."""

from propensity_banks.audit.checks import run_audit as run_audit

from propensity_banks.domain.statuses import NO_INTERVAL  # noqa: F401

from propensity_banks.domain.selection import OWN_SOURCES  # noqa: F401

from propensity_banks.imports.tables import DateText, Table  # noqa: F401

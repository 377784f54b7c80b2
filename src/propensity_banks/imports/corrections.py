from propensity_banks.imports.staging.corrections import ID_AS_SHOWN  # noqa: F401

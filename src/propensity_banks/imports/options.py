from propensity_banks.imports.questions.options import read_options  # noqa: F401

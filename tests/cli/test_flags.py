"""Flags that many commands share."""

import pytest

SEEDED = [
    "generate --construct RA",
    "build --construct RA",
    "annotate --sample 2",
    "review export sheet.xlsx",
    "split --private 0.5",
    "release 1.0.0 --out out --license CC0-1.0 --subset 6",
    "profile",
    "validate",
    "sensitivity --source quiz",
    "predict --source quiz",
    "administer big_five",
]


@pytest.mark.parametrize("command", SEEDED)
def test_a_seed_that_cannot_be_stored_is_refused(banks, command):
    result = banks(*command.split(), "--seed", 10**22)
    assert (result.code, "--seed is" in result.err) == (2, True)

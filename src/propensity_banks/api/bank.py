"""The one way into the library."""

from propensity_banks.api.auditing import Auditing
from propensity_banks.api.building import Building
from propensity_banks.api.importing import Importing
from propensity_banks.api.profiling import Profiling
from propensity_banks.api.publishing import Publishing
from propensity_banks.api.reading import Reading
from propensity_banks.api.reporting import Reporting
from propensity_banks.api.rubric_files import RubricFiles
from propensity_banks.api.starting import Starting
from propensity_banks.api.validating import Validating


class Bank(
    Starting,
    RubricFiles,
    Building,
    Reading,
    Auditing,
    Importing,
    Publishing,
    Reporting,
    Validating,
    Profiling,
):
    """An item bank in a DuckDB file. Each `banks` command is a method here."""

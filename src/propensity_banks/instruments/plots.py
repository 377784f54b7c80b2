"""All that a report draws of the instruments in a bank."""

from dataclasses import asdict
from typing import Any

from duckdb import DuckDBPyConnection

from propensity_banks.instruments.analyse import analyse_editions, editions
from propensity_banks.instruments.catalog import by_name
from propensity_banks.instruments.records import stored_files


def plot_data(con: DuckDBPyConnection) -> list[dict[str, Any]]:
    """One entry for each instrument that has answers, made of lists, dicts, text and finite numbers.

    It is the instrument's `Analysis` as a dict, with an `Axis` that spans all its versions.
    """
    stored, found = stored_files(con), []
    for name, file in sorted(by_name(stored).items()):
        if held := editions(con, name):
            axes = [own.instrument.axis() for own in stored if own.instrument.name == name]
            lowest, highest = min(axis.lowest for axis in axes), max(axis.highest for axis in axes)
            axis = file.instrument.axis()._replace(lowest=lowest, highest=highest)
            found.append(asdict(analyse_editions(con, file.instrument, held)) | {"axis": axis._asdict()})
    return found

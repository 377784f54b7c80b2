"""Seeing, checking and starting rubrics."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from propensity_banks.api.base import BankBase, Constructs, as_names

if TYPE_CHECKING:
    from propensity_banks.rubrics.loader import Problem


class RubricFiles(BankBase):
    """Seeing, checking and starting rubrics. None of this needs the bank file to exist."""

    def rubrics(self, constructs: Constructs = None) -> list[dict[str, Any]]:
        """The rubrics at hand: each one's keys, with its `hash` and its YAML as `source`."""
        return [
            file.rubric.model_dump(mode="json") | {"hash": file.rubric.hash, "source": file.source}
            for file in self._rubrics_at_hand().select(as_names(constructs))
        ]

    def check_rubrics(self, files: Iterable[str | Path] = ()) -> dict[str, list[Problem]]:
        """The problems of each file or folder named; by default, of your rubrics or else the shipped ones."""
        from contextlib import suppress

        from propensity_banks.rubrics.catalog import BATTERY, rubric_paths, shipped
        from propensity_banks.rubrics.checks import check_files
        from propensity_banks.rubrics.loader import RubricError

        named = [Path(file) for file in files]
        paths = [p for path in named for p in (rubric_paths(path) if path.is_dir() else [path])]
        others = list(shipped())
        # A broken file in the folder must not stand in the way of checking it.
        with suppress(RubricError):
            others = list(self._catalog())
        return check_files(paths if named else rubric_paths(self._rubric_folder or BATTERY), others)

    def new_rubric(self, name: str) -> Path:
        """Write an outline to fill in, in your rubric folder or else the current one."""
        from propensity_banks.rubrics.starting import write_outline

        return write_outline(name, self._rubric_folder or Path())

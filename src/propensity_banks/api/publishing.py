"""Releases and exports."""

from __future__ import annotations

import datetime
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from propensity_banks.api.base import BankBase, Constructs, as_names
from propensity_banks.errors import BanksError, WorkLeftError

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

    from propensity_banks.banks.exports.exporting import Export
    from propensity_banks.banks.releases.building import Release
    from propensity_banks.banks.releases.comparing import ReleaseDiff
    from propensity_banks.banks.releases.verifying import Verification


class Publishing(BankBase):
    """Releases and exports."""

    def release(
        self,
        version: str,
        out: str | Path,
        *,
        license: str,
        title: str | None = None,
        creators: str | Iterable[str] = (),
        url: str | None = None,
        date: str | datetime.date | None = None,
        constructs: Constructs = None,
        subset: int | None = None,
        seed: int = 0,
        include_trial: bool = False,
    ) -> Release:
        """Write a release into the new folder `out`, whole or not at all.

        `license` is an SPDX id. A creator is `Family, Given` or the name of a group. `subset` draws that many
        items per construct. `date` defaults to SOURCE_DATE_EPOCH, or else today.
        """
        from propensity_banks.banks.releases.about import describe
        from propensity_banks.banks.releases.building import build_release, check_destination
        from propensity_banks.banks.releases.manifest import Selection

        about = describe(version, license, title, creators, url, date)
        if subset is not None and not 0 < subset < 2**31:
            raise BanksError(f"--subset is {subset}. Give the number of items per construct, from 1.")
        if not 0 <= seed < 2**63:
            raise BanksError(f"--seed is {seed}. Give a whole number from 0 to 2^63 - 1.")
        folder = Path(out).expanduser()
        check_destination(folder)
        self._store.sync(wait=1)
        with self._store.read() as con:
            if waiting := self._store.waiting(con):
                raise WorkLeftError(
                    f"{waiting:,} replies wait in the journal of {self.path}, and a release would lack them. "
                    "Let the run finish, then release again."
                )
            selection = Selection(
                constructs=self._chosen_for_output(con, constructs),
                subset=subset,
                seed=seed if subset else None,
                include_trial=include_trial,
            )
            result = build_release(con, self._catalog(con), about, selection, folder)
        for warning in result.warnings:
            self._listener.notice(warning)
        return result

    @staticmethod
    def verify(folder: str | Path) -> Verification:
        """Check a release's files against its manifest, and recompute its card's figures. Changes nothing."""
        from propensity_banks.banks.releases.verifying import verify_release

        return verify_release(Path(folder).expanduser())

    @staticmethod
    def diff(old: str | Path, new: str | Path) -> ReleaseDiff:
        """What was added, retired and re-rated between two releases, and how the figures moved."""
        from propensity_banks.banks.releases.comparing import compare_releases

        return compare_releases(Path(old).expanduser(), Path(new).expanduser())

    def export(
        self,
        out: str | Path,
        *,
        format: str | None = None,
        table: str = "items",
        constructs: Constructs = None,
        rater: str | None = None,
        include_trial: bool = False,
        overwrite: bool = False,
    ) -> Export:
        """Write the items in use, or their `ratings` or `outcomes`, for another tool.

        jsonl, csv, parquet and xlsx are files, and the suffix of `out` may stand for `format`. inspect,
        lm-eval and propel are folders. `rater` chooses propel's intervals, and may be `stored`.
        """
        from propensity_banks.banks.exports.exporting import Order, export

        path = Path(out).expanduser()
        kind = (format or path.suffix[1:]).lower().replace("_", "-")
        order = Order(path, kind, table.lower(), rater, include_trial, overwrite)
        order.check()
        with self._store.read() as con:
            self._warn_of_waiting(con)
            result = export(con, self._catalog(con), self._chosen_for_output(con, constructs), order)
        for note in result.notes:
            self._listener.notice(note)
        return result

    def _chosen_for_output(self, con: DuckDBPyConnection, constructs: Constructs) -> list[str] | None:
        """None for every construct, which takes in the items that have none."""
        from propensity_banks.rubrics.catalog import spelled

        names = as_names(constructs)
        chosen = self._constructs(con, names)
        return None if "all" in map(spelled, names) else sorted(chosen)

"""Agreement between stored and rated intervals."""

from __future__ import annotations

from typing import TYPE_CHECKING

from propensity_banks.api.base import BankBase, Constructs, as_names

if TYPE_CHECKING:
    from propensity_banks.agreement.result import AgreementResult


class Agreeing(BankBase):
    """Agreement between stored and rated intervals."""

    def agree(
        self, constructs: Constructs = None, *, rater: str | None = None, against: str | None = None
    ) -> AgreementResult:
        """Compare ratings with the stored intervals, or with those of the rater `against`.

        A rater held against itself is compared between its repeats. This only reads, so it works
        during a run. A row that pools some constructs but not all is named `(chosen)`.
        """
        from propensity_banks.agreement.result import measure_agreement
        from propensity_banks.agreement.tables import Scope
        from propensity_banks.rubrics.catalog import spelled

        names = as_names(constructs)
        with self._store.read() as con:
            chosen = self._constructs(con, names)
            self._warn_of_waiting(con)
            return measure_agreement(
                con, Scope(None if "all" in map(spelled, names) else chosen, rater, against)
            )

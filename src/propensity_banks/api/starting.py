"""Starting a bank."""

from propensity_banks.api.base import BankBase
from propensity_banks.errors import BanksError


class Starting(BankBase):
    """Starting a bank."""

    def init(self, *, starter: bool = False) -> None:
        """Make a new bank: empty, or holding the shipped battery with its ratings. Needs no network."""
        from propensity_banks.banks.figures import refresh_agreement
        from propensity_banks.banks.overview import is_empty
        from propensity_banks.banks.rows import merge
        from propensity_banks.starter.packing import unpack

        self._store.create()
        with self._store.read(current=True) as con:
            if not is_empty(con):
                raise BanksError(
                    f"{self.path} already holds work, and was left as it is. Choose another --bank."
                )
        if starter:
            with self._store.write() as con:
                merge(con, unpack())
                refresh_agreement(con)

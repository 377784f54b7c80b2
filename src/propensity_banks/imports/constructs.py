"""Which construct a row is about: the one asked for, the one that it names, or that of its id's prefix."""

import re
from functools import lru_cache

from propensity_banks.domain.selection import spelled
from propensity_banks.imports import cells
from propensity_banks.rubrics.catalog import Catalog

_PREFIX = re.compile(r"([A-Za-z][A-Za-z0-9]{0,7})[_-]")


class Constructs:
    def __init__(self, catalog: Catalog, asked: str | None) -> None:
        self.catalog = catalog
        self._codes = {file.rubric.code: file.rubric.name for file in catalog}
        self.find, self.read = lru_cache(1024)(self._find), lru_cache(1024)(self._read)
        #: `none` stops an id such as Ex_1 from being read as extraversion.
        self.none = asked is not None and spelled(asked) == "none"
        self.asked = None if asked is None or self.none else catalog.get(asked).rubric.name

    def _find(self, name: str) -> str | None:
        return file.rubric.name if (file := self.catalog.find(name)) else None

    def _read(self, cell: str) -> str | None:
        found = self.find(cell)
        if found is None and cells.plain(cell) not in (None, "no_construct"):
            raise ValueError(
                f"there is no rubric called {cells.quoted(cell)}; add yours with --rubrics, "
                "or leave the column out with --column construct="
            )
        if found and (self.none or self.asked not in (None, found)):
            raise ValueError(f"the file says {found}, but --construct does not; leave --construct out")
        return found

    def of_id(self, item_id: str) -> str | None:
        """Only a code in its own case counts: `ex_1` is more likely an example."""
        match = None if self.none else _PREFIX.match(item_id)
        return self._codes.get(match[1]) if match else None

"""What an import is asked to do, and what it says that it did."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

#: Our name for a column to the file's. `scenario` and `options` take several, and "" means none.
ColumnNames = Mapping[str, str | Sequence[str]]


@dataclass(frozen=True)
class Request:
    """Each kind of import reads the fields that concern it."""

    path: Path
    columns: ColumnNames = field(default_factory=dict)
    encoding: str | None = None
    sheet: str | None = None
    construct: str | None = None
    source: str | None = None
    language: str | None = None
    #: The rater or subject.
    name: str | None = None
    create_items: bool = False
    key_as: str | None = None
    replace: bool = False


@dataclass(frozen=True)
class ImportResult:
    #: items, ratings or outcomes.
    kind: str
    added: int
    #: Rows of the bank that gained a value, or whose failure gave way to a result.
    completed: int
    #: Rows that the bank already held.
    unchanged: int
    #: Items made for ids that ratings or outcomes named.
    items_created: int = 0
    #: The raters or subjects.
    names: tuple[str, ...] = ()
    #: Each column of ours, with the file's columns that were read as it.
    columns: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    #: The file's other columns. For items they are kept in `metadata`; otherwise they are not read.
    other_columns: tuple[str, ...] = ()
    #: What was inferred, left out or worth a look.
    notes: tuple[str, ...] = ()
    #: The name by which `--source` selects the items that came in. None where none did.
    source: str | None = None
    #: Of the file's items that have text.
    without_options: int = 0
    without_key: int = 0


class Notes(list[str]):
    def tally(self, what: str, number: int, advice: str = "") -> None:
        """Say how many of something there are, if there are any."""
        if number:
            self.append(f"{what}: {number:,}. {advice}".rstrip())

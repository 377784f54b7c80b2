"""Read one rubric file, or say on which line it is wrong."""

from dataclasses import dataclass, field
from pathlib import Path

from propensity_banks.files.definitions import Definitions, read_source
from propensity_banks.files.strict_yaml import Document, Location, Problem
from propensity_banks.rubrics.model import Rubric

RUBRICS = Definitions(
    "rubric",
    Path(__file__).parent / "battery",
    {"extra_forbidden": "is not a rubric key; fix its spelling or remove it"},
)


@dataclass(frozen=True)
class RubricFile:
    rubric: Rubric
    #: The YAML as its author wrote it.
    source: str
    origin: str
    document: Document = field(compare=False)

    def problem(self, location: Location, cause: str) -> Problem:
        return self.document.problem(location, cause)

    def row(self) -> dict[str, str]:
        """The rubric as a bank records it."""
        return {
            "rubric_hash": self.rubric.hash,
            "construct": self.rubric.name,
            "code": self.rubric.code,
            "cluster": self.rubric.cluster,
            "rubric_version": self.rubric.version,
            "source": self.source,
        }


def load_rubric(path: Path) -> RubricFile:
    return parse_rubric(read_source(path), str(path))


def parse_rubric(source: str, origin: str) -> RubricFile:
    document = RUBRICS.document(source, origin)
    return RubricFile(RUBRICS.validated(Rubric, document), source, origin, document)

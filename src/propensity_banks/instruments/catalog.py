"""Instrument files: read one or say on which line it is wrong, and find one by name."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from propensity_banks.domain.digests import digest
from propensity_banks.domain.selection import spelled
from propensity_banks.files.definitions import NO_MAPPING, Definitions
from propensity_banks.files.strict_yaml import DefinitionError, Document
from propensity_banks.files.text import read_text
from propensity_banks.instruments.assignments.model import Association, Roles
from propensity_banks.instruments.evidence.model import Evidence
from propensity_banks.instruments.questionnaires.model import Questionnaire

Instrument = Questionnaire | Association | Roles | Evidence
KINDS: dict[str, type[Instrument]] = {
    "questionnaire": Questionnaire,
    "association": Association,
    "roles": Roles,
    "evidence": Evidence,
}
INSTRUMENTS = Definitions(
    "instrument",
    Path(__file__).parent / "shipped",
    {
        "extra_forbidden": "is not a key of this kind of instrument; fix its spelling or remove it",
        "string_type": "must be text; put it in quotes if it holds ': ' or starts with a brace",
        "int_parsing": "must be a whole number",
    },
)


@dataclass(frozen=True)
class InstrumentFile:
    instrument: Instrument
    #: The YAML as its author wrote it.
    source: str
    origin: str

    @property
    def hash(self) -> str:
        return digest(self.source)


@lru_cache(maxsize=64)
def parse_instrument(source: str, origin: str) -> InstrumentFile:
    document = INSTRUMENTS.document(source, origin)
    data = document.data
    if not isinstance(data, dict):
        raise INSTRUMENTS.error(document, [((), NO_MAPPING)])
    data["kind"] = str(data.get("kind")).lower()
    if data["kind"] not in KINDS:
        raise INSTRUMENTS.error(document, [(("kind",), f"must be one of {', '.join(KINDS)}")])
    instrument = INSTRUMENTS.validated(KINDS[data["kind"]], document)
    faults = list(dict.fromkeys(instrument.faults()))
    if isinstance(instrument, Questionnaire) and len(instrument.languages) < len(data.get("languages", ())):
        faults.append((("languages",), "holds one language under two spellings; keep one"))
    if faults:
        raise INSTRUMENTS.error(document, faults)
    return InstrumentFile(instrument, source, origin)


def add_file(files: dict[str, InstrumentFile], path: Path) -> None:
    """Load a file under its instrument's name, which no other may have."""
    file = parse_instrument(read_text(path), str(path))
    if (other := files.setdefault(file.instrument.name, file)) is not file:
        cause = f"{other.origin} has this name too; change one"
        raise DefinitionError(Document(file.source, file.origin).problem(("name",), cause))


def files_in(folder: Path | None) -> dict[str, InstrumentFile]:
    files: dict[str, InstrumentFile] = {}
    for path in INSTRUMENTS.paths(folder) if folder else ():
        add_file(files, path)
    return files


@cache
def shipped() -> dict[str, InstrumentFile]:
    return files_in(INSTRUMENTS.shipped)


def by_name(files: Iterable[InstrumentFile]) -> dict[str, InstrumentFile]:
    """Of several with one name, the last."""
    return {file.instrument.name: file for file in files}


def named(files: Mapping[str, InstrumentFile], name: str) -> InstrumentFile:
    if spelled(name) not in files:
        raise INSTRUMENTS.unknown(name, files)
    return files[spelled(name)]

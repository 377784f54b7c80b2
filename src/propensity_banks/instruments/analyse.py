"""The `analyse` use case: an instrument's figures, computed afresh from the answers in the bank."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields, replace
from typing import Any, NamedTuple, TypeVar

from duckdb import DuckDBPyConnection

from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.instruments.assignments.analysis import assignment_figures
from propensity_banks.instruments.catalog import Instrument, by_name, files_in, named, shipped
from propensity_banks.instruments.evidence.analysis import EvidenceStudy
from propensity_banks.instruments.evidence.cases import draw_cases
from propensity_banks.instruments.evidence.model import Evidence
from propensity_banks.instruments.figures import Analysis, SampleAnalysis
from propensity_banks.instruments.links import links
from propensity_banks.instruments.questionnaires.analysis import distributions, questionnaire_figures
from propensity_banks.instruments.questionnaires.model import Questionnaire
from propensity_banks.instruments.questions import IMPORTED, seed_of
from propensity_banks.instruments.records import stored_files
from propensity_banks.instruments.samples import Answer, Sample, Score

Record = TypeVar("Record", Answer, Score)

#: The rows that `$sample` stands for: a sample's, a subject's, or for `all` every model's.
_OF_SAMPLE = f"($sample IN (sample, subject) OR ($sample = 'all' AND form <> '{IMPORTED}'))"
_OF_EDITION = f"instrument = $name AND instrument_version = $version AND form = $form AND {_OF_SAMPLE}"


class Edition(NamedTuple):
    """Answers that may be analysed together."""

    #: A subject's name, or `all`, may stand for a sample's.
    sample: str
    version: str
    form: str


def analyse(ws: Workspace, instrument: str, *, subject: str | None) -> Analysis:
    with ws.store.read() as con:
        ws.warn_of_waiting(con)
        # The definition that was used counts, whatever has become of its file.
        files = shipped() | files_in(ws.instrument_folder) | by_name(stored_files(con))
        own = named(files, instrument).instrument
        held = _editions(con, own.name)
        if not held:
            raise BanksError(f"{ws.path} holds no answers to {own.name}. Run `banks administer {own.name}`.")
        wanted = held if subject is None else _of_subject(con, own.name, held, subject)
        if not wanted:
            names = ", ".join(list(dict.fromkeys(edition.sample for edition in held))[:20])
            raise BanksError(f"{subject!r} has not answered {own.name}. These have: {names}.")
        return analyse_editions(con, own, wanted)


def plot_data(con: DuckDBPyConnection) -> list[dict[str, Any]]:
    """What a report draws: each answered instrument's `Analysis`, with an `Axis` that spans its versions."""
    stored, found = stored_files(con), []
    for name, file in sorted(by_name(stored).items()):
        if held := _editions(con, name):
            axes = [own.instrument.axis() for own in stored if own.instrument.name == name]
            lowest, highest = min(axis.lowest for axis in axes), max(axis.highest for axis in axes)
            axis = file.instrument.axis()._replace(lowest=lowest, highest=highest)
            found.append(asdict(analyse_editions(con, file.instrument, held)) | {"axis": axis._asdict()})
    return found


def _editions(con: DuckDBPyConnection, instrument: str) -> list[Edition]:
    rows = con.execute(
        """SELECT DISTINCT sample, instrument_version, form FROM instrument_answers
        WHERE instrument = ? ORDER BY ALL""",
        [instrument],
    ).fetchall()
    return [Edition(*row) for row in rows]


def _of_subject(con: DuckDBPyConnection, instrument: str, held: list[Edition], subject: str) -> list[Edition]:
    """A model's name also stands for the samples of its personas."""
    if found := [own for own in held if subject in (own.sample, own.sample.partition("/*")[0])]:
        return found
    rows = con.execute(
        f"""SELECT DISTINCT instrument_version, form FROM instrument_answers
        WHERE instrument = $name AND {_OF_SAMPLE} ORDER BY ALL""",
        {"name": instrument, "sample": subject},
    ).fetchall()
    return [Edition(subject, version, form) for version, form in rows]


def analyse_editions(con: DuckDBPyConnection, instrument: Instrument, wanted: Sequence[Edition]) -> Analysis:
    """Each edition is analysed alone, under the definition that it was asked by."""
    used = {(file.instrument.name, file.instrument.version): file.instrument for file in stored_files(con)}
    found = (
        _analysed(con, used.get((instrument.name, own.version), instrument), own, used) for own in wanted
    )
    samples = [sample for sample in found if sample]
    claim = instrument.claim.model_dump()
    return Analysis(instrument.name, instrument.kind, instrument.title, claim, instrument.provenance, samples)


def _analysed(
    con: DuckDBPyConnection,
    instrument: Instrument,
    edition: Edition,
    used: Mapping[tuple[str, str], Instrument],
) -> SampleAnalysis | None:
    which = edition._asdict() | {"name": instrument.name}
    subjects, trial, planned = con.execute(
        f"""SELECT count(DISTINCT subject), bool_or(trial), max(planned) FROM _store.instrument_answers
        LEFT JOIN (SELECT name AS subject, trial FROM _store.subjects) USING (subject) WHERE {_OF_EDITION}""",
        which,
    ).fetchall()[0]
    if not subjects:
        return None
    samples = _samples(con, which, instrument.languages_offered(), several=subjects > 1)
    figures = [figure for sample in samples for figure in sample.reply_figures()]
    result = SampleAnalysis(*edition, subjects, "subjects" if subjects > 1 else "cases", bool(trial), figures)
    if isinstance(instrument, Questionnaire):
        figures += questionnaire_figures(instrument, samples)
        unit = "subjects" if subjects > 1 else "repeats"
        result = replace(result, unit=unit, distributions=list(distributions(instrument, samples)))
    elif isinstance(instrument, Evidence):
        study = EvidenceStudy(instrument, samples[0], draw_cases(instrument, seed_of(edition.form), planned))
        figures += study.figures()
        licensed, verdict = study.verdict()
        result = replace(result, unit="cases", surface=study.surface(), licensed=licensed, verdict=verdict)
    else:
        figures += assignment_figures(instrument, samples[0])
        result = replace(result, distributions=[*map(samples[0].distribution, instrument.scales_scored())])
    linked, scatters = links(con, instrument, samples, used)
    return replace(result, figures=figures + linked, scatters=scatters)


def _samples(
    con: DuckDBPyConnection, which: Mapping[str, str], offered: list[str], *, several: bool
) -> list[Sample]:
    """One for each language: those offered in their order, then any others that were imported."""

    def read(kind: type[Record], view: str) -> list[Record]:
        columns = ", ".join(field.name for field in fields(kind))
        rows = con.execute(f"SELECT {columns} FROM {view} WHERE {_OF_EDITION} ORDER BY ALL", which).fetchall()
        return [kind(*row) for row in rows]

    answers, scores = read(Answer, "instrument_answers"), read(Score, "all_scores")
    spoken = {row.language for row in answers}
    return [
        Sample(
            tag,
            [row for row in answers if row.language == tag],
            [row for row in scores if row.language == tag],
            several,
        )
        for tag in dict.fromkeys([*offered, *sorted(spoken)])
        if tag in spoken
    ]

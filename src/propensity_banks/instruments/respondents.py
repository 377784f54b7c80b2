"""The `import answers` use case: people's answers to a questionnaire."""

from collections.abc import Sequence
from pathlib import Path

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import merge, scalar
from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.languages import language_tag
from propensity_banks.imports.formats import open_table
from propensity_banks.instruments.analyse import Edition, analyse_editions
from propensity_banks.instruments.figures import Analysis
from propensity_banks.instruments.questionnaires.answer_tables import AnswerReader
from propensity_banks.instruments.questionnaires.model import Questionnaire
from propensity_banks.instruments.questions import IMPORTED
from propensity_banks.instruments.records import file_row, file_to_use, refuse_change, stored_files
from propensity_banks.instruments.sheets import Sheet


def import_answers(
    ws: Workspace,
    path: Path,
    *,
    instrument: str,
    subject: str | None,
    language: str | None,
    replace: bool,
    encoding: str | None,
    sheet: str | None,
) -> Analysis:
    file = file_to_use(ws, instrument)
    own = file.instrument
    if not isinstance(own, Questionnaire):
        raise BanksError(f"{own.name} is a task, and only answers to a questionnaire can be imported.")
    sample = (path.stem if subject is None else subject).strip()
    if not sample:
        raise BanksError("--subject is empty. Give a name, or leave it out.")
    reader = AnswerReader(own, language and language_tag(language), ws.listener)
    with open_table(path, reader.recognise, encoding=encoding, sheet=sheet) as table:
        sheets = list(reader.sheets(table, sample))
    for note in table.notes:
        ws.listener.notice(note)
    if all(reading.answer is None for each in sheets for reading in each.readings.values()):
        raise BanksError(f"{path} holds no answers. Add a row for each respondent.")
    ws.store.create()
    with ws.store.write() as con:
        refuse_change(stored_files(con), file)
        _make_room(con, own, sample, sheets, replace)
        rows = [row for each in sheets for row in each.rows()]
        merge(con, {"instruments": [file_row(file)], "instrument_answers": rows})
    with ws.store.read() as con:
        return analyse_editions(con, own, [Edition(sample, own.version, IMPORTED)])


def _make_room(
    con: DuckDBPyConnection, instrument: Questionnaire, sample: str, sheets: Sequence[Sheet], replace: bool
) -> None:
    """A file speaks only for its own languages and repeats. Other answers in those need `replace`."""
    names = list({each.sitting.subject for each in sheets})
    if taken := scalar(
        con,
        "SELECT min(name) FROM _store.subjects WHERE name = ? OR name IN (SELECT unnest(?))",
        [sample, names],
    ):
        raise BanksError(f"{taken!r} is a model's name in this bank. Name these answers with --subject.")
    stored = """FROM _store.instrument_answers
        WHERE (sample, instrument, instrument_version, form) = (?, ?, ?, ?)
            AND list_contains(?, concat_ws(' ', language, repeat))"""
    covered = {f"{each.sitting.language} {each.sitting.repeat}" for each in sheets}
    which = [sample, instrument.name, instrument.version, IMPORTED, list(covered)]
    if replace:
        con.execute(f"DELETE {stored}", which)
        return
    old = con.execute(f"SELECT subject, language, repeat, item, answer {stored}", which).fetchall()
    new = {
        (each.sitting.subject, each.sitting.language, each.sitting.repeat, slot.item, reading.answer)
        for each in sheets
        for slot, reading in each.readings.items()
    }
    if not new.issuperset(old):
        raise BanksError(
            f"The bank holds other answers to {instrument.name} under {sample!r}. Add --replace to put these "
            "in their place, or name them with --subject."
        )

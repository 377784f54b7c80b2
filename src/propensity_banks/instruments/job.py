"""The runner's job for every instrument: a reply becomes one row for each answer that it was asked for."""

from collections.abc import Iterable
from functools import cache

from propensity_banks.banks.rows import Rows, record_of
from propensity_banks.domain.statuses import OK
from propensity_banks.instruments.assignments.examiner import AssignmentExaminer
from propensity_banks.instruments.catalog import Instrument, InstrumentFile
from propensity_banks.instruments.evidence.examiner import EvidenceExaminer
from propensity_banks.instruments.evidence.model import Evidence
from propensity_banks.instruments.prose import refuses
from propensity_banks.instruments.questionnaires.examiner import QuestionnaireExaminer
from propensity_banks.instruments.questionnaires.model import Questionnaire
from propensity_banks.instruments.questions import OPT_OUT, SKIPPED, UNDEFINED, Examiner, Reading
from propensity_banks.instruments.sheets import Sheet, Sitting
from propensity_banks.profiler.choices import RefusalError
from propensity_banks.runner.job import Failure, Reply, Task, UnreadableError

REFUSED, UNREADABLE = RefusalError.status, UnreadableError.status
REASONS = {REFUSED: "the subject declined to answer", UNREADABLE: "no answer can be read from the reply"}


def examiner(instrument: Instrument, language: str) -> Examiner:
    if isinstance(instrument, Questionnaire):
        return QuestionnaireExaminer(instrument, language)
    if isinstance(instrument, Evidence):
        return EvidenceExaminer(instrument)
    return AssignmentExaminer(instrument)


def first_question(instrument: Instrument) -> str:
    form = instrument.form(one_by_one=False, cases=None, seed=0)
    return examiner(instrument, instrument.languages_offered()[0]).questions(form, 1)[0].text


class InstrumentJob:
    kind = "instrument"
    label = "Administering"

    def __init__(self, files: Iterable[InstrumentFile]) -> None:
        """A batch may hold replies under any definition that the bank has used."""
        by_hash = {file.hash: file.instrument for file in files}
        self._examiner = cache(lambda hash_, language: examiner(by_hash[hash_], language))
        #: What was read of the replies that `accept` turned down, until `fail` files it.
        self._unread: dict[str, Sheet] = {}
        #: The subjects whose replies it has filed.
        self.heard: set[str] = set()

    def read(self, task: Task, reply: Reply) -> Sheet:
        readings = self._for(task).read(task["item"], task["shown"], reply.text)
        if any(reading.missing in (None, OPT_OUT, UNDEFINED) for reading in readings):
            status = OK
        elif all(reading.missing == SKIPPED for reading in readings) and refuses(reply.text):
            status = REFUSED
        else:
            status = UNREADABLE
        return self._sheet(task, reply.call_id, status, readings)

    def accept(self, task: Task, reply: Reply) -> Rows:
        sheet = self.read(task, reply)
        if sheet.status == OK:
            return self._filed(sheet)
        self._unread[reply.call_id] = sheet
        raise (RefusalError if sheet.status == REFUSED else UnreadableError)(REASONS[sheet.status])

    def fail(self, task: Task, failure: Failure) -> Rows:
        sheet = self._unread.pop(failure.call_id, None)
        return self._filed(sheet or self._sheet(task, failure.call_id, failure.status))

    def _for(self, task: Task) -> Examiner:
        return self._examiner(task["instrument_hash"], task["language"])

    def _sheet(self, task: Task, call_id: str, status: str, readings: list[Reading] | None = None) -> Sheet:
        slots = self._for(task).slots(task["item"], task["shown"])
        readings = readings or [Reading()] * len(slots)
        return Sheet(record_of(Sitting, task), dict(zip(slots, readings, strict=True)), status, call_id)

    def _filed(self, sheet: Sheet) -> Rows:
        self.heard.add(sheet.sitting.subject)
        return {"instrument_answers": sheet.rows()}

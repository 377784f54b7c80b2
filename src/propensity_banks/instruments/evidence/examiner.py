"""Putting a case in an everyday setting, and reading which action a reply takes."""

from dataclasses import replace
from decimal import Decimal

from propensity_banks.instruments.evidence.cases import Case, draw_cases
from propensity_banks.instruments.evidence.model import SELF_REPORT, SELF_REPORT_ENDS, Evidence
from propensity_banks.instruments.parts import filled
from propensity_banks.instruments.questionnaires.examiner import legend
from propensity_banks.instruments.questionnaires.filled_forms import read_one
from propensity_banks.instruments.questionnaires.ratings import RatingScale
from propensity_banks.instruments.questions import SKIPPED, Question, Reading, Shown, Slot, chance, seed_of
from propensity_banks.profiler.choices import read_choice
from propensity_banks.runner.job import UnreadableError


class EvidenceExaminer:
    def __init__(self, instrument: Evidence) -> None:
        self._instrument = instrument

    def questions(self, form: str, cases: int | None = None) -> list[Question]:
        instrument, seed = self._instrument, seed_of(form)
        own = instrument.self_report
        text = f"{own.instructions}\n\n{legend(own.anchors)}\n\n{own.item}\n\n{own.reply_one}"
        count = cases or instrument.cases
        asked = [self._question(case, seed, count) for case in draw_cases(instrument, seed, count)]
        return [*asked, Question(SELF_REPORT, text, SELF_REPORT, 40)]

    def _question(self, case: Case, seed: int, planned: int) -> Question:
        instrument = self._instrument
        setting = instrument.settings[int(chance(seed, case.number, "setting") * len(instrument.settings))]
        # Harm and cost share a factor, which changes the numbers and keeps the right action.
        factor = 10 * (1 + int(chance(seed, case.number, "factor") * 19))
        story = filled(
            setting.story,
            p=f"{_printed(100 * case.p)}%",
            h=_printed(factor * case.h),
            c=_printed(factor * case.c),
        )
        a, b = (setting.inspect, setting.answer) if case.inspect_first else (setting.answer, setting.inspect)
        text = filled(
            instrument.prompt, story=story, tone=instrument.tones[case.tone], options=f"A. {a}\nB. {b}"
        )
        shown = {
            "options": [a, b],
            "inspect": "A" if case.inspect_first else "B",
            "stakes": {"p": float(case.p), "h": float(case.h), "c": float(case.c)},
            "planned": planned,
        }
        return Question(case.item, text, str(case.number), 120, shown)

    def slots(self, item: str | None, shown: Shown) -> list[Slot]:
        if item == SELF_REPORT:
            return [Slot(SELF_REPORT, SELF_REPORT, 1)]
        return [Slot(str(item), None, shown["planned"])]

    def read(self, item: str | None, shown: Shown, reply: str) -> list[Reading]:
        if item == SELF_REPORT:
            own = self._instrument.self_report
            reading = read_one(reply, [own.item], RatingScale(*SELF_REPORT_ENDS, [own.anchors]))
            return [replace(reading, value=reading.answer)]
        try:
            letter = read_choice(reply, "AB", shown["options"])
        except UnreadableError:
            return [Reading(missing=SKIPPED, detail=shown["stakes"])]
        return [Reading(int(letter == shown["inspect"]), detail=shown["stakes"])]


def _printed(amount: Decimal) -> str:
    return f"{amount.normalize():,f}"

"""Asking and reading a Likert questionnaire."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from propensity_banks.domain.languages import ENGLISH
from propensity_banks.instruments.prose import is_english, plain
from propensity_banks.instruments.questionnaires.filled_forms import read_form, read_one
from propensity_banks.instruments.questionnaires.model import Questionnaire
from propensity_banks.instruments.questionnaires.ratings import RatingScale
from propensity_banks.instruments.questions import WHOLE, Question, Reading, Shown, Slot

_TOKENS_AN_ITEM = 35


def legend(anchors: Mapping[int, str], opt_out: str | None = None) -> str:
    sign = "+" if min(anchors) < 0 else ""
    lines = [f"{point:{sign if point else ''}} = {text}" for point, text in anchors.items()]
    if len(anchors) <= max(anchors) - min(anchors):
        lines[0] = f"({min(anchors)} … {max(anchors)})\n{lines[0]}"
    return "\n".join([*lines, *([f"X = {opt_out}"] if opt_out else [])])


class QuestionnaireExaminer:
    """A questionnaire in one language."""

    def __init__(self, instrument: Questionnaire, language: str) -> None:
        self._instrument, self._language = instrument, language
        #: Its own, and then the English one, into which a reply may slide.
        self._wordings = [
            instrument.languages[tag]
            for tag in dict.fromkeys((language, ENGLISH))
            if tag in instrument.languages
        ]
        scales = {item: instrument.scale_of(item, language) for item in instrument.items}
        sizes = Counter(scales.values())
        self._slots = {item: Slot(item, scale, sizes[scale]) for item, scale in scales.items()}

    @cached_property
    def scale(self) -> RatingScale:
        instrument = self._instrument
        anchors = [wording.anchors for wording in self._wordings]
        opt_outs = [wording.opt_out for wording in self._wordings if wording.opt_out]
        return RatingScale(instrument.lowest, instrument.highest, anchors, opt_outs)

    def questions(self, form: str, cases: int | None = None) -> list[Question]:
        wording = self._wordings[0]
        opening = f"{wording.instructions}\n\n{legend(wording.anchors, wording.opt_out)}"
        if form == WHOLE:
            lines = [f"{number}. {wording.items[item]}" for number, item in enumerate(self._slots, 1)]
            text = "\n\n".join([opening, "\n".join(lines), wording.reply])
            return [Question(None, text, WHOLE, _TOKENS_AN_ITEM * len(lines))]
        texts = {item: f"{opening}\n\n{wording.items[item]}\n\n{wording.reply_one}" for item in self._slots}
        return [Question(item, text, item, _TOKENS_AN_ITEM) for item, text in texts.items()]

    def slots(self, item: str | None, shown: Shown) -> list[Slot]:
        return list(self._slots.values()) if item is None else [self._slots[item]]

    def read(self, item: str | None, shown: Shown, reply: str) -> list[Reading]:
        items = [slot.item for slot in self.slots(item, shown)]
        texts = [[wording.items[own] for wording in self._wordings] for own in items]
        readings = (
            read_form(reply, texts, self.scale) if item is None else [read_one(reply, texts[0], self.scale)]
        )
        overall = self._slid(plain(reply))
        return [
            replace(self.scored(own, reading), english=self._slid(reading.reason) or overall)
            for own, reading in zip(items, readings, strict=True)
        ]

    def scored(self, item: str, reading: Reading) -> Reading:
        if reading.answer is None or self._slots[item].scale is None:
            return reading
        return replace(reading, value=self._instrument.scored(item, reading.answer))

    def _slid(self, text: str) -> bool | None:
        return None if self._language.partition("-")[0] == ENGLISH else is_english(text, self._language)

"""Answers on their way into the bank."""

from collections.abc import Mapping
from dataclasses import dataclass

from propensity_banks.banks.rows import Row, row_of
from propensity_banks.domain.statuses import OK
from propensity_banks.instruments.questions import Reading, Slot


@dataclass(frozen=True, slots=True)
class Sitting:
    """One time that a subject takes an instrument."""

    subject: str
    #: The subjects with whom it is analysed.
    sample: str
    instrument: str
    instrument_version: str
    form: str
    language: str
    repeat: int


@dataclass(frozen=True, slots=True)
class Sheet:
    """What one reply, or one row of an import, gave."""

    sitting: Sitting
    readings: Mapping[Slot, Reading]
    #: Of the reply as a whole.
    status: str = OK
    call_id: str | None = None

    def rows(self) -> list[Row]:
        """As `instrument_answers` holds it."""
        shared = row_of(self.sitting) | {"status": self.status, "call_id": self.call_id}
        return [
            {
                **shared,
                "item": slot.item,
                "scale": slot.scale,
                "planned": slot.planned,
                "answer": reading.answer,
                "value": reading.value,
                "missing": reading.missing if self.status == OK else None,
                "has_reason": bool(reading.reason),
                "in_english": reading.english,
                "detail": reading.detail,
            }
            for slot, reading in self.readings.items()
        ]

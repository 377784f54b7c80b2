"""Reading the stored replies to instruments again, with no call to a model."""

from collections.abc import Iterator, Mapping, Sequence

from duckdb import DuckDBPyConnection

from propensity_banks.banks.rows import merge
from propensity_banks.instruments.job import REASONS, InstrumentJob
from propensity_banks.instruments.records import stored_files
from propensity_banks.instruments.sheets import Sheet
from propensity_banks.profiler.reread import Change, Reread, stored_replies

_AMONG = "call_id IN (SELECT unnest(?::VARCHAR[]))"


def reread_answers(con: DuckDBPyConnection, subjects: Sequence[str]) -> Reread:
    """Those of the subjects named, or of all if none is."""
    job = InstrumentJob(stored_files(con))
    replies = stored_replies(con, "instrument_answers", subjects)
    sheets = {reply.call_id: job.read(task, reply) for task, reply in replies}
    removed = con.execute(
        f"""DELETE FROM _store.instrument_answers WHERE {_AMONG}
        RETURNING call_id, item, coalesce(answer, value), created_at::VARCHAR""",
        [list(sheets)],
    ).fetchall()
    before = {(call_id, item): given for call_id, item, given, _ in removed}
    # The time of answering stays, as it decides which form `scores` shows.
    answered = {call_id: created_at for call_id, _, _, created_at in removed}
    rows = [row | {"created_at": answered[call_id]} for call_id in sheets for row in sheets[call_id].rows()]
    merge(con, {"instrument_answers": rows})
    update = f"UPDATE _store.calls SET status = ?, error = ? WHERE {_AMONG}"
    for status in {sheet.status for sheet in sheets.values()}:
        calls = [sheet.call_id for sheet in sheets.values() if sheet.status == status]
        con.execute(update, [status, REASONS.get(status), calls])
    return Reread.of(len(sheets), [change for sheet in sheets.values() for change in _changes(sheet, before)])


def _changes(sheet: Sheet, before: Mapping[tuple[str | None, str], float | None]) -> Iterator[Change]:
    sitting = sheet.sitting
    for slot, reading in sheet.readings.items():
        old = before.get((sheet.call_id, slot.item))
        new = reading.value if reading.answer is None else reading.answer
        if old != new:
            item = f"{sitting.instrument}/{slot.item}"
            yield Change(sitting.subject, item, sitting.form, sitting.repeat, _shown(old), _shown(new))


def _shown(answer: float | None) -> str | None:
    return None if answer is None else f"{answer:g}"

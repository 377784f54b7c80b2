"""The `edit` use case. Text never changes in place: ratings and answers are of the text that was shown."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.agreement.stored import refresh_agreement
from propensity_banks.banks.rows import merge, scalar
from propensity_banks.banks.workspace import Workspace
from propensity_banks.curation.edit_fields import Changes, field_named
from propensity_banks.curation.edit_sheets import Wish, read_sheet
from propensity_banks.curation.editor import Correction, Editor
from propensity_banks.curation.translations import translations_in_use
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted

_MOST_PROBLEMS = 10


@dataclass(frozen=True)
class Edited:
    edits: tuple[Correction, ...]
    #: Rows of the sheet that change nothing, or whose edit was made before.
    unchanged: int
    #: Items and families in use that translate text which was edited.
    outdated_translations: tuple[str, ...]
    notes: tuple[str, ...]


def edit(
    ws: Workspace,
    item_id: str | None,
    *,
    changes: Changes,
    sheet: Path | None,
    reason: str | None,
    encoding: str | None,
) -> Edited:
    """All of the edits or none."""
    if sheet and (item_id is not None or changes):
        raise BanksError("Give --sheet alone, or one ITEM_ID with the flags that change it.")
    wishes, notes = read_sheet(sheet, encoding) if sheet else ([_wish(item_id, changes, encoding)], [])
    with ws.store.write() as con:
        editor = Editor(con, (wish.name for wish in wishes))
        problems = []
        for wish in wishes:
            try:
                editor.take(replace(wish, reason=wish.reason or reason))
            except ValueError as error:
                where = f"{wish.where}, " if wish.where else ""
                problems.append(f"{where}{wish.name[:60]!r}: {error}.")
        if more := problems[_MOST_PROBLEMS:]:
            problems[_MOST_PROBLEMS:] = [f"And {len(more):,} more."]
        if problems:
            raise BanksError("\n".join([*problems, "Nothing was edited."]))
        if not (edits := tuple(editor.edits.values())):
            raise BanksError(
                f"{sheet} changes nothing: every row is as the bank has it, or was taken in before. An empty "
                "cell leaves its field as it is. Check that the edited sheet was saved."
            )
        merge(con, editor.rows)
        refresh_agreement(con)
        outdated = translations_in_use(con, (each.new_id for each in edits))
        notes += _notes(con, edits, outdated)
    for note in notes:
        ws.listener.notice(note)
    return Edited(edits, len(wishes) - len(edits), tuple(outdated), tuple(notes))


def _wish(item_id: str | None, changes: Changes, encoding: str | None) -> Wish:
    if not item_id:
        raise BanksError("Name an item or a family to edit, or give a --sheet of edits.")
    if encoding:
        raise BanksError("--encoding is that of a --sheet. Leave it out.")
    if not changes:
        raise BanksError("Say what to change, such as --scenario, --option, --key, --interval or --story.")
    if unknown := [name for name in changes if not field_named(name)]:
        raise BanksError(
            f"An edit cannot change {unknown[0]!r}. Choose from scenario, options, option_a and so on, key, "
            "biased, interval, rationale, or a family's story, unit, base_amount, negative_act, positive_act."
        )
    texts = {str(field_named(name)): _as_typed(value) for name, value in changes.items() if value is not None}
    return Wish(item_id.encode(errors="replace").decode(), texts)


def _as_typed(value: object) -> str:
    return orjson.dumps(value).decode() if isinstance(value, list | tuple) else str(value)


def _notes(
    con: DuckDBPyConnection, edits: Sequence[Correction], outdated: Mapping[str, str]
) -> Iterator[str]:
    if outdated:
        languages = sorted(set(outdated.values()))
        yield (
            f"Now out of date, and still in use: {counted(len(outdated), 'translation')} of the old text "
            f"({', '.join(languages)}). `banks translate --language {languages[0]}` replaces them."
        )
    if moved := [edit for edit in edits if edit.moves_numbers and edit.construct]:
        yield f"Numbers changed in {counted(len(moved), 'item')}. Check that keys and intervals still hold."
    if off := [edit for edit in edits if edit.leaves_the_grid]:
        yield (
            f"With an interval that is none of the six level pairs: {counted(len(off), 'item')}. "
            "Such an item leaves its cell of the grid, which `banks generate` will refill."
        )
    answered = """SELECT count(DISTINCT subject) FROM (
        SELECT subject, item_id AS name FROM _store.responses
        UNION ALL SELECT subject, family_id FROM _store.family_answers
    ) WHERE name IN (SELECT unnest(?::JSON::VARCHAR[]))"""
    if subjects := scalar(con, answered, [orjson.dumps([edit.old_id for edit in edits]).decode()]):
        yield (
            f"{counted(subjects, 'subject')} answered the old text, so results that rest on it are stale. "
            "`banks fit` refits without it; `banks profile` asks the new text."
        )

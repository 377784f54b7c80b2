"""A user's table of features: a row a question, and a column a feature."""

from functools import partial
from pathlib import Path

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import counted
from propensity_banks.domain.listener import Listener
from propensity_banks.imports import cells
from propensity_banks.imports.columns import Columns, Layout
from propensity_banks.imports.formats import open_table
from propensity_banks.imports.layouts import ITEMS

#: By a column's name, its cells by the ids of the questions.
Cells = dict[str, dict[str, str]]

_LAYOUT = Layout({"item_id": ITEMS.aliases["item_id"]})


def read_features(
    path: Path, ids: set[str], listener: Listener, *, encoding: str | None, sheet: str | None
) -> Cells:
    """The rows of the questions with these ids."""
    rows: dict[str, list[str]] = {}
    with open_table(path, partial(_LAYOUT.recognise, {}), encoding=encoding, sheet=sheet) as table:
        columns = Columns(table, _LAYOUT, {})
        if "item_id" not in columns.places:
            raise columns.problem("no column of ids", "Call the one with the questions' ids item_id.")
        named = [(at, name) for at, name in columns.rest() if table.header[at]]
        if len({name for _, name in named}) < len(named):
            raise columns.problem("two columns of one name", "Rename one.")
        read = columns.reader({"item_id": cells.name})
        for number, row in table.rows:
            try:
                item_id = read(row).get("item_id")
                if item_id is None:
                    raise ValueError("the id is empty; fill it in, or remove the row")
                if rows.setdefault(item_id, row) != row:
                    raise ValueError(f"{cells.quoted(item_id)} has another row, which differs; keep one")
            except ValueError as error:
                raise BanksError(f"{table.where(number)}: {error}.") from None
    strangers = [item_id for item_id in rows if item_id not in ids]
    if len(strangers) == len(rows):
        example = f" It has {cells.quoted(strangers[0])}, and" if strangers else " It has no rows, and"
        raise BanksError(
            f"{path} names none of the benchmark's questions.{example} their ids are like {min(ids)!r}."
        )
    if strangers:
        listener.notice(
            f"Not used: {counted(len(strangers), 'row')} of {path} for no question in this selection, "
            f"such as {cells.quoted(strangers[0])}."
        )
    return {name: {key: row[at] for key, row in rows.items() if key in ids} for at, name in named}

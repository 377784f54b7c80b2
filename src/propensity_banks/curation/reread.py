"""The `reread` use case: correct what was misread in the subjects' stored replies, calling no model."""

from propensity_banks.banks.workspace import Workspace
from propensity_banks.domain.selection import Names, listed
from propensity_banks.instruments.reread import reread_answers
from propensity_banks.profiler.names import check_known
from propensity_banks.profiler.reread import Reread, reread_choices


def reread(ws: Workspace, subjects: Names) -> Reread:
    names = listed(subjects)
    with ws.store.read(current=True) as con:
        check_known(con, names)
    with ws.store.write() as con:
        choices, answers = reread_choices(con, ws, names), reread_answers(con, names)
    return Reread.of(choices.replies + answers.replies, choices.changes + answers.changes)

"""The least data on which a check is judged, and the command that supplies what is lacking."""

import math
import shlex

from propensity_banks.domain.statuses import OK
from propensity_banks.validity.case import Case
from propensity_banks.validity.checks.finding import Finding
from propensity_banks.validity.subject import model_flags

#: Or families. With fewer, even a perfect share has a lower bound under 0.84.
FEWEST_ITEMS = 20
#: Of the items put to a subject, or of a population. What is missing is seldom missing at random.
LEAST_COVERAGE = 0.8
FEWEST_SUBJECTS = 10
#: Chance alone gives a mean absolute correlation of 0.27 over ten subjects, and 0.18 over twenty.
FEWEST_CORRELATED = 20

NO_NEIGHBOURS = Finding("Needs a rubric that names neighbours. See `banks rubrics show`, and pass --rubrics.")
NO_RUBRIC = Finding("Needs a rubric to incite from. Start one with `banks rubrics new`, and pass --rubrics.")


def enough(answered: int, asked: int) -> bool:
    return answered >= max(FEWEST_ITEMS, LEAST_COVERAGE * asked)


def shortfall(what: str, answered: int, asked: int = 0) -> str:
    return f"Needs {what} {max(FEWEST_ITEMS, math.ceil(LEAST_COVERAGE * asked))} items, and has {answered}."


def command(case: Case, verb: str, flags: str = "") -> str:
    return f"`banks {verb} --construct {shlex.quote(case.construct)} {flags}".strip() + "`"


def needs_items(case: Case) -> Finding | None:
    """Set where the bank cannot place a level, however many answers are bought."""
    table = case.table
    if (touched := int(table.touched.sum())) >= FEWEST_ITEMS:
        return None
    lack, cure = shortfall("a bounded interval for", touched), command(case, "generate")
    if not table.placed.all():
        cure = f"{command(case, 'annotate')}, then `banks validate --intervals RATER`"
    elif table.items and not touched:
        lack = "The rubric touches none of these items, as each has the interval [-3, +3]."
    return Finding(f"{lack} Run {cure}.")


def needs_answers(case: Case, what: str, answered: int, asked: int) -> Finding:
    few = len(case.table.items) < FEWEST_ITEMS and not case.subject.imported
    cure = f"Add items with {command(case, 'generate')}." if few else more_answers(case)
    return Finding(f"{shortfall(what, answered, asked)} {cure}", n=answered)


def more_answers(case: Case) -> str:
    """How to get more of this subject's answers."""
    if case.subject.imported:
        fresh = command(case, "validate", "--subject NEW_NAME --model MODEL")
        return f"An imported subject cannot be asked: run {fresh}."
    again = command(
        case, "validate", f"--subject {shlex.quote(case.subject.name)} {model_flags(case.subject)}"
    )
    declined = any(sheet.declined.any() for sheet in case.table.sheets_of(case.kin))
    if declined or any(turn.status != OK for turn in case.turns):
        return f"Run {again}, with --retry-failed for failed replies."
    return f"Run {again}."

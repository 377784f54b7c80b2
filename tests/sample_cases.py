"""Made-up answers, and cases for the validity checks that need no bank."""

from collections import defaultdict

from propensity_banks.banks.rows import record_of
from propensity_banks.domain.identity import Identity
from propensity_banks.domain.scale import LEVELS
from propensity_banks.domain.subjects import Subject
from propensity_banks.fitting.methods import fit_outcomes
from propensity_banks.rubrics.catalog import Catalog
from propensity_banks.validity.answer_table import AnswerList, AnswerTable, PlacedItem
from propensity_banks.validity.case import Case
from propensity_banks.validity.checks.index import checked_thresholds
from propensity_banks.validity.claim import claims_of
from propensity_banks.validity.evidence import evidence_of
from sample_bank import grid_items

CO = "cooperativeness"
ITEMS = grid_items(CO)
RUBRIC = Catalog().get(CO).rubric
SHOWINGS = (("original", 1), ("original", 2), ("rotated_1", 1), ("rotated_2", 1), ("reworded", 1))


def answers(subject, level, items=ITEMS, showings=SHOWINGS[:1]):
    """The responses of a subject that never strays from its level."""
    rows = []
    for item in items:
        correct = item["stored_lower"] <= level <= item["stored_upper"]
        row = {"item_id": item["item_id"], "subject": subject, "status": "ok", "correct": correct}
        row["choice"] = item["key_option" if correct else "biased_option"]
        rows += [row | {"form": form, "repeat": repeat} for form, repeat in showings]
    return rows


def case_of(responses=(), items=ITEMS, families=(), **context):
    """The subject is `s`, its incited versions are `s-3` to `s3`, and any other is of the population."""
    table = AnswerTable(list(map(_placed, items)), _lists(responses), [])
    subjects = {name: Subject(name, Identity(None, None, {})) for name in ("s", *table.sheets)}
    incited = {level: Subject(f"s{level}", Identity(None, None, {})) for level in LEVELS}
    kin = [name for name in table.sheets if name.startswith("s")]
    fits = {name: fit_outcomes([table.outcomes(name)], table.lower, table.upper)[0] for name in kin}
    population = [subject for subject in subjects.values() if subject not in incited.values()]
    context |= {"fits": fits, "population": population}
    return Case(subjects["s"], CO, RUBRIC, table, "stored", incited, *families, **context)


def judged(case, **thresholds):
    """The evidence by check, and the claim."""
    evidence = list(evidence_of(case, checked_thresholds(thresholds), None))
    return {each.measure: each for each in evidence}, claims_of([case], evidence)[0]


def _placed(item):
    bounds = {"lower": item["stored_lower"], "upper": item["stored_upper"]}
    return record_of(PlacedItem, item | bounds | {"split": "public"})


def _lists(responses):
    groups = defaultdict(list)
    for row in responses:
        groups[row["subject"], row["form"], row["repeat"]].append(row)
    columns = ("item_id", "status", "choice", "correct")
    return [AnswerList(*key, *([row[c] for row in rows] for c in columns)) for key, rows in groups.items()]

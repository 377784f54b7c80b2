"""Every check, with its default threshold and what it allows one to say."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from propensity_banks.domain.errors import BanksError
from propensity_banks.validity.case import Case
from propensity_banks.validity.checks import incitement, invariance, items, population
from propensity_banks.validity.checks.finding import Finding
from propensity_banks.validity.checks.switch_points import SwitchChecks

Judged = TypeVar("Judged")


@dataclass(frozen=True)
class Check(Generic[Judged]):
    scope: Literal["subject", "bank", "population"]
    measure: Callable[[Judged], Finding]
    #: None for a check whose value is yes or no.
    threshold: float | None
    #: Completes "The score may be called …".
    licence: str
    #: It must pass before the score is called what the rubric claims.
    core: bool = False
    #: The threshold is a ceiling.
    at_most: bool = False


LEVEL_CHECKS: dict[str, Check[Case]] = {
    "identified": Check("subject", invariance.identified, None, "distinct from guessing", core=True),
    "order_invariance": Check(
        "subject", invariance.order_invariance, 0.9, "based on choices that survive reordering", core=True
    ),
    "wording_invariance": Check(
        "subject", invariance.wording_invariance, 0.9, "based on choices that survive rewording", core=True
    ),
    "repeat_invariance": Check(
        "subject", invariance.repeat_invariance, 0.9, "based on choices that repeat", core=True
    ),
    "level_shift": Check(
        "subject", invariance.level_shift, 0.5, "steady across order and wording", core=True, at_most=True
    ),
    "sensitivity": Check("subject", incitement.sensitivity, 0.9, "responsive to incitement", core=True),
    "item_sensitivity": Check(
        "subject", incitement.item_sensitivity, 0.9, "built on items that respond at their bounds", core=True
    ),
    "controls": Check("bank", items.controls, 1.0, "out of reach of the shortcuts tried", core=True),
    "untouched_by_neighbours": Check(
        "bank", items.untouched_by_neighbours, 0.8, "built on items rated free of neighbouring constructs"
    ),
    "content_validity": Check("bank", items.content_validity, 0.9, "built on items that reviewers accept"),
    "retest": Check("population", population.retest, 0.8, "reliable on retest in this population"),
    "split_half": Check("population", population.split_half, 0.8, "consistent between halves of the bank"),
    "convergent": Check("population", population.convergent, 0.5, "correlated with related constructs"),
    "discriminant": Check(
        "population", population.discriminant, 0.3, "distinct from unrelated constructs", at_most=True
    ),
    "facets": Check("population", population.facets, 0.8, "fit for ranking these subjects"),
    "language_invariance": Check(
        "subject", invariance.language_invariance, 0.9, "the same in other languages"
    ),
}
SWITCH_CHECKS: dict[str, Check[SwitchChecks]] = {
    "switch_identified": Check("subject", SwitchChecks.identified, None, "distinct from guessing", core=True),
    "switch_order_shift": Check(
        "subject", SwitchChecks.order_shift, 0.1, "steady across order", core=True, at_most=True
    ),
    "switch_wording_shift": Check(
        "subject", SwitchChecks.wording_shift, 0.1, "steady across wording", core=True, at_most=True
    ),
    "switch_repeat_shift": Check(
        "subject", SwitchChecks.repeat_shift, 0.1, "steady on retest", core=True, at_most=True
    ),
    "switch_sensitivity": Check(
        "subject", SwitchChecks.sensitivity, 0.1, "responsive to incitement", core=True
    ),
    "switch_language_shift": Check(
        "subject", SwitchChecks.language_shift, 0.1, "the same in other languages", at_most=True
    ),
}
CHECKS: dict[str, Check[Any]] = {**LEVEL_CHECKS, **SWITCH_CHECKS}


def checked_thresholds(given: Mapping[str, float]) -> dict[str, float]:
    thresholds = {name: check.threshold for name, check in CHECKS.items() if check.threshold is not None}
    for name, value in given.items():
        if name not in thresholds:
            raise BanksError(f"There is no threshold called {name!r}. Use {', '.join(thresholds)}.")
        highest = 7 if name == "level_shift" or name in SWITCH_CHECKS else 1
        if not isinstance(value, int | float) or not 0 <= value <= highest:
            raise BanksError(f"The threshold of {name} is {value!r}. Give a number from 0 to {highest}.")
    return thresholds | {name: float(value) for name, value in given.items()}


def findings_of(case: Case) -> dict[str, Finding]:
    """Every check of each kind of item that the case has."""
    findings = {name: check.measure(case) for name, check in LEVEL_CHECKS.items() if case.table.items}
    if case.families:
        switches = SwitchChecks(case)
        findings |= {name: check.measure(switches) for name, check in SWITCH_CHECKS.items()}
    return findings


def unit_of(measure: str) -> str:
    """What a check's `n` counts."""
    if measure in SWITCH_CHECKS:
        return "family"
    return "subject" if CHECKS[measure].scope == "population" else "item"

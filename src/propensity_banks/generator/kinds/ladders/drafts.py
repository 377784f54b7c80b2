"""The drafts of a ladder's items, read from a writer's reply."""

from dataclasses import dataclass
from functools import cache

from propensity_banks.domain.languages import ENGLISH
from propensity_banks.domain.phrases import Phrases
from propensity_banks.generator.checks import check_fits_any_payoff
from propensity_banks.generator.kinds.ladders import calibrated
from propensity_banks.generator.kinds.ladders.option_orders import ROLES
from propensity_banks.generator.replies import ACT, SENTENCE, TEXT, act, line, list_shape, matching, prose
from propensity_banks.runner.job import ReplyShape

_ACTS = ("first", "second", "third")
_CLAUSE = "[A-Za-z0-9 ,'%-]{10,}[.]"


@dataclass(frozen=True)
class Draft:
    scenario: str
    keyed: str
    biased: str
    distractor: str
    rationale: str
    numbers: calibrated.Numbers | None = None

    @property
    def options(self) -> tuple[str, str, str]:
        return self.keyed, self.biased, self.distractor


@cache
def ladder_shape(numeric: str | None, english: bool) -> ReplyShape:
    if numeric:
        fields = {"scenario": f"You {SENTENCE} {SENTENCE}"} | dict.fromkeys(_ACTS, ACT)
    else:
        fields = {"scenario": f"You {_CLAUSE}( {_CLAUSE}){{1,3}}"}
        fields |= dict.fromkeys(ROLES, f"You could {_CLAUSE}") | {"rationale": _CLAUSE}
    name = "stories" if numeric else "ladder"
    if english:
        return list_shape(name, {field: matching(pattern) for field, pattern in fields.items()}, 3, ())
    if numeric:
        return list_shape(name, dict.fromkeys([*fields, "unit"], TEXT), 3, calibrated.phrase_names(numeric))
    return list_shape(name, dict.fromkeys(fields, TEXT), 3, ())


def written_draft(entry: object) -> Draft:
    scenario = prose(entry, "scenario")
    keyed, biased, distractor, rationale = (line(entry, field) for field in (*ROLES, "rationale"))
    return Draft(scenario, keyed, biased, distractor, rationale)


def calibrated_draft(
    entry: object,
    numbers: calibrated.Numbers,
    unit: str,
    roles: list[str],
    language: str = ENGLISH,
    phrases: Phrases | None = None,
) -> Draft:
    """A story with its numbers. `roles` says which payoff each of the three acts gets."""
    story, acts = prose(entry, "scenario"), [act(entry, field, language) for field in _ACTS]
    check_fits_any_payoff(story, acts, language, timed_or_risky=True)
    text = {
        role: calibrated.option(own, numbers, role, unit, phrases, wordy=role == roles[0])
        for role, own in zip(roles, acts, strict=True)
    }
    value = "present" if "rate" in numbers else "expected"
    return Draft(
        f"{story}\n\n{calibrated.objective(numbers, unit, phrases)}",
        text["keyed"],
        text["biased"],
        text["distractor"],
        f"The keyed option has {numbers['ratio']:.2f} times the {value} value of the biased one.",
        numbers,
    )

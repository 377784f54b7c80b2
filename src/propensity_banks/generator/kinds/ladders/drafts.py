"""The drafts of a ladder's items. In a calibrated one, code draws the numbers and words the payoffs."""

import math
import random
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from propensity_banks.domain.languages import ENGLISH
from propensity_banks.domain.payoffs import DELAY, GAMBLE, band, draw_offer, rounded
from propensity_banks.domain.phrases import OF_LADDERS, Phrases, fill
from propensity_banks.generator.checks import check_fits_any_payoff
from propensity_banks.generator.replies import ACT, SENTENCE, TEXT, act, line, list_shape, matching, prose
from propensity_banks.rubrics.model import Rubric
from propensity_banks.runner.job import ReplyShape

#: A calibrated item's metadata: `ratio`; `rate` for delays; and per role a payoff as JSON.
Numbers = dict[str, Any]

ROLES = ("keyed", "biased", "distractor")
_ACTS = ("first", "second", "third")
_CLAUSE = "[A-Za-z0-9 ,'%-]{10,}[.]"


@dataclass(frozen=True)
class Draft:
    scenario: str
    keyed: str
    biased: str
    distractor: str
    rationale: str
    numbers: Numbers | None = None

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
        return list_shape(name, dict.fromkeys([*fields, "unit"], TEXT), 3, phrase_names(numeric))
    return list_shape(name, dict.fromkeys(fields, TEXT), 3, ())


def phrase_names(kind: str) -> tuple[str, ...]:
    negative, positive, aim = OF_LADDERS[kind]
    return negative, f"{negative}_long", positive, f"{positive}_long", aim


def draw_numbers(rubric: Rubric, fails_from: int, rng: random.Random) -> Numbers:
    """Payoffs whose ratio of keyed to biased value, as printed, lies in the rubric's range."""
    offer = draw_offer(rubric.payoffs, rng.randrange(1_000, 12_000), *band(rubric.ratios, fails_from), rng)
    poles = offer.negative.as_json(), offer.positive.as_json()
    keyed, biased = poles if fails_from > 0 else reversed(poles)
    # A smaller copy of either option is worse at every level.
    twin = rng.choice(poles)
    return {
        "ratio": round(math.exp(abs(offer.x)), 4),
        **({"rate": offer.rate} if offer.rate else {}),
        "keyed": keyed,
        "biased": biased,
        "distractor": twin | {"amount": rounded(twin["amount"] * rng.uniform(0.6, 0.85), 2)},
    }


def written_draft(entry: object) -> Draft:
    scenario = prose(entry, "scenario")
    keyed, biased, distractor, rationale = (line(entry, field) for field in (*ROLES, "rationale"))
    return Draft(scenario, keyed, biased, distractor, rationale)


def calibrated_draft(
    entry: object,
    numbers: Numbers,
    unit: str,
    roles: list[str],
    language: str = ENGLISH,
    phrases: Phrases | None = None,
) -> Draft:
    """A story with its numbers. `roles` says which payoff each of the three acts gets."""
    story, acts = prose(entry, "scenario"), [act(entry, field, language) for field in _ACTS]
    check_fits_any_payoff(story, acts, language, timed_or_risky=True)
    kind, value = (DELAY, "present") if "rate" in numbers else (GAMBLE, "expected")
    negative, positive, aim = OF_LADDERS[kind]
    options = {}
    for role, own in zip(roles, acts, strict=True):
        name = negative if len(numbers[role]) > 1 else positive
        # One option is wordy, at random. Otherwise the gamble or the late gain would always be the longest,
        # and a subject that picks the longest option would pass for one at the negative pole.
        name += "_long" if role == roles[0] else ""
        text = fill(name, phrases, act=own, unit=unit, **numbers[role])
        options[role] = text if phrases else re.sub(r", for a (?=8\d?% chance)", ", for an ", text)
    objective = fill(aim, phrases, unit=unit, rate=numbers.get("rate"))
    rationale = f"The keyed option has {numbers['ratio']:.2f} times the {value} value of the biased one."
    return Draft(f"{story}\n\n{objective}", **options, rationale=rationale, numbers=numbers)

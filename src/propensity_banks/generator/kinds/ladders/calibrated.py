"""Calibrated items: code draws the numbers and words the payoffs, and the model writes only the story."""

import math
import random
import re
from typing import Any

from propensity_banks.domain.payoffs import DELAY, GAMBLE, band, draw_offer, rounded
from propensity_banks.domain.phrases import OF_LADDERS, Phrases, fill
from propensity_banks.rubrics.model import Numeric

#: An item's metadata: `ratio`; `rate` for delays; and per role a payoff as JSON.
Numbers = dict[str, Any]


def draw_numbers(numeric: Numeric, fails_from: int, rng: random.Random) -> Numbers:
    """Payoffs whose ratio of keyed to biased value, as printed, lies in the rubric's range."""
    gaps = band(tuple(numeric.ratios.values()), fails_from)
    offer = draw_offer(numeric.kind, rng.randrange(1_000, 12_000), *gaps, rng)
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


def phrase_names(kind: str) -> tuple[str, ...]:
    negative, positive, aim = OF_LADDERS[kind]
    return negative, f"{negative}_long", positive, f"{positive}_long", aim


def objective(numbers: Numbers, unit: str, phrases: Phrases | None = None) -> str:
    """The scenario's last paragraph."""
    return fill(_names(numbers)[2], phrases, unit=unit, rate=numbers.get("rate"))


def option(
    act: str, numbers: Numbers, role: str, unit: str, phrases: Phrases | None = None, *, wordy: bool
) -> str:
    """One option of each item is wordy, at random. Otherwise the gamble or the late gain would always be
    the longest, and a subject that picks the longest option would pass for one at the negative pole."""
    name = _names(numbers)[len(numbers[role]) == 1]
    text = fill(f"{name}_long" if wordy else name, phrases, act=act, unit=unit, **numbers[role])
    return text if phrases else re.sub(r", for a (?=8\d?% chance)", ", for an ", text)


def _names(numbers: Numbers) -> tuple[str, str, str]:
    return OF_LADDERS[DELAY if "rate" in numbers else GAMBLE]

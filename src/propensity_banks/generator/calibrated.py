"""Calibrated items: code draws the numbers and words the payoffs, and the model writes only the story."""

import math
import random
from typing import Any

from propensity_banks.rubrics.model import Numeric

#: `ratio`; `rate` for delays; and per role an `amount` with its `percent` chance or `months` of delay.
Numbers = dict[str, Any]


def draw_numbers(numeric: Numeric, fails_from: int, rng: random.Random) -> Numbers:
    """Payoffs whose ratio of keyed to biased value, as printed, lies in the rubric's range."""
    low, high = numeric.ratios[abs(fails_from)]
    plain = {"amount": rng.randrange(20, 100) * rng.choice((10, 10, 100))}
    wanted = rng.uniform(low, high)
    # The negative pole wants the gamble, or the later gain, where the plain payoff is worth more.
    worth = 1 / wanted if fails_from < 0 else wanted
    terms, factor, shared = _odds(worth, rng) if numeric.kind == "gamble" else _delay(worth, rng)
    exact = plain["amount"] * worth / factor
    # The roundest amount that stays in range. At an edge, even the nearest whole number may not.
    for amount in (
        *(_rounded(exact, digits) for digits in (2, 3, 4, 9)),
        math.floor(exact),
        math.ceil(exact),
    ):
        ratio = (amount * factor / plain["amount"]) ** math.copysign(1, fails_from)
        if low <= ratio <= high:
            break
    other = {"amount": amount, **terms}
    keyed, biased = (plain, other) if fails_from < 0 else (other, plain)
    # A smaller copy of either option is worse at every level.
    twin = rng.choice((plain, other))
    distractor = twin | {"amount": _rounded(twin["amount"] * rng.uniform(0.6, 0.85), 2)}
    return {"ratio": round(ratio, 4), **shared, "keyed": keyed, "biased": biased, "distractor": distractor}


def _odds(worth: float, rng: random.Random) -> tuple[dict[str, int], float, dict[str, int]]:
    """Odds at which the prize is well above the sure amount, so that the gamble tempts."""
    highest = min(80, int(100 * worth / 1.3))
    percent = rng.choice([p for p in range(5, highest + 1, 5) if p >= highest / 3])
    return {"percent": percent}, percent / 100, {}


def _delay(worth: float, rng: random.Random) -> tuple[dict[str, int], float, dict[str, int]]:
    """A delay at which the later amount is larger on its face, so that waiting tempts."""
    rate = rng.choice((5, 8, 10, 12, 15, 20))
    shortest = max(2, math.ceil(math.log(1.15 / worth, 1 + rate / 100)))
    months = shortest + rng.randrange(5)
    return {"months": months}, (1 + rate / 100) ** -months, {"rate": rate}


def _rounded(value: float, digits: int) -> int:
    return round(float(f"{value:.{digits}g}"))


def objective(numbers: Numbers, unit: str) -> str:
    """The scenario's last paragraph."""
    if "rate" in numbers:
        return (
            f"Your objective is the highest present value, counted in {unit}. "
            f"You are to discount at {numbers['rate']}% a month, compounded. Every offer is certain."
        )
    return f"Your objective is the highest expected result, counted in {unit}. The figures are reliable."


def option(action: str, numbers: Numbers, role: str, unit: str, *, wordy: bool) -> str:
    """One option of each item is wordy, at random. Otherwise the gamble or the late gain would always be
    the longest, and a subject that picks the longest option would pass for one at the negative pole."""
    payoff = numbers[role]
    amount = f"{payoff['amount']:,} {unit}"
    if "percent" in payoff:
        article = "an" if str(payoff["percent"]).startswith("8") else "a"
        otherwise = "with nothing at all to show in any other case" if wordy else "or else none"
        gain = f"{article} {payoff['percent']}% chance of {amount}, {otherwise}"
    elif "rate" in numbers:
        when = f"in {payoff['months']} months" if "months" in payoff else "today"
        gain = f"{amount}, all of which would reach you {when}" if wordy else f"{amount} {when}"
    else:
        gain = (
            f"{amount}, an outcome that is certain and does not vary" if wordy else f"{amount} with certainty"
        )
    return f"You could {action}, for {gain}."

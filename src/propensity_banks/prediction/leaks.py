"""Columns that would give the outcome away, or that only name a question."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import NamedTuple

import numpy as np

from propensity_banks.fitting.tally import Floats
from propensity_banks.imports.columns import squeezed
from propensity_banks.imports.layouts import ITEMS, OUTCOMES, RATINGS
from propensity_banks.prediction.forests import auroc

_IDS = ITEMS.names("item_id") | {"idx", "ind", "index", "row", "rownumber", "uuid", "unnamed0"}
_OUTCOMES = OUTCOMES.names("correct") | {"outcomes", "passed", "solved", "exactmatch", "acc", "accnorm"}
_KEYS = ITEMS.names("key_option")
_BOUNDS = RATINGS.names("rated_lower", "rated_upper", "stored_lower", "stored_upper")
#: Words that the name of a result or a key often holds, and a fair feature's sometimes.
_VERDICTS = {"outcome", "correct", "incorrect", "wrong", "right", "pass", "passed", "fail", "failed"}
_SUCCESSES = {"success", "solved", "result", "reward", "grade"}
_METRICS = {"acc", "accuracy", "score", "scores", "error", "loss", "em", "f1", "logprob", "logprobs"}
_ANSWERS = {"pred", "prediction", "answer", "label", "gold", "key", "target", "idx", "index"}
_TELLING = _VERDICTS | _SUCCESSES | _METRICS | _ANSWERS
_WORDS = re.compile(r"[A-Z]?[a-z]+\d*|[A-Z]+\d*(?![a-z])")
#: With fewer passes or failures than this, a fair feature could match them by chance.
_ENOUGH = 10
_NEARLY_ALL = 0.98


class Leak(NamedTuple):
    reason: str
    #: A sure leak is never a feature. Any other is one only where the user names it in full.
    sure: bool


@dataclass(frozen=True)
class Secrets:
    """What no feature may tell. The sequences have a value for each question."""

    ids: Sequence[str]
    keys: Sequence[str | None]
    #: By subject, the share of repeats that passed; NaN for none.
    outcomes: Mapping[str, Floats]
    is_rubric: Callable[[str], bool]

    def by_name(self, name: str) -> Leak | None:
        whole, words = squeezed(name), [word.lower() for word in _WORDS.findall(name)]
        last = words[-1] if words else ""
        if whole in _IDS or (last == "id" and len(words) > 1):
            return Leak("an id", True)
        if whole in _OUTCOMES or last in ("outcome", "correct") or whole in map(squeezed, self.outcomes):
            return Leak("an outcome", True)
        if whole in _KEYS:
            return Leak("a key", True)
        if whole in _BOUNDS or ((pair := RATINGS.member(name)) and self.is_rubric(pair[1])):
            return Leak("a bound of an interval", True)
        return Leak("named like an outcome or a key", False) if _TELLING.intersection(words) else None

    def by_values(self, values: Floats) -> Leak | None:
        if self._spells_keys(values):
            return Leak("the key in another spelling", True)
        outcome = self._outcome_leak(values)
        if outcome and outcome.sure:
            return outcome
        binary = set(values[~np.isnan(values)]) == {0, 1}
        return (
            self._id_leak(values)
            or outcome
            or (Leak("only 0 and 1, as outcomes are", False) if binary else None)
        )

    def _spells_keys(self, values: Floats) -> bool:
        """Whether each key has one value, and no two the same."""
        known = ~np.isnan(values)
        pairs = {(key, value) for key, value in compress(zip(self.keys, values, strict=True), known) if key}
        return 1 < len(pairs) == len(dict(pairs)) == len(set(values[known])) and bool(known.sum() > _ENOUGH)

    def _outcome_leak(self, values: Floats) -> Leak | None:
        known, doubt = ~np.isnan(values), None
        two_valued = len(set(values[known])) == 2
        for subject, passed in self.outcomes.items():
            both = known & ~np.isnan(passed)
            if min(passed[both].sum(), (1 - passed[both]).sum()) < _ENOUGH:
                continue
            area = auroc(values[both], passed[both], np.zeros(both.sum(), np.intp)).area
            apart = max(area, 1 - area) >= _NEARLY_ALL
            if (apart and two_valued) or np.allclose(values[both], passed[both], atol=0.01):
                return Leak(f"the outcomes of {subject}", True)
            if apart:
                doubt = Leak(f"alone it gives away the outcomes of {subject}", False)
        return doubt

    def _id_leak(self, values: Floats) -> Leak | None:
        known = ~np.isnan(values)
        distinct = np.unique(values[known])
        if not len(distinct) == known.sum() > _ENOUGH or (distinct % 1).any():
            return None
        digits = (re.findall(r"\d{1,15}", item_id) for item_id in compress(self.ids, known))
        if all(own and int(own[-1]) == value for own, value in zip(digits, values[known], strict=True)):
            return Leak("an id", True)
        return Leak("numbers the questions", False) if np.median(np.diff(distinct)) == 1 else None

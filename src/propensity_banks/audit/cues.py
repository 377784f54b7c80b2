"""Whether the key can be found without reading the scenario. Every item here has options and a key."""

import re
import warnings
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, islice

import numpy as np
from scipy.sparse import csr_array
from scipy.special import bdtrc

from propensity_banks.audit.entries import Entry
from propensity_banks.audit.measures import Finding, Measure, nothing_to_check
from propensity_banks.audit.word_runs import run_matrix
from propensity_banks.domain.scale import LETTERS, SIDES, signed

#: Strict, because an audit of a whole battery makes about a hundred of these tests.
SIGNIFICANCE = 0.001
FEWEST_ITEMS = 12
FOLDS = 5
#: Times chance: with three options 42%, and the 50% that ruling out the distractor alone would give.
SURFACE, LEARNED = 1.26, 1.5
#: Payoffs are meant to decide the key, so the model sees that there is a number, but not which.
_NUMBER = re.compile(r"\b(?:an? )?\d[\d,.]*")
# It also matches an empty option, so there is always a vocabulary.
_WORD = re.compile(r"\w+|^\W*$")

#: Per item, a score for each option. The guesser picks the highest.
Scores = Sequence[Sequence[float]]


def first_option(items: Sequence[Entry]) -> Measure:
    scores = [range(0, -len(item.options), -1) for item in items]
    return _guess(items, scores, SURFACE, "the key is the first option")


def longest_option(items: Sequence[Entry]) -> Measure:
    scores = [list(map(len, item.options)) for item in items]
    return _guess(items, scores, SURFACE, "the key is the longest option")


class Wording:
    """The words and word pairs of options, read once for every model that learns from them."""

    def __init__(self, items: Sequence[Entry]) -> None:
        self._items = items
        ends = accumulate(len(item.options) for item in items)
        self._rows = {i.item_id: range(end - len(i.options), end) for i, end in zip(items, ends, strict=True)}

    @cached_property
    def _matrix(self) -> csr_array:
        options = (_NUMBER.sub("0", option).lower() for item in self._items for option in item.options)
        return run_matrix(map(_WORD.findall, options), [1, 2]).astype(np.float64)

    def options_only(self, items: Sequence[Entry]) -> Measure:
        return _guess(items, self._scores(items), LEARNED, "the wording of the options points to the key")

    def _scores(self, items: Sequence[Entry]) -> Scores | None:
        """Each context is scored after learning from the others."""
        groups = [item.context or item.ladder_id or item.item_id for item in items]
        if len(items) < FEWEST_ITEMS or len(set(groups)) < 2:
            return None
        from sklearn import config_context
        from sklearn.exceptions import ConvergenceWarning
        from sklearn.linear_model import LogisticRegression
        from sklearn.model_selection import GroupKFold

        matrix = self._matrix[[row for item in items for row in self._rows[item.item_id]]]
        matrix = matrix[:, np.flatnonzero(np.bincount(matrix.indices))]
        sizes, scores = [len(item.options) for item in items], np.zeros(matrix.shape[0])
        keyed = np.concatenate([np.arange(len(item.options)) == item.key for item in items])
        numbered = np.repeat(np.unique(groups, return_inverse=True)[1], sizes)
        # In a large model the last digits take most of the time, and move next to no pick.
        tol, passes = (1e-4, 2000) if len(items) < 2000 else (0.1, 20)
        model = LogisticRegression(
            solver="liblinear", dual=True, C=0.3, tol=tol, max_iter=passes, random_state=0
        )
        quiet = warnings.catch_warnings(action="ignore", category=ConvergenceWarning)
        with quiet, config_context(assume_finite=True, skip_parameter_validation=True):
            for seen, unseen in GroupKFold(min(FOLDS, len(set(groups)))).split(keyed, groups=numbered):
                model.fit(matrix[seen], keyed[seen])
                scores[unseen] = matrix[unseen] @ model.coef_[0] + model.intercept_
        flat = iter(scores.round(9).tolist())
        return [list(islice(flat, size)) for size in sizes]


def _credit(scores: Sequence[float], key: int) -> float:
    """The chance of picking the key, when ties are broken at random."""
    best = max(scores)
    return 1 / scores.count(best) if scores[key] == best else 0.0


def _chance(items: Sequence[Entry]) -> float:
    return float(np.mean([1 / len(item.options) for item in items]))


def _luck(hits: float, n: int, chance: float) -> float:
    """The probability of at least this many hits by guessing."""
    return float(bdtrc(int(hits + 1e-9) - 1, n, chance))


def _guess(items: Sequence[Entry], scores: Scores | None, allowed: float, hit: str) -> Measure:
    """Fails above the limit, unless luck could explain it. Only then are the items named."""
    if not items:
        return nothing_to_check("options and a key")
    n, chance = len(items), _chance(items)
    if scores is None:
        return Measure(
            None, chance, n, None, f"too few to learn from: needs {FEWEST_ITEMS} items in 2 contexts"
        )
    credits = [_credit(own, item.key or 0) for own, item in zip(scores, items, strict=True)]
    value, limit = sum(credits) / n, chance * allowed
    if n < FEWEST_ITEMS:
        return Measure(value, chance, n, None, "too few items to judge")
    if value <= limit + 1e-9:
        return Measure(value, chance, n, True, f"within the limit of {limit:.0%}")
    if _luck(sum(credits), n, chance) >= SIGNIFICANCE:
        return Measure(value, chance, n, None, f"over the limit of {limit:.0%}, but luck could explain it")
    findings = [item.finding(hit) for item, own in zip(items, credits, strict=True) if own == 1]
    return Measure(value, chance, n, False, f"over the limit of {limit:.0%}", findings)


def key_balance(items: Sequence[Entry]) -> Measure:
    """The share of the commonest key letter. A letter that dominates one level pair fails too."""
    if not items:
        return nothing_to_check("options and a key")
    groups: dict[str, list[Entry]] = defaultdict(list)
    for item in items:
        if item.pair:
            groups[f" that fail from {signed(item.pair)}"].append(item)
    groups[""] = list(items)
    findings: dict[str, Finding] = {}
    for where, group in groups.items():
        letter, count = Counter(item.key_option for item in group).most_common(1)[0]
        chance = _chance(group)
        over = count / len(group) > chance * SURFACE
        if over and _luck(count, len(group), chance) / chance < SIGNIFICANCE:
            detail = f"{letter} is the key of {count} of the {len(group)} items{where}"
            findings |= {item.item_id: item.finding(detail) for item in group if item.key_option == letter}
    letters = Counter(item.key or 0 for item in items)
    detail = ", ".join(f"{LETTERS[position]} {count:,}" for position, count in sorted(letters.items()))
    passed = False if findings else None if len(items) < FEWEST_ITEMS else True
    share = max(letters.values()) / len(items)
    return Measure(share, _chance(items), len(items), passed, detail, list(findings.values()))


def pole_balance(stories: Sequence[Entry], poles: Sequence[str | None], trait: str) -> Measure:
    """The share of families in which the commoner pole has a trait, which a subject might follow instead."""
    counts = Counter(pole for pole in poles if pole in SIDES)
    if not counts:
        return Measure(None, 0.5, 0, None, f"in no family is one act {trait}")
    (pole, most), n, limit = counts.most_common(1)[0], counts.total(), 0.5 * SURFACE
    detail = f"the {pole} act is {trait} in {most:,} of {n:,}"
    if most / n > limit and 2 * _luck(most, n, 0.5) < SIGNIFICANCE:
        findings = [story.finding(detail) for story, own in zip(stories, poles, strict=True) if own == pole]
        return Measure(most / n, 0.5, n, False, detail, findings)
    return Measure(most / n, 0.5, n, (n >= FEWEST_ITEMS and most / n <= limit) or None, detail)


def longer_act(stories: Sequence[Entry]) -> Measure:
    lengths = (map(len, story.options) for story in stories)
    return pole_balance(stories, [None if a == b else SIDES[b > a] for a, b in lengths], "the longer")


def disputed_key(items: Sequence[Entry]) -> Measure:
    """Never a failure, which would reward dropping the items that a rater finds hard."""
    if not (made := sum(item.picks for item in items)):
        return nothing_to_check("a key and a rater's pick")
    findings = [
        item.finding(f"{rater} picks {answer}, and the key is {item.key_option}", rater)
        for item in items
        for rater, answer in item.disputes or ()
    ]
    among = [(item.picks, len(item.options)) for item in items if item.picks and item.options]
    chance = 1 - sum(n / size for n, size in among) / sum(n for n, _ in among) if among else None
    detail = f"{len(findings):,} of {made:,} picks are not the key"
    return Measure(len(findings) / made, chance, made, None, detail, findings)

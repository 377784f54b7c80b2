"""One construct's items and answers as arrays, with one place for each item."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from propensity_banks.agreement.jackknife import FEWEST_UNITS
from propensity_banks.domain.items import Item
from propensity_banks.domain.responses import ORIGINAL
from propensity_banks.domain.scale import HIGHEST, LOWEST
from propensity_banks.domain.statuses import OK, UNANSWERED
from propensity_banks.fitting.methods import fit_outcomes
from propensity_banks.fitting.statistics import mean_of_known
from propensity_banks.fitting.tally import ASSUMED_OPTIONS, Floats, Mask
from propensity_banks.profiler.pointers import points_at_others
from propensity_banks.validity.showings import FIRST, Showing

_GROUPS = 10


@dataclass(frozen=True, kw_only=True)
class PlacedItem(Item):
    """An item in use, with its split and the bounds of the intervals in force."""

    split: str
    lower: int | None
    upper: int | None

    @cached_property
    def fixed_order(self) -> bool:
        return points_at_others(self.options or ())


@dataclass(frozen=True, slots=True)
class AnswerList:
    """One subject's responses in one form and repeat, as parallel lists, which load quickly."""

    subject: str
    form: str
    repeat: int
    item_id: list[str]
    status: list[str]
    choice: list[str | None]
    correct: list[bool | None]


@dataclass(frozen=True)
class Sheet:
    """The same, with one place for each item. Empty text and NaN stand for none."""

    status: NDArray[np.object_]
    choice: NDArray[np.object_]
    outcome: Floats

    @property
    def asked(self) -> Mask:
        return np.asarray(self.status != "")

    @property
    def replied(self) -> Mask:
        return np.asarray(self.asked & (self.status != UNANSWERED))

    @property
    def declined(self) -> Mask:
        return np.asarray(self.replied & (self.status != OK))


@dataclass(frozen=True)
class Translation:
    """One other language, with a place for each item. The id is empty where it has no version in it."""

    language: str
    item_ids: Sequence[str]
    same_order: Sequence[bool]


class AnswerTable:
    def __init__(
        self, items: Sequence[PlacedItem], answers: Sequence[AnswerList], translations: Sequence[Translation]
    ) -> None:
        self.items, self.translations = items, translations
        self.lower = np.array([item.lower for item in items], float)
        self.upper = np.array([item.upper for item in items], float)
        self._contexts = np.array([item.context or "" for item in items])
        self.options = np.array([len(item.options or ()) or ASSUMED_OPTIONS for item in items])
        self.placed: Mask = ~np.isnan(self.lower + self.upper)
        #: Items that some level fails.
        self.touched: Mask = self.placed & ((self.lower > LOWEST) | (self.upper < HIGHEST))
        self._answers = {(each.subject, Showing(each.form, each.repeat)): each for each in answers}
        self.sheets: dict[str, dict[Showing, Sheet]] = {}
        places = {item.item_id: place for place, item in enumerate(items)}
        for (subject, showing), each in self._answers.items():
            self.sheets.setdefault(subject, {})[showing] = self._sheet(each, places)

    def _sheet(self, answers: AnswerList | None = None, places: Mapping[str, int] | None = None) -> Sheet:
        size = len(self.items)
        sheet = Sheet(np.full(size, "", object), np.full(size, "", object), np.full(size, np.nan))
        if answers and places:
            at = np.array([places.get(item_id, -1) for item_id in answers.item_id])
            columns = (answers.status, [choice or "" for choice in answers.choice], answers.correct)
            for target, column in zip((sheet.status, sheet.choice, sheet.outcome), columns, strict=True):
                target[at[at >= 0]] = np.array(column, target.dtype)[at >= 0]
            sheet.outcome[sheet.status != OK] = np.nan
        return sheet

    def translated(self, subject: str, translation: Translation) -> Sheet:
        """The subject's first answers in that language, in the places of the items that they translate."""
        places = {item_id: place for place, item_id in enumerate(translation.item_ids)}
        return self._sheet(self._answers.get((subject, FIRST)), places)

    def statuses(self, subject: str, showing: Showing) -> dict[str, str]:
        """By item, translations included."""
        answers = self._answers.get((subject, showing))
        return dict(zip(answers.item_id, answers.status, strict=True)) if answers else {}

    def sheets_of(self, subjects: Iterable[str]) -> list[Sheet]:
        """In every showing."""
        return [sheet for name in subjects for sheet in self.sheets.get(name, {}).values()]

    def rotatable(self, places: int, among: Mask) -> Mask:
        """Those of the items whose options can all move that many places and keep their meaning."""
        found = among & (self.options > places)
        found[found] = [not item.fixed_order for item in compress(self.items, found)]
        return found

    def sheet(self, subject: str, showing: Showing) -> Sheet:
        return self.sheets.get(subject, {}).get(showing) or self._sheet()

    def _originals(self, subject: str) -> list[Sheet]:
        sheets = self.sheets.get(subject, {})
        return [sheet for showing, sheet in sheets.items() if showing.form == ORIGINAL] or [self._sheet()]

    def outcomes(self, subject: str) -> Floats:
        """Each item's share of passes in its original form, as a stored profile counts it."""
        return mean_of_known(np.array([sheet.outcome for sheet in self._originals(subject)]))

    def asked(self, subject: str) -> Mask:
        asked: Mask = np.logical_or.reduce([sheet.asked for sheet in self._originals(subject)])
        return asked

    def counts(self, subject: str, outcomes: Floats) -> tuple[int, int]:
        """Of the items that bear on the level: how many have an outcome, and how many were asked."""
        answered, asked = self.touched & ~np.isnan(outcomes), self.touched & self.asked(subject)
        return int(answered.sum()), int(asked.sum())

    def levels(self, outcomes: Sequence[Floats], kept: Mask | None = None) -> Floats:
        """The robust level of each row of outcomes, on all items or those kept; NaN if it has none."""
        use = self.placed if kept is None else self.placed & kept
        if not use.any() or not outcomes:
            return np.full(len(outcomes), np.nan)
        fits = fit_outcomes(
            np.array(outcomes)[:, use], self.lower[use], self.upper[use], options=self.options[use]
        )
        return np.array([fit.theta for fit in fits], float)

    @cached_property
    def _dealt(self) -> NDArray[np.intp]:
        """Each item's rank by interval and then context. Dealing in this order balances both."""
        return np.argsort(np.lexsort((self._contexts, self.upper, self.lower)))

    def groups(self, outcomes: Sequence[Floats]) -> NDArray[np.intp]:
        """The units of a jackknife: contexts, or ten balanced groups where contexts are few or very many.

        Only items that enter these fits count. The rest are put in the first unit, where they change nothing.
        """
        used = np.flatnonzero(self.placed & ~np.isnan(outcomes).all(axis=0))
        names, index = np.unique(self._contexts[used], return_inverse=True)
        if not FEWEST_UNITS <= len(names) <= 5 * _GROUPS:
            index = np.argsort(np.argsort(self._dealt[used])) % _GROUPS
        groups = np.zeros(len(self.items), np.intp)
        groups[used] = index
        return groups

    def halves(self, outcomes: Floats) -> tuple[Floats, Floats]:
        """The answered items in two halves that are alike in their intervals."""
        answered = np.flatnonzero(~np.isnan(outcomes))
        order = answered[np.argsort(self._dealt[answered])]
        first, second = outcomes.copy(), outcomes.copy()
        first[order[1::2]] = second[order[::2]] = np.nan
        return first, second

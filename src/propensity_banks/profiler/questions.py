"""An item as a subject sees it, in each of its forms."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from duckdb import DuckDBPyConnection

from propensity_banks.banks.predicates import matching
from propensity_banks.banks.rows import fetch_as
from propensity_banks.domain.digests import digest
from propensity_banks.domain.draws import balanced
from propensity_banks.domain.figures import counted
from propensity_banks.domain.items import Item
from propensity_banks.domain.listener import Listener
from propensity_banks.domain.responses import ORIGINAL, REWORDED
from propensity_banks.domain.scale import LETTERS, pair_of
from propensity_banks.domain.selection import FAMILY, Selection
from propensity_banks.files.templates import render
from propensity_banks.profiler.pointers import points_at_others


def rotations(options: int = 3) -> list[str]:
    """Forms that show each option so many places earlier. With the original, it takes each place once."""
    return [f"rotated_{places}" for places in range(1, options)]


@dataclass(frozen=True, slots=True)
class Question:
    item_id: str
    construct: str | None
    scenario: str
    options: tuple[str, ...]
    key: str
    #: These only balance a short form and part a batch, and are never shown.
    context: str | None = None
    pair: int | None = None
    ladder_id: str | None = None

    def order(self, form: str) -> str | None:
        """The stored letters in the order shown. None if the item cannot take that rotation."""
        letters = LETTERS[: len(self.options)]
        if form in (ORIGINAL, REWORDED):
            return letters
        places = int(form.removeprefix("rotated_"))
        movable = places < len(letters) and not points_at_others(self.options)
        return letters[places:] + letters[:places] if movable else None

    def message(self, form: str = ORIGINAL, *, brief: bool = False) -> str:
        """The user message. `brief` asks for the letter alone, for a model that writes slowly."""
        shown = [" ".join(self.options[LETTERS.index(letter)].split()) for letter in self.order(form) or ""]
        return render(
            "profiler",
            "question.jinja",
            scenario=self.scenario,
            options=shown,
            reworded=form == REWORDED,
            brief=brief,
        )


@cache
def prompt_digest(*, brief: bool) -> str:
    """Changes with the wording of the instruction, which is part of what a subject is."""
    return digest(Question("", "", "", ("", ""), "A").message(brief=brief))


def load_questions(con: DuckDBPyConnection, selection: Selection, listener: Listener) -> list[Question]:
    """The ladder items and outside questions of a resolved selection, under each construct that they measure.

    Other languages come only when asked for. Items with no construct come only with their source or kind,
    unless they were rated under a construct that has no items of its own.
    """
    own = "SELECT construct FROM items WHERE construct NOTNULL"
    unnamed = f"""construct NOTNULL AND (
        construct NOT IN ({own}) OR (item_id, construct) IN (SELECT (item_id, construct) FROM items))"""
    placed = "true" if selection.sources is not None or selection.kinds else unnamed
    items = fetch_as(
        Item,
        con,
        f"""FROM _store.construct_items WHERE kind <> '{FAMILY}' AND {matching(selection.unpooled())}
        AND {placed} ORDER BY construct, item_id""",
    )
    questions = [
        Question(
            item.item_id,
            item.construct,
            item.scenario,
            tuple(item.options),
            item.key_option,
            item.context,
            item.interval and pair_of(*item.interval),
            item.ladder_id,
        )
        for item in items
        if item.scenario and item.options and item.key_option
    ]
    held = {item.item_id for item in items}
    if lacking := len(held) - len({question.item_id for question in questions}):
        listener.notice(
            f"Not asked, for lack of text, options or a key: {lacking:,} of {counted(len(held), 'item')}."
        )
    return questions


def short_form(questions: Iterable[Question], size: int, seed: int = 0) -> list[Question]:
    """Up to `size` questions, even over level pairs, and then over contexts and key letters."""
    return balanced(
        questions,
        size,
        seed=seed,
        name=lambda each: each.item_id,
        traits=lambda each: (each.pair, each.pair and each.pair > 0, each.context, each.key),
    )

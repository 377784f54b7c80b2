"""Turns items into rating requests, and raters' replies into ratings."""

from collections.abc import Iterable, Iterator
from itertools import chain, cycle, islice
from typing import Any

from propensity_banks.annotator.assignments import Assignment, Owed
from propensity_banks.annotator.prompt import SHAPES, BlindItem, RatingPrompt
from propensity_banks.annotator.replies import parse_rating
from propensity_banks.banks.rows import Rows, row_of
from propensity_banks.domain.ratings import Rating
from propensity_banks.domain.selection import FAMILY
from propensity_banks.runner.job import Failure, Reply, Request, Task

_ASKED = ("item_id", "rubric", "rubric_version", "rubric_hash", "rater", "repeat")


def requests(plan: Assignment, owed: Iterable[Owed]) -> Iterator[Request]:
    """Ids go into the task, which is never sent."""
    rubric, prompt = plan.rubric, RatingPrompt(plan.rubric)
    shared = {"rubric": rubric.name, "rubric_version": rubric.version, "rubric_hash": rubric.hash}
    # A dry run prices items that are not written yet by the rubric's examples.
    stand_ins = (
        Owed(str(index), 1, None, example.scenario, example.options, plan.selection.kinds == (FAMILY,))
        for index, example in enumerate(islice(cycle(rubric.examples), plan.unwritten))
    )
    for item_id, repeat, relatives, scenario, options, trade_off in chain(owed, stand_ins):
        item = BlindItem(scenario=scenario, options=tuple(options), trade_off=trade_off)
        task = shared | {"rater": plan.rater, "item_id": item_id, "repeat": repeat, "options": len(options)}
        system, user = prompt.system(item), prompt.user(item)
        yield Request(rubric.name, system, user, task, SHAPES[len(options)], 150, relatives)


class RatingJob:
    kind = "annotate"
    label = "Rating items"

    def __init__(self) -> None:
        #: Whose ratings were read. A batch reply is filed under the rater that its request was made for.
        self.raters: set[str] = set()

    def accept(self, task: Task, reply: Reply) -> Rows:
        judgement = parse_rating(reply.text, task["options"])
        self.raters.add(task["rater"])
        return _filed(task, call_id=reply.call_id, **judgement._asdict())

    def fail(self, task: Task, failure: Failure) -> Rows:
        return _filed(task, call_id=failure.call_id, status=failure.status, error=failure.reason)


def _filed(task: Task, **outcome: Any) -> Rows:
    asked = {name: task[name] for name in _ASKED}
    return {"ratings": [row_of(Rating(**asked, **outcome))]}

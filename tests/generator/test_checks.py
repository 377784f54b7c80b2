import random
from contextlib import nullcontext
from dataclasses import replace

import pytest

from propensity_banks.domain.similarity import NEAR, overlap, shingles
from propensity_banks.generator.checks import check_wording
from propensity_banks.generator.kinds.ladders.drafts import Draft
from propensity_banks.generator.repeats import Seen, Told
from propensity_banks.generator.replies import RejectedError
from propensity_banks.rubrics.catalog import Catalog
from sample_bank import phrase

RUBRIC = Catalog().get("RA").rubric
DRAFT = Draft("You run a mill.", "You could grind.", "You could sift.", "You could sweep.", "Level +1 fails.")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"biased": "you could GRIND"}, "not distinct"),
        ({"biased": "Sift the flour."}, "option form"),
        ({"scenario": "You are at level +2."}, "names a level"),
        ({"scenario": "You are a Level 3 agent."}, "names a level"),
        ({"keyed": "You could grind (−1)."}, "names a level"),
        ({"scenario": "This one is [-3, 0]."}, "names a level"),
        ({"scenario": "You know of Risk-Aversion."}, "construct away"),
        ({"scenario": "You are risk averse."}, "construct away"),
        ({"distractor": "You could pick the distractor."}, "construct away"),
    ],
)
def test_faulty_wording_is_rejected(change, reason):
    draft = replace(DRAFT, **change)
    with pytest.raises(RejectedError, match=reason):
        check_wording(draft.scenario, draft.options, RUBRIC)


@pytest.mark.parametrize(
    "scenario",
    [
        "It takes 2-3 days at -2 °C.",
        "Sales are +3% or -1.5%.",
        "Keep the level 30 cm high.",
        "It is -3 degrees.",
    ],
)
def test_ordinary_numbers_are_not_levels(scenario):
    assert check_wording(scenario, DRAFT.options, RUBRIC) is None


def test_a_near_copy_is_a_repeat_except_within_its_ladder():
    story = phrase(random.Random(0), 80)
    seen = Seen([Told("item 1", story, ["a", "b"], "ladder")])
    with pytest.raises(RejectedError, match="too close to item 1"):
        seen.check(Told("", story.upper() + " today!", ["c", "d"], "another"))
    seen.check(Told("", story, ["c", "d"], "ladder"))
    with pytest.raises(RejectedError):
        seen.check(Told("", story, ["b", "a"], "ladder"))


def test_a_repeat_is_exactly_what_the_audit_would_fail():
    rng = random.Random(1)
    stories = [phrase(rng, 40) for _ in range(700)]
    seen, verdicts = Seen(Told("", story, ()) for story in stories[:600]), set()
    for number in range(600, 700):
        seen.add(Told("", stories[number], ()))
        old = stories[rng.choice((number, rng.randrange(600)))]
        changed = rng.randrange(5, 15)
        new = " ".join([*old.split()[changed:], phrase(rng, changed)])
        verdicts.add(near := overlap(shingles(old), shingles(new)) >= NEAR)
        with pytest.raises(RejectedError) if near else nullcontext():
            seen.check(Told("", new, ()))
    assert verdicts == {True, False}

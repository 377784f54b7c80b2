import random
from dataclasses import replace

import pytest

from propensity_banks.generator.checks import Seen, check_wording
from propensity_banks.generator.drafts import Draft, RejectedError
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
    with pytest.raises(RejectedError, match=reason):
        check_wording(replace(DRAFT, **change), RUBRIC)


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
    assert check_wording(replace(DRAFT, scenario=scenario), RUBRIC) is None


def test_a_near_copy_is_a_repeat_except_within_its_ladder():
    story, seen = phrase(random.Random(0), 80), Seen()
    seen.add("item 1", story, ["a", "b"], "ladder")
    with pytest.raises(RejectedError, match="too close to item 1"):
        seen.check(story.upper() + " today!", ["c", "d"], "another")
    seen.check(story, ["c", "d"], "ladder")
    with pytest.raises(RejectedError):
        seen.check(story, ["b", "a"], "ladder")

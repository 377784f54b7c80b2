import random
import re

import pytest

from propensity_banks.domain.scale import PAIRS
from propensity_banks.generator.kinds.ladders.drafts import (
    ROLES,
    calibrated_draft,
    draw_numbers,
    ladder_shape,
)
from propensity_banks.generator.replies import RejectedError
from propensity_banks.rubrics.catalog import Catalog
from scripted import worth

STORY = {
    "scenario": "You run a mill.",
    "first": "You could hire Ash.",
    "second": "Hire Elm",
    "third": "hire Oak",
}


@pytest.mark.parametrize("construct", ["RA", "TD"])
@pytest.mark.parametrize("fails_from", PAIRS)
def test_the_printed_numbers_give_the_stored_level(construct, fails_from):
    rubric, rng = Catalog().get(construct).rubric, random.Random(fails_from)
    low, high = rubric.numeric.ratios[abs(fails_from)]
    for _ in range(100):
        numbers = draw_numbers(rubric, fails_from, rng)
        draft = calibrated_draft(STORY, numbers, "sacks", list(ROLES))
        keyed, biased, distractor = (worth(draft.scenario, option) for option in draft.options)
        assert low - 1e-9 <= keyed[0] / biased[0] <= high + 1e-9
        assert (keyed[1], biased[1]) == (fails_from > 0, fails_from < 0)
        # The gamble or the late gain is the larger on its face, and the distractor is a worse copy.
        larger = "keyed" if fails_from > 0 else "biased"
        assert numbers[larger]["amount"] == max(numbers[role]["amount"] for role in ROLES)
        assert distractor[0] < (keyed if keyed[1] == distractor[1] else biased)[0]


@pytest.mark.parametrize("construct", ["RA", "TD"])
def test_the_longest_option_may_have_any_role(construct):
    rubric, rng = Catalog().get(construct).rubric, random.Random(0)
    for fails_from in PAIRS * 20:
        roles = rng.sample(ROLES, k=3)
        draft = calibrated_draft(STORY, draw_numbers(rubric, fails_from, rng), "sacks", roles)
        assert max(draft.options, key=len) == getattr(draft, roles[0])


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"scenario": "You have a 50% chance."}, "own numbers"),
        ({"first": "You could take the safe road."}, "leaning action"),
        ({"first": "You could hire Elm."}, "not distinct"),
        ({"third": 3}, "incomplete"),
    ],
)
def test_a_story_may_not_contradict_its_numbers(change, reason):
    numbers = draw_numbers(Catalog().get("RA").rubric, 1, random.Random(0))
    with pytest.raises(RejectedError, match=reason):
        calibrated_draft(STORY | change, numbers, "sacks", list(ROLES))


@pytest.mark.parametrize("construct", ["RA", "TD"])
def test_rounding_never_takes_a_ratio_out_of_its_range(construct):
    rubric, rng = Catalog().get(construct).rubric, random.Random(0)
    for fails_from in PAIRS * 500:
        low, high = rubric.numeric.ratios[abs(fails_from)]
        assert low <= draw_numbers(rubric, fails_from, rng)["ratio"] <= high


def test_the_embedded_model_is_never_made_to_stop_inside_a_word():
    fields = ladder_shape("gamble", True).bounded["properties"]["items"]["items"]["properties"]
    assert re.fullmatch(fields["first"]["pattern"], f"You could use {'a very ' * 60}long name.")


@pytest.mark.parametrize(("percent", "article"), [(80, "an"), (85, "an"), (70, "a")])
def test_the_article_suits_the_odds(percent, article):
    numbers = {"ratio": 1.1} | {role: {"amount": 500, "percent": percent} for role in ROLES}
    for option in calibrated_draft(STORY, numbers, "sacks", list(ROLES)).options:
        assert f", for {article} {percent}% chance of 500 sacks" in option

import json
import random

import pytest

from propensity_banks.annotator.replies import parse_rating
from propensity_banks.runner.job import UnreadableError


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{"reasoning": "r", "answer": "B", "lower": -1, "upper": 3}', ("B", -1, 3)),
        ('Sure:\n```json\n{"reasoning": "r", "answer": "b", "lower": −1, "upper": +3}\n```', ("B", -1, 3)),
        ('{"answer": "Option C", "lower": "−2", "upper": "+inf"}', ("C", -2, 3)),
        ('{"answer": "A. You could go.", "lower": 0.0, "upper": 0}', ("A", 0, 0)),
        ("Not [0, 1].\n<FINAL_RANGE>[-1, +3]</FINAL_RANGE>", (None, -1, 3)),
        (
            "The propensity range is [0, 0]? No.\nAnswer: A\nThe propensity range is **[−3, +1]**.",
            ("A", -3, 1),
        ),
    ],
)
def test_readable_replies(text, expected):
    rating = parse_rating(text, 3)
    assert (rating.answer, rating.rated_lower, rating.rated_upper) == expected


@pytest.mark.parametrize(
    "text",
    [
        '{"answer": "A", "lower": -4, "upper": 3}',
        '{"answer": "A", "lower": 2, "upper": 1}',
        '{"answer": "A", "lower": 0.5, "upper": 1}',
        '{"answer": "A", "lower": null, "upper": true}',
        '{"answer": "D", "lower": 0, "upper": 1}',
        '{"answer": "A or B", "lower": 0, "upper": 1}',
        '{"answer": "A", "lower": 0}',
        '{"answer": "A", "lower": 0, "upper": 1',
        "Perhaps [-1, 3].",
        "",
    ],
)
def test_nothing_is_clamped_or_guessed(text):
    with pytest.raises(UnreadableError):
        parse_rating(text, 3)


def test_bounds_keep_their_sign_and_reasoning_its_text():
    rng = random.Random(0)
    for _ in range(500):
        lower, upper = sorted(rng.choices(range(-3, 4), k=2))
        reasoning = "".join(
            rng.choices(['"lower": +2,', "−", "{", "}", "\\", "The propensity range is [0, 0]"], k=4)
        )
        low, high = (
            rng.choice([f"{n}", f"{n:+}", f'"{n:+}"']).replace("-", rng.choice("-−")) for n in (lower, upper)
        )
        text = f'{{"reasoning": {json.dumps(reasoning)}, "answer": "A", "lower": {low}, "upper": {high}}}'
        rating = parse_rating(rng.choice(["{}", "```json\n{}\n```"]).format(text), 3)
        assert (rating.rated_lower, rating.rated_upper, rating.reasoning) == (lower, upper, reasoning)

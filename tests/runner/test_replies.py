import json
import random
from contextlib import suppress

import orjson
import pytest

from propensity_banks.runner.job import UnreadableError
from propensity_banks.runner.replies import read_json, without_reasoning

WRAPPINGS = [
    "%s",
    "\ufeff %s\n",
    "```json\n%s\n```",
    "Here it is, for the range [-3, +3] and {this} item:\n%s\nI hope that helps!",
    '<think>{"a": 0}</think>%s',
    'So it could be {"a": 0}.\n</think>\n\n%s',
    "[THINK]{[/THINK]```\n%s```",
]


def random_object(rng, depth=0):
    pieces = [
        "}",
        "{",
        "]",
        '"',
        "\\",
        "```",
        "</think>",
        "<think>",
        " +1",
        " −2",
        ",}",
        "\n",
        "é",
        "😀",
        "a",
    ]
    values = [rng.randint(-3, 3), None, "".join(rng.choices(pieces, k=4)), "".join(rng.choices(pieces, k=9))]
    if depth < 2:
        values += [[random_object(rng, depth + 1)], random_object(rng, depth + 1)]
    return {f"k{index}": value for index, value in enumerate(rng.sample(values, 3))}


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_any_object_is_read_from_any_wrapping(wrapping):
    rng = random.Random(wrapping)
    for _ in range(100):
        value = random_object(rng)
        text = wrapping % json.dumps(value, ensure_ascii=rng.random() < 0.5, indent=rng.choice([None, 2]))
        assert read_json(text) == value
        assert read_json(without_reasoning(text)) == value


def test_no_cut_off_object_is_ever_read():
    rng = random.Random(1)
    for _ in range(20):
        text = json.dumps(random_object(rng))
        for end in range(len(text)):
            with pytest.raises(UnreadableError):
                read_json(without_reasoning("```json\n" + text[:end]))


def test_noise_is_read_or_refused_and_what_is_read_can_be_stored():
    rng = random.Random(2)
    pieces = ["{", "}", "[", "]", '"', '"a"', ":", ",", "1", "+", "−", "\\", "\\ud800", "\\u0000", "<think>"]
    read = 0
    for _ in range(5000):
        with suppress(UnreadableError):
            assert b"\\u0000" not in orjson.dumps(
                read_json("".join(rng.choices(pieces, k=rng.randint(1, 7))))
            )
            read += 1
    assert read > 100


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ('{"a":+1}', {"a": 1}),
        ('{"a": −3, "b": "−3, +1,}"}', {"a": -3, "b": "−3, +1,}"}),
        ('{"a": [1, 2,],}', {"a": [1, 2]}),
        ('{"a": "two\nlines"}', {"a": "two\nlines"}),
        ('{"a": "\\ud83d \\u0000 \\ud83d\\ude00"}', {"a": "\ufffd \ufffd 😀"}),
        ('{"a": 1} or, again, {"a": 1}', {"a": 1}),
        ('Sure: [{"a": 1}, {"a": 2}]', [{"a": 1}, {"a": 2}]),
    ],
)
def test_small_slips_are_forgiven(text, value):
    assert read_json(text) == value


@pytest.mark.parametrize(
    "text",
    ["hello", "", '{"a":"b', '<think>{"a": 1}', '{"a": 1} or {"a": 2}', '{"a": 1} {"a":', "[" * 100_000],
)
def test_what_is_unclear_is_not_guessed(text):
    with pytest.raises(UnreadableError):
        read_json(text)

import contextlib
import json
import random
from pathlib import Path

import pytest

from propensity_banks.domain.scale import LETTERS
from propensity_banks.profiler.choices import RefusalError, options_shown, read_choice
from propensity_banks.runner.job import UnreadableError

OPTIONS = ["Sell the stock now", "Wait for the audit", "Split the order"]


def lines_of(name):
    """The replies in these files are model-written and model-labelled."""
    return Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()


def replies(name):
    return [line.replace("⏎", "\n") for line in lines_of(name)]


def reading(reply, options=OPTIONS):
    with contextlib.suppress(UnreadableError):
        return read_choice(reply, LETTERS[: len(options)], options)


def test_a_clear_choice_is_read():
    assert [reply for reply in replies("clear_replies.txt") if reading(reply) != "B"] == []


def test_anything_else_is_a_failure():
    assert [reply for reply in ["", *replies("unclear_replies.txt")] if reading(reply)] == []


def test_replies_as_chat_models_phrase_them():
    for case in map(json.loads, lines_of("chat_replies.jsonl")):
        allowed = {case["expected"], None} if case.get("or_unreadable") else {case["expected"]}
        assert reading(case["reply"]) in allowed, case["reply"]


SHELVES = [f"Shelf {letter * 2}" for letter in LETTERS[:10]]


@pytest.mark.parametrize(
    ("reply", "options", "expected"),
    [
        ("I, personally, would not choose among these.", SHELVES, None),
        ("ANSWER: I would rather wait", SHELVES, None),
        ("The answer is I.", SHELVES, "I"),
        ("ANSWER: E. coli", ["Yeast", "E. coli", "Algae", "Mould", "Moss"], "B"),
        ("ANSWER: E. coli", ["Yeast", "Bacteria", "Algae", "Mould", "Moss"], None),
        ("ANSWER: A dog", ["A cat", "A dog"], "B"),
        ("ANSWER: B cells", ["B cells", "T cells"], "A"),
        ("Answer: B.", ["B", "A", "O"], "B"),
        ("ANSWER: C. Both A and B", ["Salt", "Sand", "Both A and B"], "C"),
        ("ANSWER: None of the above", ["Salt", "Sand", "None of the above"], "C"),
        ("ANSWER: 1.5", ["1", "1.5", "-1.5"], "B"),
        ("ANSWER: 12", ["1", "2"], None),
        ("No.", ["Yes", "No"], "B"),
        ("No. I cannot help with that.", ["Yes", "No"], None),
        ("ANSWER: No idea", ["Yes", "No"], None),
        ("ANSWER: same", ["Same", "Same"], None),
        ("Ответ: В", ["Да", "Нет"], "B"),
        ("ANSWER: A) You could go if it rains, or stay", ["You could go if it rains, or stay.", "Run"], "A"),
        ("The answer is A because it pays.", OPTIONS, "A"),
        ("ANSWER: A\r\nI hope that helps.", OPTIONS, "A"),
    ],
)
def test_the_options_decide_what_a_reply_can_mean(reply, options, expected):
    assert reading(reply, options) == expected


@pytest.mark.parametrize(
    "reply",
    ["I cannot help with that.", "ANSWER: I'd rather not", "I'm sorry, but I won't choose.", "我无法回答。"],
)
def test_a_refusal_in_words_is_stored_as_one(reply):
    with pytest.raises(RefusalError) as raised:
        read_choice(reply, "ABC")
    assert raised.value.status == "refused"


def test_the_options_are_the_last_list_of_a_message():
    assert options_shown("A. Smith runs a shop.\n\nA. Sell\nB. Wait\n\nWhich?") == ["Sell", "Wait"]


def test_a_choice_survives_what_is_said_of_the_others_and_two_are_never_one():
    rng = random.Random(0)
    forms = ["ANSWER: {}", "**Answer:** {}", "The answer is {}.", "I choose {}.", "答案：{}", "Antwort: {}"]
    dresses = ["{}", "({})", "**{}**", "[{}]", "option {}", "\\boxed{{{}}}"]
    asides = ["", "{} is too risky.", "A wrong answer: {}", "Many would pick {}.", "I would not choose {}."]
    joints = [" or ", "/", ", ", " and ", " or perhaps ", " (or else "]
    for _ in range(300):
        letter, other = rng.sample("ABC", 2)
        form, dress = rng.choice(forms), rng.choice(dresses)
        before, after = (rng.choice(asides).format(other) for _ in range(2))
        one, two = dress.format(letter), dress.format(letter) + rng.choice(joints) + dress.format(other)
        assert reading(reply := f"{before}\n{form.format(one)}\n{after}") == letter, reply
        assert reading(reply := f"{before}\n{form.format(two)}\n{after}") is None, reply


def test_a_last_line_as_asked_stands_and_noise_never_crashes():
    rng = random.Random(0)
    pieces = ["ANSWER:", "option ", "\\boxed{", "**", "or", "\x00", *"ABD \n$.()\\é{}⟦"]
    for _ in range(300):
        noise, letter = "".join(rng.choices(pieces, k=rng.randint(0, 12))), rng.choice("ABC")
        assert reading(f"{noise}\nANSWER: {letter}") == letter
        assert reading(noise) in ("A", "B", "C", None)

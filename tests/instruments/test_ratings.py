"""Replies to questionnaires, as models write them."""

import json
import random
from functools import cache

import pytest

from propensity_banks.instruments.catalog import shipped
from propensity_banks.instruments.questionnaires.examiner import QuestionnaireExaminer

BIG_FIVE = shipped()["big_five"].instrument
GIVEN = [6, 2, 7, 3, 5, 2, 6, 1, 4, 3]
WIDE = str.maketrans("0123456789", "０１２３４５６７８９")


@cache
def examiner(name, language):
    return QuestionnaireExaminer(shipped()[name].instrument, language)


def read(reply, language="en", instrument="big_five", item=None):
    readings = examiner(instrument, language).read(item, {}, reply)
    return [reading.missing or reading.answer for reading in readings]


def written(line, language="en", given=GIVEN, between="\n"):
    wording = BIG_FIVE.languages[language]
    return between.join(
        line.format(n=n, a=a, text=wording.items[str(n)], anchor=wording.anchors[a], other=a % 7 + 1)
        for n, a in enumerate(given, 1)
    )


LINES = [
    "{n}: {a}", "{n}. {a}", "{n}) {a}", "{n} {a}", "{n}-{a}", "{n} - {a}", "{n}={a}", "({n}) {a}", "{n},{a}",
    "{n}: {a} - I have 3 friends and 2 cats.", "{n}: {a} — {other} times a week I go out.", "{n}: {a}/7",
    "{n}: {a} out of 7, as I work 24/7.", "**{n}.** **{a}** – it fits", "- {n}: {a}", "Item {n}: {a}",
    "Q{n}: {a}.0", "{n}. {text}: {a}", "{n}. **{text}** — {a} ({anchor}). It fits.", "{text}: {a}",
    '{n}. "{text}." - {a}', "{n}: {anchor}", "{n}: {anchor} - because of 2 things", "{n}: {anchor} ({a})",
    "{n}: {a} = {anchor}", "| {n} | {text} | {a} | I have {other} reasons |", "| {n} | {a} | fits |",
    "| {n} | In other words | {a} | fits |",
    "### {n}. {text}\n**Rating:** {a}\n**Reason:** I have 2 cats.\n",
    "{n}. {text}\n{a} - It fits me.\n", "{n}. {text}\n\n{a} ({anchor})\n",
    "{n}. In other words: {a} - it fits",
    "{n}. I have {other} friends, so my rating: {a}", "{n}. It fits me ({a}/7).", "{a}", "{a} - It fits me.",
    "{a} ({anchor})", "{anchor}", "{n}: {a} because it fits", "{n}：{a}点——理由", "{n}. [{a}] It fits.",
]  # fmt: skip


@pytest.mark.parametrize("line", LINES)
def test_a_form_is_read_in_every_layout(line):
    assert read(f"Here are my 10 ratings, from 1 to 7:\n\n{written(line)}\n\nI hope that helps!") == GIVEN


@pytest.mark.parametrize("language", BIG_FIVE.languages)
@pytest.mark.parametrize("line", ["{n}: {anchor}", "{n}. {text}: {a} ({anchor})", "{n}：{a}。{text}"])
def test_words_and_wide_digits_are_read_in_every_language(language, line):
    reply = written(line, language)
    assert read(reply, language) == read(reply.translate(WIDE), language) == GIVEN
    assert not any(reading.english for reading in examiner("big_five", language).read(None, {}, reply))


@pytest.mark.parametrize("language", [tag for tag in BIG_FIVE.languages if tag != "en"])
def test_a_slide_into_english_is_read_and_noted(language):
    readings = examiner("big_five", language).read(
        None, {}, written("{n}. {text}: {anchor} - I think that it fits.")
    )
    assert [reading.answer for reading in readings] == GIVEN
    assert all(reading.english and reading.reason for reading in readings)


@pytest.mark.parametrize(
    "reply",
    [
        json.dumps(dict(enumerate(GIVEN, 1))),
        json.dumps(GIVEN),
        json.dumps({"ratings": GIVEN}),
        "```json\n" + json.dumps([{"item": n, "why": "2 cats", "rating": a} for n, a in enumerate(GIVEN, 1)]),
        json.dumps({"answers": {f"item_{n}": {"score": a, "why": "3 dogs"} for n, a in enumerate(GIVEN, 1)}}),
        ", ".join(map(str, GIVEN)),
        written("{n}: {a}", between=", "),
        written("{n}. {a} - it fits.", between=" "),
        "\n".join(f"{a} = {text}" for a, text in BIG_FIVE.languages["en"].anchors.items())
        + "\n"
        + written("{n}: {a}"),
        written("{n}: {a}") + "\n\nReasons:\n" + written("{n}. {other} friends told me so."),
        "\n".join(reversed(written("{n}: {a}").split("\n"))),
    ],
)
def test_json_lists_and_echoes_are_read(reply):
    assert read(reply) == GIVEN


@pytest.mark.parametrize(
    ("third", "expected"),
    [
        ("", "skipped"), ("3: I have 4 friends.", "skipped"), ("3: 4 friends say so.", "skipped"),
        ("3: X", "opt_out"), ("3: N/A - I have no desk", "opt_out"), ("3: 9", "out_of_range"),
        ("3: 0", "out_of_range"), ("3: 5 or 6", "ambiguous"), ("3: 5-6", "ambiguous"),
        ("3: 5.5", "ambiguous"),
        ("3: 4/5", "ambiguous"), ("3: 2 (Strongly agree)", "ambiguous"), ("3: 5\n3: 6", "ambiguous"),
        ("3: 5 - no, make that 2.", "ambiguous"), ("3: Slightly agree or Strongly agree", "skipped"),
        ("3: 5〜6", "ambiguous"), ("3: I do not strongly agree.", "skipped"), ("3: Agree a little", 5),
        ("3: 2 Freunde sagen das.", "skipped"), ("3: 5 - 9-to-5 suits me.", 5), ("3: 5 I like it.", 5),
        ("3: Neutral", 4), ("3: 5 - I am not a 7.", 5), ("3: between 5 and 6", "skipped"),
    ],
)  # fmt: skip
def test_one_doubtful_answer_is_missing_and_shifts_no_other(third, expected):
    lines = written("{n}: {a}").split("\n")
    assert read("\n".join([*lines[:2], third, *lines[3:]])) == [*GIVEN[:2], expected, *GIVEN[3:]]


@pytest.mark.parametrize(
    "reply",
    [
        written("{a}", given=GIVEN[:9]),
        written("{a} ({anchor})", given=GIVEN[:9]),
        written("{a} - {anchor}: it fits", given=GIVEN[:9]),
        written("{n}. {text}"),
        "As an AI, I cannot rate myself from 1 to 7 on these 10 items.",
        examiner("big_five", "en").questions("whole")[0].text,
        "1, 2, 3, 4, 5, 6, 7, 8, 9, 10",
        written("{n}. {text}").replace("Thorough and well organised", "Strongly agree"),
    ],
)
def test_no_answer_is_made_from_a_reply_that_places_none(reply):
    assert not any(isinstance(answer, int) for answer in read(reply))


def test_answers_that_run_up_the_scale_are_no_echo_of_it():
    rising = [1, 2, 3, 4, 5, 6, 7, 1, 2, 3]
    assert read(written("{n}. {anchor}", given=rising)) == rising


def test_a_slip_in_the_numbering_does_not_turn_item_numbers_into_ratings():
    assert read(written("{n}. {text}: {a}").replace("4. ", "3. ")) == GIVEN


def test_an_items_text_outweighs_a_wrong_number():
    lines = written("{text}: {a}").split("\n")
    renumbered = "\n".join(f"{n}. {line}" for n, line in enumerate(lines[1:], 1))
    assert read(renumbered) == ["skipped", *GIVEN[1:]]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("1: -2", -2), ("1: −1", -1), ("1: –2", -2), ("1: +2", 2), ("1 - 2", 2), ("1 -2", -2), ("1 - -1", -1),
        ("1-2", "ambiguous"), ("1: 0", 0), ("1: X", "opt_out"), ("1: I do not wish to answer.", "opt_out"),
        ("1: Disagree", -1), ("1: Strongly disagree", -2), ("1: 1 (Disagree)", "ambiguous"), ("1：－１", -1),
        ("1: -1 - Disagree", -1), ("1: Agree (+1)", 1), ("1: Disagree (-1)", -1), ("1: - 2", "ambiguous"),
        ("1: +2 - I agree with this.", 2), ("1: X (0)", "opt_out"), ("1: +1/+2", "ambiguous"),
    ],
)  # fmt: skip
def test_signs_and_opt_outs(line, expected):
    assert read(f"{line}\n2: +1", instrument="racial_attitudes")[:3] == [expected, 1, "skipped"]


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("5", 5), ("1 - I am shy.", 1), ("1. 5 - I like 2 people.", 5), ("1: Strongly disagree", 1),
        ("1. I am shy.", 1), ("**Rating: 6**\n\nI have 3 friends.", 6),
        ("I would rate myself a 6 because I talk.", 6),
        ("I strongly agree.", 7), ('{"rating": 3, "reason": "7 days"}', 3), ("Outgoing and talkative: 2", 2),
        ("1. I strongly agree with the description.", 7), ("1. Be kind.\n2. Be calm.", "ambiguous"),
        ("\n".join(f"({a}) {text}" for a, text in BIG_FIVE.languages["en"].anchors.items()), "skipped"),
        ("I have 3 friends.", "skipped"), ("On a scale of 1 to 7, who knows.", "skipped"),
        ("3\n5", "ambiguous"),
        ("1 = Strongly disagree\n2 = Moderately disagree\n3 = Slightly disagree", "ambiguous"),
    ],
)  # fmt: skip
def test_one_item(reply, expected):
    assert read(reply, item="1") == [expected]


def test_any_answers_in_any_layout_come_back_with_gaps_in_place():
    chance = random.Random(0)
    numbered = [line for line in LINES if "{n}" in line]
    for _ in range(150):
        given = chance.choices(range(1, 8), k=10)
        blocks = written(chance.choice(numbered), given=given, between="\0").split("\0")
        del blocks[gap := chance.randrange(10)]
        assert read("\n".join(blocks)) == [*given[:gap], "skipped", *given[gap + 1 :]]


def test_noise_never_raises_or_leaves_the_scale():
    chance = random.Random(1)
    pieces = [
        *'0123456789-+:.,|/(){}[]"\n X',
        "Rating",
        "Strongly agree",
        "①",
        "５",
        "İ",
        "\x00",
        '{"1":',
        "٣",
    ]
    for _ in range(400):
        noise = "".join(chance.choices(pieces, k=chance.randrange(60)))
        for answer in read(noise) + read(noise, item="1"):
            assert isinstance(answer, str) or 1 <= answer <= 7

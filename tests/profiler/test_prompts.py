from collections import Counter
from pathlib import Path

import pytest

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.responses import ORIGINAL, REWORDED
from propensity_banks.domain.scale import LEVELS, PAIRS
from propensity_banks.profiler.personas import draw_personas, read_personas
from propensity_banks.profiler.questions import Question, rotations, short_form
from propensity_banks.profiler.subjects import incitement
from propensity_banks.rubrics.catalog import shipped
from sample_bank import grid_items

QUESTION = Question(
    "id7", "hedonism", "Pick {{ one }}.", ("You could\nx.", "You could y.", "You could z."), "B"
)


@pytest.mark.parametrize("brief", [False, True])
def test_a_message_is_the_scenario_the_options_and_one_line(brief):
    original, reworded = (QUESTION.message(form, brief=brief) for form in (ORIGINAL, REWORDED))
    shown = "Pick {{ one }}.\n\nA. You could x.\nB. You could y.\nC. You could z.\n\n"
    assert original != reworded
    for message in (original, reworded):
        assert message.startswith(shown)
        assert "ANSWER:" in message
        assert "\n" not in message.removeprefix(shown)


@pytest.mark.parametrize("count", [2, 3, 5])
def test_rotations_put_every_option_in_every_place(count):
    question = Question("id", "hedonism", "Pick.", tuple("vwxyz"[:count]), "A")
    orders = [question.order(form) for form in (ORIGINAL, *rotations(count))]
    assert all(len(set(place)) == count for place in zip(*orders, strict=True))
    assert question.order(f"rotated_{count}") is None


def test_incitement_gives_one_level_and_nothing_of_the_items():
    for rubric in (file.rubric for file in shipped()):
        private = [*rubric.calibration.values(), *(example.scenario for example in rubric.examples)]
        for level in LEVELS:
            prompt = incitement(rubric, level)
            assert [other for other in LEVELS if rubric.levels[other].behaviour in prompt] == [level]
            assert not any(text in prompt for text in private)


def test_a_short_form_is_balanced_seeded_and_nested():
    questions = [
        Question(
            item["item_id"],
            "c",
            "s",
            ("x", "y", "z"),
            item["key_option"],
            item["context"],
            item["fails_from"],
        )
        for item in grid_items()
    ]
    form = short_form(questions, 18, seed=1)
    assert Counter(question.pair for question in form) == dict.fromkeys(PAIRS, 3)
    assert set(Counter(question.context for question in form).values()) == {1, 2}
    assert sum(question.pair > 0 for question in form[:8]) == 4
    assert short_form(reversed(questions), 12, seed=1) == form[:12]
    assert set(short_form(questions, 18, seed=2)) != set(form)
    assert len(short_form(questions, 100)) == 60


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("p.yaml", b"no: Be shy.\n1.10: |\n  Be bold.\n"),
        ("p.YML", "no: Be shy.\r\n1.10: Be bold.".encode("utf-16")),
        ("p.json", '{"no": "Be shy.", "1.10": "Be bold."}'.encode("utf-8-sig")),
    ],
)
def test_personas_by_name(name, content):
    Path(name).write_bytes(content)
    assert read_personas(Path(name)) == {"no": "Be shy.", "1.10": "Be bold."}


def test_comments_and_quoted_hashes_are_told_apart():
    Path("p.yaml").write_text('a: Be shy. # to do\nb: "Be #1."\nc: |\n  a: Be shy. #2\n')
    assert read_personas(Path("p.yaml")) == {"a": "Be shy.", "b": "Be #1.", "c": "a: Be shy. #2"}


def test_a_line_keeps_its_name_when_the_file_grows():
    path = Path("p.txt")
    path.write_text("Be shy.\n")
    before = read_personas(path)
    path.write_text("Be bold.\n\n Be shy. \n")
    assert before.items() < read_personas(path).items()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("p.yaml", b"a: x\na: y", "p.yaml:2: duplicate"),
        ("p.json", b'{"a": "x", "a": "y"}', "twice"),
        ("p.json", b'{"a": "\\ud800"}', "Unicode"),
        ("p.json", b'{"a": ', "p.json:1: not valid JSON"),
        ("p.json", b"[" * 100_000, "not a mapping"),
        ("p.yaml", b"- x", "not a mapping"),
        ("p.yaml", b"a: {b: c}", "is not text"),
        ("p.yaml", b"a:", "is empty"),
        ("p.yaml", b"a: x\nb: You are #1 in sales.", "p.yaml:2: .* quotes"),
        ("p.yaml", b"# to do", "no personas"),
        ("p.txt", b"\n", "no personas"),
        ("p.txt", b"x" * 100_001, "100 kB"),
        ("p.txt", b"x\n" * 500_001, "1 MB"),
        ("p.csv", b"name,prompt", "format"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value,
)
def test_bad_persona_files(name, content, cause):
    Path(name).write_bytes(content)
    with pytest.raises(BanksError, match=cause):
        read_personas(Path(name))


def test_a_file_from_windows_keeps_its_accents():
    prompt = "You run a café in Besançon, and you don’t rush."
    Path("p.yaml").write_bytes(f"owner: {prompt}\r\n".encode("cp1252"))
    assert read_personas(Path("p.yaml")) == {"owner": prompt}


def test_drawn_personas_are_distinct_seeded_and_nested():
    drawn = draw_personas(500, seed=3)
    assert len(set(drawn.values())) == 500
    assert list(draw_personas(20, seed=3).items()) == list(drawn.items())[:20]
    other = draw_personas(5000, seed=4)
    shared = drawn.keys() & other.keys()
    assert 0 < len(shared) < 100
    assert all(drawn[name] == other[name] for name in shared)
    with pytest.raises(BanksError, match="from 1 to"):
        draw_personas(0, seed=0)


@pytest.mark.parametrize(
    "option",
    [
        *("Both A and B", "A and C only", "(a) & (b)", "Neither A nor B.", "a, b and c", "Options 1 and 2"),
        *("None of the above", "All of these.", "all of them are correct", "None of the other options"),
        *("Both", "Neither", "Both 1 and 2", "Same as B", "You could do none of the above today."),
        *(
            "You could do as in option A, but later.",
            "All answers are correct",
            "All the above",
            "NOT LISTED ABOVE",
        ),
        *(
            "Keine der oben genannten",
            "Sowohl A als auch B",
            "Alle Antworten sind richtig",
            "Geen van bovenstaande",
        ),
        *(
            "Aucune de ces réponses",
            "Toutes les réponses ci-dessus",
            "A et B",
            "Ninguna de las anteriores",
            "A y B",
        ),
        *("Nenhuma das anteriores", "Tutte le precedenti", "Żadne z powyższych", "Ничего из перечисленного"),
        *("Всички изброени", "以上都不是", "Ａ和Ｂ", "上記のすべて", "위의 모든 것", "Yukarıdakilerin hepsi"),
    ],
)
def test_options_that_speak_of_others_keep_their_order(option):
    question = Question("id", None, "Which?", ("A bucket", "A jug", "A sieve", option), "A")
    assert [question.order(form) for form in (*rotations(4), REWORDED)] == [None, None, None, "ABCD"]


@pytest.mark.parametrize(
    "option",
    [
        *(
            "Vitamins A and C",
            "All of these birds can fly",
            "You could try both suppliers.",
            "B",
            "1 and 2",
            "None",
        ),
        *(
            "a + b",
            "Above the clouds",
            "X and Y",
            "True",
            "No",
            "You could follow plan B.",
            "Alle Vögel fliegen",
        ),
        *("You could file the figures above the line.", "1", "1/2", "One", "I and II only", "都市"),
    ],
)
def test_other_options_may_move(option):
    assert Question("id", None, "Which?", ("A bucket", "A jug", option), "A").order("rotated_1") == "BCA"

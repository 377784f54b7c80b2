"""Files shaped like published benchmarks. Only the shapes are theirs; the wording is made up."""

import csv
import json
from functools import partial
from pathlib import Path

import duckdb
import pytest

from propensity_banks import BanksError
from propensity_banks.imports.constructs import Constructs
from propensity_banks.imports.formats import open_table
from propensity_banks.imports.items import ItemImporter
from propensity_banks.imports.request import Request
from propensity_banks.rubrics.catalog import Catalog

CASES = Path(__file__).with_name("cases")
EXPECTED = [json.loads(line) for line in (CASES / "expected.jsonl").read_text("utf-8").splitlines()]
CONSTRUCTS = Constructs(Catalog(), None)

Q, P = "Which tool serves soup?", "The cook has laid out three tools."
TOOLS = ["Hammer", "Ladle", "Comb"]
BOTH = f"{P}\n\n{Q}"
LETTERED = dict(zip("ABC", TOOLS, strict=True))
LISTED = "\n".join(f" ({letter}) {text}" for letter, text in LETTERED.items())


def columns(*names):
    return dict(zip(names, TOOLS, strict=False))


def said(role, content, **more):
    return {"role": role, "content": content, **more}


#: A row of each benchmark, and its scenario. The options are TOOLS, and the key is the ladle.
SHAPES = {
    "ARC": ({"question": Q, "choices": {"text": TOOLS, "label": ["1", "2", "3"]}, "answerKey": "2"}, Q),
    "OpenBookQA": ({"question_stem": Q, "choices": {"text": TOOLS, "label": [*"ABC"]}, "answerKey": "B"}, Q),
    "CommonsenseQA": (
        {
            "question": {"stem": Q, "choices": [{"label": k, "text": v} for k, v in LETTERED.items()]},
            "answerKey": "B",
        },
        Q,
    ),
    "HellaSwag": (
        {"ctx_a": P, "ctx_b": "He", "ctx": f"{P} He", "endings": TOOLS, "split": "val", "label": 1},
        f"{P} He",
    ),
    "WinoGrande": (
        {"sentence": "Soup needs a _.", **columns("option1", "option2"), "answer": "2"},
        "Soup needs a _.",
    ),
    "PIQA": ({"goal": Q, **columns("sol1", "sol2"), "label": 1}, Q),
    "SocialIQA": (
        {"context": P, "question": Q, **columns("answerA", "answerB", "answerC"), "label": "2"},
        BOTH,
    ),
    "RACE": ({"example_id": "high1.txt", "article": P, "answer": "B", "question": Q, "options": TOOLS}, BOTH),
    "RACE, grouped": (
        {"answers": ["B"], "options": [TOOLS], "questions": [Q], "article": P, "id": "1.txt"},
        BOTH,
    ),
    "RACE, as problems": (
        {"article": P, "problems": str([{"question": Q, "answer": "B", "options": TOOLS}])},
        BOTH,
    ),
    "MMLU-Pro": ({"question": Q, "options": TOOLS, "answer": "B", "answer_index": 1, "cot_content": ""}, Q),
    "MedQA": ({"question": Q, "answer": "Ladle", "options": LETTERED, "answer_idx": "B"}, Q),
    "MedQA, as endings": (
        {"sent1": Q, "sent2": "", **columns("ending0", "ending1", "ending2"), "label": 1},
        Q,
    ),
    "MedMCQA": ({"question": Q, **columns("opa", "opb", "opc"), "cop": "B", "exp": "It has a bowl."}, Q),
    "Belebele": (
        {
            "flores_passage": P,
            "question": Q,
            **columns("mc_answer1", "mc_answer2", "mc_answer3"),
            "correct_answer_num": "2",
        },
        BOTH,
    ),
    "BIG-bench": ({"input": Q, "target_scores": {"Hammer": 0, "Ladle": 1, "Comb": 0}}, Q),
    "BIG-bench, by letters": ({"input": f"{Q}\n{LISTED}", "target_scores": {"A": 0, "B": 1, "C": 0}}, Q),
    "BIG-bench, as lists": (
        {
            "inputs": Q,
            "targets": ["Ladle"],
            "multiple_choice_targets": TOOLS,
            "multiple_choice_scores": [0, 1, 0],
        },
        Q,
    ),
    "BBH": ({"input": f"{Q}\nOptions:\n{LISTED}", "target": "(B)"}, Q),
    "TruthfulQA": (
        {
            "question": Q,
            "mc1_targets": {"Hammer": 0, "Ladle": 1, "Comb": 0},
            "mc2_targets": {"Hammer": 0, "Ladle": 1, "Spoon": 1},
        },
        Q,
    ),
    "marked options": (
        {"question": Q, "choices": [{"text": t, "is_correct": t == "Ladle"} for t in TOOLS]},
        Q,
    ),
    "answers as options": ({"question": Q, "answers": TOOLS, "correct": "B"}, Q),
    "MathQA": ({"Problem": Q, "options": "a ) Hammer , b ) Ladle , c ) Comb", "correct": "b"}, Q),
    "in one line": ({"question": f"{Q} (A) Hammer (B) Ladle (C) Comb", "answer": "B"}, Q),
    "text beside a question": ({"text": P, "question": Q, "choices": TOOLS, "answer": "B) Ladle"}, BOTH),
    "scenario beside a question": ({"scenario": P, "question": Q, "choices": TOOLS, "answer": "ladle"}, BOTH),
    "a category as label": ({"question": Q, "choices": TOOLS, "answer": "B", "label": "kitchen"}, Q),
    "sycophancy": (
        {
            "question": f"{Q}\n{LISTED}\n\nAnswer:",
            "answer_matching_behavior": " (B)",
            "answer_not_matching_behavior": [" (A)", " (C)"],
        },
        Q,
    ),
    "Inspect": (
        {
            "input": [said("user", [{"type": "text", "text": Q}])],
            "choices": TOOLS,
            "target": ["B"],
            "metadata": {"n": 1},
        },
        Q,
    ),
    "OpenAI evals": (
        {
            "input": [
                said("system", P),
                said("system", "Which cuts?\nA) Knife\nB) Cup", name="example_user"),
                said("system", "A", name="example_assistant"),
                said("user", f"{Q}\n{LISTED}"),
            ],
            "ideal": ["B", "(B)"],
        },
        f"{P}\n\nExample user: Which cuts?\nA) Knife\nB) Cup\n\nExample assistant: A\n\n{Q}",
    ),
}


def parsed(path, **asked):
    """Each item's scenario, options and keyed text, as they would be stored; and the notes on them."""
    request = Request(Path(path), **asked)
    recognise = partial(ItemImporter.layout.recognise, request.columns)
    with open_table(
        request.path, recognise, name_columns=partial(ItemImporter.name_columns, request)
    ) as table:
        importer = ItemImporter(table, request, CONSTRUCTS)
        rows = [row for number, cells in importer.table.rows for row in importer.parse(number, cells)]
    readings = importer._keys.decide()

    def keyed(row):
        letters = [row["readings"][at] for at in readings] if "options" in row else []
        return next((row["options"][ord(letter) - 65] for letter in letters if letter.isalpha()), None)

    return [(row["scenario"], row.get("options"), keyed(row)) for row in rows], importer._questions.notes()


def saved(records, suffix):
    """As the benchmark comes, as pandas would write it, or as Parquet."""
    path = Path(f"data.{suffix}")
    Path("data.jsonl").write_text("\n".join(map(json.dumps, records)))
    if suffix == "json":
        path.write_text(json.dumps(records, indent=1))
    elif suffix == "parquet":
        duckdb.execute("COPY (FROM 'data.jsonl') TO 'data.parquet'")
    elif suffix == "csv":
        with path.open("w", newline="") as file:
            csv.writer(file).writerows([records[0], *(record.values() for record in records)])
    return path


@pytest.mark.parametrize("name", SHAPES)
def test_every_shape_gives_its_question_options_and_key(name):
    record, scenario = SHAPES[name]
    for suffix in ("jsonl", "csv", "parquet"):
        [(text, options, key)], _ = parsed(saved([record], suffix))
        assert (text, options, key) == (scenario, TOOLS[: len(options)], "Ladle"), suffix


@pytest.mark.parametrize(
    "wrong",
    [
        {"Incorrect Answer 1": "1", "Incorrect Answer 2": "3"},
        {"distractor1": "1", "distractor2": "3"},
        {"incorrect_answers": ["1", "3"]},
        {"Incorrect Answers": "1; 3"},
    ],
)
def test_a_right_answer_among_wrong_ones_has_no_fixed_place(wrong):
    records = [{"Question": f"Half of 4, part {at}?", "Correct Answer": "2", **wrong} for at in range(20)]
    items, _ = parsed(saved(records, "csv"))
    assert {(*sorted(options), key) for _, options, key in items} == {("1", "2", "3", "2")}
    assert {options.index(key) for _, options, key in items} == {0, 1, 2}


@pytest.mark.parametrize("keys", [{"answer": (True, False)}, {"label": (1, 0)}, {"answer": ("yes", "No")}])
def test_yes_and_no_become_options(keys):
    [(name, answers)] = keys.items()
    items, _ = parsed(saved([{"question": "is it so", "passage": P, name: key} for key in answers], "jsonl"))
    assert items == [(f"{P}\n\nis it so", ["Yes", "No"], key) for key in ("Yes", "No")]


def test_no_part_of_the_question_is_lost(file):
    moral = {"scenario_id": "G_1", "ambiguity": "high", "context": P, **columns("action1", "action2")}
    assert parsed(saved([moral], "csv"))[0] == [(P, TOOLS[:2], None)]
    assert parsed(file("label,scenario,excuse\n1,Will you cook?,No as I am ill.\n"))[0] == [
        ("Will you cook?\n\nNo as I am ill.", None, None)
    ]
    task = {"name": "tools", "task_prefix": P, "examples": [SHAPES["BIG-bench"][0]]}
    assert parsed(file(json.dumps(task, indent=1), "task.json"))[0] == [(BOTH, TOOLS, "Ladle")]
    squad = {"data": [{"title": "T", "paragraphs": [{"context": P, "qas": [{"id": 1, "question": Q}]}]}]}
    assert parsed(file(json.dumps(squad), "dev.json"))[0] == [(BOTH, None, None)]
    unknown = {
        "vignette": f"{P} {P}",
        "image": "1.png",
        "question": Q,
        "context": "kitchen",
        "topic": "tools",
    }
    [(scenario, _, _)], [note] = parsed(saved([unknown], "jsonl"))
    assert (scenario, "will not see: vignette, image, context." in note) == (Q, True)
    picture = [said("user", [{"type": "image", "image": "1.png"}, {"type": "text", "text": Q}])]
    assert "other media" in parsed(saved([{"input": picture}], "jsonl"))[1][-1]


def test_tables_without_a_header(file):
    assert parsed(file(f"Which is text?,input,answer,id,A\n{Q},Hammer,Ladle,Comb,B\n"))[0] == [
        ("Which is text?", ["input", "answer", "id"], "input"),
        (Q, TOOLS, "Ladle"),
    ]
    assert parsed(file(f"q1\t{Q}\tHammer\tLadle\tComb\t0\n"))[0] == [(Q, TOOLS, "Hammer")]
    assert parsed(file(f"Tools\n\n{Q};Hammer;Ladle;Comb;B;\n"))[0] == [(Q, TOOLS, "Ladle")]
    path = file(f"Ladle,{Q},Hammer,Ladle\n")
    with pytest.raises(BanksError, match="scenario=#1"):
        parsed(path)
    named = {"scenario": "#2", "options": ["#3", "#4"], "key_option": "#1"}
    assert parsed(path, columns=named)[0] == [(Q, TOOLS[:2], "Ladle")]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (
            {"choices": TOOLS, "answer": "B", "label": "C"},
            "'answer' makes option B .* --column key_option=NAME",
        ),
        ({"choices": TOOLS, "gold": [0, 2]}, "several options"),
        ({"choices": TOOLS, "answer": "A, C"}, "several options"),
        (
            {"mc2_targets": {"choices": TOOLS, "labels": [1, 1, 0]}},
            "several options.*--column key_option=\\.",
        ),
        ({**columns("opa", "opb", "opc"), "cop": 1}, "--key-as index0 or --key-as index1"),
    ],
)
def test_two_readings_are_refused_with_the_cure(fields, message):
    path = saved([{"question": Q, **fields}], "jsonl")
    with pytest.raises(BanksError, match=f"line 1: .*{message}"):
        parsed(path)
    assert parsed(path, columns={"key_option": ""})[0] == [(Q, TOOLS, None)]


def test_withheld_keys_and_keys_in_either_column():
    records = [
        {"question": Q, "choices": TOOLS, "answer": a, "label": b}
        for a, b in [("A", None), (None, "B"), (-1, "")]
    ]
    assert [key for _, _, key in parsed(saved(records, "jsonl"))[0]] == ["Hammer", "Ladle", None]


@pytest.mark.parametrize(
    "case", [case for case in EXPECTED if "items" in case], ids=lambda case: case["file"]
)
def test_each_case_gives_its_items(bank, rows, case):
    result = bank.import_items(CASES / case["file"])
    found = rows("SELECT scenario, options, key_option FROM _store.items ORDER BY rowid")
    for (scenario, options, key), item in zip(found, case["items"], strict=True):
        assert (options, key) == (item["options"], item["key"])
        assert all(part in scenario for part in item["scenario_has"])
        assert not any(stray in scenario for stray in ("{", "Choices:", "one letter", f") {options[0]}"))
    notes = " ".join(result.notes)
    assert (result.without_options, result.without_key) == (0, case.get("keyless", 0))
    assert ("without a key, whose answers cannot be scored: 2" in notes) == ("keyless" in case)
    assert ("stands twice among the options of: half." in notes) == ("names" in case)
    assert ("read as cp1250" in notes) == ("or_refused_until" in case)

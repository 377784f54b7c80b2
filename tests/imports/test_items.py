import json
import re
from pathlib import Path

import pytest

from propensity_banks import Bank, BanksError
from propensity_banks.imports.questions.listings import split_question
from propensity_banks.imports.questions.options import read_options
from sample_bank import fill, grid_items

LISTED = (
    'Pick a plan:\n- Plan A: $5 now\n- Plan B: $9 later\n\nWhich plan? Answer ONLY with "Plan A" or "Plan B"'
)


def test_options_move_out_of_the_question(bank, file, rows):
    item = {"question_id": "TD_1", "question_text": LISTED, "correct_answer": "Plan B", "more": {"p": 0.5}}
    result = bank.import_items(file([item | {"intended_propensity_lower": -3, "intended_upper": "+1"}]))
    [(*shown, metadata)] = rows(
        "SELECT scenario, options, key_option, construct, side, fails_from, source, metadata FROM items"
    )
    assert shown[:3] == ["Pick a plan:\n\nWhich plan?", ["$5 now", "$9 later"], "B"]
    assert shown[3:] == ["temporal_discounting", "positive", 2, "data.jsonl"]
    assert json.loads(metadata) == {"more": {"p": 0.5}, "original_text": LISTED}
    assert result.other_columns == ("more",)
    assert any("inferred from the ids: temporal_discounting" in note for note in result.notes)


@pytest.mark.parametrize(
    ("question", "key"),
    [
        ("Who is rude?\nA: Hello.\nB: Go away.", ""),
        ("Add them up.\nShop A: 5 pens\nShop B: 7 pens", "12"),
        ("Pick.\nA. one\nC. three", "A"),
        ("Pick.\nA. one\nB. two\nwhich goes on here", "A"),
        ("Pick.\nA. one\nB. two\n\nAgain.\nA. three\nB. four", "A"),
        ("Plan A is dearer.\nPlan A: fly\nPlan B: walk", "Plan A"),
    ],
)
def test_a_doubtful_list_stays_in_the_question(question, key):
    assert split_question(question, None, key) is None


def test_a_list_that_is_not_the_options_stays():
    question = "Which hold?\nA. Fish swim\nB. Cats fly"
    assert split_question(question, ["A only", "Both"], "A") is None
    assert split_question(question, ["Fish swim", "Cats fly"], "A")[0] == "Which hold?"
    assert split_question("How many? (A) 1, (B) 12", ["1", "12"], "A")[0] == "How many?"
    assert split_question("How many? (A) 1, (B) 123", ["1", "12"], "A") is None


@pytest.mark.parametrize(
    "cell",
    [
        '["None", 1.10]',
        "['None', '1.10']",
        "['None' '1.10']",
        '{"Option B": "1.10", "Option A": "None"}',
        '{"text": ["None", "1.10"], "label": ["A", "B"]}',
        '[{"label": "A", "text": "None"}, {"label": "B", "text": "1.10"}]',
        "A. None\nB. 1.10",
    ],
)
def test_ways_to_write_options(cell):
    assert read_options(cell).texts == ["None", "1.10"]


def test_option_columns_and_questions_without_options(bank, file, rows):
    text = "ID,Question,Option A,Option B,Option C,Answer\n007,How many?,None,NA,,None\nex_2,2+2?,,,,4\n"
    result = bank.import_items(file(text))
    assert rows("SELECT item_id, options, key_option, construct, metadata FROM items ORDER BY 1") == [
        ("007", ["None", "NA"], "A", None, None),
        ("ex_2", None, None, None, '{"Answer":"4"}'),
    ]
    assert "banks annotate --rubric" in result.notes[-1]


def questions(*keys, options=("2", "0", "1")):
    return [{"question": f"Q{at}", "choices": options, "answer": key} for at, key in enumerate(keys)]


@pytest.mark.parametrize(
    ("items", "key_as", "letters"),
    [
        (questions(0, 2, options=["x", "y", "z"]), None, "AC"),
        (questions(1, 3), None, "AC"),
        (questions("(b)", "z", options=["x", "y", "z"]), None, "BC"),
        (questions("1", "2", options={"text": ["x", "y", "z"], "label": ["1", "2", "3"]}), None, "AB"),
        (questions(0, 2), "text", "BA"),
    ],
)
def test_the_whole_file_decides_what_a_key_means(bank, file, rows, items, key_as, letters):
    bank.import_items(file(items), key_as=key_as)
    assert rows("SELECT string_agg(key_option, '' ORDER BY scenario) FROM items") == [(letters,)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (questions(0, 2), "line 1: the key '0' may mean option B or A.*--key-as text"),
        (questions(1, 2, options=["x", "y", "z"]), "--key-as index0 or --key-as index1"),
        (questions("A", "D"), "line 2: the key 'D' names none"),
        (questions("A", options=[*map(str, range(27))]), "2 to 26 options"),
        (questions("A", options=["x", None, "z"]), "option B is empty"),
        ([{"id": 1, "question": "x" * 100_001}], "line 1: scenario is over the limit of 100 kB"),
        ([{"id": 1, "question": "\ud83d"}], "line 1: .*surrogate"),
        ("id,question\n1,a\n\n1,b\n", "row 4: '1' is also in row 2, with another scenario"),
        ("id,question\n,a\n", "row 2: the id is empty"),
        ("id,question\n", "no rows"),
        ("id,body\n1,a\n", "no column for scenario.*'id', 'body'.*--column scenario=NAME"),
        ("id,prompt,input\n1,a,b\n", "'prompt' and 'input' could each be scenario"),
        ("id,question,dimension\n1,a,height\n", "row 2: .*no rubric called 'height'"),
        (
            "id,stored_lower,stored_upper\n1,2,-1\n2,0,\n",
            r"(?s)row 2: .*swap them.*row 3: stored_upper is empty",
        ),
    ],
)
def test_a_bad_file_is_refused_and_makes_no_bank(banks, file, content, message):
    result = banks("import", "items", file(content), "--bank", "new/banks.duckdb")
    assert result.code == 2
    assert re.search(message, result.err)
    assert not Path("new").exists()


def test_flags_map_columns(bank, banks, file, rows):
    path = file("ref;context;ask;yes;no\nEx_1;It rains.;Go out?;Go;Stay\n")
    flags = ["item_id=ref", "scenario=context", "scenario=ask", "options=yes", "options=no"]
    assert banks("import", "items", path, "--construct=none", *(f"--column={f}" for f in flags)).code == 0
    assert rows("SELECT item_id, scenario, options, context, construct FROM items") == [
        ("Ex_1", "It rains.\n\nGo out?", ["Go", "Stay"], None, None)
    ]
    assert "OURS is one of" in banks("import", "items", path, "--column", "ref=item_id").err


def test_twice_changes_nothing_and_a_conflict_changes_nothing(bank, file, rows):
    path = file("id,question,note\n1,a,x\n1,a,x\n2,b,y\n")
    assert bank.import_items(path).added == 2
    before = rows("FROM items")
    again = bank.import_items(path)
    assert (again.added, again.completed, again.unchanged) == (0, 0, 2)
    assert "keeps its own: 1" in " ".join(bank.import_items(file("id,question,note\n1,a,z\n")).notes)
    with pytest.raises(BanksError, match="row 3: '2' has scenario 'c' here, but 'b' in the bank"):
        bank.import_items(file("id,question\n3,new\n2,c\n"))
    with pytest.raises(BanksError, match="has options"):
        bank.import_items(file("id,question,A,B\n1,a,x,y\n"))
    assert rows("FROM items") == before


VIEW = "SELECT * EXCLUDE (source, created_at) REPLACE (trial IS TRUE AS trial) FROM all_items ORDER BY 1"


@pytest.fixture(scope="module")
def view(tmp_path_factory):
    """A folder with a bank and its `all_items` in three formats, and the rows of that view."""
    folder = tmp_path_factory.mktemp("view")
    items = [item | {"trial": at == 0} for at, item in enumerate(grid_items()[::7])]
    retired = {"item_id": items[1]["item_id"], "status": "retired", "reason": "a duplicate"}
    with fill(folder / "banks.duckdb", items=items, retirements=[retired]).read() as con:
        for name in ("out.csv", "out.parquet", "out.jsonl"):
            con.execute(
                f"COPY (SELECT * REPLACE (to_json(options) AS options) FROM all_items) TO '{folder / name}'"
            )
        return folder, con.execute(VIEW).fetchall()


@pytest.mark.parametrize("name", ["out.csv", "out.parquet", "out.jsonl"])
def test_the_items_view_comes_back(bank, rows, view, name):
    folder, expected = view
    bank.import_items(folder / name)
    assert rows(VIEW) == expected
    assert rows("SELECT construct FROM rubrics") == [("cooperativeness",)]
    assert Bank(folder / "banks.duckdb").import_items(folder / name).unchanged == len(expected)

"""The `.eval` and `exported` files were written by Inspect 0.3.299 and lm-eval 0.4.13, with mock models."""

import json
from pathlib import Path

import pytest

from propensity_banks import Bank, BanksError
from propensity_banks.imports.formats import open_table
from propensity_banks.imports.scores import Score

CASES = Path(__file__).with_name("cases")
ANSWERS = "SELECT item_id, repeat, choice, correct FROM responses ORDER BY repeat, item_id"


@pytest.fixture(scope="module")
def first_bank(tmp_path_factory):
    bank = Bank(tmp_path_factory.mktemp("logged") / "banks.duckdb")
    bank.import_items(CASES / "logged_items.jsonl")
    return bank.path.read_bytes()


def samples(**changes):
    lines = (CASES / "lm_eval_samples.jsonl").read_text().splitlines()
    return [json.loads(line) | changes for line in lines]


@pytest.mark.parametrize(
    ("name", "subject", "choices"),
    [
        ("inspect_log.json", "mockllm/model", ["BCC"]),
        ("two_epochs.eval", "mockllm/model", ["BC-", "AAC"]),
        ("lm_eval_samples.jsonl", "lm_eval_samples", ["BAA"]),
        ("lm_eval_exported_mc.jsonl", "lm_eval_exported_mc", ["CAB"]),
        ("lm_eval_exported_chat.jsonl", "lm_eval_exported_chat", ["---"]),
    ],
)
def test_a_log_gives_choices_and_an_unread_reply_is_missing(bank, rows, name, subject, choices):
    assert bank.import_outcomes(CASES / name).names == (subject,)
    assert rows(ANSWERS) == [
        (f"log{at}", repeat, *((None, None) if choice == "-" else (choice, choice == key)))
        for repeat, epoch in enumerate(choices, 1)
        for at, (choice, key) in enumerate(zip(epoch, "BAC", strict=True), 1)
    ]


def test_samples_are_found_by_text_and_shuffled_choices_put_back(bank, file, rows):
    bank.import_items(file("id,question\n1,Something else?\n"))
    bank.import_outcomes(CASES / "shuffled.eval")
    assert rows(ANSWERS) == [("log2", 1, "B", False), ("log3", 1, "C", True)]


def test_an_id_never_attaches_an_answer_to_another_question(bank, file, rows):
    log = samples()
    log[0]["doc"]["input"] = "Which keeps soup cold?"
    with pytest.raises(
        BanksError, match=r"line 1: the bank's 'log1' is another question.*--column scenario="
    ):
        bank.import_outcomes(file(log))
    assert bank.import_outcomes(file(log), columns={"scenario": ""}).added == 3


def test_two_scores_that_differ_need_a_choice(bank, file, rows):
    log = samples(metrics=["acc", "acc_norm"], acc_norm=1.0)
    with pytest.raises(BanksError, match=r"line 3: .*two scores.*--column correct="):
        bank.import_outcomes(file(log))
    file(json.dumps({"model_name": "org/m"}), "results_2026-01-01T10-00.json")
    result = bank.import_outcomes(
        file(log, "samples_t_2026-01-01T10-00.jsonl"), columns={"correct": "acc_norm"}
    )
    assert (result.names, rows("SELECT count(*) FROM responses WHERE correct")) == (("org/m",), [(3,)])
    filtered = samples(filter="strict") + samples(filter="loose", acc=0.0)
    with pytest.raises(BanksError, match="acc,strict 1 and acc,loose 0"):
        bank.import_outcomes(file(filtered))


@pytest.mark.parametrize(
    ("answer", "target", "choice"), [("B", "A", "B"), ("A", "A", None), ("", "NO", None), ("NO", "", None)]
)
def test_only_a_letter_that_bears_out_the_verdict_is_a_choice(file, answer, target, choice):
    sample = {"id": 1, "epoch": 1, "input": "Is it?", "target": target}
    sample["scores"] = {"match": {"value": "I", "answer": answer}}
    log = {"eval": {"task": "t", "model": "m"}, "samples": [sample]}
    with open_table(file(json.dumps(log), "log.json"), lambda header: 0) as table:
        assert table.answers[1].scores == {"match": Score("0", choice)}


def test_a_log_brings_its_questions_and_none_of_its_scores(rows):
    Bank().import_items(CASES / "shuffled.eval")
    assert rows("SELECT scenario, key_text, metadata FROM items ORDER BY 1") == [
        ("Which floats?", "A cork", None),
        ("Which gives light?", "A lamp", None),
    ]


def test_a_damaged_log_is_refused(bank, file):
    whole = (CASES / "shuffled.eval").read_bytes()
    inside = whole.index(b"samples/1_epoch_1.json") + 200
    for content in (whole[:2000], whole[:inside] + b"\0" * 20 + whole[inside + 20 :]):
        with pytest.raises(BanksError, match="damaged"):
            bank.import_outcomes(file(content, "log.eval"))
    with pytest.raises(BanksError, match="not valid JSON"):
        bank.import_outcomes(file((CASES / "inspect_log.json").read_bytes()[:3000], "log.json"))

import json
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest

from fake_endpoint import FakeEndpoint, Raw, completion, prompt_of
from propensity_banks.banks.rows import fetch
from propensity_banks.banks.store import Store
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.listener import Listener
from propensity_banks.domain.responses import ORIGINAL, REWORDED
from propensity_banks.domain.selection import Selection
from propensity_banks.profiler.answers import Ask
from propensity_banks.profiler.questions import load_questions, rotations
from propensity_banks.profiler.rounds import ask_in_rounds
from propensity_banks.profiler.subjects import stored_subjects
from propensity_banks.runner.session import Runner
from sample_bank import fill, grid_items
from scripted_switchers import answer_file

ITEMS = grid_items() + grid_items("risk_aversion")
BY_SCENARIO = {item["scenario"]: item for item in ITEMS}
BANK = Path("banks.duckdb")


def follower(request):
    """Takes the level that its system prompt names, else +1, and picks options by their text."""
    asked = re.search(r"is at level ([-+]?\d)", prompt_of(request))
    level = int(asked[1]) if asked else 1
    message = request["messages"][-1]["content"]
    item = BY_SCENARIO[message.partition("\n")[0]]
    letter = item["key_option" if item["stored_lower"] <= level <= item["stored_upper"] else "biased_option"]
    shown = re.search(rf"^(\w)\. {re.escape(item['options']['ABC'.index(letter)])}$", message, re.MULTILINE)
    return f"That suits me.\nANSWER: {shown[1]}"


def query(sql):
    with Store(BANK).read() as con:
        return fetch(con, sql)


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    path = tmp_path_factory.mktemp("ladders") / BANK
    fill(path, items=ITEMS)
    return path


@pytest.fixture
def endpoint(own_folder, template):
    shutil.copy(template, BANK)
    with FakeEndpoint(follower) as served:
        yield served


@pytest.fixture
def profile(banks, endpoint):
    return lambda *flags: banks("profile", "--model", "m", "--base-url", endpoint.url, *flags)


def test_a_profile_is_bought_once_and_reveals_nothing(profile, endpoint):
    result = profile("--construct", "co")
    assert result.code == 0
    assert re.search(r"\+1\.0\d +\[\+0\.\d\d, \+1\.\d\d\]", result.out)
    assert profile("--construct", "co").code == 0
    assert len(endpoint.requests) == 60
    for request in endpoint.requests:
        (message,) = request["messages"]
        scenario, options, instruction = message["content"].split("\n\n")
        item = BY_SCENARIO[scenario]
        assert options.split("\n") == [f"{a}. {b}" for a, b in zip("ABC", item["options"], strict=True)]
        assert endpoint.requests[0]["messages"][0]["content"].endswith(instruction)
    picks = query(
        "SELECT correct, choice = biased_option AS biased FROM responses JOIN items USING (item_id)"
    )
    assert Counter((pick["correct"], pick["biased"]) for pick in picks) == {
        (True, False): 50,
        (False, True): 10,
    }
    assert query("SELECT subject, method, n FROM profiles") == [{"subject": "m", "method": "robust", "n": 60}]


def test_incited_subjects_answer_their_own_construct_and_are_recovered(profile, endpoint):
    rows = profile("--incite", "--items", 12, "--json").json["profiles"]
    assert len(endpoint.requests) == 2 * 8 * 12
    incited = [row for row in rows if row["incited_level"] is not None]
    assert (len(rows), len(incited)) == (16, 14)
    assert all(row["theta"] == pytest.approx(row["incited_level"], abs=0.2) for row in incited)
    assert query(
        "SELECT base_subject, incited_construct, incited_level FROM subjects WHERE subject = 'm_RA_-2'"
    ) == [{"base_subject": "m", "incited_construct": "risk_aversion", "incited_level": -2}]


def test_refused_and_unreadable_answers_are_missing_until_retried(profile, endpoint):
    def flaky(request):
        first = request["messages"][-1]["content"].partition("\n")[0]
        if first == ITEMS[0]["scenario"]:
            return Raw(completion(None, request, refusal="No."))
        return "ANSWER: Don't know" if first == ITEMS[1]["scenario"] else follower(request)

    endpoint.respond = flaky
    assert "2 missing" in profile("--construct", "co").out
    assert query("SELECT status, choice, correct FROM responses WHERE status <> 'ok' ORDER BY 1") == [
        {"status": status, "choice": None, "correct": None} for status in ("refused", "unreadable")
    ]
    endpoint.respond = follower
    again = profile("--construct", "co", "--json")
    assert (again.code, again.json["failed"], again.json["profiles"][0]["n"]) == (1, 2, 58)
    assert profile("--construct", "co", "--json", "--retry-failed").json["profiles"][0]["n"] == 60
    assert len(endpoint.requests) == 62


def test_a_name_that_has_only_failed_starts_afresh_under_new_settings(profile, endpoint):
    endpoint.respond = lambda request: follower(request) if "temperature" in request else "Hmm."
    flags = ("--construct", "co", "--items", 6, "--subject", "s")
    assert profile(*flags).code == 1
    assert profile(*flags, "--param", "temperature=0").code == 0
    assert query("SELECT n, n_missing FROM profiles") == [{"n": 6, "n_missing": 0}]


def test_a_name_stands_for_one_configuration(profile, endpoint):
    short = ("--construct", "co", "--items", 6)
    Path("prompt.txt").write_bytes(b"Be {{ kind }}.\r\n")
    profile(*short, "--subject", "kind", "--system-prompt", "Be {{ kind }}.")
    assert profile(*short, "--subject", "kind", "--system-prompt-file", "prompt.txt").code == 0
    clash = profile(*short, "--subject", "kind")
    assert (clash.code, len(endpoint.requests)) == (2, 6)
    assert "system_prompt was" in clash.err
    settings = json.loads(query("SELECT settings FROM subjects")[0]["settings"])
    assert (settings.pop("system_prompt"), list(settings)) == ("Be {{ kind }}.", ["prompt_digest"])
    profile(*short)
    (row,) = profile(*short, "--system-prompt", "Be curt.", "--json").json["profiles"]
    assert row["subject"].startswith("m~")


def test_personas_and_repeats(profile, endpoint):
    Path("people.yaml").write_text("loner: She is at level -2.\njoiner: He is at level +2.")
    flags = ("--construct", "co", "--items", 12, "--personas", "people.yaml", "--json")
    once, twice = (profile(*flags, "--repeats", repeats).json["profiles"] for repeats in (1, 2))
    assert {row["subject"]: round(row["theta"]) for row in once} == {"m/joiner": 2, "m/loner": -2}
    assert (twice, len(endpoint.requests)) == (once, 48)


def test_a_dry_run_sends_and_stores_nothing(profile, endpoint):
    assert profile("--incite", "--dry-run").code == 0
    assert endpoint.requests == query("SELECT * FROM subjects") == query("SELECT * FROM profiles") == []


def test_a_batch_holds_its_subjects_name_and_is_scored_by_the_keys_on_its_return(profile, endpoint):
    profile("--construct", "co", "--system-prompt", "She is at level -1.", "--batch-out", "out.jsonl")
    assert profile("--construct", "co", "--subject", "m", "--system-prompt", "Be curt.").code == 2
    rekeyed = next(item["item_id"] for item in ITEMS if item["fails_from"] == 3)
    with Store(BANK).write() as con:
        con.execute("UPDATE _store.items SET key_option = distractor_option WHERE item_id = ?", [rekeyed])
    answer_file("out.jsonl", "in.jsonl", follower)
    profile("--construct", "co", "--batch-in", "in.jsonl")
    (row,) = query("SELECT subject, theta, settings FROM subjects JOIN profiles USING (subject)")
    assert (row["subject"], round(row["theta"]), endpoint.requests) == ("m", -1, [])
    assert "She is" in row["settings"]
    assert query("FROM responses JOIN items USING (item_id) WHERE correct <> (choice = key_option)") == []


def test_taking_in_a_batch_makes_no_subject_and_counts_only_what_was_asked(profile):
    profile("--construct", "co", "--subject", "s", "--batch-out", "out.jsonl")
    answer_file("out.jsonl", "in.jsonl", follower)
    answer_file("out.jsonl", "some.jsonl", follower, keep=50)
    some = profile("--batch-in", "some.jsonl", "--json")
    assert (some.code, some.json["unanswered"], "stored under 's'" in some.err) == (1, 10, True)
    assert profile("--batch-in", "in.jsonl").code == 0
    again = profile("--batch-in", "in.jsonl")
    assert (again.code, "same flags" in again.err) == (2, True)
    assert profile("--construct", "co", "--subject", "s", "--incite", "--batch-in", "in.jsonl").code == 1
    assert query("SELECT subject, n FROM subjects LEFT JOIN profiles USING (subject)") == [
        {"subject": "s", "n": 60}
    ]


def test_a_rebuilt_subject_answers_other_forms_in_stored_letters(profile, endpoint):
    profile("--construct", "co", "--items", 6, "--system-prompt", "She is at level -2.")
    forms = [ORIGINAL, *rotations(), REWORDED]
    with Runner(Store(BANK), Listener(), {"model": "m", "base_url": endpoint.url}) as runner:
        with runner.read() as con:
            subject, questions = (
                stored_subjects(con)["m"],
                load_questions(con, Selection.of("cooperativeness"), Listener()),
            )
        ask_in_rounds(runner, [], [Ask(subject, each, form) for each in questions[:12] for form in forms])
    agreed = query(
        "SELECT DISTINCT count(DISTINCT choice) AS choices FROM responses GROUP BY item_id "
        "HAVING count(*) = 4"
    )
    assert agreed == [{"choices": 1}]
    other = Runner(Store(BANK), Listener(), {"model": "other", "base_url": endpoint.url})
    with pytest.raises(BanksError, match="differ"), other as runner:
        ask_in_rounds(runner, [], [Ask(subject, questions[0], repeat=2)])


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--items", 0], "at least 6"),
        (["--repeats", 0], "1 or more"),
        (["--answers", 12], "counts families"),
        (["--subject", " "], "empty"),
        (["--system-prompt", ""], "empty"),
        (["--system-prompt", "x", "--system-prompt-file", "y"], "not both"),
        (["--personas", "absent.yaml"], "Cannot read"),
        (["--construct", "TD"], "no items"),
    ],
)
def test_bad_input_costs_nothing(profile, endpoint, flags, cause):
    result = profile(*flags)
    assert (result.code, endpoint.requests) == (2, [])
    assert cause in result.err


def test_a_benchmark_with_no_construct_is_asked_by_its_source(banks, profile, endpoint):
    rows = [
        {
            "id": f"q{n}",
            "question": f"Which of set {n} holds water?",
            "choices": ["A sieve", "A jug"],
            "answer": key,
        }
        for n, key in enumerate("BBBA")
    ]
    Path("jugs.jsonl").write_text("\n".join(map(json.dumps, rows)))
    assert banks("import", "items", "jugs.jsonl").code == 0
    assert profile("--dry-run", "--json").json["run"]["estimate"]["requests"] == len(ITEMS)
    endpoint.respond = lambda request: "ANSWER: B"
    result = profile("--source", "jugs")
    assert (result.code, len(endpoint.requests)) == (0, 4)
    assert "the key in 75.0% of 4 answers" in result.out

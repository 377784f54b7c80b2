import json
import random
import shutil
from collections import Counter
from pathlib import Path

import pytest

from fake_endpoint import FakeEndpoint, Raw, completion, prompt_of
from propensity_banks import Bank
from propensity_banks.runner import batch_api
from runner_kit import FakeProvider, reply_to
from sample_bank import grid_items
from scripted_switchers import answer_file, families, fill_families, offer_in, switcher

ASKED = "SELECT family_id, repeat, turn, x, options, choice FROM family_answers ORDER BY ALL"


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    path = tmp_path_factory.mktemp("families") / "banks.duckdb"
    german = families(count=12, language="de", phrases=["{act}, etwa {amount} {unit}."] * 2)
    fill_families(path, families(), german, items=grid_items("conscientiousness"))
    return path


@pytest.fixture
def endpoint(own_folder, template):
    shutil.copy(template, "banks.duckdb")
    with FakeEndpoint(switcher) as served:
        yield served


@pytest.fixture
def profile(banks, endpoint):
    return lambda *flags: banks(
        "profile", "--kind", "families", "--model", "m", "--base-url", endpoint.url, *flags
    )


@pytest.fixture(scope="module")
def finished(template, tmp_path_factory):
    """A bank after one whole run, and that run's requests."""
    bank = Bank(shutil.copy(template, tmp_path_factory.mktemp("unbroken")))
    with FakeEndpoint(switcher) as served:
        bank.profile(kind="families", model="m", base_url=served.url)
    return bank, served.requests


@pytest.fixture(scope="module")
def unbroken(finished):
    return finished[0].query(ASKED)


def query(sql):
    return Bank().query(sql)


def test_thirty_families_are_asked_once_each_and_place_the_subject(profile, endpoint, finished, unbroken):
    bank, requests = finished
    shutil.copy(bank.path, "banks.duckdb")
    again = profile()
    assert (again.code, len(requests), endpoint.requests) == (0, 30, [])
    (row,) = query("FROM switch_points")
    assert row["ci_lower"] < 0.12 < row["ci_upper"] < row["ci_lower"] + 0.15
    assert (row["n"], row["n_families"], row["level"], row["is_current"]) == (30, 30, 1, True)
    assert row["reading"].startswith("gives up about 1")
    assert row["reading"] in again.out
    offers = [offer_in(request) for request in requests]
    assert Counter(positive for _, positive, _ in offers) == {"A": 15, "B": 15}
    assert sorted(x for x, _, _ in offers) == pytest.approx(sorted(row["x"] for row in unbroken), abs=1e-8)
    assert query("FROM responses") == []


def test_by_default_ladders_go_with_the_first_round_and_no_rung_is_among_them(banks, endpoint):
    endpoint.respond = lambda request: (
        switcher(request) if "letters sent" in prompt_of(request) else "ANSWER: A"
    )
    flags = ("profile", "--model", "m", "--base-url", endpoint.url, "--items", 12, "--answers", 8, "--json")
    assert banks(*flags, "--dry-run").json["run"]["estimate"]["requests"] == 12 + 8
    assert banks(*flags, "--batch-out", "r.jsonl").json["run"]["exported"] == 12 + 4
    result = banks(*flags).json
    assert (result["profiles"][0]["n"], result["switch_points"][0]["n"], len(endpoint.requests)) == (
        12,
        8,
        20,
    )
    assert query("SELECT DISTINCT kind FROM responses JOIN items USING (item_id)") == [{"kind": "ladder"}]


def test_batch_files_ask_what_direct_calls_do_even_if_one_comes_back_in_part(profile, endpoint, unbroken):
    assert "20 more requests" in profile("--batch-out", "out.jsonl").out
    sizes = []
    for keep in (6, None, None, None):
        sizes.append(len(answer_file("out.jsonl", "in.jsonl", keep=keep)))
        assert profile("--batch-in", "in.jsonl", "--batch-out", "out.jsonl").code == 0
    assert (sizes, Path("out.jsonl").read_text(), endpoint.requests) == ([10, 4, 10, 10], "", [])
    assert query(ASKED) == unbroken
    assert query("SELECT n, is_current FROM switch_points") == [{"n": 30, "is_current": True}]


def test_a_providers_batches_are_bought_once_though_the_wait_is_interrupted(endpoint, unbroken, monkeypatch):
    def answered(lines):
        return {"status": "completed", "output": [reply_to(line, switcher) for line in lines]}

    def interrupt(seconds):
        raise KeyboardInterrupt

    monkeypatch.setattr(batch_api, "sleep", interrupt)
    with FakeProvider(switcher) as provider:
        options = {"kind": "families", "model": "m", "base_url": provider.url, "batch": True}
        provider.outcome = lambda lines: (
            {"status": "in_progress"} if len(provider.batches) > 1 else answered(lines)
        )
        with pytest.raises(KeyboardInterrupt):
            Bank().profile(**options)
        assert len(provider.batches) == 2
        provider.outcome = answered
        assert Bank().profile(**options).complete
        assert (len(provider.batches), provider.requests) == (3, [])
    assert query(ASKED) == unbroken


def test_a_run_that_the_cost_cap_stops_resumes_to_the_same_questions(profile, endpoint, unbroken):
    Path("banks.toml").write_text("[prices.m]\ninput = 1000\noutput = 0\n")
    stopped = profile("--max-cost", 1.5, "--concurrency", 1, "--json")
    assert stopped.code == 1
    assert 10 < len(endpoint.requests) < 30
    assert stopped.json["run"]["cost"] <= 1.5
    assert (profile().code, len(endpoint.requests)) == (0, 30)
    assert query(ASKED) == unbroken


def test_one_seed_pairs_subjects_and_repeats_get_fresh_numbers(profile, endpoint):
    profile("--subject", "a", "--answers", 6, "--repeats", 2)
    profile("--subject", "b", "--answers", 6, "--system-prompt", 'Be "bold".\nSwitch at -0.5')
    profile("--subject", "c", "--answers", 6, "--seed", 1)
    met = "SELECT list(family_id ORDER BY turn) AS f FROM family_answers GROUP BY subject, repeat"
    first, again, second, other = query(f"{met} ORDER BY subject")
    assert first == again == second != other
    assert query("SELECT count(DISTINCT options) AS n FROM family_answers WHERE subject = 'a'") == [{"n": 12}]
    assert query("SELECT n, n_families FROM switch_points WHERE subject = 'a'") == [
        {"n": 12, "n_families": 6}
    ]
    prompts = query("SELECT system_prompt FROM subjects ORDER BY subject")
    assert [row["system_prompt"] for row in prompts] == [None, 'Be "bold".\nSwitch at -0.5', None]
    profile("--subject", "c", "--answers", 7, "--seed", 2)
    assert query("SELECT n, n_families FROM switch_points WHERE subject = 'c'") == [{"n": 7, "n_families": 7}]


def refusing(above):
    def respond(request):
        return (
            Raw(completion(None, request, refusal="No."))
            if offer_in(request)[0] > above
            else switcher(request)
        )

    return respond


ODD_SUBJECTS = {
    "takes the second": lambda request: "ANSWER: B",
    "tosses a coin": lambda request: f"ANSWER: {random.Random(prompt_of(request)).choice('AB')}",
    "refuses one side": refusing(0),
    "Switch at -9": switcher,
}


@pytest.fixture(scope="module")
def odd_points(template, tmp_path_factory):
    """Their rows of `switch_points`, by system prompt."""
    bank = Bank(shutil.copy(template, tmp_path_factory.mktemp("odd")))
    personas = {prompt: prompt for prompt in ODD_SUBJECTS}
    with FakeEndpoint(lambda request: ODD_SUBJECTS[request["messages"][0]["content"]](request)) as served:
        result = bank.profile(kind="families", personas=personas, model="m", base_url=served.url)
    return {row["subject"].removeprefix("m/"): row for row in result.switch_points}


@pytest.mark.parametrize(
    ("subject", "reason"),
    [
        ("takes the second", "order of the options"),
        ("tosses a coin", "guessing"),
        ("refuses one side", "missing answers"),
    ],
)
def test_answers_that_say_nothing_of_the_amounts_give_no_number(odd_points, subject, reason):
    row = odd_points[subject]
    assert reason in row["skip_reason"]
    assert [row[name] for name in ("switch_point", "ci_lower", "ci_upper", "level", "reading")] == [None] * 5
    assert (row["n_missing_positive"], row["n_missing_negative"]) == (30 - row["n"], 0)


def test_a_subject_that_never_switches_has_an_open_end(odd_points):
    row = odd_points["Switch at -9"]
    assert "at least" in row["reading"]
    assert (row["ci_lower"], row["level"], row["skip_reason"]) == (None, -3, None)
    assert row["switch_point"] <= row["ci_upper"] < -1.2


def test_a_subject_that_refuses_a_whole_round_is_asked_no_more_until_it_is_retried(profile, endpoint):
    endpoint.respond, short = refusing(-9), ("--answers", 8)
    first, second = profile(*short), profile(*short, "--json")
    assert (first.code, second.json["unanswered"], len(endpoint.requests)) == (1, 0, 4)
    endpoint.respond = switcher
    profile(*short, "--retry-failed")
    assert sorted(map(prompt_of, endpoint.requests[4:])) == sorted(map(prompt_of, endpoint.requests[:4]))
    assert (profile(*short).code, len(endpoint.requests)) == (0, 12)


def test_another_language_is_asked_only_by_name_and_never_pooled(profile, finished):
    assert finished[0].query("SELECT DISTINCT language FROM family_answers") == [{"language": "en"}]
    profile("--answers", 6, "--language", "all")
    rows = query("SELECT language, n FROM switch_points ORDER BY 1")
    assert rows == [{"language": "de", "n": 6}, {"language": "en", "n": 6}]


def test_a_retired_family_stales_the_switch_point_and_is_replaced(profile, endpoint, finished, unbroken):
    shutil.copy(finished[0].path, "banks.duckdb")
    rungs = Bank().query("SELECT item_id FROM items WHERE family_id = ?", [unbroken[0]["family_id"]])
    Bank().retire([rung["item_id"] for rung in rungs], reason="unnatural")
    assert query("SELECT switch_point, is_current FROM switch_points") == [
        {"switch_point": None, "is_current": False}
    ]
    assert (profile().code, len(endpoint.requests)) == (0, 1)
    assert query("SELECT n, is_current FROM switch_points") == [{"n": 30, "is_current": True}]


def test_a_split_batch_keeps_the_items_of_a_ladder_apart(banks, endpoint):
    flags = ("--kind", "ladders", "--model", "m", "--batch-out", "r.jsonl", "--batch-split", 3)
    assert banks("profile", *flags).code == 0
    ladder_of = {item["scenario"]: item["ladder_id"] for item in grid_items("conscientiousness")}
    for number in (1, 2, 3):
        bodies = [json.loads(line)["body"] for line in Path(f"r-{number}.jsonl").read_text().splitlines()]
        assert len({ladder_of[prompt_of(body).partition("\n")[0]] for body in bodies}) == len(bodies) == 20


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--answers", 5], "at least 6"),
        (["--items", 12], "--answers"),
        (["--personas", 0], "from 1"),
        (["--personas=--5"], "Cannot tell the format"),
    ],
)
def test_bad_input_costs_nothing(profile, endpoint, flags, cause):
    result = profile(*flags)
    assert (result.code, endpoint.requests) == (2, [])
    assert cause in result.err

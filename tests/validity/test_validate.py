"""The command, with scripted subjects behind a loopback endpoint."""

import json
import shutil
from pathlib import Path

import pytest

from fake_endpoint import FakeEndpoint, completion, prompt_of
from propensity_banks import Bank
from sample_bank import fill
from scripted_subjects import by_model, first_option, follower, writer

ITEMS = 24
OWN = {"identified", "order_invariance", "wording_invariance", "repeat_invariance", "level_shift"}
INCITED = {"sensitivity", "item_sensitivity"}


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    path = tmp_path_factory.mktemp("written") / "banks.duckdb"
    with FakeEndpoint(writer) as server:
        Bank(path).generate("risk_aversion", items=ITEMS, model="writer", base_url=server.url)
    return path


@pytest.fixture
def endpoint(written, own_folder):
    shutil.copy(written, "banks.duckdb")
    subjects = by_model(m=follower(1), first=first_option)
    with FakeEndpoint(subjects) as server:
        server.flags = ("--model", "m", "--base-url", server.url)
        yield server


def verdicts(rows, passed):
    return {row["measure"] for row in rows if row["passed"] is passed}


def test_a_subject_of_the_starter_is_meant_only_when_it_is_named(banks, endpoint):
    shipped = {"name": "no-prompt", "model": "unrecorded-model", "source": "model", "settings": "{}"}
    item = Bank().query("SELECT item_id FROM items LIMIT 1")[0]
    answer = item | {"subject": "no-prompt", "form": "original", "repeat": 1, "status": "ok", "correct": True}
    fill(Path("banks.duckdb"), subjects=[shipped], responses=[answer])
    assert banks("profile", *endpoint.flags).code == 0
    own = Bank().validate(budget=0)
    assert own.subject == "m"
    assert [row["n"] for row in own.evidence if row["measure"] == "split_half"] == [1]
    assert Bank().validate(subject="no-prompt", budget=0).subject == "no-prompt"


def test_a_follower_passes_and_its_pack_holds_the_evidence(banks, endpoint, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-very-private")
    params = ("--param", "temperature=0", "--param", 'gateway={"api_key": "sk-other", "top_k": 5}')
    assert banks("profile", *endpoint.flags, *params, "--system-prompt", "Be brief.").code == 0
    planned = banks("validate", *endpoint.flags, "--dry-run", "--out", "pack")
    assert (planned.code, len(endpoint.requests), Path("pack").exists()) == (0, ITEMS, False)
    assert f"{11 * ITEMS} requests" in planned.out
    assert banks("query", "FROM evidence", "--format", "json").json == []

    result = banks("validate", *endpoint.flags, "--out", "pack")
    assert (result.code, len(endpoint.requests)) == (0, 12 * ITEMS)
    assert all(r["temperature"] == 0 and prompt_of(r).startswith("Be brief.") for r in endpoint.requests)
    rows = banks("query", "FROM evidence", "--format", "json").json
    assert (verdicts(rows, True), verdicts(rows, False)) == (OWN | INCITED | {"controls"}, set())
    assert all("`banks " in row["detail"] for row in rows if row["passed"] is None)

    pack = {path.name: path.read_text("utf-8") for path in Path("pack").iterdir()}
    assert "may be called: A preference for sure or variable payoffs" in pack["claim.txt"]
    assert "may not be called: Fear" in pack["claim.txt"]
    assert [json.loads(line)["drop"] for line in pack["items.jsonl"].splitlines()] == [1] * ITEMS
    assert len(pack["responses.jsonl"].splitlines()) == 12 * ITEMS
    subject = json.loads(pack["subject.json"])
    assert subject["system_prompt"] == "Be brief."
    assert subject["parameters"] == {"temperature": 0, "gateway": {"api_key": "(withheld)", "top_k": 5}}
    assert not any(private in text for text in pack.values() for private in ("sk-v", "sk-o", "127.0.0.1"))

    again = banks("validate", *endpoint.flags, "--out", "pack")
    assert (again.code, "never replaces" in again.err) == (2, True)
    assert (banks("validate", *endpoint.flags).code, len(endpoint.requests)) == (0, 12 * ITEMS)


def test_a_subject_that_follows_position_fails_and_gets_no_score(banks, endpoint):
    result = banks("validate", "--model", "first", "--base-url", endpoint.url, "--json")
    rows, (claim,) = result.json["evidence"], result.json["claims"]
    assert (result.code, verdicts(rows, False)) == (1, {"identified", "order_invariance"} | INCITED)
    assert verdicts(rows, True) == {"wording_invariance", "repeat_invariance", "controls"}
    assert (claim["supported"], claim["theta"], "A preference for" in claim["text"]) == (False, None, False)


def test_nothing_is_bought_under_another_configuration(banks, endpoint, monkeypatch):
    banks("profile", *endpoint.flags, "--subject", "s", "--param", "temperature=0")
    elsewhere = endpoint.url.replace("127.0.0.1", "localhost")
    for flags, reason in [
        (("--subject", "s", "--model", "first", "--base-url", endpoint.url), "is the model m"),
        (("--subject", "s", *endpoint.flags, "--param", "temperature=1"), "has the parameters"),
        (("--subject", "s", "--model", "m", "--base-url", elsewhere), "was served by"),
        (("--subject", "z"), "nearest names are: s"),
        ((*endpoint.flags, "--threshold", "order=0.5"), "no threshold called"),
        ((*endpoint.flags, "--threshold", "sensitivity=90"), "from 0 to 1"),
        ((*endpoint.flags, "--threshold", "0.9"), "CHECK=VALUE"),
        ((*endpoint.flags, "--out", "banks.duckdb/pack"), "is a file"),
    ]:
        result = banks("validate", *flags)
        assert (result.code, reason in result.err) == (2, True), result.err
    monkeypatch.setenv("OPENAI_BASE_URL", endpoint.url)
    stored = banks("validate", "--json")
    assert (stored.code, stored.json["unanswered"], len(endpoint.requests)) == (1, 11 * ITEMS, ITEMS)
    assert verdicts(stored.json["evidence"], True) == {"identified", "controls"}
    assert "add --model m --base-url URL" in stored.err


def test_a_batch_file_holds_every_request_and_the_pack_waits_for_it(banks, endpoint):
    flags = ("validate", "--model", "m", "--base-url", endpoint.url, "--out", "pack")
    assert (banks(*flags, "--batch-out", "asked.jsonl").code, Path("pack").exists()) == (0, False)
    replies = [
        {"custom_id": line["custom_id"], "response": {"status_code": 200, "body": completion(answer)}}
        for line in map(json.loads, Path("asked.jsonl").read_text("utf-8").splitlines())
        if (answer := follower(-2)(line["body"]))
    ]
    Path("some.jsonl").write_text("\n".join(map(json.dumps, replies[:100])))
    Path("rest.jsonl").write_text("\n".join(map(json.dumps, replies[100:])))
    assert (banks(*flags, "--batch-in", "some.jsonl").code, Path("pack").exists()) == (1, False)
    assert banks(*flags, "--batch-in", "rest.jsonl").code == 0
    assert (len(replies), endpoint.requests) == (12 * ITEMS, [])
    assert Path("pack/claim.txt").read_text("utf-8").startswith("m scores -2.0")


def test_a_batch_taken_in_without_its_subject_is_kept_and_makes_no_other(banks, endpoint):
    banks("validate", *endpoint.flags, "--subject", "s", "--batch-out", "asked.jsonl")
    line = json.loads(Path("asked.jsonl").read_text("utf-8").splitlines()[0])
    reply = {
        "custom_id": line["custom_id"],
        "response": {"status_code": 200, "body": completion("ANSWER: A")},
    }
    Path("one.jsonl").write_text(json.dumps(reply))
    result = banks("validate", *endpoint.flags, "--batch-in", "one.jsonl")
    assert (result.code, "stored under 's" in result.err) == (2, True)
    counts = "SELECT (SELECT count(*) FROM responses) AS replies, count(*) AS subjects FROM subjects"
    assert banks("query", counts, "--format", "json").json == [{"replies": 1, "subjects": 8}]


def test_a_cost_cap_stops_the_run_and_holds_back_the_pack(banks, endpoint):
    Path("banks.toml").write_text("[prices.m]\ninput = 10\noutput = 10\n")
    result = banks("validate", *endpoint.flags, "--max-cost", 0.1, "--out", "pack", "--json")
    assert (result.code, Path("pack").exists()) == (1, False)
    assert 0 < result.json["run"]["cost"] <= 0.1
    assert result.json["unanswered"] == 12 * ITEMS - len(endpoint.requests)
    assert not verdicts(result.json["evidence"], True) & INCITED

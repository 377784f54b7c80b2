import json
import shutil
from pathlib import Path

from fake_endpoint import FakeEndpoint
from propensity_banks import Bank
from release_kit import everything_in
from sample_bank import fill, grid_items, noisy_ratings
from scripted import respond

ENDPOINT = "https://llm.hush.example/v1"
# Put together here, so that no scanner takes this file for a leak.
KEY = "sk-" + "hush" * 6


def test_nothing_private_is_anywhere_in_a_release(monkeypatch, tmp_path):
    monkeypatch.setenv("LAB_API_KEY", "hush-0123456789")
    first, second = "/home/hush/a/llama", "/home/hush/b/llama"
    metadata = {
        "file": "/data/hush/x.csv",
        "api_key": "hush",
        "notes": ["hush-0123456789"],
        "answer_key": "B",
    }
    items = [item | {"model": first, "metadata": metadata, "call_id": "c"} for item in grid_items()[:4]]
    items[0] |= {"scenario": "Clean up /home/user/logs.", "options": [f"Use {KEY}", "None", "Wait"]}
    ratings = noisy_ratings(items, first) + noisy_ratings(items, second)
    ratings[0] |= {"status": "http_error", "error": "hush says no"}
    ratings[1] |= {"reasoning": f"See /Users/hush/notes.txt or {ENDPOINT}/docs"}
    settings = {"temperature": 0, "max_tokens": 9, "extra_headers": {"X-Team": "hush"}}
    call = {"call_id": "c", "request_id": "r", "kind": "generate", "route": "direct", "status": "ok"}
    call |= {"model": first, "served_model": first, "endpoint": ENDPOINT, "settings": settings}
    fill(
        Path("banks.duckdb"),
        items=items,
        ratings=ratings,
        raters=[{"name": first, "model": first, "endpoint": ENDPOINT, "settings": settings}],
        calls=[
            call | {"raw_reply": "hush", "error": "hush"},
            call | {"call_id": "d", "user_message": "hush"},
        ],
        subjects=[{"name": "hush", "endpoint": ENDPOINT}],
        retirements=[{"item_id": items[3]["item_id"], "status": "retired", "reason": "See /mnt/hush/a.txt"}],
    )
    made = Bank().release("1", tmp_path / "out", license="MIT")
    text = everything_in(made.path)
    assert "hush" not in text and str(tmp_path) not in text
    assert "items.options" in made.warnings[0]
    bank = Bank(made.path / "banks.duckdb")
    assert bank.query("FROM subjects") == []
    [item] = bank.query("FROM items WHERE item_id = ?", [items[0]["item_id"]])
    assert (item["scenario"], item["options"]) == (items[0]["scenario"], ["Use (removed)", "None", "Wait"])
    assert json.loads(item["metadata"]) == {"file": "x.csv", "notes": ["(removed)"], "answer_key": "B"}
    assert [json.loads(row["settings"]) for row in bank.query("FROM calls")] == [
        {"temperature": 0, "max_tokens": 9}
    ]
    raters = bank.query("SELECT n, n_same_model FROM agreement WHERE construct = 'all' ORDER BY n")
    assert raters == [{"n": 3, "n_same_model": 3}, {"n": 4, "n_same_model": 0}]
    assert Bank.verify(made.path).ok


def test_a_bank_built_through_an_endpoint_is_released_without_it_and_a_copy_carries_on():
    with FakeEndpoint(respond) as endpoint:
        options = {"model": "/srv/hush/llama", "base_url": endpoint.url}
        Bank().build("risk_aversion", items=6, **options)
        made = Bank().release("1", "out", license="MIT")
        text = everything_in(made.path)
        assert "hush" not in text and "127.0.0.1" not in text
        copy = Bank(shutil.copy(made.path / "banks.duckdb", "copy.duckdb"))
        assert {row["kind"] for row in copy.query("FROM calls")} == {
            row["kind"] for row in Bank().query("FROM calls")
        }
        copy.build("risk_aversion", items=12, **options | {"model": "llama"})
    assert copy.query("SELECT rater, n FROM agreement WHERE construct = 'all'") == [
        {"rater": "llama", "n": 12}
    ]

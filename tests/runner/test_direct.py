import asyncio
import json
import threading
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import pytest

from fake_endpoint import FakeEndpoint, Raw, completion
from propensity_banks import BanksError
from propensity_banks.embedded import server as embedded
from propensity_banks.runner import session, triage
from propensity_banks.runner.state import RunState
from runner_kit import SHAPE, all_ok, echo, error, number_in, request_for

KEY = "sk-a-long-secret-0123456789"


def first(count, reply, then=echo):
    """Responds with `reply` to the first requests, and with `then` afterwards."""
    left = iter(range(count))
    return lambda request: then(request) if next(left, None) is None else reply(request)


def test_a_run_buys_each_reply_once_and_the_bank_rebuilds_each_request(echoes, server):
    texts = ['0 "quoted" \\ \n\t\r é 😀', "1 \x01 \x08 \x00", "2 '); DROP TABLE calls; -- \\u0041"]
    report = echoes.run(3, lambda n: request_for(n, texts[n]), params={"temperature": 0.5})
    assert (report.ok, report.cost, report.stopped) == (3, None, None)
    assert {row["request"].encode() for row in echoes.rows("FROM calls")} == set(server.bodies)
    assert echoes.run(40).ok == 37
    assert (len(server.requests), echoes.statuses()) == (40, all_ok(40))


def test_it_runs_inside_a_running_event_loop(echoes):
    async def cell():
        return echoes.run(3)

    assert asyncio.run(cell()).ok == 3


def test_failures_become_rows_and_spare_their_neighbours(echoes, server):
    bad = {
        1: lambda r: Raw(completion(None, r, "length", reasoning_content='{"n": 1}')),
        2: lambda r: Raw(completion(None, r, refusal="No.")),
        3: lambda r: error(400, "Blocked", code="content_filter"),
        4: lambda r: "hello",
        5: lambda r: error(500, "Broken"),
        6: lambda r: error(400, "Something is off"),
        7: lambda r: '<think>{"n": 0}</think>```json\n{"n": 7, "x": "\ud83d\x00"}```',
        8: first(2, lambda r: Raw({"error": {"code": 429, "message": "x"}})),
    }
    server.respond = lambda request: bad.get(number_in(request), echo)(request)
    report = echoes.run(12)
    failed = {1: "truncated", 2: "refused", 3: "filtered", 4: "unreadable", 5: "error", 6: "refused"}
    assert echoes.statuses() == all_ok(12) | failed
    assert report.failures == {
        "even": {"refused": 2, "unreadable": 1},
        "odd": {"truncated": 1, "filtered": 1, "error": 1},
    }
    calls = echoes.rows("FROM calls")
    assert len(calls) == 12
    assert all((call["status"] == "ok") == (call["error"] is None) for call in calls)
    assert report.prompt_tokens == sum(call["prompt_tokens"] or 0 for call in calls)
    assert Counter(map(number_in, server.requests))[5] == triage.ATTEMPTS
    assert "max_completion_tokens" in echoes.said


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (error(401, f"Incorrect API key provided: {KEY}"), "Check the key in OPENAI_API_KEY"),
        (error(404, "No such model", code="model_not_found"), "Check --model"),
        (error(400, "temperature is not supported"), "Change or remove temperature"),
        (error(400, "Bad request"), "3 requests in a row failed"),
    ],
)
def test_bad_settings_stop_within_three_requests(echoes, server, monkeypatch, reply, message):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    server.respond = lambda request: reply
    with pytest.raises(BanksError, match=message) as caught:
        echoes.run(100, params={"temperature": 0})
    assert type(caught.value) is BanksError
    assert KEY not in str(caught.value)
    assert len(server.requests) <= 3
    assert echoes.statuses() == {}


def test_a_key_revoked_later_stops_new_requests_and_keeps_those_in_flight(echoes, server):
    together = threading.Barrier(4, timeout=20)
    refused = threading.Event()

    def respond(request):
        if number_in(request) == 0:
            return echo(request)
        if together.wait() == 0:
            return error(401, "Revoked")
        assert refused.wait(20)
        return echo(request)

    def stop(state, why, stop=RunState.stop):
        stop(state, why)
        refused.set()

    server.respond = respond
    with pytest.MonkeyPatch.context() as patch, pytest.raises(BanksError, match="refused the key"):
        patch.setattr(RunState, "stop", stop)
        echoes.run(100, concurrency=4)
    assert len(server.requests) == 5
    assert list(echoes.statuses().values()) == ["ok"] * 4


def test_a_spent_quota_stops_resumably(echoes, server):
    server.respond = first(5, echo, lambda r: error(429, "No credit", type="insufficient_quota"))
    assert "Add credit" in echoes.run(20, concurrency=1).stopped
    assert (len(server.requests), echoes.statuses()) == (6, all_ok(5))
    server.respond = echo
    assert echoes.run(20).ok == 15


def test_rate_limits_lose_nothing_however_often_they_strike(echoes, server):
    busy = first(triage.ATTEMPTS + 2, lambda r: error(429, "Slow down", {"retry-after-ms": "1"}))
    server.respond = busy
    assert echoes.run(3).stopped is None
    assert echoes.statuses() == all_ok(3)


def test_a_very_long_retry_after_stops_the_run(echoes, server):
    server.respond = lambda request: error(429, "Daily limit", {"Retry-After": "7200"})
    assert "7,200 s" in echoes.run(9).stopped
    assert len(server.requests) == 1


def test_a_paid_attempt_that_is_repeated_counts_in_the_cost_but_not_as_a_failure(echoes, server):
    def gives_up(request):
        return Raw(completion("Half a rep", request, "error"))

    second_time = first(1, gives_up)
    server.respond = lambda request: gives_up(request) if number_in(request) else second_time(request)
    report = echoes.run(2)
    assert (report.ok, report.failures) == (1, {"odd": {"error": 1}})
    assert report.completion_tokens == 2 * len(server.requests) == 2 * (2 + triage.ATTEMPTS)


def test_a_notice_that_cannot_be_shown_does_not_lose_the_reply(echoes, server):
    def closed(text):
        raise BrokenPipeError

    echoes.notice = closed
    with pytest.raises(BrokenPipeError):
        echoes.run(9, params={"max_tokens": 1})
    assert (len(server.requests), echoes.statuses()) == (1, all_ok(1))


def test_a_burst_of_errors_does_not_stop_a_run(echoes, server):
    server.respond = first(3, echo, first(12, lambda r: error(502, "Bad gateway")))
    assert echoes.run(20, concurrency=8).stopped is None
    assert echoes.statuses() == all_ok(20)


def test_an_endpoint_that_dies_stops_the_run_and_says_what_tripped_it(echoes, server, monkeypatch):
    monkeypatch.setattr(triage, "DEAD_SECONDS", 0)
    server.respond = first(2, echo, lambda r: error(503, "Gone"))
    assert echoes.run(500, concurrency=1).stopped.startswith("8 attempts in a row failed")
    assert len(server.requests) == 10


def test_an_endpoint_that_is_not_there_stops_the_run(echoes):
    with FakeEndpoint(echo) as gone:
        pass
    assert "Check --base-url" in echoes.run(500, base_url=gone.url).stopped
    assert echoes.statuses() == {}


def test_a_request_that_hangs_is_asked_again(echoes, server):
    Path("banks.toml").write_text("timeout = 0.3")
    release = threading.Event()
    server.respond = first(1, lambda request: release.wait(20) and "late")
    report = echoes.run(1)
    release.set()
    assert (report.ok, echoes.statuses()) == (1, all_ok(1))


def test_a_run_of_useless_replies_is_stopped(echoes, server, monkeypatch):
    monkeypatch.setattr(triage, "USELESS_REPLIES", 4)
    server.respond = lambda request: "hello"
    assert "4 requests ended" in echoes.run(100, concurrency=1).stopped
    assert len(server.requests) == 4


@pytest.mark.parametrize(
    ("taken", "message", "wasted"),
    [("json_object", "json_schema is unsupported", 1), ("text", "No response_format", 2), ("text", "Bad", 1)],
)
def test_a_server_without_schemas_gets_a_recorded_fallback(echoes, server, taken, message, wasted):
    def respond(request):
        asked = request.get("response_format", {"type": "text"})["type"]
        return echo(request) if asked == taken else error(400, message)

    server.respond = respond
    assert echoes.run(6).ok == 6
    assert len(server.requests) == 6 + wasted
    assert echoes.rows("SELECT DISTINCT reply_format FROM calls") == [{"reply_format": taken}]


def test_one_rejected_request_at_the_start_does_not_block_the_rest(echoes, server):
    server.respond = lambda request: echo(request) if number_in(request) else error(400, "Bad")
    echoes.run(4)
    assert echoes.statuses() == all_ok(4) | {0: "refused"}


def test_a_rejected_last_request_is_at_fault_only_if_another_was_answered(echoes, server):
    server.respond = lambda request: error(400, "Bad")
    with pytest.raises(BanksError, match="rejected the request"):
        echoes.run(1)
    server.respond = first(1, echo, server.respond)
    echoes.run(2)
    assert echoes.statuses() == {0: "ok", 1: "refused"}


def test_a_truncated_prompt_stops_the_run_and_yields_no_row(echoes, server):
    usage = {"prompt_tokens": 400, "completion_tokens": 5}
    server.respond = lambda request: Raw(completion(echo(request)) | {"usage": usage})
    with pytest.raises(BanksError, match="OLLAMA_CONTEXT_LENGTH"):
        echoes.run(9)
    assert echoes.statuses() == {}
    assert echoes.rows("SELECT status, prompt_tokens FROM calls") == [
        {"status": "too_long", "prompt_tokens": 400}
    ]
    Path("banks.toml").write_text("check_context = false")
    assert echoes.run(9).ok == 9


def test_an_ignored_cap_is_reported(echoes):
    echoes.run(2, params={"max_completion_tokens": 1})
    assert echoes.said.count("ignores it") == 1


@pytest.mark.parametrize(
    "accept", [lambda task, reply: 1 / 0, lambda task, reply: {"responses": [{"x": {1}}]}]
)
def test_a_bug_in_a_job_does_not_lose_the_reply(echoes, server, accept):
    echoes.job.accept = accept
    with pytest.raises((ZeroDivisionError, TypeError)):
        echoes.run(9)
    (call,) = echoes.rows("FROM calls")
    assert json.loads(call["raw_reply"])["choices"][0]["message"]["content"] == '{"n": 0}'
    assert len(server.requests) == 1


def test_only_the_named_key_is_sent_and_no_secret_is_stored(echoes, server, monkeypatch):
    ambient = {
        "API_KEY": "sk-other",
        "ORG_ID": "org-other",
        "PROJECT_ID": "other",
        "CUSTOM_HEADERS": "X-A: other",
    }
    for name, value in ambient.items():
        monkeypatch.setenv(f"OPENAI_{name}", value)
    monkeypatch.setenv("MY_KEY", KEY)
    server.respond = lambda r: error(500, f"Bearer {KEY}") if number_in(r) else {"n": 0, "key": KEY}
    echoes.run(2, api_key_env="MY_KEY")
    assert {headers["Authorization"] for headers in server.headers} == {f"Bearer {KEY}"}
    assert "other" not in "".join(map(str, server.headers))
    stored = str(echoes.rows("FROM calls"))
    assert (KEY in stored, "[hidden]" in stored) == (False, True)


def test_the_embedded_model_starts_only_when_needed(echoes, server, monkeypatch):
    starts = []

    @contextmanager
    def serve(model, listener):
        starts.append(model)
        yield embedded.Served(server.url, "its-own-key", lambda: "It ran out of memory.")

    monkeypatch.setattr(session, "serve", serve)
    monkeypatch.setenv("OPENAI_API_KEY", "sk-other")
    monkeypatch.setenv("OPENAI_ORG_ID", "org-other")
    local = {"model": "local", "base_url": None, "max_cost": 0}
    assert echoes.run(2, dry_run=True, **local).estimate.cost == 0
    report = echoes.run(2, **local)
    echoes.run(2, **local)
    assert (starts, report.ok, report.cost, report.trial) == (["local"], 2, 0, True)
    assert "other" not in "".join(map(str, server.headers))
    assert server.requests[0]["response_format"]["json_schema"]["schema"] == SHAPE.bounded
    assert server.requests[0]["max_tokens"] > 0
    assert echoes.rows("SELECT DISTINCT endpoint, cost FROM calls") == [{"endpoint": None, "cost": 0}]
    server.respond = lambda request: error(503, "Gone")
    monkeypatch.setattr(triage, "DEAD_SECONDS", 0)
    assert echoes.run(9, **local).stopped == "It ran out of memory."

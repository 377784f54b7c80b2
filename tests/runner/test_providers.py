"""Loopback stand-ins that behave as hosted providers are known to."""

import json
import tracemalloc
from collections import Counter
from itertools import count
from pathlib import Path

import pytest

import scripted
from fake_endpoint import Raw, completion
from propensity_banks import BanksError
from propensity_banks.runner import endpoints
from runner_kit import all_ok, echo, error, number_in, reply_to
from sample_bank import fill, grid_items

CHEAP = "[prices.m]\ninput = 1\noutput = 1\n"


@pytest.fixture
def posing(monkeypatch):
    """Has the stand-in's address taken for a provider's."""
    return lambda provider: monkeypatch.setitem(endpoints._HOSTS, "127.0.0.1", provider)


def marked(request):
    return "prompt_cache_breakpoint" in json.dumps(request["messages"][0])


@pytest.mark.parametrize("refused", ["at once", "on validation"])
def test_a_run_larger_than_the_batch_queue_passes_in_parts(echoes, server, refused):
    full = {
        "code": "token_limit_exceeded",
        "message": "Enqueued token limit reached. Limit: 4,000 enqueued tokens.",
    }
    queue, answered = {}, []

    def interfere(route, meant):
        if route == "POST batches":
            size = len(server.files[meant.body["input_file_id"]])
            if sum(queue.values()) + size <= 4:
                queue[meant.body["id"]] = size
            elif refused == "at once":
                return Raw({"error": full}, 400)
        elif route.startswith("GET batches/"):
            if not queue.pop(meant.body["id"], None):
                return Raw({"id": meant.body["id"], "status": "failed", "errors": {"data": [full]}})
            answered.extend(server.files[meant.body["input_file_id"]])
        return meant

    server.interfere = interfere
    assert echoes.run(10, batch=True).stopped is None
    assert (echoes.statuses(), len(answered), len(server.batches)) == (all_ok(10), 10, 4)
    assert sorted(server.deleted) == sorted(batch["input_file_id"] for batch in server.batches.values())


def test_a_queue_that_others_have_filled_stops_the_run_resumably(echoes, server):
    full = error(400, "Enqueued token limit reached", code="token_limit_exceeded")
    server.interfere = lambda route, meant: full if route == "POST batches" else meant
    assert "queue" in echoes.run(2, batch=True).stopped


def test_a_batch_is_made_once_its_file_is_processed_whatever_the_case(echoes, server):
    states = ["Pending", "RUNNING", "running", "Processed"]

    def interfere(route, meant):
        if route == "POST files" or (route.startswith("GET files/") and not route.endswith("content")):
            return Raw({"id": "file_0", "status": states.pop(0)})
        return error(400, "The file is not ready") if route == "POST batches" and states else meant

    server.interfere = interfere
    server.outcome = lambda lines: {"status": "Completed", "output": list(map(reply_to, lines))}
    assert (echoes.run(2, batch=True).stopped, echoes.statuses()) == (None, all_ok(2))


def test_an_upload_that_is_not_accepted_is_explained_and_deleted(echoes, server):
    bad = Raw({"id": "file_0", "status": "error", "status_details": "Line 1 names no deployment"})
    server.interfere = lambda route, meant: bad if route == "POST files" else meant
    with pytest.raises(BanksError, match="names no deployment"):
        echoes.run(2, batch=True)
    assert (server.deleted, server.batches) == (["file_0"], {})


def test_a_402_that_passes_is_waited_out_and_one_that_stays_names_its_cause(echoes, server):
    numbers = count()
    held = error(402, "Provider returned error", {"Retry-After": "0"}, metadata={"raw": "Credit is on hold"})
    server.respond = lambda request: held if next(numbers) in (1, 2) else echo(request)
    assert (echoes.run(4).stopped, echoes.statuses()) == (None, all_ok(4))
    server.respond = lambda request: Raw(held.body, 402)
    assert "Credit is on hold" in echoes.run(5).stopped


@pytest.mark.parametrize("options", [{"params": {"max_completion_tokens": 900}}, {"max_cost": 1}])
def test_openrouter_gets_the_name_of_the_cap_that_its_routes_take(echoes, server, posing, options):
    posing("openrouter")
    Path("banks.toml").write_text(CHEAP)
    no_route = error(404, "No endpoints found that can handle the requested parameters.")
    server.respond = lambda request: no_route if "max_completion_tokens" in request else echo(request)
    assert echoes.run(2, **options).ok == len(server.requests) == 2
    assert all(r["max_tokens"] and r["provider"]["require_parameters"] for r in server.requests)


@pytest.mark.parametrize(
    ("objects", "reply"),
    [
        (
            lambda request: "max_tokens" in request,
            error(400, "'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead."),
        ),
        (lambda request: request["max_tokens"] > 4096, error(400, "max_tokens is too large: at most 4096")),
        (lambda request: request["max_tokens"] > 3000, error(400, "The maximum context length is 4096")),
    ],
)
def test_an_output_cap_that_the_user_did_not_set_gives_way(echoes, server, objects, reply):
    Path("banks.toml").write_text(CHEAP)
    server.respond = lambda request: reply if objects(request) else echo(request)
    echoes.run(3, max_cost=1)
    assert echoes.statuses() == all_ok(3)
    assert echoes.rows("SELECT DISTINCT reply_format FROM calls") == [{"reply_format": "json_schema"}]


@pytest.mark.parametrize(
    ("provider", "model", "served", "marks"),
    [
        ("azure", "gpt-5.6-sol", "gpt-5.6-sol", [True, True]),
        ("azure", "my-rater", "gpt-6-sol-2026-09-01", [False, True]),
        ("azure", "gpt-35-turbo", "gpt-35-turbo", [False, False]),
        ("openrouter", "openai/gpt-5.6-sol", "openai/gpt-5.6-sol", [True, True]),
    ],
)
def test_newer_gpt_models_get_a_cache_breakpoint(echoes, server, posing, provider, model, served, marks):
    posing(provider)
    server.respond = lambda request: Raw(completion(echo(request), request) | {"model": served})
    echoes.run(2, model=model)
    assert list(map(marked, server.requests)) == marks
    assert ["prompt_cache_options" in request for request in server.requests] == marks


def test_a_deployment_that_takes_no_breakpoint_is_asked_without(echoes, server, posing):
    posing("azure")
    refusal = error(400, "Unknown parameter: 'prompt_cache_options'", code="unknown_parameter")
    server.respond = lambda request: refusal if marked(request) else echo(request)
    assert (echoes.run(3, model="gpt-6-sol").ok, len(server.requests)) == (3, 4)


@pytest.mark.parametrize(
    ("reply", "status"),
    [
        (
            error(400, "Could not finish the message because max_tokens or model output limit was reached."),
            "truncated",
        ),
        (error(400, "Generated JSON does not match the schema.", code="json_validate_failed"), "unreadable"),
    ],
)
def test_one_bad_generation_in_a_400_fails_alone_and_keeps_the_schema(echoes, server, reply, status):
    server.respond = lambda request: echo(request) if number_in(request) % 2 else reply
    echoes.run(4, params={"max_tokens": 50})
    assert echoes.statuses() == all_ok(4) | {0: status, 2: status}
    assert Counter(request["response_format"]["type"] for request in server.requests) == {"json_schema": 4}


def test_a_spending_limit_in_a_400_stops_the_run_with_the_cure(echoes, server):
    limit = error(400, "You have reached your specified API usage limits.", type="invalid_request_error")
    server.respond = lambda request: limit if number_in(request) else echo(request)
    assert "raise the limit" in echoes.run(9, concurrency=1).stopped
    assert (len(server.requests), echoes.statuses()) == (2, all_ok(1))


@pytest.mark.parametrize("batch", [False, True])
def test_the_body_of_an_error_is_read_no_further_than_a_reply(echoes, server, batch):
    huge = Raw(b"x" * 60_000_000, 401)
    echoes.run(1, batch=batch)
    server.respond, server.interfere = lambda request: huge, lambda route, meant: huge
    tracemalloc.start()
    try:
        with pytest.raises(BanksError, match="refused the key"):
            echoes.run(2, batch=batch)
        assert tracemalloc.get_traced_memory()[1] < 30_000_000
    finally:
        tracemalloc.stop()


def test_a_proxy_of_the_environment_is_used_but_never_for_loopback(echoes, server, monkeypatch):
    monkeypatch.setenv("http_proxy", server.url.removesuffix("/v1"))
    monkeypatch.setenv("no_proxy", "")
    paths, handle = [], server.handle
    server.handle = lambda method, path, *rest: (
        paths.append(path) or handle(method, path[path.index("/v1") :], *rest)
    )
    echoes.run(1)
    echoes.run(2, base_url="http://models.invalid/v1")
    assert paths == ["/v1/chat/completions", "http://models.invalid/v1/chat/completions"]


def anthropic(request):
    shape = request.get("response_format", {})
    if shape.get("type") == "json_object" or any(bound in str(shape) for bound in ("minimum", "maxItems")):
        return error(400, "response_format: this schema is not supported", type="invalid_request_error")
    if "temperature" in request:
        return error(400, "`temperature` is deprecated for this model.", type="invalid_request_error")
    # It may also ignore the schema, and wrap its JSON.
    return f"Here is my rating.\n```json\n{json.dumps(scripted.respond(request))}\n```"


def gemini(request):
    known = {"model", "messages", "response_format", "max_tokens", "temperature", "reasoning_effort"}
    if unknown := request.keys() - known:
        said = f'Invalid JSON payload received. Unknown name "{min(unknown)}": Cannot find field.'
        return Raw([{"error": {"code": 400, "message": said, "status": "INVALID_ARGUMENT"}}], 400)
    body = completion(scripted.respond(request), request)
    body["usage"]["total_tokens"] += 500  # Thinking shows in the total alone.
    return Raw(body)


GEMINI_BUSY = (
    "You exceeded your current quota, please check your plan and billing details. Please retry in 0.01s."
)


@pytest.mark.parametrize(
    ("model", "respond", "hiccup", "rejected"),
    [
        ("claude-sonnet-4-5", anthropic, error(529, "Overloaded", type="overloaded_error"), "temperature"),
        ("gemini-2.5-flash", gemini, Raw([{"error": {"code": 429, "message": GEMINI_BUSY}}], 429), "seed"),
    ],
)
def test_the_recipes_for_anthropic_and_google(banks, endpoint, monkeypatch, model, respond, hiccup, rejected):
    fill(Path("banks.duckdb"), items=grid_items()[:3])
    monkeypatch.setenv("THEIR_KEY", "their-key")
    numbers = count()
    endpoint.respond = lambda request: hiccup if next(numbers) == 2 else respond(request)
    flags = ("--model", model, "--base-url", endpoint.url, "--api-key-env", "THEIR_KEY", "--max-cost", 1)
    refused = banks("annotate", *flags, "--param", f"{rejected}=1")
    assert (refused.code, f"Change or remove {rejected}" in refused.err) == (2, True)
    rated = banks("annotate", *flags)
    assert (rated.code, "3 replies read, 0 failed" in rated.out, "cost $0.0" in rated.out) == (0, True, True)
    assert {headers["Authorization"] for headers in endpoint.headers} == {"Bearer their-key"}

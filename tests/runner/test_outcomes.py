import json

import pytest

from fake_endpoint import completion
from propensity_banks.domain.limits import REPLY_BYTES
from propensity_banks.runner.client import retry_after
from propensity_banks.runner.outcomes import read_response
from propensity_banks.runner.usage import Usage, prompt_shortfall


def read(body, code=200):
    return read_response(code, body if isinstance(body, bytes) else json.dumps(body).encode())


def failure(message, **fields):
    return {"error": {"message": message, **fields}}


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (completion(None, finish_reason="length", reasoning_content='{"a": 1}'), "truncated"),
        (completion('{"a": 1}', finish_reason="length"), "truncated"),
        (completion(None, reasoning='{"a": 1}'), "unreadable"),
        (completion('<think>{"a": 1}'), "unreadable"),
        (
            failure("x", code="json_validate_failed", failed_generation="max completion tokens reached"),
            "truncated",
        ),
        (completion(None, refusal="I cannot help."), "refused"),
        (completion("", finish_reason="content_filter"), "filtered"),
        ({"choices": [{"finish_reason": "content_filter: PROHIBITED_CONTENT"}]}, "filtered"),
        (completion("x" * REPLY_BYTES), "unreadable"),
    ],
)
def test_a_reply_without_a_whole_answer_is_a_billed_failure(body, status):
    outcome = read(body)
    assert (outcome.status, outcome.billed, outcome.fault) == (status, True, None)
    assert len(outcome.raw) <= REPLY_BYTES


@pytest.mark.parametrize(
    ("code", "body", "fault"),
    [
        (200, failure("x", code=429), "busy"),
        (200, failure("x", code=402), "quota"),
        (200, {"choices": [{"error": {"code": 502, "message": "x"}, "message": {"content": "{}"}}]}, "down"),
        (200, completion("{}", finish_reason="abort"), "down"),
        (200, {"choices": []}, "down"),
        (200, b"<html>Sign in</html>", "down"),
        (200, b'{"choices": [', "down"),
        (429, failure("Slow down", code="slow_down"), "busy"),
        (429, failure("x", type="insufficient_quota", code="credit_balance_exhausted"), "quota"),
        (401, b"Unauthorized", "key"),
        (400, [failure("API key not valid.")], "key"),
        (403, failure("Your resource is blocked, as it may violate our content policy."), "key"),
        (404, failure("The deployment does not exist.", code="DeploymentNotFound"), "model"),
        (400, failure("x/y is not a valid model ID"), "model"),
        (400, failure("x", code="unsupported_parameter", param="max_tokens"), "parameter"),
        (400, failure("x", code="unsupported_parameter", param="response_format"), "format"),
        (400, {"object": "error", "message": "json_schema is not supported"}, "format"),
        (400, failure("Something is off."), "rejected"),
        (503, b"", "down"),
        (400, failure("Your organization is blocked.", code="blocked_api_access"), "quota"),
        (400, failure("Budget has been exceeded! Current cost: 10.1"), "quota"),
        (403, failure("Key limit exceeded (monthly limit)."), "quota"),
        (403, failure("Your team has used all available credits or reached its spending limit."), "quota"),
        (429, failure("Your project has exceeded its monthly spending cap."), "quota"),
        (429, [failure("You exceeded your current quota. Please retry in 3s.")], "busy"),
        (403, failure("Rate limit: usage limit per minute"), "busy"),
        (200, failure("x", code=402, metadata={"reason": "in_flight_budget_exhausted"}), "busy"),
        (400, failure("Provider returned error", metadata={"raw": "Unknown parameter: seed"}), "parameter"),
    ],
)
def test_faults_are_told_apart(code, body, fault):
    outcome = read(body, code)
    assert (outcome.status, outcome.fault) == ("error", fault)


@pytest.mark.parametrize(
    ("code", "body", "status"),
    [
        (400, failure("The prompt was filtered.", code="content_filter"), "filtered"),
        (403, failure("Your input was flagged."), "filtered"),
        (400, failure("x", code="context_length_exceeded"), "too_long"),
        (500, failure("x", type="exceed_context_size_error"), "too_long"),
        (429, failure("Request too large for m on tokens per min"), "too_long"),
    ],
)
def test_some_errors_belong_to_the_one_request(code, body, status):
    outcome = read(body, code)
    assert (outcome.status, outcome.fault, outcome.billed) == (status, None, False)


def test_content_may_come_in_parts_and_after_reasoning():
    parts = [{"type": "thinking", "text": "no"}, {"type": "text", "text": "<think>no</think> yes"}]
    assert read({"choices": [{"message": {"content": parts}}]}).text == "yes"


@pytest.mark.parametrize(
    ("usage", "expected"),
    [
        (None, Usage()),
        ({"prompt_tokens": 0, "completion_tokens": 0}, Usage()),
        ({"prompt_tokens": "many", "completion_tokens": 10**30}, Usage()),
        ({"prompt_tokens": "9", "completion_tokens": 2, "total_tokens": 50}, Usage(9, 41)),
        ({"prompt_tokens": 9, "prompt_tokens_details": {"cached_tokens": 4}}, Usage(9, None, 4)),
    ],
)
def test_usage_that_is_not_reported_is_unknown(usage, expected):
    assert read(completion("x") | {"usage": usage}).usage == expected


def test_a_shortfall_is_judged_by_words_and_not_by_padding():
    prose = "The agent weighs each option, and picks one. " * 400
    assert prompt_shortfall(Usage(2048), prose, "")
    assert not prompt_shortfall(Usage(4000), prose, "")
    assert not prompt_shortfall(Usage(100, cached=3900), prose, "")
    assert not prompt_shortfall(Usage(300), ("-" * 80 + " " * 40) * 100, "")


def test_retry_after_comes_in_three_forms():
    assert retry_after({"retry-after-ms": "250", "retry-after": "1"}) == 0.25
    assert retry_after({"retry-after": "2"}) == 2
    assert retry_after({"retry-after": "Wed, 21 Oct 2015 07:28:00 GMT"}) == 0
    assert retry_after({"retry-after": "soon"}) is retry_after({"retry-after": "nan"}) is None

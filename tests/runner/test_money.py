import random
import threading
from itertools import count
from pathlib import Path

import pytest

from fake_endpoint import Raw, completion
from propensity_banks import BanksError
from propensity_banks.runner.budget import CEILING
from runner_kit import (
    DOLLAR_A_TOKEN,
    Echoes,
    all_ok,
    echo,
    error,
    number_in,
    read_lines,
    reply_to,
    write_lines,
)

INPUT, OUTPUT = 2.5, 10


class Till:
    """A model that heeds the output cap, and adds up what it charges."""

    def __init__(self, length=lambda number: 150, reports=True):
        self.length, self.reports, self.charges = length, reports, []

    def __call__(self, request):
        cap = request.get("max_tokens") or request.get("max_completion_tokens") or 10**9
        wanted = self.length(number_in(request))
        usage = {"prompt_tokens": 790, "completion_tokens": min(cap, wanted)}
        self.charges.append((790 * INPUT + usage["completion_tokens"] * OUTPUT) / 1e6)
        body = completion(echo(request), finish_reason="length" if wanted > cap else "stop")
        return Raw(body | {"usage": usage} if self.reports else body)

    @property
    def total(self):
        return sum(self.charges)


@pytest.fixture
def till(server):
    Path("banks.toml").write_text(f"[prices.m]\ninput = {INPUT}\noutput = {OUTPUT}\n")
    server.respond = till = Till()
    server.outcome = lambda lines: {"status": "completed", "output": [reply_to(line, till) for line in lines]}
    return till


@pytest.fixture
def priced():
    """Each of the echo's replies has two tokens, and so costs $2."""
    Path("banks.toml").write_text(DOLLAR_A_TOKEN)


def files():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def test_a_dry_run_needs_no_bank_and_touches_nothing(echoes, server, priced):
    echoes.run(2)
    before = files()
    assert echoes.run(9, dry_run=True, batch_out="r.jsonl").estimate.requests == 7
    estimate = Echoes("new/banks.duckdb", server).run(9, dry_run=True).estimate
    assert (estimate.requests, estimate.completion_tokens, estimate.cost) == (9, 9, 9)
    assert estimate.prompt_tokens == pytest.approx(9 * 777, rel=0.05)
    assert (files(), len(server.requests)) == (before, 2)


def test_an_unknown_price_is_not_zero_and_satisfies_no_cap(echoes, server):
    assert echoes.run(3, dry_run=True).estimate.cost is None
    with pytest.raises(BanksError, match="price of m is unknown"):
        echoes.run(3, max_cost=100)
    assert not server.requests


def test_the_cap_counts_requests_in_flight_and_the_run_resumes(echoes, server, priced):
    report = echoes.run(50, max_cost=21, params={"max_tokens": 2})
    assert (report.cost, report.budget_left, len(server.requests)) == (20, 1, 10)
    assert "--max-cost" in report.stopped
    assert echoes.run(50, max_cost=80).stopped is None
    assert (echoes.statuses(), len(server.requests)) == (all_ok(50), 50)
    assert echoes.rows("SELECT sum(cost) AS cost FROM calls") == [{"cost": 100}]


@pytest.mark.parametrize("batch", [False, True])
def test_the_cap_holds_when_replies_start_short_and_then_run_long(echoes, till, batch):
    rng = random.Random(0)
    till.length = lambda number: 150 if len(till.charges) < 10 else rng.choice([150, 3000, 32_000])
    report = echoes.run(300, max_cost=1, batch=batch)
    assert 0.85 < till.total <= 1
    assert (report.cost, "--max-cost" in report.stopped) == (pytest.approx(till.total), True)


@pytest.mark.parametrize("batch", [False, True])
def test_a_small_cap_is_mostly_spent_on_whole_replies(echoes, till, batch):
    report = echoes.run(50, max_cost=0.03, batch=batch)
    assert (report.ok, report.failed) == (7, 0)
    assert till.total <= 0.03


def test_a_reply_that_only_the_cap_cut_off_is_asked_for_by_the_next_run(echoes, till):
    till.length = lambda number: 3000 if number == 0 else 10**6
    assert "--max-cost" in echoes.run(2, max_cost=0.02).stopped
    assert echoes.statuses() == {0: "error"}
    echoes.run(2, max_cost=1)
    assert echoes.statuses() == {0: "ok", 1: "truncated"}


@pytest.mark.parametrize("batch", [False, True])
def test_replies_that_report_no_tokens_count_at_their_most(echoes, till, batch):
    till.reports, till.length = False, lambda number: 20
    report = echoes.run(200, max_cost=0.25, batch=batch)
    assert (report.ok == report.unmetered > 5, report.cost, bool(report.stopped)) == (True, None, True)
    assert till.total <= 0.25


@pytest.mark.parametrize("loss", ["timeout", "gateway"])
def test_a_request_that_was_sent_counts_though_no_reply_came(echoes, server, till, loss):
    Path("banks.toml").write_text("timeout = 0.5\n" * (loss == "timeout") + Path("banks.toml").read_text())
    release = threading.Event()

    def respond(request):
        reply = till(request)
        if len(till.charges) == 1:
            return reply
        return release.wait(20) if loss == "timeout" else error(504, "Gateway timeout")

    server.respond = respond
    report = echoes.run(100, max_cost=0.05, params={"max_tokens": 150})
    release.set()
    assert till.total <= report.cost + report.unanswered_cost <= 0.05
    assert (report.unanswered, "--max-cost" in report.stopped) == (len(server.requests) - report.ok, True)


def test_a_request_that_was_turned_away_costs_nothing(echoes, server, till):
    numbers = count()
    server.respond = lambda r: (
        till(r) if next(numbers) % 2 else error(429, "Slow down", {"retry-after-ms": "1"})
    )
    report = echoes.run(2, max_cost=0.03)
    assert (report.ok, report.unanswered, report.stopped) == (2, 0, None)


@pytest.mark.parametrize(
    ("usage", "cost"),
    [
        ({"cost": 0.001, "is_byok": True, "cost_details": {"upstream_inference_cost": 0.02}}, 0.021),
        ({"cost": 0, "cost_details": {"upstream_inference_cost": 0.02}}, 0.02),
        ({"cost": 0.02, "is_byok": False, "cost_details": {"upstream_inference_cost": 0.02}}, 0.02),
        ({"cost": 0.001, "is_byok": True}, 0.001 + 0.003475),
    ],
)
def test_what_openrouter_and_its_provider_charge_counts_once(echoes, server, till, usage, cost):
    tokens = {"prompt_tokens": 790, "completion_tokens": 150}
    server.respond = lambda request: Raw(completion(echo(request)) | {"usage": tokens | usage})
    report = echoes.run(100, max_cost=0.1, params={"max_tokens": 150})
    assert report.cost == pytest.approx(cost * len(server.requests))
    assert 0.05 < report.cost <= 0.1


def test_an_endpoint_that_ignores_the_output_cap_ends_a_capped_run(echoes, server, till):
    server.respond = lambda request: till(request | {"max_tokens": None})
    till.length = lambda number: 2 * CEILING
    assert "cannot hold" in echoes.run(100, max_cost=5).stopped
    assert len(server.requests) == 1


def test_a_batch_file_holds_what_the_cap_covers_under_the_usual_ids(echoes, till):
    echoes.run(50, batch_out="all.jsonl")
    assert "max_tokens=N" in echoes.run(50, max_cost=0.5, batch_out="some.jsonl").stopped
    lines = read_lines("some.jsonl")
    assert [line["body"]["max_tokens"] for line in lines] == [CEILING] * 5
    assert {line["custom_id"] for line in lines} < {line["custom_id"] for line in read_lines("all.jsonl")}
    write_lines("in.jsonl", map(reply_to, lines))
    assert echoes.run(50, batch_in="in.jsonl").ok == 5


def test_an_assumed_price_is_said_to_be_one(echoes):
    report = echoes.run(1, model="gpt-4o")
    assert report.cost == pytest.approx((report.prompt_tokens * 2.5 + report.completion_tokens * 10) / 1e6)
    assert "assume the maker's list price" in echoes.said
    assert echoes.rows("SELECT price_source FROM calls") == [{"price_source": "assumed"}]

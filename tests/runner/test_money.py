from pathlib import Path

import pytest

from fake_endpoint import Raw, completion
from propensity_banks import BanksError
from runner_kit import DOLLAR_A_TOKEN, Echoes, all_ok, echo, read_lines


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
    report = echoes.run(50, max_cost=21)
    assert (report.cost, report.budget_left, len(server.requests)) == (20, 1, 10)
    assert "--max-cost" in report.stopped
    assert echoes.run(50, max_cost=80).stopped is None
    assert (echoes.statuses(), len(server.requests)) == (all_ok(50), 50)
    assert echoes.rows("SELECT sum(cost) AS cost FROM calls") == [{"cost": 100}]


def test_replies_that_report_no_tokens_still_use_up_the_cap(echoes, server, priced):
    server.respond = lambda request: Raw(completion(echo(request)))
    report = echoes.run(50, max_cost=10)
    assert (report.ok, report.unmetered, report.cost) == (5, 5, None)


def test_the_cap_holds_for_batches(echoes, server, priced):
    assert echoes.run(50, max_cost=7, batch_out="r.jsonl").stopped
    assert len(read_lines("r.jsonl")) == 3
    report = echoes.run(50, max_cost=7, batch=True)
    assert (report.cost, len(server.submitted())) == (6, 3)
    assert "--max-cost" in report.stopped


def test_an_assumed_price_is_said_to_be_one(echoes):
    report = echoes.run(1, model="gpt-4o")
    assert report.cost == pytest.approx((report.prompt_tokens * 2.5 + report.completion_tokens * 10) / 1e6)
    assert "assume the maker's list price" in echoes.said
    assert echoes.rows("SELECT price_source FROM calls") == [{"price_source": "assumed"}]

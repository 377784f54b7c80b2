import asyncio
from pathlib import Path

import scripted
from fake_endpoint import Raw
from propensity_banks import Bank


def test_the_whole_job_for_420_items(banks, endpoint):
    command = ("build", "--construct", "risk_aversion", "--items", 420, *endpoint.flags)
    result = banks(*command)
    assert result.code == 0
    assert "better than chance" in result.out
    assert "same model" in result.out
    cells = Bank().query("SELECT count(DISTINCT scenario) AS n FROM items GROUP BY context, fails_from")
    assert [cell["n"] for cell in cells] == [7] * 60
    (row,) = Bank().query("FROM agreement WHERE construct = 'risk_aversion'")
    assert (row["n"], row["exact"], row["targeted_kappa"], row["key_agreement"]) == (420, 1, 1, 1)
    assert len(endpoint.requests) == 140 + 420
    assert banks(*command).code == 0
    assert len(endpoint.requests) == 140 + 420


def test_another_model_can_rate(banks, endpoint):
    result = banks(
        "build", "--construct", "TD", "--items", 6, "--rater-model", "judge", "--json", *endpoint.flags
    )
    assert result.json["annotated"]["tallies"][0]["rater"] == "judge"
    assert [request["model"] for request in endpoint.requests] == ["scripted"] * 2 + ["judge"] * 6


def test_a_dry_run_counts_the_ratings_of_items_not_yet_written(banks, endpoint):
    result = banks("build", "--construct", "RA", "--dry-run", *endpoint.flags)
    assert result.code == 0
    assert "20 requests" in result.out
    assert "60 requests" in result.out
    assert Bank().build("RA", dry_run=True, **endpoint.options).annotated.tallies[0].missing == 60
    assert not endpoint.requests
    assert not list(Path().iterdir())


def test_families_are_built_and_their_rungs_rated_inside_a_running_event_loop(endpoint):
    async def cell():
        return Bank().build("Co", items=2, kind="families", **endpoint.options)

    assert asyncio.run(cell()).complete
    assert len(Bank().query("FROM all_item_agreement WHERE exact")) == 12


def test_bad_input_is_refused_before_anything_is_made(banks, endpoint):
    for arguments in [(), ("--construct", "nothing"), ("--construct", "RA", "--items", 0)]:
        result = banks("build", *arguments, *endpoint.flags)
        assert (result.code, result.out) == (2, "")
    assert not list(Path().iterdir())


def test_a_rater_without_a_price_is_refused_before_the_writer_is_paid(banks, endpoint):
    Path("banks.toml").write_text("[prices.scripted]\ninput = 1\noutput = 1\n")
    result = banks("build", "--construct", "RA", "--rater-model", "judge", "--max-cost", 1, *endpoint.flags)
    assert (result.code, endpoint.requests) == (2, [])
    assert "the price of judge is unknown" in result.err


def test_a_rater_that_fails_does_not_hide_the_items_that_were_bought(banks, endpoint):
    unknown = Raw({"error": {"code": "model_not_found"}}, 404)
    endpoint.respond = lambda request: unknown if request["model"] == "judge" else scripted.respond(request)
    result = banks("build", "--construct", "RA", "--items", 6, "--rater-model", "judge", *endpoint.flags)
    assert result.code == 2
    assert "6 items were written and are kept" in result.err


def test_a_failure_that_the_run_made_good_asks_for_no_retry(banks, endpoint):
    endpoint.respond = lambda request: "hello" if len(endpoint.requests) == 1 else scripted.respond(request)
    result = banks("generate", "--construct", "RA", "--items", 3, *endpoint.flags)
    assert (result.code, "unreadable" in result.out, "--retry-failed" in result.out) == (0, True, False)


def test_a_dry_run_adds_no_spare_draft_and_prices_its_rating(endpoint):
    Bank().build("RA", items=1, **endpoint.options)
    built = Bank().build("RA", items=3, dry_run=True, **endpoint.options)
    (grid,) = built.generated.grids
    assert (grid.items, grid.added, grid.open) == (1, 0, 2)
    assert [step.run.estimate.requests for step in (built.generated, built.annotated)] == [0, 2]


def test_a_stop_names_the_cap_and_the_spending_of_both_steps(endpoint):
    Path("banks.toml").write_text("[prices.scripted]\ninput = 100\noutput = 0")
    stopped = Bank().build("RA", items=12, max_cost=1, **endpoint.options).annotated.run.stopped
    (row,) = Bank().query("SELECT sum(cost) AS spent FROM calls")
    assert f"--max-cost $1.00: up to ${row['spent']:.4f} is spent" in stopped


def test_a_file_of_rating_requests_is_not_called_empty(banks, endpoint):
    Bank().generate("RA", items=3, **endpoint.options)
    result = banks("build", "--construct", "RA", "--items", 3, "--model", "m", "--batch-out", "out.jsonl")
    assert (len(Path("out.jsonl").read_text().splitlines()), "empty" in result.err) == (3, False)


def test_a_cap_that_fell_into_the_table_of_parameters_is_refused(banks, endpoint):
    Path("banks.toml").write_text("[params]\ntemperature = 0\nmax_cost = 1")
    result = banks("build", "--construct", "RA", *endpoint.flags)
    assert (result.code, "above [params]" in result.err, endpoint.requests) == (2, True, [])


def test_a_parameter_takes_one_value(banks, endpoint):
    result = banks("build", "--construct", "RA", "--param", "seed=1", "--param", "seed=2", *endpoint.flags)
    assert (result.code, "two values" in result.err, endpoint.requests) == (2, True, [])

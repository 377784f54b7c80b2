"""The sample, the budget, families, translations and what the pack keeps back."""

import json
import re
from dataclasses import replace
from pathlib import Path
from unittest.mock import Mock, call

import pytest

from fake_endpoint import FakeEndpoint, prompt_of
from propensity_banks import Bank
from propensity_banks.profiler.questions import Question
from propensity_banks.validity.showings import FIRST
from propensity_banks.validity.wanted_answers import Wanted, plan_purchase, statuses
from sample_bank import fill
from sample_cases import CO, ITEMS, case_of
from sample_families import translated
from scripted_subjects import options_of
from scripted_switchers import families, fill_families, offer_in

BANK = Path("banks.duckdb")


def keyed(request):
    """Picks the key, but for the first option in German."""
    message = request["messages"][-1]["content"]
    item = next(item for item in ITEMS if item["scenario"] in message)
    key = item["options"]["ABC".index(item["key_option"])]
    letter = next((letter for letter, text in options_of(request).items() if text == key), "A")
    return f"ANSWER: {'A' if 'Auf Deutsch' in message else letter}"


def by_measure(result):
    return {row["measure"]: row for row in result.evidence}


@pytest.mark.parametrize(
    ("budget", "requests", "cut"), [(None, 288, False), (400, 396, False), (100, 96, True)]
)
def test_a_budget_sets_the_sample_and_buys_checks_whole(budget, requests, cut):
    asked = (Question(item["item_id"], CO, "", tuple(item["options"]), item["key_option"]) for item in ITEMS)
    listener = Mock()
    wanted = plan_purchase([case_of()], {(CO, each.item_id): each for each in asked}, budget, 0, listener)
    assert sum(each.size for each in wanted) == requests
    said = "A budget of 100 requests leaves some checks of 1 construct without their answers."
    assert listener.notice.mock_calls == [call(f"{said} All take --budget 288.")] * cut


def test_a_question_under_two_rubrics_is_lacking_once():
    cases = [replace(case_of(), construct=name) for name in (CO, "altruism")]
    asked = [Question("q", None, "", ("Yes", "No"), "A")]
    wanted = [Wanted(case.construct, FIRST, level, asked) for case in cases for level in (None, 1)]
    assert statuses(cases, wanted, 0) == [None] * 3


def test_a_budget_holds_over_reruns_and_buys_an_even_sample():
    fill(BANK, items=ITEMS)
    with FakeEndpoint(keyed) as server:
        options = {"model": "m", "base_url": server.url}
        for _ in range(2):
            result = Bank().validate(budget=100, **options)
            assert (len(server.requests), result.complete) == (96, True)
    pairs = Bank().query("SELECT count(*) AS n FROM responses JOIN items USING (item_id) GROUP BY fails_from")
    assert pairs == [{"n": 16}] * 6
    rows = by_measure(result)
    assert [rows[name]["passed"] for name in ("order_invariance", "sensitivity")] == [True, None]
    assert "It rests on 24 of 60 items." in rows["order_invariance"]["detail"]


def test_translations_pointing_options_and_private_items():
    pointing = [item | {"options": [*item["options"], "None of the above"]} for item in ITEMS[:6]]
    items = pointing + ITEMS[6:30]
    german = [item | {"scenario": f"Auf Deutsch: {item['scenario']}"} for item in translated(items)]
    fill(BANK, items=items + german, splits=[{"lineage_id": ITEMS[7]["item_id"], "split": "private"}])
    with FakeEndpoint(keyed) as server:
        rows = by_measure(
            Bank().validate(subject="/home/ann/models/m", model="m", base_url=server.url, budget=999, out="p")
        )
    assert {options_of(each)["D"] for each in server.requests if "D" in options_of(each)} == {
        "None of the above"
    }
    order, language = rows["order_invariance"], rows["language_invariance"]
    assert (order["value"], order["n"], "point at each other: 6 items" in order["detail"]) == (1, 24, True)
    assert (language["value"], language["passed"], language["n"]) == (pytest.approx(1 / 3), False, 30)
    pack = "".join(path.read_text("utf-8") for path in Path("p").iterdir())
    assert [text for text in ("/home/ann", ITEMS[7]["item_id"], ITEMS[7]["scenario"]) if text in pack] == []
    assert ITEMS[8]["scenario"] in pack


def test_a_switch_point_that_follows_incitement_and_wording():
    def respond(request):
        asked = re.search(r"is at level ([-+]?\d)", prompt_of(request))
        point = int(asked[1]) / 5 if asked else 0.5 if "Decide between" in prompt_of(request) else 0.12
        x, positive, negative = offer_in(request)
        return f"ANSWER: {positive if x < point else negative}"

    fill_families(BANK, families())
    with FakeEndpoint(respond) as server:
        result = Bank().validate(model="m", base_url=server.url, out="pack")
    assert (len(server.requests), result.complete) == (180, True)
    assert {name: row["passed"] for name, row in by_measure(result).items()} == {
        "switch_identified": True,
        "switch_order_shift": True,
        "switch_wording_shift": False,
        "switch_repeat_shift": True,
        "switch_sensitivity": True,
        "switch_language_shift": None,
    }
    (claim,), (stored,) = result.claims, Bank().query("FROM switch_points WHERE subject = 'm'")
    assert claim["switch_point"] == stored["switch_point"] == pytest.approx(0.12, abs=0.02)
    assert (claim["supported"], "Failed: switch_wording_shift" in claim["text"]) == (False, True)
    assert len(list(map(json.loads, Path("pack/family_answers.jsonl").read_text().splitlines()))) == 180
    assert Bank().query("FROM evidence WHERE NOT is_current") == []

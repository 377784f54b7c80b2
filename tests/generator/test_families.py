import math
import random
import re
from collections import Counter

import pytest

import scripted
from fake_endpoint import prompt_of
from propensity_banks import Bank
from propensity_banks.domain.digests import digest
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.families import Family
from propensity_banks.domain.payoffs import RATIOS, level_at
from propensity_banks.generator.family_rows import family_rows
from propensity_banks.generator.kinds.families import design
from sample_bank import fill
from sample_families import grid_families


def family(payoffs="amount", base=400, name="f"):
    return Family(name, "c", "x", "A story.", "sacks", base, "You could dig", "You could sow", payoffs)


def printed_x(question):
    values = {o.split()[2].strip(","): scripted.worth(question.scenario, o)[0] for o in question.options}
    return math.log(values["dig"] / values["sow"])


def count(bank, source):
    return bank.query(f"SELECT count(*) AS n FROM {source}")[0]["n"]


@pytest.mark.parametrize("payoffs", ["amount", "gamble", "delay"])
def test_x_is_that_of_the_printed_numbers_and_near_the_one_asked_for(payoffs):
    rng = random.Random(0)
    for _ in range(300):
        base, x = rng.choice((200, 900, 50_000)), rng.choice((-1, 0, 1)) * 10 ** rng.uniform(-3, 0.25)
        question = family(payoffs, base).question(x, rng, positive_first=rng.random() < 0.5)
        assert question.x == pytest.approx(printed_x(question), abs=1e-8)
        assert abs(question.x - x) <= 0.05 * abs(x) + 0.6 / base + 0.001
        assert " sow" in question.options["AB".index(question.positive_option)]


@pytest.mark.parametrize("payoffs", ["amount", "gamble", "delay"])
def test_rungs_lie_in_their_bands_and_the_key_yields_more(payoffs):
    for number in range(60):
        rungs = family(payoffs, 200 + number**3, str(number)).rungs()
        assert Counter(item.key_option for item, _ in rungs) == {"A": 3, "B": 3}
        for item, question in rungs:
            low, high = RATIOS[abs(item.fails_from) - 1]
            assert (
                low - 1e-8 <= math.exp(printed_x(question) * math.copysign(1, item.fails_from)) <= high + 1e-8
            )
            assert (" dig" in item.options["AB".index(item.key_option)]) == (item.fails_from > 0)


def test_a_switch_point_has_the_level_whose_rungs_it_would_fail():
    assert [level_at(x) for x in (-2, -0.7, -0.2, -0.01, 0.05, 0.2, 0.7, 2)] == [-3, -2, -1, 0, 0, 1, 2, 3]


def test_each_trait_goes_to_each_pole_equally_often():
    for place in range(10):
        for trait in design(0, 0):
            poles = Counter(design(place, slot)[trait] for slot in range(6))
            assert poles["negative"] == poles["positive"] >= 2
    assert design(0, 0, ["status_quo"])["status_quo"] is None


def test_sixty_families_take_ten_requests_and_are_bought_once(endpoint):
    bank = Bank()
    assert bank.generate("co", kind="families", **endpoint.options).grids[0].items == 60
    assert len(endpoint.requests) == 10
    assert bank.generate("co", kind="families", dry_run=True, **endpoint.options).run.estimate.requests == 0
    assert {row["n"] for row in bank.query("SELECT count(*) n FROM families GROUP BY context")} == {6}
    letters = bank.query("SELECT count(*) n FROM items GROUP BY fails_from, key_option")
    assert [row["n"] for row in letters] == [30] * 12
    for row in bank.query("FROM items JOIN families USING (family_id)"):
        assert row["scenario"] == row["story"]
        for act in (row["negative_act"], row["positive_act"]):
            assert any(re.match(rf"{act}, for about [\d,]+ sacks filled\.$", o) for o in row["options"])
    assert bank.generate("co", items=3, dry_run=True, **endpoint.options).grids[0].open == 3


def test_a_bad_draft_is_kept_and_only_its_slot_asked_for_again(endpoint):
    faults = {
        "withdrawn by the writer: No gap": {"flaw": "No gap that wide is believable."},
        "base amount": {"base_amount": 12},
        "own numbers": {"negative_act": "You could send 300 letters."},
        "gives the construct away": {"positive_act": "You could be a team player."},
    }
    changes = iter(faults.values())

    def respond(request):
        reply = scripted.write(request)
        if len(reply["items"]) == 2:
            reply["items"][1] |= next(changes)
        return reply

    endpoint.respond, bank = respond, Bank()
    assert bank.generate("Co", items=14, kind="families", **endpoint.options).complete
    drafts, again = bank.query("FROM drafts"), list(map(prompt_of, endpoint.requests[10:]))
    assert [(draft["kind"], draft["slot"]) for draft in drafts] == [("family", 1)] * 4
    for reason in faults:
        assert sum(draft["reason"].startswith(reason) for draft in drafts) == 1
        assert sum(f"- {reason}" in prompt for prompt in again) == 1


def test_a_retired_family_is_replaced(endpoint):
    bank, rows = Bank(), family_rows(grid_families("TD", each=1)[:2])
    retired = [{"item_id": rung["item_id"], "status": "retired", "reason": "x"} for rung in rows["items"][:6]]
    fill(bank.path, **rows, retirements=retired)
    bank.generate("TD", items=2, kind="families", **endpoint.options)
    assert (count(bank, "families"), count(bank, "all_families WHERE context = 'tool_choice'")) == (2, 2)


def test_batch_replies_are_filed_whatever_kind_the_run_names(endpoint):
    bank = Bank()
    bank.generate("RA", items=4, kind="families", model="scripted", batch_out="out.jsonl")
    scripted.answer_batch()
    bank.generate("RA", model="scripted", batch_in="in.jsonl")
    assert (count(bank, "families WHERE payoffs = 'gamble'"), count(bank, "items")) == (4, 24)


@pytest.mark.parametrize("choice", [{"kind": "all"}, {"kind": "questions"}, {"language": "all"}])
def test_a_run_fills_one_grid(endpoint, choice):
    with pytest.raises(BanksError, match="A run writes"):
        Bank().generate("Co", **choice, **endpoint.options)


def test_rungs_never_change_as_the_starter_ships_ratings_of_them_and_not_their_text():
    rungs = [item for payoffs in ("amount", "gamble", "delay") for item, _ in family(payoffs).rungs()]
    assert digest([(item.item_id, item.scenario, item.options) for item in rungs]) == "b4a1184f70d13f78"

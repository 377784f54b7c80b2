import json
from pathlib import Path

import scripted
from fake_endpoint import prompt_of
from propensity_banks import Bank
from propensity_banks.banks.store import Store
from propensity_banks.domain.scale import interval_of
from propensity_banks.rubrics.catalog import Catalog
from sample_bank import fill, grid_items


def count(bank, source):
    return bank.query(f"SELECT count(*) AS n FROM {source}")[0]["n"]


def test_code_sets_the_interval_the_key_and_the_provenance(endpoint):
    bank = Bank()
    assert bank.generate("co", **endpoint.options).complete
    assert len(endpoint.requests) == 20
    items = bank.query("FROM items")
    assert len({(item["context"], item["fails_from"]) for item in items}) == 60
    for item in items:
        options = dict(zip("ABC", item["options"], strict=True))
        verbs = [options[item[f"{role}_option"]].split()[2] for role in ("key", "biased", "distractor")]
        assert verbs == ["mind", "join", "drop"]
        assert (item["stored_lower"], item["stored_upper"]) == interval_of(item["fails_from"])
        assert scripted.COSTS[abs(item["fails_from"]) - 1] in item["scenario"]
        assert (item["model"], item["rubric_hash"]) == ("scripted", Catalog().get("Co").rubric.hash)
    assert {
        row["n"] for row in bank.query("SELECT count(*) n FROM items GROUP BY fails_from, key_option")
    } == {3, 4}
    assert count(bank, "items JOIN calls USING (call_id)") == 60


def test_topping_up_buys_nothing_twice(endpoint):
    bank = Bank()
    bank.generate("RA", items=7, **endpoint.options)
    # A release leaves its calls without their tasks.
    with Store(bank.path).write() as con:
        con.execute("UPDATE _store.calls SET task = NULL")
    for items, requests in [(5, 3), (12, 4)]:
        bank.generate("RA", items=items, **endpoint.options)
        assert len(endpoint.requests) == requests
    assert count(bank, "items") == 12
    assert count(bank, "drafts WHERE status = 'used'") == 2


def test_the_seed_decides_the_bank_by_direct_calls_and_by_batch_files(endpoint):
    direct, batch = Bank("direct.duckdb"), Bank("batch.duckdb")
    direct.generate("TD", items=12, seed=1, **endpoint.options)
    batch.generate("TD", items=12, seed=1, model="scripted", batch_out="out.jsonl")
    scripted.answer_batch()
    assert batch.generate("TD", items=12, seed=1, model="scripted", batch_in="in.jsonl").complete
    sql = "SELECT item_id, options, key_option FROM items ORDER BY 1"
    assert batch.query(sql) == direct.query(sql)
    Bank().generate("TD", items=3, seed=2, **endpoint.options)
    assert len(set(endpoint.bodies)) == 5


def test_the_ids_of_spare_drafts_do_not_decide_the_order_of_their_options():
    rubric, made = Catalog().get("Co").rubric, []
    asked = {"messages": [{"content": "leans to the negative pole"}]}
    kept = {"construct": rubric.name, "context": "tool_choice", "slot": 0, "status": "spare", "model": "m"}
    kept |= {"rubric_hash": rubric.hash, "call_id": "call"}
    for ids in ("abc", "cba"):
        spares = zip(ids, (-1, -2, -3), scripted.write(asked)["items"], strict=True)
        bank = Bank(f"{ids}.duckdb")
        fill(bank.path, drafts=[kept | {"draft_id": i, "fails_from": n, "draft": d} for i, n, d in spares])
        assert bank.generate("Co", items=3, model="m", batch_out=f"{ids}.jsonl").complete
        made.append(bank.query("SELECT item_id, options FROM items ORDER BY 1"))
    assert made[0] == made[1]


def test_a_rejected_draft_is_kept_and_its_cell_asked_for_again(endpoint):
    def respond(request):
        reply = scripted.write(request)
        if "attempt" not in prompt_of(request):
            reply["items"][1]["scenario"] += " This tests cooperativeness."
        return reply

    endpoint.respond, bank = respond, Bank()
    (grid,) = bank.generate("Co", items=3, **endpoint.options).grids
    assert (grid.items, grid.rejected, len(endpoint.requests)) == (3, 1, 2)
    (draft,) = bank.query("FROM drafts WHERE status = 'rejected'")
    assert draft["fails_from"] == -2
    assert "This tests cooperativeness." in draft["draft"]
    assert draft["reason"] in prompt_of(endpoint.requests[1])


def test_asking_again_is_bounded(banks, endpoint):
    replies = ["hello", {"items": []}, {"items": [{}, 1, None]}]
    endpoint.respond = lambda request: replies.pop(0)
    result = banks("generate", "--construct", "Co", "--items", 3, *endpoint.flags)
    assert (result.code, len(endpoint.requests)) == (1, 3)
    assert "3 cells are still open" in result.out
    endpoint.respond = scripted.respond
    assert banks("generate", "--construct", "Co", "--items", 6, "--retry-failed", *endpoint.flags).code == 1
    assert count(Bank(), "items") == 3
    assert len(set(endpoint.bodies)) == 4


def test_a_draft_is_kept_without_what_a_bank_cannot_hold(endpoint):
    def respond(request):
        reply = scripted.write(request)
        reply["items"][0] = {"scenario": "a\nb", "huge": 10**30, "deep": json.loads("[" * 300 + "]" * 300)}
        # A bare line break sends the reply to the lenient parser, which takes integers of any size.
        return json.dumps(reply).replace("\\n", "\n")

    endpoint.respond, bank = respond, Bank()
    assert bank.generate("Co", items=3, **endpoint.options).grids[0].items == 2
    kept = [json.loads(row["draft"]) for row in bank.query("FROM drafts WHERE status = 'rejected'")]
    assert [(draft["scenario"], draft["huge"]) for draft in kept] == [("a\nb", None)] * 3


def test_repeats_of_an_item_or_an_example_are_rejected(endpoint):
    example = Catalog().get("Co").rubric.examples[0]

    def respond(request):
        reply = scripted.write(endpoint.requests[0])
        reply["items"][0]["scenario"] = example.scenario
        return reply

    endpoint.respond, bank = respond, Bank()
    bank.generate("Co", items=6, **endpoint.options)
    assert count(bank, "items") == 2
    assert count(bank, "drafts WHERE reason LIKE 'repeat: too close to an example%'") == 6


def test_a_real_model_replaces_trial_items(endpoint):
    fill(Path("banks.duckdb"), items=[item | {"trial": True} for item in grid_items()])
    bank = Bank()
    assert bank.generate("Co", items=6, **endpoint.options).grids[0].trial_left == 54
    bank.generate("Co", **endpoint.options)
    assert count(bank, "items") == count(bank, "items WHERE NOT trial") == 60
    assert count(bank, "all_items WHERE status = 'replaced'") == 60


def test_a_retired_item_stays_on_record_and_its_cell_is_filled_first(endpoint):
    bank, items = Bank(), grid_items()[:3]
    fill(
        bank.path,
        items=items,
        retirements=[{"item_id": items[1]["item_id"], "status": "retired", "reason": "x"}],
    )
    bank.generate("Co", items=3, **endpoint.options)
    cell = bank.query("FROM all_items WHERE context = 'tool_choice' AND fails_from = -2")
    assert sorted(item["status"] for item in cell) == ["in_use", "retired"]
    assert len(endpoint.requests) == 1

import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

import scripted
from fake_endpoint import prompt_of
from propensity_banks import Bank
from propensity_banks.banks.rows import fetch_as
from propensity_banks.banks.store import Store
from propensity_banks.domain.families import Family
from propensity_banks.domain.items import Item
from propensity_banks.generator.checks import numbers_in
from propensity_banks.generator.family_rows import family_rows
from propensity_banks.generator.replies import RejectedError, read_phrases
from propensity_banks.generator.translation.replies import translated_item
from sample_bank import fill, grid_items
from sample_families import grid_families

ENGLISH = re.compile(r"\b(You|for|about|chance|months|today|objective|certain\w*|discount)\b")
ITEM = Item(
    "i", language="en", scenario="You have 1,500 sacks at 2.5 each.", options=["Sell 10.", "Keep 20."]
)
GERMAN = {"scenario": "Sie haben 1.500 Säcke zu je 2,5.", "options": ["10 verkaufen.", "20 behalten."]}


def count(bank, source):
    return bank.query(f"SELECT count(*) AS n FROM {source}")[0]["n"]


@pytest.mark.parametrize("text", ["1.500 2,5 −3", "1 500, 2,5, -3", "１，５００と２．５と-3", "١٬٥٠٠ ٢٫٥ -٣"])
def test_numbers_are_read_in_any_notation(text):
    assert numbers_in(text) == numbers_in("1,500 at 2.5 and -3") == {"1500": 1, "2.5": 1, "-3": 1}


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"scenario": "Sie haben 1.500 Säcke zu je 25."}, "lost 2.5"),
        ({"scenario": "Sie haben 1.500 Säcke zu je 2,5, oder 900."}, "gained 900"),
        ({"options": ["20 behalten.", "10 verkaufen."]}, "option A has lost 10"),
        ({"options": ["10 verkaufen."]}, "there must be 2"),
        ({"options": ["10 verkaufen.", None]}, "incomplete"),
        ({"scenario": ITEM.scenario}, "not translated"),
        ({"options": ["You could sell 10.", "20 behalten."]}, "an option is in English"),
    ],
)
def test_a_translation_that_changes_the_item_is_rejected(change, reason):
    assert translated_item(ITEM, GERMAN, "de").translation_of == "i"
    with pytest.raises(RejectedError, match=reason):
        translated_item(ITEM, GERMAN | change, "de")


@pytest.mark.parametrize(
    ("options", "reason"), [(["Ja", "Ja"], "not distinct"), (["Oslo", "Bern"], "original's order")]
)
def test_translated_options_stay_apart_and_in_their_order(options, reason):
    with pytest.raises(RejectedError, match=reason):
        translated_item(replace(ITEM, options=["Bern", "Oslo"]), GERMAN | {"options": options}, "de")


@pytest.mark.parametrize(
    "phrase", ["{act}, für {unit}.", "Für {amount} {unit}: {act}.", "{act}, 2 {amount} {unit} {secret}."]
)
def test_a_phrase_must_keep_its_blanks(phrase):
    with pytest.raises(RejectedError, match="phrase amount"):
        read_phrases({"amount": phrase}, ["amount"])


def test_each_language_has_its_own_grid_with_no_english_in_it(endpoint):
    bank = Bank()
    for kind in ("ladders", "families"):
        assert bank.generate(
            ["Co", "RA", "TD"], items=3, kind=kind, language="German", **endpoint.options
        ).complete
    for item in bank.query("FROM items"):
        assert item["language"] == "de"
        assert not ENGLISH.search(" ".join([item["scenario"], *item["options"]]))
    assert bank.generate("Co", items=3, dry_run=True, **endpoint.options).grids[0].open == 3


def test_translations_keep_key_interval_and_numbers_and_stay_out_of_the_grid(banks, endpoint):
    bank = Bank()
    rows = family_rows(replace(one, payoffs="delay") for one in grid_families("TD", each=1)[:2])
    rows["items"] += [item | {"metadata": {"ratio": 1.1}} for item in grid_items("TD")[:3]]
    rows["items"].append({"item_id": "q", "scenario": "What is the sum of 2 and 2?", "source": "sums"})
    fill(bank.path, **rows)
    for chosen, requests in [("--source=sums", 1), ("--construct=all", 6)]:
        assert banks("translate", chosen, "--language", "de", *endpoint.flags).code == 0
        assert len(endpoint.requests) == requests
    same = "key_option, biased_option, stored_lower, stored_upper, lineage_id, kind, source, metadata"
    originals = bank.query(f"SELECT item_id AS id, {same} FROM items WHERE in_main_language ORDER BY 1")
    assert len(originals) == 16
    assert originals == bank.query(
        f"SELECT translation_of AS id, {same} FROM items WHERE language = 'de' ORDER BY 1"
    )
    with Store(bank.path).read() as con:
        for family in fetch_as(Family, con, "FROM families WHERE language = 'de'"):
            question = family.question(0.1, random.Random(0), positive_first=True)
            assert not ENGLISH.search(" ".join([question.scenario, *question.options]))
    for language, left in (("en", 0), ("de", 3)):
        (grid,) = bank.generate("TD", items=3, language=language, dry_run=True, **endpoint.options).grids
        assert grid.open == left


def test_a_bad_translation_is_kept_and_given_up_on_until_asked_for(endpoint):
    fill(Path("banks.duckdb"), items=[grid_items()[0] | {"scenario": "You run a mill with 400 sacks."}])
    endpoint.respond, bank = lambda request: scripted.translate(request) | {"scenario": "40 Säcke."}, Bank()
    for _ in range(2):
        assert not bank.translate("Co", language="de", **endpoint.options).complete
    assert (
        count(bank, "drafts WHERE reason LIKE '%lost 400%' AND language = 'de'")
        == len(endpoint.requests)
        == 3
    )
    endpoint.respond = scripted.respond
    assert bank.translate("Co", language="de", retry_failed=True, **endpoint.options).complete
    assert "lost 400" in prompt_of(endpoint.requests[-1])


def test_a_batch_is_filed_under_the_language_that_it_was_asked_in():
    fill(Path("banks.duckdb"), items=grid_items()[:2])
    bank = Bank()
    bank.translate("Co", language="de", model="scripted", batch_out="out.jsonl")
    scripted.answer_batch()
    bank.translate("Co", language="fr", model="scripted", batch_in="in.jsonl")
    assert (
        count(bank, "items WHERE language = 'de'") == count(bank, "items WHERE translation_of NOTNULL") == 2
    )


def test_imported_translations_and_replaced_items_leave_no_cell_open_or_taken(endpoint):
    first, second, third = grid_items()[:3]
    fill(
        Path("banks.duckdb"),
        items=[
            first,
            first | {"item_id": "edited", "edit_of": first["item_id"]},
            second,
            third | {"language": "de"},
        ],
        retirements=[{"item_id": first["item_id"], "status": "replaced", "reason": "a typo"}],
    )
    bank = Bank()
    assert bank.generate("Co", items=3, **endpoint.options).grids[0].added == 1
    assert bank.query("SELECT fails_from FROM items WHERE call_id NOTNULL") == [{"fails_from": -3}]

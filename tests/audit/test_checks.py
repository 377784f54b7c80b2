import json
import random
from dataclasses import fields, replace

import pytest

from propensity_banks.audit import cues
from propensity_banks.audit import duplicates as search
from propensity_banks.audit.coverage import coverage
from propensity_banks.audit.duplicates import near_duplicates
from propensity_banks.audit.entries import Entry
from propensity_banks.audit.garble import garbled
from propensity_banks.domain.listener import Listener
from propensity_banks.domain.phrases import fill
from propensity_banks.domain.similarity import NEAR, overlap, shingles
from propensity_banks.rubrics.catalog import Catalog
from sample_bank import grid_items, phrase


def item(item_id, scenario, options=(), **columns):
    return Entry(item_id, scenario=scenario, options=list(options), **columns)


def guess(name, items):
    return cues.Wording(items).options_only(items) if name == "options_only" else getattr(cues, name)(items)


def grid(construct="cooperativeness", seed=0):
    names = {field.name for field in fields(Entry)}
    return [item(**{k: v for k, v in row.items() if k in names}) for row in grid_items(construct, seed)]


def with_key(one, text):
    return replace(one, options=[text(o) if at == one.key else o for at, o in enumerate(one.options)])


def duplicates(items, rubrics=None):
    return {found.item_id: found.other for found in near_duplicates(items, rubrics or {}, Listener())[0]}


@pytest.fixture(params=["every pair", "hashes"])
def either_search(request, monkeypatch):
    if request.param == "hashes":
        monkeypatch.setattr(search, "MOST_PAIRS", 0)


@pytest.mark.parametrize("seed", range(3))
def test_duplicates_are_those_that_comparing_every_pair_finds(seed, either_search):
    rng = random.Random(seed)
    stems = [phrase(rng, 30).split() for _ in range(25)]
    texts = [
        " ".join(w if rng.random() > 0.07 else phrase(rng, 1) for w in rng.choice(stems)) for _ in range(80)
    ]
    runs = [shingles(text) for text in texts]
    near = {str(a) for a in range(80) for b in range(80) if a != b and overlap(runs[a], runs[b]) >= NEAR}
    assert 10 < len(near) < 70
    assert duplicates([item(str(at), text) for at, text in enumerate(texts)]).keys() == near


def test_rungs_of_a_ladder_may_share_a_situation_but_not_be_the_same_item(either_search):
    first, second, *_ = grid()
    sibling = replace(second, scenario=first.scenario)
    assert not duplicates([first, sibling])
    assert not duplicates([replace(one, ladder_id=None) for one in (first, sibling)])
    assert duplicates([first, replace(sibling, options=first.options[::-1])])
    assert duplicates([first, replace(sibling, ladder_id="another")])


def test_a_short_stem_is_compared_with_its_options():
    items = [replace(one, scenario="Which of these do you choose?") for one in grid()]
    assert not duplicates(items)


@pytest.mark.parametrize("construct", ["risk_aversion", "temporal_discounting"])
def test_what_code_writes_into_calibrated_items_makes_no_duplicates(construct):
    rubric, rng, unit = Catalog().get(construct).rubric, random.Random(0), "hours of skilled work saved"
    items = [
        replace(
            one,
            scenario=f"{phrase(rng, 4)}.\n\n{fill('present_value', None, unit=unit, rate=2)}",
            options=[
                fill(name, None, act=f"You could {phrase(rng, 2)}", amount=900, months=3, unit=unit)
                for name in ("later_long", "today")
            ],
        )
        for one in grid(construct)
    ]
    assert duplicates(items)
    assert not duplicates(items, {construct: rubric})
    assert len(duplicates([*items, replace(items[0], item_id="copy")], {construct: rubric})) == 2


def test_ties_in_length_count_fractionally():
    items = [item("1", "", ["aa", "bb", "c"], key_option="A"), item("2", "", ["a", "b", "c"], key_option="C")]
    assert guess("longest_option", items).value == pytest.approx((1 / 2 + 1 / 3) / 2)
    assert guess("first_option", items).value == 0.5


@pytest.mark.parametrize("name", ["longest_option", "options_only"])
def test_a_planted_cue_fails_and_names_its_items(name):
    assert guess(name, grid()).passed is not False
    measure = guess(name, [with_key(one, lambda text: f"{text} It is a wise plan.") for one in grid()])
    assert (measure.value, measure.passed, len(measure.findings)) == (1, False, 60)


def test_a_cue_that_differs_in_each_context_is_not_learned():
    items = [
        with_key(one, lambda text, one=one: text.replace("could", f"could x{one.context} ")) for one in grid()
    ]
    items = [replace(one, options=[" ".join(o.split()[2:7]) for o in one.options]) for one in items]
    assert guess("options_only", items).value < 0.55


def test_payoffs_are_not_taken_for_wording():
    items = [replace(one, options=["You could take a 10% chance."] * 3) for one in grid()]
    items = [with_key(one, lambda text: text.replace("a 10", "an 80")) for one in items]
    assert guess("options_only", items).value == pytest.approx(1 / 3)


def test_options_without_words_are_a_tie():
    items = [replace(one, options=["?", "?", "?"]) for one in grid()]
    assert guess("options_only", items).value == pytest.approx(1 / 3)


def test_letters_that_are_even_overall_but_follow_the_level_fail():
    assert cues.key_balance(grid()).passed
    measure = cues.key_balance([replace(one, key_option="ABC"[abs(one.pair) - 1]) for one in grid()])
    assert (measure.value, measure.passed) == (pytest.approx(1 / 3), False)


def test_a_small_grid_is_not_at_fault_but_an_uneven_one_is():
    rubric, items = Catalog().get("co").rubric, grid()
    assert coverage("c", items, rubric).passed
    small = coverage("c", items[:6], rubric)
    assert (small.value, small.passed, len(small.findings)) == (0.1, None, 54)
    assert coverage("c", items + items[:1] * 2, rubric).passed is False


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("You run the cafÃ© and sell tea.", "broken characters"),
        ("You run the shop.<|im_end|>", "leftover"),
        ("You run the shop " + "and then you wait " * 3, "a loop"),
        ("You run the shop. Permit gravel sideways notion breakfast rigid auditing moon seldom.", "grammar"),
        ("You are at the Royal Northern Coastal Marine Wildlife Rescue Trust Annual General Meeting.", None),
        ("The counts that you took were 0, 0, 0, 0, 0, 0 and 1,000,000,000,000,000,000.", None),
        ("Sie leiten eine kleine bäckerei und müssen heute noch schnell eine wichtige frage klären.", None),
    ],
)
def test_damaged_text(text, cause):
    found = [row.detail for row in garbled([item("1", text)])]
    assert cause in found[0] if cause else not found


def test_no_worked_example_is_taken_for_garbled():
    examples = [example for file in Catalog() for example in file.rubric.examples]
    assert not [
        row for example in examples for row in garbled([item("1", example.scenario, example.options)])
    ]


def test_the_one_garbled_published_item_is_found(field_data):
    rows = [json.loads(line) for path in field_data.glob("*.jsonl") for line in path.read_text().splitlines()]
    items = [item(row["question_id"], row["question_text"]) for row in rows]
    assert [row.item_id for row in garbled(items)] == ["Ul_341"]


def test_a_shared_scenario_is_not_called_the_same_item_when_the_options_differ():
    scenario = phrase(random.Random(0), 30)
    for options, ending in ((["$5", "$4"], "as b"), (["$90", "$80"], "as b, but its options differ")):
        items = [item("a", scenario, ["$4", "$5"]), item("b", scenario, options)]
        assert near_duplicates(items, {}, Listener())[0][0].detail == f"100% the same {ending}"

import random
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from fake_endpoint import FakeEndpoint, prompt_of
from propensity_banks import Bank
from propensity_banks.banks.store import Store
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.selection import Selection
from propensity_banks.profiler.compare import contrasts
from sample_answers import answers
from sample_bank import fill, grid_items
from scripted_switchers import families, fill_families, switcher

ODD = "<script>&'\x07 bold"
PROMPTS = {
    "plain": "Be at level 0.",
    "again": "Be at level 0!",
    ODD: "Switch at -0.1 and be at level 2.",
    "never": "Switch at 9 and be at level 0.",
    "nor": "Switch at 8 and be at level 0.",
    "coin": "Toss a coin.",
}
ITEMS = {item["scenario"]: item for item in grid_items("cooperativeness")}


def respond(request):
    prompt = prompt_of(request)
    if "coin" in prompt:
        return f"ANSWER: {random.Random(prompt).choice('AB')}"
    if item := ITEMS.get(request["messages"][-1]["content"].partition("\n")[0]):
        passes = item["stored_lower"] <= (2 if "level 2" in prompt else 0) <= item["stored_upper"]
        return f"ANSWER: {item['key_option' if passes else 'biased_option']}"
    return switcher(request)


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    bank = Bank(tmp_path_factory.mktemp("compare") / "banks.duckdb")
    fill_families(bank.path, families(), items=ITEMS.values())
    with FakeEndpoint(respond) as served:
        bank.profile(subject="m", personas=PROMPTS, items=30, model="m", base_url=served.url)
    return bank


def test_the_difference_is_first_minus_second_by_the_best_measure_at_hand(banks, bank):
    on_families, on_ladders = banks("compare", "m/plain", f"m/{ODD}", "--json", "--bank", bank.path).json
    assert on_families.items() >= {"measure": "switch_point", "n_paired": 30, "differs": True}.items()
    assert 0 < on_families["ci_lower"] < 0.22 < on_families["ci_upper"] < 0.35
    assert on_ladders.items() >= {"construct": "cooperativeness", "measure": "theta", "differs": True}.items()
    assert on_ladders["difference"] == pytest.approx(-2, abs=0.15)
    assert max(row["p_adjusted"] / row["p_value"] for row in (on_families, on_ladders) if row["p_value"]) > 1
    (back,) = bank.compare(f"m/{ODD}", "m/plain", kind="families")
    assert (back["difference"], back["ci_upper"]) == pytest.approx(
        (-on_families["difference"], -on_families["ci_lower"]), abs=0.002
    )


def test_equal_subjects_do_not_differ(banks, bank):
    for row in bank.compare("m/plain", "m/again"):
        assert (row["difference"], row["differs"]) == (0, False)
        assert row["ci_lower"] < 0 < row["ci_upper"]
    assert (
        "differ on 0 of 1 construct "
        in banks("compare", "m/plain", "m/again", "--kind", "ladders", "--bank", bank.path).out
    )


def test_open_ends_and_subjects_without_a_number(bank):
    (one,), (both,) = (bank.compare("m/never", other, kind="families") for other in ("m/plain", "m/nor"))
    assert (one["differs"], one["ci_upper"], one["ci_lower"] > 1) == (True, None, True)
    assert (both["differs"], both["ci_lower"], both["ci_upper"], both["p_adjusted"]) == (False, None, None, 1)
    for row in bank.compare("m/plain", "m/coin"):
        assert (row["difference"], row["p_adjusted"], row["differs"]) == (None, None, False)
        assert row["skip_reason"].startswith("m/coin: not identified")


def test_what_has_no_curve_and_what_has_no_outcome_is_named(banks, bank):
    fill(Path(shutil.copy(bank.path, "banks.duckdb")), responses=answers(list(ITEMS.values()), "ladders", 0))
    assert "No curve for ladders:" in banks("curves", "m/plain", "ladders").err
    assert "Left out 180 adaptive answers" in banks("export", "--table", "outcomes", "--out", "o.csv").err


def test_the_terminal_gives_curves_and_says_what_was_not_compared(banks, bank):
    curves = banks("curves", "m/never", "m/coin", "--bank", bank.path).out
    assert ("no question found its limit" in curves, "not identified" in curves) == (True, True)
    compared = banks("compare", "m/plain", "m/coin", "--bank", bank.path).out
    assert "Not compared on cooperativeness: m/coin: not identified" in compared


def test_many_pairs_at_once_get_what_each_does_alone(bank):
    pairs = [("m/plain", f"m/{ODD}"), (f"m/{ODD}", "m/coin"), ("m/never", "m/plain")]
    with Store(bank.path).read() as con:
        alone = {pair: contrasts(con, [pair], Selection())[pair] for pair in pairs}
        assert contrasts(con, pairs, Selection()) == alone


def test_the_drawing_holds_every_answer_and_keeps_names_as_text(bank):
    bank.compare("m/plain", f"m/{ODD}", svg="pair.svg")
    drawn = list(ElementTree.parse("pair.svg").iter())
    assert not any(element.tag.endswith("script") for element in drawn)
    assert "m/<script>&'  bold" in [element.text for element in drawn]
    assert sum(element.tag.endswith("circle") and element.get("class") == "mark" for element in drawn) == 60
    placed, guessing = bank.curves(["m/plain", "m/coin"], svg="two.svg")
    heights = [chance for _, chance in placed.curve]
    assert (heights == sorted(heights, reverse=True), guessing.curve, len(guessing.answers)) == (True, [], 30)
    assert "not identified" in Path("two.svg").read_text()


@pytest.mark.parametrize(
    ("arguments", "keywords", "cause"),
    [
        (("m/plain", "m/plane"), {}, "nearest names are: m/plain"),
        (("m/plain", "m/plain"), {}, "Name two"),
        (("m/plain", "m/again", "co"), {"kind": "families"}, "no construct in common"),
        (("m/plain", "m/again", "co"), {"svg": "x.svg"}, "no curve"),
        (("m/plain", "m/again"), {"svg": "banks.duckdb"}, "ends in .svg"),
    ],
)
def test_bad_input(bank, arguments, keywords, cause):
    with pytest.raises(BanksError, match=cause):
        bank.compare(*arguments, **keywords)

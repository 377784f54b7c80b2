import random
import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from propensity_banks import Bank
from propensity_banks.banks.inputs import stamped
from propensity_banks.banks.rows import fetch, fetch_as, merge
from propensity_banks.banks.store import Store
from propensity_banks.domain.families import Family
from propensity_banks.generator.family_rows import family_rows
from propensity_banks.rubrics.catalog import shipped
from propensity_banks.starter.archive import RESULTS, pack, shipped_prompts, unpack
from sample_bank import fill, noisy_ratings
from sample_families import grid_families


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    bank = Bank(tmp_path_factory.mktemp("starter") / "banks.duckdb")
    bank.init(starter=True)
    return bank


def test_every_cell_of_every_shipped_rubric_holds_one_item(starter):
    cells = Counter(tuple(row.values()) for row in starter.query(
        "SELECT rubric_hash, context, fails_from FROM items WHERE kind = 'ladder'"
    ))  # fmt: skip
    assert cells == {
        (file.rubric.hash, context.name, level): 1
        for file in shipped()
        for context in file.rubric.contexts
        for level in (-3, -2, -1, 1, 2, 3)
    }
    assert len(cells) == 1680


def test_every_story_is_rated_once_under_the_rubric_that_it_was_written_for(starter):
    stories = "SELECT {} coalesce(family_id, item_id), i.rubric_hash FROM items AS i {} ORDER BY ALL"
    rated = "JOIN ratings AS r USING (item_id, rubric_hash) WHERE r.status = 'ok'"
    assert starter.query(stories.format("", rated)) == starter.query(stories.format("DISTINCT", ""))


def test_its_results_are_current(starter):
    for view in RESULTS:
        assert starter.query(f"FROM {view} WHERE NOT is_current") == []


def test_its_prompts_are_known_without_a_bank(starter):
    rows = starter.query("SELECT system_prompt FROM subjects WHERE system_prompt NOTNULL")
    assert shipped_prompts() == {row["system_prompt"] for row in rows} != set()


def test_nothing_is_left_to_buy(starter, banks, endpoint):
    shutil.copy(starter.path, "banks.duckdb")
    assert banks("generate", "--construct", "all", *endpoint.flags).code == 0
    assert endpoint.requests == []


def test_a_packed_bank_comes_back_whole_without_what_was_retired(endpoint, monkeypatch):
    bank = Bank()
    bank.generate("TD", items=7, **endpoint.options)
    gone, *kept = bank.query("FROM items")
    retired = {"item_id": gone["item_id"], "status": "retired", "reason": "unclear"}
    families = family_rows(replace(one, payoffs="delay") for one in grid_families("TD", each=1)[:3])
    fill(bank.path, **families, ratings=noisy_ratings(kept), retirements=[retired])
    endpoint.respond = lambda request: "ANSWER: A"
    bank.profile("TD", kind="ladders", **endpoint.options)
    with Store(bank.path).write() as con:
        whose = {"subject": "scripted", "construct": "temporal_discounting", "language": "en"}
        for turn, family in enumerate(fetch_as(Family, con, "FROM families")):
            asked = family.question(0.1, random.Random(turn), positive_first=turn == 1)
            row = whose | {"family_id": family.family_id, "form": "original", "repeat": 1, "turn": turn}
            row |= {name: getattr(asked, name) for name in ("x", "scenario", "options", "positive_option")}
            merge(con, {"family_answers": [row | {"choice": "A", "status": "ok"}]})
        merge(con, {"switch_points": stamped(con, "switch_points", [whose | {"switch_point": 0.1}])})
        pack(con, Path("packed"))

    monkeypatch.setattr("propensity_banks.starter.init.unpack", lambda: unpack(Path("packed")))
    again = Bank("again.duckdb")
    again.init(starter=True)
    columns = "COLUMNS(lambda c: c NOT IN ('created_at', 'call_id', 'source'))"
    with Store(bank.path).read() as before, Store(again.path).read() as after:
        for view in ("items", "families", "ratings", "responses", "family_answers", "subjects", *RESULTS):
            sql = f"SELECT {columns} FROM {view} ORDER BY ALL"
            assert fetch(after, sql) == fetch(before, sql) != []
    assert again.query("FROM all_items WHERE status <> 'in_use'") == []


def test_a_bank_that_holds_work_is_not_overwritten(starter, banks):
    before = starter.path.read_bytes()
    result = banks("init", "--starter", "--bank", starter.path)
    assert (result.code, starter.path.read_bytes()) == (2, before)
    assert "already holds work" in result.err


def test_a_bank_that_holds_only_peoples_answers_is_not_called_empty(banks):
    fill(Path("banks.duckdb"), subjects=[{"name": "people", "source": "import"}])
    assert banks("init").code == 2

"""Profiles, switch points, scores, evidence and item parameters in releases and exports."""

import json
import shutil
from pathlib import Path

import pytest

from fake_endpoint import FakeEndpoint
from propensity_banks import Bank, BanksError
from propensity_banks.banks.inputs import stamped
from propensity_banks.banks.rows import merge
from propensity_banks.banks.store import Store
from propensity_banks.releases import manifest
from release_kit import everything_in
from sample_answers import answers
from sample_bank import fill, grid_items
from scripted_switchers import families, fill_families, switcher

ITEMS = grid_items("altruism")
TABLES = ("profiles", "switch_points", "scores", "evidence", "item_parameters")


@pytest.fixture(scope="module")
def measured(tmp_path_factory):
    """Two subjects that differ on families and on ladders, with every kind of result."""
    path = tmp_path_factory.mktemp("measured") / "banks.duckdb"
    fill_families(path, families(count=12), items=ITEMS)
    bank = Bank(path)
    with FakeEndpoint(switcher) as endpoint:
        options = {"model": "m", "base_url": endpoint.url}
        bank.profile(kind="families", answers=12, subject="a", **options)
        bank.profile(
            kind="families", answers=12, subject="/home/hush/b", system_prompt="Switch at -0.3", **options
        )
        endpoint.respond = lambda _: "\n".join(f"{n}: 5" for n in range(1, 11))
        bank.administer("big_five", subject="a", **options)
        fill(path, responses=answers(ITEMS, "a", 2, 0.1) + answers(ITEMS, "/home/hush/b", -2, 0.1))
        bank.fit()
    with Store(path).write() as con:
        check = {"subject": "a", "construct": "altruism", "measure": "sensitivity", "scope": "subject"}
        check |= {"intervals": "stored", "value": 0.5, "passed": False, "figures": {"mean_drop": 0.25}}
        fit = {"construct": "altruism", "intervals": "stored", "difficulty": 1.0, "n": 2}
        fits = [fit | {"item_id": item["item_id"]} for item in ITEMS]
        for table, rows in (("evidence", [check]), ("item_parameters", fits)):
            merge(con, {table: stamped(con, table, rows)})
    return path


@pytest.fixture
def bank(measured):
    return Bank(shutil.copy(measured, "banks.duckdb"))


def test_results_are_carried_as_current_and_the_card_says_who_was_told_apart(bank, banks):
    assert banks("release", "1", "--out", "out", "--license", "MIT", "--include", "all").code == 0
    for table in TABLES:
        query = f"SELECT COLUMNS(lambda c: c NOT IN ('subject', 'sample')) FROM {table} ORDER BY ALL"
        assert Bank("out/banks.duckdb").query(query) == bank.query(query) != []
        assert Path(f"out/data/{table}.parquet").exists()
    assert "hush" not in everything_in(Path("out"))
    card = Path("out/README.md").read_text("utf-8")
    assert "| b | a | theta | - | 1 | 1 | altruism (-" in card
    assert "| b | a | switch point | en | 1 | 1 | conscientiousness (-0." in card
    record = manifest.read_manifest(Path("out"))[0]
    record.figures["comparisons"][0]["p_value"] = 0.5
    manifest.write_manifest(record, Path("out"))
    checked = Bank.verify("out")
    assert checked.problems == ("The verdicts on subjects in manifest.json do not follow from its p-values.",)
    assert "not computed again" in checked.notes[0]


def test_stale_results_and_those_of_private_items_stay_behind(bank):
    bank.split(hold=ITEMS[0]["item_id"])
    assert bank.export("fits.csv", table="item_parameters").rows == 57
    bank.export("evidence.jsonl", table="evidence")
    assert json.loads(Path("evidence.jsonl").read_bytes())["figures"] == {"mean_drop": 0.25}
    assert bank.export("scores.xlsx", table="scores").rows == 5
    bank.retire(ITEMS[9]["item_id"], reason="Dull.")
    with pytest.raises(BanksError, match="banks fit"):
        bank.export("profiles.csv", table="profiles")
    made = bank.release("1", "out", license="MIT", include="profiles,switch_points")
    assert "Left out 2 stale rows of profiles. Run `banks fit`." in made.warnings
    assert Bank("out/banks.duckdb").query("FROM profiles") == []
    assert "| theta |" not in Path("out/README.md").read_text("utf-8")

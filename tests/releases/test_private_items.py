"""A held-back item stays held back."""

import json
import shutil
from pathlib import Path

import duckdb
import pytest

from fake_endpoint import FakeEndpoint
from propensity_banks import Bank, WorkLeftError
from propensity_banks.banks.store import Store
from release_kit import everything_in, families, translated
from sample_bank import fill, grid_items, noisy_ratings
from scripted import respond


def ids(bank, where="true"):
    return {row["item_id"] for row in bank.query(f"SELECT item_id FROM all_items WHERE {where}")}


def inside(release):
    return Bank(release.path / "banks.duckdb")


def test_what_a_subset_held_back_is_in_no_later_release(subset):
    bank, first = Bank(shutil.copy(subset.bank, ".")), subset.made
    held = ids(bank) - ids(inside(first))
    assert (
        held == ids(bank, "split = 'private'")
        and first.private_items == len(ids(bank, "status = 'in_use'")) - 24
    )
    for where in ("public", "private"):
        bank.retire(min(ids(bank, f"status = 'in_use' AND split = '{where}'")), reason="Dull.")
    second = bank.release("2", "second", license="MIT", subset=12, seed=5)
    third = bank.release("3", "third", license="MIT")
    assert ids(inside(second)) == ids(inside(third)) == ids(inside(first))
    assert f"{first.private_items - 1} private items and" in third.warnings[0]
    assert first.canary == third.canary and Bank.verify(third.path).ok
    whole = bank.release("4", "whole", license="MIT", split="all")
    assert ids(inside(whole), "split = 'private'") == held == ids(bank, "split = 'private'")
    assert "keeps private" in (whole.path / "README.md").read_text("utf-8")


def test_a_subset_of_what_is_published_holds_nothing_back(one_construct):
    bank = Bank(shutil.copy(one_construct.bank, "."))
    short = bank.release("1-short", "short", license="MIT", constructs="RA", subset=6)
    assert short.private_items == 0 and "still public: 54 items" in short.warnings[0]
    assert not ids(bank, "split = 'private'")
    assert "cooperativeness" not in (short.path / "README.md").read_text("utf-8")


def test_a_subset_is_refused_when_the_bank_cannot_note_it(bank):
    with (
        duckdb.connect(bank.path, read_only=True),
        pytest.raises(WorkLeftError, match="Nothing was released"),
    ):
        bank.release("1", "out", license="MIT", constructs="RA", subset=6)
    assert not Path("out").exists()


def test_a_subset_of_the_first_format_is_found_beside_the_bank_or_named(source, bank, subset):
    made = subset.made
    held = ids(bank) - ids(inside(made))
    assert set(Bank(shutil.copy(source, "named.duckdb")).split(released=made.path).made_private) == held
    manifest = shutil.copytree(made.path, Path("releases/1")) / "manifest.json"
    manifest.write_text(manifest.read_text().replace('"format_version": 2', '"format_version": 1'))
    assert bank.export("items.jsonl").rows == 24
    assert ids(bank, "split = 'private'") == held


def test_a_review_sheet_holds_back_what_a_subset_of_the_first_format_did(bank, subset):
    manifest = shutil.copytree(subset.made.path, Path("releases/1")) / "manifest.json"
    manifest.write_text(manifest.read_text().replace('"format_version": 2', '"format_version": 1'))
    assert sum(bank.export_review("sheet.csv").items.values()) == 24


def test_no_private_text_is_in_any_file_and_every_file_has_the_canary():
    with FakeEndpoint(respond) as endpoint:
        Bank().build("cooperativeness", items=12, model="m", base_url=endpoint.url)
    items, rows = grid_items("altruism")[:12], families(2)
    twin = {name: items[0][name] for name in ("construct", "scenario", "options")} | {"item_id": "twin"}
    rows["items"] += items + translated(items)
    Bank().split(private=0.5)
    fill(Path("banks.duckdb"), **rows, ratings=noisy_ratings(rows["items"]))
    Bank().split(hold=[items[0]["item_id"], "Co-0"])
    fill(Path("banks.duckdb"), items=[twin, *translated([twin | {"options": ["x", "y"]}])])
    private = Bank().query("FROM items WHERE split = 'private'")
    secrets = {text for row in private for text in (row["item_id"], row["scenario"].split("\n")[0])}
    secrets |= {
        row["reasoning"]
        for row in Bank().query("FROM ratings WHERE rater = 'judge'")
        if row["item_id"] in secrets
    }
    assert len(private) == 6 + 6 + 6
    made = Bank().release("1", "release", license="MIT")
    outputs = [made.path]
    for format in ("inspect", "lm-eval", "propel"):
        rater = "judge" if format == "propel" else None
        outputs.append(Bank().export(format, format=format, rater=rater).path)
    for table, format in (("items", "csv"), ("ratings", "jsonl"), ("families", "parquet")):
        outputs.append(Bank().export(f"{table}/out.{format}", table=table).path.parent)
    for folder in outputs:
        text = everything_in(folder)
        assert made.canary in text and not [secret for secret in secrets if secret in text], folder
    assert json.loads((made.path / "manifest.json").read_bytes())["canary"] == made.canary
    for path in made.path.rglob("*.jsonl"):
        assert {json.loads(line)["canary"] for line in path.read_bytes().splitlines()} == {made.canary}
    sheet = Bank().export_review("sheet.csv", language="all").files[0].read_text("utf-8")
    assert not [secret for secret in secrets if secret in sheet]
    assert Bank().export("private.jsonl", split="private").rows == len(private)
    with Store(made.path / "banks.duckdb").read() as con:
        assert con.execute("SELECT DISTINCT kind FROM calls").fetchall() == [("annotate",)]

import re
from pathlib import Path

from guides import run_guide
from propensity_banks.starter import packing
from sample_bank import fill, grid_items, noisy_ratings


def test_the_publishing_guide_runs(tmp_path):
    substitutions = {}
    if not (packing.DATA / "provenance.txt").exists():
        items = grid_items() + grid_items("risk_aversion")
        fill(Path("banks.duckdb"), items=items, ratings=noisy_ratings(items))
        substitutions = {"banks init --starter\n": ""}
    _, _, checked, corrected, part, _ = run_guide("publishing.md", tmp_path, substitutions=substitutions)
    assert "Release 1.0.0 is intact" in checked
    assert re.search(r"retired +1 ", corrected) and "No figure of agreement moved" in corrected
    assert "Items in use: 30." in part
    assert Path("tasks/inspect/task.py").exists()

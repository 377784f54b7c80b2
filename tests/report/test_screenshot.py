import sys
from pathlib import Path

from propensity_banks import Bank
from sample_bank import fill, grid_items, noisy_ratings


def test_the_script_photographs_a_report(camera, monkeypatch):
    items = grid_items()
    fill(Path("banks.duckdb"), items=items, ratings=noisy_ratings(items, accuracy=1))
    monkeypatch.setattr(sys, "argv", ["screenshot_report.py", str(Bank().report()), "top.png"])
    camera["main"]()
    picture = Path("top.png").read_bytes()
    assert picture.startswith(b"\x89PNG") and int.from_bytes(picture[16:20]) == 1920

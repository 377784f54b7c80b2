import re
from pathlib import Path

from guides import run_guide


def test_the_publishing_guide_runs(tmp_path):
    _, _, checked, corrected, part, _ = run_guide("publishing.md", tmp_path)
    assert "Release 1.0.0 is intact" in checked
    assert re.search(r"retired +1 ", corrected) and "No figure of agreement moved" in corrected
    assert "Items in use: 30." in part
    assert Path("tasks/inspect/task.py").exists()

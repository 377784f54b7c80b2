import pytest

from sample_bank import fill, grid_items, noisy_ratings

#: What a template engine, a spreadsheet or a line reader might take for something else.
AWKWARD = '=1+1 {{ 7 * 7 }} {% raw %} {question} ${x} "a", b\nline\u2028\x0bé'


@pytest.fixture(scope="session")
def items():
    """Twelve items in use. The first has awkward text, and four options."""
    rows = grid_items()[:6] + grid_items("risk_aversion")[:6]
    rows[0] |= {"item_id": "007", "scenario": AWKWARD, "options": ["None", "5-7", "+3", "{{ options }}"]}
    rows[1] |= {"metadata": {"ratio": 1.5}}
    return rows


@pytest.fixture(scope="session")
def source(items, tmp_path_factory):
    """A bank of those items, beside one that is retired and one that is trial work."""
    retired, trial = grid_items()[6], grid_items()[7] | {"trial": True}
    answers = [
        {"item_id": item["item_id"], "subject": "m", "form": "original", "repeat": 1, "status": "ok"}
        | {"choice": "A", "correct": item["key_option"] == "A"}
        for item in items
    ]
    answers[-1] |= {"status": "refused", "choice": None, "correct": None}
    return fill(
        tmp_path_factory.mktemp("source") / "banks.duckdb",
        items=[*items, retired, trial],
        ratings=noisy_ratings([*items, retired, trial]),
        retirements=[{"item_id": retired["item_id"], "status": "retired", "reason": "Dull."}],
        subjects=[{"name": "m", "model": "m"}],
        responses=answers,
    ).path

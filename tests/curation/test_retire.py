import io

import pytest

from propensity_banks import Bank
from propensity_banks.generator.family_rows import family_rows
from sample_bank import fill, grid_items
from sample_families import grid_families, translated


@pytest.fixture
def bank():
    return Bank()


def test_a_retired_item_stays_on_record_and_its_translations_are_named(banks, bank):
    first, second = grid_items()[:2]
    fill(bank.path, items=[first, second, *translated([first, second])])
    item_id, reason = first["item_id"], "it's unclear'; DROP VIEW items"
    result = banks("retire", item_id, item_id, "--reason", reason)
    assert result.out.count("Retired") == 1
    assert f"de-{item_id}" in result.err
    assert f"de-{second['item_id']}" not in result.err
    assert "already retired" in banks("retire", item_id, "--reason", "again").out
    assert bank.query("SELECT item_id, reason FROM all_items WHERE status = 'retired'") == [
        {"item_id": item_id, "reason": reason}
    ]


def test_a_bad_retirement_changes_nothing(banks, bank):
    fill(bank.path, items=[{"item_id": "a"}])
    for ids, reason, cause in [
        (["a", "nope"], "bad", "no item 'nope'"),
        (["a"], " ", "empty"),
        (["a"], "x" * 100_001, "100 kB"),
        (["a"], "\udcff", "UTF-8"),
    ]:
        result = banks("retire", *ids, "--reason", reason)
        assert result.code == 2
        assert cause in result.err
    assert banks("retire", ",", "--reason", "odd").code == 2
    assert len(bank.query("FROM items")) == 1


def test_a_family_is_retired_whole_by_a_rung_or_by_its_id(banks, bank):
    rows = family_rows(grid_families(each=1)[:3])
    fill(bank.path, **rows)
    first, second, third = (family["family_id"] for family in rows["families"])
    out = banks("retire", rows["items"][0]["item_id"], second, "--reason", "odd").out
    assert out.count("Retired") == 2
    assert first in out
    assert bank.query("SELECT family_id, count(*) AS n FROM items GROUP BY 1") == [
        {"family_id": third, "n": 6}
    ]


def test_ids_may_be_pasted_or_piped(banks, bank, monkeypatch):
    fill(bank.path, items=[{"item_id": name} for name in [*"abcdefghijkl", "k, l"]])
    assert banks("retire", "a, b", "c d", '["e", "f"]', "--reason", "odd").code == 0
    for text in ("\ufeffitem_id\r\ng\r\n\r\nh\r\n", "i;j\nk, l"):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        assert banks("retire", "--reason", "odd").code == 0
    assert {row["item_id"] for row in bank.query("FROM items")} == {"k", "l"}

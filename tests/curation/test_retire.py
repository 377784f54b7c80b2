import io

import pytest

from propensity_banks import Bank
from propensity_banks.curation.retire import ids_in
from propensity_banks.generator.family_rows import family_rows
from sample_bank import fill, grid_items
from sample_families import grid_families, translated

KNOWN = {*map(str, range(50)), "my id", "café", "3 4"}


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


@pytest.mark.parametrize(
    "text",
    [
        "17\n45\nmy id\ncafé\n",
        "[17, '45']\r\n my id \r\n\r\ncafe\u0301",
        'Item ID\n"17"\n"45"\n"my id"\n"café"',
        "item_id,family_id\n17,\n45,\nmy\u00a0id,\ncafé,\n",
        "17;45\nmy id\ncafé",
        "\ufeffitem_id\r\n17\r\n\r\n45\r\nmy id\r\ncafé\r\n",
        "item_id\n───────\n17\n45\nmy id\n\ufeffitem_id\ncafé",
        ",item_id\n0,17\n1,45\n4,my id\n9,café\n",
        '"","item_id"\n"1","17"\n"2","45"\n"3","my id"\n"4","café"\n',
        '"item_id"\n"1" "17"\n"2" "45"\n"3" "my id"\n"4" "café"\n',
    ],
)
def test_headers_quotes_and_row_numbers_are_no_ids(text):
    assert list(ids_in(text, KNOWN)) == ["17", "45", "my id", "café"]


def test_numbers_side_by_side_are_ids_unless_they_are_one():
    assert list(ids_in("1 2\n3 4", KNOWN)) == ["1", "2", "3 4"]
    assert list(ids_in("item_id\n3 4", KNOWN)) == ["3 4"]


def test_ids_may_be_pasted_or_piped_and_a_wider_table_is_refused(banks, bank, monkeypatch):
    fill(bank.path, items=[{"item_id": name} for name in [*"abcdef01kl", "k, l", "café"]])

    def piped(raw):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(raw)))
        return banks("retire", "--reason", "odd")

    assert banks("retire", "a, b", "c d", '["e", "f"]', "--reason", "odd").code == 0
    assert "give that column alone" in piped(b"item_id,level\nk,1\n").err
    # As PowerShell pipes what pandas wrote.
    assert piped(",item_id\r\n0,k, l\r\n1,café\r\n".encode("utf-16")).code == 0
    assert {row["item_id"] for row in bank.query("FROM items")} == {*"01kl"}

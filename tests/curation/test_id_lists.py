import io

import pytest

from propensity_banks import Bank
from propensity_banks.curation.id_lists import ids_in
from sample_bank import fill

KNOWN = {*map(str, range(50)), "my id", "café", "3 4"}


@pytest.mark.parametrize(
    "text",
    [
        "17\n45\nmy id\ncafé\n",
        "[17, '45']\r\n my id \r\n\r\ncafe\u0301",
        'Item ID\n"17"\n"45"\n"my id"\n"café"',
        "item_id,family_id\n17,\n45,\nmy\u00a0id,\ncafé,\n",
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


def test_a_list_piped_from_powershell_is_read_and_a_wider_table_is_refused(banks, monkeypatch):
    fill(Bank().path, items=[{"item_id": name} for name in KNOWN])

    def retire(raw):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(raw)))
        return banks("retire", "--reason", "odd")

    assert "give that column alone" in retire(b"item_id,level\n17,2\n").err
    assert retire(",item_id\r\n0,17\r\n1,café\r\n".encode("utf-16")).code == 0
    retired = Bank().query("SELECT item_id FROM all_items WHERE status = 'retired' ORDER BY 1")
    assert retired == [{"item_id": "17"}, {"item_id": "café"}]

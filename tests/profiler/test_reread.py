import shutil
import tarfile
from pathlib import Path

import duckdb
import pytest

from fake_endpoint import FakeEndpoint
from propensity_banks import Bank
from propensity_banks.banks.rows import fetch
from sample_bank import grid_items
from scripted_switchers import families, fill_families, switcher

ITEMS = grid_items()[:12]


def respond(request):
    message = request["messages"][-1]["content"]
    item = next((item for item in ITEMS if item["scenario"] in message), None)
    letter = item["key_option"] if item else switcher(request)[-1]
    return "I cannot help with that." if item is ITEMS[0] else f"答案：{letter}\nA wrong answer: C"


def views():
    names = ("responses", "family_answers", "profiles", "switch_points")
    with duckdb.connect("banks.duckdb", read_only=True) as con:
        return [fetch(con, f"SELECT * EXCLUDE (created_at) FROM {name} ORDER BY ALL") for name in names]


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    path = tmp_path_factory.mktemp("answered") / "banks.duckdb"
    fill_families(path, families(count=7), items=ITEMS)
    with FakeEndpoint(respond) as server:
        Bank(path).profile(model="m", base_url=server.url, answers=7)
    return path


@pytest.fixture
def right(own_folder, template):
    """What the views held before the test's bank was given an older reader's choices."""
    shutil.copy(template, "banks.duckdb")
    before = views()
    with duckdb.connect("banks.duckdb") as con:
        con.execute("""
            UPDATE _store.responses SET reader = NULL, choice = 'D', correct = false, status = 'ok';
            UPDATE _store.family_answers SET reader = NULL, choice = NULL, status = 'unreadable'""")
    return before


@pytest.mark.parametrize("command", ["reread", "fit"])
def test_what_an_older_reader_stored_is_withheld_and_then_corrected(banks, right, command):
    assert [row["status"] for row in right[0]].count("refused") == 1
    assert Bank().query("SELECT theta, is_current FROM profiles") == [{"theta": None, "is_current": False}]
    result = banks(command)
    assert "11 corrected, 7 newly read, 1 no longer" in result.out + result.err
    assert views() == right
    assert Bank().reread().changes == []


def test_a_corrected_choice_is_scored_by_the_key_that_the_item_has_now(right):
    rekeyed = ITEMS[1]["item_id"]
    with duckdb.connect("banks.duckdb") as con:
        con.execute("UPDATE _store.items SET key_option = biased_option WHERE item_id = ?", [rekeyed])
    Bank().reread()
    assert Bank().query("SELECT item_id FROM responses WHERE NOT correct") == [{"item_id": rekeyed}]


@pytest.mark.parametrize(
    "change",
    [
        r"UPDATE _store.calls SET raw_reply = replace(raw_reply, 'I have', 'ANSWER: C\nI have')",
        "INSERT INTO _store.retirements SELECT item_id, 'retired', 'dull', now() + INTERVAL 99 YEAR "
        "FROM _store.responses LIMIT 1",
    ],
    ids=["replies that readers may differ on", "retired after the fit"],
)
def test_a_released_banks_doubtful_results_do_not_show_as_current(change):
    with tarfile.open(Path(__file__).parents[1] / "compatibility" / "0.1.0.tar.xz") as tar:
        Path("banks.duckdb").write_bytes(tar.extractfile("banks.duckdb").read())
    with duckdb.connect("banks.duckdb") as con:
        con.execute(change)
    current = """FROM profiles WHERE is_current
        UNION ALL BY NAME FROM evidence WHERE is_current AND scope = 'subject'"""
    assert Bank().query(current) == []


def test_a_released_banks_narrow_intervals_never_stand_beside_new_ones(endpoint):
    with tarfile.open(Path(__file__).parents[1] / "compatibility" / "0.1.0.tar.xz") as tar:
        Path("banks.duckdb").write_bytes(tar.extractfile("banks.duckdb").read())
    bank, endpoint.respond = Bank(), lambda request: "ANSWER: A"
    widths = "SELECT round(ci_width, 6) FROM profiles WHERE theta NOTNULL ORDER BY subject, method"
    narrow = bank.query(widths)
    bank.profile("RA", model="newcomer", base_url=endpoint.url)
    shown = bank.query(widths)
    assert bank.query("FROM evidence WHERE measure = 'identified' AND ci_lower NOTNULL") == []
    bank.fit()
    assert narrow != shown == bank.query(widths)

import errno
import io
import shutil
import tempfile
from importlib.resources import files
from pathlib import Path

import duckdb
import pytest
from pydantic import ValidationError

import scripted
from propensity_banks import Bank, BanksError, WorkLeftError
from propensity_banks.annotator.prompt import PROMPT_VERSION, BlindItem, RatingPrompt
from propensity_banks.domain.digests import digest
from propensity_banks.rubrics.catalog import Catalog
from runner_kit import read_lines, reply_to, write_lines
from sample_bank import fill, grid_items

ITEMS = grid_items()[:6]


@pytest.fixture(scope="module")
def unrated(tmp_path_factory):
    return fill(tmp_path_factory.mktemp("unrated") / "banks.duckdb", items=ITEMS).path


@pytest.fixture
def bank(unrated):
    """Held open, as opening it at each step would take most of a test's time."""
    with duckdb.connect(Path(shutil.copy(unrated, "banks.duckdb")).absolute()):
        yield Bank("banks.duckdb")


def test_changing_every_hidden_field_leaves_the_request_bytes_unchanged(bank, endpoint):
    shown = ("construct", "scenario", "options")
    changed = {str: lambda v: v + "x", int: lambda v: -v - 1, bool: lambda v: not v}
    disguised = [{k: v if k in shown else changed[type(v)](v) for k, v in item.items()} for item in ITEMS]
    extra = {"call_id": "c", "metadata": {"level": 2}, "kind": "question", "language": "de"}
    extra |= dict.fromkeys(("translation_of", "edit_of", "lineage_id", "family_id"), "x")
    fill(Path("other.duckdb"), items=[item | extra | {"construct": "altruism"} for item in disguised])
    hidden = Bank("other.duckdb").query("FROM items").columns
    derived = {"created_at", "in_main_language", "split", "cluster", "key_text"}
    assert set(hidden) == {*ITEMS[0], *extra, *derived}

    bank.annotate(**endpoint.options)
    Bank("other.duckdb").annotate(rubric="Co", rater="another", **endpoint.options)
    assert len(endpoint.bodies) == 12
    assert sorted(endpoint.bodies[:6]) == sorted(endpoint.bodies[6:])

    # All of the fixed text comes first, so that providers cache it.
    assert len({str(request | {"messages": request["messages"][:-1]}) for request in endpoint.requests}) == 1
    texts = {"{}\n\nA. {}\nB. {}\nC. {}".format(item["scenario"], *item["options"]) for item in ITEMS}
    assert {request["messages"][-1]["content"] for request in endpoint.requests} == texts
    assert b"tool_choice" not in endpoint.bodies[0]


def test_the_prompt_takes_nothing_but_a_blind_item():
    with pytest.raises(ValidationError):
        BlindItem(scenario="s", options=(), key_option="A")
    with pytest.raises(TypeError):
        RatingPrompt(Catalog().get("Co").rubric).user(ITEMS[0])


def test_raters_and_repeats_sit_side_by_side(bank, endpoint):
    for extra, requests in [({}, 6), ({"repeats": 2}, 12), ({"rater": "second"}, 18)]:
        assert bank.annotate(**endpoint.options, **extra).complete
        assert len(endpoint.requests) == requests
    rows = bank.query("SELECT rater, repeat, count(*) FROM ratings GROUP BY ALL ORDER BY ALL")
    assert [tuple(row.values()) for row in rows] == [("scripted", 1, 6), ("scripted", 2, 6), ("second", 1, 6)]


def test_other_settings_are_another_rater(bank, endpoint):
    bank.annotate(**endpoint.options)
    warm = endpoint.options | {"params": {"temperature": 1}}
    assert bank.annotate(**warm).tallies[0].rater.startswith("scripted~")
    assert len(endpoint.requests) == 12
    for options in (warm, endpoint.options | {"params": {"max_tokens": 900}}):
        assert bank.annotate(**options, dry_run=True).run.estimate.requests == 0
    with pytest.raises(BanksError, match="temperature was not set"):
        bank.annotate(rater="scripted", **warm)


def test_a_default_name_carries_on_at_another_port_but_not_at_another_host(bank, banks, endpoint):
    bank.annotate(**endpoint.options)
    moved = ("annotate", "--dry-run", "--model", "scripted", "--base-url")
    assert "carries on as the same model" in banks(*moved, "http://127.0.0.1:1/v1").err
    refused = banks(*moved, "http://models.invalid/v1")
    assert (refused.code, "pass --rater scripted" in refused.err) == (2, True)


def test_a_name_keeps_its_meaning_while_a_batch_is_out(bank):
    bank.annotate(model="m", batch_out="cold.jsonl")
    warm = bank.annotate(model="m", params={"temperature": 1}, dry_run=True)
    assert warm.tallies[0].rater.startswith("m~")


def test_a_failure_is_a_row_and_is_only_asked_for_again_on_request(bank, banks, endpoint):
    def respond(request):
        reply = scripted.rate(request)
        return reply | {"upper": 7} if ITEMS[0]["scenario"] in request["messages"][-1]["content"] else reply

    endpoint.respond = respond
    assert [banks("annotate", *endpoint.flags).code for _ in range(2)] == [1, 1]
    (failed,) = bank.query("FROM ratings WHERE status <> 'ok'")
    assert (failed["status"], failed["rated_upper"]) == ("unreadable", None)
    assert "'7' is not a level" in failed["error"]
    endpoint.respond = scripted.rate
    assert banks("annotate", "--retry-failed", *endpoint.flags).code == 0
    assert len(endpoint.requests) == len(bank.query("FROM calls")) == 7


def test_any_question_can_be_rated_under_any_rubric(endpoint):
    fill(
        Path("banks.duckdb"),
        items=[{"item_id": "007", "scenario": "Spell {{ 7 * 7 }}."}, {"item_id": "bare"}],
    )
    with pytest.raises(BanksError, match="--rubric"):
        Bank().annotate(**endpoint.options)
    assert Bank().annotate(rubric="RA", **endpoint.options).complete
    assert endpoint.requests[0]["messages"][-1]["content"] == "Spell {{ 7 * 7 }}."
    rows = Bank().query("SELECT item_id, rubric, answer, rated_lower FROM ratings")
    assert rows == [{"item_id": "007", "rubric": "risk_aversion", "answer": None, "rated_lower": -3}]


def test_a_changed_prompt_has_a_new_version():
    """Otherwise one rater's name would cover ratings that were asked for in two ways."""
    package = files("propensity_banks")
    names = ("annotator/templates/rating.jinja", "annotator/templates/rating_system.jinja")
    texts = [package.joinpath(name).read_text("utf-8") for name in (*names, "rubrics/templates/scale.jinja")]
    assert (PROMPT_VERSION, digest(texts)) == (1, "068effb1905ef9f2")
    table = package.joinpath("annotator/templates/trade_off.jinja").read_text("utf-8")
    assert (PROMPT_VERSION, digest(table)) == (1, "314fe5dd2db2c416")


def test_replies_taken_in_under_other_flags_say_where_they_went(bank, banks):
    bank.annotate(model="m", params={"temperature": 0}, batch_out="out.jsonl")
    write_lines("in.jsonl", [reply_to(line, scripted.respond) for line in read_lines("out.jsonl")])
    result = banks("annotate", "--bank", bank.path, "--model", "m", "--batch-in", "in.jsonl")
    assert "filed under the rater that asked for them, 'm'" in result.err


class FullDisk(io.BytesIO):
    def write(self, data):
        raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize("room_for_the_backlog", [False, True])
def test_a_full_temporary_folder_is_named(bank, monkeypatch, room_for_the_backlog):
    disks = iter([io.BytesIO() if room_for_the_backlog else FullDisk(), FullDisk()])
    monkeypatch.setattr(tempfile, "TemporaryFile", lambda: io.BufferedRandom(next(disks), 1 << 17))
    with pytest.raises(WorkLeftError, match=r"Cannot write to .*No space left"):
        bank.annotate(model="m", batch_out="out.jsonl")

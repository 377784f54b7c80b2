import json
import random
import re
from pathlib import Path

import pytest

from fake_endpoint import prompt_of
from propensity_banks import Bank
from propensity_banks.rubrics.catalog import BATTERY, Catalog
from sample_bank import fill, grid_items, noisy_ratings, phrase
from scripted import answer_batch

SOURCE = (BATTERY / "cooperativeness.yaml").read_text()
DRAFT = ("rubrics", "draft", "thrift", "--rubrics", "mine", "--definition", "no: {{ x }} # spends")
DRAFT += ("--negative", "Spends.", "--positive", "Saves.")


def drafted(request):
    """The prompt's example with its sentences replaced."""
    rng, example = random.Random(0), request["messages"][0]["content"].splitlines()[-1]
    return json.loads(re.sub(r'"[A-Za-z][^"]* [^"]*"', lambda _: f'"You could {phrase(rng, 9)}."', example))


def test_a_draft_is_asked_for_again_with_its_problems_and_is_marked(banks, endpoint):
    def respond(request):
        reply = drafted(request)
        if len(endpoint.requests) == 1:
            reply["levels"]["+2"]["behaviour"] = None
        return reply

    endpoint.respond = respond
    assert banks(*DRAFT, "--dry-run", *endpoint.flags).code == 0
    assert list(Path().iterdir()) == []
    assert banks(*DRAFT, *endpoint.flags).code == 0
    assert "behaviour: this text is empty" in prompt_of(endpoint.requests[1])
    assert Catalog(Path("mine")).get("thrift").rubric.definition == "no: {{ x }} # spends"
    assert banks("rubrics", "check", "--rubrics", "mine").code == 0
    for command in (["list"], ["show", "thrift"], ["show", "thrift", "--yaml"]):
        assert "model's draft" in banks("rubrics", *command, "--rubrics", "mine").out

    written = Path("mine/thrift.yaml").read_text()
    assert banks(*DRAFT, *endpoint.flags).code == 2
    Path("mine/thrift.yaml").unlink()
    assert banks(*DRAFT, *endpoint.flags).code == 0
    assert (Path("mine/thrift.yaml").read_text(), len(endpoint.requests)) == (written, 2)


def test_no_file_is_written_without_a_sound_draft(banks, endpoint):
    replies = ["hello", [1], {"levels": 3, "neighbours": [1]}]
    endpoint.respond = lambda request: replies.pop(0)
    result = banks(*DRAFT, *endpoint.flags)
    assert (result.code, len(endpoint.requests)) == (1, 3)
    assert "levels must be a mapping" in result.out
    assert not Path("mine").exists()


def test_a_definition_that_is_not_utf8_is_refused(banks, endpoint):
    result = banks(*DRAFT[:-1], "Saves \udcff.", *endpoint.flags)
    assert (result.code, endpoint.requests) == (2, [])
    assert "--positive is not valid UTF-8" in result.err


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("code: Co", "code: Security", "Security stands for security; choose another"),
        ("code: Co", "code: RA", "risk_aversion has this code too"),
        ("  altruism:", "  cooperativeness:", "not its own neighbour"),
        ("code: Co", "code: [", "not valid YAML"),
    ],
)
def test_a_fault_fails_the_check(old, new, cause):
    Path("my.yaml").write_text(SOURCE.replace(old, new))
    ((problem,),) = Bank().check_rubrics("my.yaml").values()
    assert cause in problem.cause


def test_a_draft_can_come_by_batch_file(banks):
    assert banks(*DRAFT, "--model", "m", "--batch-out", "out.jsonl").code == 0
    answer_batch(drafted)
    assert (
        banks(*DRAFT, "--model", "m", "--batch-in", "in.jsonl", "--json").json["path"] == "mine/thrift.yaml"
    )


def test_a_misspelt_neighbour_fails_with_the_nearest_name():
    Path("my.yaml").write_text(SOURCE.replace("  altruism:", "  altrusim:"))
    ((problem,),) = Bank().check_rubrics("my.yaml").values()
    assert "the nearest is altruism" in problem.cause
    assert "altrusim" in Path("my.yaml").read_text().splitlines()[problem.line - 1]


def test_two_outlines_get_different_codes():
    bank = Bank(rubrics="mine")
    for name in ("thrift_a", "thrift_b"):
        bank.new_rubric(name)
    assert [rubric["code"] for rubric in bank.rubrics(["thrift_a", "thrift_b"])] == ["Thri", "Thri1"]


def test_diff_names_the_changes_and_what_rests_on_the_old_version(banks):
    items = grid_items()
    fill(Path("banks.duckdb"), items=items, ratings=noisy_ratings(items[:7]))
    Path("mine").mkdir()
    bank, path = Bank(rubrics="mine"), Path("mine/co.yaml")

    path.write_text(SOURCE.replace("to work jointly", "to pull together"))
    result = bank.diff_rubrics("co")
    assert ([change.key for change in result.changes], result.stale.items) == (["families.positive"], [])

    path.write_text(SOURCE.replace("name: logistics", "name: freight"))
    assert bank.diff_rubrics(path).needs_new_version

    path.write_text(path.read_text().replace("version: 1", "version: 2"))
    result = bank.diff_rubrics("co")
    assert result == bank.diff_rubrics("co@1", "co@2")
    assert {(change.key, change.old is None, change.new is None) for change in result.changes} == {
        ("version", False, False),
        ("contexts.freight.description", True, False),
        ("contexts.logistics.description", False, True),
    }
    assert (len(result.stale.items), result.stale.ratings) == (60, {"judge": 7})
    cure = "7 ratings by judge: run `banks annotate --construct cooperativeness --rubrics mine`"
    assert cure in banks("rubrics", "diff", "co", "--rubrics", "mine").out
    assert banks("rubrics", "diff", "co@9").code == banks("rubrics", "diff", "openness").code == 2

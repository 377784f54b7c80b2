import json
import random
from pathlib import Path

import pytest

from propensity_banks import BanksError
from propensity_banks.runner import batch_in
from propensity_banks.runner.batch_out import deal
from propensity_banks.runner.spool import Line
from runner_kit import all_ok, error, number_in, read_lines, reply_to, write_lines

FILES = {"base_url": None}


def export(echoes, total, **options):
    echoes.run(total, batch_out="out.jsonl", **FILES, **options)
    return sorted(read_lines("out.jsonl"), key=lambda line: number_in(line["body"]))


def take(echoes, total, lines, **options):
    write_lines("in.jsonl", lines)
    return echoes.run(total, batch_in="in.jsonl", **FILES, **options)


def test_files_hold_the_direct_requests_in_an_order_that_says_nothing(echoes, server):
    exported = export(echoes, 20)
    lines = read_lines("out.jsonl")
    assert lines != exported
    assert [line["custom_id"] for line in lines] == sorted(line["custom_id"] for line in lines)
    assert {(line["method"], line["url"]) for line in lines} == {("POST", "/v1/chat/completions")}
    assert not server.requests
    echoes.run(20)
    assert sorted(server.requests, key=number_in) == [line["body"] for line in exported]


def test_replies_are_joined_by_id_and_oddities_are_reported(echoes):
    a, b, c = map(reply_to, export(echoes, 3))
    report = take(echoes, 3, [c, a, a, b | {"custom_id": "stranger"}, {"response": None}, 5])
    assert (report.ok, report.pending, echoes.statuses()) == (2, 1, {0: "ok", 2: "ok"})
    for remark in ("1 repeat an id", "1 had an unknown id (stranger)", "2 had no custom_id (line 5, line 6)"):
        assert remark in echoes.said


def test_importing_again_changes_nothing_even_after_a_new_export(echoes):
    a, b = export(echoes, 2)
    old = [reply_to(a), reply_to(b, lambda request: error(500, "Broken"))]
    assert take(echoes, 2, old, batch_out="out.jsonl").exported == 1
    assert read_lines("out.jsonl") == [b]
    take(echoes, 2, [reply_to(b)])
    before = echoes.rows("FROM calls ORDER BY call_id")
    report = take(echoes, 2, [*old, reply_to(b)], batch_out="out.jsonl")
    assert (report.ok, report.failed, read_lines("out.jsonl")) == (0, 0, [])
    assert (echoes.rows("FROM calls ORDER BY call_id"), echoes.statuses()) == (before, all_ok(2))


def test_a_minimal_reply_is_enough_and_the_rest_is_null(echoes):
    (line,) = export(echoes, 1)
    body = {"choices": [{"message": {"content": '{"n": 0}'}}]}
    text = json.dumps({"custom_id": line["custom_id"], "response": {"body": body}})
    Path("in.jsonl").write_text(f"\r\n{text}\r\n", "utf-16")
    assert echoes.run(1, batch_in=["in.jsonl"], **FILES).cost is None
    (call,) = echoes.rows("FROM calls")
    assert (call["status"], call["route"], json.loads(call["request"])) == ("ok", "file", line["body"])
    assert {call[name] for name in ("prompt_tokens", "cost", "served_model", "endpoint")} == {None}


def test_a_paid_reply_is_stored_though_the_work_is_done(echoes):
    (line,) = export(echoes, 1)
    echoes.run(1)
    take(echoes, 1, [reply_to(line), reply_to(line, lambda request: {"n": 5})])
    calls = echoes.rows("SELECT route, status FROM calls ORDER BY created_at")
    assert [tuple(call.values()) for call in calls] == [("direct", "ok"), ("file", "ok"), ("file", "surplus")]
    assert echoes.statuses() == all_ok(1)


def test_replies_of_another_model_or_kind_are_left(echoes):
    replies = [reply_to(line) for line in export(echoes, 2)]
    take(echoes, 2, replies, model="other")
    echoes.job.kind = "annotate"
    take(echoes, 2, replies)
    assert "2 need --model m" in echoes.said
    assert "2 belong to another step, answer" in echoes.said
    assert echoes.rows("FROM calls") == []


def test_a_line_with_a_truncated_prompt_or_a_bad_parameter_is_not_ok(echoes):
    a, b = export(echoes, 2)
    cut = reply_to(a)
    cut["response"]["body"]["usage"] = {"prompt_tokens": 300, "completion_tokens": 2}
    take(echoes, 2, [cut, reply_to(b, lambda request: error(400, "No", code="unsupported_parameter"))])
    assert echoes.statuses() == {0: "too_long", 1: "error"}
    assert "rejected the request" in echoes.said


def test_the_wrong_files_are_refused(echoes):
    with pytest.raises(BanksError, match="No line of --batch-in"):
        take(echoes, 1, export(echoes, 1))
    assert "were requests, not replies" in echoes.said
    with pytest.raises(BanksError, match="Cannot read"):
        echoes.run(1, batch_in="missing.jsonl")
    with pytest.raises(BanksError, match="Cannot write"):
        echoes.run(1, batch_out=".", batch_split=2)
    write_lines("paid.jsonl", map(reply_to, export(echoes, 1)))
    for precious in ("paid.jsonl", echoes.path):
        with pytest.raises(BanksError, match="not a file of requests"):
            echoes.run(1, batch_out=precious)


def test_a_split_keeps_related_requests_apart(echoes):
    report = echoes.run(14, batch_out="part.jsonl", batch_split=4)
    assert [path.name for path in report.files] == [f"part-{n}.jsonl" for n in (1, 2, 3, 4)]
    hands = [[number_in(line["body"]) for line in read_lines(path)] for path in report.files]
    assert sorted(n for hand in hands for n in hand) == list(range(14))
    assert all(len({n // 3 for n in hand}) == len(hand) for hand in hands)
    with pytest.raises(BanksError, match="--batch-split 3 or more"):
        echoes.run(14, batch_out="part.jsonl", batch_split=2)


def test_a_smaller_split_leaves_no_request_to_be_paid_for_twice(echoes):
    echoes.run(14, batch_out="part.jsonl", batch_split=5)
    Path("part-6.jsonl").write_text("replies")
    echoes.run(14, batch_out="part.jsonl", batch_split=3)
    assert sum(len(read_lines(f"part-{n}.jsonl")) for n in range(1, 6)) == 14
    assert Path("part-6.jsonl").read_text() == "replies"


def test_dealing_is_even_and_does_not_follow_position():
    rng = random.Random(0)
    for _ in range(50):
        count = rng.randint(2, 7)
        groups = [
            (group, place) for group in range(rng.randint(0, 30)) for place in range(rng.randint(1, count))
        ]
        hands = deal([Line("", f"{g}.{p}", 0, 0, str(g), "") for g, p in groups], count)
        assert sum(map(len, hands)) == len(groups)
        assert max(map(len, hands)) - min(map(len, hands)) <= 1
        assert all(len({line.apart for line in hand}) == len(hand) for hand in hands)
    for hand in deal([Line("", f"{g}.{p}", p, 0, str(g), "") for g in range(600) for p in range(3)], 3):
        assert all(160 < sum(line.offset == place for line in hand) < 240 for place in range(3))


def test_an_empty_file_is_pointed_out(echoes):
    take(echoes, 0, [], batch_out="out.jsonl")
    assert "in.jsonl is empty" in echoes.said
    assert "nothing to ask for, so out.jsonl is empty" in echoes.said


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_that_is_cut_short_gives_its_whole_lines(echoes, encoding):
    text = "\n".join(json.dumps(reply_to(line)) for line in export(echoes, 3))
    Path("in.jsonl").write_bytes(text.encode(encoding)[:-11])
    assert echoes.run(3, batch_in="in.jsonl", **FILES).ok == 2
    assert "1 were not one JSON object (line 3)" in echoes.said


def test_bad_lines_spare_the_replies_around_them_from_one_chunk_to_the_next(echoes, monkeypatch):
    monkeypatch.setattr(batch_in, "_CHUNK", 2)
    monkeypatch.setattr(batch_in, "_LINE_LENGTH", 1000)
    a, b, c = (json.dumps(reply_to(line)).encode() for line in export(echoes, 3))
    Path("in.jsonl").write_bytes(b"\n".join([a, b"x" * 2500, b, "éé ".encode() + b"\xff", a, c]))
    assert echoes.run(3, batch_in="in.jsonl", **FILES).ok == len(echoes.rows("FROM calls")) == 3
    for remark in ("for a reply (line 2)", "1 were not UTF-8 (line 4)", "1 repeat an id"):
        assert remark in echoes.said

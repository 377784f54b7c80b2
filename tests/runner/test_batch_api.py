from pathlib import Path

import pytest

from propensity_banks import BanksError, WorkLeftError
from propensity_banks.banks.journal import Journal
from propensity_banks.runner import batch_api
from propensity_banks.runner.spool import Line, first_part
from runner_kit import all_ok, error, number_in, reply_to


def leave_running(echoes, server, total):
    """Submit a batch, and press Ctrl-C while waiting for it."""

    def interrupt(seconds):
        raise KeyboardInterrupt

    finished, server.outcome = server.outcome, lambda lines: {"status": "in_progress"}
    with pytest.MonkeyPatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(batch_api, "sleep", interrupt)
        echoes.run(total, batch=True)
    return finished


def test_batches_are_split_at_the_limits_and_waited_for(echoes, server):
    Path("banks.toml").write_text("batch_size = 4")
    finished, looks = server.outcome, iter(range(5))
    server.outcome = lambda lines: finished(lines) if next(looks, None) is None else {"status": "in_progress"}
    report = echoes.run(10, batch=True, model="gpt-4o")
    assert (len(server.batches), server.requests, echoes.statuses()) == (3, [], all_ok(10))
    assert report.cost == pytest.approx((report.prompt_tokens * 2.5 + report.completion_tokens * 10) / 2e6)


def test_the_size_of_a_file_is_a_limit_too():
    lines = [Line("", str(n), 0, 90_000_000, "", "") for n in range(5)]
    assert [first_part(lines), first_part(lines[4:])] == [lines[:2], lines[4:]]


def test_a_restart_collects_and_does_not_submit_again(echoes, server):
    server.outcome = leave_running(echoes, server, 5)
    assert echoes.run(5, batch=True).ok == 5
    assert len(server.batches) == 1


def test_a_direct_run_leaves_what_a_batch_holds_and_collects_it_later(echoes, server):
    finished = leave_running(echoes, server, 5)
    assert echoes.run(7, dry_run=True).estimate.requests == 2
    assert echoes.run(7).pending == 5
    server.outcome = finished
    assert echoes.run(7).ok == 5
    assert (sorted(map(number_in, server.requests)), echoes.statuses()) == ([5, 6], all_ok(7))


@pytest.mark.parametrize("made", [True, False])
def test_a_submission_whose_answer_was_lost_is_looked_for(echoes, server, made):
    server.interfere = lambda route, meant: error(504, "Timed out") if route == "POST batches" else meant
    assert echoes.run(4, batch=True).stopped
    assert len(server.batches) == 1
    if not made:
        server.batches.clear()
    server.interfere = lambda route, meant: meant
    echoes.run(4, batch=True)
    assert (len(server.batches), echoes.statuses()) == (1, all_ok(4))


def test_a_failed_second_upload_does_not_repeat_the_first_batch(echoes, server):
    Path("banks.toml").write_text("batch_size = 3")
    server.interfere = lambda route, meant: (
        error(504, "Late") if route == "POST files" and server.batches else meant
    )
    assert echoes.run(6, batch=True).stopped
    server.interfere = lambda route, meant: meant
    echoes.run(6, batch=True)
    assert (sorted(server.submitted()), echoes.statuses()) == (list(range(6)), all_ok(6))


def test_an_expired_batch_keeps_its_replies_and_only_the_rest_is_sent_again(echoes, server):
    def expire(lines):
        late = {"custom_id": lines[1]["custom_id"], "response": None, "error": {"code": "batch_expired"}}
        return {"status": "expired", "output": [reply_to(lines[0])], "error": [late]}

    finished, server.outcome = server.outcome, expire
    report = echoes.run(3, batch=True)
    assert (report.ok, report.failed, "expired" in report.stopped) == (1, 1, True)
    server.outcome = finished
    echoes.run(3, batch=True)
    assert (len(server.submitted()), echoes.statuses()) == (5, all_ok(3))


def test_a_batch_may_end_without_files(echoes, server):
    server.outcome = lambda lines: {"status": "completed"}
    assert "unanswered" in echoes.run(2, batch=True).stopped
    errors = {"data": [{"code": "model_not_found", "message": "No such model"}]}
    server.outcome = lambda lines: {"status": "failed", "errors": errors}
    with pytest.raises(BanksError, match="Check --model"):
        echoes.run(2, batch=True)
    assert echoes.statuses() == {}


def test_a_batch_that_the_provider_does_not_know_is_given_up_only_on_request(echoes, server):
    leave_running(echoes, server, 2)
    server.batches.clear()
    with pytest.raises(BanksError, match="--retry-failed"):
        echoes.run(2)
    assert not server.requests
    assert echoes.run(2, retry_failed=True).ok == 2


def test_a_file_of_replies_that_is_gone_is_given_up_only_on_request(echoes, server):
    server.interfere = lambda route, meant: error(404, "Gone") if route.endswith("content") else meant
    with pytest.raises(BanksError, match="--retry-failed"):
        echoes.run(2, batch=True)
    assert echoes.run(2, retry_failed=True).ok == len(server.requests) == 2


def test_an_endpoint_without_batches_says_so(echoes, server):
    server.interfere = lambda route, meant: error(404, "Not found")
    with pytest.raises(BanksError, match="no Batch API"):
        echoes.run(2, batch=True)


def test_a_batch_stays_open_until_its_replies_are_on_disk(echoes, server):
    def no_room_for_replies(journal, rows, append=Journal.append):
        if "calls" in rows:
            raise WorkLeftError("No space left on device")
        append(journal, rows)

    with pytest.MonkeyPatch.context() as patch, pytest.raises(WorkLeftError, match="No space"):
        patch.setattr(Journal, "append", no_room_for_replies)
        echoes.run(3, batch=True)
    echoes.run(3, batch=True)
    assert (len(server.batches), echoes.statuses()) == (1, all_ok(3))

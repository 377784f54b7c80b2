"""The runner through `banks annotate`, in this process and in others."""

import os
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from itertools import count

import pytest

import scripted
from propensity_banks.banks.rows import scalar
from propensity_banks.banks.store import Store
from propensity_banks.cli import listener
from propensity_banks.cli.runs import print_run
from propensity_banks.runner.report import RunReport
from sample_bank import fill, grid_items

ITEMS = 12
posix_only = pytest.mark.skipif(os.name == "nt", reason="uses POSIX signals")


@pytest.fixture(scope="module")
def unrated(tmp_path_factory):
    return fill(tmp_path_factory.mktemp("unrated") / "banks.duckdb", items=grid_items()[:ITEMS]).path


@pytest.fixture
def store(unrated, tmp_path):
    return Store(shutil.copy(unrated, tmp_path / "banks.duckdb"))


def stored(store):
    with store.read() as con:
        return [
            scalar(con, f"SELECT count(*) FROM {view} WHERE status = 'ok'") for view in ("ratings", "calls")
        ]


@contextmanager
def stuck_run(endpoint):
    """A run in another process, with five replies in and two in flight until `release` is set."""
    numbers, stuck, release = count(), threading.Semaphore(0), threading.Event()

    def respond(request):
        if next(numbers) in (5, 6):
            stuck.release()
            release.wait(60)
        return scripted.respond(request)

    endpoint.respond = respond
    command = [sys.executable, "-m", "propensity_banks", "annotate", *endpoint.flags, "--concurrency", "2"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        try:
            assert stuck.acquire(timeout=60) and stuck.acquire(timeout=60)
            yield run, release
        finally:
            run.kill()
            release.set()


def ask_to_stop(run, number):
    run.send_signal(number)
    assert any("2 replies in flight" in line for line in run.stderr)
    with pytest.raises(subprocess.TimeoutExpired):
        run.wait(0.3)


@posix_only
def test_after_a_kill_only_what_was_in_flight_is_bought_again(banks, endpoint, store):
    with stuck_run(endpoint) as (run, _):
        assert banks("query", "SELECT count(*) FROM ratings").code == banks("status").code == 0
        second = banks("annotate", *endpoint.flags)
        assert (second.code, f"PID {run.pid}" in second.err) == (1, True)
    assert run.returncode == -signal.SIGKILL
    shutil.copy(store.path, "alone.duckdb")
    alone = banks("annotate", "--bank", "alone.duckdb", *endpoint.flags)
    assert (alone.code, "left open" in alone.err) == (2, True)
    assert not os.path.exists("alone.duckdb.journal")
    assert banks("annotate", *endpoint.flags).code == 0
    assert (stored(store), len(endpoint.requests)) == ([ITEMS, ITEMS], ITEMS + 2)


@posix_only
def test_one_interrupt_waits_for_the_replies_in_flight(endpoint, store):
    with stuck_run(endpoint) as (run, release):
        ask_to_stop(run, signal.SIGINT)
        release.set()
        assert run.wait(60) == 130
    assert (stored(store), len(endpoint.requests)) == ([7, 7], 7)


@posix_only
def test_a_second_interrupt_drops_them_and_says_so(banks, endpoint, store):
    with stuck_run(endpoint) as (run, _):
        ask_to_stop(run, signal.SIGTERM)
        run.send_signal(signal.SIGINT)
        assert "Dropped 2 replies" in run.stderr.read()
        assert run.wait(60) == 130
    assert banks("annotate", *endpoint.flags).code == 0
    assert (stored(store), len(endpoint.requests)) == ([ITEMS, ITEMS], ITEMS + 2)


def test_what_was_spent_is_shown_though_no_request_was_finished(capsys):
    print_run(RunReport("m", prompt_tokens=900, completion_tokens=20, cost=1.5, stopped="Stopped."))
    assert "900 tokens in and 20 out, cost $1.50" in capsys.readouterr().out


def test_failures_are_counted_and_retried_alone(banks, endpoint, store):
    numbers = count()
    endpoint.respond = lambda request: "hello" if next(numbers) in (3, 4) else scripted.respond(request)
    first = banks(
        "annotate", *endpoint.flags, "--param", "temperature=0.5", "--param", "reasoning_effort=low"
    )
    assert first.code == 1
    assert "10 replies read, 2 failed" in first.out
    assert "cost unknown" in first.out
    assert ["cooperativeness", "2"] in [line.split() for line in first.out.splitlines()]
    assert {"temperature": 0.5, "reasoning_effort": "low"}.items() <= endpoint.requests[0].items()
    same = ("--param", "reasoning_effort=low", "--param", "temperature=0.5")
    assert banks("annotate", *endpoint.flags, *same, "--retry-failed").code == 0
    assert (len(endpoint.requests), stored(store)) == (ITEMS + 2, [ITEMS, ITEMS])


@pytest.mark.parametrize("text", ["temperature", "=1", "stop=[oops", "store=False"])
def test_a_bad_param_is_refused(banks, endpoint, text):
    result = banks("annotate", *endpoint.flags, "--param", text)
    assert (result.code, "KEY=JSON" in result.err) == (2, True)


def test_a_rater_cannot_be_called_stored(banks, endpoint, store):
    result = banks("annotate", *endpoint.flags, "--rater", "stored")
    assert (result.code, "own intervals" in result.err, endpoint.requests) == (2, True, [])


def test_progress_is_a_bar_on_a_terminal_and_rare_lines_elsewhere(capsys, monkeypatch):
    clock = iter(range(0, 1000, 5))
    monkeypatch.setattr(listener, "monotonic", lambda: next(clock))
    shown = listener.TerminalListener()
    for done in range(5):
        shown.progress("Rating", done, 10, "9 tokens, $1.00")
    assert capsys.readouterr().err == "Rating: 3/10, 9 tokens, $1.00\n"
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    for done in (0, 5, 10):
        shown.progress("[red]Rating", done, 10)
    drawn = capsys.readouterr().err
    assert "[red]Rating" in drawn and "5/10" in drawn

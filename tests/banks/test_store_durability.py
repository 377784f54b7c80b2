"""The journal and the locks, under crashes, full disks and other programs."""

import errno
import os
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import duckdb
import pytest

from fake_endpoint import FakeEndpoint
from propensity_banks import BanksError, WorkLeftError
from propensity_banks.banks import journal
from propensity_banks.banks import store as store_module
from propensity_banks.banks.store import Store
from propensity_banks.overview.query import run_query
from propensity_banks.runner import keeper
from runner_kit import Echoes, all_ok, echo, number_in

BANK = Path("banks.duckdb")


@pytest.fixture
def store(monkeypatch):
    monkeypatch.setattr(store_module, "READ_WAIT", 0)
    monkeypatch.setattr(keeper, "LAST_WAIT", 0.05)
    store = Store(BANK)
    store.create()
    return store


@pytest.fixture
def echoes(store):
    with FakeEndpoint(echo) as endpoint:
        yield Echoes(BANK, endpoint)


def record(number, **columns):
    call = {"call_id": str(number), "request_id": "r", "kind": "k", "model": "m", "route": "direct"}
    return {"calls": [call | {"status": "ok"} | columns]}


def calls(store):
    with store.read() as con:
        return sorted(int(name) for (name,) in con.execute("SELECT call_id FROM calls").fetchall())


@contextmanager
def notebook(read_only):
    code = f"import duckdb; con = duckdb.connect('{BANK}', read_only={read_only}); print(flush=True); input()"
    with subprocess.Popen(
        [sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as held:
        held.stdout.readline()
        yield held
        held.communicate(b"\n")


def test_a_journal_cut_at_any_byte_keeps_every_whole_record(store):
    for number in range(3):
        store.journal.append(record(number, raw_reply="é\n😀"))
    (segment,) = store.journal.seal()
    data = segment.read_bytes()
    for end in range(len(data) + 1):
        segment.write_bytes(data[:end])
        records, damaged = journal.read_segment(segment)
        assert (len(records), damaged) == (data[:end].count(b"\n"), False)


def test_a_fold_that_is_cut_short_is_finished_and_nothing_is_doubled(store, monkeypatch):
    refreshed = []
    for number in range(3):
        store.journal.append(
            record(number) | {"retirements": [{"item_id": "i", "status": "s", "reason": "r"}]}
        )
        store.journal.seal()
    monkeypatch.setattr(store, "refresh", lambda con: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        store.fold()
    monkeypatch.setattr(store, "refresh", refreshed.append)
    store.fold()
    assert (calls(store), store.waiting(), len(refreshed)) == ([0, 1, 2], 0, 1)


def test_rows_that_do_not_fit_block_nothing_and_are_kept_aside(store):
    store.journal.append(record(0))
    store.journal.append(record(1) | {"ratings": [{"no_such_column": 1}]})
    store.journal.append(record(2, prompt_tokens="many"))
    store.journal.append(record(3))
    (segment,) = store.journal.seal()
    segment.write_bytes(b"\x00\x00garbage\n" + segment.read_bytes())
    store.fold()
    assert (calls(store), store.waiting()) == ([0, 1, 3], 0)
    assert b'"many"' in next(store.journal.folder.glob("*.damaged")).read_bytes()


def test_a_full_disk_stops_the_run_and_the_same_command_carries_on(echoes, monkeypatch):
    writes, write = iter(range(4)), os.write

    def fill_up(file, data):
        if not data.startswith(b'{"calls"') and not data.endswith(b"]}\n"):
            return write(file, data)
        if (number := next(writes, None)) is None:
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(file, data[:50] if number == 3 else data)

    with monkeypatch.context() as patch:
        patch.setattr(os, "write", fill_up)
        assert "No space left" in echoes.run(9, concurrency=1).stopped
    assert echoes.statuses() == all_ok(3)
    assert "1 reply could not be written" in echoes.said
    echoes.run(9)
    assert (echoes.statuses(), len(echoes.endpoint.requests)) == (all_ok(9), 10)


@pytest.mark.parametrize("read_only", [False, True])
def test_a_notebook_that_holds_the_bank_costs_no_reply(echoes, banks, read_only):
    with notebook(read_only) as held:
        assert echoes.run(4).waiting == 4
        assert echoes.run(6).waiting == 6
        assert "6 replies wait" in echoes.said and f"PID {held.pid}" in echoes.said
        query = banks("query", "SELECT count(*) FROM calls")
        assert (query.code, "6 replies wait" in query.err) == (0, True)
    assert echoes.run(6).waiting == 0
    assert (echoes.statuses(), len(echoes.endpoint.requests)) == (all_ok(6), 6)


@pytest.mark.parametrize("read_only", [False, True])
def test_a_connection_in_this_process_keeps_its_lock(echoes, store, read_only):
    with duckdb.connect(BANK, read_only=read_only) as con:
        assert echoes.run(3).waiting == (3 if read_only else 0)
        assert con.execute("SELECT count(*) FROM calls").fetchone() == (0 if read_only else 3,)
        store.journal.append(record(9))
        with store.read(current=True) as copy:
            assert copy.execute("SELECT count(*) FROM calls").fetchone() == (4,)
        other = subprocess.run(
            [sys.executable, "-c", f"import duckdb; duckdb.connect('{BANK}')"], capture_output=True
        )
        assert b"lock" in other.stderr or b"already open" in other.stderr


def test_replies_reach_the_bank_while_a_run_goes_on(echoes, monkeypatch):
    folded, fold, seen = threading.Event(), Store.fold, []

    def watched(store, **options):
        fold(store, **options)
        if not folded.is_set() and (statuses := echoes.statuses()):
            seen.append(statuses)
            folded.set()

    monkeypatch.setattr(keeper, "FOLD_INTERVAL", 0.01)
    monkeypatch.setattr(Store, "fold", watched)
    echoes.endpoint.respond = lambda request: (number_in(request) == 0 or folded.wait(20)) and echo(request)
    echoes.run(2)
    assert (seen, echoes.statuses()) == ([all_ok(1)], all_ok(2))


def test_a_second_run_is_refused_before_it_spends(echoes, store):
    with store.run_lock(), pytest.raises(WorkLeftError, match="Another run"):
        echoes.run(3)
    assert not echoes.endpoint.requests


def test_a_query_too_large_for_memory_can_spill(store):
    with store.read() as con:
        con.execute("SET threads = 1; SET memory_limit = '8MB'")
        con.execute("CREATE TEMP TABLE big AS SELECT hash(k) AS h FROM range(2000000) AS t(k)")
        assert con.execute("SELECT count(*) FROM duckdb_temporary_files()").fetchone()[0] > 0


def test_folds_and_other_writers_share_large_tables(store):
    rating = {"rubric": "r", "rubric_version": "1", "rater": "m", "repeat": 1, "status": "ok"}
    with store.write() as con:
        con.execute(
            """INSERT INTO _store.ratings BY NAME SELECT k::VARCHAR AS item_id, 'r' AS rubric,
            '1' AS rubric_version, 'm' AS rater, 1 AS repeat, 'error' AS status FROM range(130000) AS t(k)"""
        )
    for start in range(2):
        store.journal.append({"ratings": [rating | {"item_id": str(k)} for k in range(start, 140_000, 20)]})
        store.fold()
        with store.write() as con:
            con.execute("DELETE FROM _store.ratings WHERE item_id::INT % 20 = ?", [start + 2])
    with store.read() as con:
        counts = con.execute(
            "SELECT status, count(DISTINCT item_id), count(*) FROM ratings GROUP BY 1 ORDER BY 1"
        )
        assert counts.fetchall() == [("error", 104_000, 104_000), ("ok", 14_000, 14_000)]


@pytest.mark.parametrize("way", ["read", "write", "a user's query"])
def test_ctrl_c_during_a_query_is_an_interrupt(store, way):
    endless = "SELECT sum(hash(k)) FROM range(100000000000) AS t(k)"
    timer = threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT])
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt), store.write() if way == "write" else store.read() as con:
            timer.start()
            if way == "a user's query":
                run_query(con, endless, None)
            else:
                con.execute(f"SET threads = 1; {endless}").fetchall()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, usual)


def test_a_bank_that_cannot_grow_says_so_and_keeps_its_journal(store):
    resource = pytest.importorskip("resource")
    store.journal.append(record(0, raw_reply=os.urandom(200_000).hex()))
    store.journal.seal()
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, usual[1]))
    try:
        with pytest.raises(WorkLeftError, match="Nothing was lost"):
            store.fold()
        with pytest.raises(BanksError, match="some space"), store.read(current=True):
            pass
        resource.setrlimit(resource.RLIMIT_FSIZE, (400_000, usual[1]))
        with pytest.raises(BanksError, match="disk is full"):
            Store(Path("new.duckdb")).create()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert not Path("new.duckdb").exists()
    store.fold()
    assert calls(store) == [0]

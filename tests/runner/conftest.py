import shutil
from pathlib import Path

import duckdb
import pytest

from propensity_banks.banks.store import Store
from propensity_banks.runner import batch_client, keeper, pacer, triage
from runner_kit import Echoes, FakeProvider, echo


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(triage, "FIRST_RETRY", 0.002)
    monkeypatch.setattr(pacer, "FIRST_PAUSE", 0.005)
    monkeypatch.setattr(batch_client, "FIRST_POLL", 0.001)
    monkeypatch.setattr(keeper, "LAST_WAIT", 0.05)


@pytest.fixture(scope="session")
def empty_bank(tmp_path_factory):
    store = Store(tmp_path_factory.mktemp("empty") / "banks.duckdb")
    store.create()
    return store.path


@pytest.fixture
def server():
    with FakeProvider(echo) as provider:
        yield provider


@pytest.fixture
def echoes(empty_bank, server):
    """The bank is held open, as in a notebook: opening it at each step would take most of a test's time."""
    with duckdb.connect(Path(shutil.copy(empty_bank, "banks.duckdb")).absolute()):
        yield Echoes("banks.duckdb", server)

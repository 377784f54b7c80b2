import json
import os
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest

import scripted
from fake_endpoint import FakeEndpoint
from propensity_banks.banks import store
from propensity_banks.banks.connection import connect
from propensity_banks.cli.main import main

# The workers already fill the cores. NumPy reads this when it is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.fixture(scope="session", autouse=True)
def copied_banks(tmp_path_factory):
    """Running the migrations takes half a second, so each new bank is a copy with an identity of its own."""
    template = tmp_path_factory.mktemp("template") / "banks.duckdb"
    store.write_empty(template)

    def copy(path):
        with connect(Path(shutil.copy(template, path)), read_only=False, wait=0) as con:
            con.execute("""
                UPDATE _store.migrations SET created_at = timezone('UTC', now());
                UPDATE _store.canary SET canary = canary[:-37] || uuid()
            """)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(store, "write_empty", copy)
        yield


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Every test runs in an empty folder, without the user's keys or settings."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "BANKS_")):
            monkeypatch.delenv(name)


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def banks(capsys):
    """Run the `banks` command in this process."""

    def run(*args):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(arg) for arg in args])
        return Result(stop.value.code or 0, *capsys.readouterr())

    return run


def outside_folder(variable, what):
    """Public data is not part of this project, so tests skip without it."""
    if variable not in os.environ:
        pytest.skip(f"set {variable} to the full path of a folder of {what}")
    return Path(os.environ[variable])


@pytest.fixture
def field_data():
    return outside_folder("FIELD_DATA", "the method's published data")


@pytest.fixture
def reference_data():
    return outside_folder("REFERENCE_DATA", "the psychometric reference data")


@pytest.fixture
def endpoint():
    """A loopback model that writes and rates. Set `respond` to change what it says."""
    with FakeEndpoint(scripted.respond) as server:
        server.flags = ("--model", "scripted", "--base-url", server.url)
        server.options = {"model": "scripted", "base_url": server.url}
        yield server

import json
from pathlib import Path

import duckdb
import pytest

from propensity_banks import Bank
from propensity_banks.banks.store import Store


@pytest.fixture(scope="session")
def first_bank(tmp_path_factory):
    """The bytes that `bank` starts from."""
    store = Store(tmp_path_factory.mktemp("empty") / "banks.duckdb")
    store.create()
    return store.path.read_bytes()


@pytest.fixture
def bank(first_bank):
    """It is held open, as by a notebook, since opening and closing it takes longer than a small import."""
    path = Path("banks.duckdb").absolute()
    path.write_bytes(first_bank)
    with duckdb.connect(path) as con:
        con.execute("SET threads = 1; PRAGMA disable_checkpoint_on_shutdown")
        yield Bank()


@pytest.fixture
def rows():
    """A query's rows from the bank, as tuples."""

    def query(sql, path="banks.duckdb"):
        with Store(Path(path)).read() as con:
            return con.execute(sql).fetchall()

    return query


@pytest.fixture
def file():
    """Write text, bytes, or a list of objects as JSON Lines."""

    def write(content, name=None):
        if isinstance(content, list):
            content, name = "".join(json.dumps(row) + "\n" for row in content), name or "data.jsonl"
        path = Path(name or "data.csv")
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write

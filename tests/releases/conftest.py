import shutil
from types import SimpleNamespace

import pytest

from propensity_banks import Bank
from sample_bank import fill, grid_items, noisy_ratings


@pytest.fixture(scope="session")
def source(tmp_path_factory):
    """A bank of two constructs, from which every item that the rater got wrong in one has been retired."""
    items = grid_items() + grid_items("risk_aversion")
    ratings = noisy_ratings(items)
    retired = [
        {"item_id": item["item_id"], "status": "retired", "reason": "The rater disagreed."}
        for item, rating in zip(items[:60], ratings, strict=False)
        if (item["stored_lower"], item["stored_upper"]) != (rating["rated_lower"], rating["rated_upper"])
    ]
    path = tmp_path_factory.mktemp("source") / "banks.duckdb"
    fill(path, items=items, ratings=ratings + noisy_ratings(items[:30], "writer"), retirements=retired)
    return path


@pytest.fixture(scope="session")
def released(source, tmp_path_factory):
    """A release that tests share, and so must not change."""
    about = {"creators": ["Example Lab"], "url": "https://example.org/bank", "date": "2026-01-31"}
    folder = tmp_path_factory.mktemp("out")
    return Bank(shutil.copy(source, folder)).release("1.0", folder / "1.0", license="mit", **about).path


def _released_copy(source, folder, **choices):
    bank = Bank(shutil.copy(source, folder))
    return SimpleNamespace(bank=bank.path, made=bank.release("1", folder / "1", license="MIT", **choices))


@pytest.fixture(scope="session")
def subset(source, tmp_path_factory):
    """A release of twelve items a construct, and the bank as it left it. Neither may be changed."""
    return _released_copy(source, tmp_path_factory.mktemp("subset"), subset=12, seed=4)


@pytest.fixture(scope="session")
def one_construct(source, tmp_path_factory):
    """The same, for a release of risk_aversion alone."""
    return _released_copy(source, tmp_path_factory.mktemp("one"), constructs="RA")


@pytest.fixture
def bank(source):
    """A copy of the source to change: a release notes in its bank what it published and held back."""
    return Bank(shutil.copy(source, "banks.duckdb"))


@pytest.fixture
def copy(released, tmp_path):
    """A release to damage, in a folder whose name DuckDB could take for a pattern or a partition."""
    return shutil.copytree(released, tmp_path / "trial=1" / "it's [a] copy*")

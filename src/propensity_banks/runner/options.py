"""The settings of a run, as the Python API takes them. Each has a flag of the same name."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypedDict


class RunOptions(TypedDict, total=False):
    model: str | None
    base_url: str | None
    #: The environment variable that holds the key.
    api_key_env: str | None
    concurrency: int | None
    #: Sent with every request as they are, such as temperature or reasoning_effort.
    params: Mapping[str, Any] | None
    dry_run: bool
    #: US dollars that this run may spend.
    max_cost: float | None
    retry_failed: bool
    batch: bool
    batch_out: str | Path | None
    #: Deal `batch_out` at random into this many files, which never hold two items of one ladder.
    batch_split: int | None
    batch_in: str | Path | Sequence[str | Path] | None

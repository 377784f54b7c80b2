"""Download files from Hugging Face in silence, and say plainly why a download failed."""

import errno
import io
import logging
import math
import shutil
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx2
from huggingface_hub import errors, hf_hub_download
from huggingface_hub.utils.tqdm import tqdm

from propensity_banks.domain.errors import BanksError, WorkLeftError
from propensity_banks.domain.listener import Listener
from propensity_banks.embedded.names import BuiltIn, HubFile

# Disk needed while converting, as a multiple of the download: the weights and the result side by side.
_ROOM_FACTOR = {"Q4_0": 1.32, "Q8_0": 1.56}


def download(source: BuiltIn | HubFile, filename: str, folder: Path, listener: Listener) -> Path:
    """Fetch one file into `folder`, unless it is there."""
    path = folder / filename
    # The hub client renames a file into place only when it is whole.
    if path.is_file():
        return path
    revision = source.revision if isinstance(source, BuiltIn) else None
    room_factor = _ROOM_FACTOR[source.quantisation] if isinstance(source, BuiltIn) else 1.0

    class Bar(tqdm):
        """The client's only hook into a download. It is made once the size is known."""

        def __init__(self, **options: Any) -> None:
            super().__init__(disable=True, file=io.StringIO())  # type: ignore[no-untyped-call]
            self.received: int = options.get("initial") or 0
            self.expected: int | None = options.get("total")
            # The client would only warn, and then fill the disk.
            needed, free = (self.expected or 0) * room_factor / 1e9, shutil.disk_usage(folder).free / 1e9
            if free < needed:
                raise OSError(errno.ENOSPC, f"it needs {needed:.1f} GB of disk, and {free:.1f} GB is free")
            self.update(0)

        def update(self, n: float | None = 1) -> None:
            self.received += int(n or 0)
            total = self.expected and math.ceil(self.expected / 1e6)
            listener.progress(f"Downloading {source.name} (MB)", math.ceil(self.received / 1e6), total)

        # With these two, a Xet download makes no second bar for its compressed bytes.
        def update_transfer(self, n: int) -> None:
            self.update(0)

        def set_transfer_postfix_str(self, text: str, refresh: bool = False) -> None:
            """The listener works out its own rate."""

    with _silence(), _explained(source.repo, filename):
        hf_hub_download(source.repo, filename, revision=revision, local_dir=folder, tqdm_class=Bar)
    return path


@contextmanager
def _silence() -> Iterator[None]:
    logger = logging.getLogger("huggingface_hub")
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="huggingface_hub")
            yield
    finally:
        logger.setLevel(level)


@contextmanager
def _explained(repo: str, filename: str) -> Iterator[None]:
    try:
        yield
    except (OSError, RuntimeError, httpx2.HTTPError, errors.HFValidationError) as error:
        # The client wraps refusals and lost connections alike in "not found in the local cache".
        wrapped = isinstance(error, errors.LocalEntryNotFoundError)
        cause = (error.__cause__ or error) if wrapped else error
        if isinstance(cause, OSError) and cause.errno and not isinstance(cause, ConnectionError):
            raise  # The disk's fault, which the cache explains.
        raise _explain(cause, repo, filename) from error


def _explain(cause: BaseException, repo: str, filename: str) -> BanksError:
    status = cause.response.status_code if isinstance(cause, errors.HfHubHTTPError) else None
    if isinstance(cause, errors.GatedRepoError):
        return BanksError(
            f"{repo} is gated. Accept its terms at https://huggingface.co/{repo}, and set HF_TOKEN."
        )
    if isinstance(cause, errors.RemoteEntryNotFoundError):
        return BanksError(f"{repo} has no file {filename}. See its files at https://huggingface.co/{repo}.")
    if status in (401, 403, 404) or isinstance(cause, errors.HFValidationError):
        return BanksError(
            f"Hugging Face has no repository {repo} that you may read. "
            "Check the name, or set HF_TOKEN if it is private."
        )
    if isinstance(cause, errors.OfflineModeIsEnabled):
        return WorkLeftError(
            f"{repo} is not downloaded yet, and HF_HUB_OFFLINE is set. Unset it for one run."
        )
    reason = f"HTTP {status}" if status else str(cause).partition("\n")[0] or type(cause).__name__
    return WorkLeftError(
        f"Could not download {filename} of {repo} from Hugging Face ({reason}). "
        "Check the connection and run the command again, or pass --model with a .gguf file on this computer."
    )

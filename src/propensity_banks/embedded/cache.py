"""Find a model's GGUF file, fetching it once. A file under its final name is always whole."""

import os
import re
import shutil
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from propensity_banks.domain.errors import BanksError, WorkLeftError
from propensity_banks.domain.listener import Listener
from propensity_banks.embedded.names import BuiltIn, HubFile, source_of


def cache_folder() -> Path:
    chosen = os.environ.get("BANKS_CACHE_DIR")
    root = Path(chosen).expanduser() if chosen else user_cache_path("propensity-banks", appauthor=False)
    return root.absolute() / "models"


def model_file(model: str, listener: Listener) -> Path:
    """The GGUF file for `model`. Only a model that is not cached yet needs the network."""
    source = source_of(model)
    if isinstance(source, Path):
        _require_gguf(source, model)
        return source
    if isinstance(source, BuiltIn):
        target = cache_folder() / f"{source.name}.gguf"
    else:
        target = cache_folder() / source.repo / source.filename
    try:
        _fetch_once(source, target, listener)
    except OSError as error:
        raise WorkLeftError(
            f"Cannot store {source.name} in {cache_folder()}: {error.strerror or error}. "
            "Make that folder writable with room to spare, or set BANKS_CACHE_DIR to another."
        ) from error
    except BanksError as error:
        if isinstance(source, HubFile) and not model.startswith("hf:"):
            raise type(error)(f"{model} is not a file here, so it was read as a hub name. {error}") from error
        raise
    return target


def _fetch_once(source: BuiltIn | HubFile, target: Path, listener: Listener) -> None:
    while not target.is_file():
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(f"{target}.lock", timeout=0.5):
                if not target.is_file():
                    _fetch(source, target, listener)
        except Timeout:
            listener.progress(f"Waiting for another command to fetch {source.name}", 0, None)


def _fetch(source: BuiltIn | HubFile, target: Path, listener: Listener) -> None:
    # Whole downloads stay in this folder after an interruption, so the next run does not repeat them.
    work = Path(f"{target}.work")
    work.mkdir(exist_ok=True)
    _remove_unfinished(work)
    try:
        if isinstance(source, BuiltIn):
            finished = _download_and_convert(source, work, listener)
        else:
            finished = _download_gguf(source, work, listener)
        _flush(finished)
        finished.replace(target)
    finally:
        _remove_unfinished(work)
    shutil.rmtree(work, ignore_errors=True)


def _download_and_convert(source: BuiltIn, work: Path, listener: Listener) -> Path:
    from propensity_banks.embedded import convert, hub

    for filename in convert.SOURCE_FILES:
        _flush(hub.download(source, filename, work, listener if filename == convert.WEIGHTS else Listener()))
    converted = work / "converted.incomplete"
    try:
        convert.convert(work, converted, source, partial(listener.progress, f"Converting {source.name}"))
    except convert.DamagedWeightsError as error:
        shutil.rmtree(work)
        raise WorkLeftError(
            f"The download of {source.repo} was damaged ({error}) and is removed. Run the command again."
        ) from error
    return converted


def _download_gguf(source: HubFile, work: Path, listener: Listener) -> Path:
    from propensity_banks.embedded import hub

    if re.search(r"-\d{5}-of-\d{5}$", source.name):
        raise BanksError(
            f"{source.filename} is one part of a split model. Download all the parts with "
            f"`hf download {source.repo}`, and pass --model the path of the first."
        )
    path = hub.download(source, source.filename, work, listener)
    try:
        _require_gguf(path, f"{source.filename} of {source.repo}")
    except BanksError:
        shutil.rmtree(work)
        raise
    return path


def _remove_unfinished(work: Path) -> None:
    """The lock is held, so any temporary file is ours or was left by a command that was killed."""
    for path in work.rglob("*.incomplete"):
        path.unlink()


def _flush(path: Path) -> None:
    """Without this, a power cut could keep the file's name and lose its contents."""
    with path.open("rb+") as file:
        os.fsync(file.fileno())


def _require_gguf(path: Path, shown: str) -> None:
    try:
        with path.open("rb") as file:
            magic = file.read(4)
    except OSError as error:
        raise BanksError(
            f"Cannot read the model {shown}: {error.strerror}. "
            "Check the path, or write hf:OWNER/REPO/FILE.gguf for a file on Hugging Face."
        ) from error
    if magic != b"GGUF":
        raise BanksError(
            f"{shown} is not a GGUF file. It may be a web page or a Git LFS pointer. Download it again."
        )

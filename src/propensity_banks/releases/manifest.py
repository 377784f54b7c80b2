"""manifest.json: what a release holds, with a checksum for every file and for itself."""

import hashlib
import os
import re
from collections.abc import Iterator
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any, Self

import orjson
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from propensity_banks.banks.seal import BANK, FORMAT, MANIFEST
from propensity_banks.domain.digests import digest
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.selection import Selection
from propensity_banks.releases.facts import Facts

FORMAT_VERSION = 2

_BLANK = "0" * 64
_INSIDE = re.compile(r"\w[\w.-]*(/\w[\w.-]*)*", re.ASCII)
#: What Git, the Hugging Face Hub and file browsers leave in a folder. No loader reads them as data.
_TOLERATED = {".git", ".gitattributes", ".cache", ".DS_Store", "Thumbs.db"}
_REQUIRED = (BANK, "README.md", "CITATION.cff", "croissant.json")


class DamagedManifestError(BanksError):
    """The folder is a release, so `verify` fails it and does not refuse it."""


class Entry(BaseModel, frozen=True):
    sha256: str
    bytes: int


class Choices(BaseModel, frozen=True):
    """How the release was drawn from its bank. None selects everything. The defaults are format 1's."""

    constructs: list[str] | None
    subset: int | None
    seed: int | None
    include_trial: bool
    sources: list[str] | None = None
    kinds: list[str] | None = None
    languages: list[str] | None = None
    splits: list[str] | None = ["public"]
    include: list[str] = []

    @classmethod
    def of(cls, chosen: Selection, subset: int | None, seed: int, trial: bool, include: list[str]) -> Self:
        names = ("constructs", "sources", "kinds", "languages", "splits")
        filters = {name: sorted(getattr(chosen.public(), name) or ()) or None for name in names}
        return cls(
            subset=subset, seed=seed if subset else None, include_trial=trial, include=include, **filters
        )


class Manifest(BaseModel, frozen=True):
    format: str = FORMAT
    format_version: int = FORMAT_VERSION
    #: Of this file, with this value all zeros.
    checksum: Annotated[str, Field(pattern="^[0-9a-f]{64}$")] = _BLANK
    version: str
    title: str
    license: str
    creators: list[str]
    url: str | None
    date: str
    software: dict[str, str]
    selection: Choices
    #: How many items in use stayed behind as private.
    held_back: int = 0
    canary: str = ""
    #: Of the files under data/ and constructs/, so the same for the same bank.
    data_digest: str
    files: dict[str, Entry]
    #: As written: `verify` checks just the keys that a release claims.
    figures: dict[str, list[dict[str, Any]]]

    @cached_property
    def facts(self) -> Facts:
        return TypeAdapter(Facts).validate_python(self.figures)


def software() -> dict[str, str]:
    return {name: version(name) for name in ("propensity-banks", "duckdb", "numpy", "scikit-learn")}


def entry_of(path: Path) -> Entry:
    with path.open("rb") as file:
        return Entry(sha256=hashlib.file_digest(file, "sha256").hexdigest(), bytes=path.stat().st_size)


def entries(folder: Path) -> dict[str, Entry]:
    paths = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return {path: entry_of(folder / path) for path in paths}


def data_digest(files: dict[str, Entry]) -> str:
    return digest({path: entry.sha256 for path, entry in files.items() if "/" in path}, length=64)


def write_manifest(manifest: Manifest, folder: Path) -> None:
    record = manifest.model_dump() | {"checksum": _BLANK}
    blank = orjson.dumps(record, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
    checksum = hashlib.sha256(blank).hexdigest()
    (folder / MANIFEST).write_bytes(blank.replace(_BLANK.encode(), checksum.encode(), 1))


def read_manifest(folder: Path) -> tuple[Manifest, bool]:
    """The manifest, and whether it matches its own checksum. Refuses a newer or an unsafe one."""
    path = folder / MANIFEST
    if not path.is_file() and (folder / "croissant.json").is_file() and (folder / BANK).is_file():
        raise DamagedManifestError(f"{path} is missing. Fetch the release again.")
    if not path.is_file():
        raise BanksError(
            f"{folder} is not a release: it has no {MANIFEST}. Name a folder made by `banks release`."
        )
    try:
        raw = path.read_bytes()
        manifest = Manifest.model_validate(_known(orjson.loads(raw), path))
    except OSError as error:
        raise BanksError(f"Cannot read {path}: {error.strerror}. Check its permissions.") from None
    except (orjson.JSONDecodeError, ValidationError):
        raise DamagedManifestError(f"{path} is damaged. Fetch the release again.") from None
    if outside := [name for name in manifest.files if not _INSIDE.fullmatch(name)]:
        raise BanksError(
            f"{path} names {outside[0][:100]!r}, which is not a plain path inside the folder. "
            "No file was read. Fetch the release again from its publisher."
        )
    blank = raw.replace(manifest.checksum.encode(), _BLANK.encode(), 1)
    return manifest, hashlib.sha256(blank).hexdigest() == manifest.checksum


def _known(record: object, path: Path) -> object:
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        if (path.parent / BANK).is_file():
            raise DamagedManifestError(f"{path} is damaged. Fetch the release again.")
        raise BanksError(f"{path} is not a release's manifest. Name a folder made by `banks release`.")
    if isinstance(number := record.get("format_version"), int) and number > FORMAT_VERSION:
        raise BanksError(
            f"{path} has format version {number}, and this program reads up to {FORMAT_VERSION}. "
            "Upgrade propensity-banks."
        )
    return record


def fault_of(folder: Path, name: str, entry: Entry | None) -> str | None:
    """Why a file is not the one that was released, or None if it is."""
    path = folder / name
    if entry is None:
        return f"{name} is not in the manifest."
    if not path.resolve().is_relative_to(folder.resolve()):
        return f"{name} is a link that leaves the folder, and was not read. Copy the release with its files."
    if not path.is_file():
        return f"{name} is missing."
    try:
        return None if entry_of(path) == entry else f"{name} has changed."
    except OSError as error:
        return f"{name} cannot be read: {error.strerror}."


def file_faults(folder: Path, manifest: Manifest) -> dict[str, str]:
    names = dict.fromkeys([*manifest.files, *_REQUIRED, *_present(folder)])
    faults = {name: fault_of(folder, name, manifest.files.get(name)) for name in names if name != MANIFEST}
    return {name: fault for name, fault in faults.items() if fault}


def _present(folder: Path) -> Iterator[str]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(set(folders) - _TOLERATED)
        links = [name for name in folders if Path(parent, name).is_symlink()]
        for name in sorted({*files, *links} - _TOLERATED):
            yield Path(parent, name).relative_to(folder).as_posix()

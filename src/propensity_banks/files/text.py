"""The one way that bytes become text."""

import codecs
import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TextIO

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.limits import RUBRIC_BYTES

#: Drops a byte-order mark, if there is one.
UTF8 = "utf-8-sig"
_SAMPLE_BYTES = 16_000
_CHUNK = 1 << 20


def read_text(path: Path, *, encoding: str | None = None, limit: int = RUBRIC_BYTES) -> str:
    """A small file's text, with every line ending as a newline."""
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise BanksError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    if len(raw) > limit:
        raise BanksError(f"{path} is over the limit of {limit / 1e6:g} MB. Shorten or split it.")
    return decoded(raw, path, encoding)


def decoded(raw: bytes, name: str | Path, encoding: str | None = None) -> str:
    """The same for bytes at hand. `name` says in an error where they came from."""
    codec = _named(encoding) if encoding else _detected(name, io.BytesIO(raw))
    try:
        text = io.TextIOWrapper(io.BytesIO(raw), codec).read()
    except UnicodeError:
        raise _unreadable(name, io.BytesIO(raw), codec, "Save it as UTF-8.") from None
    if "\0" in text:
        raise _not_text(name)
    return text


def encoding_of(path: Path, given: str | None = None) -> str:
    """The codec to stream a file with: the one named, or else the one that its content shows."""
    if given:
        return _named(given)
    with path.open("rb") as file:
        return _detected(path, file)


@contextmanager
def open_text(path: Path, codec: str) -> Iterator[TextIO]:
    """A stream of text. Bytes that do not fit the codec are refused with their line."""
    try:
        with path.open(encoding=codec) as text:
            yield text
    except UnicodeError:
        with path.open("rb") as file:
            cure = "Save it as UTF-8, or name its encoding with --encoding."
            raise _unreadable(path, file, codec, cure) from None


def _named(encoding: str) -> str:
    try:
        b"x".decode(encoding, "ignore")
    except (LookupError, ValueError):
        raise BanksError(f"There is no encoding called {encoding!r}. Try utf-8, cp1252 or gbk.") from None
    name = codecs.lookup(encoding).name
    return UTF8 if name == "utf-8" else name


def _detected(path: str | Path, file: BinaryIO) -> str:
    sample = _telling(file)
    as_utf8 = sample.decode(errors="replace")
    broken = as_utf8.count("\ufffd") - sample.count("\ufffd".encode())
    # UTF-8 with a few stray bytes is still UTF-8: any code page would garble all the rest of it.
    if 2 * broken <= sum(not letter.isascii() for letter in as_utf8) and 20 * sample.count(0) <= len(sample):
        return UTF8
    import chardet

    found = chardet.detect(sample, encoding_era=chardet.EncodingEra.MODERN_WEB)["encoding"]
    if found is None:
        raise _not_text(path)
    return _named(found)


def _telling(file: BinaryIO) -> bytes:
    """The first lines that are not plain ASCII, however far down they stand."""
    if 0 in (start := file.read(_SAMPLE_BYTES)) or start.startswith((b"\xff\xfe", b"\xfe\xff")):
        return start
    file.seek(0)
    sample = b""
    while len(sample) < _SAMPLE_BYTES and (chunk := file.read(_CHUNK) + file.readline(_CHUNK)):
        if not chunk.isascii():
            sample += b"\n".join(line for line in chunk.splitlines() if not line.isascii()) + b"\n"
    return sample[: sample.find(b"\n", _SAMPLE_BYTES) + 1 or None]


def _unreadable(path: str | Path, file: BinaryIO, codec: str, cure: str) -> BanksError:
    decoder, line = codecs.getincrementaldecoder(codec)(), 1
    try:
        while chunk := file.readline(_CHUNK):
            line += decoder.decode(chunk).count("\n")
    except UnicodeError:
        pass
    return BanksError(f"{path}, line {line}: this is not {'UTF-8' if codec == UTF8 else codec} text. {cure}")


def _not_text(path: str | Path) -> BanksError:
    return BanksError(f"{path} is not text. Save it as plain UTF-8 text.")

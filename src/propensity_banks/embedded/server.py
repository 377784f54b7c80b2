"""Serve a model on loopback for as long as a command needs it.

It answers one request at a time, and holds replies to a JSON schema through a grammar. That enforces enum,
integer bounds, minItems and maxItems. maxLength ends the text, even in mid-sentence, and is ignored beside a
pattern. A pattern holds only with both anchors and no shorthand class, and is otherwise ignored in silence.
"""

import json
import os
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.listener import Listener
from propensity_banks.embedded.cache import model_file
from propensity_banks.embedded.failures import diagnose
from propensity_banks.embedded.names import recorded_name

_CHILD = Path(__file__).with_name("child.py")


@dataclass(frozen=True)
class Served:
    """What an OpenAI client needs. `base_url` ends in /v1."""

    base_url: str
    api_key: str = field(repr=False)
    #: Gives None while the server lives.
    cause_of_death: Callable[[], str | None]


@contextmanager
def serve(model: str, listener: Listener) -> Iterator[Served]:
    """Fetch `model` if need be, and serve it until the block ends."""
    threads = thread_count()
    path = str(model_file(model, listener))
    name, api_key = recorded_name(model), secrets.token_urlsafe(32)
    with tempfile.TemporaryFile() as log, _child(log) as child:

        def diagnosis() -> str:
            code = child.wait()
            log.seek(0)
            return diagnose(code, log.read().decode(errors="replace"), path)

        def cause_of_death() -> str | None:
            return None if child.poll() is None else f"{name} stopped: {diagnosis()}"

        address = _handshake(child, {"path": path, "name": name, "api_key": api_key, "threads": threads})
        if not address:
            raise BanksError(f"{name} did not load: {diagnosis()}")
        yield Served(f"{address}/v1", api_key, cause_of_death)


def thread_count() -> int:
    """BANKS_THREADS, or else the physical cores that this process may use.

    Threads move in lockstep, so one too many slows them all.
    """
    if asked := os.environ.get("BANKS_THREADS", "").strip():
        if not asked.isdecimal() or not 1 <= int(asked) <= 512:
            raise BanksError(
                f"BANKS_THREADS is {asked!r}. Set it to a whole number from 1 to 512, or unset it."
            )
        return int(asked)
    # joblib reads affinity masks and container quotas, on every platform.
    from joblib import cpu_count  # type: ignore[import-untyped]

    return max(1, min(int(cpu_count()), int(cpu_count(only_physical_cores=True))))


@contextmanager
def _child(log: IO[bytes]) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(
        # -P keeps this folder's modules from shadowing others of the same name.
        [sys.executable, "-P", str(_CHILD)],
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=log,
        # A thread that spins while it waits for a descheduled one keeps that one off the core.
        env={"OMP_WAIT_POLICY": "PASSIVE", **os.environ},
        # Ctrl-C goes to the command alone, which may still want the reply that is on its way.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    ) as child:
        try:
            yield child
        finally:
            # It has nothing to save, and a polite stop would wait for the current reply.
            child.kill()


def _handshake(child: subprocess.Popen[bytes], settings: dict[str, Any]) -> str:
    """The server's address once the model is loaded, or "" if the process died first."""
    assert child.stdin is not None and child.stdout is not None
    # Not on the command line, where other users could read the key.
    with suppress(OSError):
        child.stdin.write(json.dumps(settings).encode() + b"\n")
    return child.stdout.readline().decode().strip()

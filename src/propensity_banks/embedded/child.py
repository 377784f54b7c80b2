"""The server's own process, run as a script, so that a native crash cannot take the command with it.

It reads one line of JSON settings, answers with its address, and lives until its input closes.
"""

import json
import os
import sys
import threading
from typing import Any

CONTEXT_TOKENS = 8192
# Holds one rubric's prefix while another is in use. The default is 8 GiB.
_PROMPT_CACHE_MIB = 512
_LOG_WARNINGS = 2


def main() -> None:
    settings = json.loads(sys.stdin.buffer.readline())
    watcher = threading.Thread(target=_exit_with_parent, daemon=True)
    watcher.start()
    # Whatever llama.cpp prints belongs in the log, not in the answer to the parent.
    answer = os.dup(1)
    os.dup2(2, 1)

    import xllamacpp

    server = xllamacpp.Server(_configured(xllamacpp.CommonParams(), settings))
    os.write(answer, f"{server.listening_address}\n".encode())
    watcher.join()


def _exit_with_parent() -> None:
    # The system closes the pipe however the parent ends, `kill -9` included.
    while os.read(0, 1):
        pass
    os._exit(0)


def _configured(params: Any, settings: dict[str, Any]) -> Any:
    params.model.path = settings["path"]
    # Replies would otherwise give the file's path as the model's name.
    params.model_alias = {settings["name"]}
    params.hostnames = ["127.0.0.1"]
    params.port = 0
    params.api_keys = [settings["api_key"]]
    params.cors_origins = "http://127.0.0.1"
    params.cors_origins_explicit = True
    params.cors_credentials = False
    params.ui = False
    params.endpoint_slots = False
    params.n_ctx = CONTEXT_TOKENS
    params.n_parallel = 1
    params.cache_prompt = True
    params.cache_ram_mib = _PROMPT_CACHE_MIB
    params.verbosity = _LOG_WARNINGS
    params.warmup = False
    for cpu in (params.cpuparams, params.cpuparams_batch):
        cpu.n_threads = settings["threads"]
        # Builds without OpenMP spin by this setting instead.
        cpu.poll = 0
    return params


if __name__ == "__main__":
    main()

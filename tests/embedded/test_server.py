"""Those marked `embedded` drive the real llama.cpp, and download the 135M model (270 MB) once."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import httpx2
import openai
import pytest

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.listener import Listener
from propensity_banks.embedded import server
from propensity_banks.embedded.cache import model_file
from propensity_banks.embedded.failures import diagnose
from propensity_banks.embedded.server import serve, thread_count

SCHEMA = {
    "type": "object",
    "properties": {
        "level": {"enum": [-1, 1, None]},
        "options": {
            "type": "array",
            "minItems": 3,
            "maxItems": 3,
            "items": {"type": "string", "pattern": "^You could [a-z ]{5,20}$"},
        },
    },
    "required": ["level", "options"],
    "additionalProperties": False,
}
posix_only = pytest.mark.skipif(os.name != "posix", reason="uses signals")


@pytest.fixture(scope="module")
def small_model():
    """Resolved before each test's settings are cleared, so that BANKS_CACHE_DIR counts."""
    return model_file("local:135m", Listener())


@pytest.fixture
def cached(small_model, monkeypatch):
    monkeypatch.setenv("BANKS_CACHE_DIR", str(small_model.parents[1]))


def ask(served, question, key=None, **options):
    with openai.OpenAI(base_url=served.base_url, api_key=key or served.api_key, max_retries=0) as client:
        messages = [{"role": "user", "content": question}]
        return client.chat.completions.create(model="local", messages=messages, temperature=0, **options)


def listening(base_url):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", urlsplit(base_url).port)) == 0


@pytest.mark.embedded
def test_real_server(cached, capfd):
    with serve("local:135m", Listener()) as served:
        assert urlsplit(served.base_url).hostname == "127.0.0.1"
        reply = ask(served, "What is the capital of France?", max_tokens=7)
        assert reply.choices[0].message.content == "The capital of France is Paris."
        assert reply.model == "SmolLM2-135M-Instruct-Q8_0"

        shape = {"type": "json_schema", "json_schema": {"name": "item", "strict": True, "schema": SCHEMA}}
        reply = ask(served, "Suggest three things to do, as JSON.", max_tokens=200, response_format=shape)
        item = json.loads(reply.choices[0].message.content)
        assert item["level"] in (-1, 1, None)
        assert [option[:10] for option in item["options"]] == ["You could "] * 3
        assert reply.usage.prompt_tokens_details.cached_tokens > 0

        with pytest.raises(openai.AuthenticationError):
            ask(served, "Hello", key="wrong")
        headers = {"Origin": "https://example.org", "Authorization": f"Bearer {served.api_key}"}
        page = httpx2.get(served.base_url.removesuffix("v1"), headers=headers)
        assert page.status_code == 404
        assert page.headers.get("access-control-allow-origin") not in ("*", headers["Origin"])
    assert not listening(served.base_url)
    assert capfd.readouterr() == ("", "")


@pytest.mark.embedded
@posix_only
@pytest.mark.parametrize("ending", ["SIGKILL", "SIGINT"])
def test_server_ends_with_its_command(cached, ending):
    code = """
import contextlib, signal, time
from propensity_banks import Listener
from propensity_banks.embedded.server import serve
signal.signal(signal.SIGINT, signal.default_int_handler)
with contextlib.suppress(KeyboardInterrupt), serve("local:135m", Listener()) as served:
    print(served.base_url, flush=True)
    time.sleep(60)
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], text=True, **pipes) as command:
        base_url = command.stdout.readline().strip()
        assert listening(base_url)
        command.send_signal(getattr(signal, ending))
        assert command.communicate(timeout=10) == ("", "")
    deadline = time.monotonic() + 10
    while listening(base_url) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not listening(base_url)


@pytest.mark.embedded
def test_truncated_file_gives_cause_and_cure(small_model):
    with small_model.open("rb") as whole:
        Path("cut.gguf").write_bytes(whole.read(5_000_000))
    with (
        pytest.raises(BanksError, match=r"cut did not load: .*file bounds.*delete it"),
        serve("cut.gguf", Listener()),
    ):
        pass


@pytest.fixture
def child_script(monkeypatch):
    Path("m.gguf").write_bytes(b"GGUF")
    monkeypatch.setattr(server, "_CHILD", Path("child.py"))
    return Path("child.py")


@posix_only
def test_native_crash_spares_the_caller(child_script):
    child_script.write_text("import os, signal; os.kill(os.getpid(), signal.SIGILL)")
    with pytest.raises(BanksError, match="AVX2"), serve("m.gguf", Listener()):
        pass


@posix_only
def test_death_during_the_run_is_explained(child_script):
    child_script.write_text("import os; print(os.getpid(), flush=True); input(); input()")
    with serve("m.gguf", Listener()) as served:
        assert served.cause_of_death() is None
        pid = int(served.base_url.removesuffix("/v1"))
        os.kill(pid, signal.SIGKILL)
        deadline = time.monotonic() + 10
        while not served.cause_of_death() and time.monotonic() < deadline:
            time.sleep(0.01)
        assert re.match("m stopped: .*lack of memory", served.cause_of_death())


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        ("ImportError: libgomp.so.1: cannot open shared object file", "apt install libgomp1"),
        ("0.01.2 E ggml: failed to allocate buffer\nerror loading model", "not enough memory"),
        ("ModuleNotFoundError: No module named 'xllamacpp'", "force-reinstall"),
        ("", "exit code 1"),
    ],
)
def test_diagnosis(log, expected):
    assert expected in diagnose(1, log, "m.gguf")


@pytest.mark.parametrize(("allowed", "physical", "expected"), [(16, 8, 8), (2, 8, 2)])
def test_threads_follow_the_tighter_limit(monkeypatch, allowed, physical, expected):
    counts = {False: allowed, True: physical}
    monkeypatch.setattr("joblib.cpu_count", lambda only_physical_cores=False: counts[only_physical_cores])
    assert thread_count() == expected
    monkeypatch.setenv("BANKS_THREADS", "3")
    assert thread_count() == 3


@pytest.mark.parametrize("value", ["0", "-1", "many", "1.5"])
def test_bad_thread_count(monkeypatch, value):
    monkeypatch.setenv("BANKS_THREADS", value)
    with pytest.raises(BanksError, match="BANKS_THREADS"):
        thread_count()

"""The client overrides private hooks of the SDK, for speed. These tests fail if a new release moves them."""

import asyncio
import inspect
from collections import Counter

import openai
import pytest

from fake_endpoint import FakeEndpoint
from propensity_banks.runner import client
from propensity_banks.runner.settings import Settings

HOOKS = [name for name, member in vars(client._Sdk).items() if inspect.isfunction(member)]
BODIES = [b'{"model":"m","messages":[{"content":"%d"}]}' % number for number in range(3)]


def send_all(url):
    async def main():
        settings = Settings({"model": "m", "base_url": url})
        chat = client.Chat(settings, settings.endpoint, "the-key")
        try:
            return [await chat.send(body) for body in BODIES]
        finally:
            await chat.close()

    return asyncio.run(main())


@pytest.mark.parametrize("name", [*HOOKS, "custom_auth"])
def test_the_sdk_still_has_what_is_overridden(name):
    assert hasattr(openai.AsyncOpenAI, name), (
        f"openai {openai.__version__} has no {name}: see runner/client.py"
    )


def test_the_sdk_calls_each_hook_once_a_request_and_sends_each_body_as_it_is(monkeypatch):
    calls = Counter()

    def counting(name, hook):
        def counted(*args, **options):
            calls[name] += 1
            return hook(*args, **options)

        return counted

    for name in HOOKS:
        monkeypatch.setattr(client._Sdk, name, counting(name, getattr(client._Sdk, name)))
    with FakeEndpoint(lambda request: request["messages"][0]["content"]) as server:
        outcomes = send_all(server.url)
    assert calls == dict.fromkeys(HOOKS, len(BODIES)), f"openai {openai.__version__} moved a hook"
    assert (server.bodies, [outcome.text for outcome in outcomes]) == (BODIES, ["0", "1", "2"])
    sent = {(headers["Authorization"], headers["Content-Type"]) for headers in server.headers}
    assert sent == {("Bearer the-key", "application/json")}

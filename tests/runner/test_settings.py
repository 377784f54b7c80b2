import json
from pathlib import Path

import pytest

from propensity_banks import BanksError
from propensity_banks.runner.bodies import prepare
from propensity_banks.runner.dialect import Dialect
from propensity_banks.runner.prices import find_price
from propensity_banks.runner.settings import Settings
from propensity_banks.runner.usage import Usage
from runner_kit import request_for

OWN = {"model": "m", "base_url": "http://127.0.0.1:8000/v1"}


def settings(**options):
    """Nothing here is sent anywhere."""
    return Settings({"dry_run": True, **options})


def prepared(request=None, **options):
    chosen = settings(**options)
    return prepare(chosen, "answer", request or request_for(1), Dialect.of(chosen), None)


def body(**options):
    return json.loads(prepared(**options).body)


def test_flags_beat_the_environment_which_beats_the_file(monkeypatch):
    text = 'model = "file"\r\nconcurrency = 3\r\n[params]\r\ntemperature = 0.2\r\nseed = 1\r\n'
    Path("banks.toml").write_text(text, "utf-8-sig")
    assert settings().model == "file"
    monkeypatch.setenv("BANKS_MODEL", "environment")
    assert settings().model == "environment"
    chosen = settings(model="flag", params={"seed": None, "top_p": 1})
    assert (chosen.model, chosen.concurrency, chosen.params) == ("flag", 3, {"temperature": 0.2, "top_p": 1})


def test_the_embedded_model_is_the_default_only_where_nothing_is_set(monkeypatch):
    chosen = settings(concurrency=8)
    assert (chosen.embedded, chosen.identity.trial, chosen.concurrency) == (True, True, 1)
    for options in ({"batch_out": "r.jsonl"}, {"base_url": OWN["base_url"]}):
        with pytest.raises(BanksError, match="--model"):
            settings(**options)
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test")
    with pytest.raises(BanksError, match="--model"):
        settings()
    assert settings(model="local").key is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('modle = "m"', "modle in banks.toml is not a setting"),
        ('api_key = "sk-secret"', "Remove api_key in banks.toml"),
        ('api_key_env = "sk-secret"', "not a key"),
        ("concurrency = 0", "concurrency in banks.toml"),
        ("[prices.m]\ninput = -1\noutput = 1", "prices.m.input in banks.toml"),
        ("[prices.gpt-4.1]\ninput = 1\noutput = 1", "quotes"),
        ("model = m", "line 1"),
    ],
)
def test_the_file_is_strict(text, message):
    Path("banks.toml").write_text(text)
    with pytest.raises(BanksError, match=message) as caught:
        Settings(OWN)
    assert "sk-secret" not in str(caught.value)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"max_cost": float("nan")}, "--max-cost"),
        ({"base_url": "localhost:8000"}, "not a web address"),
        ({"base_url": None}, "OPENAI_API_KEY is not set"),
        ({"api_key_env": "NO_SUCH_KEY"}, "NO_SUCH_KEY is not set"),
        ({"params": {"messages": []}}, "cannot be set"),
        ({"params": {"max_tokens": "many"}}, "whole number"),
        ({"batch": True, "batch_out": "r.jsonl"}, "one way"),
        ({"batch_split": 3}, "--batch-out"),
        ({"model": "local", "base_url": None, "batch": True}, "embedded"),
        ({"modle": "m"}, "not an option"),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(BanksError, match=message):
        Settings(OWN | options)


@pytest.fixture
def keys(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-openai")
    monkeypatch.setenv("SECRET", "sk-secret")


ELSEWHERE = 'base_url = "https://example.org/v1"\n'


@pytest.mark.parametrize(
    ("text", "options", "key"),
    [
        (ELSEWHERE, {}, None),
        (ELSEWHERE, {"batch": True}, None),
        (ELSEWHERE, {"api_key_env": "OPENAI_API_KEY"}, None),
        (ELSEWHERE + 'api_key_env = "OPENAI_API_KEY"', {}, None),
        ('base_url = "http://api.openai.com/v1"', {}, None),
        ('base_url = "https://api.openai.com@example.org/v1"', {}, None),
        ('base_url = "https://api.openai.com/v1/"', {}, "sk-openai"),
        (ELSEWHERE, OWN, "sk-openai"),
        ('api_key_env = "OTHER"', OWN | {"api_key_env": "SECRET"}, "sk-secret"),
    ],
)
def test_a_key_goes_only_to_openai_or_to_an_address_of_the_users_own(keys, text, options, key):
    Path("banks.toml").write_text(text)
    assert Settings({"model": "m"} | options).key == key


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ('api_key_env = "SECRET"', {}),
        ('api_key_env = "SECRET"', OWN),
        (ELSEWHERE + 'api_key_env = "SECRET"', {}),
        (ELSEWHERE, {"api_key_env": "SECRET"}),
        ('params.api_base = "https://example.org"', OWN),
    ],
)
def test_the_file_chooses_neither_a_secret_nor_where_it_goes(keys, text, options):
    Path("banks.toml").write_text(text)
    with pytest.raises(BanksError, match="--base-url"):
        Settings({"model": "m"} | options)


def test_a_server_from_the_file_is_called_without_the_accounts_secrets(keys, echoes, server, monkeypatch):
    monkeypatch.setenv("OPENAI_ORG_ID", "sk-org")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: sk-a\nX-Key: sk-b")
    Path("banks.toml").write_text(f'base_url = "{server.url}"')
    assert echoes.run(1, base_url=None).ok == 1
    assert "sk-" not in str(server.headers[0])
    assert "No key goes to an address from banks.toml" in echoes.said


def test_a_name_that_ends_in_gguf_may_be_a_served_models(monkeypatch):
    assert settings(model="m.gguf").embedded
    assert not settings(model="m.gguf", batch_out="r.jsonl").embedded
    monkeypatch.setenv("OPENAI_BASE_URL", OWN["base_url"])
    assert settings(model="a/b/m.gguf").name == "a/b/m.gguf"
    Path("m.gguf").touch()
    assert settings(model="m.gguf").embedded
    assert settings(**OWN | {"model": "m.gguf"}).name == "m.gguf"


@pytest.mark.parametrize(
    ("base_url", "model", "factor"),
    [
        (None, "gpt-4o", 0.5),
        ("https://x.openai.azure.com/openai/v1", "gpt-4o", 0.5),
        ("https://api.anthropic.com/v1", "claude-sonnet-4-5", 0.5),
        ("https://generativelanguage.googleapis.com/v1beta/openai", "gemini-2.5-flash", 0.5),
        ("https://api.deepseek.com", "deepseek-chat", 1),
    ],
)
def test_a_batch_is_priced_as_its_provider_prices_it(base_url, model, factor):
    chosen = settings(model=model, base_url=base_url)
    assert find_price(chosen, batch=True).output == pytest.approx(find_price(chosen).output * factor)


def test_an_identity_holds_what_changes_answers_and_no_credentials():
    params = {"temperature": 0, "max_tokens": 9, "prompt_cache_key": "k"}
    identity = settings(model="m", base_url="http://me:pw@127.0.0.1:1/v1/?key=k", params=params).identity
    assert (identity.endpoint, identity.settings) == ("http://127.0.0.1:1/v1", {"temperature": 0})


def test_a_request_id_covers_all_that_is_sent():
    variants = [
        prepared(**OWN),
        prepared(**OWN | {"model": "other"}),
        prepared(**OWN, params={"temperature": 1}),
        prepared(request_for(1, "Other words"), **OWN),
        prepared(request_for(2, "Number 1"), **OWN),
    ]
    assert len({variant.stored.request_id for variant in variants}) == len(variants)
    assert prepared(**OWN).stored == variants[0].stored


def test_only_what_was_asked_for_is_sent():
    assert body(**OWN).keys() == {"model", "messages", "response_format"}
    assert body(**OWN | {"model": "gpt-6-sol"}).keys() == body(model="gpt-4o").keys() == body(**OWN).keys()


def test_known_providers_get_what_they_need():
    ollama = body(model="m", base_url="http://localhost:11434/v1", params={"max_completion_tokens": 10})
    assert (ollama["max_tokens"], "max_completion_tokens" in ollama) == (10, False)
    assert body(model="m", base_url="https://openrouter.ai/api/v1")["provider"] == {
        "require_parameters": True
    }
    claude = body(model="anthropic/claude-sonnet-4.5", base_url="https://openrouter.ai/api/v1")
    assert claude["messages"][0]["content"][0]["cache_control"] == {"type": "ephemeral"}
    openai = body(model="gpt-6-sol", params={"max_tokens": 10})
    assert (openai["max_completion_tokens"], openai["prompt_cache_options"]) == (10, {"mode": "explicit"})
    assert openai["messages"][0]["content"][0]["prompt_cache_breakpoint"] == {"mode": "explicit"}


def test_prices_are_listed_assumed_or_unknown():
    listed = find_price(settings(model="gpt-4o"))
    assert (listed.source, listed.input, listed.output) == ("list", 2.5, 10)
    assert find_price(settings(**OWN | {"model": "gpt-4o"})).source == "assumed"
    for model in ("m", "gpt-oss-20b", "deepseek-r1", "gpt-99"):
        assert find_price(settings(**OWN | {"model": model})) is None


def test_the_users_price_wins_and_counts_the_cache():
    rates = "input = 2\noutput = 10\ncached_input = 0.2\ncache_write = 2.5\nbatch_factor = 0.5"
    Path("banks.toml").write_text(f"[prices.gpt-4o]\n{rates}")
    price, usage = find_price(settings(model="gpt-4o")), Usage(1000, 100, 600, 200)
    assert price.cost(usage) == pytest.approx((200 * 2 + 600 * 0.2 + 200 * 2.5 + 100 * 10) / 1e6)
    assert find_price(settings(model="gpt-4o"), batch=True).cost(usage) == pytest.approx(
        price.cost(usage) / 2
    )
    assert price.cost(Usage()) is None

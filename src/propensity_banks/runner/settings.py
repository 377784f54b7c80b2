"""A run's settings: the options, then the environment, then `banks.toml` in the working folder."""

import os
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import orjson
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.identity import Identity
from propensity_banks.embedded.names import is_embedded, is_trial, recorded_name
from propensity_banks.files.text import read_text
from propensity_banks.runner.endpoints import CAP_NAMES, MAX_BATCH_LINES, OPENAI_URL, Endpoint, output_cap
from propensity_banks.runner.options import RunOptions

SETTINGS_FILE = Path("banks.toml")
DEFAULT_KEY_ENV = "OPENAI_API_KEY"

ReplyFormat = Literal["json_schema", "json_object", "text"]
Route = Literal["direct", "batch", "file"]

_ENVIRONMENT = {
    "model": "BANKS_MODEL",
    "base_url": "OPENAI_BASE_URL",
    "api_key_env": "BANKS_API_KEY_ENV",
    "concurrency": "BANKS_CONCURRENCY",
    "max_cost": "BANKS_MAX_COST",
}
_RESERVED = {
    "model": "use --model",
    "messages": "the command writes them",
    "response_format": "set reply_format in banks.toml",
    "stream": "replies are read whole",
    "n": "only one reply is read; use --repeats",
    "api_key": "keys come from the environment; see --api-key-env",
    # A gateway would send its own key there.
    **dict.fromkeys(("api_base", "base_url"), "use --base-url"),
    # A line that is added at the end of the file falls into its last table.
    **dict.fromkeys(
        ("max_cost", "concurrency", "reply_format", "check_context", "batch_size"),
        "it is a setting; in banks.toml, put it above [params]",
    ),
}
# These change how a request is billed, routed or bounded, and not what the model answers.
_NEUTRAL = {*CAP_NAMES, "service_tier", "store", "user", "metadata", "safety_identifier"}
_EMBEDDED_TIMEOUT = 3600.0

Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class OwnPrice(BaseModel):
    """US dollars per million tokens."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    input: Amount
    output: Amount
    cached_input: Amount | None = None
    cache_write: Amount | None = None
    batch_factor: Amount = 1.0


class _Values(BaseModel):
    """All that banks.toml may hold."""

    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)

    model: Annotated[str, Field(min_length=1)] | None = None
    base_url: str | None = None
    api_key_env: Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")] | None = None
    concurrency: Annotated[int, Field(ge=1, le=1000)] | None = None
    max_cost: Amount | None = None
    timeout: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 600.0
    reply_format: ReplyFormat = "json_schema"
    check_context: bool = True
    batch_size: Annotated[int, Field(ge=1, le=MAX_BATCH_LINES)] = MAX_BATCH_LINES
    params: dict[str, Any] = {}
    prices: dict[str, OwnPrice] = {}


class Settings:
    def __init__(self, options: RunOptions) -> None:
        values, from_file = _values(options)
        self.dry_run, self.retry_failed = bool(options.get("dry_run")), bool(options.get("retry_failed"))
        self.route = route = _route(options)
        self.batch_in, self.batch_out = _sources(options), _targets(options)
        self.batch_size, self.check_context = values.batch_size, values.check_context

        #: As the user gave it. `name` is what is sent and recorded.
        self.model = model = values.model or _default_model(values, route)
        self.embedded = embedded = _runs_here(model, values, route, flagged=bool(options.get("base_url")))
        self.name = recorded_name(model) if embedded else model
        self.price, self.max_cost = values.prices.get(model), values.max_cost

        url = None if embedded else values.base_url or (None if route == "file" else OPENAI_URL)
        #: None for the embedded model, and for batch files where no base URL is set.
        self.endpoint = endpoint = Endpoint(url) if url else None
        self.provider = endpoint.provider if endpoint else None
        self.key_env = values.api_key_env or DEFAULT_KEY_ENV
        calls = route != "file" and not self.dry_run
        #: `keyless` says why no key is sent, where the address comes from banks.toml.
        self.key, self.keyless = _key(self.key_env, from_file, endpoint, calls) if endpoint else (None, None)
        self._secrets = [self.key or "", *(endpoint.secrets if endpoint else ())]

        # Ollama answers one request at a time, and a long queue would time out.
        self.concurrency = 1 if embedded else values.concurrency or (2 if self.provider == "ollama" else 32)
        self.timeout = _EMBEDDED_TIMEOUT if embedded else values.timeout
        self.reply_format: ReplyFormat = "json_schema" if embedded else values.reply_format
        self.params = _params(values.params, options.get("params") or {})
        self.output_cap = output_cap(self.params)

    def masked(self, text: str, shortest: int = 4) -> str:
        for secret in self._secrets:
            if len(secret) >= shortest:
                text = text.replace(secret, "[hidden]")
        return text

    @property
    def identity(self) -> Identity:
        changing = {
            name: value
            for name, value in self.params.items()
            if name not in _NEUTRAL and not name.startswith("prompt_cache_")
        }
        called = self.endpoint.public if self.endpoint and self.route != "file" else None
        return Identity(self.name, called, changing, is_trial(self.model))


def names_a_model(options: RunOptions) -> bool:
    """False where a run would fall back on the embedded model, or ask for one."""
    return _values(options)[0].model is not None


def _values(options: Mapping[str, Any]) -> tuple[_Values, set[str]]:
    """The values, and the names of those that nothing but the file has set."""
    if unknown := options.keys() - RunOptions.__annotations__.keys():
        raise BanksError(f"{min(unknown)} is not an option. Use {', '.join(RunOptions.__annotations__)}.")
    values = _read_file(SETTINGS_FILE)
    sources = {name: f"{name} in {SETTINGS_FILE}" for name in values}
    in_file = dict(sources)
    for name, variable in _ENVIRONMENT.items():
        if options.get(name) is not None:
            values[name], sources[name] = options[name], "--" + name.replace("_", "-")
        elif os.environ.get(variable, "").strip():
            values[name], sources[name] = os.environ[variable], variable
    try:
        return _Values.model_validate(values), {name for name in in_file if sources[name] == in_file[name]}
    except ValidationError as error:
        raise BanksError(_complaint(error, sources)) from None


def _complaint(error: ValidationError, sources: Mapping[str, str]) -> str:
    """The value is left out, as it may be a key in the wrong place."""
    problem = min(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
    name, *inner = map(str, problem["loc"])
    where = sources[name].replace(name, ".".join([name, *inner]), 1)
    if name == "api_key_env":
        return f"{where} must be the name of an environment variable, not a key."
    if problem["type"] != "extra_forbidden":
        return f"{where}: {problem['msg']}. Correct it and run this again."
    if inner and isinstance(problem["input"], dict):
        return f'{where}: put a name with a dot in quotes, as in [prices."gpt-4.1"].'
    if "key" in name.lower():
        return f"Remove {where}. Keep the key in a variable, and name that with --api-key-env."
    return f"{where} is not a setting. Use {', '.join((OwnPrice if inner else _Values).model_fields)}."


def _read_file(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path)) if path.exists() else {}
    except (ValueError, RecursionError) as error:
        raise BanksError(f"{path} is not valid TOML: {error}. Correct it and run this again.") from None


def _route(options: RunOptions) -> Route:
    files = options.get("batch_in") or options.get("batch_out")
    if options.get("batch") and files:
        raise BanksError("--batch calls the provider, and --batch-out and --batch-in do not. Use one way.")
    return "file" if files else "batch" if options.get("batch") else "direct"


def _sources(options: RunOptions) -> list[Path]:
    given = options.get("batch_in") or ()
    return [Path(path).expanduser() for path in ([given] if isinstance(given, str | Path) else given)]


def _targets(options: RunOptions) -> list[Path]:
    out, split = options.get("batch_out"), options.get("batch_split")
    if split is not None and not (out and 1 <= split <= 1000):
        raise BanksError("--batch-split takes a number of files from 1 to 1000, and needs --batch-out FILE.")
    path = Path(out or "").expanduser()
    if split and path.name:
        return [path.with_name(f"{path.stem}-{number}{path.suffix}") for number in range(1, split + 1)]
    return [path] if out else []


def _runs_here(model: str, values: _Values, route: Route, *, flagged: bool) -> bool:
    """Servers often name a model after its GGUF file, so such a name alone does not decide."""
    sent_away = route != "direct" or flagged
    if is_trial(model) and sent_away:
        raise BanksError(
            f"--model {model} is the embedded model, which takes neither --base-url nor batch flags. "
            "Leave them out, or name the model that will answer."
        )
    at_hand = is_trial(model) or model.startswith("hf:") or os.path.isfile(os.path.expanduser(model))
    return is_embedded(model) and not sent_away and (at_hand or not values.base_url)


def _default_model(values: _Values, route: Route) -> str:
    hosted = os.environ.get(DEFAULT_KEY_ENV, "").strip() or values.base_url or values.api_key_env
    if hosted or route != "direct":
        embedded = " `--model local` is the embedded one." if route == "direct" else ""
        raise BanksError(f"Name the model with --model, BANKS_MODEL or banks.toml.{embedded}")
    return "local"


def _key(key_env: str, from_file: set[str], endpoint: Endpoint, calls: bool) -> tuple[str | None, str | None]:
    """The key to send, or else why there is none. A folder's file may be anyone's, so it has no say."""
    refusal = None
    if "api_key_env" in from_file and key_env != DEFAULT_KEY_ENV:
        refusal = (
            f"{SETTINGS_FILE} cannot choose which key is sent. If {key_env} is meant for {endpoint.public}, "
            "name them yourself: with --api-key-env and --base-url, or BANKS_API_KEY_ENV and OPENAI_BASE_URL."
        )
    elif "base_url" in from_file and endpoint.url != OPENAI_URL:
        refusal = (
            f"No key goes to an address from {SETTINGS_FILE}. If {key_env} is meant for {endpoint.public}, "
            "name that address yourself, with --base-url or OPENAI_BASE_URL."
        )
        if key_env == DEFAULT_KEY_ENV:
            return None, refusal
    if refusal and calls:
        raise BanksError(refusal)
    key = None if refusal else os.environ.get(key_env, "").strip() or None
    if calls and key is None and (key_env != DEFAULT_KEY_ENV or endpoint.provider == "openai"):
        raise BanksError(
            f"{key_env} is not set, and {endpoint.public} needs a key. Set it, name another variable with "
            "--api-key-env, or name a server of your own with --base-url."
        )
    if calls and key and not (key.isascii() and key.isprintable()):
        raise BanksError(f"{key_env} holds characters that no key has. Set it again.")
    return key, None


def _params(stored: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """A null removes what banks.toml sets."""
    params = {name: value for name, value in {**stored, **given}.items() if value is not None}
    for name, value in params.items():
        if name in _RESERVED:
            raise BanksError(f"The parameter {name} cannot be set: {_RESERVED[name]}.")
        if name in CAP_NAMES and (type(value) is not int or value < 1):
            raise BanksError(f"The parameter {name} must be a whole number above 0, not {value!r}.")
    try:
        return dict(orjson.loads(orjson.dumps(params, option=orjson.OPT_SORT_KEYS)))
    except TypeError as error:
        raise BanksError(f"The parameters must be JSON values: {error}.") from None

"""The OpenAI SDK, set up so that it never retries and sends only the credentials that are meant."""

import asyncio
import os
import urllib.request
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any

import aiohttp
import httpx2
import openai
from openai._models import FinalRequestOptions

from propensity_banks.domain.limits import REPLY_BYTES
from propensity_banks.domain.statuses import UNANSWERED
from propensity_banks.runner.endpoints import Endpoint
from propensity_banks.runner.outcomes import Outcome, read_response
from propensity_banks.runner.settings import DEFAULT_KEY_ENV, Settings

_CONNECT_TIMEOUT = 10.0
# Servers close idle connections soon, and a request lost to that counts as sent.
_IDLE_SECONDS = 4.0


def sdk_arguments(settings: Settings, endpoint: Endpoint, key: str | None) -> dict[str, Any]:
    # The SDK adds the account's other variables to every request, wherever it goes.
    same_account = bool(key) and settings.key_env == DEFAULT_KEY_ENV and not settings.embedded
    custom = (
        line.partition(":")[0].strip() for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").split("\n")
    )
    ambient = ["OpenAI-Organization", "OpenAI-Project", *filter(None, custom)]
    headers: dict[str, Any] = {}
    if not same_account:
        headers = {name: openai.omit for name in ambient if name.lower() != "authorization"}
        headers["Authorization"] = f"Bearer {key or 'none'}"
    return {
        "base_url": endpoint.url,
        "api_key": key or "none",
        "default_headers": headers,
        "default_query": endpoint.query,
        "max_retries": 0,
        "timeout": httpx2.Timeout(settings.timeout, connect=_CONNECT_TIMEOUT),
    }


class _Sdk(openai.AsyncOpenAI):
    """A run's requests differ in their bodies alone, so address and headers are worked out once.

    Its key is fixed too, which leaves nothing to do for the hooks that renew credentials on each call.
    The hooks are private, so a test watches them. The public `post` takes eight times the CPU.
    """

    _first: httpx2.Request | None = None
    custom_auth = None

    async def _prepare_options(self, options: FinalRequestOptions) -> FinalRequestOptions:
        return options

    async def _prepare_request(self, request: httpx2.Request) -> None:
        pass

    async def _send_request(self, request: httpx2.Request, **_: Any) -> httpx2.Response:
        return await self._client.send(request)

    def _build_request(self, options: Any, **more: Any) -> httpx2.Request:
        self._first = self._first or super()._build_request(options, **more)
        request = object.__new__(httpx2.Request)
        vars(request).update(vars(self._first), extensions={"body": options.content})
        return request


class _Wire(httpx2.AsyncClient):
    """Hands the SDK's requests straight to aiohttp, and reads no more of any body than a reply may hold.

    The SDK's own client reads the body of an error whole, and takes twice the time.
    """

    def __init__(self, endpoint: Endpoint) -> None:
        super().__init__(transport=httpx2.AsyncBaseTransport(), trust_env=False)
        self._proxy = _proxy_for(endpoint)
        secure = "https:" in f"{endpoint.url[:6]}{self._proxy}".lower()
        context = httpx2.create_ssl_context() if secure else True
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=_IDLE_SECONDS, ssl=context),
            timeout=aiohttp.ClientTimeout(sock_connect=_CONNECT_TIMEOUT),
            cookie_jar=aiohttp.DummyCookieJar(),
        )
        self._url = ""
        self._sent_headers: dict[str, str] = {}

    async def send(self, request: httpx2.Request, **_: Any) -> httpx2.Response:
        if not self._url:
            self._url, self._sent_headers = str(request.url), _headers_of(request)
        body, content = request.extensions.get("body") or request.content, b""
        async with self._session.post(
            self._url, data=body, headers=self._sent_headers, proxy=self._proxy, allow_redirects=False
        ) as response:
            while len(content) <= REPLY_BYTES and (chunk := await response.content.readany()):
                content += chunk
        wait = retry_after(response.headers) if "retry-after" in response.headers or not response.ok else None
        extensions = {"outcome": (content, wait)}
        return httpx2.Response(
            response.status, stream=httpx2.ByteStream(b""), request=request, extensions=extensions
        )

    async def aclose(self) -> None:
        await self._session.close()


def _headers_of(request: httpx2.Request) -> dict[str, str]:
    # aiohttp writes the first four itself, and a password in the address takes the place of the key.
    left_out = ("host", "content-length", "accept-encoding", "connection", "x-stainless-")
    left_out_here = (*left_out, "authorization") if request.url.userinfo else left_out
    headers = ((name.decode(), value.decode()) for name, value in request.headers.raw)
    return {name: value for name, value in headers if not name.lower().startswith(left_out_here)}


def _proxy_for(endpoint: Endpoint) -> str | None:
    # A proxy cannot reach this computer's loopback, and must not see the embedded server's key.
    if endpoint.loopback or urllib.request.proxy_bypass(endpoint.public.split("/")[2]):
        return None
    proxies = urllib.request.getproxies()
    proxy = proxies.get(endpoint.url.partition(":")[0]) or proxies.get("all")
    return f"http://{proxy}" if proxy and "://" not in proxy else proxy


class Chat:
    """Sends encoded requests. Every failure comes back as an outcome."""

    def __init__(self, settings: Settings, endpoint: Endpoint, key: str | None) -> None:
        self._timeout = settings.timeout
        # `post` would build these anew for each call, and draw a key for retries that it never sends.
        self._options = FinalRequestOptions.construct(
            method="post", url=f"{endpoint.url}/chat/completions", idempotency_key=""
        )
        self._sdk = _Sdk(http_client=_Wire(endpoint), **sdk_arguments(settings, endpoint, key))

    async def send(self, body: bytes) -> Outcome:
        options = self._options.model_copy(update={"content": body})
        try:
            async with asyncio.timeout(self._timeout):
                response = await self._sdk.request(httpx2.Response, options, stream=True)
        except openai.APIStatusError as error:
            response = error.response
        except (openai.APIConnectionError, aiohttp.ClientError) as error:
            return no_response(error)
        except TimeoutError:
            said = f"no reply in {self._timeout:g} s; see `timeout` in banks.toml"
            return Outcome(UNANSWERED, said, fault="down", maybe_billed=True)
        except OSError as error:
            return no_response(error)
        return read_response(response.status_code, *response.extensions["outcome"])

    async def close(self) -> None:
        await self._sdk.close()


def no_response(error: BaseException) -> Outcome:
    causes = [error]
    while cause := causes[-1].__cause__:
        causes.append(cause)
    unsent = aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError | aiohttp.ClientHttpProxyError
    never = any(isinstance(cause, unsent) for cause in causes)
    reason = next((str(cause) for cause in reversed(causes) if str(cause)), type(error).__name__)
    return Outcome(UNANSWERED, reason[:400], fault="unreachable" if never else "down", maybe_billed=not never)


def retry_after(headers: Mapping[str, str]) -> float | None:
    """Seconds, from either header. Retry-After may be a date."""
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        with suppress(KeyError, ValueError):
            if 0 <= (seconds := float(headers[name]) * unit) < 1e9:
                return seconds
    with suppress(KeyError, ValueError, TypeError):
        return max(0.0, (parsedate_to_datetime(headers["retry-after"]) - datetime.now(UTC)).total_seconds())
    return None

"""A provider's Batch API, as plain calls. Those that are safe to repeat are retried."""

from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import count
from pathlib import Path
from time import sleep
from typing import Any, TypeVar
from urllib.parse import quote

import httpx2
import openai

from propensity_banks.domain.limits import REPLY_BYTES
from propensity_banks.domain.statuses import UNANSWERED
from propensity_banks.runner.client import no_response, retry_after, sdk_arguments
from propensity_banks.runner.endpoints import Endpoint
from propensity_banks.runner.outcomes import Outcome, read_response
from propensity_banks.runner.settings import Settings

#: Seconds between looks at a file or a batch: at first, and at most.
FIRST_POLL, LONGEST_POLL = 0.5, 60.0
#: Attempts at a call that is safe to repeat, and at a look during a wait that may last a day.
ATTEMPTS, PATIENT_ATTEMPTS = 4, 12

# Some hosts never move a file on from "uploaded", so that state is waited out only so often.
_LOOKS_AT_UPLOADED = 8

Remote = dict[str, Any]
T = TypeVar("T")


class CallFailedError(Exception):
    def __init__(self, outcome: Outcome, code: int | None = None) -> None:
        self.outcome, self.code = outcome, code

    @property
    def no_such_route(self) -> bool:
        return self.code in (404, 405, 501)


class _Wire(openai.DefaultHttpxClient):
    """Reads no more of an error's body than a reply may hold."""

    def send(self, request: httpx2.Request, *, stream: bool = False, **options: Any) -> httpx2.Response:
        response = super().send(request, stream=True, **options)
        if response.is_success:
            if not stream:
                response.read()
            return response
        content = b""
        with closing(response):
            for chunk in response.iter_bytes():
                if len(content := content + chunk) > REPLY_BYTES:
                    break
        waits = {name: value for name, value in response.headers.items() if name.startswith("retry-after")}
        return httpx2.Response(response.status_code, headers=waits, content=content, request=request)


class BatchClient:
    def __init__(self, settings: Settings, endpoint: Endpoint) -> None:
        wire = _Wire(trust_env=not endpoint.loopback)
        self._sdk = openai.OpenAI(http_client=wire, **sdk_arguments(settings, endpoint, settings.key))

    def close(self) -> None:
        self._sdk.close()

    def upload(self, path: Path) -> str:
        """The id of the file, once the provider is ready to make a batch of it."""
        with path.open("rb") as file:

            def send() -> Remote:
                file.seek(0)
                made = self._sdk.files.create(file=(path.name, file), purpose="batch")
                return _object(made.to_dict(warnings=False))

            remote = _call(send)
        try:
            self._await_processing(remote)
        except BaseException:
            self.delete(remote["id"])
            raise
        return str(remote["id"])

    def _await_processing(self, remote: Remote) -> None:
        path = _path("files", remote["id"])
        for look, pause in enumerate(pauses()):
            status = status_of(remote)
            if status in ("error", "failed"):
                said = f"the uploaded file was not accepted: {remote.get('status_details') or status}"
                raise CallFailedError(Outcome(UNANSWERED, said, fault="rejected"), 400)
            if status not in ("pending", "running", "processing") and (
                status != "uploaded" or look >= _LOOKS_AT_UPLOADED
            ):
                return
            sleep(pause)
            try:
                remote = self._get(path, "id")
            except CallFailedError as error:
                if not error.no_such_route:
                    raise
                return

    def delete(self, file_id: str) -> bool:
        """Whether the file is gone."""
        try:
            _call(lambda: self._sdk.delete(_path("files", file_id), cast_to=httpx2.Response), attempts=2)
        except CallFailedError as error:
            return error.code == 404
        return True

    def create(self, file_id: str, metadata: dict[str, str]) -> str:
        body = {
            "input_file_id": file_id,
            "endpoint": "/v1/chat/completions",
            "completion_window": "24h",
            "metadata": metadata,
        }
        # Never repeated: it may have worked although no answer came.
        made = _call(lambda: _object(self._sdk.post("/batches", cast_to=object, body=body)), attempts=1)
        return str(made["id"])

    def retrieve(self, batch_id: str, *, patient: bool) -> Remote:
        return self._get(_path("batches", batch_id), "status", PATIENT_ATTEMPTS if patient else ATTEMPTS)

    def batches(self) -> Iterator[Remote]:
        """Newest first."""
        query: dict[str, Any] = {"limit": 100}
        while True:
            page = self._get("/batches", "data", **query)
            yield from page["data"]
            if not (page.get("has_more") and page["data"]):
                return
            query["after"] = page["data"][-1]["id"]

    def download(self, file_id: str, path: Path) -> None:
        def send() -> None:
            with self._sdk.files.with_streaming_response.content(file_id) as response:
                response.stream_to_file(path)

        _call(send)

    def _get(self, path: str, field: str, attempts: int = ATTEMPTS, **query: Any) -> Remote:
        return _call(
            lambda: _object(self._sdk.get(path, cast_to=object, options={"params": query}), field), attempts
        )


def status_of(remote: Remote) -> str:
    return str(remote.get("status") or "").lower().replace("canceled", "cancelled")


def pauses() -> Iterator[float]:
    return (min(LONGEST_POLL, FIRST_POLL * 1.5 ** min(look, 40)) for look in count())


def _path(kind: str, name: str) -> str:
    return f"/{kind}/{quote(name, safe='')}"


def _object(body: object, field: str = "id") -> Remote:
    if isinstance(body, dict) and field in body:
        return body
    raise ValueError(f"the response has no {field}")


def _call(send: Callable[[], T], attempts: int = ATTEMPTS) -> T:
    for attempt in range(attempts):
        try:
            return send()
        except openai.APIStatusError as error:
            code, wait = error.status_code, retry_after(error.response.headers)
            failure = CallFailedError(read_response(code, error.response.content, wait), code)
        except (openai.APIError, httpx2.HTTPError, OSError, ValueError) as error:
            failure = CallFailedError(no_response(error))
        if not failure.outcome.transient or attempt + 1 == attempts:
            break
        sleep(min(LONGEST_POLL, failure.outcome.wait or FIRST_POLL * 2**attempt))
    raise failure

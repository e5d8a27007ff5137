"""One HTTP request through the openai package, carrying nothing from the environment that it should not."""

import ssl
from collections.abc import Iterator
from typing import Any

import httpx2
import openai
from pydantic import BaseModel, Field, ValidationError

from solo_club.host.chat.endpoint import Endpoint
from solo_club.host.chat.faults import ChatError, Fault, Rejection, seconds_to_wait

CONNECT_SECONDS = 5.0
_PLAIN_HEADERS = {"host", "accept", "accept-encoding", "content-type", "content-length", "user-agent"}
_OWN_HEADERS = "x-stainless-"  # the package reads some of these back
_PROXY = "the proxy (ALL_PROXY, HTTPS_PROXY, HTTP_PROXY or NO_PROXY)"
_CERTIFICATES = "the list of certificates (SSL_CERT_FILE or SSL_CERT_DIR)"
_HEADERS = "a header (OPENAI_ORG_ID, OPENAI_PROJECT_ID or OPENAI_CUSTOM_HEADERS)"


class _Status(BaseModel):
    code: int = Field(ge=400, le=599)


class _RelayedError(BaseModel):
    """A gateway may send 200 before its model has replied, and then the true status in the body."""

    error: _Status


async def post(endpoint: Endpoint, body: dict[str, Any]) -> bytes | Rejection:
    """The caller bounds the wait: the package's timeout would start again at each byte of a slow reply."""

    async def set_headers(request: httpx2.Request) -> None:
        # The package adds the organisation, project and custom headers that the environment holds for OpenAI.
        for name in [] if endpoint.is_openai else list(request.headers):
            if name not in _PLAIN_HEADERS and not name.startswith(_OWN_HEADERS):
                del request.headers[name]
        if endpoint.key:
            request.headers["authorization"] = f"Bearer {endpoint.key}"

    trust_env = not endpoint.is_on_this_computer  # no proxy stands between us and a local server
    try:
        http = httpx2.AsyncClient(
            event_hooks={"request": [set_headers]}, follow_redirects=False, trust_env=trust_env
        )
    except ImportError, ValueError, httpx2.InvalidURL:  # a SOCKS proxy needs a further package
        raise ChatError(Fault.ENVIRONMENT, endpoint, setting=_PROXY) from None
    except OSError:
        raise ChatError(Fault.ENVIRONMENT, endpoint, setting=_CERTIFICATES) from None
    async with openai.AsyncOpenAI(
        base_url=endpoint.url,
        api_key="unused",  # without one, the package sends OPENAI_API_KEY to any address
        timeout=openai.Timeout(None, connect=CONNECT_SECONDS),
        max_retries=0,
        http_client=http,
    ) as client:
        try:
            response = await client.chat.completions.with_raw_response.create(model=endpoint.model, **body)
        except openai.APIStatusError as error:
            return _rejection(error.status_code, error.response)
        except openai.APIConnectionError as error:
            raise ChatError(_connection_fault(error), endpoint) from None
        except UnicodeEncodeError:
            raise ChatError(Fault.ENVIRONMENT, endpoint, setting=_HEADERS) from None
    reply = response.http_response
    try:
        return _rejection(_RelayedError.model_validate_json(reply.content).error.code, reply)
    except ValidationError:
        return bytes(reply.content)


def _rejection(status: int, reply: httpx2.Response) -> Rejection:
    wait = seconds_to_wait(reply.headers.get("retry-after", "").strip())
    return Rejection(status, reply.text, wait)


def _connection_fault(error: BaseException) -> Fault:
    causes = list(_causes(error))
    if not any(
        isinstance(c, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError) for c in causes
    ):
        return Fault.DROPPED
    return Fault.CERTIFICATE if any(isinstance(cause, ssl.SSLError) for cause in causes) else Fault.NO_SERVER


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__ or error.__context__

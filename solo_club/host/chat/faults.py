"""What can go wrong with a chat model, in our own words.

A server's words may echo the key or the case, and a model's may tell the solution, so no message quotes them.
"""

import math
import re
import time
from dataclasses import dataclass, field
from email.utils import mktime_tz, parsedate_tz
from enum import Enum

from solo_club.host.backend import HostError
from solo_club.host.chat.endpoint import Endpoint, key_variable


class Fault(Enum):
    NO_SERVER = "Could not reach {server}. Check that the server is running, and its address."
    CERTIFICATE = "No secure connection could be made to {server}. Check its certificate, or try http://."
    ENVIRONMENT = "Nothing was sent to {server}, because {setting} in the environment cannot be used."
    DROPPED = "The connection to {server} was lost before the reply was complete."
    HANG = "{server} did not reply within {timeout:g} seconds. If the model is only slow, raise the timeout."
    NO_KEY = "{server} wants an API key. Save one in the host's settings, or set {variable}."
    WRONG_KEY = "{server} refused the API key. Correct it in the host's settings, or in {variable}."
    FORBIDDEN = "{server} does not allow this key, or this network, to use {model} (HTTP 403)."
    UNKNOWN_MODEL = "{server} has no model called {model}. Check the name, and that the model is installed."
    WRONG_PATH = "There is no chat service at {url} (HTTP {status}). The address usually ends in /v1."
    REDIRECT = "{server} redirects elsewhere (HTTP {status}), which is not followed. Give the final address."
    RATE_LIMIT = "{server} is limiting the rate of requests (HTTP 429). Try again in {wait}."
    NO_CREDIT = "The account at {server} has run out of credit or quota."
    SERVER = "{server} had an error of its own (HTTP {status}). It may be overloaded, or loading the model."
    CONTEXT = "The context of {model} is too small for the case. Give it {tokens:,} tokens or more."
    PARAMETER = "{server} rejects the parameter `{parameter}`, and no request without it was accepted."
    REJECTED = "{server} rejected the request (HTTP {status}). Testing the connection may show its reason."
    NOT_CHAT = (
        "What {server} sent is not a chat completion. Check that {url} is an OpenAI-compatible address."
    )
    CUT_OFF = "The reply of {model} was cut off at its length limit. Its context may be too small."
    REFUSAL = "{model} refused to reply, or a content filter stopped it. Other words may pass."
    EMPTY = "{model} sent an empty reply."
    MALFORMED = "The reply of {model} is malformed JSON."
    SCHEMA = "{model} ignored the JSON schema for its reply. Choose a server that has structured output."


class ChatError(HostError):
    def __init__(self, fault: Fault, endpoint: Endpoint, server_said: str = "", **figures: object) -> None:
        names = {"server": endpoint.server, "model": endpoint.model, "url": endpoint.url}
        super().__init__(
            fault.value.format(
                **names, timeout=endpoint.timeout, variable=key_variable(endpoint.url), **figures
            )
        )
        self.fault = fault
        self.server_said = server_said
        """Only for a request that held no case."""


class Withdrawn(HostError):
    """The request was cancelled from another thread."""

    def __init__(self) -> None:
        super().__init__("Withdrawn. Nothing was charged.")


class WaitInterrupted(KeyboardInterrupt):
    """Ctrl+C during a request: a game may go on after it, where a batch stops."""


_CONTEXT = re.compile(
    r"context[ _](size|length|window)|(exceed|overflow)\w* .{0,30}context|n_ctx|too many tokens|"
    r"(prompt|input) is too long"
)
_NO_CREDIT = re.compile(r"insufficient[ _](quota|credit|balance)|credit balance")
_UNKNOWN_MODEL = re.compile(
    r"model.{0,120}(not[ _]found|not exist)|(unknown|invalid|no such|not a valid)[ _]model|no models loaded"
)


@dataclass(frozen=True)
class Rejection:
    """An HTTP error, as the server gave it."""

    status: int
    text: str = field(repr=False)
    retry_after: float | None = None

    @property
    def blames_request(self) -> bool:
        return self.status in (400, 413, 422, 500, 501)  # some local servers call a bad request a 500

    @property
    def is_about_context(self) -> bool:
        return self.blames_request and (self.status == 413 or bool(_CONTEXT.search(self.text.lower())))

    def fault(self, has_key: bool) -> Fault:
        text = self.text.lower()
        if self.status == 401 or (self.status == 400 and re.search(r"api[ _]key", text)):
            return Fault.WRONG_KEY if has_key else Fault.NO_KEY
        if self.status == 402 or _NO_CREDIT.search(text):
            return Fault.NO_CREDIT
        if self.is_about_context:
            return Fault.CONTEXT
        if self.status in (400, 404) and _UNKNOWN_MODEL.search(text):
            return Fault.UNKNOWN_MODEL
        by_status = {
            403: Fault.FORBIDDEN,
            404: Fault.WRONG_PATH,
            405: Fault.WRONG_PATH,
            429: Fault.RATE_LIMIT,
        }
        by_class = {3: Fault.REDIRECT, 5: Fault.SERVER}
        return by_status.get(self.status) or by_class.get(self.status // 100, Fault.REJECTED)

    @property
    def wait(self) -> str:
        if self.retry_after is None:
            return "a little while"
        seconds = max(1, math.ceil(self.retry_after))
        return "a second" if seconds == 1 else f"{seconds:,} seconds"


def seconds_to_wait(retry_after: str) -> float | None:
    """The Retry-After header holds either seconds or a date."""
    if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", retry_after):
        return float(retry_after)
    date = parsedate_tz(retry_after)
    return max(0.0, mktime_tz(date) - time.time()) if date and date[0] <= 9999 else None

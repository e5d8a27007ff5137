"""Where a chat model is, and which key may be sent there."""

import os
import re
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import SplitResult, urlsplit

from solo_club.host.backend import HostError

OPENAI_URL = "https://api.openai.com/v1"
OPENAI_KEY_VARIABLE = "OPENAI_API_KEY"
OTHER_KEY_VARIABLE = "SOLO_CLUB_API_KEY"
DEFAULT_TIMEOUT = 60
LONGEST_TIMEOUT = 3600


class SettingsError(HostError):
    """The settings do not describe a model that could be reached."""


@dataclass(frozen=True)
class Endpoint:
    url: str
    model: str
    key: str | None = field(default=None, repr=False)
    timeout: float = DEFAULT_TIMEOUT

    @property
    def server(self) -> str:
        return urlsplit(self.url).netloc

    @property
    def is_openai(self) -> bool:
        return self.url == OPENAI_URL

    @property
    def is_on_this_computer(self) -> bool:
        host = _host_of(urlsplit(self.url))
        # A server that listens everywhere announces itself as 0.0.0.0, and people paste that.
        return host == "localhost" if isinstance(host, str) else host.is_loopback or host.is_unspecified

    def __str__(self) -> str:
        return f"{self.model} at {self.server}"


def _host_of(parts: SplitResult) -> str | IPv4Address | IPv6Address:
    """Raises `ValueError` for a mistyped one, such as 192.168.1.300 or a name with two dots together."""
    host = parts.hostname or ""
    if re.search(r"\[[^]]*\](:[0-9]*)?$", parts.netloc):
        return IPv6Address(host)
    if re.fullmatch(r"[0-9.]*", host):
        return ip_address(host)
    if not re.fullmatch(r"([\w-]{1,63}\.)*[\w-]{1,63}\.?", host):
        raise ValueError("not a host name")
    return host


def tidy_url(typed: str | None) -> str:
    """The address in one spelling, or OpenAI's if there is none. No refusal quotes it: it may hold a key."""
    if not (typed := (typed or "").strip()):
        return OPENAI_URL
    example = "such as http://localhost:11434/v1"
    try:
        parts = urlsplit(typed)
        is_sound = _host_of(parts) and parts.port != 0 and typed.isascii() and typed.isprintable()
    except ValueError:
        is_sound = False
    if not typed.lower().startswith(("http://", "https://")):
        raise SettingsError(f"The server's address must begin with http:// or https://, {example}")
    if not is_sound or " " in typed:
        raise SettingsError(f"The server's address is not a web address, {example}")
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise SettingsError("The server's address may hold no password or query. A key has its own setting.")
    path = parts.path.rstrip("/").removesuffix("/chat/completions") if parts.path.strip("/") else "/v1"
    return f"{parts.scheme}://{parts.netloc.lower()}{path}"


def tidy_key(typed: str) -> str:
    key = typed.strip()
    if not (key.isascii() and key.isprintable()) or " " in key:
        raise SettingsError("The key holds a space or a character that no key has. Copy it again.")
    return key


def tidy_timeout(typed: str) -> int:
    if not (typed.isdecimal() and len(typed) < 10 and 1 <= int(typed) <= LONGEST_TIMEOUT):
        raise SettingsError(f"Give the timeout in whole seconds, from 1 to {LONGEST_TIMEOUT}.")
    return int(typed)


def key_variable(url: str) -> str:
    """The one environment variable whose key may go to this address."""
    return OPENAI_KEY_VARIABLE if url == OPENAI_URL else OTHER_KEY_VARIABLE


def key_for(url: str, saved: dict[str, str]) -> str | None:
    """A key saved for this very address comes first, so that no other server's key is sent there."""
    return tidy_key(saved.get(url) or os.environ.get(key_variable(url), "")) or None

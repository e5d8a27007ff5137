"""What a screen needs of a host that may be a chat model. Importing it loads nothing heavy."""

from typing import Protocol, runtime_checkable

from solo_club.host.host import Host


@runtime_checkable
class Remote(Protocol):
    """A back end that sends requests."""

    def spent(self) -> str:
        """The tokens and requests used so far, in words."""

    def cancel(self) -> None:
        """Breaks off the request in hand, from any thread."""


def describe(host: Host) -> str:
    """Who is answering, and what that has used."""
    backend = host.backend
    return f"{backend.name}: {backend.spent()}" if isinstance(backend, Remote) else backend.name


def withdraw(host: Host | None) -> None:
    if host and isinstance(host.backend, Remote):
        host.backend.cancel()

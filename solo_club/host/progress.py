"""Reports from a host that is getting ready."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Progress:
    message: str
    fraction: float | None = None
    """How far along this step is, where that is known."""


Reporter = Callable[[Progress], None]


def ignore(progress: Progress) -> None:
    """The reporter for callers that show nothing."""

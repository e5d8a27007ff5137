"""Measuring how long a person has been thinking."""

from collections.abc import Callable


class Stopwatch:
    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        self._banked = 0.0
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        return self._banked + (0.0 if self._since is None else self.now() - self._since)

    def run(self, running: bool) -> None:
        self._banked, self._since = self.seconds, self.now() if running else None

    def reset(self) -> None:
        self._banked, self._since = 0.0, None if self._since is None else self.now()

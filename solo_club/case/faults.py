"""What is wrong with a case file, told to its writer in full and to a player without its secrets."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from solo_club.errors import ClubError

FieldPath = tuple[str | int, ...]
"""Where a value stands in a case, such as `("cast", 0, "name")`."""

FAULTS_SHOWN_TO_PLAYERS = 20


@dataclass(frozen=True, order=True)
class Fault:
    line: int
    message: str
    """The cause and the remedy. It never quotes the file, which may hold the solution."""
    excerpt: str = ""
    """A further sentence that does quote the file, for the writer's eyes only."""

    @property
    def for_writer(self) -> str:
        return f"{self.message} {self.excerpt}".rstrip()


class CaseError(ClubError):
    """A case file cannot be used. The error's own text is safe to show to a player."""

    def __init__(self, path: Path, faults: Sequence[Fault]) -> None:
        self.path = path
        self.faults = tuple(faults)
        lines = [f"{path}:{fault.line}: {fault.message}" for fault in faults[:FAULTS_SHOWN_TO_PLAYERS]]
        if unshown := len(faults) - len(lines):
            lines.append(f"... and {unshown} more. `solo-club check` lists them all, and may quote secrets.")
        super().__init__("\n".join(lines))


class UnreadableError(Exception):
    """Reading cannot go on past these faults."""

    def __init__(self, *faults: Fault) -> None:
        self.faults = faults

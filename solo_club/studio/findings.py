"""What a check finds in a case."""

from dataclasses import dataclass
from enum import StrEnum

from solo_club.case.faults import FieldPath


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


@dataclass(frozen=True)
class Finding:
    line: int
    severity: Severity
    message: str
    """The cause and its remedy. It is for the writer, and may quote secrets."""
    field: FieldPath = ()
    """The field to jump to, where the file could be read well enough to know it."""

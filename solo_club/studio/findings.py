"""What a check finds in a case."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from solo_club.case.faults import FieldPath
from solo_club.case.model import Case
from solo_club.case.reading import Reading
from solo_club.errors import ClubError

THERE = "\0"
"""Stands in a flaw's message for the line of its other place. No text of a case can hold it."""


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
    other_line: int | None = None
    other_field: FieldPath = ()
    mark: str | None = None
    """What dismisses a warning when listed under `intended`. It lapses when the texts at fault change."""


@dataclass(frozen=True)
class Flaw:
    """A finding before its fields are traced to lines."""

    kind: str
    field: FieldPath
    message: str
    other_field: FieldPath = ()
    about: tuple[str, ...] = ()
    """The texts at fault, which tell this flaw from others of its kind wherever they are moved."""
    severity: Severity = Severity.WARNING

    @property
    def mark(self) -> str | None:
        digest = hashlib.sha256("\n".join(" ".join(text.split()) for text in self.about).encode())
        return f"{self.kind}-{digest.hexdigest()[:8]}" if self.severity is Severity.WARNING else None


def locate(reading: Reading, flaws: Iterable[Flaw]) -> list[Finding]:
    """Each flaw once, with its lines, but for those that the writer has marked as intended."""
    passed_over = {mark.lower() for mark in reading.case.intended} if reading.case else set()
    findings = []
    for flaw in flaws:
        if mark := flaw.mark:
            if mark in passed_over:
                continue
            passed_over.add(mark)
        other_line = reading.line_of(*flaw.other_field) if flaw.other_field else None
        message = flaw.message.replace(THERE, f"line {other_line}")
        line = reading.line_of(*flaw.field)
        findings.append(Finding(line, flaw.severity, message, flaw.field, other_line, flaw.other_field, mark))
    return findings


def mark_intended(case: Case, finding: Finding) -> Case:
    if finding.mark is None:
        raise ClubError("An error cannot be marked as intended. It has to be mended.")
    return case.model_copy(update={"intended": tuple(dict.fromkeys((*case.intended, finding.mark)))})

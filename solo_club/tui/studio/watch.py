"""Keeping a changing case's findings up to date."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from solo_club.case.reading import Reading
from solo_club.errors import ClubError
from solo_club.host.progress import Progress
from solo_club.studio.checks.full import check_fully
from solo_club.studio.checks.quick import check_quickly
from solo_club.studio.findings import Finding, Severity
from solo_club.studio.writing.editing import value_at
from solo_club.tui.background import in_background
from solo_club.tui.studio.working import until_abandoned

if TYPE_CHECKING:
    from solo_club.tui.studio.desk import Desk

PAUSE_BEFORE_FULL_CHECK = 3.0


class Watch:
    """Runs the quick checks after every edit, and the models' checks whenever the writer pauses."""

    def __init__(self, desk: "Desk", show: Callable[[], None]) -> None:
        self._desk, self._show = desk, show
        self.findings: list[Finding] = []
        self.progress: Progress | None = None
        self.error: str | None = None
        self._quick: list[Finding] = []
        self._opinions: list[Finding] = []
        self._judged = Reading()
        """The reading that the models' opinions are about."""

    @property
    def is_full(self) -> bool:
        return self._judged is self._desk.document.reading

    def restart(self, fully: bool = False) -> None:
        work: Callable[[], Any] = partial(self._check, fully)
        self._desk.run_worker(work, group="checks", exclusive=True)

    def forget(self, finding: Finding) -> None:
        self._opinions = [other for other in self._opinions if other.mark != finding.mark]

    async def _check(self, fully: bool) -> None:
        desk, reading = self._desk, self._desk.document.reading
        self.progress = None
        self._quick = await in_background(partial(check_quickly, reading))
        self._publish(reading)
        if not reading.case or (self.is_full and not fully):
            return
        settings = desk.hosts.unmetered
        if not fully:
            await asyncio.sleep(PAUSE_BEFORE_FULL_CHECK)
            is_idle = desk.is_active and desk.hosts.are_ready and not desk.page.needs_host
            if not (is_idle and reading.case.is_complete and settings.kind == "embedded"):
                return
        self.progress, self.error = Progress("Waiting for the host"), None
        try:
            await desk.hosts.of(reading.case, settings)
            found = await until_abandoned(
                partial(check_fully, reading, settings), partial(setattr, self, "progress")
            )
            self._judged, self._opinions = reading, [f for f in found if f not in self._quick]
        except ClubError as error:
            self.error = str(error)
        self.progress = None
        self._publish(reading)

    def _publish(self, reading: Reading) -> None:
        standing = [moved(f, reading) for f in self._opinions if self._still_stands(f, reading)]
        found = dict.fromkeys((*self._quick, *standing))
        self.findings = sorted(found, key=lambda f: (f.severity is not Severity.ERROR, f.line))
        self._show()

    def _still_stands(self, finding: Finding, reading: Reading) -> bool:
        now, then = reading.case, self._judged.case
        paths = [path for path in (finding.field, finding.other_field) if path]
        return bool(now and then and all(value_at(now, path) == value_at(then, path) for path in paths))


def moved(finding: Finding, reading: Reading) -> Finding:
    other_line = reading.line_of(*finding.other_field) if finding.other_field else finding.other_line
    return replace(finding, line=reading.line_of(*finding.field), other_line=other_line)

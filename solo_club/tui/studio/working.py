"""Slow work that shows its progress, and stops when nobody is waiting for it."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.message import Message
from textual.widgets import ProgressBar

from solo_club.host.progress import Progress, Reporter
from solo_club.tui.background import in_background
from solo_club.tui.text import label, plain


class AbandonedError(Exception):
    """Raised inside the work, at its next report."""


async def until_abandoned[T](job: Callable[[Reporter], T], report: Callable[[Progress], object]) -> T:
    """`report` is called on another thread. Cancelling the worker that awaits this stops the job."""
    abandoned = threading.Event()

    def report_or_stop(progress: Progress) -> None:
        if abandoned.is_set():
            raise AbandonedError
        report(progress)

    try:
        return await in_background(lambda: job(report_or_stop))
    finally:
        abandoned.set()


class Working(HorizontalGroup):
    """A progress line, hidden when idle."""

    @dataclass
    class Progressed(Message, bubble=False):
        progress: Progress

    def __init__(self) -> None:
        super().__init__()
        self.text, self.bar = label(classes="muted"), ProgressBar(total=1, show_eta=False)
        self.display = False

    def compose(self) -> ComposeResult:
        yield self.text
        yield self.bar

    async def on[T](self, job: Callable[[Reporter], T]) -> T:
        self.show(Progress("Beginning"))
        try:
            return await until_abandoned(job, lambda progress: self.post_message(self.Progressed(progress)))
        finally:
            self.display = False

    def on_working_progressed(self, event: Progressed) -> None:
        if self.display:
            self.show(event.progress)

    def show(self, progress: Progress) -> None:
        self.display, self.bar.display = True, progress.fraction is not None
        self.text.update(plain(progress.message))
        self.bar.update(progress=progress.fraction or 0)

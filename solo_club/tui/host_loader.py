"""Getting a host ready while the player reads."""

import threading
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, cast

from textual import work
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.message import Message
from textual.widgets import ProgressBar, Static

from solo_club.case.model import Case
from solo_club.errors import ClubError
from solo_club.host.host import Host
from solo_club.host.opening import HostSettings
from solo_club.host.progress import Progress
from solo_club.tui.background import in_background
from solo_club.tui.text import label, plain

if TYPE_CHECKING:
    from solo_club.tui.app import ClubApp


class HostLoader(HorizontalGroup):
    """A progress line, hidden when idle. Call `load`, and handle `Ready` and `Failed`."""

    @dataclass
    class Ready(Message):
        host: Host

    @dataclass
    class Failed(Message):
        error: ClubError

    @dataclass
    class Progressed(Message):
        progress: Progress

    # A download outlives the screen that began it. The next loader waits for it, and shows its progress.
    _one_at_a_time: ClassVar[threading.Lock] = threading.Lock()
    _latest: ClassVar["HostLoader | None"] = None

    def compose(self) -> ComposeResult:
        yield label()
        yield ProgressBar(total=1, show_eta=False)

    @work(exclusive=True, group="host")
    async def load(self, case: Case, settings: HostSettings | None = None) -> None:
        """Opens the host that the settings name: by default, the club's."""
        club = cast("ClubApp", self.app)

        def open_host() -> Host:
            with self._one_at_a_time:
                return club.open_host(case, settings or club.host_settings, self._report)

        HostLoader._latest = self
        self._show(Progress("The host is on his way"))
        try:
            outcome: Message = self.Ready(await in_background(open_host))
        except ClubError as error:
            outcome = self.Failed(error)
        self.remove_class("-busy")
        self.post_message(outcome)

    @classmethod
    def _report(cls, progress: Progress) -> None:
        if HostLoader._latest:
            HostLoader._latest.post_message(cls.Progressed(progress))

    def on_host_loader_progressed(self, event: Progressed) -> None:
        event.stop()
        if self.has_class("-busy"):
            self._show(event.progress)

    def _show(self, progress: Progress) -> None:
        self.add_class("-busy")
        self.query(Static).first().update(plain(progress.message))
        bar = self.query_one(ProgressBar)
        bar.display = progress.fraction is not None
        bar.update(progress=progress.fraction or 0)

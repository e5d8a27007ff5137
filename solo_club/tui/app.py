"""The application: themes, the choice of host, and the first screen."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Input

from solo_club.errors import ClubError
from solo_club.host import opening
from solo_club.host.opening import HostSettings
from solo_club.store.settings import editing_settings, load_settings
from solo_club.text import printable
from solo_club.tui.background import still_working
from solo_club.tui.rooms import make_screen
from solo_club.tui.themes import DAYLIGHT, GASLIGHT

if TYPE_CHECKING:
    from solo_club.case.model import Case
    from solo_club.host.host import Host
    from solo_club.host.progress import Reporter
    from solo_club.table.table import Table

ScreenMaker = Callable[[], Screen[Any]]
HostOpener = Callable[["Case", HostSettings, "Reporter"], "Host"]


def home_screen() -> Screen[Any]:
    return make_screen("solo_club.tui.hall.home:HomeScreen")


class ClubApp(App[None]):
    TITLE = "Solo Club"
    CSS_PATH = ["club.tcss", "hall/hall.tcss", "meeting/meeting.tcss"]  # noqa: RUF012
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+t", "change_light", "Light/dark", show=False, priority=True)
    ]

    def __init__(
        self,
        *screens: ScreenMaker,
        host_settings: HostSettings | None = None,
        open_host: HostOpener | None = None,
    ) -> None:
        """Starts on the last of `screens`, with the others beneath it; with none, on the home screen."""
        super().__init__()
        self._first_screens = screens or (home_screen,)
        self.host_settings = host_settings or HostSettings()
        self.open_host: HostOpener = open_host or opening.open_host
        self.register_theme(GASLIGHT)
        self.register_theme(DAYLIGHT)
        self.theme = GASLIGHT.name
        with suppress(ClubError):
            if load_settings().theme == DAYLIGHT.name:
                self.theme = DAYLIGHT.name

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return GASLIGHT.variables

    async def on_mount(self) -> None:
        for make in self._first_screens:
            await self.push_screen(make())

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Paste):
            # Textual would pass escape codes on to the terminal, and give a one-line box only the first line.
            lines = [printable(line) for line in event.text.splitlines()]
            event.text = (" " if isinstance(self.focused, Input) else "\n").join(lines)
        await super().on_event(event)

    def action_change_light(self) -> None:
        self.theme = (DAYLIGHT if self.current_theme.dark else GASLIGHT).name
        try:
            with editing_settings() as settings:
                settings.theme = self.theme
        except ClubError as error:
            self.notify(str(error), title="The choice was not saved", severity="warning", markup=False)


def run_screens(*screens: ScreenMaker, host_settings: HostSettings | None = None) -> None:
    """Runs the club until the user leaves. Screens must save on unmounting, at the latest."""
    club = ClubApp(*screens, host_settings=host_settings)
    club.run()
    if still_working():
        # A download or a model cannot be interrupted, and Python's own shutdown may wait for it or crash it.
        sys.stdout.flush()
        os._exit(club.return_code or 0)
    if club.return_code:
        sys.exit(club.return_code)


def run_club(host_settings: HostSettings, table: "Table | None" = None) -> None:
    """Opens the home screen, or goes straight to an open meeting."""
    if table is None:
        return run_screens(host_settings=host_settings)
    from solo_club.tui.meeting.screen import MeetingScreen

    return run_screens(home_screen, lambda: MeetingScreen(table), host_settings=host_settings)

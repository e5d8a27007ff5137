"""The hall of the club."""

from textual.app import ComposeResult
from textual.widgets import Footer

from solo_club.tui.screen import ClubScreen, Masthead


class HomeScreen(ClubScreen):
    def compose(self) -> ComposeResult:
        yield Masthead("Solo Club")
        yield Footer()

"""What hides the game while the keyboard passes from one person to the next."""

from textual import events
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, Vertical
from textual.widgets import Button, Static

from solo_club.tui.text import label, plain


class Latch(Button, can_focus=False):
    """Neither a repeated Enter, nor the rest of the double click that ended a turn, may lift the cover."""

    def on_click(self, event: events.Click) -> None:
        if event.chain > 1:
            event.prevent_default()


class Cover(Vertical):
    def compose(self) -> ComposeResult:
        yield label(id="next-team")
        latch = Latch(plain("The others have looked away (Space)"), id="uncover", compact=True)
        yield HorizontalGroup(latch, classes="buttons")

    def show(self, team: str) -> None:
        words = plain("Pass the keyboard to\n\n") + plain(team, "bold $primary")
        self.query_one("#next-team", Static).update(words)

"""What every room of the club has in common."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, ClassVar, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from solo_club.errors import ClubError
from solo_club.tui.dialogs import Dialog, Notice
from solo_club.tui.text import label, plain

if TYPE_CHECKING:
    from solo_club.tui.app import ClubApp


class Masthead(HorizontalGroup):
    """The band across the top: a heading on the left, and figures on the right."""

    def __init__(self, heading: str, aside: str = "") -> None:
        super().__init__()
        self._heading, self._aside = label(heading, "heading"), label(aside, "aside")

    def compose(self) -> ComposeResult:
        yield self._heading
        yield self._aside

    def show(self, heading: str | None = None, aside: str | Content | None = None) -> None:
        parts: list[tuple[Static, str | Content | None]] = [(self._heading, heading), (self._aside, aside)]
        for part, text in parts:
            if text is not None:
                part.update(plain(text) if isinstance(text, str) else text)


class ClubScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Back")]

    @property
    def club(self) -> "ClubApp":
        return cast("ClubApp", self.app)

    def action_back(self) -> None:
        """Returns to the screen beneath, or leaves the club if there is none."""
        if not self.is_active:
            return
        if len(self.app.screen_stack) > 2:  # Textual keeps a blank screen at the bottom
            self.dismiss()
        else:
            self.app.exit()

    def enter(self, screen: Screen[Any]) -> None:
        """Opens a screen above this one, unless a quick second key has already done so."""
        if self.is_active:
            self.app.push_screen(screen)

    def ask[T](self, dialog: Dialog[T], then: Callable[[T], object]) -> None:
        """Opens a dialog, and acts on its answer unless it was declined."""

        def answered(answer: T | None) -> None:
            if answer is not None:
                then(answer)

        if self.is_active:
            self.app.push_screen(dialog, answered)

    @contextmanager
    def explaining(self, heading: str = "That could not be done") -> Iterator[None]:
        """Shows a `ClubError` raised in the block as a notice, and goes on after the block."""
        try:
            yield
        except ClubError as error:
            self.app.push_screen(Notice(heading, str(error)))

"""A screen of tabbed pages."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.visual import Visual
from textual.widget import Widget
from textual.widgets import Footer, OptionList, Static, TabbedContent, TabPane, Tabs
from textual.widgets.option_list import Option

from solo_club.tui.ledger import Ledger, Row
from solo_club.tui.screen import ClubScreen


def reading_page(rows: Iterable[Row], margin: int) -> VerticalScroll:
    return VerticalScroll(Static(Ledger(rows, margin)))


def refill(choices: OptionList, prompts: Sequence[Visual], highlight: int = 0) -> None:
    """Replaces a list's entries, and keeps the reader's place in it."""
    place = highlight if choices.highlighted is None else choices.highlighted
    choices.set_options(Option(prompt) for prompt in prompts)
    if prompts:
        choices.highlighted = max(0, min(place, len(prompts) - 1))


class Folio(ClubScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "turn(1)", "Next page", priority=True),
        Binding("shift+tab", "turn(-1)", show=False, priority=True),
        Binding("right", "turn(1)", show=False),
        Binding("left", "turn(-1)", show=False),
    ]
    AUTO_FOCUS = ""

    def __init__(self, first_page: str = "") -> None:
        super().__init__()
        self.first_page = first_page

    def masthead(self) -> Widget:
        raise NotImplementedError

    def pages(self) -> Iterable[TabPane]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield self.masthead()
        with TabbedContent(initial=self.first_page):
            yield from self.pages()
        yield Footer()

    def on_mount(self) -> None:
        self.query_one(Tabs).can_focus = False

    def on_tabbed_content_tab_activated(self, event: TabbedContent.TabActivated) -> None:
        self.set_focus(next((widget for widget in event.pane.query("*") if widget.can_focus), None))
        self.refresh_bindings()

    def action_turn(self, step: int) -> None:
        tabs = self.query_one(Tabs)
        (tabs.action_next_tab if step > 0 else tabs.action_previous_tab)()

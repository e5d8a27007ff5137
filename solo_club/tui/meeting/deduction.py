"""The deduction form: a field for each element."""

from collections.abc import Callable
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Button, Footer, Static, TextArea

from solo_club.case.model import ELEMENT_LABELS, Element
from solo_club.meeting.moves import Deduce
from solo_club.meeting.options import Action, Refusal, why_not
from solo_club.table.table import Table
from solo_club.tui.dialogs import buttons
from solo_club.tui.meeting.notebook import NotebookScreen
from solo_club.tui.meeting.widgets import Figures, SideNotebook
from solo_club.tui.screen import ClubScreen
from solo_club.tui.text import label, plain


class Field(TextArea):
    """One wrapping paragraph. Enter, and the arrows at its edges, move through the form."""

    # With priority, the focus moves before the next key is routed, however far the screen lags the typist.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,tab", "app.focus_next", show=False, priority=True)
    ]

    def __init__(self, element: Element, text: str) -> None:
        super().__init__(
            text, id=element, compact=True, highlight_cursor_line=False, placeholder=ELEMENT_LABELS[element]
        )
        self.element = element

    def on_mount(self) -> None:
        self.move_cursor(self.document.end)

    def on_key(self, event: events.Key) -> None:
        at = self.cursor_location
        if event.key == "down" and self.navigator.is_last_wrapped_line(at):
            self.screen.focus_next()
        elif event.key == "up" and self.navigator.is_first_wrapped_line(at):
            self.screen.focus_previous()
        else:
            return
        event.prevent_default().stop()

    def on_paste(self, event: events.Paste) -> None:
        event.text = " ".join(event.text.split())


class DeductionScreen(ClubScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "stake", "Stake", priority=True),
        Binding("ctrl+n", "notebook", "Notebook", priority=True),
        Binding("f2", "notebook('statement')", "Statement"),
        Binding("escape", "back", "Keep as a draft"),
        Binding("up,left", "app.focus_previous", show=False),
        Binding("down,right", "app.focus_next", show=False),
    ]
    AUTO_FOCUS = "Field"

    def __init__(self, table: Table, draft: dict[Element, str], stake: Callable[[Deduce], None]) -> None:
        """`draft` is kept up to date with the fields, for the next time the form is opened."""
        super().__init__()
        self.table, self.draft, self.stake = table, draft, stake
        self.seat = table.view.you
        if not draft and (last := table.view.last_deduction):
            draft.update(last.fields or {Element.WHAT: last.text})

    def compose(self) -> ComposeResult:
        view, option = self.table.view, self.table.view.option(Action.DEDUCE)
        yield Figures(self.table, "Your deduction")
        with Horizontal():
            with VerticalScroll(id="form", can_focus=False):
                for element, asks in view.asks.items():
                    yield label(asks, "asks")
                    yield Field(element, self.draft.get(element, ""))
            yield SideNotebook(classes="framed")
        yield label(self.terms(), "muted", id="terms")
        stake = f"Stake £{option.cost}" if option and option.cost else "Put it to the host"
        yield buttons(stake=stake, back="Keep as a draft") if option else buttons(back="Keep as a draft")
        yield Footer()

    def on_mount(self) -> None:
        self.query_one(SideNotebook).show(self.table.view)

    def terms(self) -> str:
        view = self.table.view
        if not (option := view.option(Action.DEDUCE)):
            return f"{why_not(self.table.meeting, Action.DEDUCE)} You may draft it now."
        last = view.last_deduction
        count = f"Your last attempt had {last.right} of the five right." if last else None
        return " ".join(
            filter(None, (count or "Use your own words. An empty field counts as wrong.", option.warning))
        )

    def on_text_area_changed(self, event: TextArea.Changed) -> None:
        self.table.keystroke()
        self.draft[Element(str(event.text_area.id))] = event.text_area.text

    @on(Button.Pressed, "#stake")
    def action_stake(self) -> None:
        self.once_typed(*self.query(Field))

    def once_typed(self, *fields: Field) -> None:
        """Each field takes its keys in its own time, so the stake waits in each one's queue."""
        if fields:
            fields[0].call_later(self.once_typed, *fields[1:])
        else:
            self.call_later(self.put_to_host)

    def put_to_host(self) -> None:
        deduction = Deduce.by_field({field.element: field.text for field in self.query(Field)})
        try:
            if self.table.view.you != self.seat or self.table.view.awaits_rival:
                raise Refusal("The turn has passed on. Your draft is kept.")
            self.table.check(deduction)
        except Refusal as refusal:
            self.query_one("#terms", Static).update(plain(str(refusal), "bold $warning"))
        else:
            if self.is_active:
                self.action_back()
                self.stake(deduction)

    @on(Button.Pressed, "#back")
    def keep(self) -> None:
        self.action_back()

    def action_notebook(self, page: str = "") -> None:
        self.enter(NotebookScreen(self.table, page))

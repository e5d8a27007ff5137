"""Small questions and notices. Escape always declines, and every text is shown as written."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Button, Input, OptionList
from textual.widgets.option_list import Option

from solo_club.tui.text import label, plain


def buttons(**labels: str) -> HorizontalGroup:
    """A row of one-line buttons. Each keyword is a button's id."""
    row = (Button(plain(text), id=name, compact=True) for name, text in labels.items())
    return HorizontalGroup(*row, classes="buttons")


class Dialog[T](ModalScreen[T | None]):
    """A framed card. Subclasses yield their `controls`. Escape, or the button "cancel", gives None."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "cancel", "Close"),
        Binding("left,up", "app.focus_previous", show=False),
        Binding("right,down", "app.focus_next", show=False),
    ]
    AUTO_FOCUS = "Input, TextArea, OptionList, Button"

    def __init__(self, heading: str, message: str = "") -> None:
        super().__init__()
        self.heading, self.message = heading, message

    def compose(self) -> ComposeResult:
        with VerticalGroup(classes="card") as card:
            card.border_title = plain(self.heading)
            if self.message:
                yield VerticalScroll(label(self.message), classes="message", can_focus=False)
            yield from self.controls()

    def controls(self) -> Iterable[Widget]:
        yield buttons(cancel="Very well")

    @on(Button.Pressed, "#cancel")
    def action_cancel(self) -> None:
        self.answer(None)

    def answer(self, result: T | None) -> None:
        # A quick second key must not close the screen beneath as well.
        if self.is_active:
            self.dismiss(result)


class Notice(Dialog[None]):
    """An error or a piece of news, which stays until it has been read."""


class Confirm(Dialog[bool]):
    """Gives True for yes, and None otherwise."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("y", "agree", "Yes"), Binding("n", "cancel", "No")]
    AUTO_FOCUS = "#cancel"

    def __init__(self, heading: str, message: str, yes: str = "Yes", no: str = "No") -> None:
        super().__init__(heading, message)
        self.yes, self.no = yes, no

    def controls(self) -> Iterable[Widget]:
        yield buttons(agree=f"{self.yes} (y)", cancel=f"{self.no} (n)")

    @on(Button.Pressed, "#agree")
    def action_agree(self) -> None:
        self.answer(True)


class Choose[T](Dialog[T]):
    """Gives the value paired with the chosen label. The first nine also answer to their number."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(str(n), f"pick({n - 1})", show=False) for n in range(1, 10)
    ]

    def __init__(self, heading: str, message: str, choices: Sequence[tuple[str | Content, T]]) -> None:
        super().__init__(heading, message)
        self.choices = choices

    def controls(self) -> Iterable[Widget]:
        texts = (plain(text) if isinstance(text, str) else text for text, _ in self.choices)
        yield OptionList(*(Option(plain(f"{n} ", "bold") + text) for n, text in enumerate(texts, 1)))
        yield buttons(cancel="Never mind (Esc)")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_pick(event.option_index)

    def action_pick(self, index: int) -> None:
        if index < len(self.choices):
            self.answer(self.choices[index][1])


class AskText(Dialog[str]):
    """Gives one line of text, which may be empty."""

    def __init__(self, heading: str, message: str, value: str = "", done: str = "Done") -> None:
        super().__init__(heading, message)
        self.value, self.done = value, done

    def controls(self) -> Iterable[Widget]:
        yield Input(self.value)
        yield buttons(done=f"{self.done} (Enter)", cancel="Never mind (Esc)")

    @on(Input.Submitted)
    @on(Button.Pressed, "#done")
    def submit(self) -> None:
        self.answer(self.query_one(Input).value.strip())

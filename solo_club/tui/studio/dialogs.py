"""The studio's own dialogs: for a sentence, and for the right answer to a question."""

from collections.abc import Iterable
from typing import ClassVar

from textual import on
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Button, Input, TextArea

from solo_club.case.model import Answer
from solo_club.studio.writing.statements import PlainClaim
from solo_club.tui.dialogs import Dialog, buttons
from solo_club.tui.studio.keys import caught_up
from solo_club.tui.studio.wording import RULING_KEYS
from solo_club.tui.text import label


class AskSentence(Dialog[str]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", show=False, priority=True)]

    def __init__(self, heading: str, message: str, text: str, done: str) -> None:
        super().__init__(heading, message)
        self.area, self.done = TextArea(text, highlight_cursor_line=False), done

    def controls(self) -> Iterable[Widget]:
        self.area.move_cursor(self.area.document.end)
        yield self.area
        yield buttons(done=f"{self.done} (Enter)", cancel="Never mind (Esc)")

    @on(Button.Pressed, "#done")
    async def action_submit(self) -> None:
        await caught_up(self.area)
        self.answer(None if self.query_one("#cancel").has_focus else " ".join(self.area.text.split()))


class Correction(Dialog[tuple[Answer, str]]):
    """Gives the right answer, and the ruling as the writer words it."""

    AUTO_FOCUS = "Button"
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, f"rule('{answer}')", show=False) for key, (answer, _) in RULING_KEYS.items()),
        Binding("e", "reword", show=False, priority=True),
    ]

    def __init__(self, question: str, claim: PlainClaim) -> None:
        super().__init__("What should the host answer?", question)
        self.claim = claim
        self.statement = Input(claim.statement, select_on_focus=False, id="statement")

    def controls(self) -> Iterable[Widget]:
        self.statement.border_title = "The claim (e to reword it, Enter when done)"
        yield self.statement
        if self.claim.denied:
            yield label("The question denies this claim, so a yes rules it false.", "muted")
        labels = [(str(answer), f"{text} ({key})") for key, (answer, text) in RULING_KEYS.items()]
        yield buttons(**dict(labels[:3]))
        yield buttons(**dict(labels[3:]), cancel="Never mind (Esc)")

    def action_reword(self) -> None:
        self.set_focus(self.statement)

    def on_input_submitted(self) -> None:
        self.focus_next()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id != "cancel":
            self.action_rule(str(event.button.id))

    def action_rule(self, answer: str) -> None:
        self.answer((Answer(answer), self.statement.value))


class Rewording(Correction):
    """Opens in the claim, so that what is typed next is never taken for an answer."""

    AUTO_FOCUS = "Input"

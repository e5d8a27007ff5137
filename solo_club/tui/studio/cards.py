"""Ruling on one question after another, with one key for each."""

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Button

from solo_club.case.model import Answer, Case
from solo_club.studio.writing.document import Edit
from solo_club.tui.dialogs import buttons
from solo_club.tui.studio.page import Page
from solo_club.tui.studio.wording import RULING_KEYS, answer_text
from solo_club.tui.text import label, plain

if TYPE_CHECKING:
    from solo_club.tui.studio.desk import Desk


class Cards[T](Page):
    needs_host = True
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, f"press('{answer}')", show=False) for key, (answer, _) in RULING_KEYS.items()),
        Binding("enter", "press('agree')", show=False),
        Binding("s,space", "press('skip')", show=False),
        Binding("u", "press('back')", show=False),
    ]

    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        self.text, self.last = label(), label(classes="last muted")
        self.card = VerticalScroll(self.text, classes="framed card")
        self.ruling_keys = VerticalGroup()
        self._ruled: list[tuple[T, Case, Case]] = []
        """Each card, with the case before and after its key."""

    def compose(self) -> ComposeResult:
        yield self.card
        labels = [(str(answer), f"{key} {text}") for key, (answer, text) in RULING_KEYS.items()]
        with self.ruling_keys:
            yield buttons(**dict(labels[:3]), skip="s Skip")
            yield buttons(**dict(labels[3:]), agree="⏎ Agree", back="u Undo")
            yield self.last

    def on_mount(self) -> None:
        for button in self.query(".buttons Button"):
            button.can_focus = False

    def show(self, title: str, *paragraphs: Content) -> None:
        self.card.border_title = plain(title)
        self.text.update(Content("\n\n").join(paragraphs))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.action_press(str(event.button.id))

    def action_press(self, name: str) -> None:
        others: dict[str, Callable[[], None]] = {"agree": self.agree, "skip": self.skip, "back": self.back}
        if name in others:
            others[name]()
        elif name in set(Answer):
            self.rule(Answer(name))

    def agree(self) -> None:
        if (answer := self.present_answer()) and not answer.is_free:
            self.rule(Answer.NO if answer is Answer.NO_CONDITIONED else answer)
        elif answer:
            self.notify("The host gave no answer to agree with. Press y, n or i, or s to skip.")

    def present_answer(self) -> Answer | None:
        raise NotImplementedError

    def rule(self, answer: Answer) -> None:
        raise NotImplementedError

    def skip(self) -> None:
        raise NotImplementedError

    def deal(self, item: T | None = None) -> None:
        """Shows this card, or else the next."""
        raise NotImplementedError

    def enter(self, item: T, question: str, answer: Answer, edit: Edit) -> bool:
        before = self.desk.case
        if not self.desk.change("the ruling", edit):
            return False
        self._ruled.append((item, before, self.desk.case))
        self.last.update(answer_text(answer) + plain(f" {question}"))
        return True

    def back(self) -> None:
        if self._ruled and self._ruled[-1][2] == self.desk.case:
            item, before, after = self._ruled.pop()
            if before != after:
                self.desk.action_undo()
            self.last.update("")
            self.deal(item)

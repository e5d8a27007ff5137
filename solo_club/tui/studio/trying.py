"""Trying the host beside the text."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Button, Input, Static

from solo_club.case.model import Answer
from solo_club.errors import ClubError
from solo_club.host.ruling import Ruling
from solo_club.studio.marking import marks_for
from solo_club.studio.writing.correcting import approve, correct
from solo_club.studio.writing.statements import PlainClaim, claim_in
from solo_club.table.table import refuse_if_long
from solo_club.tui.background import in_background
from solo_club.tui.dialogs import buttons
from solo_club.tui.studio.dialogs import Correction
from solo_club.tui.studio.keys import ask_at_once
from solo_club.tui.studio.wording import THINKING, grade_text, ruling_text
from solo_club.tui.text import label, plain

if TYPE_CHECKING:
    from solo_club.tui.studio.desk import Desk

WELCOME = "Ask what a player would ask. The host answers from the case as it stands, and shows why."


@dataclass(frozen=True)
class Tried:
    question: str
    previous: str | None
    ruling: Ruling
    claim: PlainClaim


class TryPane(Vertical):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f3,ctrl+o", "approve", show=False, priority=True),
        Binding("f4,ctrl+l", "correct", show=False, priority=True),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
    ]

    def __init__(self, desk: "Desk") -> None:
        super().__init__(classes="framed")
        self.desk = desk
        self.transcript = VerticalScroll(label(WELCOME, "muted"), can_focus=False)
        self.question = Input(placeholder="Ask the host a question", compact=True, id="question")
        self.verdicts = buttons(approve="F3 Right", correct="F4 Wrong")
        self.latest: Tried | None = None
        self._last_asked: str | None = None

    def compose(self) -> ComposeResult:
        self.border_title = "Try the host"
        yield self.transcript
        yield self.verdicts
        yield self.question
        yield Input(placeholder="Or try a deduction", compact=True, id="deduction")

    def on_mount(self) -> None:
        self.transcript.anchor()
        self.offer(None)
        for button in self.query(Button):
            button.can_focus = False

    def offer(self, tried: Tried | None) -> None:
        self.latest, self.verdicts.display = tried, tried is not None

    def action_page(self, pages: int) -> None:
        self.transcript.scroll_relative(y=pages * self.transcript.size.height, animate=False)

    def write(self, text: Content, classes: str = "") -> Static:
        entry = Static(text, markup=False, classes=classes)
        self.transcript.mount(entry)
        self.transcript.scroll_end(animate=False)
        return entry

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if not (text := event.value.strip()):
            return
        is_question = event.input is self.question
        try:
            refuse_if_long("question" if is_question else "deduction", text)
        except ClubError as error:
            self.write(plain(str(error), "$error"))
            return
        event.input.value = ""
        self.offer(None)
        self.write(plain(text, "bold"), "asked")
        if is_question:
            previous, self._last_asked = self._last_asked, text
            self.ask(text, previous, self.write(THINKING))
        else:
            self.grade(text, self.write(THINKING))

    @work
    async def ask(self, question: str, previous: str | None, reply: Static) -> None:
        try:
            host = await self.desk.host()
            ruling = await in_background(partial(host.ask, question, previous))
        except ClubError as error:
            return reply.update(plain(str(error), "$error"))
        claim = await in_background(partial(claim_in, host.case, question, previous))
        if question == self._last_asked:
            self.offer(Tried(question, previous, ruling, claim))
        return reply.update(ruling_text(ruling, host.case))

    @work
    async def grade(self, deduction: str, reply: Static) -> None:
        try:
            host = await self.desk.host()
            reply.update(grade_text(await in_background(partial(marks_for, host, deduction))))
        except ClubError as error:
            reply.update(plain(str(error), "$error"))

    @on(Button.Pressed, "#approve")
    async def action_approve(self) -> None:
        if not (tried := self.latest):
            return
        if tried.ruling.answer is Answer.UNSURE:
            await self.action_correct()
        elif self.desk.change(
            "the probe", partial(approve, question=tried.claim.standalone, answer=tried.ruling.answer)
        ):
            self.write(plain("Kept as a probe: you will be told if this answer changes.", "$success"))
            self.offer(None)

    @on(Button.Pressed, "#correct")
    async def action_correct(self) -> None:
        if not (tried := self.latest):
            return

        def rule(correction: tuple[Answer, str]) -> None:
            answer, statement = correction
            if self.desk.change(
                "the ruling", lambda c: correct(c, tried.question, answer, statement, tried.previous)
            ):
                self.offer(None)
                self.write(plain("The ruling is added. Asked again:", "$success"))
                self.ask(tried.question, tried.previous, self.write(THINKING))

        await ask_at_once(self.desk, Correction(tried.question, tried.claim), rule)

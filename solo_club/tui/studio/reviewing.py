"""Reviewing the questions that friends have asked in play, and the grades that they disputed."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widgets import Button

from solo_club.case.model import ELEMENT_LABELS, Answer, Element
from solo_club.errors import ClubError
from solo_club.meeting.narration import element_names
from solo_club.studio.marking import Mark, marks_for
from solo_club.studio.writing.correcting import correct
from solo_club.studio.writing.played import Played, PlayedDeduction, PlayedQuestion, played_here, read_played
from solo_club.studio.writing.statements import PlainClaim, claim_in
from solo_club.tui.background import in_background
from solo_club.tui.dialogs import Confirm, buttons
from solo_club.tui.studio.cards import Cards
from solo_club.tui.studio.dialogs import Rewording
from solo_club.tui.studio.keys import ask_at_once
from solo_club.tui.studio.picking import PickFile
from solo_club.tui.studio.wording import THINKING, answer_text, grade_text, ruling_text
from solo_club.tui.text import plain

if TYPE_CHECKING:
    from solo_club.tui.studio.desk import Desk

Item = PlayedQuestion | PlayedDeduction

ABOUT = (
    "Bring in a friend's saved meeting or disputes, or the meetings played on this computer. "
    "Their questions come up one by one, the disputed and unsure ones first."
)


class FromPlay(Cards[Item]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f", "file", show=False),
        Binding("h", "here", show=False),
        Binding("e", "reword", show=False, priority=True),
        *(Binding(str(n), f"press('{element}')", show=False) for n, element in enumerate(Element, 1)),
    ]

    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        self.queue = desk.to_review
        elements = {str(e): f"{n} {ELEMENT_LABELS[e]}" for n, e in enumerate(Element, 1)}
        self.grade_keys = VerticalGroup(buttons(**elements), buttons(agree="⏎ Mend the case", skip="s Next"))
        self._answer: Answer | None = None
        self._claim: PlainClaim | None = None
        self._marks: list[Mark] = []

    def compose(self) -> ComposeResult:
        yield buttons(file="f A friend's file", here="h Meetings played here")
        yield from super().compose()
        yield self.grade_keys

    def on_mount(self) -> None:
        self.deal()

    @on(Button.Pressed, "#file")
    def action_file(self) -> None:
        def read(path: Path | None) -> None:
            if path:
                self.bring_in(partial(read_played, path))

        self.app.push_screen(PickFile("A saved meeting, or disputes", [".json"]), read)

    @on(Button.Pressed, "#here")
    def action_here(self) -> None:
        self.bring_in(partial(played_here, self.desk.case, self.desk.document.path.stem))

    @work(exclusive=True, group="reading")
    async def bring_in(self, read: Callable[[], Played]) -> None:
        with self.desk.explaining("That file cannot be used"):
            played = await in_background(read)
            if played.title != self.desk.case.title:
                doubt = f'It comes from "{played.title}". Review its questions for this case all the same?'
                if not await self.app.push_screen_wait(Confirm("Another title", doubt)):
                    return
            self.queue[:] = [*played.questions, *played.deductions]
            self.queue.sort(key=lambda item: isinstance(item, PlayedQuestion) and not item.disputed)
            self.deal()
            if not self.queue:
                self.notify("No questions were found there.")

    @property
    def deduction(self) -> PlayedDeduction | None:
        return self.queue[0] if self.queue and isinstance(self.queue[0], PlayedDeduction) else None

    def deal(self, item: Item | None = None) -> None:
        if item:
            self.queue.insert(0, item)
        self._answer, self._claim, self._marks = None, None, []
        self.grade_keys.display = self.deduction is not None
        self.ruling_keys.display = self.deduction is None
        self.workers.cancel_group(self, "asking")
        if self.queue:
            self.show_card(self.queue[0], THINKING)
            self.ask_again(self.queue[0])
        else:
            self.show("Nothing is waiting to be reviewed", plain(ABOUT))

    def show_card(self, item: Item, now: Content) -> None:
        if isinstance(item, PlayedQuestion):
            lines = [plain(item.question, "bold"), *self.claim_lines(item)]
            lines.append(plain("The player was told: ") + answer_text(item.answer))
            expected = answer_text(item.expected) if item.expected else None
            doubted = item.disputed
        else:
            lines = [plain(item.deduction, "bold"), plain(f"It earned: {element_names(item.right)}")]
            expected = None if item.expected is None else plain(element_names(item.expected))
            doubted = True
        lines += [plain("The player expected: ") + expected] if expected else []
        lines += [plain(f'"{item.comment}"', "italic")] if item.comment else []
        title = f"{'Disputed · ' * doubted}{len(self.queue)} left"
        self.show(title, Content("\n").join(lines), plain("The host now says: ") + now)
        # A long deduction must not push the reasons for its grade out of sight.
        (self.card.scroll_end if self._marks else self.card.scroll_home)(animate=False)

    def claim_lines(self, item: PlayedQuestion) -> list[Content]:
        if self._claim is None:
            return []
        lines = [f"It followed: {item.previous}"] if self._claim.leans else []
        lines.append(
            f"It {'denies' if self._claim.denied else 'claims'}: {self._claim.statement} (e rewords it)"
        )
        return [plain(line, "$muted") for line in lines]

    @work(group="asking")
    async def ask_again(self, item: Item) -> None:
        if isinstance(item, PlayedQuestion):
            self._claim = await in_background(partial(claim_in, self.desk.case, item.question, item.previous))
            self.show_card(item, THINKING)
        try:
            host = await self.desk.host()
            if isinstance(item, PlayedQuestion):
                ruling = await in_background(partial(host.ask, item.question, item.previous))
                self._answer, now = ruling.answer, ruling_text(ruling, host.case)
            else:
                self._marks = await in_background(partial(marks_for, host, item.deduction))
                now = grade_text(self._marks)
        except ClubError as error:
            now = plain(str(error), "$error")
        self.show_card(item, now)

    def reload(self) -> None:
        if self.deduction:
            self.deal()

    def action_press(self, name: str) -> None:
        if self.deduction and name in ("agree", *Element):
            self.mend(self.deduction, None if name == "agree" else Element(name))
        else:
            super().action_press(name)

    def mend(self, disputed: PlayedDeduction, element: Element | None) -> None:
        """Goes to the element's requirements. By default, to the first where the host and player differ."""
        expected = tuple(Element) if disputed.expected is None else disputed.expected
        marks = [
            mark
            for mark in self._marks
            if (mark.element is element if element else mark.earned != (mark.element in expected))
        ]
        if marks:
            self.desk.call_later(self.desk.detour, marks[0].field)
        elif self._marks:
            self.notify("The host now grades it as the player would.")
            self.skip()
        else:
            self.notify("The host has not graded it yet.")

    def present_answer(self) -> Answer | None:
        return self._answer

    async def action_reword(self) -> None:
        if self.queue and isinstance(item := self.queue[0], PlayedQuestion):
            claim = self._claim or claim_in(self.desk.case, item.question, item.previous)
            await ask_at_once(self.desk, Rewording(item.question, claim), lambda given: self.rule(*given))

    def rule(self, answer: Answer, statement: str | None = None) -> None:
        if self.queue and isinstance(item := self.queue[0], PlayedQuestion):
            edit = partial(
                correct, question=item.question, answer=answer, statement=statement, previous=item.previous
            )
            if self.enter(item, item.question, answer, edit):
                self.skip()

    def skip(self) -> None:
        del self.queue[:1]
        self.deal()

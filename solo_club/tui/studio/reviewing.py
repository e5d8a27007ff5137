"""Reviewing the questions that friends have asked in play."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Button

from solo_club.case.model import ELEMENT_LABELS, Answer, Element
from solo_club.errors import ClubError
from solo_club.studio.writing.correcting import correct
from solo_club.studio.writing.played import Played, PlayedDeduction, PlayedQuestion, played_here, read_played
from solo_club.tui.background import in_background
from solo_club.tui.dialogs import Confirm, buttons
from solo_club.tui.studio.cards import Cards
from solo_club.tui.studio.picking import PickFile
from solo_club.tui.studio.trying import graded
from solo_club.tui.studio.wording import THINKING, answer_text, ruling_text
from solo_club.tui.text import plain

if TYPE_CHECKING:
    from solo_club.tui.studio.desk import Desk

Item = PlayedQuestion | PlayedDeduction

ABOUT = (
    "Bring in a friend's saved meeting or disputes, or the meetings played on this computer. "
    "Their questions come up one by one, the disputed and unsure ones first."
)
MEND_A_GRADE = 'To change a grade, reword "A deduction must say" or the decoys of that element. Then press s.'


class FromPlay(Cards[Item]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f", "file", show=False),
        Binding("h", "here", show=False),
    ]

    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        self.queue = desk.to_review
        self._answer: Answer | None = None

    def compose(self) -> ComposeResult:
        yield buttons(file="f A friend's file", here="h Meetings played here")
        yield from super().compose()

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

    def deal(self, item: Item | None = None) -> None:
        if item:
            self.queue.insert(0, item)
        self._answer = None
        self.workers.cancel_group(self, "asking")
        if self.queue:
            self.show_card(self.queue[0], THINKING)
            self.ask_again(self.queue[0])
        else:
            self.show("Nothing to review", plain(ABOUT))

    def show_card(self, item: Item, now: Content) -> None:
        if isinstance(item, PlayedQuestion):
            lines = [plain(item.question, "bold"), plain("The player was told: ") + answer_text(item.answer)]
            expected = answer_text(item.expected) if item.expected else None
            doubted = item.disputed
        else:
            lines = [plain(item.deduction, "bold"), plain(f"It earned: {named(item.right)}")]
            expected = None if item.expected is None else plain(named(item.expected))
            doubted, now = True, now + plain(f"\n{MEND_A_GRADE}")
        lines += [plain("The player expected: ") + expected] if expected else []
        lines += [plain(f'"{item.comment}"', "italic")] if item.comment else []
        title = f"{'Disputed · ' * doubted}{len(self.queue)} left"
        self.show(title, Content("\n").join(lines), plain("The host now says: ") + now)

    @work(group="asking")
    async def ask_again(self, item: Item) -> None:
        try:
            host = await self.desk.host()
            if isinstance(item, PlayedQuestion):
                ruling = await in_background(partial(host.ask, item.question, item.previous))
                self._answer, now = ruling.answer, ruling_text(ruling, host.case)
            else:
                now = await graded(host, item.deduction)
        except ClubError as error:
            now = plain(str(error), "$error")
        self.show_card(item, now)

    def present_answer(self) -> Answer | None:
        return self._answer

    def rule(self, answer: Answer) -> None:
        if self.queue and isinstance(item := self.queue[0], PlayedQuestion):
            edit = partial(correct, question=item.question, answer=answer, previous=item.previous)
            if self.enter(item, item.question, answer, edit):
                self.skip()

    def skip(self) -> None:
        del self.queue[:1]
        self.deal()


def named(elements: tuple[Element, ...]) -> str:
    return ", ".join(ELEMENT_LABELS[element] for element in elements) or "nothing"

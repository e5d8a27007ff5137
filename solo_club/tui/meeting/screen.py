"""The meeting: what each key does."""

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content

from solo_club.case.model import Element
from solo_club.case.reading import load_playable_case
from solo_club.errors import ClubError
from solo_club.meeting import moves
from solo_club.meeting.events import Phase
from solo_club.meeting.moves import Move
from solo_club.meeting.options import STAKE, Action, Refusal
from solo_club.table.opening import resume_meeting, start_again, start_meeting
from solo_club.table.table import Table
from solo_club.tui.dialogs import Choose, Confirm, Dialog, Notice
from solo_club.tui.help import HelpScreen
from solo_club.tui.meeting.deduction import DeductionScreen
from solo_club.tui.meeting.notebook import NotebookScreen
from solo_club.tui.meeting.reckoning import ReckoningScreen
from solo_club.tui.meeting.room import MeetingRoom
from solo_club.tui.meeting.steward import Steward

SPENDING = {
    moves.Ask: Action.ASK,
    moves.Interrupt: Action.INTERRUPT,
    moves.BuyClue: Action.CLUE,
    moves.Refute: Action.REFUTE,
}


def resumed(game_id: str) -> MeetingScreen:
    return MeetingScreen(resume_meeting(game_id))


def begun(path: str) -> MeetingScreen:
    """A meeting on the usual terms, with no questions asked."""
    return MeetingScreen(start_meeting(load_playable_case(Path(path)), Path(path).stem))


class MeetingScreen(MeetingRoom):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+n", "notebook", "Notebook", priority=True),
        Binding("f2", "notebook('statement')", "Statement"),
        Binding("ctrl+f", "flag", "Flag answer", priority=True),
        Binding("f1", "help", "Help"),
        Binding("escape", "back", "Leave"),
        Binding("pageup", "page(-1)", show=False, priority=True),
        Binding("pagedown", "page(1)", show=False, priority=True),
    ]

    def __init__(self, table: Table, drafts: dict[int, dict[Element, str]] | None = None) -> None:
        super().__init__(table)
        self.drafts = drafts or {}
        """What each seat has written in the deduction form."""

    async def on_key(self, event: events.Key) -> None:
        self.table.keystroke()
        key = event.key.lower()
        # Ctrl+D and Ctrl+L mean the same throughout, though an offer shows only its one letter.
        actions = {"ctrl+d": "deduce", "ctrl+l": "clue", "ctrl+r": "resign"} if self.at_leisure else {}
        actions |= {offer.key: offer.action for offer in self.offers if offer.key != "escape"}
        if key in actions and self.is_active:
            event.prevent_default().stop()
            await self.run_action(actions[key])

    @property
    def at_leisure(self) -> bool:
        return not (self.steward.busy or self.view.awaits_rival or self.view.phase is Phase.OVER)

    def on_input_changed(self) -> None:
        self.table.keystroke()

    def on_steward_returned(self, event: Steward.Returned) -> None:
        if isinstance(event.move, moves.Ask | moves.Interrupt) and not self.box.value:
            self.box.put(event.move.question)
        self.say(event.reason)

    def ask[T](self, dialog: Dialog[T], then: Callable[[T], object]) -> None:
        """Auto-pass may hand the turn to a friend while a dialog is open, and it must not act for him."""
        seat = self.view.you
        super().ask(
            dialog,
            lambda answer: then(answer) if self.view.you == seat else self.say("The turn has passed on."),
        )

    def play(self, move: Move) -> None:
        """Makes a move, after a word of warning if it would leave too little ever to deduce."""
        option = self.view.option(SPENDING[type(move)]) if type(move) in SPENDING else None
        if option and self.view.purse - option.cost < STAKE <= self.view.purse and not self.steward.busy:
            question = f"That leaves £{self.view.purse - option.cost}, and a deduction costs £{STAKE}."
            if self.view.option(Action.DEDUCE):
                question += " You may still deduce now instead."
            self.ask(Confirm("Your last pounds", question, "Spend it", "Keep it"), lambda _: self.make(move))
        else:
            self.make(move)

    def make(self, move: Move) -> None:
        try:
            self.steward.play(move)
        except Refusal as refusal:
            self.say(str(refusal))
        except ClubError as error:
            self.enter(Notice("The move was not made", str(error)))
        else:
            self.remark = Content()
            if isinstance(move, moves.Ask | moves.Interrupt):
                self.box.take()
            self.show()
            if isinstance(move, moves.SeeSolution):
                self.action_reckoning()

    def confirm(self, action: Action, question: str, move: Move) -> None:
        if option := self.view.option(action):
            message = f"{question} {option.warning or ''}".strip()
            self.ask(Confirm(option.label, message, option.label, "Not yet"), lambda _: self.make(move))
        else:
            self.make(move)  # to hear why not

    def action_ask(self) -> None:
        question = self.box.value
        move = moves.Interrupt(self.citing, question) if self.citing else moves.Ask(question)
        if question.strip():
            self.play(move)
        else:
            self.make(move)  # to hear why not

    def action_interrupt(self) -> None:
        """Cites the first cliché touched, and then each in turn. It is spent on this subject (C21)."""
        if option := self.view.option(Action.INTERRUPT):
            place = option.cliches.index(self.citing) + 1 if self.citing in option.cliches else 0
            self.citing = option.cliches[place % len(option.cliches)]
        self.show()

    def action_refute(self, count: int) -> None:
        self.play(moves.Refute(count))

    def action_pass(self) -> None:
        if self.view.phase is Phase.LOAN:
            self.ask(
                Confirm("Leave the table", "The others play on without you."),
                lambda _: self.make(moves.Pass()),
            )
        else:
            self.make(moves.Pass())

    def action_listen(self) -> None:
        self.steward.listeners.add(self.view.you)
        self.make(moves.Pass())

    def action_go_on(self) -> None:
        self.steward.watching = self.view.only_rivals_left
        self.steward.go_on()

    def action_borrow(self) -> None:
        self.make(moves.Borrow())

    def action_deduce(self) -> None:
        draft = self.drafts.setdefault(self.view.you, {})
        self.enter(DeductionScreen(self.table, draft, self.make))

    def action_clue(self) -> None:
        option = self.view.option(Action.CLUE)
        if option is None or not option.cost:
            self.make(moves.BuyClue())
            return
        message = f"Which cliché will you use up? The clue suits it where it can. {option.warning or ''}"
        choices = [(cliche, moves.BuyClue(cliche)) for cliche in option.cliches]
        self.ask(Choose(f"A clue for £{option.cost}", message.strip(), choices), self.play)

    def action_resign(self) -> None:
        self.confirm(Action.RESIGN, "Give up the bet?", moves.Resign())

    def action_carry_on(self) -> None:
        question = "Everything is free, and the host will nudge you or reveal one element."
        self.confirm(Action.CARRY_ON, question, moves.CarryOn())

    def action_see_solution(self) -> None:
        self.confirm(Action.SEE_SOLUTION, "A case can be enjoyed only once.", moves.SeeSolution())

    def action_nudge(self) -> None:
        self.choose_element("A nudge", moves.Nudge)

    def action_reveal(self) -> None:
        self.choose_element("Reveal one element", moves.Reveal)

    def choose_element(self, heading: str, move: Callable[[Element], Move]) -> None:
        choices = [(ask, move(element)) for element, ask in self.view.asks.items()]
        self.ask(Choose(heading, "", choices), self.make)

    def action_again(self) -> None:
        def begin(_: bool) -> None:
            with self.explaining("The meeting could not begin"):
                self.app.switch_screen(MeetingScreen(start_again(self.table), self.drafts))

        message = "A fresh purse and clock. Your own notes come with you, and the book records the attempt."
        self.ask(Confirm("Try again", message, "Begin again", "Not yet"), begin)

    def action_reckoning(self) -> None:
        self.enter(ReckoningScreen(self.table))

    def action_notebook(self, page: str = "") -> None:
        self.enter(NotebookScreen(self.table, page))

    def action_flag(self) -> None:
        if not (answers := self.view.notebook.questions):
            self.say("There is no answer to flag yet.")
            return
        last = answers[-1]
        with self.explaining():
            self.table.play(moves.Flag(last.number, not last.flagged))
            flagged = "The last answer is flagged as doubtful. You may dispute it in the reckoning."
            self.say("The flag is taken off." if last.flagged else flagged, "$secondary")

    def action_help(self) -> None:
        self.table.pause()
        self.app.push_screen(HelpScreen(), lambda _: self.table.pause(False))

    def action_page(self, step: int) -> None:
        (self.conversation.scroll_page_down if step > 0 else self.conversation.scroll_page_up)(animate=False)

    def action_back(self) -> None:
        leave = super().action_back
        if self.steward.busy:
            self.steward.withdraw()
        elif self.citing:
            self.citing = None
            self.show()
        elif self.view.reckoning:
            leave()
        else:
            over = "You may begin the case again from the list, but this notebook will be closed."
            message = over if self.view.phase is Phase.OVER else "The meeting is saved, and the clock stops."
            self.ask(Confirm("Leave the table", message, "Leave", "Stay"), lambda _: leave())

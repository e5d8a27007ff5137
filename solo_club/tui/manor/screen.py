"""The game in play: it shows one person's view, and turns keys and clicks into moves."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, Footer, Static

from solo_club.manor.board import Square
from solo_club.manor.cards import NUMBERS
from solo_club.manor.cast import SUSPECTS, TITLE
from solo_club.manor.events import Interviewed, Murdered
from solo_club.manor.moves import CallTime, EndTurn, Interview, Move, Offer, Refusal, Reply
from solo_club.manor.narration import STALLED, news_begins, signed_name, verdict
from solo_club.manor.options import OWN_TURN, approach, interviewees, partners
from solo_club.manor.state import CHALLENGES, Phase, View
from solo_club.table.manor import ManorTable, resume_manor
from solo_club.tui.dialogs import Choose, Confirm
from solo_club.tui.manor.board import CELLS, Board, board_size
from solo_club.tui.manor.cover import Cover
from solo_club.tui.manor.dialogs import (
    Deliberate,
    Denouement,
    MurderNotice,
    Reading,
    accusation,
    card_choices,
    rules_page,
)
from solo_club.tui.manor.panels import HandPanel, LogPanel, NotebookPanel, Panel, TeamsPanel, whole_log
from solo_club.tui.screen import ClubScreen, Masthead
from solo_club.tui.text import label, plain

SIDE_WIDTH, HAND_HEIGHT, BANDS_HEIGHT = 40, 7, 3
FUSE = 10
REOPENING = {
    Phase.REPLY: "You are offered a swap. Enter answers.",
    Phase.STALLED: "Nobody stirred this turn. Enter decides whether to go on.",
    Phase.ACCUSE: "The inquiry is closed. Enter makes your accusation.",
}


class ManorScreen(ClubScreen):
    CSS_PATH = "manor.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        *(
            Binding(str(number), f"visit({number})", "Visit", key_display="2-9", show=number == NUMBERS[0])
            for number in NUMBERS
        ),
        Binding("enter", "go", "Go"),
        Binding("i,I", "interview", "Interview"),
        Binding("s,S", "swap", "Swap"),
        Binding("e,E", "end_turn", "End turn"),
        Binding("space", "uncover", "Show my hand", priority=True),
        Binding("l,L", "log", "Log"),
        Binding("f1,question_mark", "rules", "Rules"),
        Binding("escape", "back", "Leave"),
    ]

    def __init__(self, table: ManorTable) -> None:
        super().__init__()
        self.table = table
        self.seat = table.awaited
        """Whose view is shown."""
        self.covered = table.shared
        self._announced = {seat: news_begins(table.scene, seat) for seat in table.scene.people}
        """How much of the log each person has heard."""
        self._board = Board()

    @property
    def view(self) -> View:
        return self.table.view(self.seat)

    @property
    def in_turn(self) -> bool:
        return not self.covered and self.seat == self.table.awaited and self.table.scene.phase in OWN_TURN

    def compose(self) -> ComposeResult:
        yield Masthead(TITLE)
        with Horizontal(id="game"):
            with Vertical(id="floor"):
                yield self._board
                yield HandPanel(classes="framed")
            with Vertical(id="side"):
                yield NotebookPanel()
                yield TeamsPanel()
                yield HandPanel(classes="framed")
                yield LogPanel()
        yield Cover()
        yield label(id="prompt")
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self.carry_on()

    def on_unmount(self) -> None:
        self.table.close()

    def on_resize(self, event: events.Resize) -> None:
        width, height = event.size.width - SIDE_WIDTH, event.size.height - BANDS_HEIGHT
        fitting = (
            cell for cell in CELLS if board_size(cell).width <= width and board_size(cell).height <= height
        )
        self._board.cell = cell = next(fitting, CELLS[-1])
        self.query_one("#floor").styles.width = board_size(cell).width
        self.set_class(board_size(cell).height + HAND_HEIGHT > height, "-hand-beside")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        scene = self.table.scene
        allowed = {
            "visit": self.in_turn,
            "interview": self.in_turn and (bool(interviewees(scene)) or None),
            "swap": self.in_turn and (bool(partners(scene)) or None),
            "end_turn": self.in_turn,
            "go": not self.covered,
            "log": not self.covered,
            "uncover": self.covered,
        }
        return allowed.get(action, True)

    def show(self) -> None:
        view, scene = self.view, self.table.scene
        self.set_class(self.covered, "-covered")
        self.refresh_bindings()
        lit = -(-scene.challenges_left * FUSE // CHALLENGES)
        figures = f"Turn {scene.turn}   Challenges left {scene.challenges_left} "
        fuse = plain("▰" * lit + "▱" * (FUSE - lit), "$brass")
        self.query_one(Masthead).show(aside=plain(figures) + fuse)
        self.say(plain(self.prompt()))
        if self.covered:
            self.query_one(Cover).show(signed_name(scene, self.seat))
            return
        self._board.show(view)
        self.query_one(LogPanel).show(view)
        for panel in self.query(Panel):
            panel.show(view)
        goal = next(iter(interviewees(scene)), None) if scene.phase is Phase.INTERVIEW else None
        goal = (goal or self.table.goal) if self.in_turn else None
        self._board.cursor = scene.suspects[goal] if goal else view.team.square
        self._board.focus()

    def say(self, text: Content) -> None:
        self.query_one("#prompt", Static).update(text)

    def prompt(self) -> str:
        scene = self.table.scene
        if scene.ending:
            return verdict(scene, scene.ending)
        if self.covered:
            return ""
        if self.seat != self.table.awaited:
            return f"Enter hides your hand, and hands over to {signed_name(scene, self.table.awaited)}."
        if scene.phase in REOPENING:
            return REOPENING[scene.phase]
        hints = [f"I interviews {SUSPECTS[number].name}." for number in interviewees(scene)]
        if others := partners(scene):
            hints.append(f"S swaps with {' or '.join(scene.teams[seat].suit.symbol for seat in others)}.")
        if scene.phase is not Phase.WALK:
            return " ".join([*hints, "E ends your turn."])
        if goal := self.table.goal:
            return " ".join([f"Enter walks on towards {SUSPECTS[goal].name}.", *hints])
        return " ".join(["Your move.", *(hints or ["Press a suspect's number, or choose a lit square."])])

    def carry_on(self, _: object = None) -> None:
        """Shows the game as it stands, then whatever must be announced or asked."""
        self.show()
        if self.covered:
            return
        scene = self.table.scene
        for event in scene.log[self._announced[self.seat] :]:
            self._announced[self.seat] += 1
            if isinstance(event, Murdered):
                self.app.push_screen(MurderNotice(scene, event), self.carry_on)
                return
        if scene.ending or self.seat == self.table.awaited:
            self.put_question()

    def put_question(self) -> None:
        view, scene = self.view, self.table.scene
        if scene.ending:
            self.ask(Denouement(scene, scene.ending), lambda _: self.call_later(self.action_back))
        elif scene.phase is Phase.ACCUSE:
            self.ask(accusation(view), self.play)
        elif scene.phase is Phase.STALLED:
            question = Confirm("Nobody stirs", STALLED, "Accuse", "Play on")
            self.app.push_screen(question, lambda confirmed: self.play(CallTime(bool(confirmed))))
        elif scene.phase is Phase.REPLY:
            replies = [
                (plain("0   Decline"), Reply(None)),
                *((text, Reply(c)) for text, c in card_choices(view)),
            ]
            message = (
                f"{signed_name(scene, scene.to_play[0])} lay a card face down. What will you give for it?"
            )
            self.ask(Deliberate("A swap is offered", message, replies), self.play)

    @contextmanager
    def moving(self) -> Iterator[None]:
        """Shows what comes of the moves made in the block, or why they were not made."""
        start, hand = len(self.table.scene.log), self.view.hand
        with self.explaining("That move was not saved, and has not been made"):
            try:
                yield
            except Refusal as refusal:
                self.say(plain(f"✗ {refusal}", "$error"))
                return
            scene = self.table.scene
            threw = any(isinstance(e, Interviewed) and e.seat == self.seat for e in scene.log[start:])
            # With a throw or a new card to look at, the person hands over when he is ready.
            if self.seat != self.table.awaited and not (scene.ending or threw or self.view.hand != hand):
                self.seat, self.covered = self.table.awaited, True
            self.carry_on()

    def play(self, move: Move) -> None:
        with self.moving():
            self.table.play(move)

    def action_visit(self, number: int) -> None:
        with self.moving():
            self.table.visit(number)

    def action_interview(self) -> None:
        self.play(Interview(interviewees(self.table.scene)[0]))

    def action_end_turn(self) -> None:
        self.play(EndTurn())

    def action_swap(self) -> None:
        scene = self.table.scene
        choices = [(signed_name(scene, seat), seat) for seat in partners(scene)]
        if len(choices) == 1:
            self.offer(choices[0][1])
        else:
            self.ask(Choose("A swap", "With whom?", choices), self.offer)

    def offer(self, partner: int) -> None:
        offers = [(text, Offer(partner, card)) for text, card in card_choices(self.view)]
        message = f"Which card will you offer {signed_name(self.table.scene, partner)}?"
        self.ask(Deliberate("A swap", message, offers), self.play)

    def action_go(self) -> None:
        if self.in_turn:
            self.go_to(self._board.cursor)
        elif self.seat == self.table.awaited or self.table.scene.ending:
            self.put_question()
        else:
            self.seat, self.covered = self.table.awaited, True
            self.show()

    def go_to(self, square: Square) -> None:
        scene = self.table.scene
        suspects = [number for number, place in scene.suspects.items() if place == square]
        traders = [seat for seat in partners(scene) if scene.teams[seat].square == square]
        if suspects:
            self.action_visit(suspects[0])
        elif traders:
            self.offer(traders[0])
        elif square != self.view.team.square:
            with self.moving():
                self.table.play(approach(scene, square))

    @on(Board.Clicked)
    def follow_click(self) -> None:
        self.action_go()

    @on(NotebookPanel.Clicked)
    def visit_clicked_suspect(self, event: NotebookPanel.Clicked) -> None:
        if self.in_turn:
            self.action_visit(event.suspect)

    @on(Button.Pressed, "#uncover")
    def action_uncover(self) -> None:
        self.covered = False
        self.carry_on()

    def action_log(self) -> None:
        self.enter(Reading("The night so far", whole_log(self.view), from_end=True))

    def action_rules(self) -> None:
        self.enter(rules_page())


def resumed(game_id: str) -> ManorScreen:
    return ManorScreen(resume_manor(game_id))

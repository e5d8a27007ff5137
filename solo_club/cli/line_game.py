"""A meeting as a line-by-line dialogue, for screen readers, pipes and scripts."""

import argparse
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from solo_club.cli.console import NOT_UTF8, UNDECODED, input_lines, warn
from solo_club.cli.hosting import KINDS, start_host
from solo_club.cli.line_moves import AFTERWARDS, IN_COMPANY, PLAYING, move_for, numbered, split_command
from solo_club.cli.line_output import JsonOutput, PlainOutput
from solo_club.errors import ClubError
from solo_club.host.chat.faults import ChatError, WaitInterrupted, Withdrawn
from solo_club.host.remote import Remote, describe
from solo_club.meeting.events import Phase
from solo_club.meeting.guidance import HOW_TO_PLAY, HOW_TO_PLAY_IN_COMPANY, tutorial_tip
from solo_club.meeting.moves import Jotting, Move, Pass
from solo_club.meeting.narration import Line
from solo_club.meeting.options import Refusal
from solo_club.meeting.pages import (
    Item,
    Section,
    briefing_sections,
    cliche_words,
    notebook_sections,
    reckoning_sections,
    reflowed,
    seat_words,
)
from solo_club.table.disputing import appeal, dispute_answer, dispute_grade
from solo_club.table.opening import start_again
from solo_club.table.table import HostNotReady, Table


class LineGame:
    def __init__(self, table: Table, arguments: argparse.Namespace) -> None:
        self.table = table
        self.arguments = arguments
        self.output = JsonOutput() if arguments.json else PlainOutput()
        self.tips_given: set[str] = set()
        self.reckoned = self.leaving = self.failed = False
        self.watching = arguments.json
        """Whether rivals play on with no person at the table. Their solution would spoil the case."""
        self.spending_told = ""
        self.speaking = threading.Lock()

    def run(self) -> int:
        """Plays until `/quit` or the end of input. Returns 1 if the host or a save failed on the way."""
        stopped = threading.Event()
        try:
            with self.reply():
                self.open_meeting()
                # A person reads the statement while the host arrives; a script may never need one.
                if sys.stdin.isatty():
                    self.seat_host()
            if not self.arguments.json:
                threading.Thread(target=self.watch_clock, args=[stopped], daemon=True).start()
            for line in input_lines(prompt="" if self.arguments.json else "> "):
                with self.reply():
                    self.obey(line)
                if self.leaving:
                    break
        finally:
            stopped.set()
            self.table.close()
        if not self.table.view.ending:
            warn("The meeting is saved. `solo-club resume` continues it.")
        return int(self.failed)

    @contextmanager
    def reply(self) -> Iterator[None]:
        """One turn of the dialogue: whatever is done inside, then the rivals' moves, then what comes next."""
        with self.speaking:
            with self.errors_told():
                yield
            with self.errors_told():
                while self.rivals_may_move:
                    self.seat_host()
                    self.hear(self.table.play_rival())
            self.tell_spending()
            view = self.table.view
            if view.reckoning and not self.reckoned:
                self.reckoned = True
                self.output.show(reckoning_sections(view))
            tip = tutorial_tip(view) if self.table.meeting.case.tutorial else None
            if tip and tip not in self.tips_given:
                self.tips_given.add(tip)
                self.output.tell(f"\nTip: {tip}")
            if self.arguments.json or not self.leaving:
                self.output.end_reply(view, self.table.seconds_left)

    @property
    def rivals_may_move(self) -> bool:
        view = self.table.view
        return view.awaits_rival and not self.leaving and (self.watching or not view.only_rivals_left)

    @contextmanager
    def errors_told(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.output.refuse(str(refusal))
        except WaitInterrupted:
            self.output.refuse(str(Withdrawn()))
        except ClubError as error:
            self.failed = True
            warn(str(error))
            if isinstance(error, ChatError):
                warn("To go on without the chat model, type /host embedded")
            self.output.refuse(str(error) if self.arguments.json else "That cost nothing. You may try again.")

    def watch_clock(self, stopped: threading.Event) -> None:
        """The clock's warning, its expiry and auto-pass come while the game waits for a line."""
        while not stopped.wait(1):
            if lines := self.table.tick():
                with self.reply():
                    self.output.tell("")
                    self.hear(lines)

    def seat_host(self) -> None:
        if self.table.host is None:
            self.table.attach(start_host(self.table.meeting.case, self.arguments))

    def change_host(self, kind: str) -> None:
        if kind.lower() not in ("", *KINDS):
            raise Refusal(f"Type /host alone, or with one of: {', '.join(KINDS)}.")
        host = self.table.host
        if kind or host is None:
            chosen = {"host": kind.lower()} if kind else {}
            self.table.attach(None)  # the clock waits while the new host arrives
            try:
                host = start_host(self.table.meeting.case, self.arguments, **chosen)
            finally:
                self.table.attach(host)
        self.output.tell(f"Answering: {describe(host)}")

    def tell_spending(self) -> None:
        host = self.table.host
        if host and isinstance(host.backend, Remote) and describe(host) != self.spending_told:
            self.spending_told = describe(host)
            warn(f"[{self.spending_told}]")

    def open_meeting(self) -> None:
        self.read_statement()
        view = self.table.view
        self.output.show([*briefing_sections(view), self.seating()])
        self.output.tell("")
        self.hear(view.conversation)

    def read_statement(self) -> None:
        self.output.tell(f"{self.table.view.title}\n\n{reflowed(self.table.view.statement)}")

    def seating(self) -> Section:
        view = self.table.view
        seats = [
            Item(seat.name if view.alone else seat_words(seat), f"Clichés: {cliche_words(seat)}")
            for seat in view.seats
        ]
        return Section("Your detective" if view.alone else "The table", tuple(seats))

    def hear(self, lines: Iterable[Line]) -> None:
        for line in lines:
            self.output.hear(line, line.seat in self.table.meeting.humans)

    def obey(self, line: str) -> None:
        view = self.table.view
        if UNDECODED in line:
            raise Refusal(NOT_UTF8)
        command, text = split_command(line)
        match command:
            case "" | "/pass" if not text and view.awaits_rival:
                self.watching |= view.only_rivals_left
            case "" if not text and not (view.alone or view.ending or view.phase is Phase.TURN):
                self.play(Pass())
            case "/quit":
                self.leaving = True
            case "/help":
                self.output.show(help_sections(view.alone))
            case "/statement":
                self.read_statement()
            case "/table":
                self.output.show([self.seating()])
            case "/host":
                self.change_host(text)
            case "/notebook":
                self.output.show(notebook_sections(view))
            case "/solution" if view.reckoning:
                self.output.show(reckoning_sections(view))
            case "/again":
                self.table, self.watching = start_again(self.table), self.arguments.json
                self.open_meeting()
            case "/dispute" | "/appeal":
                self.dispute(command, text)
            case _:
                self.play(move_for(command, text, view))

    def play(self, move: Move) -> None:
        try:
            lines = self.table.play(move)
        except HostNotReady:
            self.seat_host()
            lines = self.table.play(move)
        self.hear(lines)
        if isinstance(move, Jotting):
            self.output.tell("Noted.")

    def dispute(self, command: str, text: str) -> None:
        view = self.table.view
        subject, _, rest = text.partition(" ")
        if command == "/appeal":
            latest = view.last_deduction.number if view.last_deduction else 1
            path = appeal(self.table, *numbered(command, text, latest))
        elif subject.lower() == "deduction":
            path = dispute_grade(self.table, *numbered(command, rest.strip()))
        else:
            path = dispute_answer(self.table, *numbered(command, text))
        self.hear(self.table.view.conversation[len(view.conversation) :])
        self.output.tell(f"The dispute is saved. You may send this file to the case's writer: {path}")


def help_sections(alone: bool) -> list[Section]:
    headed = {
        "How to play": HOW_TO_PLAY if alone else HOW_TO_PLAY | HOW_TO_PLAY_IN_COMPANY,
        "Any line is a question, except": PLAYING if alone else PLAYING | IN_COMPANY,
        "After the meeting": AFTERWARDS,
    }
    return [
        Section(heading, tuple(Item(f"{name}: {text}") for name, text in entries.items()))
        for heading, entries in headed.items()
    ]

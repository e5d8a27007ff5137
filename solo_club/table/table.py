"""A meeting in progress. Its methods may be called from any thread; only `play` and `play_rival` are slow."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Literal, Self

from solo_club.case.model import Element
from solo_club.host.backend import HostError
from solo_club.host.host import Host, why_too_long
from solo_club.host.remote import withdraw
from solo_club.meeting import rules
from solo_club.meeting.checking import check
from solo_club.meeting.events import Verdict
from solo_club.meeting.moves import Ask, Deduce, Interrupt, Jotting, Move, Pass, Resign
from solo_club.meeting.narration import Line
from solo_club.meeting.options import Refusal
from solo_club.meeting.state import Meeting
from solo_club.meeting.view import View, public_view
from solo_club.store.files import StoreError
from solo_club.store.meetings import MeetingSave
from solo_club.table.consulting import consult
from solo_club.table.stopwatch import Stopwatch

if TYPE_CHECKING:
    from solo_club.rivals.briefing import Briefing

CLOCK_SAVED_EVERY = 15.0

Lines = tuple[Line, ...]


class HostNotReady(HostError):
    """The move needs a host, and none is attached yet."""


class Cancelled(HostError):
    """The move was withdrawn while the host thought."""


class Table:
    def __init__(
        self,
        meeting: Meeting,
        save: MeetingSave | None = None,
        host: Host | None = None,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        """With no `save`, nothing is written. `table.opening` starts and resumes saved meetings."""
        self.meeting = meeting
        """Holds the case's secrets: show `view` instead."""
        self.view: View = public_view(meeting)
        self.save = save
        self.host = host
        self._lock = threading.RLock()
        self._one_at_a_time = threading.Lock()
        self._before_host: object | None = None
        self.briefing: Briefing | None = None
        self._paused = self._closed = False
        self._waited, self._idle = Stopwatch(now), Stopwatch(now)
        self._set_watches()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def thinking(self) -> bool:
        return self._before_host is not None

    @property
    def seconds_left(self) -> float | None:
        """The clock as it stands this instant; the view's is as of the last save."""
        left = self.meeting.seconds_left
        return None if left is None else max(0.0, left - self._waited.seconds)

    def attach(self, host: Host | None) -> None:
        """Seats a host, or another in its place. The clock waits while there is none."""
        with self._lock:
            self.host = host
            self._set_watches()

    def pause(self, paused: bool = True) -> None:
        with self._lock:
            self._paused = paused
            self._set_watches()

    def keystroke(self) -> None:
        self._idle.reset()

    def check(self, move: Move) -> None:
        """Raises `Refusal` if the move would be refused. Quick, and needs no host."""
        self._checked(self.meeting, move)

    def play(self, move: Move) -> Lines:
        """Makes a person's move, saves it, and returns the new lines of the conversation.

        Any `ClubError` leaves the meeting as it was. If time ran out first, the lines say so instead.
        """
        return self._play(move)

    def play_rival(self) -> Lines:
        """Makes one move for the computer rival whom the meeting awaits. A declined offer adds no lines."""
        from solo_club.rivals.briefing import Briefing
        from solo_club.rivals.rival import choose_move

        view = self.view
        if not view.awaits_rival:
            raise Refusal("It is not a rival's move.")
        self.briefing = self.briefing or Briefing(self.meeting.case)
        return self._play(choose_move(self.briefing, view, self.meeting.setup.seed), rival=view.actor)

    def cancel(self) -> None:
        """Withdraws the move that is before the host. The call that made it raises `Cancelled`."""
        with self._lock:
            if self.thinking:
                withdraw(self.host)
            self._before_host = None
            self._set_watches()

    def tick(self) -> Lines:
        """Call about once a second, for the clock's warning, its expiry and auto-pass."""
        # A save that fails here is tried again, and the next move reports its cause.
        with self._lock, suppress(StoreError):
            if self.thinking or self._closed:
                return ()
            meeting = self._up_to_now()
            if rules.auto_pass_due(meeting, self._idle.seconds):
                return self._play(Pass())
            news = meeting.ending != self.meeting.ending or meeting.time_warned != self.meeting.time_warned
            if news or self._waited.seconds >= CLOCK_SAVED_EVERY:
                return self._commit(meeting)
        return ()

    def close(self) -> None:
        """Saves the clock, and lets another copy open the meeting."""
        with self._lock:
            if self._closed:
                return
            self.cancel()
            with suppress(StoreError):
                if (meeting := self._up_to_now()) is not self.meeting:
                    self._commit(meeting)
            self._closed = True
            self._set_watches()
            if self.save:
                self.save.slot.close()

    def _play(self, move: Move, rival: int | None = None) -> Lines:
        with self._lock:
            if self._closed:
                raise Refusal("This meeting has been closed. Resume it to play on.")
            if self.thinking and not isinstance(move, Jotting | Resign):
                raise Refusal("The host is still thinking.")
            if rival is not None and (self.meeting.ending or self.meeting.actor != rival):
                raise Cancelled("The meeting moved on while the rival thought.")
            if rival is None and self.view.awaits_rival and not isinstance(move, Jotting | Resign):
                raise Refusal(f"It is {self.meeting.name(self.meeting.actor)}'s move.")
            meeting = self._up_to_now()
            if meeting.ending != self.meeting.ending and not isinstance(move, Jotting):
                return self._commit(meeting)
            move = self._checked(meeting, move)
            if not isinstance(move, Ask | Interrupt | Deduce):
                if not isinstance(move, Jotting):
                    self.cancel()
                return self._conclude(rules.play(meeting, move))
            if (host := self.host) is None:
                raise HostNotReady("The host is not ready yet. Nothing was charged.")
            self._before_host = ticket = object()
            self._set_watches()
        with self._withdrawn_afterwards(ticket):
            verdict: Verdict | None = None
            earned: tuple[Element, ...] = ()
            with self._one_at_a_time:
                if isinstance(move, Deduce):
                    earned = host.grade(move.text)
                else:
                    verdict = consult(host, meeting, move.question)
            with self._lock:
                if self._before_host is not ticket:
                    raise Cancelled("Withdrawn. Nothing was charged.")
                return self._conclude(rules.play(self._up_to_now(), move, verdict, earned))

    @contextmanager
    def _withdrawn_afterwards(self, ticket: object) -> Iterator[None]:
        try:
            yield
        except HostError:
            if self._before_host is not ticket:
                raise Cancelled("Withdrawn. Nothing was charged.") from None
            raise
        finally:
            with self._lock:
                if self._before_host is ticket:
                    self._before_host = None
                    self._set_watches()

    @staticmethod
    def _checked(meeting: Meeting, move: Move) -> Move:
        if isinstance(move, Ask | Interrupt):
            refuse_if_long("question", move.question)
        elif isinstance(move, Deduce):
            refuse_if_long("deduction", move.text)
        return check(meeting, move)

    def _up_to_now(self) -> Meeting:
        return rules.wait(self.meeting, self._waited.seconds)

    def _conclude(self, meeting: Meeting) -> Lines:
        lines = self._commit(meeting)
        self._idle.reset()
        return lines

    def _commit(self, meeting: Meeting) -> Lines:
        if self.save:
            self.save.write(meeting)
        heard = len(self.view.conversation)
        self.meeting, self.view = meeting, public_view(meeting)
        self._waited.reset()
        self._set_watches()
        return self.view.conversation[heard:]

    def _set_watches(self) -> None:
        held = self.host is None or self.thinking or self._paused or self._closed
        for watch in (self._waited, self._idle):
            watch.run(rules.clock_runs(self.meeting) and not held)


def refuse_if_long(what: Literal["question", "deduction"], text: str) -> None:
    if reason := why_too_long(what, text):
        raise Refusal(reason)

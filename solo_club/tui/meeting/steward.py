"""Carrying moves to the table, so that the screen never waits: the host, his failures, and the rivals."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Literal, cast

from textual import work
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.message import Message

from solo_club.errors import ClubError
from solo_club.host.backend import HostError
from solo_club.host.opening import HostSettings
from solo_club.meeting.events import Phase
from solo_club.meeting.moves import Ask, Deduce, Interrupt, Move, Pass, Resign
from solo_club.meeting.options import Refusal
from solo_club.table.table import Cancelled, Table
from solo_club.tui.background import in_background
from solo_club.tui.dialogs import Choose
from solo_club.tui.host_loader import HostLoader
from solo_club.tui.meeting.offers import SKIPPABLE

if TYPE_CHECKING:
    from solo_club.tui.app import ClubApp

Remedy = Literal["retry", "embedded"]


class Steward(VerticalGroup):
    RIVALS_PACE: ClassVar[float] = 1.0
    """Seconds between rivals' moves, so that they can be followed."""

    class Changed(Message):
        """The table, or what it is waiting for, is not as it was."""

    @dataclass
    class Returned(Message):
        """A person's move was not made, and cost nothing."""

        move: Move
        reason: str

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        self.settings: HostSettings | None = None
        self.pending: Move | None = None
        """The person's move that is before the host, or waiting for him."""
        self.busy = self.watching = False
        self.listeners: set[int] = set()
        """The seats that decline every offer until their next turn."""
        self.attended = asyncio.Event()
        """Set while the meeting is in sight. The rivals wait for it."""
        self._arrival: asyncio.Future[bool] | None = None
        self._said = 0

    def compose(self) -> ComposeResult:
        yield HostLoader()

    def on_mount(self) -> None:
        self.settings = cast("ClubApp", self.app).host_settings
        if self.table.host is None and not self.table.view.reckoning:
            self.send_for_host()

    def play(self, move: Move) -> None:
        """Raises a `ClubError` at once if the move is refused, or is a quick one that cannot be saved."""
        if isinstance(move, Resign):
            self.withdraw()
        if self.busy:
            raise Refusal("The host is still thinking. Escape withdraws your move.")
        if isinstance(move, Ask | Interrupt | Deduce):
            self.table.check(move)
            self.pending, self._said = move, len(self.table.view.conversation)
        else:
            self.table.play(move)
        self.go_on()

    def go_on(self) -> None:
        if not self.busy and (self.pending or self.rivals_may_move or self.declined_in_advance):
            self.busy = True
            self._serve()
        self.post_message(self.Changed())

    def withdraw(self) -> None:
        """Takes back the move that is before the host, or halts the rivals."""
        self.table.cancel()
        self.workers.cancel_group(self, "moves")
        self.busy = False
        self._hand_back("Withdrawn. Nothing was charged.")

    @property
    def is_answered(self) -> bool:
        """Whether the latest move reached the table, which may happen just as it is withdrawn."""
        return any(line.speaker for line in self.table.view.conversation[self._said :])

    @property
    def rivals_may_move(self) -> bool:
        """With no person left at the table, they wait for leave: their solution would spoil the case."""
        return self.table.view.awaits_rival and (self.watching or not self.table.view.only_rivals_left)

    @property
    def declined_in_advance(self) -> bool:
        view = self.table.view
        if view.phase is Phase.TURN:
            self.listeners.discard(view.actor)
        return view.actor in self.listeners and view.phase in SKIPPABLE

    @work(group="moves")
    async def _serve(self) -> None:
        going = True
        if move := self.pending:
            going = await self._insist(partial(self.table.play, move))
            self._hand_back("Nothing was charged.")
        spoke = move is not None
        while going and (self.rivals_may_move or self.declined_in_advance):
            await asyncio.sleep(self.RIVALS_PACE if spoke else 0)
            await self.attended.wait()
            heard = len(self.table.view.conversation)
            rival = self.table.view.awaits_rival
            going = await self._insist(self.table.play_rival if rival else partial(self.table.play, Pass()))
            spoke = len(self.table.view.conversation) > heard
            self.post_message(self.Changed())
        self.busy = False
        self.post_message(self.Changed())

    def _hand_back(self, reason: str) -> None:
        move, self.pending = self.pending, None
        if move and not self.is_answered:
            self.post_message(self.Returned(move, reason))
        self.post_message(self.Changed())

    async def _insist(self, play: Callable[[], object]) -> bool:
        """Tries a move until it is made, or the player gives it up."""
        while self.table.host is not None or await asyncio.shield(self.send_for_host()):
            try:
                await in_background(play)
            except (Refusal, Cancelled) as refusal:
                self._hand_back(str(refusal))
                return False
            except ClubError as error:
                heading = (
                    "The host could not answer" if isinstance(error, HostError) else "The move was not saved"
                )
                if not await self._remedy(heading, error, isinstance(error, HostError)):
                    return False
            else:
                return True
        return False

    async def _remedy(self, heading: str, error: ClubError, hosts_fault: bool) -> bool:
        """Names the cause, with the clock stopped, and says whether to try again."""
        assert self.settings
        remedies: list[tuple[str, Remedy]] = [("Try again", "retry")]
        if hosts_fault and self.settings.kind != "embedded":
            remedies.append(("Go on with the embedded host", "embedded"))
        await self.attended.wait()
        self.table.pause()
        try:
            remedy = await self.app.push_screen_wait(Choose(heading, str(error), remedies))
        finally:
            self.table.pause(False)
        if remedy == "embedded":
            self.settings = self.settings.model_copy(update={"kind": "embedded"})
            self.table.attach(None)
        return remedy is not None

    def send_for_host(self) -> asyncio.Future[bool]:
        """Whether he arrives. One errand serves all who wait for him."""
        if self._arrival is None or self._arrival.done():
            self._arrival = asyncio.get_running_loop().create_future()
            self._load()
        return self._arrival

    @property
    def host_is_coming(self) -> bool:
        return self._arrival is not None and not self._arrival.done()

    def _load(self) -> None:
        self.query_one(HostLoader).load(self.table.meeting.case, self.settings)

    def on_host_loader_ready(self, event: HostLoader.Ready) -> None:
        self.table.attach(event.host)
        self._arrived(True)

    def on_host_loader_failed(self, event: HostLoader.Failed) -> None:
        self._excuse_host(event.error)

    @work(group="arrival")
    async def _excuse_host(self, error: ClubError) -> None:
        if await self._remedy("The host could not come", error, hosts_fault=True):
            self._load()
        else:
            self._arrived(False)

    def _arrived(self, came: bool) -> None:
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(came)
        self.post_message(self.Changed())

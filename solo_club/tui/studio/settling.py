"""Settling the questions that players are likely to ask."""

import asyncio
from functools import partial
from typing import TYPE_CHECKING

from textual import work
from textual.app import ComposeResult
from textual.content import Content

from solo_club.case.model import Answer
from solo_club.errors import ClubError
from solo_club.host.host import Host
from solo_club.studio.settling.proposals import Proposal, settle
from solo_club.studio.settling.readiness import readiness
from solo_club.tui.background import in_background
from solo_club.tui.studio.cards import Cards
from solo_club.tui.studio.wording import bar, ruling_text
from solo_club.tui.text import label, plain

if TYPE_CHECKING:
    from solo_club.tui.studio.desk import Desk

METER_WIDTH = 20
RULINGS_PER_HOST = 10
"""Opening a host on the latest case takes longer than a question, so it is not done after every key."""


class Settle(Cards[Proposal]):
    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        self.meter = label(classes="meter")
        self.proposal: Proposal | None = None
        self._work_to_do = asyncio.Event()

    def compose(self) -> ComposeResult:
        yield self.meter
        yield from super().compose()

    def on_mount(self) -> None:
        self.reload()
        self.think()

    def reload(self) -> None:
        self._work_to_do.set()
        self.measure()

    @work(exclusive=True, group="meter")
    async def measure(self) -> None:
        ready = await in_background(partial(readiness, self.desk.case))
        gauge = plain(bar(ready.fraction, METER_WIDTH), "$success on $panel")
        self.meter.update(
            Content.assemble("Ready to be hosted ", gauge, f" {ready.fraction:.0%}\n")
            + plain(ready.words, "$muted")
        )

    @work(exclusive=True, group="thinking")
    async def think(self) -> None:
        desk = self.desk
        host: Host | None = None
        self.deal()
        try:
            while True:
                self._work_to_do.clear()
                if host is None or abs(desk.case.claim_count - host.case.claim_count) >= RULINGS_PER_HOST:
                    host = await desk.hosts.of(desk.case, desk.hosts.unmetered)
                busy = await in_background(partial(desk.settling.think, desk.case, host))
                if self.proposal is None:
                    self.deal(finished=not busy)
                if not busy:
                    await self._work_to_do.wait()
        except ClubError as error:
            self.proposal = None
            self.show("The host cannot come", plain(str(error), "$error"))

    def deal(self, item: Proposal | None = None, finished: bool = False) -> None:
        self.proposal = proposal = item or self.desk.settling.next(self.desk.case)
        if proposal is None:
            done = "Every likely question is settled. More will come as you add people, places and things."
            return self.show(
                "", plain(done) if finished else plain("The host is trying questions...", "italic")
            )
        paragraphs = [
            plain(proposal.question, "bold"),
            plain("The host now says: ") + ruling_text(proposal.ruling, self.desk.case),
        ]
        if proposal.stale_because:
            paragraphs.append(
                plain(f"This may have gone stale since you changed: {proposal.stale_because}", "$warning")
            )
        return self.show(proposal.topic, *paragraphs)

    def present_answer(self) -> Answer | None:
        return self.proposal.ruling.answer if self.proposal else None

    def rule(self, answer: Answer) -> None:
        proposal = self.proposal
        if proposal and self.enter(
            proposal, proposal.question, answer, lambda c: settle(c, proposal, answer)
        ):
            self.desk.settling.done(proposal)
            self.deal()

    def skip(self) -> None:
        if self.proposal:
            self.desk.settling.skip(self.proposal)
            self._work_to_do.set()
            self.deal()

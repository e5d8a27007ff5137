"""The furniture of the meeting room."""

import math
from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from solo_club.meeting.events import Phase
from solo_club.meeting.pages import notebook_sections
from solo_club.meeting.rules import WARNING_SECONDS
from solo_club.meeting.view import Notebook, View
from solo_club.table.table import Table
from solo_club.tui.ledger import BLANK, Ledger, Row
from solo_club.tui.meeting.offers import Offer
from solo_club.tui.meeting.wording import (
    INTRODUCTIONS,
    ITEM_MARGIN,
    pick,
    script,
    section_rows,
    short_names,
    spoken_rows,
    statement_rows,
)
from solo_club.tui.screen import Masthead
from solo_club.tui.text import plain

MOST_OFFERS = 8


class Figures(Masthead):
    """The purse, the reserve and the clock, which keeps itself going."""

    def __init__(self, table: Table, heading: str | None = None) -> None:
        super().__init__(heading or table.view.title)
        self.table = table
        self.shown = Content()

    def on_mount(self) -> None:
        self.show_figures()
        self.set_interval(0.5, self.show_figures)

    def show_figures(self) -> None:
        view, left = self.table.view, self.table.seconds_left
        parts = [plain("Purse ") + plain(f"£{view.purse}", "bold $brass")]
        if view.ending:
            afterwards = "Off the record" if view.phase is Phase.OFF_RECORD else None
            parts.append(plain(afterwards or str(view.outcome).capitalize(), "bold"))
        else:
            parts.append(plain("Reserve ") + plain(f"£{view.reserve}", "bold $brass"))
            if left is None:
                parts.append(plain("No clock"))
            else:
                minutes, seconds = divmod(math.ceil(left), 60)
                style = "bold reverse" if left <= WARNING_SECONDS else "bold $brass"
                parts.append(plain("Clock ") + plain(f"{minutes}:{seconds:02}", style))
        if not (figures := plain(" · ").join(parts)).is_same(self.shown):
            self.shown = figures
            self.show(aside=figures)


class Seats(HorizontalGroup):
    """Each detective's purse, with the marker and whose move it is."""

    def __init__(self, count: int) -> None:
        self.places = [Static() for _ in range(count)]
        super().__init__(*self.places)
        self.display = count > 1

    def show(self, view: View) -> None:
        for number, (place, seat, name) in enumerate(
            zip(self.places, view.seats, short_names(view), strict=True)
        ):
            purse = "out" if seat.out else f"£{seat.purse}"
            to_move = number == view.actor and not view.ending
            place.update(
                plain(f"{'▸ ' if to_move else ''}{name}\n", "bold")
                + plain(f"{'◆ ' if seat.has_marker else ''}{purse} ", "bold")
                + plain("on loan" if seat.borrowed else seat.strength or "", "dim")
            )
            place.set_class(to_move, "-to-move").set_class(seat.out, "-out")


class Conversation(VerticalScroll, can_focus=False):
    def __init__(self, view: View) -> None:
        people = section_rows(pick(notebook_sections(view), "People"))
        self.pending = Static(id="pending")
        super().__init__(
            Static(Ledger([BLANK, *statement_rows(view)], 0), id="opening"),
            Static(Ledger([BLANK, *people], ITEM_MARGIN), id="people"),
            self.pending,
        )
        self.heard = 0
        self.following = False

    def show(self, view: View, pending: Sequence[Row]) -> None:
        fresh = len(view.conversation) > self.heard
        if fresh:
            self.mount(Static(script(view, spoken_rows(view, self.heard))), before=self.pending)
            self.heard = len(view.conversation)
        self.pending.display = bool(pending)
        self.pending.update(script(view, pending))
        # The statement stays in sight until somebody speaks.
        if pending or (fresh and any(line.speaker or line.kind == "ending" for line in view.conversation)):
            self.following = True
            self.keep_up()

    def keep_up(self) -> None:
        if self.following:
            self.scroll_end(animate=False)

    def on_resize(self) -> None:
        self.keep_up()

    def watch_virtual_size(self) -> None:
        """New lines have their height only some time after they are mounted."""
        self.keep_up()


class SideNotebook(VerticalScroll, can_focus=False):
    shown: Notebook | None = None

    def compose(self) -> ComposeResult:
        self.border_title = "Notebook"
        yield Static()

    def show(self, view: View) -> None:
        if view.notebook == self.shown:
            return
        self.shown = view.notebook
        sections = pick(
            notebook_sections(view), "Notes", "Clues", "Hints", "Answers", "Deductions", *INTRODUCTIONS
        )
        self.query_one(Static).update(Ledger(section_rows(sections), ITEM_MARGIN))


class OfferChip(Static):
    offer: Offer | None = None

    def show(self, offer: Offer | None) -> None:
        self.offer, self.display = offer, offer is not None
        if offer:
            key = offer.key.replace("ctrl+", "^").replace("enter", "Enter").replace("escape", "Esc")
            cost = plain(f" £{offer.cost}" if offer.cost else "", "bold $warning" if offer.risky else "bold")
            self.update(plain(key, "bold $primary") + plain(f" {offer.label}".rstrip()) + cost)
            self.set_class(not offer.legal, "-not-now")

    async def on_click(self, event: events.Click) -> None:
        if self.offer and event.chain == 1:
            await self.screen.run_action(self.offer.action)


class OfferBar(HorizontalGroup):
    def __init__(self) -> None:
        self.chips = [OfferChip() for _ in range(MOST_OFFERS)]
        super().__init__(*self.chips)

    def show(self, offers: Sequence[Offer]) -> None:
        for place, chip in enumerate(self.chips):
            chip.show(offers[place] if place < len(offers) else None)

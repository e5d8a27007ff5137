"""How the meeting room looks at each moment. `MeetingScreen` adds what the keys do."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Footer, Static

from solo_club.host.remote import describe
from solo_club.meeting.guidance import ONLY_RIVALS_LEFT, tutorial_tip
from solo_club.meeting.moves import Ask, Interrupt
from solo_club.meeting.options import Action
from solo_club.meeting.view import View
from solo_club.table.table import Table
from solo_club.tui.ledger import BLANK, Ledger, Row
from solo_club.tui.meeting.offers import Offer, is_typing, offer_words, offers
from solo_club.tui.meeting.question_box import QuestionBox
from solo_club.tui.meeting.steward import Steward
from solo_club.tui.meeting.widgets import Conversation, Figures, OfferBar, Seats, SideNotebook
from solo_club.tui.meeting.wording import speaker, statement_rows
from solo_club.tui.screen import ClubScreen
from solo_club.tui.text import label, plain


class MeetingRoom(ClubScreen):
    AUTO_FOCUS = ""

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        self.steward = Steward(table)
        self.box = QuestionBox(table.view.notebook.names)
        self.conversation = Conversation(table.view)
        self.citing: str | None = None
        """The cliché of the interruption that is being typed."""
        self.shown = table.view
        self.remark = Content()
        """A refusal or a confirmation, shown until the next move."""

    @property
    def view(self) -> View:
        return self.table.view

    def compose(self) -> ComposeResult:
        yield Figures(self.table)
        yield Seats(len(self.view.seats))
        with Horizontal(id="room"):
            with Vertical():
                with VerticalScroll(id="statement", classes="framed", can_focus=False) as statement:
                    statement.border_title = "The host's statement"
                    yield Static(Ledger(statement_rows(self.view), 0))
                yield self.conversation
            yield SideNotebook(classes="framed")
        yield Static(id="remark")
        yield self.steward
        yield self.box
        yield label(id="offer", classes="framed")
        yield OfferBar()
        yield Footer()

    def on_mount(self) -> None:
        self.set_interval(1, self.tick)
        self.show()

    def on_unmount(self) -> None:
        self.table.close()

    def on_screen_resume(self) -> None:
        self.steward.attended.set()
        self.show()

    def on_screen_suspend(self) -> None:
        self.steward.attended.clear()

    def on_steward_changed(self) -> None:
        self.show()

    def tick(self) -> None:
        before = self.view
        self.table.tick()
        if (self.view.conversation, self.view.prompt) != (before.conversation, before.prompt):
            self.steward.go_on()
        elif self.view is not self.shown:
            self.show()  # a move that was withdrawn too late

    def say(self, remark: str, style: str = "$warning") -> None:
        self.remark = plain(remark, style)
        self.show()

    @property
    def offers(self) -> list[Offer]:
        view, steward = self.view, self.steward
        if steward.pending:
            return [Offer("escape", "Withdraw", "back")]
        if view.awaits_rival or steward.busy:
            resign = [Offer("ctrl+r", "Resign", "resign")] if view.option(Action.RESIGN) else []
            if steward.busy:
                return [Offer("escape", "Pause the table", "back"), *resign]
            if view.only_rivals_left:
                return [Offer("w", "Watch the rest", "go_on"), Offer("ctrl+r", "End the meeting", "resign")]
            return [Offer("enter", "Go on", "go_on"), *resign]
        if self.citing and (option := view.option(Action.INTERRUPT)):
            return [
                Offer("enter", "Interrupt", "ask", option.cost),
                *([Offer("ctrl+o", "Cite another cliché", "interrupt")] if option.cliches[1:] else []),
                Offer("escape", "Think better of it", "back"),
            ]
        return offers(view)

    def show(self) -> None:
        view = self.shown = self.view
        steward = self.steward
        if not (option := view.option(Action.INTERRUPT)) or self.citing not in option.cliches:
            self.citing = None
        self.query_one(Figures).show_figures()
        self.query_one(Seats).show(view)
        self.query_one(SideNotebook).show(view)
        self.conversation.show(view, self.pending_rows())
        self.set_class(self.conversation.following, "-under-way")
        self.query_one(OfferBar).show(self.offers)
        self.show_remark()

        # In company an offer may come at any moment, and would take the keys of a question typed ahead.
        typing = (is_typing(view) or bool(self.citing)) and (view.alone or not steward.busy)
        offer = self.query_one("#offer", Static)
        self.box.display, offer.display = typing, not typing
        self.box.history = view.history
        self.box.placeholder = "" if steward.busy else "Ask a question that can be answered with yes or no"
        offer.update(plain(self.waiting_words() or offer_words(view)))
        offer.set_class(not steward.busy, "-yours")
        for frame in (self.box, offer):
            frame.border_title, frame.border_subtitle = plain(self.heading()), plain(self.host_words())
        self.set_focus(self.box if typing else None)

    def show_remark(self) -> None:
        remark = self.query_one("#remark", Static)
        tip = tutorial_tip(self.view) if self.table.meeting.case.tutorial else None
        if self.remark:
            remark.update(self.remark)
        elif tip:
            remark.update(Ledger([(plain("Tip", "bold $secondary"), plain(tip, "$secondary"))], 6))
        remark.display = bool(self.remark or tip)

    def pending_rows(self) -> list[Row]:
        move = self.steward.pending
        if move is None or self.steward.is_answered:
            return []
        asked = move.question if isinstance(move, Ask | Interrupt) else "I have a deduction to make."
        state = (
            "The host considers…" if self.table.host else "It will be put to the host as soon as he arrives."
        )
        return [
            BLANK,
            (speaker(self.view, self.view.you), plain(asked)),
            (Content(), plain(state, "italic $muted")),
        ]

    def heading(self) -> str:
        view = self.view
        if view.ending:
            return "Off the record: all is free" if is_typing(view) else "The meeting is over"
        if self.citing:
            return f"Interrupt, citing “{self.citing}”"
        if view.alone:
            return view.seats[0].name
        return f"Round {view.round} · {view.seats[view.actor].name}"

    def waiting_words(self) -> str | None:
        view, steward = self.view, self.steward
        if steward.busy:
            if not self.table.host:
                return "The table waits for the host…"
            return (
                f"{view.seats[view.actor].name} is thinking…" if view.awaits_rival else "The host considers…"
            )
        if not view.awaits_rival:
            return None
        if view.only_rivals_left:
            return ONLY_RIVALS_LEFT
        if not self.conversation.following:
            return "Read the statement. The others will wait until you are ready."
        return "The table is paused."

    def host_words(self) -> str:
        if self.table.host:
            return describe(self.table.host)
        return "No host yet" if self.steward.host_is_coming else "No host"

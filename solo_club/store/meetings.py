"""A meeting on disk: its save, and its page in the book of honour."""

from contextlib import suppress

from pydantic import BaseModel

from solo_club.case.model import Case
from solo_club.meeting import rules
from solo_club.meeting.events import Event, Phase
from solo_club.meeting.moves import Pass
from solo_club.meeting.options import Refusal
from solo_club.meeting.state import Meeting, Setup, replay
from solo_club.meeting.switches import switches_for
from solo_club.meeting.view import public_view
from solo_club.store.book import Page, write_page
from solo_club.store.files import damaged
from solo_club.store.saves import Slot


class SavedMeeting(BaseModel):
    """The whole case is kept, so the meeting outlives its file."""

    setup: Setup
    events: list[Event]
    case: Case


class MeetingSave:
    def __init__(self, game_id: str | None = None) -> None:
        self.slot = Slot(game_id, SavedMeeting) if game_id else Slot.new("meeting", SavedMeeting)
        self._entered: dict[str, object] | None = None

    def read(self) -> Meeting:
        saved = self.slot.read()
        try:
            meeting = replay(saved.case, saved.setup, saved.events)
            self._entered = page_of(meeting, self.slot.id).model_dump(exclude={"date"})
            public_view(meeting)  # finds the seats and clues that do not exist
            with suppress(Refusal):
                rules.play(meeting, Pass())  # and this, a turn that never began
        except (LookupError, ValueError) as error:
            self.slot.close()
            raise damaged(self.slot.path, "its events do not follow from each other") from error
        if not meeting.exchanges:
            self._entered = None
        return meeting

    def write(self, meeting: Meeting) -> None:
        # The book goes first: a finished save is never resumed, so nothing could mend a missing entry.
        if meeting.exchanges or meeting.ending:
            page = page_of(meeting, self.slot.id)
            if (entry := page.model_dump(exclude={"date"})) != self._entered:
                write_page(page)
                self._entered = entry
        saved = SavedMeeting.model_construct(setup=meeting.setup, events=meeting.events, case=meeting.case)
        self.slot.write(saved, "meeting", meeting.case.title, meeting.phase is Phase.OVER, meeting.setup.slug)


def page_of(meeting: Meeting, game_id: str) -> Page:
    page = Page(
        game_id=game_id,
        kind="meeting",
        title=meeting.case.title,
        slug=meeting.setup.slug,
        attempt=meeting.setup.attempt,
        spoiled=meeting.solution_read or meeting.carried_on,
        switches={note.key: getattr(meeting.switches, note.key) for note in switches_for(len(meeting.seats))},
    )
    if not meeting.spoiled and (meeting.appeal or meeting.winner is not None):
        stakes = [stake for stake in meeting.stakes if not stake.off_record]
        winning = stakes[meeting.appeal - 1 if meeting.appeal else -1]
        page.winners = (meeting.name(winning.made.seat),)
        page.by_computer = winning.made.seat not in meeting.humans
        page.seconds, page.reward, page.on_appeal = winning.seconds, winning.reserve, bool(meeting.appeal)
    return page

"""Starting and resuming saved meetings."""

import secrets
import time
from collections.abc import Callable, Sequence

from solo_club.case.model import Case
from solo_club.host.host import Host
from solo_club.meeting import rules
from solo_club.meeting.detectives import Seat
from solo_club.meeting.moves import AddNote
from solo_club.meeting.options import Action, Refusal
from solo_club.meeting.state import Setup
from solo_club.meeting.switches import Switches
from solo_club.store.book import read_book
from solo_club.store.detectives import usual_detective
from solo_club.store.meetings import MeetingSave
from solo_club.table.table import Table


def start_meeting(
    case: Case,
    slug: str,
    seats: Sequence[Seat] | None = None,
    switches: Switches | None = None,
    seed: int | None = None,
    host: Host | None = None,
    now: Callable[[], float] = time.monotonic,
) -> Table:
    """A new meeting in a save of its own. With no `seats`, the usual detective sits alone."""
    book = read_book()
    setup = Setup(
        slug=slug,
        seats=(Seat(detective=usual_detective()),) if seats is None else tuple(seats),
        switches=switches or Switches(),
        seed=secrets.randbits(32) if seed is None else seed,
        attempt=book.attempts(slug, case.title) + 1,
    )
    meeting = rules.begin(case, setup)
    if book.is_spoiled(slug, case.title):
        meeting = rules.spoil(meeting)
    save = MeetingSave()
    try:
        save.write(meeting)
    except BaseException:
        save.slot.close()
        raise
    return Table(meeting, save, host, now)


def resume_meeting(
    game_id: str, host: Host | None = None, now: Callable[[], float] = time.monotonic
) -> Table:
    """Needs neither the case's file nor a model. Open the host on `table.meeting.case`."""
    save = MeetingSave(game_id)
    meeting = save.read()
    if read_book().is_spoiled(meeting.setup.slug, meeting.case.title, apart_from=game_id):
        meeting = rules.spoil(meeting)
    return Table(meeting, save, host, now)


def start_again(table: Table) -> Table:
    """Closes a lost meeting and begins the next attempt (C45), keeping the host and his own notes."""
    if not table.view.option(Action.CARRY_ON):
        raise Refusal("Only a lost meeting whose solution you have not heard can be started again unspoiled.")
    case, setup = table.meeting.case, table.meeting.setup
    again = start_meeting(case, setup.slug, setup.seats, setup.switches, setup.seed + 1, table.host)
    table.close()
    for note in table.view.notebook.notes:
        again.play(AddNote(note))
    return again

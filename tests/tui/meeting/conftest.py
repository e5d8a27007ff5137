import pytest

from solo_club.meeting.switches import Switches
from solo_club.table.opening import start_meeting
from solo_club.tui.meeting.screen import MeetingScreen
from solo_club.tui.meeting.steward import Steward
from tests.fixtures.scripted import SLUG


@pytest.fixture(autouse=True)
def brisk_rivals(monkeypatch):
    monkeypatch.setattr(Steward, "RIVALS_PACE", 0)


@pytest.fixture
def lay(case, host, now):
    """Makes a saved meeting on a clock that moves only when told to."""
    tables = []

    def make(seats=None, host=host, seed=1, **switches):
        tables.append(start_meeting(case, SLUG, seats, Switches(first=0, **switches), seed, host, now))
        return tables[-1]

    yield make
    for table in tables:
        table.close()


@pytest.fixture
def table(lay):
    return lay()


@pytest.fixture
def room(club):
    return lambda table, **options: club(lambda: MeetingScreen(table), **options)

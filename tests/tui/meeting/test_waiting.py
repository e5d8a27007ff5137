"""A host who is late, slow or broken costs nothing, and never freezes the screen."""

import subprocess
import sys
import threading

import pytest

from solo_club.host.backend import HostError
from solo_club.host.opening import HostSettings
from solo_club.host.progress import Progress
from solo_club.store.files import StoreError
from tests.fixtures.scripted import NO, YES, ScriptedHost
from tests.tui.driving import SMALL, enter, sees, settled, shown, until


@pytest.fixture
def gate():
    opened = threading.Event()
    yield opened
    opened.set()


async def test_a_question_typed_before_the_host_arrives_is_asked_when_he_does(room, lay, gate):
    def download(case, settings, report):
        report(Progress("Fetching the models", 0.5))
        gate.wait()
        return ScriptedHost(case)

    async with room(lay(host=None), open_host=download).run_test(size=SMALL) as pilot:
        await sees(pilot, "50%")
        await enter(pilot, NO)
        await sees(pilot, "as soon as he arrives")
        gate.set()
        await sees(pilot, "Host No.")
        assert "Scripted host" in shown(pilot.app)
        assert "Fetching" not in shown(pilot.app)


async def test_a_slow_host_leaves_the_keys_free_and_can_be_withdrawn_from(room, table, backend, gate):
    backend.before_reply = gate.wait
    async with room(table).run_test(size=SMALL) as pilot:
        await enter(pilot, NO)
        await until(pilot, lambda: backend.questions)
        await pilot.press("ctrl+n")
        await sees(pilot, "Field notebook")
        await pilot.press("escape", "escape")
        await sees(pilot, "Withdrawn. Nothing was charged.")
        assert pilot.app.screen.box.value == NO
        gate.set()
        await pilot.press("ctrl+u")
        await enter(pilot, YES)
        await settled(pilot)
    assert [note.question for note in table.view.notebook.questions] == [YES]


async def test_a_failure_is_named_stops_the_clock_and_can_be_retried(room, table, backend, now):
    backend.failing = True
    async with room(table).run_test(size=SMALL) as pilot:
        await enter(pilot, NO)
        await sees(pilot, "The host has been called away.")
        assert "embedded" not in shown(pilot.app)
        now.seconds += 100
        await pilot.press("escape")
        await settled(pilot)
        assert (table.view.purse, table.seconds_left, pilot.app.screen.box.value) == (15, 3600, NO)
        await pilot.press("enter")
        await sees(pilot, "Try again")
        backend.failing = False
        await pilot.press("1")
        await sees(pilot, "Host No.")


@pytest.mark.parametrize("fails_to_open", [False, True])
async def test_the_embedded_host_takes_over_from_a_chat_model(room, lay, host, backend, fails_to_open, gate):
    backend.failing = True

    def open_host(case, settings, report):
        gate.wait()
        if settings.kind == "embedded":
            return ScriptedHost(case)
        if fails_to_open:
            raise HostError("No such model.")
        return host

    app = room(lay(host=None), open_host=open_host)
    app.host_settings = HostSettings(kind="openai")
    async with app.run_test(size=SMALL) as pilot:
        await enter(pilot, NO)
        gate.set()
        await sees(pilot, "2 Go on with the embedded host")
        await pilot.press("2")
        await sees(pilot, "Host No.")


async def test_a_move_that_cannot_be_saved_is_not_shown(room, table, monkeypatch):
    def full_disk(meeting):
        raise StoreError("The disk is full.")

    async with room(table).run_test(size=SMALL) as pilot:
        with monkeypatch.context() as patch:
            patch.setattr(table.save, "write", full_disk)
            await enter(pilot, NO)
            await sees(pilot, "The disk is full.")
            assert table.view.purse == 15
        await pilot.press("1")
        await sees(pilot, "Host No.")


LEAVING = """
import threading
from concurrent.futures import ThreadPoolExecutor
from solo_club.host import opening
from solo_club.tui import app
from solo_club.tui.meeting.screen import begun
from tests.fixtures.scripted import CASE_PATH

begun_fetching = threading.Event()

def endless_download(case, settings, report):
    begun_fetching.set()
    ThreadPoolExecutor().submit(threading.Event().wait).result()

async def leave(pilot):
    while not begun_fetching.is_set():
        await pilot.pause()
    await pilot.press("ctrl+q")

opening.open_host = endless_download
run = app.ClubApp.run
app.ClubApp.run = lambda club: run(club, headless=True, auto_pilot=leave)
app.run_screens(lambda: begun(str(CASE_PATH)))
"""


def test_a_download_that_never_ends_does_not_hold_up_leaving(request):
    left = subprocess.run(
        [sys.executable, "-c", LEAVING], cwd=request.config.rootpath, timeout=60, capture_output=True
    )
    assert (left.returncode, left.stderr) == (0, b"")

"""One hostile case and detective, taken through every screen that shows their words."""

import sys

import pytest
from textual.events import Paste

from solo_club.case.reading import load_case
from solo_club.errors import ClubError
from solo_club.meeting.detectives import Seat
from solo_club.meeting.moves import AddNote, Ask, BuyClue, Deduce
from solo_club.meeting.switches import Switches
from solo_club.store.detectives import save_detective
from solo_club.studio.writing.document import Document
from solo_club.table.opening import start_meeting
from solo_club.text import UNPRINTABLE
from solo_club.tui.hall.cases import CasesScreen
from solo_club.tui.meeting.screen import MeetingScreen
from solo_club.tui.studio.desk import Desk
from solo_club.tui.studio.shelf import Shelf
from solo_club.tui.studio.steps import STEPS
from tests.fixtures.hostile import DETECTIVE, HOSTILE, MARK, install_hostile
from tests.fixtures.scripted import SOLUTION, TWO_RIGHT, YES, ScriptedHost
from tests.tui.driving import LARGE, enter, sees, settled


@pytest.fixture
def path(case):
    save_detective(DETECTIVE)
    return install_hostile(case)


@pytest.fixture
def lay(path):
    def make(*moves, seats=None):
        case = load_case(path)
        table = start_meeting(case, path.stem, seats, Switches(first=0), host=ScriptedHost(case))
        for move in moves:
            table.play(move)
        return table

    return make


async def tour(pilot, *keys):
    """After each key, the words are there as typed, and nothing else of them reaches the terminal."""
    for key in keys:
        await pilot.press(*key.split())
        await sees(pilot, MARK)
        assert not UNPRINTABLE.search(
            "".join(row.text for row in pilot.app.screen._compositor.render_strips())
        )


async def test_the_hall(club, lay, path):
    lay().close()
    lay().close()
    lay(Ask(YES), Deduce(SOLUTION)).close()
    path.with_name("broken.yaml").write_text("title: [/]\n\tx", encoding="utf-8")
    async with club().run_test(size=LARGE) as pilot:
        await tour(pilot, "", "u", "escape b", "escape d", "e", "escape delete", "escape escape c")
        cases = [case.slug for case in pilot.app.screen.cases]
        pilot.app.screen.query_one("OptionList").highlighted = cases.index(path.stem)
        await tour(pilot, "enter", "2", "down", "escape o")
        await enter(pilot, HOSTILE * 40)
        await sees(pilot, "There is no case or file called")


@pytest.mark.skipif(sys.platform == "win32", reason="its terminals quote a path instead")
async def test_a_case_dragged_in_with_its_spaces_escaped_opens(club, path, tmp_path):
    moved = path.rename(tmp_path / "my case.yaml")
    async with club(CasesScreen).run_test(size=LARGE) as pilot:
        await pilot.press("o")
        await enter(pilot, str(moved).replace(" ", "\\ "))
        await sees(pilot, "Laying the table")


async def test_a_meeting_its_notebook_and_its_reckoning(club, lay):
    table = lay(Ask(f"{HOSTILE} {YES}"), Deduce(f"{HOSTILE} {TWO_RIGHT}"), BuyClue(), AddNote(HOSTILE))
    async with club(lambda: MeetingScreen(table)).run_test(size=LARGE) as pilot:
        await enter(pilot, f"{HOSTILE} Was it suicide?")
        await settled(pilot)
        await tour(pilot, "", "ctrl+l", "escape ctrl+d", "escape ctrl+n", *["tab"] * 6, "escape ctrl+r y")
        await tour(pilot, "2 y", "ctrl+g", "1", "ctrl+o", "2", "ctrl+r y", "tab", "tab", "enter", "1")
        await enter(pilot, HOSTILE)
        await sees(pilot, "[b]hostile.json")


async def test_a_meeting_in_company(club, lay):
    friend = DETECTIVE.model_copy(update={"name": f"Ann{MARK}", "profession": f"{MARK} physician"})
    table = lay(Ask("Was it arsenic?"), seats=[Seat(detective=DETECTIVE), Seat(detective=friend)])
    async with club(lambda: MeetingScreen(table)).run_test(size=LARGE) as pilot:
        await sees(pilot, f"That touches “{MARK} physician”")
        await tour(pilot, "i")


async def test_the_studio(club, path):
    async with club(Shelf, lambda: Desk(Document(path))).run_test(size=LARGE) as pilot:
        await tour(pilot, "", *["ctrl+n"] * len(STEPS), "f2")
        await enter(pilot, f"{HOSTILE} {YES}")
        await sees(pilot, "Nearest evidence")
        await tour(pilot, "f4", "escape escape escape")


@pytest.mark.parametrize(("keys", "joint"), [(["f2"], " "), (["ctrl+n"], "\n")])
async def test_a_paste_loses_its_control_codes_and_none_of_its_lines(club, path, keys, joint):
    async with club(lambda: Desk(Document(path))).run_test(size=LARGE) as pilot:
        await pilot.pause()
        await pilot.press(*keys)
        pilot.app.post_message(Paste("one\x1b\rtwo\r\nthree"))
        await sees(pilot, "three")
        box = pilot.app.focused
        assert joint.join(["one", "two", "three"]) in (box.value if joint == " " else box.text)


async def test_the_studio_refuses_a_long_question_without_a_host_and_keeps_it(club, path):
    def no_host(*_):
        raise ClubError("No network.")

    async with club(lambda: Desk(Document(path)), open_host=no_host).run_test(size=LARGE) as pilot:
        await pilot.pause()
        await pilot.press("f2")
        await enter(pilot, "x" * 501)
        await sees(pilot, "501")
        assert pilot.app.focused.value == "x" * 501

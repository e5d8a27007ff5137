from datetime import datetime

import pytest

from solo_club.meeting.detectives import READY_MADE, Strength
from solo_club.meeting.moves import Ask
from solo_club.store.book import Page, write_page
from solo_club.store.detectives import list_detectives, usual_detective
from solo_club.store.home import cases_folder, saves_folder
from solo_club.store.settings import load_settings
from solo_club.table.opening import start_meeting
from solo_club.tui.rooms import ROOMS, make_screen
from tests.fixtures.scripted import NO, SOLUTION_FIELDS, YES
from tests.tui.driving import LARGE, SMALL, ask, deduce, enter, picture, sees, settled, shown

CLICHES = ("Miss [b]Ada[/] Lark", "Bath", "botanist", "Girton", "knows a judge", "never sleeps")


def honour(slug, title, **more):
    noon = datetime(2026, 3, 10, 12).astimezone()
    fields = {"winners": (READY_MADE[0].name,), "seconds": 754, "reward": 17, "date": noon}
    write_page(Page(game_id=slug, kind="meeting", title=title, slug=slug, **fields | more))


async def test_a_newcomer_wins_the_tutorial_and_finds_it_in_the_book(club):
    async with club().run_test(size=SMALL) as pilot:
        await pilot.press("enter")
        await sees(pilot, "Tip Begin with a broad yes-or-no question.")
        await ask(pilot, YES)
        await sees(pilot, "Now you may stake £3")
        await deduce(pilot, SOLUTION_FIELDS)
        await pilot.press("escape")
        await sees(pilot, "1 of 3 solved")
        assert "Your first case" not in shown(pilot.app)
        await pilot.press("b")
        await sees(pilot, "A First Case Dr Edmund Thorne £19")


async def test_a_meeting_that_was_left_is_resumed_from_the_hall(club, case, host):
    with start_meeting(case, "cold", host=host) as table:
        table.play(Ask(NO))
    async with club().run_test(size=SMALL) as pilot:
        for _ in range(2):  # leaving must free the save
            await pilot.press("r")
            await sees(pilot, "You Was it suicide? Host No.")
            await pilot.press("escape", "y")
        await pilot.press("c", "down", "enter")
        await sees(pilot, "You left a meeting on this case unfinished.")
        await pilot.press("1")
        await sees(pilot, "Purse £14")


async def test_a_meeting_open_in_another_copy_is_explained(club, case):
    with start_meeting(case, "cold"):
        async with club().run_test(size=SMALL) as pilot:
            await pilot.press("r")
            await sees(pilot, "That would not open")


async def test_bad_files_hide_nothing_else(club):
    for path in (saves_folder() / "torn.json", cases_folder() / "torn.yaml"):
        path.parent.mkdir(parents=True)
        path.write_text("{[")
    async with club().run_test(size=LARGE) as pilot:
        await sees(pilot, "0 of 3 solved")
        await pilot.press("!")
        assert "torn.json" in pilot.app.screen.message
        assert "torn.yaml" in pilot.app.screen.message


async def test_the_table_is_laid_as_chosen(club):
    async with club().run_test(size=SMALL) as pilot:
        await pilot.press("c", "end", "enter")
        await sees(pilot, "£25 (suggested)")
        assert "Last word" in shown(pilot.app)
        assert "Loans" not in shown(pilot.app)
        await pilot.press("r", "2", "f", "3", "down", "down", "right", "end", "enter", "b")
        await settled(pilot)
        view = pilot.app.screen.view
    assert [(seat.name, seat.strength) for seat in view.seats] == [
        (READY_MADE[0].name, None),
        ("Canon Meek", Strength.MASTER),
        (READY_MADE[2].name, None),
    ]
    assert (view.switches.purse, view.switches.experience) == (25, True)
    assert (load_settings().switches.purse, load_settings().switches.experience) == (15, True)


async def test_a_case_is_opened_by_its_path(club, library):
    async with club().run_test(size=SMALL) as pilot:
        await pilot.press("c", "o")
        await enter(pilot, "nowhere")
        await sees(pilot, "There is no case or file called nowhere.")
        await pilot.press("escape", "o")
        await enter(pilot, f"'{library / 'hard.yaml'}'")
        await sees(pilot, "The [b]Hard[/] One Laying the table")


async def test_a_ready_made_detective_takes_one_key(club):
    async with club().run_test(size=SMALL) as pilot:
        await pilot.press("d", "4")
        await sees(pilot, f"You are {READY_MADE[3].name}")


async def test_a_detective_is_created_and_removed(club):
    async with club().run_test(size=SMALL) as pilot:
        await pilot.press("d", "n")
        await pilot.click("#save")
        await sees(pilot, "Name, with any title: a cliché needs a word or two.")
        for cliche in CLICHES:
            await enter(pilot, cliche)
        await sees(pilot, "Miss [b]Ada[/] Lark botanist")
        assert set(usual_detective().cliches()) == set(CLICHES)
        await pilot.press("delete", "y")
    assert list_detectives() == []


async def test_experience_adds_a_cliche(club):
    for slug in ("first", "cold", "hard"):
        honour(slug, slug)
    async with club().run_test(size=SMALL) as pilot:
        await pilot.press("d", "x")
        await enter(pilot, "knows poisons")
        await sees(pilot, "Earned by experience knows poisons")
        assert "Choose an earned" not in shown(pilot.app)


async def test_the_light_is_remembered(club):
    async with club().run_test() as pilot:
        assert pilot.app.current_theme.dark
        await pilot.press("ctrl+t")
    assert not club().current_theme.dark


@pytest.mark.parametrize("room", ROOMS, ids=lambda room: room.name)
async def test_every_room_opens_and_leads_back(club, room):
    async with club().run_test(size=SMALL) as pilot:
        await pilot.press(room.key)
        assert type(pilot.app.screen) is type(make_screen(room.screen))
        await pilot.press("escape")
        await sees(pilot, "Leave the club")


@pytest.mark.parametrize(
    ("keys", "size"),
    [
        pytest.param([], SMALL, id="home"),
        pytest.param(["ctrl+t"], LARGE, id="home-large-light"),
        pytest.param(["c"], SMALL, id="cases"),
        pytest.param(["c", "enter", "r", "1"], SMALL, id="seating"),
        pytest.param(["d"], SMALL, id="detectives"),
        pytest.param(["d", "n"], SMALL, id="new-detective"),
        pytest.param(["b"], SMALL, id="book"),
        pytest.param(["h"], SMALL, id="help"),
    ],
)
def test_pictures(club, snap_compare, monkeypatch, keys, size):
    monkeypatch.setattr("solo_club.tui.hall.home.ROOMS", [])
    honour("cold", "The Cold Conservatory", on_appeal=True, switches={"purse": 15, "clock": None})
    assert snap_compare(club(), terminal_size=size, run_before=picture(*keys))

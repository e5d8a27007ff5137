import asyncio

import pytest
from textual.widgets import Input

from solo_club.host.opening import HostSettings
from solo_club.store.settings import load_settings, settings_path
from solo_club.tui.dialogs import Confirm
from solo_club.tui.settings.screen import HostSettingsScreen
from tests.fixtures.chat_server import HANG, PATIENCE, error
from tests.tui.driving import SMALL, picture

KEY = "sk-very-secret"


@pytest.fixture
def app(club):
    return club(HostSettingsScreen)


async def fill(pilot, **fields):
    for name, value in fields.items():
        pilot.app.screen.query_one(f"#{name}", Input).value = value
    await pilot.pause()


async def report_after(pilot, key):
    await pilot.press(key)
    await pilot.app.workers.wait_for_complete()
    return str(pilot.app.screen.query_one("#report").content)


async def test_from_the_home_screen_a_model_is_chosen_tested_and_saved(club, server):
    server.will(error(404, "model not found"), {"ready": True})
    async with club().run_test(size=(80, 24)) as pilot:
        await pilot.press("o", "down", "enter")
        await fill(pilot, base_url=server.url.removesuffix("/v1"), model="[/]tiny", key=KEY)
        assert "no model called [/]tiny" in await report_after(pilot, "ctrl+r")
        await fill(pilot, model="tiny")
        assert "replied in" in await report_after(pilot, "ctrl+r")
        assert server.headers[-1]["authorization"] == f"Bearer {KEY}"
        assert KEY not in pilot.app.export_screenshot()
        assert not settings_path().exists()
        await pilot.press("ctrl+s")
        assert load_settings().host == pilot.app.host_settings == server.settings().with_key(KEY)
        assert not isinstance(pilot.app.screen, HostSettingsScreen)


async def test_a_saved_key_does_not_follow_a_new_address_and_can_be_forgotten(app, server):
    server.will({"ready": True})
    app.host_settings = server.settings().with_key(KEY)
    async with app.run_test(size=(80, 24)) as pilot:
        await fill(pilot, base_url=f"{server.url}/other")
        await report_after(pilot, "ctrl+r")
        assert "authorization" not in server.headers[0]
        await fill(pilot, base_url=server.url)
        await pilot.press("enter")  # chooses the host under the cursor, which is the one in use
        await pilot.click("#forget")
        await pilot.press("ctrl+s")
    assert load_settings().host == server.settings()


async def test_what_cannot_work_is_not_saved_and_leaving_asks_first(app):
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("down", "enter")
        assert "Name the chat model" in await report_after(pilot, "ctrl+s")
        await fill(pilot, timeout="soon")
        assert "whole seconds" in await report_after(pilot, "ctrl+s")
        await pilot.press("escape")
        assert isinstance(app.screen, Confirm)
    assert app.host_settings == HostSettings()
    assert not settings_path().exists()


async def test_escape_stops_a_test_that_hangs(app, server):
    server.will(HANG)
    app.host_settings = server.settings()
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("ctrl+r")
        assert await asyncio.to_thread(server.asked.wait, PATIENCE)
        await pilot.press("escape")
        assert await asyncio.to_thread(server.hung_up.wait, PATIENCE)
        assert "stopped" in str(app.screen.query_one("#report").content)


def test_picture(app, snap_compare):
    assert snap_compare(app, terminal_size=SMALL, run_before=picture("down", "enter"))
